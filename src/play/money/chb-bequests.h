/* What a dead man leaves: his purse, his horses and gear, his claims and his debts. Whatever is done with
 * them hangs on the deed of his estate, and can be taken back. All of this works within an open change. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"

typedef struct
{
  ChbMoney purse, goods, claims, debts;
} ChbBequest;

ChbBequest chb_bequest_of (const ChbKnight *person);
/* Whether he has, is owed, owes, has lent or has borrowed anything at all. */
gboolean chb_bequest_remains (const ChbKnight *person);

/* Hands it all from the subject of @estate to the person that it goes to. His debts and claims end, and the
 * heir has new ones in their place, but owes no more than he has inherited. With no heir, the debts are paid
 * out of what there is, and the rest goes to the outside world. */
void chb_bequeath (ChbDeed *estate);

/* The deed of the estate that has been settled since he last died; NULL if there is none. */
ChbDeed *chb_estate_of (const ChbKnight *dead);
/* For one who is not dead after all: takes back what was done with his estate in the last year. What the heir
 * has spent he owes, and what he has parted with stays gone. */
void chb_bequests_give_back (ChbKnight *person);
/* The same for everyone who died in a bout, or of its wounds. */
void chb_bequests_give_back_for (const ChbBout *bout);
/* Before a ransom or a debt is taken back: what an estate, a surety or a default made of it goes too. */
void chb_bequests_forget (gpointer record);
