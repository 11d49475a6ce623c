/* The turn sequence, and the end of the battle. */
#include "events/chainmail/rules/chb-chainmail-private.h"

#define SLOT(member, name, min, max) CHB_SLOT (ChbChainmail, member, name, min, max)
#define ANY_BANDS ((int) CHB_BIT (CHB_N_BANDS) - 1)

static const ChbSlot slots[] = {
  SLOT (turn, "turn", 0, 999),
  SLOT (board.patches.kind, "patches", 0, CHB_N_PATCH_KINDS - 1),
  SLOT (board.patches.x, "patch-x", 0, CHB_BOARD_WIDTH),
  SLOT (board.patches.y, "patch-y", 0, CHB_BOARD_HEIGHT),
  SLOT (board.patches.width, "patch-width", 0, CHB_BOARD_WIDTH),
  SLOT (board.patches.height, "patch-height", 0, CHB_BOARD_HEIGHT),
  SLOT (board.raised.troop, "troops", 0, CHB_N_TROOPS - 1),
  SLOT (board.raised.missile, "missiles", 0, CHB_N_MISSILES - 1),
  SLOT (board.raised.quality, "qualities", 0, CHB_N_QUALITIES - 1),
  SLOT (board.raised.figures, "raised", 0, CHB_MOST_FIGURES),
  SLOT (board.figures, "figures", 0, CHB_MOST_FIGURES),
  SLOT (board.x, "x", -CHB_FARTHEST, CHB_FARTHEST),
  SLOT (board.y, "y", -CHB_FARTHEST, CHB_FARTHEST),
  SLOT (board.heading, "headings", 0, 359),
  SLOT (board.formation, "formations", 0, CHB_N_FORMATIONS - 1),
  SLOT (board.gait, "gaits", 0, CHB_N_BAND_GAITS - 1),
  SLOT (board.foes, "foes", 0, ANY_BANDS),
  SLOT (start, "starts", 0, CHB_N_STARTS - 1),
  SLOT (drill, "drills", 0, CHB_N_DRILLS - 1),
  SLOT (tested, "tested", 0, ANY_BANDS),
  SLOT (men.count, "men", 0, CHB_CHAINMAIL_MEN),
  SLOT (men.state, "lots", 0, CHB_MAN_SLAIN),
  SLOT (men.band, "bands", 0, CHB_N_BANDS - 1),
  SLOT (men.broadsword, "broadsword", 0, 999),
  SLOT (men.riding, "riding", 0, 999),
  SLOT (men.initiative, "initiative", 0, 999),
  SLOT (men.endurance, "endurance", 0, 99),
  SLOT (men.armour, "armour", 0, CHB_N_ARMOUR_CLASSES),
  SLOT (men.is_player, "players", 0, 1),
  SLOT (men.can_die, "can-die", 0, 1),
  SLOT (men.horse, "horses", 0, G_MAXINT),
  SLOT (men.foes, "fell-to", 0, ANY_BANDS),
  SLOT (men.captor, "captors", 0, CHB_CHAINMAIL_MEN),
  { 0 },
};

/* A saved state may have been edited, and a lock holds only between two enemies who both have it. */
static void
check_locks (ChbBoard *board)
{
  for (int band = 0; band < CHB_N_BANDS; band++)
    CHB_FOREACH_BAND (foe, board->foes[band])
      if (board->figures[band] == 0 || !(chb_board_enemies (board, band) & CHB_BIT (foe))
          || !((guint) board->foes[foe] & CHB_BIT (band)))
        board->foes[band] &= ~(int) CHB_BIT (foe);
}

static ChbSide
roll_initiative (const ChbTurnState *self)
{
  ChbSide winner = chb_dice_roll_off (self->dice, CHB_CHAINMAIL_INITIATIVE, 6);
  gboolean waits = chb_dice_choose (self->dice, winner, CHB_CHAINMAIL_WHO_FIRST, CHB_NO_OR_YES, FALSE, NULL);
  ChbSide first = waits ? chb_other (winner) : winner;

  chb_dice_note (self->dice, first, CHB_CHAINMAIL_GOES_FIRST, NULL);
  return first;
}

static void
move_and_shoot (ChbTurnState *self, ChbSide side)
{
  guint bands = chb_board_side (self->board, side), charging = 0;
  int targets[CHB_N_BANDS] = { 0 };

  CHB_FOREACH_BAND (band, bands)
    {
      targets[band] = chb_charge_declare (self, band);
      charging |= targets[band] != CHB_NO_BAND ? CHB_BIT (band) : 0;
    }
  CHB_FOREACH_BAND (band, bands & ~charging)
    chb_move_band (self, band);
  CHB_FOREACH_BAND (band, charging)
    chb_charge_complete (self, band, targets[band]);
  chb_shooting_phase (self, side, 0);
}

static void
end_if_decided (const ChbTurnState *self)
{
  const ChbArmies *raised = &self->board->raised;
  int left[CHB_N_SIDES], start[CHB_N_SIDES], lead;
  gboolean is_over = self->battle->turn >= self->charts->battle.turns;
  ChbSide winner, loser;

  CHB_FOREACH_SIDE (side)
    {
      left[side] = chb_armies_points (raised, self->charts, side, self->board->figures);
      start[side] = chb_armies_points (raised, self->charts, side, raised->figures);
      is_over |= 100 * left[side] <= self->charts->battle.beaten_at * start[side];
    }
  if (!is_over)
    return;
  lead = left[CHB_SIDE_A] * start[CHB_SIDE_B] - left[CHB_SIDE_B] * start[CHB_SIDE_A];
  winner = lead >= 0 ? CHB_SIDE_A : CHB_SIDE_B;
  loser = chb_other (winner);
  chb_dice_note (self->dice, winner, lead != 0 ? CHB_CHAINMAIL_WON : CHB_CHAINMAIL_NEITHER,
                 CHB_FIGURES (left[winner], start[winner], left[loser], start[loser]));
  if (lead != 0)
    chb_knights_end_the_day (self, winner);
  self->battle->contest.score = lead == 0 ? CHB_DAY_DRAWN : lead > 0 ? CHB_DAY_NORTH : CHB_DAY_SOUTH;
  chb_contest_finish (&self->battle->contest, winner, CHB_ENDING_SCORED);
}

static void
play_turn (ChbTurnState *self)
{
  ChbSide first;

  check_locks (self->board);
  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CHAINMAIL_TURN, CHB_FIGURES (self->battle->turn));
  first = roll_initiative (self);
  move_and_shoot (self, first);
  move_and_shoot (self, chb_other (first));
  chb_shooting_phase (self, first, 1);
  chb_shooting_phase (self, chb_other (first), 1);
  chb_fighting_phase (self);
  chb_morale_phase (self);
  end_if_decided (self);
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbChainmail *battle = (ChbChainmail *) contest;
  ChbTurnState turn = { battle, &battle->board, tables, &tables->chainmail, dice };

  if (battle->turn == 0)
    chb_muster_deploy (&turn);
  else
    play_turn (&turn);
  battle->turn++;
}

const ChbRules chb_chainmail_rules = { sizeof (ChbChainmail), slots, chb_chainmail_phrases, step,
                                       .massed = TRUE };
