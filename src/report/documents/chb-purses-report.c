/* Everyone's balance, and the statement of one purse. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-ledger-as-of.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-statement.h"
#include "report/documents/chb-builders.h"

static gboolean
is_institution (ChbId account)
{
  return account >= CHB_ACCOUNT_EXCHEQUER && account <= CHB_ACCOUNT_WORLD;
}

static const char *
money_or_blank (ChbDocument *document, ChbMoney amount)
{
  return amount > 0 ? chb_document_money (document, amount) : "";
}

static void
write_balances (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *people)
{
  ChbListContext context = chb_report_list_context (document, request);
  g_autoptr (GPtrArray) purses = g_ptr_array_new ();
  ChbBlock *table;

  for (guint i = 0; request->only && !request->players_only && i < request->only->len; i++)
    if (is_institution (g_array_index (request->only, ChbId, i)))
      g_ptr_array_add (purses,
                       chb_campaign_purse (context.campaign, g_array_index (request->only, ChbId, i)));
  for (guint i = 0; i < people->len; i++)
    {
      ChbPurseSums sums = chb_purse_sum_up (context.campaign, chb_id (people->pdata[i]), context.first,
                                            chb_report_closed (request));

      if (request->only || sums.in + sums.out > 0 || chb_entry_find (request->tournament, people->pdata[i]))
        g_ptr_array_add (purses, chb_campaign_purse (context.campaign, chb_id (people->pdata[i])));
    }
  table =
      chb_document_add_list (document, &context, &chb_purse_list, "purse rank in out balance owes", purses);
  table->columns[0].cells = CHB_CELLS_BEARER;
  for (guint i = 0; i < purses->len; i++)
    {
      const ChbKnight *person = chb_purse_get_person (purses->pdata[i]);

      chb_block_add_bearing (table, person ? chb_viewer_bearing (&document->viewer, person)
                                           : (ChbBearing){ CHB_BEARING_NONE });
    }
  if (purses->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("No money has changed hands."), NULL);
}

static void
write_account (ChbDocument *document, const ChbReportRequest *request, ChbId account)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  chb_document_add (
      document, CHB_BLOCK_HEADING,
      chb_document_keep (document, chb_viewer_full_name_of (&document->viewer, campaign, account)), NULL);
  chb_write_statement (document, request, account);
  if (person)
    chb_write_debts (document, request, person);
}

void
chb_write_statement (ChbDocument *document, const ChbReportRequest *request, ChbId account)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Date") },
    { N_ ("For"), 5 },
    { N_ ("With"), 4 },
    { N_ ("Paid In"), 0, CHB_CELLS_MONEY },
    { N_ ("Paid Out"), 0, CHB_CELLS_MONEY },
    { N_ ("Balance"), 0, CHB_CELLS_MONEY },
    { 0 },
  };
  g_autoptr (GArray) statement = chb_statement (chb_campaign_of (request->tournament), account);
  ChbDate first = chb_report_first_day (request);
  ChbBlock *table = chb_document_add_table (document, columns);
  ChbPurseSums sums =
      chb_purse_sum_up (chb_campaign_of (request->tournament), account, first, chb_report_closed (request));

  table->has_total = TRUE;
  if (sums.forward != 0)
    chb_block_add_row (table, "", _ ("Brought forward"), "", "", "",
                       chb_document_money (document, sums.forward));
  for (guint i = 0; i < statement->len; i++)
    {
      const ChbStatementLine *line = &g_array_index (statement, ChbStatementLine, i);
      const ChbTransfer *transfer = line->transfer;

      if (transfer->date >= first && chb_viewer_reaches (&document->viewer, transfer))
        chb_block_add_row (
            table, chb_document_date (document, transfer->date, request->tournament->year),
            chb_document_keep (document, chb_transfer_describe (&document->viewer, transfer)),
            line->other == CHB_ACCOUNT_WORLD ? "" : chb_document_name_in (document, transfer, line->other),
            money_or_blank (document, line->amount), money_or_blank (document, -line->amount),
            chb_document_money (document, line->balance));
    }
  chb_block_add_row (table, "", _ ("In all"), "", chb_document_money (document, sums.in),
                     chb_document_money (document, sums.out), chb_document_money (document, sums.balance));
}

void
chb_write_debts (ChbDocument *document, const ChbReportRequest *request, const ChbKnight *person)
{
  const ChbViewer *viewer = &document->viewer;
  g_autoptr (GPtrArray) debts = g_ptr_array_new_with_free_func (g_free);
  ChbListContext context = chb_report_list_context (document, request);

  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if (chb_viewer_reaches (viewer, ransom))
      {
        g_autofree ChbRansom *then = chb_ransom_as_of (ransom, chb_report_closed (request));

        if (chb_ransom_outstanding (then) > 0)
          g_ptr_array_add (debts, g_steal_pointer (&then));
      }
  CHB_FOREACH_OF (ChbDebt, debt, person)
    if (chb_viewer_reaches (viewer, debt))
      {
        g_autofree ChbDebt *then = chb_debt_as_of (debt, chb_report_closed (request));

        if (chb_debt_outstanding (then) > 0)
          g_ptr_array_add (debts, g_steal_pointer (&then));
      }
  chb_document_add_list (document, &context, &chb_owing_list, "debtor creditor for due owed", debts);
}

ChbDocument *
chb_report_purses (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbId one = request->only ? (request->only->len == 1 ? g_array_index (request->only, ChbId, 0) : 0)
                            : chb_id (request->reader);
  gboolean is_gm = request->audience == CHB_AUDIENCE_GM;
  gboolean is_statement = one != 0
                          && (one == chb_id (request->reader)
                              || (is_gm && (is_institution (one) || CHB_FIND (ChbKnight, campaign, one))));
  ChbDocument *document =
      chb_report_begin_ledger (request, is_statement ? _ ("Statement of a Purse") : _ ("The Purses"));
  g_autoptr (GPtrArray) people =
      request->only ? chb_report_chosen (request, CHB_KIND_KNIGHT) : g_ptr_array_new ();
  g_autoptr (GPtrArray) in_order = g_ptr_array_new ();

  if (is_statement)
    {
      write_account (document, request, one);
      return document;
    }
  CHB_FOREACH (ChbKnight, person, campaign)
    if (!request->only)
      g_ptr_array_add (people, person);
  chb_document_sort_people (document, people);
  for (int players = TRUE; players >= (request->players_only ? TRUE : FALSE); players--)
    for (guint i = 0; i < people->len; i++)
      if (chb_viewer_knows_as_player (&document->viewer, people->pdata[i]) == players)
        g_ptr_array_add (in_order, people->pdata[i]);
  write_balances (document, request, in_order);
  for (guint i = 0; is_gm && i < people->len; i++)
    if (chb_viewer_knows_as_player (&document->viewer, people->pdata[i])
        && chb_viewer_reaches (&document->viewer, people->pdata[i]))
      write_account (document, request, chb_id (people->pdata[i]));
  return document;
}
