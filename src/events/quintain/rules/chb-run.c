#include "events/quintain/rules/chb-run.h"

#include <glib/gi18n-lib.h>

#define MISHAP_DICE 3

const ChbSlot chb_run_slots[] = { { 0 } };

const ChbPhrase chb_run_phrases[] = {
  CHB_OWN (CHB_RUN_LANCE) = { "lance", N_ ("The lance at the shield"),
                              N_ ("the mean of Riding {0} and Lance {1} is {2}[, special {3:signed}]"),
                              .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_RUN_SPEAR) = { "spear", N_ ("The spear at the shield"),
                              N_ ("Spear {0}[ − penalty {1}][, special {2:signed}]"),
                              .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (
      CHB_RUN_RING) = { "ring", N_ ("The lance at the ring"),
                        N_ ("the mean of Riding {0} and Lance {1} is {2}[, special {3:signed}][, the ring −{4}]"),
                        .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_RUN_PERFECT) = { "perfect", N_ ("{who} strikes the shield perfectly.") },
  CHB_OWN (CHB_RUN_SOLID) = { "solid", N_ ("{who} strikes the shield solidly, and the bag swings round.") },
  CHB_OWN (
      CHB_RUN_GLANCING) = { "glancing",
                            N_ ("{who} strikes a glancing blow, and is off guard as the bag swings round.") },
  CHB_OWN (CHB_RUN_WILD) = { "wild", N_ ("{who} goes wide altogether.") },
  CHB_OWN (CHB_RUN_RIDING) = { "riding", N_ ("Riding, to escape the bag"),
                               N_ ("Riding {0}[ − half the penalty {1}][, special {2:signed}]"),
                               .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_RUN_HORSE_DODGE) = { "horse-dodge", N_ ("The horse’s Dodge"),
                                    N_ ("Dodge {0}[ − its penalty {1}]") },
  CHB_OWN (CHB_RUN_DODGE) = { "dodge", N_ ("Dodge, to escape the bag"),
                              N_ ("Dodge {0}[ − penalty {1}][, special {2:signed}]"),
                              .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_RUN_HALF_DODGE) = { "half-dodge", N_ ("Half Dodge, to escape the bag"),
                                   N_ ("half of (Dodge {0}[ − penalty {1}][, special {2:signed}])"),
                                   .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_RUN_BAG_IMPACT) = { "bag-impact", N_ ("Impact of the sand bag") },
  CHB_OWN (CHB_RUN_BAG) = { "bag", N_ ("The sand bag strikes {who} on the {0:place} with impact {2}.") },
  CHB_OWN (CHB_RUN_MISHAP) = { "mishap", N_ ("Mishap"),
                               N_ ("a stumble roll from {0}, a fumble roll from {1}") },
  CHB_OWN (CHB_RUN_FOOT_MISHAP) = { "foot-mishap", N_ ("Mishap"), N_ ("a stumble roll from {0}") },
  CHB_OWN (CHB_RUN_DROPPED) = { "drops", N_ ("{who} drops the lance.") },
  CHB_OWN (CHB_RUN_UNHORSED) = { "unhorsed", N_ ("{who} is unhorsed."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_RUN_FALLS) = { "falls", N_ ("{who} falls over."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_RUN_ENDS_HIT) = { "hit", N_ ("{who} loses the run to the sand bag.") },
  CHB_OWN (CHB_RUN_ENDS_MISSED) = { "missed", N_ ("{who} has missed the shield, but is not hit.") },
  CHB_OWN (CHB_RUN_ENDS_CLEAN) = { "clean", N_ ("{who} makes a clean run.") },
  CHB_OWN (CHB_RUN_ENDS_RING_MISSED) = { "ring-missed", N_ ("{who} misses the ring.") },
  CHB_OWN (CHB_RUN_ENDS_RING_TAKEN) = { "ring-taken", N_ ("{who} carries off the ring.") },
  { 0 },
};

static gboolean
is_senseless (const ChbScene *scene)
{
  return chb_fighter_is_senseless (chb_scene_fighter (scene, CHB_RUNNER));
}

void
chb_run_fumble (const ChbScene *scene, int dice)
{
  if (dice > 0 && chb_fumbles (scene, CHB_RUNNER, dice))
    chb_dice_note (scene->dice, CHB_RUNNER, CHB_RUN_DROPPED, NULL);
}

void
chb_run_stumble_in_saddle (const ChbScene *scene, int dice)
{
  if (is_senseless (scene) || (dice > 0 && chb_stumbles_in_saddle (scene, CHB_RUNNER, dice)))
    {
      chb_dice_note (scene->dice, CHB_RUNNER, CHB_RUN_UNHORSED, NULL);
      chb_fall_from_horse (scene, CHB_RUNNER, scene->tables->runs.rider_fall_dice);
    }
}

void
chb_run_stumble_on_foot (const ChbScene *scene, int dice)
{
  if (is_senseless (scene) || (dice > 0 && chb_stumbles (scene, CHB_RUNNER, dice, 0)))
    {
      chb_dice_note (scene->dice, CHB_RUNNER, CHB_RUN_FALLS, NULL);
      chb_fall_on_foot (scene, CHB_RUNNER, scene->tables->runs.footman_fall_dice);
    }
}

void
chb_run_mishap_in_saddle (const ChbScene *scene)
{
  const struct ChbRunFigures *runs = &scene->tables->runs;
  int roll = chb_dice_roll (scene->dice, CHB_RUNNER, CHB_RUN_MISHAP, 1, 100,
                            CHB_FIGURES (runs->stumble_from, runs->fumble_from));

  if (roll >= runs->fumble_from)
    chb_run_fumble (scene, MISHAP_DICE);
  else if (roll >= runs->stumble_from)
    chb_run_stumble_in_saddle (scene, MISHAP_DICE);
}

void
chb_run_mishap_on_foot (const ChbScene *scene)
{
  int from = scene->tables->runs.stumble_from;

  if (chb_dice_roll (scene->dice, CHB_RUNNER, CHB_RUN_FOOT_MISHAP, 1, 100, CHB_FIGURES (from)) >= from)
    chb_run_stumble_on_foot (scene, MISHAP_DICE);
}

void
chb_run_finish (const ChbScene *scene, ChbRunScore score, int code)
{
  chb_dice_note (scene->dice, CHB_RUNNER, code, CHB_FIGURES (score));
  scene->contest->score = (int) score;
  chb_contest_finish (scene->contest, CHB_RUNNER, CHB_ENDING_SCORED);
}
