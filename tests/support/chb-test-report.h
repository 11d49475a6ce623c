/* Reports, read back as text. */
#pragma once

#include "report/documents/chb-reports.h"
#include "report/layout/chb-pages.h"
#include "support/chb-test-play.h"

/* For the first tournament. */
static inline ChbReportRequest
chb_test_request (const ChbCampaign *campaign, ChbAudience audience, const ChbKnight *reader)
{
  return (ChbReportRequest){ CHB_FIRST (ChbTournament, campaign), audience, reader };
}

static inline char *
chb_test_html (const char *key, ChbReportRequest request)
{
  g_autoptr (ChbDocument) document = chb_report_find (key)->build (&request);
  g_autoptr (GBytes) bytes = chb_document_to_html (document);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Returns its path. */
static inline const char *
chb_test_pdf (const char *key, ChbReportRequest request, ChbPaper paper)
{
  g_autoptr (ChbPages) pages = chb_pages_new (chb_report_find (key)->build (&request), paper);
  g_autoptr (GBytes) pdf = NULL;

  CHB_ASSERT_OK (pdf = chb_pages_to_pdf, pages);
  return chb_test_write ("r.pdf", g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf));
}

/* With spaces for line ends, and a form feed after each page. */
static inline char *
chb_test_read_pdf (const char *path)
{
  g_autofree char *text = chb_test_output (CHB_ARGV ("pdftotext", "-raw", path, "-"));

  return g_strdelimit (g_steal_pointer (&text), "\n", ' ');
}

static inline char *
chb_test_printed (const char *key, ChbReportRequest request)
{
  return chb_test_read_pdf (chb_test_pdf (key, request, CHB_PAPER_A4));
}

/* The texts of the document, a row to a line: "Bren|£4|". */
static inline char *
chb_test_rows (const char *key, ChbReportRequest request)
{
  g_autoptr (ChbDocument) document = chb_report_find (key)->build (&request);
  GString *text = g_string_new ("\n");

  for (guint i = 0; i < document->blocks->len; i++)
    {
      const ChbBlock *block = document->blocks->pdata[i];

      for (guint cell = 0; cell < block->texts->len; cell++)
        g_string_append_printf (text, "%s|%s", (const char *) block->texts->pdata[cell],
                                (cell + 1) % block->n_columns ? "" : "\n");
    }
  return g_string_free (text, FALSE);
}
