/* The ransom ledger. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "play/text/chb-ransom-text.h"
#include "report/documents/chb-builders.h"

static const char *
captive_of (ChbDocument *document, gconstpointer ransom)
{
  return chb_document_name_in (document, ransom, ((const ChbRansom *) ransom)->captive);
}

/* The year's own, and older ones that are still owed. */
static GPtrArray *
gather (const ChbReportRequest *request)
{
  ChbDate first = chb_report_first_day (request), day = chb_report_day (request);
  GPtrArray *ransoms = g_ptr_array_new ();

  CHB_FOREACH (ChbRansom, ransom, chb_campaign_of (request->tournament))
    if (ransom->date <= day && (ransom->date >= first || chb_ransom_as_of (ransom, day).outstanding > 0))
      g_ptr_array_add (ransoms, ransom);
  return ransoms;
}

/* A sum that took in a disguised captive's ransom would give it away by subtraction. */
static void
write_totals (ChbDocument *document, const GPtrArray *ransoms, ChbDate day)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Prisoners"), 1 },
    { N_ ("Ransoms"), 1, CHB_CELLS_NUMBER },
    { N_ ("Paid"), 1, CHB_CELLS_NUMBER },
    { N_ ("Traded"), 1, CHB_CELLS_NUMBER },
    { N_ ("Pardoned"), 1, CHB_CELLS_NUMBER },
    { N_ ("Still Owed"), 1, CHB_CELLS_NUMBER },
    { 0 },
  };
  ChbRansomTotals totals = { 0 };

  for (guint i = 0; i < ransoms->len; i++)
    if (chb_viewer_sees_terms (&document->viewer, ransoms->pdata[i]))
      {
        const ChbRansom *ransom = ransoms->pdata[i];
        ChbMoney later = ransom->paid - chb_ransom_as_of (ransom, day).paid;

        chb_ransom_totals_add (&totals, ransom);
        totals.paid -= later;
        totals.outstanding += later;
      }
  chb_block_add_row (chb_document_add_table (document, columns), CHB_PRINTF (document, "%u", ransoms->len),
                     chb_document_money (document, totals.amount), chb_document_money (document, totals.paid),
                     chb_document_money (document, totals.traded),
                     chb_document_money (document, totals.pardoned),
                     chb_document_money (document, totals.outstanding));
  if ((guint) totals.count < ransoms->len)
    chb_document_add (document, CHB_BLOCK_NOTE,
                      _ ("The terms of a captive in disguise are private, and are left out of the sums."),
                      NULL);
}

static const char *
describe_capture (ChbDocument *document, const ChbRansom *ransom, int year)
{
  const char *cause = chb_describe_ransom_cause (ransom);

  return chb_date_year (ransom->date) == year
             ? cause
             : CHB_PRINTF (document, _ ("%s, %d"), cause, chb_date_year (ransom->date));
}

static void
write_state (ChbDocument *document, const GPtrArray *ransoms, ChbRansomState state, ChbDate day, int year)
{
  ChbDocumentColumn columns[] = {
    { N_ ("Captive"), 7, CHB_CELLS_BEARER },
    { N_ ("Captor"), 6 },
    { N_ ("Taken In") },
    { N_ ("Ransom"), 0, CHB_CELLS_MONEY },
    { N_ ("Paid With"), state == CHB_RANSOM_OPEN ? 7 : 12 },
    { N_ ("Due") },
    { N_ ("Owed"), 0, CHB_CELLS_MONEY },
    { 0 },
  };
  ChbBlock *table = NULL;

  if (state != CHB_RANSOM_OPEN)
    columns[state == CHB_RANSOM_PAID ? 5 : 4].title = NULL;
  for (guint i = 0; i < ransoms->len; i++)
    {
      const ChbRansom *ransom = ransoms->pdata[i];
      ChbViewer then = chb_viewer_at (&document->viewer, ransom);
      gboolean is_open = chb_viewer_sees_terms (&then, ransom);

      if (chb_ransom_as_of (ransom, day).state != state)
        continue;
      if (!table)
        {
          chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_terms_label (chb_ransom_states, state), NULL);
          table = chb_document_add_table (document, columns);
        }
      chb_block_add_row (
          table,
          chb_document_join (document, captive_of (document, ransom), chb_viewer_note (&then, ransom->note)),
          chb_document_name_in (document, ransom, ransom->captor), describe_capture (document, ransom, year),
          is_open ? chb_document_money (document, ransom->amount) : _ ("private"),
          is_open ? chb_document_keep (document, chb_ransom_payments_as_of (ransom, day)) : "",
          chb_document_date (document, ransom->due, year),
          is_open ? chb_document_money (document, chb_ransom_as_of (ransom, day).outstanding) : "");
      chb_block_add_bearing (table, chb_viewer_bearing (&then, chb_ransom_captive (ransom)));
    }
}

ChbDocument *
chb_report_ransoms (const ChbReportRequest *request)
{
  ChbDocument *document = chb_report_begin_ledger (request, _ ("The Ransom Ledger"));
  g_autoptr (GPtrArray) ransoms =
      request->only ? chb_report_chosen (request, CHB_KIND_RANSOM) : gather (request);

  chb_document_sort (document, ransoms, captive_of);
  if (ransoms->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("There are no ransoms to tell of."), NULL);
  else
    write_totals (document, ransoms, chb_report_day (request));
  for (ChbRansomState state = 0; state < CHB_N_RANSOM_STATES; state++)
    write_state (document, ransoms, state, chb_report_day (request), request->tournament->year);
  return document;
}
