/* The round, the turn, and how a bout ends. */
#include "events/wrestling/rules/chb-wrestling-private.h"
#include "rules/combat/chb-duel-judge.h"

static gboolean
is_over (const ChbMat *mat)
{
  return mat->state->contest.ending != CHB_ENDING_NONE;
}

static gboolean
yields (const ChbMat *mat, ChbSide who)
{
  const ChbFighter *wrestler = chb_mat_wrestler (mat, who);
  const ChbTables *tables = mat->scene.tables;

  if (!chb_dice_choose (mat->scene.dice, who, CHB_WRESTLING_YIELD, CHB_NO_OR_YES,
                        wrestler->points_taken >= tables->wrestling.yield_points
                            || chb_fighter_is_unfit (wrestler, tables),
                        NULL))
    return FALSE;
  chb_mat_note (mat, who, CHB_WRESTLING_YIELDED, NULL);
  return TRUE;
}

static void
take_places (const ChbMat *mat)
{
  mat->state->hex[CHB_SIDE_A] = CHB_HEX_INNER_WEST;
  mat->state->hex[CHB_SIDE_B] = CHB_HEX_INNER_EAST;
  mat->state->holds[CHB_SIDE_A] = mat->state->holds[CHB_SIDE_B] = FALSE;
  chb_mat_show (mat);
}

/* Leaving the ring counts as a fall. Where that ends nothing, they begin again in the middle. */
static void
judge_duel (ChbMat *mat)
{
  const ChbWrestling *state = mat->state;
  ChbDuelEnd until = state->contest.terms.until;
  gboolean has_left = state->hex[CHB_SIDE_A] == CHB_HEX_OUTSIDE || state->hex[CHB_SIDE_B] == CHB_HEX_OUTSIDE;
  gboolean felled[CHB_N_SIDES], yielded[CHB_N_SIDES];

  CHB_FOREACH_SIDE (side)
    felled[side] = state->hex[side] == CHB_HEX_OUTSIDE
                   || (until == CHB_UNTIL_FALL ? state->falls[side] > state->falls[chb_other (side)]
                                               : state->prone[side]);
  /* A wrestler yields by the rule of his own game. */
  if (chb_duel_judge (&mat->scene, (gboolean[CHB_N_SIDES]){ FALSE }, felled,
                      has_left ? CHB_ENDING_OUT_OF_RING : CHB_ENDING_THROWN))
    return;
  CHB_FOREACH_SIDE (side)
    {
      yielded[side] = until != CHB_UNTIL_DEATH && mat->wounded[side] && yields (mat, side);
      mat->wounded[side] = FALSE;
    }
  if (!chb_contest_finish_if_out (mat->scene.contest, yielded, CHB_ENDING_YIELDED) && has_left)
    take_places (mat);
}

static void
judge (ChbMat *mat)
{
  ChbContest *contest = mat->scene.contest;
  gboolean senseless[CHB_N_SIDES], outside[CHB_N_SIDES], fallen[CHB_N_SIDES], yielded[CHB_N_SIDES];

  /* A duel of so many rounds is a bout like any other until they are over. */
  if (contest->terms.until != CHB_UNTIL_COURSES)
    {
      judge_duel (mat);
      return;
    }

  CHB_FOREACH_SIDE (side)
    {
      senseless[side] = chb_fighter_is_senseless (&contest->side[side]);
      outside[side] = mat->state->hex[side] == CHB_HEX_OUTSIDE;
      fallen[side] = mat->state->falls[side] >= mat->scene.tables->wrestling.falls;
    }
  if (chb_contest_finish_if_out (contest, senseless, CHB_ENDING_KNOCKED_OUT)
      || chb_contest_finish_if_out (contest, outside, CHB_ENDING_OUT_OF_RING)
      || chb_contest_finish_if_out (contest, fallen, CHB_ENDING_FALLS))
    return;
  CHB_FOREACH_SIDE (side)
    {
      yielded[side] = mat->wounded[side] && yields (mat, side);
      mat->wounded[side] = FALSE;
    }
  chb_contest_finish_if_out (contest, yielded, CHB_ENDING_YIELDED);
}

static gboolean
can_attack (const ChbMat *mat)
{
  return chb_mat_gap (mat) <= 1 && !mat->state->prone[CHB_SIDE_A] && !mat->state->prone[CHB_SIDE_B];
}

static ChbAdvantage
act (ChbMat *mat, ChbSide who, gboolean has_run_up)
{
  ChbWrestling *state = mat->state;

  if (state->prone[who])
    {
      state->prone[who] = FALSE;
      chb_mat_note (mat, who, CHB_WRESTLING_RISES, NULL);
      chb_mat_show (mat);
    }
  else if (state->holds[chb_other (who)])
    return chb_wrestling_struggle (mat, who);
  else if (state->holds[who])
    return chb_wrestling_exploit (mat, who);
  else if (can_attack (mat))
    return chb_wrestling_attack (mat, who, has_run_up);
  else if (state->prone[chb_other (who)])
    chb_mat_note (mat, who, CHB_WRESTLING_WAITS, NULL);
  return CHB_NO_ADVANTAGE;
}

/* A turn has room for one Tactical Advantage, so a hold that is won during it waits to be exploited. */
static void
take_turn (ChbMat *mat, ChbSide who, gboolean has_run_up)
{
  ChbAdvantage advantage;

  if (is_over (mat))
    return;
  advantage = act (mat, who, has_run_up);
  judge (mat);
  if (advantage.earned && !is_over (mat) && can_attack (mat))
    {
      chb_mat_note (mat, advantage.by, CHB_WRESTLING_ADVANTAGE, NULL);
      act (mat, advantage.by, FALSE);
      judge (mat);
    }
}

static void
move_both (const ChbMat *mat, ChbSide quicker)
{
  gboolean second =
      !mat->state->prone[CHB_SIDE_A] && !mat->state->prone[CHB_SIDE_B]
      && chb_dice_choose (mat->scene.dice, quicker, CHB_WRESTLING_ORDER, CHB_NO_OR_YES, FALSE, NULL);

  chb_mat_move (mat, second ? chb_other (quicker) : quicker);
  chb_mat_move (mat, second ? quicker : chb_other (quicker));
}

static void
ask_the_marshals (const ChbMat *mat)
{
  ChbContest *contest = mat->scene.contest;
  int lead = mat->state->falls[CHB_SIDE_B] - mat->state->falls[CHB_SIDE_A];
  ChbSide winner;

  if (lead == 0)
    lead = contest->side[CHB_SIDE_B].points_taken - contest->side[CHB_SIDE_A].points_taken;
  if (lead == 0)
    lead = chb_dice_roll (mat->scene.dice, CHB_SIDE_A, CHB_CODE_LOT, 1, 2, NULL) == 1 ? 1 : -1;
  winner = lead > 0 ? CHB_SIDE_A : CHB_SIDE_B;
  chb_contest_finish (contest, winner, CHB_ENDING_DECISION);
  chb_mat_note (mat, winner, CHB_WRESTLING_DECISION,
                CHB_FIGURES (mat->state->falls[winner], mat->state->falls[chb_other (winner)],
                             contest->side[winner].points_taken,
                             contest->side[chb_other (winner)].points_taken));
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbWrestling *state = (ChbWrestling *) contest;
  ChbMat mat = { { contest, tables, dice, tables->wrestling.minor_wound_die }, state };
  ChbSide quicker = chb_quicker (contest);
  gboolean has_run_up;

  state->rounds++;
  chb_mat_note (&mat, quicker, CHB_WRESTLING_ROUND, CHB_FIGURES (state->rounds));
  if (state->rounds == 1)
    take_places (&mat);
  has_run_up = chb_mat_gap (&mat) >= tables->wrestling.run_up;
  if (!chb_mat_has_hold (&mat))
    move_both (&mat, quicker);
  take_turn (&mat, quicker, has_run_up);
  take_turn (&mat, chb_other (quicker), has_run_up);
  if (is_over (&mat))
    return;
  if (contest->terms.until != CHB_UNTIL_COURSES)
    chb_duel_part_if_spent (&mat.scene, state->rounds);
  else if (chb_terms_are_a_duels (&contest->terms))
    {
      if (state->rounds >= contest->terms.courses)
        chb_duel_decide (contest, state->falls[CHB_SIDE_B], state->falls[CHB_SIDE_A], CHB_ENDING_DECISION);
    }
  else if (state->rounds >= tables->wrestling.rounds)
    ask_the_marshals (&mat);
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbWrestling, rounds, "rounds", 0, 999),
  CHB_SLOT (ChbWrestling, hex, "hex", 0, CHB_HEX_OUTSIDE),
  CHB_SLOT (ChbWrestling, prone, "prone", 0, 1),
  CHB_SLOT (ChbWrestling, falls, "falls", 0, 999),
  CHB_SLOT (ChbWrestling, holds, "holds", 0, 1),
  CHB_SLOT (ChbWrestling, grip, "grip", 0, CHB_N_GRIPS - 1),
  CHB_SLOT (ChbWrestling, grip_flank, "grip-flank", 0, CHB_N_FLANKS - 1),
  CHB_SLOT (ChbWrestling, visitor, "visitor", 0, 1),
  CHB_SLOT (ChbWrestling, came_from, "came-from", 0, CHB_HEX_OUTSIDE),
  { 0 },
};

const ChbRules chb_wrestling_rules = { sizeof (ChbWrestling), slots, chb_wrestling_phrases, step,
                                       .most_prompts = 3 };
