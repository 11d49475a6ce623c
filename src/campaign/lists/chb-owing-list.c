/* All that is owed, in one ledger: loans and other ChbDebts, and the unpaid rest of each ChbRansom. */

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/lists/chb-lists.h"

typedef struct
{
  ChbId debtor, creditor;
  ChbDate due;
  ChbMoney amount, owed;
  const char *what, *note;
} Owing;

static Owing
read_owing (gconstpointer item)
{
  const ChbRansom *ransom = item;
  const ChbDebt *debt = item;

  if (chb_kind (item) == CHB_KIND_RANSOM)
    return (
        Owing){ ransom->captive, ransom->captor, ransom->due, ransom->amount, chb_ransom_outstanding (ransom),
                _ ("Ransom"),    ransom->note };
  return (Owing){ debt->debtor, debt->creditor, debt->due, debt->amount, chb_debt_outstanding (debt),
                  _ ("Debt"),   debt->note };
}

CHB_NUMBER_CELL (debtor, gconstpointer item, read_owing (item).debtor)
CHB_NUMBER_CELL (creditor, gconstpointer item, read_owing (item).creditor)
CHB_NUMBER_CELL (due, gconstpointer item, read_owing (item).due)
CHB_NUMBER_CELL (amount, gconstpointer item, read_owing (item).amount)
CHB_NUMBER_CELL (owed, gconstpointer item, read_owing (item).owed)
CHB_TEXT_CELL (what_for, gconstpointer item,
               chb_text_join (read_owing (item).what,
                              chb_text_isolate (chb_viewer_note (context->viewer, read_owing (item).note))))
CHB_SEEN_IF (sees_owing, gconstpointer item,
             chb_kind (item) == CHB_KIND_RANSOM
                 ? chb_ransom_outstanding (item) > 0 && chb_viewer_sees_terms (context->viewer, item)
                 : chb_viewer_sees_debt (context->viewer, item))

static const ChbListColumn columns[] = {
  { N_ ("Due"), 14, NULL, "due", due, CHB_FIELD_DATE, CHB_PUBLIC },
  { N_ ("Debtor"), 0, NULL, "debtor", debtor, CHB_FIELD_ID, CHB_PUBLIC, .share = 1 },
  { N_ ("Creditor"), 0, NULL, "creditor", creditor, CHB_FIELD_ID, CHB_PUBLIC, .share = 1 },
  { N_ ("For"), 14, what_for, "for", CHB_PUBLIC, .share = 1 },
  { N_ ("Amount"), 10, NULL, "amount", amount, CHB_FIELD_MONEY, .is_seen = sees_owing },
  { N_ ("Owed"), 10, NULL, "owed", owed, CHB_FIELD_MONEY, .is_seen = sees_owing, .says_private = TRUE },
  { 0 },
};

const ChbList chb_owing_list = { .columns = columns, .is_seen = sees_owing };
