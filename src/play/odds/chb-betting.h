/* Placing a wager. */

#pragma once

#include "play/money/chb-wagers.h"
#include "play/odds/chb-simulation.h"

typedef struct
{
  ChbEvent *event;
  const ChbBout *bout; /* NULL for the event's winner */
  const ChbKnight *backed, *backer;
  const ChbKnight *layer; /* NULL for the bookmaker */
  ChbMoney stake;
  ChbPrice price;
} ChbWagerTerms;

/* What the bookmaker offers on @backed, from a forecast that is done. @bout may be NULL, as above. */
ChbPrice chb_bookmakers_price (const ChbSimulation *forecast, const ChbBout *bout, const ChbKnight *backed);
/* One change. NULL if it is refused. */
ChbWager *chb_wager_place (const ChbWagerTerms *terms, GError **error);
