/* Workbooks made from pieces of XML, and one that crosses each limit. */
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "support/chb-test-common.h"

#define CHB_TEST_RELATIONSHIP(id, type, target)                                                              \
  "<Relationship Id='" id "' Type='http://purl.oclc.org/ooxml/officeDocument/relationships/" type            \
  "' Target='" target "'/>"
#define CHB_TEST_ODS_HEAD                                                                                    \
  "<document-content xmlns='urn:t' xmlns:t='urn:t'><body><spreadsheet><table t:name='Knights'>"
#define CHB_TEST_ODS_TAIL "</table></spreadsheet></body></document-content>"

/* @parts has each name and then its text. The last is followed by @piece so many @times. */
static inline GBytes *
chb_test_zip (const char *const *parts, const char *options, const char *piece, gsize times)
{
  struct archive *zip = archive_write_new ();
  g_autoptr (GString) block = g_string_new (NULL);
  gsize room = (gsize) 4 << 20, size = 0;
  char *bytes = g_malloc (room);

  for (int i = 0; piece && i < 1000; i++)
    g_string_append (block, piece);
  archive_write_set_format_zip (zip);
  archive_write_set_bytes_in_last_block (zip, 1);
  archive_write_set_passphrase (zip, "word");
  g_assert_cmpint (archive_write_set_options (zip, options), ==, ARCHIVE_OK);
  archive_write_open_memory (zip, bytes, room, &size);
  for (; *parts; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_write_header (zip, entry);
      archive_write_data (zip, parts[1], strlen (parts[1]));
      for (gsize i = 0; !parts[2] && i < times; i += 1000)
        archive_write_data (zip, block->str, block->len);
      archive_entry_free (entry);
    }
  g_assert_cmpint (archive_write_close (zip), ==, ARCHIVE_OK);
  archive_write_free (zip);
  return g_bytes_new_take (g_realloc (bytes, size), size);
}

/* In the strict namespaces, with a prefix on the workbook's elements and an absolute target. */
static inline GBytes *
chb_test_xlsx (const char *sheet, const char *strings, const char *styles)
{
  return chb_test_zip (
      CHB_ARGV (
          "_rels/.rels",
          "<Relationships>" CHB_TEST_RELATIONSHIP ("r1", "officeDocument", "b/book.xml") "</Relationships>",
          "b/_rels/book.xml.rels",
          "<Relationships>" CHB_TEST_RELATIONSHIP ("r1", "worksheet", "/s/One%20sheet.xml")
              CHB_TEST_RELATIONSHIP ("r2", "sharedStrings", "../strings.xml")
                  CHB_TEST_RELATIONSHIP ("r3", "styles", "styles.xml") "</Relationships>",
          "b/book.xml",
          "<x:workbook xmlns:x='http://purl.oclc.org/ooxml/spreadsheetml/main' xmlns:r='urn:r'><x:sheets>"
          "<x:sheet name='Knights' sheetId='1' r:id='r1'/></x:sheets></x:workbook>",
          "s/one sheet.xml", sheet, "strings.xml", strings ? strings : "<sst/>", "b/styles.xml",
          styles ? styles : "<styleSheet/>"),
      "", NULL, 0);
}

typedef struct
{
  const char *file, *refusal;
  const char *content, *piece; /* of an .ods file, where the piece follows so many times */
  gsize times;
} ChbTestBookLimit;

#define CHB_TEST_REPEATED(rows, columns, text)                                                               \
  CHB_TEST_ODS_HEAD "<table-row t:number-rows-repeated='" #rows                                              \
                    "'><table-cell t:number-columns-repeated='" #columns "'><p>" text                        \
                    "</p></table-cell></table-row>" CHB_TEST_ODS_TAIL

static const ChbTestBookLimit chb_test_book_limits[] = {
  { "unpacked.ods", "256 MB unpacked", CHB_TEST_ODS_HEAD, "<table-row></table-row>", 11700000 },
  { "cells.ods", "10,000,000 cells", CHB_TEST_REPEATED (1000000, 16384, "9") },
  { "rows.ods", "2,000,000 rows", CHB_TEST_REPEATED (16000000, 1, "9") },
  { "wide.ods", "16,384 cells", CHB_TEST_REPEATED (1, 2000000000, "9") },
  { "text.ods", "256 MB unpacked", CHB_TEST_REPEATED (1000000, 9, "a<s t:c='2000000000'/>z") },
  { "sheets.ods", "1,000 sheets", CHB_TEST_ODS_HEAD, "</table><table>", 2000 },
  { "nesting.ods", "damaged", CHB_TEST_ODS_HEAD, "<a>", 1000000 },
  { "attributes.ods", "damaged", CHB_TEST_ODS_HEAD "<a", " a='1'", 1000000 },
  { "entities.ods", "damaged", "<!DOCTYPE a [<!ENTITY e 'Odo'>]>" CHB_TEST_REPEATED (1, 1, "&e;") },
};

static inline const char *
chb_test_write_bytes (const char *name, GBytes *bytes)
{
  return chb_test_write (name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static inline const char *
chb_test_book_limit_write (const ChbTestBookLimit *limit)
{
  g_autoptr (GBytes) bytes = chb_test_zip (CHB_ARGV ("content.xml", limit->content), "compression-level=1",
                                           limit->piece, limit->times);

  return chb_test_write_bytes (limit->file, bytes);
}
