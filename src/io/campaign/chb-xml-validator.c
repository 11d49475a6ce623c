#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <libxml/relaxng.h>
#include <libxml/xmlreader.h>
#include <unistd.h>

#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "io/campaign/chb-xml.h"
#include "io/chb-files.h"
#include "io/chb-stock.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlRelaxNG, xmlRelaxNGFree)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlRelaxNGParserCtxt, xmlRelaxNGFreeParserCtxt)

typedef struct
{
  char *message;
  int line;
} Complaint;

static void
on_error (void *data, const char *message, xmlParserSeverities severity, xmlTextReaderLocatorPtr locator)
{
  Complaint *first = data;
  gboolean is_warning =
      severity == XML_PARSER_SEVERITY_WARNING || severity == XML_PARSER_SEVERITY_VALIDITY_WARNING;

  if (!first->message && !is_warning)
    {
      first->message = g_strchomp (g_utf8_make_valid (message, -1));
      first->line = locator ? xmlTextReaderLocatorLineNumber (locator) : 1;
    }
}

gboolean
chb_xml_validate (const char *path, GError **error)
{
  g_autoptr (GBytes) source = chb_stock_campaign_schema ();
  g_autoptr (xmlRelaxNGParserCtxt) parser =
      xmlRelaxNGNewMemParserCtxt (g_bytes_get_data (source, NULL), (int) g_bytes_get_size (source));
  g_autoptr (xmlRelaxNG) schema = xmlRelaxNGParse (parser);
  g_autofree char *name = chb_path_describe (path);
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  Complaint first = { NULL, 1 };
  xmlTextReader *reader;
  gboolean valid;
  int status;

  if (fd < 0)
    return chb_file_fail (path, errno, error);
  reader = xmlReaderForFd (fd, NULL, NULL, XML_PARSE_NONET);
  xmlTextReaderSetErrorHandler (reader, on_error, &first);
  xmlTextReaderRelaxNGSetSchema (reader, schema);
  do
    status = xmlTextReaderRead (reader);
  while (status == 1 && !first.message);
  valid = status == 0 && xmlTextReaderIsValid (reader) == 1;
  xmlFreeTextReader (reader);
  close (fd);

  if (!valid)
    chb_invalid (error, _ ("%s:%d: The campaign does not fit its schema: %s"), name, first.line,
                 first.message ? first.message : "");
  g_free (first.message);
  return valid;
}
