/* Who is in the chase: the roster's knights, the two retinues, and those whom the jokers bring. */
#include "events/chase/rules/chb-chase-private.h"

static int
count_side (const ChbChaseGround *ground, ChbSide side)
{
  int count = 0;

  CHB_FOREACH_RIDER (rider, ground)
    count += chb_rider_side (rider) == side ? 1 : 0;
  return count;
}

static int
count_folk (const ChbChaseGround *ground, ChbFolk folk)
{
  int count = 0;

  CHB_FOREACH_RIDER (rider, ground)
    count += CHB_BADGE_FOLK (rider->badge) == (int) folk ? 1 : 0;
  return count;
}

static gboolean
is_free (const ChbChaseGround *ground, const ChbCountry *country, int square)
{
  CHB_FOREACH_RIDER (rider, ground)
    if (rider->state == CHB_RIDER_UP && rider->pose.square == square)
      return FALSE;
  return !CHB_LAND_IS_BARRIER (country->land[square]);
}

static int
find_room (const ChbChaseGround *ground, const ChbCountry *country, int near)
{
  for (int ring = 0; ring < CHB_CHASE_COLUMNS; ring++)
    for (int across = -ring; across <= ring; across++)
      for (int down = -ring; down <= ring; down++)
        {
          int square = chb_square_at (CHB_COLUMN (near) + across, CHB_ROW (near) + down);

          if (is_free (ground, country, square))
            return square;
        }
  return near;
}

/* He is not yet on the table. */
static ChbRider *
add_folk (ChbChaseGround *ground, ChbFolk folk, ChbRiderPart part, gboolean is_mounted, gboolean is_alone,
          const ChbTables *tables)
{
  int badge = CHB_BADGE (folk, is_alone ? 0 : count_folk (ground, folk) + 1);
  ChbRider *rider = &ground->riders[ground->n_riders++];

  *rider = (ChbRider){ .badge = badge,
                       .part = part,
                       .state = CHB_RIDER_UP,
                       .seat = is_mounted ? CHB_SEAT_MOUNTED : CHB_SEAT_NO_HORSE,
                       .fastest = CHB_GAIT_GALLOP,
                       .prowess = tables->chase.folk[folk] };
  return rider;
}

static void
put_down (ChbChaseGround *ground, const ChbCountry *country, ChbRider *rider, int near, int heading)
{
  rider->pose = (ChbPose){ find_room (ground, country, near), heading };
  chb_rider_halt (rider);
}

static ChbProwess
judge (const ChbChaseKnight *knight, const ChbFighter *fighter, const ChbChaseTables *rules)
{
  static const ChbSkill weapons[] = { CHB_SKILL_LANCE, CHB_SKILL_BROADSWORD, CHB_SKILL_MACE,
                                      CHB_SKILL_SPEAR };
  int riding = chb_fighter_battle_skill (fighter, CHB_SKILL_RIDING);
  int best = MAX (0, fighter->other_skill - chb_fighter_penalty (fighter));
  ChbProwess prowess = { .dice = 1,
                         .is_poor = riding < rules->campaign.poor_under,
                         .is_armoured = knight->is_armoured };

  for (gsize i = 0; i < G_N_ELEMENTS (weapons); i++)
    best = MAX (best, chb_fighter_battle_skill (fighter, weapons[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (rules->campaign.dice_from); i++)
    prowess.dice += best >= rules->campaign.dice_from[i] ? 1 : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (rules->campaign.ride_from); i++)
    prowess.ride += riding >= rules->campaign.ride_from[i] ? 1 : 0;
  prowess.ride = MAX (0, prowess.ride - (knight->is_armoured ? 1 : 0));
  if (knight->has_bow)
    prowess.bow = chb_fighter_battle_skill (fighter, CHB_SKILL_LONGBOW) >= rules->campaign.master_bow_from
                      ? rules->folk[CHB_FOLK_OUTLAW_CHIEF].bow
                      : rules->play.bow_dice;
  return prowess;
}

void
chb_chase_enlist (ChbChase *self, const ChbChaseKnight *knight, const ChbFighter *fighter,
                  const ChbTables *tables)
{
  ChbRiderPart lead = knight->side == CHB_SIDE_A ? CHB_PART_QUARRY : CHB_PART_LORD;
  gboolean leads = fighter && knight->would_lead && !chb_chase_ground_find (&self->ground, lead);
  int man = self->ground.n_riders;
  ChbRider *rider = &self->ground.riders[man];

  g_return_if_fail (man < CHB_CHASE_KNIGHTS);

  self->ground.n_riders++;
  *rider = (ChbRider){ .badge = man, .part = leads ? lead : lead + 1 };
  if (!fighter)
    return;
  rider->state = CHB_RIDER_UP;
  rider->seat = knight->fastest > CHB_GAIT_HALT ? CHB_SEAT_MOUNTED : CHB_SEAT_NO_HORSE;
  rider->fastest = fighter->horse.overload > 0 || fighter->horse.injury_points > 0
                       ? MIN (knight->fastest, CHB_GAIT_CANTER)
                       : knight->fastest;
  rider->prowess = judge (knight, fighter, &tables->chase);
  rider->is_player = knight->is_player;
  rider->can_die = fighter->can_die;
  rider->endurance = fighter->attribute[CHB_ENDURANCE];
  self->horse[man] = fighter->horse.tag;
}

void
chb_chase_set_out (ChbChase *self, const ChbChaseSetup *setup, const ChbTables *tables)
{
  static const ChbFolk folk[CHB_N_RETINUES] = { CHB_FOLK_MAID,        CHB_FOLK_MAN_AT_ARMS,
                                                CHB_FOLK_MAN_AT_ARMS, CHB_FOLK_MAN_AT_ARMS,
                                                CHB_FOLK_SCOUT,       CHB_FOLK_PRIEST };
  ChbChaseGround *ground = &self->ground;
  ChbCountry country;

  self->asks_for_cards = setup->asks_for_cards;
  memcpy (ground->landmarks, setup->landmarks, sizeof ground->landmarks);
  chb_country_survey (&country, ground->landmarks);
  if (!chb_chase_ground_find (ground, CHB_PART_QUARRY))
    add_folk (ground, CHB_FOLK_LADY, CHB_PART_QUARRY, TRUE, TRUE, tables);
  if (!chb_chase_ground_find (ground, CHB_PART_LORD))
    add_folk (ground, CHB_FOLK_LORD, CHB_PART_LORD, TRUE, TRUE, tables);
  for (ChbRetinue retinue = 0; retinue < CHB_N_RETINUES; retinue++)
    {
      ChbSide side = chb_retinue_side (retinue);
      /* A joker may bring more of the fighting men, so they always have numbers. */
      gboolean is_alone =
          setup->retinue[retinue] == 1 && (retinue == CHB_RETINUE_MAIDS || retinue == CHB_RETINUE_PRIESTS);

      for (int i = 0; i < setup->retinue[retinue] && count_side (ground, side) < CHB_SIDE_RIDERS; i++)
        add_folk (ground, folk[retinue], side == CHB_SIDE_A ? CHB_PART_COMPANION : CHB_PART_PURSUER,
                  retinue != CHB_RETINUE_FOOTMEN, is_alone, tables);
    }
  for (ChbRiderPart part = CHB_PART_QUARRY; part <= CHB_PART_PURSUER; part++)
    CHB_FOREACH_RIDER (rider, ground)
      if (rider->part == part)
        put_down (ground, &country, rider, setup->start[chb_rider_side (rider)], CHB_DUE_EAST);
}

/* Facing inward. */
static ChbPose
roll_edge (ChbCardTurn *self, ChbSide side)
{
  int edge = 2 * (chb_dice_roll (self->dice, side, CHB_CHASE_WHICH_EDGE, 1, 4, NULL) - 1);
  gboolean is_row = edge == CHB_DUE_NORTH || edge == CHB_DUE_SOUTH;
  int along = chb_dice_roll (self->dice, side, CHB_CHASE_WHERE_ALONG, 1,
                             is_row ? CHB_CHASE_COLUMNS : CHB_CHASE_ROWS, NULL);

  return (ChbPose){ is_row ? CHB_SQUARE (along, edge == CHB_DUE_NORTH ? 1 : CHB_CHASE_ROWS)
                           : CHB_SQUARE (edge == CHB_DUE_WEST ? 1 : CHB_CHASE_COLUMNS, along),
                    (edge + CHB_DUE_SOUTH) % CHB_N_HEADINGS };
}

static ChbPose
roll_hiding_place (ChbCardTurn *self)
{
  const ChbLandmark *woods[CHB_CHASE_FEATURES], *wood;
  int count = 0;

  for (int i = 0; i < CHB_CHASE_FEATURES; i++)
    if (self->ground->landmarks[i].land == CHB_LAND_WOOD)
      woods[count++] = &self->ground->landmarks[i];
  if (count == 0 || chb_dice_roll (self->dice, CHB_SIDE_A, CHB_CHASE_WHERE_FROM, 1, 6, NULL) <= 4)
    return roll_edge (self, CHB_SIDE_A);
  wood =
      woods[count > 1 ? chb_dice_roll (self->dice, CHB_SIDE_A, CHB_CHASE_WHICH_WOOD, 1, count, NULL) - 1 : 0];
  return (ChbPose){ CHB_SQUARE ((CHB_COLUMN (wood->from) + CHB_COLUMN (wood->to)) / 2,
                                (CHB_ROW (wood->from) + CHB_ROW (wood->to)) / 2),
                    CHB_DUE_WEST };
}

static void
arrive (ChbCardTurn *self, ChbRider *rider, ChbPose entry)
{
  put_down (self->ground, &self->country, rider, entry.square, entry.heading);
  chb_chase_set_state (self, rider, CHB_RIDER_UP);
  chb_chase_show_pose (self, rider);
  chb_chase_tell (self, rider,
                  rider->seat == CHB_SEAT_MOUNTED ? CHB_CHASE_RIDES_IN
                  : rider->prowess.bow > 0        ? CHB_CHASE_BOWMAN_IN
                                                  : CHB_CHASE_WALKS_IN,
                  CHB_FIGURES (rider->pose.square));
}

static void
bring_pursuers (ChbCardTurn *self, int count)
{
  ChbPose entry = roll_edge (self, CHB_SIDE_B);

  for (int i = 0; i < count; i++)
    {
      int kind = chb_dice_roll (self->dice, CHB_SIDE_B, CHB_CHASE_PURSUER_KIND, 1, 6, NULL);

      arrive (self,
              add_folk (self->ground, kind == 4 ? CHB_FOLK_SCOUT : CHB_FOLK_MAN_AT_ARMS, CHB_PART_PURSUER,
                        kind >= 4, FALSE, self->tables),
              entry);
    }
}

static void
bring_helpers (ChbCardTurn *self, int count, gboolean has_bow)
{
  int kind = chb_dice_roll (self->dice, CHB_SIDE_A, CHB_CHASE_HELPER_KIND, 1, 6, NULL);
  ChbPose entry = roll_hiding_place (self);

  for (int i = 0; i < count; i++)
    {
      gboolean is_chief = kind == 6 && count_folk (self->ground, CHB_FOLK_OUTLAW_CHIEF) == 0;
      ChbFolk folk = is_chief ? CHB_FOLK_OUTLAW_CHIEF : kind == 1 ? CHB_FOLK_MAN_AT_ARMS : CHB_FOLK_OUTLAW;
      ChbRider *rider = add_folk (self->ground, folk, CHB_PART_HELPER, FALSE, is_chief, self->tables);

      if (folk == CHB_FOLK_OUTLAW && has_bow)
        {
          rider->prowess.bow = MAX (rider->prowess.bow, self->rules->play.bow_dice);
          has_bow = FALSE;
        }
      arrive (self, rider, entry);
    }
}

void
chb_chase_play_joker (ChbCardTurn *self, ChbSide side)
{
  int room = MIN (self->rules->play.most_a_side - count_side (self->ground, side),
                  CHB_MAX_RIDERS - self->ground->n_riders);
  int count = room > 0 ? chb_dice_roll (self->dice, side, CHB_CHASE_HOW_MANY, 1, 6, NULL) : 0;

  if (count == 0)
    chb_dice_note (self->dice, side, CHB_CHASE_NO_ROOM, NULL);
  else if (side == CHB_SIDE_B)
    bring_pursuers (self, MIN (count, room));
  else
    bring_helpers (self, MIN (count, room), count % 2 == 1);
}
