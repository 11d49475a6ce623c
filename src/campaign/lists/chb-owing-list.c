/* All that is owed, in one ledger: loans and other ChbDebts, and the unpaid rest of each ChbRansom. */

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/lists/chb-lists.h"
#include "play/text/chb-debt-text.h"

static char *
what_for (gconstpointer item, const ChbListContext *context)
{
  g_autofree char *terms = chb_viewer_sees_obligation (context->viewer, item)
                               ? chb_describe_terms (context->viewer, item)
                               : g_strdup ("");
  g_autofree char *what = chb_text_join (chb_describe_obligation_kind (item), terms);

  return chb_text_join (
      what, chb_text_isolate (chb_viewer_note (context->viewer, chb_obligation_read (item).note)));
}

/* Its next day while it is open. */
static char *
standing (gconstpointer item, const ChbListContext *context)
{
  ChbObligation self = chb_obligation_read (item);
  g_autofree char *date = chb_date_describe (self.next_due);

  if (self.owed == 0)
    return g_markup_printf_escaped ("<span alpha='65%%'>%s</span>", _ ("Settled"));
  return g_markup_printf_escaped (chb_obligation_is_due (item) ? "<b>%s</b>" : "%s",
                                  self.credit->denounced ? _ ("Denounced") : date);
}

CHB_NUMBER_CELL (standing_order, gconstpointer item,
                 (gint64) (chb_obligation_read (item).owed == 0) << 32 | chb_obligation_read (item).next_due)
CHB_NUMBER_CELL (debtor, gconstpointer item, chb_obligation_read (item).debtor)
CHB_NUMBER_CELL (creditor, gconstpointer item, chb_obligation_read (item).creditor)
CHB_NUMBER_CELL (due, gconstpointer item, chb_obligation_read (item).next_due)
CHB_NUMBER_CELL (amount, gconstpointer item, chb_obligation_read (item).amount)
CHB_NUMBER_CELL (owed, gconstpointer item, chb_obligation_read (item).owed)
CHB_SEEN_IF (sees_owing, gconstpointer item,
             (chb_kind (item) != CHB_KIND_RANSOM || chb_ransom_outstanding (item) > 0)
                 && chb_viewer_sees_obligation (context->viewer, item))

static const ChbListColumn columns[] = {
  { N_ ("Due"), 14, NULL, "due", due, CHB_FIELD_DATE, CHB_PUBLIC },
  { N_ ("Due"), 14, standing, "standing", standing_order, CHB_PUBLIC, .is_markup = TRUE },
  { N_ ("Debtor"), 0, NULL, "debtor", debtor, CHB_FIELD_ID, CHB_PUBLIC, .share = 1 },
  { N_ ("Creditor"), 0, NULL, "creditor", creditor, CHB_FIELD_ID, CHB_PUBLIC, .share = 1 },
  { N_ ("For"), 0, what_for, "for", CHB_PUBLIC, .share = 1 },
  { N_ ("Amount"), 10, NULL, "amount", amount, CHB_FIELD_MONEY, .is_seen = sees_owing },
  { N_ ("Owed"), 10, NULL, "owed", owed, CHB_FIELD_MONEY, .is_seen = sees_owing, .says_private = TRUE },
  { 0 },
};

const ChbList chb_owing_list = { .columns = columns, .is_seen = sees_owing };
