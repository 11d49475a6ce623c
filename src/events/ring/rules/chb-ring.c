#include "events/ring/rules/chb-ring.h"

#include "events/joust/rules/chb-joust.h"

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbScene scene = { contest, tables, dice };
  const ChbFighter *rider = &contest->side[CHB_RUNNER];
  ChbFigures sum = chb_ring_eml_sum (rider, tables);
  ChbLevel level = chb_dice_test (dice, CHB_RUNNER, CHB_RUN_RING, chb_ring_eml (rider, tables), &sum);

  if (level == CHB_CF)
    chb_run_mishap_in_saddle (&scene);
  if (level >= CHB_MS)
    chb_run_finish (&scene, CHB_RUN_CLEAN, CHB_RUN_ENDS_RING_TAKEN);
  else
    chb_run_finish (&scene, CHB_RUN_MISSED, CHB_RUN_ENDS_RING_MISSED);
}

const ChbRules chb_ring_rules = { sizeof (ChbContest), chb_run_slots, chb_run_phrases, step, .solo = TRUE };

int
chb_ring_eml (const ChbFighter *rider, const ChbTables *tables)
{
  return chb_joust_eml (rider) - tables->runs.ring_penalty;
}

ChbFigures
chb_ring_eml_sum (const ChbFighter *rider, const ChbTables *tables)
{
  return chb_joust_eml_sum (rider, tables->runs.ring_penalty);
}
