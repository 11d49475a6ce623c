#include <libxml/relaxng.h>
#include <libxml/xmlreader.h>

#include "support/chb-test-io.h"

/* libxml2 prints what it finds wrong. */
void
chb_test_assert_fits_schema (const char *path)
{
  xmlTextReader *reader = xmlReaderForFile (path, NULL, XML_PARSE_NONET);
  int status;

  g_assert_cmpint (xmlTextReaderRelaxNGValidate (reader, CHB_SOURCE_DIR "/data/campaign.rng"), ==, 0);
  do
    status = xmlTextReaderRead (reader);
  while (status == 1);
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpint (xmlTextReaderIsValid (reader), ==, 1);
  xmlFreeTextReader (reader);
}
