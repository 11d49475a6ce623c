/* The journal, read as one purse's statement or as one tournament's account. */
#pragma once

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

typedef enum
{
  CHB_HEAD_FEES,
  CHB_HEAD_SHARES,
  CHB_HEAD_COSTS,
  CHB_HEAD_PRIZES,
  CHB_N_HEADS
} ChbHead;

extern const ChbTerm chb_heads[];

typedef struct
{
  ChbHead head;
  const char *label; /* translated */
  int count;         /* of the fees that it sums; otherwise 0 */
  ChbMoney amount;
} ChbReckoningLine;

typedef struct
{
  GArray *lines; /* of ChbReckoningLine, in the order of their heads */
  ChbMoney totals[CHB_N_HEADS];
  ChbMoney result;      /* less than nothing for a loss */
  gboolean is_forecast; /* it has not closed, so its shares, costs and unwon prizes are still to pay */
} ChbReckoning;

/* The Exchequer's account of a tournament. Its labels last until the campaign's rules change. */
ChbReckoning chb_reckoning (const ChbTournament *tournament);
void chb_reckoning_clear (ChbReckoning *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbReckoning, chb_reckoning_clear)
