/* The ransom ledger. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "report/documents/chb-builders.h"

static const char *
captive_of (ChbDocument *document, gconstpointer ransom)
{
  return chb_document_name_in (document, ransom, ((const ChbRansom *) ransom)->captive);
}

/* Copies, as they stood, of the year's own and of older ones that were still owed; for a reader, just his. */
static GPtrArray *
gather (const ChbDocument *document, const ChbReportRequest *request)
{
  g_autoptr (GPtrArray) all = request->only
                                  ? chb_report_chosen (request, CHB_KIND_RANSOM)
                                  : chb_list_gather (&chb_ransom_list, chb_campaign_of (request->tournament));
  const ChbTournament *closed = chb_report_closed (request);
  ChbId reader = request->only ? 0 : chb_id (request->reader);
  GPtrArray *ransoms = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < all->len && chb_existed_at (all->pdata[i], closed); i++)
    {
      g_autofree ChbRansom *then = chb_ransom_as_of (all->pdata[i], closed);

      if ((then->date >= chb_report_first_day (request) || chb_ransom_outstanding (then) > 0)
          && (!reader || then->captive == reader || then->captor == reader)
          && (!request->players_only || chb_report_binds_a_player (document, then)))
        g_ptr_array_add (ransoms, g_steal_pointer (&then));
    }
  return ransoms;
}

/* A sum that took in a disguised captive's ransom would give it away by subtraction. */
static void
write_totals (ChbDocument *document, const GPtrArray *ransoms)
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
      chb_ransom_totals_add (&totals, ransoms->pdata[i]);
  chb_block_add_row (chb_document_add_table (document, columns), CHB_PRINTF (document, "%u", ransoms->len),
                     chb_document_money (document, totals.amount), chb_document_money (document, totals.paid),
                     chb_document_money (document, totals.traded),
                     chb_document_money (document, totals.pardoned),
                     chb_document_money (document, totals.outstanding));
  if (totals.ended > 0)
    chb_document_add (
        document, CHB_BLOCK_NOTE,
        CHB_PRINTF (document,
                    _ ("Deaths have closed %s more, which has passed to heirs or been written off."),
                    chb_document_money (document, totals.ended)),
        NULL);
  if ((guint) totals.count < ransoms->len)
    chb_document_add (document, CHB_BLOCK_NOTE,
                      _ ("The terms of a captive in disguise are private, and are left out of the sums."),
                      NULL);
}

static void
write_state (ChbDocument *document, const ChbListContext *context, const GPtrArray *all, ChbRansomState state)
{
  g_autoptr (GPtrArray) ransoms = g_ptr_array_new ();
  g_autofree char *keys = g_strconcat ("captive_and_note captor taken_in amount",
                                       state == CHB_RANSOM_OPEN   ? " paid_with due owed"
                                       : state == CHB_RANSOM_PAID ? " paid_with"
                                                                  : "",
                                       NULL);
  ChbBlock *table;

  for (guint i = 0; i < all->len; i++)
    if (chb_ransom_state (all->pdata[i]) == state)
      g_ptr_array_add (ransoms, all->pdata[i]);
  if (ransoms->len == 0)
    return;
  chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_terms_label (chb_ransom_states, state), NULL);
  table = chb_document_add_list (document, context, &chb_ransom_list, keys, ransoms);
  table->columns[0].cells = CHB_CELLS_BEARER;
  /* The payments take the room of the columns that are left out. */
  if (state == CHB_RANSOM_PAID)
    table->columns[table->n_columns - 1].share = 12;
  for (guint i = 0; i < ransoms->len; i++)
    {
      ChbViewer then = chb_viewer_at (&document->viewer, ransoms->pdata[i]);

      chb_block_add_bearing (table, chb_viewer_bearing (&then, chb_ransom_captive (ransoms->pdata[i])));
    }
}

static void
write_group (ChbDocument *document, const ChbListContext *context, const GPtrArray *all, gboolean of_players)
{
  g_autoptr (GPtrArray) ransoms = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (chb_report_binds_a_player (document, all->pdata[i]) == of_players)
      g_ptr_array_add (ransoms, all->pdata[i]);
  if (ransoms->len > 0 && ransoms->len < all->len)
    chb_document_add (document, CHB_BLOCK_HEADING, of_players ? _ ("The Player Characters") : _ ("The Field"),
                      NULL);
  for (ChbRansomState state = 0; state < CHB_N_RANSOM_STATES; state++)
    write_state (document, context, ransoms, state);
}

ChbDocument *
chb_report_ransoms (const ChbReportRequest *request)
{
  ChbDocument *document = chb_report_begin_ledger (request, _ ("The Ransom Ledger"));
  ChbListContext context = chb_report_list_context (document, request);
  g_autoptr (GPtrArray) ransoms = gather (document, request);

  chb_document_sort (document, ransoms, captive_of);
  if (ransoms->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("There are no ransoms to tell of."), NULL);
  else
    write_totals (document, ransoms);
  write_group (document, &context, ransoms, TRUE);
  write_group (document, &context, ransoms, FALSE);
  return document;
}
