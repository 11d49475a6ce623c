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
  const char *note;
};

ChbMoney chb_debt_outstanding (const ChbDebt *self);
