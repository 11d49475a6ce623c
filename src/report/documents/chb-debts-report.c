/* What is still owed, on ransoms and debts alike: as a ledger, and as a bond for each. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-ledger-as-of.h"
#include "play/money/chb-obligation.h"
#include "play/text/chb-debt-text.h"
#include "report/documents/chb-builders.h"
#include "report/papers/chb-money-papers.h"
#include "report/papers/chb-rewording.h"

static gboolean
is_party (gconstpointer record, const ChbKnight *person)
{
  return chb_obligation_debtor (record) == person || chb_obligation_creditor (record) == person;
}

static const char *
debtor_of (ChbDocument *document, gconstpointer record)
{
  return chb_document_name_in (document, record, chb_obligation_read (record).debtor);
}

/* Copies, as they stood. */
static GPtrArray *
gather (const ChbDocument *document, const ChbReportRequest *request)
{
  static const ChbKind kinds[] = { CHB_KIND_RANSOM, CHB_KIND_DEBT };
  const ChbTournament *closed = chb_report_closed (request);
  GPtrArray *open = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GPtrArray) all =
          request->only ? chb_report_chosen (request, kinds[i])
                        : chb_list_gather (&(ChbList){ kinds[i] }, chb_campaign_of (request->tournament));

      for (guint j = 0; j < all->len && chb_existed_at (all->pdata[j], closed); j++)
        {
          g_autofree gpointer then = chb_obligation_as_of (all->pdata[j], closed);

          if (chb_obligation_read (then).owed > 0 && chb_viewer_sees_obligation (&document->viewer, then)
              && (request->only || !request->reader || is_party (then, request->reader))
              && (!request->players_only || chb_report_binds_a_player (document, then)))
            g_ptr_array_add (open, g_steal_pointer (&then));
        }
    }
  return open;
}

static void
write_group (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *open,
             gboolean of_players)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Debtor"), 4, CHB_CELLS_BEARER }, { N_ ("Creditor"), 3 },
    { N_ ("For, and on What Terms"), 4 },   { N_ ("Due") },
    { N_ ("Owed"), 0, CHB_CELLS_MONEY },    { 0 },
  };
  ChbBlock *table = NULL;
  ChbMoney total = 0;

  for (guint i = 0; i < open->len; i++)
    {
      gconstpointer record = open->pdata[i];
      ChbObligation owing = chb_obligation_read (record);
      ChbViewer then = chb_viewer_at (&document->viewer, record);
      const ChbKnight *debtor = chb_obligation_debtor (record);
      const char *terms;

      if (chb_report_binds_a_player (document, record) != of_players)
        continue;
      if (!table)
        {
          chb_document_add (document, CHB_BLOCK_SUBHEADING,
                            of_players ? _ ("The Player Characters") : _ ("The Field"), NULL);
          table = chb_document_add_table (document, columns);
        }
      terms =
          chb_document_join (document, chb_describe_obligation_kind (record),
                             chb_document_keep (document, chb_describe_terms (&document->viewer, record)));
      if (owing.credit->denounced)
        terms = chb_document_join (document, _ ("Denounced"), terms);
      chb_block_add_row (
          table, debtor_of (document, record), chb_document_name_in (document, record, owing.creditor),
          chb_document_join (document, terms, chb_text_isolate (chb_viewer_note (&then, owing.note))),
          chb_document_date (document, owing.next_due, request->tournament->year),
          chb_document_money (document, owing.owed));
      chb_block_add_bearing (table,
                             debtor ? chb_viewer_bearing (&then, debtor) : (ChbBearing){ CHB_BEARING_NONE });
      total += owing.owed;
    }
  if (!table)
    return;
  table->has_total = TRUE;
  chb_block_add_row (table, _ ("In all"), "", "", "", chb_document_money (document, total));
}

ChbDocument *
chb_report_debts (const ChbReportRequest *request)
{
  ChbDocument *document = chb_report_begin_ledger (request, _ ("The Debts"));
  g_autoptr (GPtrArray) open = gather (document, request);

  chb_document_sort (document, open, debtor_of);
  if (open->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nothing is owed."), NULL);
  write_group (document, request, open, TRUE);
  write_group (document, request, open, FALSE);
  return document;
}

ChbDocument *
chb_report_bonds (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbViewer viewer = { request->audience, chb_id (request->reader), .stays_today = TRUE };
  ChbDocument *document = chb_document_new (&viewer, _ ("Bonds"), NULL);

  /* Those that he has given come before those that he holds. */
  for (int owes = TRUE; owes >= FALSE; owes--)
    CHB_FOREACH_OBLIGATION (record, campaign)
    {
      const ChbKnight *debtor = chb_obligation_debtor (record);
      gboolean is_wanted =
          request->reader ? is_party (record, request->reader)
                          : chb_viewer_sees_secrets (&viewer) && chb_report_binds_a_player (document, record);
      g_autoptr (ChbHandout) bond = NULL;

      if (is_wanted && chb_obligation_read (record).owed > 0
          && (request->reader ? debtor == request->reader : debtor && debtor->player) == owes)
        {
          bond = chb_word_bond (record);
          if (!chb_rewording_is_stale (bond, CHB_HANDOUT_BOND, record, NULL))
            chb_rewording_apply (bond, CHB_HANDOUT_BOND, record, NULL);
          chb_handout_write (bond, document);
        }
    }
  if (document->blocks->len > 0)
    return document;
  chb_document_add (document, CHB_BLOCK_TITLE, _ ("Bonds"),
                    request->reader ? chb_document_name (document, request->reader) : "", NULL);
  chb_document_add (document, CHB_BLOCK_PARAGRAPH,
                    request->reader || chb_viewer_sees_secrets (&viewer)
                        ? _ ("Nothing is owed, so there is no bond to print.")
                        : _ ("Choose the reader whose bonds to print."),
                    NULL);
  return document;
}
