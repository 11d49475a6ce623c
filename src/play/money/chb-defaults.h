/* What time does to a debt or a ransom: interest, payment on the day, and default. The steps of a default are
 * that the pledge is forfeit, the surety pays, and the debtor is denounced. Where a player character is a
 * party, each is a deed that waits for the GM. All of this works within an open change. */
#pragma once

#include "model/records/chb-deed.h"

/* Automatic debtors pay what has fallen due, as far as they can. */
void chb_debts_pay_in_the_evening (ChbCampaign *campaign);
/* Interest accrues, and those who are late enough default. */
void chb_debts_reckon_at_dawn (ChbCampaign *campaign);

/* All that should have been paid by today. */
ChbMoney chb_obligation_overdue (gconstpointer record);

/* The day of the next step if nothing is paid, which @step gets; 0 if there will be none. */
ChbDate chb_default_day (gconstpointer record, ChbDeedKind *step);

/* These take a step that waits. One that is declined is offered again when as many days have passed anew. */
gboolean chb_default_stands (const ChbDeed *offer);
void chb_default_accept (ChbDeed *offer);
void chb_default_decline (ChbDeed *offer);
/* With nobody to ask. The step is taken, except that a player character who gave no security serves his days,
 * or pays all that is overdue if he can, rather than be denounced. */
void chb_default_settle_unasked (ChbDeed *offer);
