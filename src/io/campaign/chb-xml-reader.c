/* A SAX reader: it holds no tree, and unlike libxml2's text reader it counts lines beyond 65,535. */
#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "base/chb-error.h"
#include "campaign/chb-audit.h"
#include "io/campaign/chb-migration.h"
#include "io/campaign/chb-xml.h"
#include "io/chb-memory.h"
#include "io/chb-stock.h"
#include "model/store/chb-kinds.h"
#include "model/store/chb-loader.h"
#include "rules/contest/chb-knockout.h"

/* No kind nests in itself, so a file cannot go deeper than this without an element that does not belong. */
#define DEEPEST 16
/* libxml2 keeps a whole tag or comment before it reports any of it. */
#define LONGEST_MARKUP ((gsize) 4 << 20)
/* Short of CHB_LAST_SERIAL, so that there are ids left for what is added after loading. */
#define MOST_SKIPPED_SERIALS 10000000

#define MEMORY_CHECK_INTERVAL ((gsize) 1 << 20)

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
  xmlParserCtxt *parser;
  ChbCampaign *campaign;
  const ChbRecordInfo *infos[CHB_N_LETTERS + 1];
  Frame frames[DEEPEST];
  int depth;
  gboolean at_end, has_root, is_utf8;
  int version;      /* of the format */
  gsize unreported; /* bytes since the last callback */
  int highest_id_lines[CHB_N_LETTERS];
  guint highest_serials[CHB_N_LETTERS];
  GString *text;
  GArray *origins;
  GError *error;
  int error_line;
} Reader;

/* SAX2 gives five pointers for each attribute. */
typedef struct
{
  const char *name, *prefix, *uri, *value, *end;
} Attribute;

typedef struct
{
  const char *name;
  const Attribute *attributes;
  int n_attributes;
} Tag;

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

static int
current_line (const Reader *self)
{
  return xmlSAX2GetLineNumber (self->parser);
}

/* Follows each callback's work: its first error stops the parser. */
static void
stop_on_error (Reader *self, int line)
{
  self->unreported = 0;
  if (self->error && self->error_line == 0)
    {
      self->error_line = line;
      xmlStopParser (self->parser);
    }
}

static char *
value_of (Reader *self, const Attribute *attribute)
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
stripped_value_of (Reader *self, const Attribute *attribute)
{
  char *value = value_of (self, attribute);

  return *value && (g_ascii_isspace (*value) || g_ascii_isspace (attribute->end[-1])) ? g_strstrip (value)
                                                                                      : value;
}

static const char *
find_value (Reader *self, const Tag *tag, const char *name)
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
read_attributes (Reader *self, Frame *frame, const Tag *tag, const char *group)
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
  self->frames[++self->depth] = (Frame){ .place = place, .record = record, .line = current_line (self) };
  return &self->frames[self->depth];
}

static void
note_serial (Reader *self, ChbId id)
{
  int index = CHB_LETTER_INDEX (CHB_ID_LETTER (id));

  if (CHB_ID_SERIAL (id) > self->highest_serials[index])
    {
      self->highest_serials[index] = CHB_ID_SERIAL (id);
      self->highest_id_lines[index] = current_line (self);
    }
}

static gboolean
start_campaign (Reader *self, const Tag *tag)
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

  self->has_root = TRUE;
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
start_record (Reader *self, const Tag *tag, const ChbRecordInfo *info, ChbId parent)
{
  ChbId id = chb_id_parse (find_value (self, tag, "id"));
  Origin origin = { NULL, current_line (self) };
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

static void
refuse_as_cut_short (Reader *self)
{
  chb_invalid (&self->error, _ ("The file is cut short: it ends before the campaign does"));
}

static gboolean
refuse_element (Reader *self, const Tag *tag)
{
  return chb_invalid (&self->error, _ ("The element <%s> does not belong here"), tag->name);
}

static gboolean
start_in_record (Reader *self, Frame *frame, const Tag *tag)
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
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  Reader *self = data;
  Frame *frame = &self->frames[self->depth];
  Tag tag = { (const char *) name, (const Attribute *) attributes, n_attributes };

  if (self->error)
    return;
  if (self->at_end)
    refuse_as_cut_short (self);
  else if (frame->place == IN_DOCUMENT)
    start_campaign (self, &tag);
  else if (frame->place == IN_RECORD)
    start_in_record (self, frame, &tag);
  else if (frame->place == IN_SECTION && is_named (frame->holds->element, tag.name))
    start_record (self, &tag, frame->holds, 0);
  else
    refuse_element (self, &tag);
  stop_on_error (self, current_line (self));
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
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;
  Frame *frame = &self->frames[self->depth];

  if (self->error)
    return;
  if (frame->place == IN_TEXT)
    read_field (self, frame - 1, frame->field, self->text->str);
  else if (frame->place == IN_RECORD)
    complete_record (self, frame);
  self->depth--;
  stop_on_error (self, frame->line);
}

static void
on_characters (void *data, const xmlChar *characters, int length)
{
  Reader *self = data;

  if (self->error)
    return;
  if (self->frames[self->depth].place == IN_TEXT)
    {
      g_string_append_len (self->text, (const char *) characters, length);
      if (self->frames[self->depth].field->type == CHB_FIELD_TEXT && self->text->len > CHB_TEXT_LIMIT)
        chb_invalid (&self->error, _ ("The text is over the limit of 1 MB"));
    }
  else
    for (int i = 0; i < length && !self->error; i++)
      if (!g_ascii_isspace (characters[i]))
        chb_invalid (&self->error, _ ("There is text where only elements belong"));
  stop_on_error (self, current_line (self));
}

static void
on_comment (void *data, const xmlChar *text)
{
  ((Reader *) data)->unreported = 0;
}

static void
on_doctype (void *data, const xmlChar *name, const xmlChar *external_id, const xmlChar *system_id)
{
  Reader *self = data;

  if (!self->error)
    chb_invalid (&self->error, _ ("A campaign cannot have a DTD"));
  stop_on_error (self, current_line (self));
}

#if LIBXML_VERSION >= 21200
typedef const xmlError *ParserError;
#else
typedef xmlError *ParserError;
#endif

static void
on_error (void *data, ParserError error)
{
  Reader *self = data;
  g_autofree char *message = g_strchomp (g_utf8_make_valid (error->message ? error->message : "", -1));

  if (self->error || error->level < XML_ERR_ERROR)
    return;
  if (self->at_end && (self->depth > 0 || !self->has_root))
    refuse_as_cut_short (self);
  else if ((error->code == XML_ERR_INVALID_CHAR && strstr (message, "UTF-8"))
           || (error->code == XML_ERR_INVALID_ENCODING && self->is_utf8))
    chb_invalid (&self->error, _ ("The XML is malformed: %s"),
                 _ ("it is not UTF-8, and declares no other encoding. Save it as UTF-8."));
  else if (error->code == XML_ERR_INVALID_ENCODING)
    chb_invalid (&self->error, _ ("The XML is malformed: %s"),
                 _ ("it is not in the encoding that it declares"));
  else if (!self->has_root)
    chb_invalid (&self->error, _ ("This is not a Chelebin campaign: %s"), message);
  else
    chb_invalid (&self->error, _ ("The XML is malformed: %s"), g_strdelimit (message, "\n", ' '));
  self->error_line = MAX (1, error->line);
}

/* Whether the file begins with a declaration, in single bytes, of an encoding that matches the @pattern. */
static gboolean
declares (const char *start, gssize length, const char *pattern)
{
  g_autofree char *whole = g_strconcat ("^<\\?xml[^>]*encoding\\s*=\\s*[\"']", pattern, NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);

  return g_regex_match_full (regex, start, length, 0, 0, NULL, NULL);
}

/* libxml2 2.15 gives one error for bad bytes in any encoding. It also believes a false claim to be UTF-16,
 * and then complains of the nonsense that it reads. Returns whether the declaration can be true. */
static gboolean
note_encoding (Reader *self, const char *start, gssize length)
{
  self->is_utf8 = !memchr (start, '\0', (gsize) length) && !declares (start, length, "(?!UTF-?8)");
  return !declares (start, length, "(UTF-?16|UTF-?32|UCS)");
}

static void
feed (Reader *self, GInputStream *stream, GString *copy, GChecksum *checksum)
{
  g_autofree char *chunk = g_malloc (CHB_CHUNK_SIZE);
  gsize total = 0;

  while (!self->error && !self->at_end)
    {
      gssize length = g_input_stream_read (stream, chunk, CHB_CHUNK_SIZE, NULL, &self->error);

      if (length < 0)
        return;
      if (copy)
        g_string_append_len (copy, chunk, length);
      if (checksum)
        g_checksum_update (checksum, (const guchar *) chunk, length);
      total += (gsize) length;
      self->unreported += (gsize) length;
      self->at_end = length == 0;
      /* Linking the records will take up to half as much memory again as their XML. */
      if (total % MEMORY_CHECK_INTERVAL < (gsize) length && chb_memory_left () < total / 2)
        chb_invalid (&self->error, _ ("The campaign is larger than this computer’s memory"));
      else if (self->unreported > LONGEST_MARKUP)
        chb_invalid (&self->error, _ ("A tag or a comment is over the limit of 4 MB"));
      else if ((total == (gsize) length && !note_encoding (self, chunk, length))
               || (xmlParseChunk (self->parser, chunk, (int) length, self->at_end) != 0 && !self->error))
        chb_invalid (&self->error, _ ("The XML is malformed: %s"),
                     _ ("it is not in the encoding that it declares"));
    }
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
        self->error_line = self->highest_id_lines[CHB_LETTER_INDEX (*kind)];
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
        self->error_line = origin->line;
      else if (!twin && origin->record->id == chb_id (culprit))
        twin = origin;
    }
  if (twin)
    {
      g_autoptr (GError) bare = g_steal_pointer (&self->error);

      chb_invalid (&self->error, _ ("%s: here, and on line %d"), bare->message, twin->line);
    }
}

static void
keep_quiet (void *data, const char *format, ...)
{
}

static gpointer
start_libxml (gpointer data)
{
  xmlInitParser ();
  return NULL;
}

void
chb_xml_start (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, start_libxml, NULL);
  /* Each thread has its own. What libxml2 would print here, it also reports to the parser. */
  xmlSetGenericErrorFunc (NULL, keep_quiet);
}

ChbCampaign *
chb_xml_read_full (GInputStream *stream, const char *name, ChbReadDepth depth, GString *copy,
                   GChecksum *checksum, GError **error)
{
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .startElementNs = on_start,
                            .endElementNs = on_end,
                            .characters = on_characters,
                            .ignorableWhitespace = on_characters,
                            .cdataBlock = on_characters,
                            .comment = on_comment,
                            .internalSubset = on_doctype,
                            .serror = on_error };
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_stock_tables ());
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (Origin));
  Reader self = { .campaign = campaign, .text = text, .origins = origins };

  chb_xml_start ();
  for (int i = 0; chb_kinds[i]; i++)
    self.infos[i] = chb_kind_info (chb_kinds[i]);
  self.parser = xmlCreatePushParserCtxt (&handler, &self, NULL, 0, NULL);
  /* NOENT only turns "&amp;" into "&" here: a DTD is refused before it can declare anything. */
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
  feed (&self, stream, copy, checksum);
  check_serials (&self);
  if (!self.error)
    check (&self, depth);
  if (!self.error)
    chb_migrate (campaign, self.version);
  if (self.error)
    g_propagate_prefixed_error (error, self.error, "%s:%d: ", name,
                                self.error_line ? self.error_line : current_line (&self));
  xmlFreeParserCtxt (self.parser);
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
