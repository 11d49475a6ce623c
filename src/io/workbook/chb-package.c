#include "io/workbook/chb-package.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

#include "base/chb-error.h"
#include "io/campaign/chb-xml-parser.h"
#include "io/workbook/chb-sheets.h"

#define MOST_PARTS 10000
/* libxml2 compares each attribute of a tag with every other. */
#define MOST_ATTRIBUTES 1000

struct _ChbPackage
{
  GBytes *bytes;
  GHashTable *places; /* from each part's key to its place in the archive, from 1 */
  struct archive *archive;
  guint place;
  gsize unpacked;
  GString *value;

  /* While a part is read. */
  xmlParserCtxt *parser;
  const ChbPartReader *reader;
  gpointer data;
  GError *error;
  const ChbXmlAttribute *attributes;
  int n_attributes;
  int skipped;        /* the depth within an element that is passed over */
  int equals, quotes; /* since the last tag began */
  GString *text;
};

static char *
key_of (const char *part)
{
  return g_ascii_strdown (part + strspn (part, "/"), -1);
}

static gboolean
rewind_archive (ChbPackage *self)
{
  archive_read_free (self->archive);
  self->archive = archive_read_new ();
  self->place = 0;
  archive_read_support_format_zip_seekable (self->archive);
  return archive_read_open_memory (self->archive, g_bytes_get_data (self->bytes, NULL),
                                   g_bytes_get_size (self->bytes))
         == ARCHIVE_OK;
}

/* A name that the locale cannot spell is only a warning. */
static int
next_entry (ChbPackage *self, struct archive_entry **entry)
{
  int status = archive_read_next_header (self->archive, entry);

  self->place++;
  return status == ARCHIVE_WARN ? ARCHIVE_OK : status;
}

static gboolean
list_parts (ChbPackage *self, GError **error)
{
  struct archive_entry *entry;
  guint64 left = CHB_WORKBOOK_SIZE_LIMIT;
  int status;

  if (!rewind_archive (self))
    return chb_workbook_refuse_damage (error);
  while ((status = next_entry (self, &entry)) == ARCHIVE_OK)
    {
      const char *name = archive_entry_pathname (entry);

      if (archive_entry_is_encrypted (entry))
        return chb_workbook_refuse_password (error);
      if ((guint64) archive_entry_size (entry) > left)
        return chb_workbook_refuse_size (error);
      if (self->place > MOST_PARTS)
        return chb_invalid (error, _ ("The workbook is over the limit of 10,000 parts"));
      left -= (guint64) archive_entry_size (entry);
      if (name)
        g_hash_table_insert (self->places, key_of (name), GUINT_TO_POINTER (self->place));
    }
  return status == ARCHIVE_EOF || chb_workbook_refuse_damage (error);
}

static guint
place_of (const ChbPackage *self, const char *part)
{
  g_autofree char *key = key_of (part);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->places, key));
}

static gboolean
seek (ChbPackage *self, guint place)
{
  struct archive_entry *entry;

  if (place == 0 || (place <= self->place && !rewind_archive (self)))
    return FALSE;
  while (self->place < place)
    if (next_entry (self, &entry) != ARCHIVE_OK)
      return FALSE;
  return TRUE;
}

static gboolean
has_crowded_tag (ChbPackage *self, const char *bytes, gssize length)
{
  for (gssize i = 0; i < length; i++)
    if (bytes[i] == '<')
      self->equals = self->quotes = 0;
    else if (bytes[i] == '"' || bytes[i] == '\'')
      self->quotes++;
    else if (bytes[i] == '=' && ++self->equals > MOST_ATTRIBUTES && self->quotes > 2 * MOST_ATTRIBUTES)
      return TRUE;
  return FALSE;
}

/* The sizes that the archive declares may be untrue. */
static int
on_read (void *data, char *buffer, int size)
{
  ChbPackage *self = data;
  gssize length = self->error ? 0 : archive_read_data (self->archive, buffer, (gsize) size);

  if (length < 0 || has_crowded_tag (self, buffer, length))
    chb_workbook_refuse_damage (&self->error);
  else if (length > 0 && (self->unpacked += (gsize) length) > CHB_WORKBOOK_SIZE_LIMIT)
    chb_workbook_refuse_size (&self->error);
  return self->error ? 0 : (int) length;
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  ChbPackage *self = data;

  self->attributes = (const ChbXmlAttribute *) attributes;
  self->n_attributes = n_attributes;
  if (self->skipped > 0)
    self->skipped++;
  else if (self->error || !self->reader->start (self->data, (const char *) name, &self->error))
    xmlStopParser (self->parser);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  ChbPackage *self = data;

  if (self->skipped > 0)
    self->skipped--;
  else if (self->error
           || (self->reader->end && !self->reader->end (self->data, (const char *) name, &self->error)))
    xmlStopParser (self->parser);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  ChbPackage *self = data;

  if (self->text && self->skipped == 0 && self->text->len < CHB_LONGEST_CELL)
    g_string_append_len (self->text, (const char *) text, length);
}

static void
on_doctype (void *data, const xmlChar *name, const xmlChar *external_id, const xmlChar *system_id)
{
  ChbPackage *self = data;

  if (!self->error)
    chb_workbook_refuse_damage (&self->error);
  xmlStopParser (self->parser);
}

/* With the error set, the input ends. libxml2 would otherwise look for more faults. */
static void
on_xml_error (void *data, const xmlError *error)
{
  ChbPackage *self = data;

  if (error->level == XML_ERR_FATAL && !self->error)
    chb_workbook_refuse_damage (&self->error);
}

ChbPackage *
chb_package_open (GBytes *bytes, GError **error)
{
  g_autoptr (ChbPackage) self = g_new0 (ChbPackage, 1);

  self->bytes = bytes;
  self->places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->value = g_string_new (NULL);
  return list_parts (self, error) ? g_steal_pointer (&self) : NULL;
}

void
chb_package_free (ChbPackage *self)
{
  archive_read_free (self->archive);
  g_hash_table_unref (self->places);
  g_string_free (self->value, TRUE);
  g_free (self);
}

gboolean
chb_package_has (const ChbPackage *self, const char *part)
{
  return place_of (self, part) > 0;
}

gboolean
chb_package_read (ChbPackage *self, const char *part, const ChbPartReader *reader, gpointer data,
                  GError **error)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .internalSubset = on_doctype,
    .serror = (xmlStructuredErrorFunc) on_xml_error,
  };

  if (!seek (self, place_of (self, part)))
    return chb_workbook_refuse_damage (error);
  self->reader = reader;
  self->data = data;
  self->skipped = 0;
  self->text = NULL;
  chb_xml_start ();
  self->parser = xmlCreateIOParserCtxt (&handler, self, on_read, NULL, self, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (self->parser, XML_PARSE_NONET);
  if (xmlParseDocument (self->parser) != 0 && !self->error)
    chb_workbook_refuse_damage (&self->error);
  g_clear_pointer (&self->parser, xmlFreeParserCtxt);
  if (!self->error)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

const char *
chb_package_attribute (ChbPackage *self, const char *name)
{
  for (int i = 0; i < self->n_attributes; i++)
    {
      const ChbXmlAttribute *attribute = &self->attributes[i];

      if (!g_str_equal (attribute->name, name))
        continue;
      g_string_truncate (self->value, 0);
      /* Without entities, libxml2 hands an ampersand on as "&#38;". */
      for (const char *p = attribute->value; p < attribute->end; p += *p == '&' ? strlen ("&#38;") : 1)
        g_string_append_c (self->value, *p);
      return self->value->str;
    }
  return "";
}

int
chb_package_count (ChbPackage *self, const char *name, int otherwise)
{
  const char *text = chb_package_attribute (self, name);
  char *end;
  guint64 count = g_ascii_strtoull (text, &end, 10);

  if (*text == '\0')
    return otherwise;
  return *end || !g_ascii_isdigit (*text) ? -1 : (int) MIN (count, G_MAXINT);
}

void
chb_package_skip (ChbPackage *self)
{
  self->skipped = 1;
}

void
chb_package_collect (ChbPackage *self, GString *text)
{
  self->text = text;
}
