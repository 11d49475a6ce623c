/* Blows, arrows and falls, and the wounds that they give. */
#include "events/chase/rules/chb-chase-private.h"
#include "rules/combat/chb-blows.h"

#define MORTAL_DICE 3
#define UNHURT_FROM 7

typedef struct
{
  ChbRider *rider;
  int attack[CHB_MOST_FIGHT_DICE], defence[CHB_MOST_FIGHT_DICE];
  int n_attack, n_defence;
} Hand;

static int
compare_downwards (const void *a, const void *b)
{
  return *(const int *) b - *(const int *) a;
}

int
chb_chase_count_hits (int *attack, int n_attack, int *defence, int n_defence)
{
  int hits = 0;

  qsort (attack, (size_t) n_attack, sizeof (int), compare_downwards);
  qsort (defence, (size_t) n_defence, sizeof (int), compare_downwards);
  for (int i = 0; i < n_attack; i++)
    hits += i >= n_defence || attack[i] > defence[i] ? 1 : 0;
  return hits;
}

static void
count_points (ChbCardTurn *self, const ChbRider *knight, ChbSeverity severity, ChbAspect aspect)
{
  ChbSpot spot = chb_spot_at (self->tables, self->dice, chb_dice_roll_unseen (self->dice, 100));
  int added = self->tables->harm.points[severity];
  int points = chb_chase_roll (self, knight, CHB_CHASE_POINTS, 1, 10, CHB_FIGURES (added)) + added;

  chb_dice_note (
      self->dice, chb_rider_side (knight), CHB_CHASE_WOUND,
      &(ChbFigures){ .wound = { spot.place, spot.flank, severity, points, aspect, knight->badge } });
}

/* The pursuers want the quarry alive, so only a fall can kill her. */
static gboolean
dies (ChbCardTurn *self, const ChbRider *rider, const ChbRider *foe)
{
  if (rider->part == CHB_PART_QUARRY && foe)
    return FALSE;
  return !CHB_BADGE_IS_KNIGHT (rider->badge)
         || (rider->can_die
             && chb_chase_roll (self, rider, CHB_CHASE_MORTAL, MORTAL_DICE, 6, CHB_FIGURES (rider->endurance))
                    > rider->endurance);
}

/* @total is the roll on the wound table, and @foe is NULL for a fall. */
static void
wound (ChbCardTurn *self, ChbRider *rider, int total, ChbAspect aspect, const ChbRider *foe)
{
  ChbSeverity severity = total <= 2   ? CHB_SEVERITY_GRIEVOUS
                         : total <= 4 ? CHB_SEVERITY_SERIOUS
                                      : CHB_SEVERITY_MINOR;
  gboolean is_killed;

  rider->serious += severity == CHB_SEVERITY_SERIOUS ? 1 : 0;
  rider->light += severity == CHB_SEVERITY_MINOR ? 1 : 0;
  if (CHB_BADGE_IS_KNIGHT (rider->badge))
    count_points (self, rider, severity, aspect);
  else if (severity != CHB_SEVERITY_GRIEVOUS)
    chb_chase_tell (self, rider, severity == CHB_SEVERITY_SERIOUS ? CHB_CHASE_SERIOUS : CHB_CHASE_LIGHT,
                    CHB_NO_FIGURES);
  if (severity != CHB_SEVERITY_GRIEVOUS && rider->serious + rider->light <= rider->prowess.dice
      && rider->serious < rider->prowess.dice)
    return;
  is_killed = severity == CHB_SEVERITY_GRIEVOUS && dies (self, rider, foe);
  chb_chase_tell (self, rider, is_killed ? CHB_CHASE_KILLED : CHB_CHASE_COLLAPSES, CHB_NO_FIGURES);
  chb_chase_set_state (self, rider, is_killed ? CHB_RIDER_DEAD : CHB_RIDER_DOWN);
  if (foe)
    {
      rider->felled_by = (int) (foe - self->ground->riders) + 1;
      chb_chase_gain_renown (self, foe, self->rules->campaign.foe_felled);
    }
}

/* Once he is down, the rest are wasted. */
static void
take_hits (ChbCardTurn *self, ChbRider *rider, int hits, ChbAspect aspect, const ChbRider *foe)
{
  int armour = rider->prowess.is_armoured ? 1 : 0;

  for (int i = 0; i < hits && rider->state == CHB_RIDER_UP; i++)
    wound (self, rider, chb_chase_roll (self, rider, CHB_CHASE_HARM, 1, 6, CHB_FIGURES (armour)) + armour,
           aspect, foe);
}

void
chb_chase_fall (ChbCardTurn *self, ChbRider *rider, int code)
{
  int added = self->rules->gaits[rider->gait].fall, total;

  chb_chase_tell (self, rider, code, CHB_NO_FIGURES);
  rider->seat = MIN (rider->seat, CHB_SEAT_LEADING);
  chb_rider_halt (rider);
  chb_chase_show_pose (self, rider);
  chb_chase_gain_renown (self, rider, self->rules->campaign.fall);
  total = chb_chase_roll (self, rider, CHB_CHASE_FALL_HARM, 1, 6, CHB_FIGURES (added)) + added;
  if (total >= UNHURT_FROM)
    chb_chase_tell (self, rider, CHB_CHASE_UNHURT, CHB_NO_FIGURES);
  else
    wound (self, rider, total, CHB_ASPECT_BLUNT, NULL);
}

void
chb_chase_hurt_horse (ChbCardTurn *self, ChbRider *rider)
{
  int roll = chb_chase_roll (self, rider, CHB_CHASE_HORSE, 1, 6, CHB_NO_FIGURES);
  gboolean was_mounted = rider->seat == CHB_SEAT_MOUNTED;

  chb_chase_tell (self, rider, CHB_CHASE_HORSE_LOST + (roll - 1) / 2, CHB_NO_FIGURES);
  if (roll <= 2)
    rider->seat = CHB_SEAT_NO_HORSE;
  else if (roll <= 4)
    {
      rider->fastest = MIN (rider->fastest, CHB_GAIT_TROT);
      rider->gait = MIN (rider->gait, rider->fastest);
    }
  if (roll <= 2 && was_mounted)
    chb_chase_fall (self, rider, CHB_CHASE_SHOT_DOWN);
  else
    chb_chase_show_pose (self, rider);
}

static int
divide_dice (ChbCardTurn *self, const ChbRider *rider, int dice)
{
  int attack = 0;

  if (dice == 0)
    return 0;
  if (chb_rider_side (rider) == CHB_SIDE_A)
    {
      attack = chb_chase_choose (self, rider, CHB_CHASE_DIVIDE,
                                 (CHB_BIT (dice) - 1) | CHB_BIT (CHB_SPLIT_ALL_DEFEND), MAX (1, dice / 2) - 1,
                                 CHB_FIGURES (dice));
      return attack == CHB_SPLIT_ALL_DEFEND ? 0 : attack + 1;
    }
  for (int i = 0; i < dice; i++)
    attack += chb_dice_roll_unseen (self->dice, 2) - 1;
  return chb_chase_ask_number (self, rider, CHB_CHASE_ATTACK_DICE, dice, attack, CHB_FIGURES (dice));
}

static void
throw_dice (ChbCardTurn *self, const ChbRider *rider, int code, int *dice, int count)
{
  for (int i = 0; i < count; i++)
    dice[i] =
        chb_chase_roll (self, rider, code, 1, 6, CHB_FIGURES (i + 1, count, rider->light)) - rider->light;
}

static void
exchange (ChbCardTurn *self, ChbRider *rider, ChbRider *foe)
{
  Hand hands[CHB_N_SIDES] = { 0 };
  int taken[CHB_N_SIDES];

  hands[chb_rider_side (rider)].rider = rider;
  hands[chb_other (chb_rider_side (rider))].rider = foe;
  for (Hand *hand = hands; hand < hands + CHB_N_SIDES; hand++)
    {
      int dice = MAX (0, hand->rider->prowess.dice - hand->rider->serious);

      hand->n_attack = divide_dice (self, hand->rider, dice);
      hand->n_defence = dice - hand->n_attack;
    }
  for (Hand *hand = hands; hand < hands + CHB_N_SIDES; hand++)
    {
      throw_dice (self, hand->rider, CHB_CHASE_ATTACK, hand->attack, hand->n_attack);
      throw_dice (self, hand->rider, CHB_CHASE_DEFEND, hand->defence, hand->n_defence);
    }
  CHB_FOREACH_SIDE (side)
    {
      Hand *other = &hands[chb_other (side)];

      taken[side] =
          chb_chase_count_hits (other->attack, other->n_attack, hands[side].defence, hands[side].n_defence);
    }
  chb_chase_tell (self, hands[CHB_SIDE_A].rider,
                  taken[CHB_SIDE_A] + taken[CHB_SIDE_B] > 0 ? CHB_CHASE_HITS : CHB_CHASE_PARRIED,
                  CHB_FIGURES (hands[CHB_SIDE_B].rider->badge, taken[CHB_SIDE_A], taken[CHB_SIDE_B]));
  CHB_FOREACH_SIDE (side)
    take_hits (self, hands[side].rider, taken[side], CHB_ASPECT_EDGE, hands[chb_other (side)].rider);
}

void
chb_chase_fight (ChbCardTurn *self, ChbRider *rider)
{
  ChbGroup foes = chb_chase_find_foes (self, rider, CHB_STEP_LENGTH (1));
  ChbRider *foe;

  if (foes.size == 0)
    return;
  foes.members[foes.size] = rider;
  for (int i = 0; i <= foes.size; i++)
    {
      chb_rider_halt (foes.members[i]);
      chb_chase_show_pose (self, foes.members[i]);
    }
  foe = chb_chase_choose_rider (self, rider, CHB_CHASE_FOE, &foes);
  chb_chase_tell (self, rider, CHB_CHASE_FIGHTS, CHB_FIGURES (foe->badge));
  exchange (self, rider, foe);
  chb_chase_make_noise (self, rider->pose.square);
}

ChbGroup
chb_chase_find_targets (const ChbCardTurn *self, const ChbRider *rider)
{
  if (rider->prowess.bow == 0 || chb_chase_find_foes (self, rider, CHB_STEP_LENGTH (1)).size > 0)
    return (ChbGroup){ 0 };
  return chb_chase_find_foes (self, rider, CHB_INCHES (6 * rider->prowess.bow));
}

void
chb_ride_shoot (ChbRide *self)
{
  ChbCardTurn *turn = self->turn;
  const ChbRider *rider = self->rider;
  ChbGroup targets = chb_chase_find_targets (turn, rider);
  ChbRider *target = chb_chase_choose_rider (turn, rider, CHB_CHASE_MARK, &targets);
  int range = (chb_squares_apart (rider->pose.square, target->pose.square) + 1) / 2;
  const ChbFigures shot = { { target->badge, range } };

  self->is_over = TRUE;
  if (chb_chase_roll (turn, rider, CHB_CHASE_BOW, rider->prowess.bow, 6, &shot) < range)
    chb_chase_tell (turn, rider, CHB_CHASE_MISSES, &shot);
  else if (target->seat == CHB_SEAT_MOUNTED
           && chb_chase_roll (turn, rider, CHB_CHASE_MAN_OR_HORSE, 1, 6, &shot) > 3)
    {
      chb_chase_tell (turn, rider, CHB_CHASE_SHOOTS_HORSE, &shot);
      chb_chase_hurt_horse (turn, target);
    }
  else
    {
      chb_chase_tell (turn, rider, CHB_CHASE_SHOOTS, &shot);
      take_hits (turn, target, 1, CHB_ASPECT_POINT, rider);
    }
}
