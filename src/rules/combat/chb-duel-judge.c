#include "rules/combat/chb-duel-judge.h"

#include "rules/combat/chb-blows.h"

/* If both bleed from one meeting, the lighter wound wins. */
static gboolean
judge_first_blood (const ChbScene *scene)
{
  int first = chb_scene_fighter (scene, CHB_SIDE_A)->points_taken;
  int second = chb_scene_fighter (scene, CHB_SIDE_B)->points_taken;

  if (first + second == 0)
    return FALSE;
  chb_duel_decide (scene->contest, second, first, CHB_ENDING_BLOOD);
  if (first != second)
    chb_dice_note (scene->dice, scene->contest->winner, CHB_CODE_FIRST_BLOOD, NULL);
  return TRUE;
}

/* One who would have yielded on any other terms does not get up again. */
static void
lie_if_unfit (const ChbScene *scene, ChbSide who)
{
  ChbFighter *fighter = chb_scene_fighter (scene, who);

  if (chb_fighter_is_senseless (fighter) || !chb_fighter_is_unfit (fighter, scene->tables))
    return;
  fighter->unconscious = TRUE;
  chb_dice_note (scene->dice, who, CHB_CODE_SENSELESS, NULL);
}

static void
offer_death_blow (const ChbScene *scene)
{
  ChbSide victor = scene->contest->winner;
  ChbFighter *beaten = chb_scene_fighter (scene, chb_other (victor));

  if (beaten->dead || chb_fighter_is_senseless (chb_scene_fighter (scene, victor)))
    return;
  if (!beaten->can_die || chb_dice_choose (scene->dice, victor, CHB_CODE_MERCY, CHB_NO_OR_YES, FALSE, NULL))
    {
      chb_dice_note (scene->dice, victor, CHB_CODE_SPARED, NULL);
      return;
    }
  beaten->dead = TRUE;
  chb_dice_note (scene->dice, victor, CHB_CODE_DEATH_BLOW, NULL);
  chb_dice_note (scene->dice, chb_other (victor), CHB_CODE_KILLED, NULL);
}

gboolean
chb_duel_judge (const ChbScene *scene, const gboolean wounded[CHB_N_SIDES],
                const gboolean felled[CHB_N_SIDES], ChbEnding fall)
{
  ChbContest *contest = scene->contest;
  gboolean out[CHB_N_SIDES];

  if (chb_duel_ends_with_a_fall (&contest->terms) && felled[CHB_SIDE_A] != felled[CHB_SIDE_B])
    return chb_contest_finish_if_out (contest, felled, fall);

  CHB_FOREACH_SIDE (side)
    {
      if (contest->terms.until == CHB_UNTIL_DEATH && felled[side])
        lie_if_unfit (scene, side);
      out[side] = chb_fighter_is_senseless (&contest->side[side]);
    }
  if (chb_contest_finish_if_out (contest, out, CHB_ENDING_KNOCKED_OUT))
    {
      if (contest->terms.until == CHB_UNTIL_DEATH)
        offer_death_blow (scene);
      return TRUE;
    }
  if (contest->terms.until == CHB_UNTIL_BLOOD)
    return judge_first_blood (scene);

  CHB_FOREACH_SIDE (side)
    out[side] = contest->terms.until != CHB_UNTIL_DEATH && wounded[side] && chb_gives_up (scene, side);
  return chb_contest_finish_if_out (contest, out, CHB_ENDING_YIELDED);
}

void
chb_duel_decide (ChbContest *contest, int first, int second, ChbEnding ending)
{
  chb_contest_finish (contest, first >= second ? CHB_SIDE_A : CHB_SIDE_B,
                      first == second ? CHB_ENDING_DRAWN : ending);
}

void
chb_duel_part_if_spent (const ChbScene *scene, int steps)
{
  if (steps < scene->tables->duels.longest)
    return;
  chb_dice_note (scene->dice, CHB_SIDE_A, CHB_CODE_PARTED, NULL);
  chb_contest_finish (scene->contest, CHB_SIDE_A, CHB_ENDING_DRAWN);
}
