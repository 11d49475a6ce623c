/* The start, the turn of a card and the end of the chase. */
#include "events/chase/rules/chb-chase-private.h"

static void
start (ChbCardTurn *self)
{
  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CHASE_START, NULL);
  for (int i = 0; i < CHB_CHASE_FEATURES; i++)
    if (self->ground->landmarks[i].land != CHB_LAND_OPEN)
      chb_chase_show_landmark (self, &self->ground->landmarks[i]);
  CHB_FOREACH_RIDER (rider, self->ground)
    {
      chb_chase_set_state (self, rider, rider->state);
      chb_chase_show_pose (self, rider);
    }
  CHB_FOREACH_SIDE (side)
    {
      const ChbRider *leader =
          chb_chase_ground_find (self->ground, side == CHB_SIDE_A ? CHB_PART_QUARRY : CHB_PART_LORD);
      int others = -1;

      CHB_FOREACH_RIDER (rider, self->ground)
        others += rider->state == CHB_RIDER_UP && chb_rider_side (rider) == side ? 1 : 0;
      if (leader)
        chb_chase_tell (self, leader, side == CHB_SIDE_A ? CHB_CHASE_FLEES : CHB_CHASE_FOLLOWS,
                        CHB_FIGURES (leader->pose.square, others));
    }
}

/* Of those outside the roster, only the two leaders are worth a ransom. */
static void
take_prisoners (ChbCardTurn *self, ChbSide winner)
{
  CHB_FOREACH_RIDER (rider, self->ground)
    if (chb_rider_side (rider) != winner
        && (rider->state == CHB_RIDER_DOWN
            || (rider->state == CHB_RIDER_UP && rider->part == CHB_PART_QUARRY))
        && (CHB_BADGE_IS_KNIGHT (rider->badge) || rider->part == CHB_PART_QUARRY
            || rider->part == CHB_PART_LORD))
      {
        chb_chase_tell (self, rider, CHB_CHASE_TAKEN, CHB_NO_FIGURES);
        chb_chase_set_state (self, rider, CHB_RIDER_CAPTIVE);
        chb_chase_gain_renown (self, rider, self->rules->campaign.captured);
      }
}

static void
finish (ChbCardTurn *self, const ChbRider *quarry, ChbChaseScore score)
{
  ChbSide winner = score == CHB_CHASE_ESCAPED ? CHB_SIDE_A : CHB_SIDE_B;
  const ChbRider *victor = winner == CHB_SIDE_A ? quarry
                           : quarry->felled_by  ? &self->ground->riders[quarry->felled_by - 1]
                                                : NULL;

  take_prisoners (self, winner);
  CHB_FOREACH_RIDER (rider, self->ground)
    if (chb_rider_side (rider) == winner && rider->state != CHB_RIDER_ABSENT)
      chb_chase_gain_renown (
          self, rider, rider == victor ? self->rules->campaign.victor : self->rules->campaign.winning_side);
  self->chase->contest.score = (int) score;
  chb_contest_finish (&self->chase->contest, winner, CHB_ENDING_SCORED);
}

static gboolean
is_seized (ChbCardTurn *self, ChbRider *quarry)
{
  ChbGroup beside = chb_chase_find_foes (self, quarry, CHB_STEP_LENGTH (1));

  if (quarry->seat == CHB_SEAT_MOUNTED || beside.size == 0)
    return FALSE;
  quarry->felled_by = (int) (beside.members[0] - self->ground->riders) + 1;
  chb_chase_tell (self, beside.members[0], CHB_CHASE_SEIZES, CHB_FIGURES (quarry->badge));
  return TRUE;
}

static void
play_card (ChbCardTurn *self, ChbRider *quarry)
{
  ChbChase *chase = self->chase;
  gboolean have_pursuers_moved = FALSE;
  ChbSide side;
  int card;

  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CHASE_NEXT_CARD, CHB_FIGURES (chase->card));
  card = chb_chase_draw (self);
  side = chb_card_is_red (card) ? CHB_SIDE_B : CHB_SIDE_A;
  if (card >= CHB_BLACK_JOKER)
    {
      chb_dice_note (self->dice, side, CHB_CHASE_JOKER, CHB_FIGURES (card));
      chase->pack = (ChbPack){ 0 };
      chb_chase_play_joker (self, side);
    }
  else if (side == CHB_SIDE_B && chase->n_ignored < self->rules->play.head_start)
    {
      chase->n_ignored++;
      chb_dice_note (self->dice, side, CHB_CHASE_IGNORED, CHB_FIGURES (card));
    }
  else
    {
      chb_dice_note (self->dice, side, CHB_CHASE_DRAWN, CHB_FIGURES (card, chb_card_pips (card)));
      chb_pack_discard (&chase->pack, card);
      chb_chase_activate (self, side, chb_card_pips (card));
      have_pursuers_moved = side == CHB_SIDE_B;
    }

  if (quarry->state == CHB_RIDER_AWAY)
    finish (self, quarry, CHB_CHASE_ESCAPED);
  else if (quarry->state == CHB_RIDER_DEAD)
    finish (self, quarry, CHB_CHASE_PERISHED);
  else if (quarry->state != CHB_RIDER_UP || (have_pursuers_moved && is_seized (self, quarry)))
    finish (self, quarry, CHB_CHASE_CAUGHT);
  else if (chase->card >= self->rules->play.cards)
    {
      chb_chase_tell (self, quarry, CHB_CHASE_OUTLASTS, CHB_NO_FIGURES);
      finish (self, quarry, CHB_CHASE_ESCAPED);
    }
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbChase *chase = (ChbChase *) contest;
  ChbCardTurn turn = { chase, &chase->ground, tables, &tables->chase, dice };
  ChbRider *quarry;

  chb_chase_ground_clamp (turn.ground);
  chb_country_survey (&turn.country, turn.ground->landmarks);
  quarry = chb_chase_ground_find (turn.ground, CHB_PART_QUARRY);
  /* Only a damaged file has nobody to chase. */
  if (!quarry)
    chb_contest_finish (contest, CHB_SIDE_A, CHB_ENDING_SCORED);
  else if (chase->card == 0)
    start (&turn);
  else
    play_card (&turn, quarry);
  contest->score = quarry ? contest->score : CHB_CHASE_ESCAPED;
  chase->card++;
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbChase, asks_for_cards, "real-pack", 0, 1),
  CHB_SLOT (ChbChase, card, "card", 0, 999),
  CHB_SLOT (ChbChase, n_ignored, "ignored", 0, 999),
  CHB_SLOT (ChbChase, pack, "discards", 0, (1 << CHB_SUIT_CARDS) - 1),
  CHB_SLOT (ChbChase, ground.landmarks, "landmarks", 0, CHB_N_SQUARES),
  CHB_SLOT (ChbChase, ground.n_riders, "count", 0, CHB_MAX_RIDERS),
  CHB_SLOT (ChbChase, ground.riders, "riders", 0, CHB_N_SQUARES),
  CHB_SLOT (ChbChase, horse, "horses", 0, G_MAXINT),
  CHB_SLOT (ChbChase, renown, "renown", -99999, 99999),
  { 0 },
};

const ChbRules chb_chase_rules = { sizeof (ChbChase), slots, chb_chase_phrases, step, .massed = TRUE };
