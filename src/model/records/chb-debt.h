/* What one account owes another. */
#pragma once

#include "model/records/chb-credit.h"

typedef enum
{
  CHB_DEBT_OTHER, /* such as what a purse could not pay */
  CHB_DEBT_LOAN,
  CHB_DEBT_PURCHASE,
  CHB_DEBT_SURETY, /* what a surety has paid for him */
  CHB_DEBT_RANSOM, /* one that has passed to or from an heir */
} ChbDebtOrigin;

extern const ChbTerm chb_debt_origins[];

CHB_DECLARE_RECORD (ChbDebt, chb_debt, DEBT)

struct _ChbDebt
{
  ChbRecord record;

  ChbDate date, due;
  ChbId debtor, creditor; /* accounts */
  ChbDebtOrigin origin;
  ChbMoney amount; /* without interest */
  ChbMoney paid;   /* in coin and by a forfeited pledge */
  ChbMoney pardoned;
  ChbCredit credit;
  ChbId cause;       /* the deed of the estate that it came from, if any */
  ChbId in_place_of; /* the dead man's debt or ransom, or the one that a surety has paid */
  gboolean ended;    /* by a death: what was left is the heir's debt or claim, or is written off */
  const char *note;
  const char *subject; /* the key of the gear that was bought on credit */
  int quantity;
  int night; /* for that: see chb_night_begun_today() */
};

/* With the interest so far. */
ChbMoney chb_debt_outstanding (const ChbDebt *self);
