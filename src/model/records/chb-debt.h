/* What one account owes another. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbDebt, chb_debt, DEBT)

struct _ChbDebt
{
  ChbRecord record;

  ChbDate date, due;
  ChbId debtor, creditor; /* accounts */
  ChbMoney amount, paid;
  ChbId cause;       /* the deed of the estate that it came from, if any */
  ChbId in_place_of; /* and then the dead man's debt or ransom */
  gboolean ended;    /* by a death: what was left is the heir's debt or claim, or is written off */
  const char *note;
};

ChbMoney chb_debt_outstanding (const ChbDebt *self);
