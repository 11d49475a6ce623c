#include <glib/gi18n-lib.h>

#include "play/chb-calendar.h"
#include "play/chb-ransom-story.h"
#include "report/chb-reports.h"
#include "rules/chb-text.h"

typedef struct
{
  const ChbRansom *ransom;
  char *captive, *captor, *order;
} Row;

static void
clear_row (gpointer data)
{
  Row *row = data;

  g_free (row->captive);
  g_free (row->captor);
  g_free (row->order);
}

/* By the name that is printed: the place of a true name would give a disguised knight away. */
static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Row *) a)->order, ((const Row *) b)->order);
}

/* The year's own, and older ones that are still owed. The latest report also has those taken since. */
static GArray *
gather (const ChbDocument *document, const ChbTournament *tournament)
{
  const ChbCampaign *campaign = chb_campaign_of (tournament);
  gboolean is_latest = tournament == chb_calendar_current_tournament (campaign);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, clear_row);
  CHB_FOREACH (ChbRansom, ransom, campaign)
    {
      int year = chb_date_year (ransom->date);
      const ChbTournament *then = chb_tournament_for_year (campaign, year);
      Row row = { .ransom = ransom };

      if (year < tournament->year ? chb_ransom_outstanding (ransom) == 0
                                  : year > tournament->year && !is_latest)
        continue;
      row.captive = chb_document_name (document, then ? then : tournament, chb_ransom_captive (ransom));
      row.captor = chb_document_name (document, then ? then : tournament, chb_ransom_captor (ransom));
      row.order = chb_text_sort_key (row.captive);
      g_array_append_val (rows, row);
    }
  g_array_sort (rows, compare_rows);
  return rows;
}

static void
write_totals (ChbDocument *document, const ChbRansomTotals *totals)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Prisoners"), 14, FALSE },
    { N_ ("Ransoms"), 17, TRUE },
    { N_ ("Paid"), 18, TRUE },
    { N_ ("Traded"), 17, TRUE },
    { N_ ("Pardoned"), 16, TRUE },
    { N_ ("Still Owed"), 18, TRUE },
    { 0 },
  };
  g_autofree char *count = g_strdup_printf ("%d", totals->count);
  g_autofree char *amount = chb_money_describe (totals->amount);
  g_autofree char *paid = chb_money_describe (totals->paid);
  g_autofree char *traded = chb_money_describe (totals->traded);
  g_autofree char *pardoned = chb_money_describe (totals->pardoned);
  g_autofree char *owed = chb_money_describe (totals->outstanding);

  chb_block_add_row (chb_document_add_table (document, columns), count, amount, paid, traded, pardoned, owed);
}

static char *
describe_capture (const ChbDocument *document, const ChbRansom *ransom, int year)
{
  if (document->audience == CHB_AUDIENCE_GM && *ransom->note)
    return g_strdup (ransom->note);
  if (chb_date_year (ransom->date) == year)
    return g_strdup (chb_story_ransom_cause (ransom));
  return g_strdup_printf (_ ("%s, %d"), chb_story_ransom_cause (ransom), chb_date_year (ransom->date));
}

static void
write_state (ChbDocument *document, const GArray *rows, ChbRansomState state, int year)
{
  static const ChbDocumentColumn owing[] = {
    { N_ ("Captive"), 17, FALSE },   { N_ ("Captor"), 17, FALSE },
    { N_ ("For"), 18, FALSE },       { N_ ("Ransom"), 9, TRUE },
    { N_ ("Paid With"), 18, FALSE }, { N_ ("Due"), 11, FALSE },
    { N_ ("Owed"), 10, TRUE },       { 0 },
  };
  static const ChbDocumentColumn paid[] = {
    { N_ ("Captive"), 18, FALSE }, { N_ ("Captor"), 18, FALSE },    { N_ ("For"), 18, FALSE },
    { N_ ("Ransom"), 9, TRUE },    { N_ ("Paid With"), 37, FALSE }, { 0 },
  };
  static const ChbDocumentColumn voided[] = {
    { N_ ("Captive"), 34, FALSE },
    { N_ ("Captor"), 34, FALSE },
    { N_ ("For"), 22, FALSE },
    { N_ ("Ransom"), 10, TRUE },
    { 0 },
  };
  static const ChbDocumentColumn *const columns[CHB_N_RANSOM_STATES] = { owing, paid, voided, voided };
  ChbBlock *table = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      g_autofree char *capture = NULL, *amount = NULL, *payments = NULL, *due = NULL, *owed = NULL;

      if (chb_ransom_state (row->ransom) != state)
        continue;
      if (!table)
        {
          chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_terms_label (chb_ransom_states, state), NULL);
          table = chb_document_add_table (document, columns[state]);
        }
      capture = describe_capture (document, row->ransom, year);
      amount = chb_money_describe (row->ransom->amount);
      payments = chb_story_ransom_payments (row->ransom);
      due = (chb_date_year (row->ransom->due) == year ? chb_date_describe_day
                                                      : chb_date_describe) (row->ransom->due);
      owed = chb_money_describe (chb_ransom_outstanding (row->ransom));
      /* Each table takes as many of these as it has columns. */
      chb_block_add_row (table, row->captive, row->captor, capture, amount, payments, due, owed);
    }
}

ChbDocument *
chb_report_ransoms (const ChbTournament *tournament, ChbAudience audience)
{
  g_autofree char *today = chb_date_describe (chb_campaign_of (tournament)->today);
  g_autofree char *subtitle =
      g_strdup_printf (_ ("Olokand, %d TR, as it stands on %s"), tournament->year, today);
  ChbDocument *document = chb_document_new (audience, _ ("The Ransom Ledger"), subtitle);
  g_autoptr (GArray) rows = gather (document, tournament);
  ChbRansomTotals totals = { 0 };

  for (guint i = 0; i < rows->len; i++)
    chb_ransom_totals_add (&totals, g_array_index (rows, Row, i).ransom);
  if (rows->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nobody has been taken prisoner."), NULL);
  else
    write_totals (document, &totals);
  for (ChbRansomState state = 0; state < CHB_N_RANSOM_STATES; state++)
    write_state (document, rows, state, tournament->year);
  return document;
}
