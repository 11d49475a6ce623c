/* The Exchequer's account of a tournament. */
#include <glib/gi18n-lib.h>

#include "play/tournament/chb-exchequer-account.h"
#include "report/documents/chb-builders.h"

static gboolean
knows_every_payer (const ChbViewer *viewer, const ChbTournament *tournament)
{
  CHB_FOREACH_OF (ChbEntry, entry, tournament)
    if (entry->admitted
        && !chb_viewer_knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (entry), entry->person)))
      return FALSE;
  return TRUE;
}

/* The count of each rank would give a disguised knight's away. */
static void
write_head (ChbDocument *document, const ChbExchequerAccount *account, ChbHead head, gboolean by_rank)
{
  const ChbDocumentColumn columns[] = {
    { chb_heads[head].label, 1 },
    { head == CHB_HEAD_FEES ? N_ ("Payers") : "", 0, CHB_CELLS_NUMBER },
    { N_ ("Amount"), 0, CHB_CELLS_MONEY },
    { 0 },
  };
  ChbBlock *table = chb_document_add_table (document, columns);
  int payers = 0;

  table->has_total = TRUE;
  for (guint i = 0; i < account->lines->len; i++)
    {
      const ChbAccountLine *line = &g_array_index (account->lines, ChbAccountLine, i);

      payers += line->head == head ? line->count : 0;
      if (line->head == head && (by_rank || head != CHB_HEAD_FEES))
        chb_block_add_row (table, line->label,
                           line->count > 0 ? CHB_PRINTF (document, "%d", line->count) : "",
                           chb_document_money (document, line->amount));
    }
  chb_block_add_row (table, _ ("In all"), payers > 0 ? CHB_PRINTF (document, "%d", payers) : "",
                     chb_document_money (document, account->totals[head]));
}

ChbDocument *
chb_report_exchequer (const ChbReportRequest *request)
{
  ChbDocument *document = chb_report_begin (request, _ ("The Exchequer’s Account"));
  g_auto (ChbExchequerAccount) account = chb_exchequer_account (request->tournament);
  gboolean by_rank = knows_every_payer (&document->viewer, request->tournament);
  ChbMoney revenue = account.totals[CHB_HEAD_FEES];

  chb_document_add (document, CHB_BLOCK_HONOUR,
                    account.result < 0 ? _ ("The Exchequer’s loss") : _ ("The Exchequer’s gain"),
                    chb_document_money (document, ABS (account.result)),
                    CHB_PRINTF (document, _ ("%s taken, and %s spent"),
                                chb_document_money (document, revenue),
                                chb_document_money (document, revenue - account.result)),
                    NULL);
  if (account.is_forecast)
    chb_document_add (document, CHB_BLOCK_NOTE,
                      _ ("This is a forecast: the shares and the costs are paid when the tournament closes."),
                      NULL);
  for (ChbHead head = 0; head < CHB_N_HEADS; head++)
    write_head (document, &account, head, by_rank);
  return document;
}
