#include "events/archery/rules/chb-archery.h"

#include <glib/gi18n-lib.h>

#define ARCHER CHB_SIDE_A
#define LEAST_SPOTTING_CHANCE 5
#define BOW_CHECK_DICE 3

/* Returns what it adds to the location roll. */
static int
call_shot (const ChbScene *scene, ChbRange range, int eml)
{
  const ChbFighter *archer = chb_scene_fighter (scene, ARCHER);
  int eyesight = archer->attribute[CHB_EYESIGHT];
  int multiple = scene->tables->ranges[range].eyesight;
  int penalty = chb_fighter_penalty (archer);
  int chance = eyesight * multiple - penalty + archer->special;
  ChbLevel spotting;

  if (chance < LEAST_SPOTTING_CHANCE
      || !chb_dice_choose (scene->dice, ARCHER, CHB_ARCHERY_CALL, CHB_NO_OR_YES,
                           chb_test_target (chance) >= scene->tables->archery.call_from,
                           CHB_FIGURES (0, 0, chb_test_target (chance))))
    return 0;
  spotting = chb_dice_test (scene->dice, ARCHER, CHB_ARCHERY_SPOTTING, chance,
                            CHB_FIGURES (eyesight, multiple, penalty, archer->special));
  return scene->tables->spotting[spotting] * chb_skill_index (MAX (0, eml));
}

static gboolean
has_arrow_at (const ChbArchery *archery, ChbRange range, int location)
{
  for (int arrow = (int) range * CHB_ARROWS_AT_A_RANGE; arrow < archery->arrows; arrow++)
    if (archery->locations[arrow] == location)
      return TRUE;
  return FALSE;
}

/* Returns the location, or 0 for a miss. */
static int
roll_shot (const ChbScene *scene, ChbRange range)
{
  const ChbArchery *archery = (const ChbArchery *) scene->contest;
  ChbFigures sum = chb_archery_eml_sum (archery, scene->tables, range);
  int eml = chb_archery_eml (archery, scene->tables, range);
  int shift = call_shot (scene, range, eml);
  int roll = chb_dice_test_roll (scene->dice, ARCHER, CHB_ARCHERY_SHOT, eml, &sum);
  ChbLevel level = chb_test_level (roll, eml);
  int location;

  if (roll >= scene->tables->archery.bow_check_from
      && chb_dice_exceed (scene->dice, ARCHER, CHB_ARCHERY_BOW_CHECK, BOW_CHECK_DICE, archery->bow.quality,
                          NULL))
    chb_dice_note (scene->dice, ARCHER, CHB_ARCHERY_SNAPPED, NULL);
  if (level < CHB_MS)
    {
      chb_dice_note (scene->dice, ARCHER, CHB_ARCHERY_MISS, NULL);
      return 0;
    }

  location = shift + chb_dice_roll (scene->dice, ARCHER, CHB_ARCHERY_LOCATION, 1, 100, CHB_FIGURES (shift));
  location = CLAMP (location, 1, 100);
  chb_dice_note (scene->dice, ARCHER,
                 CHB_ARCHERY_BULLSEYE + (int) chb_archery_ring_at (scene->tables, location), NULL);
  if (level == CHB_CS && has_arrow_at (archery, range, location))
    chb_dice_note (scene->dice, ARCHER, CHB_ARCHERY_SPLIT, NULL);
  return location;
}

static void
shoot (const ChbScene *scene)
{
  ChbArchery *archery = (ChbArchery *) scene->contest;
  const ChbTables *tables = scene->tables;
  ChbRange range = (ChbRange) (archery->arrows / CHB_ARROWS_AT_A_RANGE);
  int location, points;

  chb_dice_note (scene->dice, ARCHER, CHB_ARCHERY_NOCK,
                 CHB_FIGURES (archery->arrows + 1, tables->ranges[range].yards));
  location = roll_shot (scene, range);
  points = location > 0 ? tables->target[chb_archery_ring_at (tables, location)].points : 0;
  archery->locations[archery->arrows++] = location;
  archery->contest.score += points;
  chb_dice_note (scene->dice, ARCHER, CHB_ARCHERY_ARROW,
                 CHB_FIGURES (range, location, points, archery->contest.score));
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  const ChbArchery *archery = (const ChbArchery *) contest;

  if (archery->arrows < CHB_N_ARROWS)
    shoot (&(ChbScene){ contest, tables, dice });
  if (archery->arrows == CHB_N_ARROWS)
    chb_contest_finish (contest, ARCHER, CHB_ENDING_SCORED);
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbArchery, windforce, "windforce", 0, CHB_MAX_WINDFORCE),
  CHB_SLOT (ChbArchery, bow.weight, "bow-weight", 0, CHB_N_BOW_WEIGHTS - 1),
  CHB_SLOT (ChbArchery, bow.quality, "bow-quality", 0, 99),
  CHB_SLOT (ChbArchery, arrows, "arrows", 0, CHB_N_ARROWS),
  CHB_SLOT (ChbArchery, locations, "locations", 0, 100),
  { 0 },
};

static const ChbTerm calls[] = {
  { "plain", N_ ("Just shoot") },
  { "called", N_ ("Call the shot") },
  { NULL, NULL },
};

static const ChbPhrase phrases[] = {
  CHB_OWN (CHB_ARCHERY_NOCK) = { "nock", N_ ("Arrow {0}, at {1} yards"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_ARCHERY_CALL) = { "call", N_ ("Called shot"), N_ ("the Spotting chance is {2}"),
                                 .options = calls, .routine = TRUE, .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_ARCHERY_SPOTTING) = { "spotting", N_ ("Spotting"),
                                     N_ ("Eyesight {0} × {1}[ − penalty {2}][, special {3:signed}]") },
  CHB_OWN (
      CHB_ARCHERY_SHOT) = { "shot", N_ ("The shot"),
                            N_ ("Longbow {0}[ − penalty {1}] + aiming {2}[, range {3:signed}][, wind −{4}][, special {5:signed}]"),
                            .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_ARCHERY_BOW_CHECK) = { "bow", N_ ("The bow’s damage check") },
  CHB_OWN (CHB_ARCHERY_SNAPPED) = { "snaps", N_ ("The string snaps, and {who} restrings the bow.") },
  CHB_OWN (CHB_ARCHERY_LOCATION) = { "mark", N_ ("Place on the target"),
                                     N_ ("[{0:signed} for the called shot]") },
  CHB_OWN (CHB_ARCHERY_MISS) = { "wide", N_ ("{who} misses the target.") },
  CHB_OWN (CHB_ARCHERY_BULLSEYE) = { "bullseye", N_ ("{who} hits the bullseye.") },
  CHB_OWN (CHB_ARCHERY_INNER) = { "inner", N_ ("{who} hits the inner ring.") },
  CHB_OWN (CHB_ARCHERY_OUTER) = { "outer", N_ ("{who} hits the outer ring.") },
  CHB_OWN (CHB_ARCHERY_SPLIT) = { "split", N_ ("The arrow splits an earlier one.") },
  CHB_OWN (CHB_ARCHERY_ARROW) = { "arrow", N_ ("The arrow scores {2}, for a total of {3}."),
                                  N_ ("[location {1}]") },
  { 0 },
};

const ChbRules chb_archery_rules = { sizeof (ChbArchery), slots, phrases, step, .solo = TRUE };

CHB_NAME_FIGURES (EmlSum, skill, penalty, aiming, range, wind, special);

int
chb_archery_eml (const ChbArchery *archery, const ChbTables *tables, ChbRange range)
{
  EmlSum sum = CHB_FIGURES_AS (EmlSum, chb_archery_eml_sum (archery, tables, range));

  return sum.skill - sum.penalty + sum.aiming + sum.range - sum.wind + sum.special;
}

ChbFigures
chb_archery_eml_sum (const ChbArchery *archery, const ChbTables *tables, ChbRange range)
{
  const ChbFighter *archer = &archery->contest.side[ARCHER];
  int aiming = MIN (archer->attribute[CHB_STRENGTH], archer->attribute[CHB_DEXTERITY]);

  return (ChbFigures){ { archer->skill[CHB_SKILL_LONGBOW], chb_fighter_penalty (archer), aiming,
                         tables->ranges[range].modifier[archery->bow.weight],
                         archery->windforce * tables->archery.wind_cost, archer->special } };
}

ChbTargetRing
chb_archery_ring_at (const ChbTables *tables, int location)
{
  ChbTargetRing ring = CHB_TARGET_BULLSEYE;

  while (ring < CHB_TARGET_OUTER && location > tables->target[ring].last)
    ring++;
  return ring;
}
