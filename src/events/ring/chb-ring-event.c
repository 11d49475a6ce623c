#include "events/ring/chb-ring-event.h"

#include <glib/gi18n-lib.h>

#include "events/quintain/chb-quintain-event.h"
#include "events/quintain/chb-run-picture.h"
#include "events/ring/rules/chb-ring.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-rounds-format.h"

/* Nobody is hit at the Ring. */
static const ChbTerm scores[] = {
  { "hit", NULL },
  { "missed", N_ ("Missed") },
  { "clean", N_ ("Took the ring") },
  { NULL, NULL },
};

static guint
inspect (const ChbKnight *person)
{
  return chb_inspect_rider (person) | chb_refusal_if (!chb_knight_is_gentle (person), CHB_REFUSAL_NOT_GENTLE);
}

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbFighter *rider = &contest->side[side];

  chb_stats_add (stats, _ ("EML at the ring"), chb_ring_eml (rider, tables), &chb_ring_rules, CHB_RUN_RING,
                 chb_ring_eml_sum (rider, tables));
  chb_stats_add_penalty (stats, rider);
}

const ChbEventKind chb_ring_event = {
  .key = "ring",
  .champion = N_ ("Champion of the Ring"),
  .skill = CHB_SKILL_LANCE,
  .rules = &chb_ring_rules,
  .picture = &chb_ring_picture,
  .cries = chb_run_cries,
  .format = &chb_last_left_format,
  .inspect = inspect,
  .rechecked = CHB_RUN_RIDERS_NEEDS,
  .appeals_to = chb_run_appeals_to_knight,
  .arm = chb_arm_rider,
  .list_stats = list_stats,
  .score_terms = scores,
  .odds = { "success", N_ ("Share of clean runs"), chb_run_measure, 1 },
};
