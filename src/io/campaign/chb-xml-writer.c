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
    g_string_append_len (out, "  ", 2);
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
  return field->offset != offsetof (ChbRecord, parent)
         && (field->required
             || !chb_field_equal (field, chb_field_get (field, record), chb_field_initial (field)));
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
write_section (GString *out, const ChbCampaign *campaign, const ChbRecordInfo *info)
{
  gboolean is_open = FALSE;

  for (const ChbRecord *record = chb_campaign_next (campaign, CHB_ID (info->kind, 0)); record;
       record = chb_campaign_next (campaign, record->id))
    if (record->parent == 0)
      {
        if (!is_open)
          write_tag (out, 1, "<", info->section);
        is_open = TRUE;
        write_record (out, record, 2);
      }
  if (is_open)
    write_tag (out, 1, "</", info->section);
}

GBytes *
chb_xml_write (const ChbCampaign *campaign)
{
  GString *out = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  const char *separator = "";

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

  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    if (chb_kind_info (*kind)->section)
      write_section (out, campaign, chb_kind_info (*kind));
  write_tag (out, 0, "</", "campaign");
  return g_string_free_to_bytes (out);
}
