/* Lending on terms, and what the two sides can then do about a debt or a ransom: a @record is either. Each
 * act is one change. */
#pragma once

#include "model/records/chb-deed.h"
#include "play/money/chb-obligation.h"

typedef struct
{
  ChbId creditor, debtor; /* accounts */
  ChbMoney amount;
  int days; /* until the last of it is due */
  ChbDebtTerms terms;
  const char *note; /* may be NULL */
} ChbLoan;

/* Reads a percentage such as "2", "1.5" or "0,25%", in CHB_PERCENTs. An empty text is none. */
gboolean chb_interest_parse (const char *text, int *interest, GError **error);
/* "1.5", in any locale */
char *chb_interest_to_string (int interest);

/* It is its holder's own, is one thing that lasts, and is not pledged already. */
gboolean chb_can_be_pledged (gconstpointer possession);

/* The money moves now. NULL if it is refused. */
ChbDebt *chb_loan_make (ChbCampaign *campaign, const ChbLoan *loan, GError **error);
/* As chb_buy() and chb_hand_over(), with the price owed to the seller in so many days. */
gboolean chb_buy_on_credit (ChbKnight *buyer, const ChbGear *gear, int quantity, ChbMoney price, int days,
                            GError **error);
gboolean chb_sell_on_credit (gpointer possession, int quantity, ChbKnight *to, ChbMoney price, int days,
                             GError **error);

/* From today; interest that has accrued stays owed. A debtor who then has nothing overdue is denounced for it
 * no longer. */
gboolean chb_obligation_agree (gpointer record, ChbDate due, const ChbDebtTerms *terms, const char *note,
                               GError **error);
gboolean chb_obligation_forgive (gpointer record, ChbMoney amount, GError **error);
/* Each day works off an equal share of what is owed. */
gboolean chb_obligation_serve (gpointer record, int days, GError **error);
/* The creditor takes back his denunciation, and all that is left is due on @due. */
gboolean chb_obligation_relent (gpointer record, ChbDate due, GError **error);

/* The rest work within an open change. */

/* Pays coin towards it out of @payer's purse, which may not be the debtor's. */
gboolean chb_obligation_pay (gpointer record, ChbId payer, ChbMoney amount, GError **error);
/* NULL if the debtor is no person. */
ChbDeed *chb_obligation_add_deed (gconstpointer record, ChbDeedKind what, ChbMoney amount);
/* After its day has been moved: lifts the denunciation if nothing is overdue. */
void chb_obligation_lift_if_put_off (gpointer record);
/* For one that should never have been: takes back its deeds, the renown that it cost, the rivalry and the
 * pledge that it took, or the worth of one that the creditor has parted with. */
void chb_obligation_unwind (gpointer record);
