/* The muster, the half-bound and the end of the battle. */
#include "events/contingents/rules/chb-contingents-private.h"

static void
levy (const ChbHalfBound *self, int contingent)
{
  const struct ChbContingentFigures *figures = &self->tables->contingents;
  ChbSide side = chb_contingent_side (contingent);
  ChbFigures rolls = { { [CHB_N_STAND_KINDS] = contingent } };

  CHB_FOREACH_STAND_KIND (kind)
    {
      int roll = self->battle->asks_every_roll ? chb_dice_roll (
                     self->dice, side, CHB_CONTINGENTS_LEVY, 1, 100,
                     CHB_FIGURES (contingent, (int) kind, figures->three_stands, figures->two_stands))
                                               : chb_dice_roll_unseen (self->dice, 100);

      rolls.n[kind] = roll;
      self->ground->stands[contingent][kind] = roll <= figures->three_stands ? 3
                                               : roll <= figures->two_stands ? 2
                                                                             : 1;
    }
  if (!self->battle->asks_every_roll)
    chb_dice_note (self->dice, side, CHB_CONTINGENTS_LEVIES, &rolls);
}

static void
draw_up (const ChbHalfBound *self, int contingent)
{
  ChbGround *ground = self->ground;
  ChbSide side = chb_contingent_side (contingent);

  ground->column[contingent] = contingent % CHB_SIDE_CONTINGENTS;
  ground->row[contingent] = side == CHB_SIDE_A ? 0 : CHB_GROUND_ROWS - 1;
  if (chb_ground_count_stands (ground, contingent) == 0)
    return;
  self->battle->starting_points[side] += chb_ground_points (ground, contingent, self->tables);
  chb_dice_note (self->dice, side, CHB_CONTINGENTS_FORMS,
                 CHB_FIGURES (contingent, chb_stands_pack (ground->stands[contingent]),
                              chb_ground_points (ground, contingent, self->tables)));
  chb_half_bound_show (self, contingent);
}

static void
muster (const ChbHalfBound *self)
{
  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CONTINGENTS_MUSTER, NULL);
  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CONTINGENTS_KEY, NULL);
  CHB_FOREACH_SIDE (side)
    if (chb_ground_side_points (self->ground, side, self->tables) == 0)
      CHB_FOREACH_CONTINGENT (contingent, side)
        levy (self, contingent);
  chb_leaders_place (self);
  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    draw_up (self, contingent);

  self->battle->first = chb_dice_roll_off (self->dice, CHB_CONTINGENTS_FIRST_MOVE, 10);
  chb_dice_note (self->dice, self->battle->first, CHB_CONTINGENTS_MOVES_FIRST, NULL);
}

static gboolean
is_beaten (const ChbHalfBound *self, ChbSide side)
{
  return 100 * chb_ground_side_points (self->ground, side, self->tables)
         <= self->tables->contingents.beaten_at * self->battle->starting_points[side];
}

/* A side that alone is beaten has the smaller share, so the shares decide every ending. */
static void
end_the_battle (const ChbHalfBound *self)
{
  const int *start = self->battle->starting_points;
  const int left[CHB_N_SIDES] = { chb_ground_side_points (self->ground, CHB_SIDE_A, self->tables),
                                  chb_ground_side_points (self->ground, CHB_SIDE_B, self->tables) };
  int lead = left[CHB_SIDE_A] * start[CHB_SIDE_B] - left[CHB_SIDE_B] * start[CHB_SIDE_A];
  ChbSide winner = lead < 0 ? CHB_SIDE_B : CHB_SIDE_A, loser = chb_other (winner);

  chb_dice_note (self->dice, winner, lead == 0 ? CHB_CONTINGENTS_NEITHER : CHB_CONTINGENTS_WON,
                 CHB_FIGURES (left[winner], start[winner], left[loser], start[loser]));
  if (lead != 0)
    chb_leaders_share_victory (self, winner);
  self->battle->contest.score = lead == 0 ? CHB_DAY_DRAWN : CHB_DAY_NORTH + (int) winner;
  chb_contest_finish (&self->battle->contest, winner, CHB_ENDING_SCORED);
}

static void
play_half_bound (ChbHalfBound *self)
{
  int half_bound = self->battle->half_bound, bounds = self->tables->contingents.bounds;

  self->active = half_bound % 2 == 1 ? self->battle->first : chb_other (self->battle->first);
  chb_dice_note (self->dice, self->active, CHB_CONTINGENTS_HALF_BOUND, CHB_FIGURES ((half_bound + 1) / 2));
  chb_half_bound_challenge (self);
  chb_half_bound_move (self);
  chb_half_bound_shoot (self);
  chb_half_bound_fight (self);
  chb_half_bound_lose_stands (self);
  if (is_beaten (self, CHB_SIDE_A) || is_beaten (self, CHB_SIDE_B) || half_bound >= 2 * bounds)
    end_the_battle (self);
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbContingents *battle = (ChbContingents *) contest;
  ChbHalfBound half_bound = { battle, &battle->ground, tables, dice };

  if (battle->half_bound == 0)
    muster (&half_bound);
  else
    play_half_bound (&half_bound);
  battle->half_bound++;
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbContingents, asks_every_roll, "every-roll", 0, 1),
  CHB_SLOT (ChbContingents, half_bound, "half-bound", 0, 999),
  CHB_SLOT (ChbContingents, first, "first", 0, 1),
  CHB_SLOT (ChbContingents, starting_points, "starting-points", 0, 9999),
  CHB_SLOT (ChbContingents, ground.stands, "stands", 0, CHB_STANDS_OF_A_KIND),
  CHB_SLOT (ChbContingents, ground.casualties, "cp", 0, 9999),
  CHB_SLOT (ChbContingents, ground.column, "columns", 0, CHB_GROUND_COLUMNS - 1),
  CHB_SLOT (ChbContingents, ground.row, "rows", 0, CHB_GROUND_ROWS - 1),
  CHB_SLOT (ChbContingents, ground.n_leaders, "leaders", 0, CHB_MAX_LEADERS),
  CHB_SLOT (ChbContingents, ground.contingent, "contingents", 0, CHB_N_CONTINGENTS - 1),
  CHB_SLOT (ChbContingents, ground.kind, "kinds", 0, CHB_STAND_MA),
  CHB_SLOT (ChbContingents, ground.state, "states", 0, CHB_LEADER_DEAD),
  CHB_SLOT (ChbContingents, ground.traits, "traits", 0, 2 * CHB_LEADER_PLACED - 1),
  CHB_SLOT (ChbContingents, figures, "figures", 0, 99999999),
  CHB_SLOT (ChbContingents, horse, "horses", 0, G_MAXINT),
  CHB_SLOT (ChbContingents, is_shamed, "shamed", 0, 1),
  CHB_SLOT (ChbContingents, captor, "captors", 0, CHB_MAX_LEADERS),
  { 0 },
};

const ChbRules chb_contingents_rules = { sizeof (ChbContingents), slots, chb_contingents_phrases, step,
                                         .massed = TRUE };
