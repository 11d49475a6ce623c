/* What a captive owes his captor. The unpaid rest is the debt: no ChbDebt repeats it. Coin that is paid on it
 * is in the journal, with the ransom as its cause, and goods are its ChbForfeits. */
#pragma once

#include "model/records/chb-credit.h"
#include "model/records/chb-knight.h"

typedef enum
{
  CHB_RANSOM_OPEN,
  CHB_RANSOM_PAID,
  CHB_RANSOM_TRADED,
  CHB_RANSOM_PARDONED,
  CHB_RANSOM_ENDED,
  CHB_N_RANSOM_STATES
} ChbRansomState;

extern const ChbTerm chb_ransom_states[];

CHB_DECLARE_RECORD (ChbRansom, chb_ransom, RANSOM)

struct _ChbRansom
{
  ChbRecord record;

  ChbDate date, due;
  ChbId captive, captor;
  ChbId cause;     /* the bout in which he was taken; 0 if the GM entered it */
  ChbMoney amount; /* as agreed */
  ChbMoney paid;   /* in coin and goods, less any change */
  ChbMoney pardoned;
  ChbCredit credit;
  gboolean haggled;
  gboolean traded;
  gboolean across; /* it was traded in a lot whose ransoms had different causes */
  gboolean ended;  /* by a death: what was left is the heir's ChbDebt or claim, or is written off */
  const char *note;
};

/* Interest counts towards the amount, and service as paid. */
typedef struct
{
  int count, open;
  ChbMoney amount, paid, pardoned, traded, ended, outstanding; /* the first is the sum of the rest */
} ChbRansomTotals;

ChbKnight *chb_ransom_captive (const ChbRansom *self);
ChbKnight *chb_ransom_captor (const ChbRansom *self);
ChbMoney chb_ransom_outstanding (const ChbRansom *self);
/* One that was pardoned in part and paid for the rest is paid. */
ChbRansomState chb_ransom_state (const ChbRansom *self);
/* Open, and its day has come. */
gboolean chb_ransom_is_due (const ChbRansom *self);
gboolean chb_ransom_involves_player (const ChbRansom *self);
void chb_ransom_totals_add (ChbRansomTotals *totals, const ChbRansom *ransom);

/* Open, with nothing paid on it. */
gboolean chb_ransom_can_be_traded (const ChbRansom *ransom);
