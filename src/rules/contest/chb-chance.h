/* What a simulation found, and the price that a bookmaker makes of it. */
#pragma once

#include "base/chb-money.h"

typedef struct
{
  gint64 hits, runs;
} ChbChance;

/* "3 to 1" wins 3 for each 1 staked. */
typedef struct
{
  int wins, staked;
} ChbPrice;

#define CHB_PRICE_LIMIT 9999

double chb_chance_share (ChbChance self);
/* The true share lies within this of it, 19 times in 20. */
double chb_chance_margin (ChbChance self);
/* "12.3% ± 0.6" */
char *chb_chance_describe (ChbChance self);

/* The fair odds less a tenth, rounded down to a usual fraction. All zeros where he takes no stake: on what
 * never happened, and on what is too nearly certain for his shortest price. */
ChbPrice chb_price_of (ChbChance chance);
/* Without the stake, and rounded down to a farthing. */
ChbMoney chb_price_winnings (ChbPrice self, ChbMoney stake);
/* "3 to 1", "evens"; "—" for none. */
char *chb_price_describe (ChbPrice self);
/* Reads those, and "3/1", "3-1", "3:1" or "3". */
gboolean chb_price_parse (const char *text, ChbPrice *price, GError **error);
