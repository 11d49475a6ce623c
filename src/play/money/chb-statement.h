/* The journal, read as one purse's statement. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"
#include "model/records/chb-transfer.h"

typedef struct
{
  const ChbTransfer *transfer;
  ChbId other;      /* the account at its other end */
  ChbMoney amount;  /* less than nothing if it was paid out */
  ChbMoney balance; /* after it */
} ChbStatementLine;

/* Of ChbStatementLine, the oldest first. @account is a person's id or a ChbAccount. */
GArray *chb_statement (const ChbCampaign *campaign, ChbId account);

typedef struct
{
  ChbMoney forward; /* the balance before the first day */
  ChbMoney in, out, balance;
} ChbPurseSums;

/* From the start of @first to the close of a tournament, or to now if @closed is NULL. */
ChbPurseSums chb_purse_sum_up (const ChbCampaign *campaign, ChbId account, ChbDate first,
                               const ChbTournament *closed);
