/* A stake on a duel, or on an event's winner. It names a duel by its round and its two people, because a draw
 * that is made again has other bouts. */
#pragma once

#include "model/store/chb-campaign.h"
#include "rules/contest/chb-chance.h"

typedef enum
{
  CHB_WAGER_OPEN,
  CHB_WAGER_WON,
  CHB_WAGER_LOST,
  CHB_WAGER_RETURNED
} ChbWagerState;

extern const ChbTerm chb_wager_states[];

CHB_DECLARE_RECORD (ChbWager, chb_wager, WAGER)

struct _ChbWager
{
  ChbRecord record;

  ChbDate date;
  ChbId backer;
  ChbId layer; /* a person, or the bookmaker */
  ChbId backed;
  ChbId opponent; /* these two are 0 in a wager on the event */
  int round;
  ChbMoney stake;
  ChbPrice price;
  ChbWagerState state;
};

/* What the backer stands to win, besides his stake. */
ChbMoney chb_wager_winnings (const ChbWager *self);
/* What the bookmaker holds while it is open: the stake, and the layer's side of it if he is a person. */
ChbMoney chb_wager_held (const ChbWager *self);
