/* Builds a campaign's records from the elements of its XML, and has them checked. */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "campaign/chb-audit.h"
#include "io/campaign/chb-migration.h"
#include "io/campaign/chb-xml-parser.h"
#include "io/campaign/chb-xml.h"
#include "io/chb-stock.h"
#include "model/store/chb-kinds.h"
#include "model/store/chb-loader.h"
#include "rules/contest/chb-knockout.h"

/* No kind nests in itself, so a file cannot go deeper than this without an element that does not belong. */
#define DEEPEST 16
/* Short of CHB_LAST_SERIAL, so that there are ids left for what is added after loading. */
#define MOST_SKIPPED_SERIALS 10000000

#define MOST_FIELDS 128 /* of one kind of record */

typedef enum
{
  IN_DOCUMENT,
  IN_RECORD,
  IN_SECTION,
  IN_GROUP,
  IN_TEXT
} Place;

typedef struct
{
  Place place;
  ChbRecord *record;          /* the nearest */
  const ChbRecordInfo *holds; /* a section's kind */
  const ChbField *field;      /* a text's */
  guint8 seen[MOST_FIELDS];   /* whether each of a record's fields has been read */
  int entrants;
  int line;
} Frame;

typedef struct
{
  const ChbRecord *record;
  int line;
} Origin;

typedef struct
{
  ChbXmlParser parser;
  ChbCampaign *campaign;
  const ChbRecordInfo *infos[CHB_N_LETTERS + 1];
  Frame frames[DEEPEST];
  int depth;
  int version; /* of the format */
  int highest_id_lines[CHB_N_LETTERS];
  guint highest_serials[CHB_N_LETTERS];
  GString *text;
  GArray *origins;
  GError *error;
} Reader;

/* Names are short and mostly differ in their first letter, and the reader does little else than compare them.
 */
static inline gboolean
is_named (const char *name, const char *wanted)
{
  if (!name)
    return FALSE;
  for (; *name == *wanted; name++, wanted++)
    if (*name == '\0')
      return TRUE;
  return FALSE;
}

static char *
value_of (Reader *self, const ChbXmlAttribute *attribute)
{
  gsize length = (gsize) (attribute->end - attribute->value);

  /* This is the reader's inner loop, and GString's own functions are not inlined. */
  if (length >= self->text->allocated_len)
    g_string_set_size (self->text, length);
  memcpy (self->text->str, attribute->value, length);
  self->text->str[length] = '\0';
  return self->text->str;
}

static char *
stripped_value_of (Reader *self, const ChbXmlAttribute *attribute)
{
  char *value = value_of (self, attribute);

  return *value && (g_ascii_isspace (*value) || g_ascii_isspace (attribute->end[-1])) ? g_strstrip (value)
                                                                                      : value;
}

static const char *
find_value (Reader *self, const ChbXmlTag *tag, const char *name)
{
  for (int i = 0; i < tag->n_attributes; i++)
    if (!tag->attributes[i].prefix && is_named (tag->attributes[i].name, name))
      return stripped_value_of (self, &tag->attributes[i]);
  return "";
}

static gboolean
read_field (Reader *self, Frame *frame, const ChbField *field, const char *text)
{
  ptrdiff_t index = field - chb_record_info (frame->record)->fields;
  ChbValue value;

  g_assert (index < MOST_FIELDS);
  if (frame->seen[index])
    return chb_invalid (&self->error, _ ("“%s” is given twice"), field->name);
  if (!chb_field_parse (field, text, &value, &self->error))
    {
      g_prefix_error (&self->error, "%s: ", field->name);
      return FALSE;
    }
  chb_loader_set (frame->record, field, value);
  frame->seen[index] = TRUE;
  return TRUE;
}

static gboolean
is_bookkeeping (const Frame *frame, const char *name)
{
  if (chb_kind (frame->record) == CHB_KIND_CAMPAIGN)
    return g_str_equal (name, "version") || g_str_equal (name, "last-ids");
  return is_named (name, "id");
}

/* Attributes mostly come in the order of the fields, so the search begins at @likely. */
static const ChbField *
find_field (const ChbField *fields, const ChbField *likely, const char *name)
{
  for (; likely->name; likely++)
    if (is_named (likely->name, name))
      return likely;
  return chb_fields_find (fields, name);
}

static gboolean
read_attributes (Reader *self, Frame *frame, const ChbXmlTag *tag, const char *group)
{
  const ChbField *fields = chb_record_info (frame->record)->fields, *likely = fields;

  for (int i = 0; i < tag->n_attributes; i++)
    {
      const char *name = tag->attributes[i].name;
      const ChbField *field;

      /* XML editors add these, to find the schema. */
      if (is_named (tag->attributes[i].uri, "http://www.w3.org/2001/XMLSchema-instance"))
        continue;
      if (tag->attributes[i].prefix)
        return chb_invalid (&self->error, _ ("<%s> cannot have the attribute “%s:%s”"), tag->name,
                            tag->attributes[i].prefix, name);
      if (!group && is_bookkeeping (frame, name))
        continue;
      field = find_field (fields, likely, name);
      if (!field || (group ? !is_named (field->group, group) : field->group != NULL)
          || chb_field_is_multiline (field) || field->offset == offsetof (ChbRecord, parent))
        return chb_invalid (&self->error, _ ("<%s> cannot have the attribute “%s”"), tag->name, name);
      if (!read_field (
              self, frame, field,
              (field->type == CHB_FIELD_LINE ? value_of : stripped_value_of) (self, &tag->attributes[i])))
        return FALSE;
      likely = field + 1;
    }
  return TRUE;
}

static Frame *
push (Reader *self, Place place, ChbRecord *record)
{
  self->frames[++self->depth] =
      (Frame){ .place = place, .record = record, .line = chb_xml_parser_line (&self->parser) };
  return &self->frames[self->depth];
}

static void
note_serial (Reader *self, ChbId id)
{
  int index = CHB_LETTER_INDEX (CHB_ID_LETTER (id));

  if (CHB_ID_SERIAL (id) > self->highest_serials[index])
    {
      self->highest_serials[index] = CHB_ID_SERIAL (id);
      self->highest_id_lines[index] = chb_xml_parser_line (&self->parser);
    }
}

static gboolean
start_campaign (Reader *self, const ChbXmlTag *tag)
{
  g_auto (GStrv) last_ids = NULL;
  guint64 version;

  if (!g_str_equal (tag->name, "campaign"))
    return chb_invalid (&self->error, _ ("This is not a Chelebin campaign: it begins with <%s>"), tag->name);
  if (!g_ascii_string_to_unsigned (find_value (self, tag, "version"), 10, 1, G_MAXUINT64, &version, NULL))
    return chb_invalid (&self->error, _ ("The campaign does not say which version of the format it is in"));
  if (version > CHB_FORMAT_VERSION)
    {
      g_set_error (
          &self->error, CHB_ERROR, CHB_ERROR_TOO_NEW,
          _ ("A newer Chelebin saved this campaign, in format version %s. This one reads up to version %d."),
          self->text->str, CHB_FORMAT_VERSION);
      return FALSE;
    }

  self->version = (int) version;
  last_ids = g_strsplit (find_value (self, tag, "last-ids"), " ", -1);
  for (int i = 0; last_ids[i]; i++)
    {
      ChbId id = chb_id_parse (last_ids[i]);

      if (id != 0 && chb_kind_info ((ChbKind) CHB_ID_LETTER (id)))
        {
          note_serial (self, id);
          chb_loader_set_last_serial (self->campaign, (ChbKind) CHB_ID_LETTER (id), CHB_ID_SERIAL (id));
        }
      else if (*last_ids[i])
        return chb_invalid (&self->error, _ ("“%s” is not the id of something that can stand here"),
                            last_ids[i]);
    }
  return read_attributes (self, push (self, IN_RECORD, &self->campaign->record), tag, NULL);
}

static gboolean
start_record (Reader *self, const ChbXmlTag *tag, const ChbRecordInfo *info, ChbId parent)
{
  ChbId id = chb_id_parse (find_value (self, tag, "id"));
  Origin origin = { NULL, chb_xml_parser_line (&self->parser) };
  Frame *frame;

  if (CHB_ID_LETTER (id) != (int) info->kind)
    return chb_invalid (&self->error, _ ("<%s> needs an id like “%c1”"), tag->name, info->kind);
  note_serial (self, id);
  if (info->kind == CHB_KIND_ENTRANT && ++self->frames[self->depth].entrants > CHB_MAX_ENTRANTS)
    return chb_invalid (&self->error, _ ("An event takes at most 4,096 entrants"));
  if (info->kind == CHB_KIND_KNIGHT && chb_campaign_count (self->campaign, CHB_KIND_KNIGHT) >= CHB_MAX_PEOPLE)
    return chb_invalid (&self->error, _ ("A campaign holds at most 100,000 people"));
  frame = push (self, IN_RECORD, chb_loader_add (self->campaign, id, parent));
  origin.record = frame->record;
  g_array_append_val (self->origins, origin);
  return read_attributes (self, frame, tag, NULL);
}

static gboolean
refuse_element (Reader *self, const ChbXmlTag *tag)
{
  return chb_invalid (&self->error, _ ("The element <%s> does not belong here"), tag->name);
}

static gboolean
start_in_record (Reader *self, Frame *frame, const ChbXmlTag *tag)
{
  ChbKind kind = chb_kind (frame->record);

  for (const ChbRecordInfo **info = self->infos; *info; info++)
    {
      if (kind == CHB_KIND_CAMPAIGN && is_named ((*info)->section, tag->name) && tag->n_attributes == 0)
        {
          push (self, IN_SECTION, frame->record)->holds = *info;
          return TRUE;
        }
      if (is_named ((*info)->element, tag->name) && chb_kind_nests_in ((*info)->kind, kind))
        return start_record (self, tag, *info, frame->record->id);
    }

  for (const ChbField *field = chb_record_info (frame->record)->fields; field->name; field++)
    {
      if (is_named (field->group, tag->name))
        {
          push (self, IN_GROUP, frame->record);
          return read_attributes (self, frame, tag, field->group);
        }
      if (chb_field_is_multiline (field) && is_named (field->name, tag->name) && tag->n_attributes == 0)
        {
          push (self, IN_TEXT, frame->record)->field = field;
          g_string_truncate (self->text, 0);
          return TRUE;
        }
    }
  return refuse_element (self, tag);
}

static void
on_start (gpointer data, const ChbXmlTag *tag)
{
  Reader *self = data;
  Frame *frame = &self->frames[self->depth];

  if (frame->place == IN_DOCUMENT)
    start_campaign (self, tag);
  else if (frame->place == IN_RECORD)
    start_in_record (self, frame, tag);
  else if (frame->place == IN_SECTION && is_named (frame->holds->element, tag->name))
    start_record (self, tag, frame->holds, 0);
  else
    refuse_element (self, tag);
}

static void
complete_record (Reader *self, const Frame *frame)
{
  const ChbRecordInfo *info = chb_record_info (frame->record);

  for (int i = 0; info->fields[i].name && !self->error; i++)
    {
      const ChbField *field = &info->fields[i];

      if (frame->seen[i])
        continue;
      if (field->usual && self->version >= 2)
        chb_loader_set (frame->record, field, (ChbValue){ .number = *field->usual });
      else if (field->required)
        chb_invalid (&self->error, _ ("<%s> lacks “%s”"), info->element, field->name);
    }
}

static void
on_end (gpointer data)
{
  Reader *self = data;
  Frame *frame = &self->frames[self->depth];

  if (frame->place == IN_TEXT)
    read_field (self, frame - 1, frame->field, self->text->str);
  else if (frame->place == IN_RECORD)
    complete_record (self, frame);
  self->depth--;
  if (self->error)
    self->parser.error_line = frame->line;
}

static void
on_text (gpointer data, const char *characters, int length)
{
  Reader *self = data;

  if (self->frames[self->depth].place == IN_TEXT)
    {
      g_string_append_len (self->text, characters, length);
      if (self->frames[self->depth].field->type == CHB_FIELD_TEXT && self->text->len > CHB_TEXT_LIMIT)
        chb_invalid (&self->error, _ ("The text is over the limit of 1 MB"));
    }
  else
    for (int i = 0; i < length && !self->error; i++)
      if (!g_ascii_isspace (characters[i]))
        chb_invalid (&self->error, _ ("There is text where only elements belong"));
}

/* Only the unused numbers count, so a campaign never plays its way over the limit. */
static void
check_serials (Reader *self)
{
  for (const ChbKind *kind = chb_kinds; *kind && !self->error; kind++)
    if (self->highest_serials[CHB_LETTER_INDEX (*kind)]
        > MOST_SKIPPED_SERIALS + chb_campaign_count (self->campaign, *kind))
      {
        chb_invalid (&self->error, _ ("The ids of one kind leave more than 10,000,000 numbers unused"));
        self->parser.error_line = self->highest_id_lines[CHB_LETTER_INDEX (*kind)];
      }
}

static void
check (Reader *self, ChbReadDepth depth)
{
  const ChbRecord *culprit = NULL;
  const Origin *twin = NULL;

  if (chb_loader_finish (self->campaign, &culprit, &self->error)
      && chb_audit (self->campaign, &culprit, &self->error)
      && (depth == CHB_READ_QUICKLY || chb_audit_transcripts (self->campaign, &culprit, &self->error)))
    return;
  for (guint i = 0; i < self->origins->len; i++)
    {
      const Origin *origin = &g_array_index (self->origins, Origin, i);

      if (origin->record == culprit)
        self->parser.error_line = origin->line;
      else if (!twin && origin->record->id == chb_id (culprit))
        twin = origin;
    }
  if (twin)
    {
      g_autoptr (GError) bare = g_steal_pointer (&self->error);

      chb_invalid (&self->error, _ ("%s: here, and on line %d"), bare->message, twin->line);
    }
}

ChbCampaign *
chb_xml_read_full (GInputStream *stream, const char *name, ChbReadDepth depth, GString *copy,
                   GChecksum *checksum, GError **error)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_stock_tables ());
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (Origin));
  Reader self = { .campaign = campaign, .text = text, .origins = origins };

  for (int i = 0; chb_kinds[i]; i++)
    self.infos[i] = chb_kind_info (chb_kinds[i]);
  self.parser = (ChbXmlParser){ on_start, on_end, on_text, &self, &self.error };
  chb_xml_parser_run (&self.parser, stream, copy, checksum);
  check_serials (&self);
  if (!self.error)
    check (&self, depth);
  if (!self.error)
    chb_migrate (campaign, self.version);
  if (self.error)
    g_propagate_prefixed_error (error, self.error, "%s:%d: ", name, self.parser.error_line);
  return self.error ? NULL : g_steal_pointer (&campaign);
}

ChbCampaign *
chb_xml_read (GInputStream *stream, const char *name, ChbReadDepth depth, GError **error)
{
  return chb_xml_read_full (stream, name, depth, NULL, NULL, error);
}

ChbCampaign *
chb_xml_read_bytes (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return chb_xml_read (stream, name, CHB_READ_QUICKLY, error);
}
