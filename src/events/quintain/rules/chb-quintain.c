#include "events/quintain/rules/chb-quintain.h"

#include "events/joust/rules/chb-joust.h"

/* What the swinging bag does to the runner. */
typedef struct
{
  gboolean hits;
  int stumble_dice;
} Swing;

static Swing
swing_on_guard (ChbLevel escape)
{
  return (Swing){ escape <= CHB_MF, escape == CHB_CF ? 2 : 0 };
}

static Swing
swing_off_guard (ChbLevel escape)
{
  return (Swing){ escape <= CHB_MF, escape == CHB_CF ? 3 : 2 };
}

static ChbLevel
test_first_roll (const ChbScene *scene, int code, int eml, ChbFigures sum)
{
  static const int blows[CHB_N_LEVELS] = { CHB_RUN_WILD, CHB_RUN_GLANCING, CHB_RUN_SOLID, CHB_RUN_PERFECT };
  ChbLevel level = chb_dice_test (scene->dice, CHB_RUNNER, code, eml, &sum);

  chb_dice_note (scene->dice, CHB_RUNNER, blows[level], NULL);
  return level;
}

static ChbLevel
test_horse_dodge (const ChbScene *scene)
{
  const ChbMount *horse = &chb_scene_fighter (scene, CHB_RUNNER)->horse;
  int penalty = chb_mount_penalty (horse);

  return chb_dice_test (scene->dice, CHB_RUNNER, CHB_RUN_HORSE_DODGE, horse->dodge - penalty,
                        CHB_FIGURES (horse->dodge, penalty));
}

static ChbLevel
test_dodge (const ChbScene *scene, int code, int divisor)
{
  const ChbFighter *footman = chb_scene_fighter (scene, CHB_RUNNER);
  int eml = chb_fighter_eml (footman, CHB_SKILL_DODGE) + footman->special;

  return chb_dice_test (
      scene->dice, CHB_RUNNER, code, eml / divisor,
      CHB_FIGURES (footman->skill[CHB_SKILL_DODGE], chb_fighter_penalty (footman), footman->special));
}

static Swing
ride_past_bag (const ChbScene *scene, ChbLevel blow)
{
  ChbLevel riding;

  if (blow == CHB_CS)
    return (Swing){ FALSE };
  riding = chb_test_riding (scene, CHB_RUNNER, CHB_RUN_RIDING);
  if (blow == CHB_MS)
    return swing_on_guard (riding);
  return riding == CHB_MS ? swing_on_guard (test_horse_dodge (scene)) : swing_off_guard (riding);
}

static Swing
run_past_bag (const ChbScene *scene, ChbLevel blow)
{
  if (blow == CHB_CS)
    return (Swing){ FALSE };
  if (blow == CHB_MS)
    return swing_on_guard (test_dodge (scene, CHB_RUN_DODGE, 1));
  return swing_off_guard (test_dodge (scene, CHB_RUN_HALF_DODGE, 2));
}

/* The bag comes from behind, so no shield stops it. */
static void
suffer_bag (const ChbScene *scene)
{
  ChbSpot spot = chb_roll_flank (scene, CHB_RUNNER, CHB_PLACE_THORAX, 50);
  int impact =
      chb_dice_roll (scene->dice, CHB_RUNNER, CHB_RUN_BAG_IMPACT, scene->tables->runs.bag_dice, 6, NULL);

  chb_dice_note (scene->dice, CHB_RUNNER, CHB_RUN_BAG, CHB_FIGURES (spot.place, spot.flank, impact));
  chb_suffer_blow (scene, CHB_RUNNER, spot, CHB_ASPECT_BLUNT, impact, 0);
}

static void
end_run (const ChbScene *scene, Swing swing, void (*stumble) (const ChbScene *scene, int dice))
{
  if (swing.hits)
    {
      suffer_bag (scene);
      stumble (scene, swing.stumble_dice);
      chb_run_finish (scene, CHB_RUN_HIT, CHB_RUN_ENDS_HIT);
    }
  else
    chb_run_finish (scene, CHB_RUN_CLEAN, CHB_RUN_ENDS_CLEAN);
}

static void
step_mounted (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbScene scene = { contest, tables, dice };
  const ChbFighter *rider = &contest->side[CHB_RUNNER];
  ChbLevel blow =
      test_first_roll (&scene, CHB_RUN_LANCE, chb_joust_eml (rider), chb_joust_eml_sum (rider, 0));

  if (blow == CHB_CF)
    {
      chb_run_mishap_in_saddle (&scene);
      chb_run_finish (&scene, CHB_RUN_MISSED, CHB_RUN_ENDS_MISSED);
      return;
    }
  chb_run_fumble (&scene, tables->runs.fumble_dice);
  end_run (&scene, ride_past_bag (&scene, blow), chb_run_stumble_in_saddle);
}

static void
step_on_foot (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbScene scene = { contest, tables, dice };
  const ChbFighter *footman = &contest->side[CHB_RUNNER];
  ChbLevel blow = test_first_roll (&scene, CHB_RUN_SPEAR, chb_foot_quintain_eml (footman),
                                   chb_foot_quintain_eml_sum (footman));

  if (blow == CHB_CF)
    {
      chb_run_mishap_on_foot (&scene);
      chb_run_finish (&scene, CHB_RUN_MISSED, CHB_RUN_ENDS_MISSED);
      return;
    }
  end_run (&scene, run_past_bag (&scene, blow), chb_run_stumble_on_foot);
}

const ChbRules chb_quintain_rules = { sizeof (ChbContest), chb_run_slots, chb_run_phrases, step_mounted,
                                      .solo = TRUE };
const ChbRules chb_foot_quintain_rules = { sizeof (ChbContest), chb_run_slots, chb_run_phrases, step_on_foot,
                                           .solo = TRUE };

int
chb_foot_quintain_eml (const ChbFighter *footman)
{
  return chb_fighter_eml (footman, CHB_SKILL_SPEAR) + footman->special;
}

ChbFigures
chb_foot_quintain_eml_sum (const ChbFighter *footman)
{
  return (ChbFigures){ { footman->skill[CHB_SKILL_SPEAR], chb_fighter_penalty (footman), footman->special } };
}
