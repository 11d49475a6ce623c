/* An account's balance, kept in step with the journal and never stored. */
#pragma once

#include "base/chb-money.h"
#include "model/store/chb-record.h"

/* The accounts that are not people. They stand wherever a person's id can, and may go below nothing. */
typedef enum
{
  CHB_ACCOUNT_EXCHEQUER = 1,
  CHB_ACCOUNT_LARANI,
  CHB_ACCOUNT_PEONI,
  CHB_ACCOUNT_BOOKMAKER,
  CHB_ACCOUNT_WORLD,
} ChbAccount;

extern const ChbTerm chb_accounts[];

#define CHB_TYPE_PURSE (chb_purse_get_type ())
G_DECLARE_FINAL_TYPE (ChbPurse, chb_purse, CHB, PURSE, GObject)

ChbId chb_purse_get_account (const ChbPurse *self);
/* NULL for an institution. */
gpointer chb_purse_get_person (const ChbPurse *self);
ChbMoney chb_purse_get_balance (const ChbPurse *self);
ChbMoney chb_purse_get_paid_in (const ChbPurse *self);
ChbMoney chb_purse_get_paid_out (const ChbPurse *self);

ChbMoney chb_account_balance (const ChbCampaign *campaign, ChbId account);
