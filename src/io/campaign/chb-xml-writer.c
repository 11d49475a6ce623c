#include "io/campaign/chb-xml.h"
#include "model/store/chb-kinds.h"

/* Text has been cleaned on its way into the model, so only markup needs care. */
static void
append_escaped (GString *out, const char *text, gboolean in_attribute)
{
  while (*text)
    {
      gsize plain = strcspn (text, in_attribute ? "&<>\"" : "&<>");

      g_string_append_len (out, text, (gssize) plain);
      text += plain;
      if (*text)
        {
          g_string_append (out, *text == '&'   ? "&amp;"
                                : *text == '<' ? "&lt;"
                                : *text == '>' ? "&gt;"
                                               : "&quot;");
          text++;
        }
    }
}

static void
open_tag (GString *out, int depth, const char *start, const char *name)
{
  for (int i = 0; i < depth; i++)
    g_string_append_c (out, '\t');
  g_string_append (out, start);
  g_string_append (out, name);
}

static void
write_tag (GString *out, int depth, const char *start, const char *name)
{
  open_tag (out, depth, start, name);
  g_string_append (out, ">\n");
}

static gboolean
is_written (const ChbField *field, gconstpointer record)
{
  ChbValue value = chb_field_get (field, record);

  if (field->usual)
    return value.number != *field->usual;
  return field->offset != offsetof (ChbRecord, parent)
         && (field->required || !chb_field_equal (field, value, chb_field_initial (field)));
}

static void
write_attribute (GString *out, const ChbField *field, gconstpointer record)
{
  open_tag (out, 0, " ", field->name);
  g_string_append (out, "=\"");
  if (chb_field_is_text (field))
    append_escaped (out, chb_field_get (field, record).text, TRUE);
  else
    chb_field_append (field, chb_field_get (field, record), out);
  g_string_append_c (out, '"');
}

static void
write_own_attributes (GString *out, gconstpointer record)
{
  for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
    if (!field->group && !chb_field_is_multiline (field) && is_written (field, record))
      write_attribute (out, field, record);
}

/* The fields that are elements of their own, or stand in a group. */
static void
write_inner_fields (GString *out, gconstpointer record, int depth)
{
  const char *group = NULL;

  for (const ChbField *field = chb_record_info (record)->fields;; field++)
    {
      if (group && g_strcmp0 (field->group, group) != 0)
        {
          g_string_append (out, "/>\n");
          group = NULL;
        }
      if (!field->name)
        return;
      if (field->group && is_written (field, record))
        {
          if (!group)
            open_tag (out, depth, "<", group = field->group);
          write_attribute (out, field, record);
        }
      else if (chb_field_is_multiline (field) && is_written (field, record))
        {
          open_tag (out, depth, "<", field->name);
          g_string_append_c (out, '>');
          append_escaped (out, chb_field_get (field, record).text, FALSE);
          write_tag (out, 0, "</", field->name);
        }
    }
}

static void
write_record (GString *out, const ChbRecord *record, int depth)
{
  static const ChbField id_field = { CHB_FIELD (ChbRecord, id, "id", ID, NULL) };
  const char *element = chb_record_info (record)->element;
  gsize content;

  open_tag (out, depth, "<", element);
  write_attribute (out, &id_field, record);
  write_own_attributes (out, record);
  g_string_append (out, ">\n");

  content = out->len;
  write_inner_fields (out, record, depth + 1);
  for (const ChbRecord *child = chb_record_next_referrer_of_any_kind (record, 0); child;
       child = chb_record_next_referrer_of_any_kind (record, child->id))
    if (child->parent == record->id)
      write_record (out, child, depth + 1);

  if (out->len == content)
    g_string_insert_c (out, (gssize) content - 2, '/');
  else
    write_tag (out, depth, "</", element);
}

static void
write_start (GString *out, const ChbCampaign *campaign)
{
  const char *separator = "";

  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_string_append_printf (out, "<campaign version=\"%d\"", CHB_FORMAT_VERSION);
  write_own_attributes (out, campaign);
  g_string_append (out, "\n          last-ids=\"");
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    if (chb_campaign_last_serial (campaign, *kind) > 0)
      {
        g_string_append_printf (out, "%s%c%u", separator, *kind, chb_campaign_last_serial (campaign, *kind));
        separator = " ";
      }
  g_string_append (out, "\">\n");
}

/* Writes the section's next record, or else ends it and moves on to the next kind. */
static void
continue_section (ChbXmlWriter *self, GString *out)
{
  const ChbRecordInfo *info = chb_kind_info (*self->kind);
  const ChbRecord *record =
      info->section ? chb_campaign_next (self->campaign, self->last ? self->last : CHB_ID (info->kind, 0))
                    : NULL;

  while (record && record->parent != 0)
    record = chb_campaign_next (self->campaign, record->id);
  if (record && !self->last)
    write_tag (out, 1, "<", info->section);
  if (record)
    write_record (out, record, 2);
  else if (self->last)
    write_tag (out, 1, "</", info->section);
  self->last = chb_id (record);
  self->kind += record ? 0 : 1;
}

gboolean
chb_xml_writer_continue (ChbXmlWriter *self, GString *out, gsize amount)
{
  gsize start = out->len;

  if (!self->kind)
    {
      write_start (out, self->campaign);
      self->kind = chb_kinds;
    }
  while (*self->kind && out->len - start < amount)
    continue_section (self, out);
  if (!*self->kind)
    write_tag (out, 0, "</", "campaign");
  return *self->kind != 0;
}

GBytes *
chb_xml_write (const ChbCampaign *campaign)
{
  GString *out = g_string_new (NULL);

  chb_xml_writer_continue (&(ChbXmlWriter){ campaign }, out, G_MAXSIZE);
  return g_string_free_to_bytes (out);
}

static gboolean
write_to_file (gconstpointer campaign, int fd)
{
  g_autoptr (GString) piece = g_string_new (NULL);
  ChbXmlWriter writer = { campaign };
  gboolean has_more, ok;

  do
    {
      has_more = chb_xml_writer_continue (&writer, g_string_truncate (piece, 0), CHB_CHUNK_SIZE);
      ok = chb_write_all (fd, piece->str, piece->len);
    }
  while (ok && has_more);
  return ok;
}

ChbContents
chb_contents_of_campaign (const ChbCampaign *campaign)
{
  return (ChbContents){ write_to_file, campaign };
}
