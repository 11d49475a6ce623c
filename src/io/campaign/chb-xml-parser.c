#include "io/campaign/chb-xml-parser.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "base/chb-error.h"
#include "io/chb-files.h"
#include "io/chb-memory.h"

/* libxml2 keeps a whole tag or comment before it reports any of it. */
#define LONGEST_MARKUP ((gsize) 4 << 20)
#define MEMORY_CHECK_INTERVAL ((gsize) 1 << 20)

/* Follows each callback's work. */
static void
stop_on_error (ChbXmlParser *self)
{
  self->unreported = 0;
  if (!*self->error)
    return;
  if (self->error_line == 0)
    self->error_line = chb_xml_parser_line (self);
  xmlStopParser (self->context);
}

static void
refuse_as_cut_short (ChbXmlParser *self)
{
  chb_invalid (self->error, _ ("The file is cut short: it ends before the campaign does"));
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  ChbXmlParser *self = data;

  if (*self->error)
    return;
  if (self->at_end)
    refuse_as_cut_short (self);
  else
    self->start (self->data,
                 &(ChbXmlTag){ (const char *) name, (const ChbXmlAttribute *) attributes, n_attributes });
  self->has_root = TRUE;
  self->depth++;
  stop_on_error (self);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  ChbXmlParser *self = data;

  if (*self->error)
    return;
  self->end (self->data);
  self->depth--;
  stop_on_error (self);
}

static void
on_characters (void *data, const xmlChar *characters, int length)
{
  ChbXmlParser *self = data;

  if (*self->error)
    return;
  self->text (self->data, (const char *) characters, length);
  stop_on_error (self);
}

static void
on_comment (void *data, const xmlChar *text)
{
  ((ChbXmlParser *) data)->unreported = 0;
}

static void
on_doctype (void *data, const xmlChar *name, const xmlChar *external_id, const xmlChar *system_id)
{
  ChbXmlParser *self = data;

  if (!*self->error)
    chb_invalid (self->error, _ ("A campaign cannot have a DTD"));
  stop_on_error (self);
}

#if LIBXML_VERSION >= 21200
typedef const xmlError *ParserError;
#else
typedef xmlError *ParserError;
#endif

static void
on_error (void *data, ParserError error)
{
  ChbXmlParser *self = data;
  g_autofree char *message = g_strchomp (g_utf8_make_valid (error->message ? error->message : "", -1));

  if (*self->error || error->level < XML_ERR_ERROR)
    return;
  if (self->at_end && (self->depth > 0 || !self->has_root))
    refuse_as_cut_short (self);
  else if ((error->code == XML_ERR_INVALID_CHAR && strstr (message, "UTF-8"))
           || (error->code == XML_ERR_INVALID_ENCODING && self->is_utf8))
    chb_invalid (self->error, _ ("The XML is malformed: %s"),
                 _ ("it is not UTF-8, and declares no other encoding. Save it as UTF-8."));
  else if (error->code == XML_ERR_INVALID_ENCODING)
    chb_invalid (self->error, _ ("The XML is malformed: %s"),
                 _ ("it is not in the encoding that it declares"));
  else if (!self->has_root)
    chb_invalid (self->error, _ ("This is not a Chelebin campaign: %s"), message);
  else
    chb_invalid (self->error, _ ("The XML is malformed: %s"), g_strdelimit (message, "\n", ' '));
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
note_encoding (ChbXmlParser *self, const char *start, gssize length)
{
  self->is_utf8 = !memchr (start, '\0', (gsize) length) && !declares (start, length, "(?!UTF-?8)");
  return !declares (start, length, "(UTF-?16|UTF-?32|UCS)");
}

static void
feed (ChbXmlParser *self, GInputStream *stream, GString *copy, GChecksum *checksum)
{
  g_autofree char *chunk = g_malloc (CHB_CHUNK_SIZE);
  gsize total = 0;

  while (!*self->error && !self->at_end)
    {
      gssize length = g_input_stream_read (stream, chunk, CHB_CHUNK_SIZE, NULL, self->error);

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
        chb_invalid (self->error, _ ("The campaign is larger than this computer’s memory"));
      else if (self->unreported > LONGEST_MARKUP)
        chb_invalid (self->error, _ ("A tag or a comment is over the limit of 4 MB"));
      else if ((total == (gsize) length && !note_encoding (self, chunk, length))
               || (xmlParseChunk (self->context, chunk, (int) length, self->at_end) != 0 && !*self->error))
        chb_invalid (self->error, _ ("The XML is malformed: %s"),
                     _ ("it is not in the encoding that it declares"));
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

void
chb_xml_parser_run (ChbXmlParser *self, GInputStream *stream, GString *copy, GChecksum *checksum)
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

  chb_xml_start ();
  self->context = xmlCreatePushParserCtxt (&handler, self, NULL, 0, NULL);
  /* NOENT only turns "&amp;" into "&" here: a DTD is refused before it can declare anything. */
  xmlCtxtUseOptions (self->context, XML_PARSE_NONET | XML_PARSE_NOENT);
  feed (self, stream, copy, checksum);
  if (self->error_line == 0)
    self->error_line = chb_xml_parser_line (self);
  g_clear_pointer (&self->context, xmlFreeParserCtxt);
}

int
chb_xml_parser_line (const ChbXmlParser *self)
{
  return xmlSAX2GetLineNumber (self->context);
}
