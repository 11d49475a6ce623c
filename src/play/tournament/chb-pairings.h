/* First-round pairings that the GM fixes before the draw. */
#pragma once

#include "model/records/chb-event.h"
#include "model/records/chb-knight.h"
#include "model/tourney/chb-pairing.h"

/* One change. It replaces any pairing that either has, and invites both to a lesser tourney. */
gboolean chb_pairing_fix (ChbEvent *event, const ChbKnight *a, const ChbKnight *b, GError **error);
void chb_pairing_remove (ChbPairing *pairing);
/* NULL if he has none. */
ChbPairing *chb_pairing_find (const ChbEvent *event, const ChbKnight *person);

/* Moves those of the @seeds who are paired to where they meet, for as many pairs as the first round has
 * bouts. The rest keep their order. */
void chb_pairings_seat (const ChbEvent *event, GPtrArray *seeds);
