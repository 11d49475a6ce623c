/* The journal, read as the Exchequer's account of one tournament. */

#pragma once

#include "model/records/chb-tournament.h"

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
} ChbAccountLine;

typedef struct
{
  GArray *lines; /* of ChbAccountLine, in the order of their heads */
  ChbMoney totals[CHB_N_HEADS];
  ChbMoney result;      /* less than nothing for a loss */
  gboolean is_forecast; /* it has not closed, so its shares, costs and unwon prizes are still to pay */
} ChbExchequerAccount;

/* The Exchequer's account of a tournament. Its labels last until the campaign's rules change. */
ChbExchequerAccount chb_exchequer_account (const ChbTournament *tournament);
void chb_exchequer_account_clear (ChbExchequerAccount *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbExchequerAccount, chb_exchequer_account_clear)
