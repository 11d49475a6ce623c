/* Making an event's draw, and changing who stands where. */
#pragma once

#include "base/chb-rng.h"
#include "model/records/chb-entrant.h"
#include "play/chb-bracket.h"

typedef enum
{
  CHB_DRAW_RANDOM,
  CHB_DRAW_SEEDED
} ChbDrawMethod;

/* Until the first bout is played, it can be made again. Seeding is by renown. */
gboolean chb_draw (ChbEvent *event, ChbDrawMethod method, GError **error);
gboolean chb_draw_has_begun (const ChbEvent *event);
/* Whether he still stands where he was drawn, or a bye away from it, and has not fought. */
gboolean chb_draw_can_move (const ChbEvent *event, const ChbKnight *person);
gboolean chb_draw_swap (ChbEvent *event, ChbKnight *a, ChbKnight *b, GError **error);
/* Within an open change: finds a new entrant a bye to fill, or a go in a first round that is not over. */
gboolean chb_draw_admit_late (ChbEvent *event, const ChbKnight *latecomer, GError **error);
