/* The automatic side. Shooters go to medium range and stand; the rest make for the nearest enemy, and charge
 * when they should kill as many points as they lose. */
#include "events/chainmail/rules/chb-chainmail-private.h"

#define NEAR_ENOUGH 20 /* degrees off its front, which a charge or a volley makes up */
#define FACE_FROM 65
#define FACE_REAR_FROM 135

static gboolean
is_shooter (const ChbTurnState *self, int band)
{
  return self->board->raised.missile[band] != CHB_MISSILE_NONE;
}

static ChbPoint
nearest_of (const ChbTurnState *self, int enemy, ChbPoint to)
{
  ChbFootprint footprint = chb_band_footprint (self, enemy);

  return chb_footprint_nearest (&footprint, to);
}

static int
find_nearest (const ChbTurnState *self, int band, guint enemies)
{
  ChbPoint front = chb_band_footprint (self, band).front;
  int best = CHB_NO_BAND, least = G_MAXINT;

  CHB_FOREACH_BAND (enemy, enemies)
    {
      int distance = chb_point_distance (front, nearest_of (self, enemy, front));

      best = distance < least ? enemy : best;
      least = MIN (least, distance);
    }
  return best;
}

/* In sixths of a point. */
static int
expected_kill (const ChbTurnState *self, int band, int men, int foe, gboolean on_the_flank)
{
  const ChbArmies *raised = &self->board->raised;
  ChbMeleeDice attack = chb_chart_melee (self->charts, (ChbTroop) raised->troop[band], men,
                                         (ChbTroop) raised->troop[foe], on_the_flank);

  return attack.dice * (7 - attack.kills_on) * chb_armies_figure_points (raised, self->charts, foe);
}

static gboolean
has_the_odds (const ChbTurnState *self, int band, int target)
{
  gboolean on_the_flank = chb_charge_face (self, band, target) != CHB_FACE_FRONT;
  int replying = chb_board_front_rank (self->board, self->charts, target)
                 / (1 + __builtin_popcount ((guint) self->board->foes[target]));

  return expected_kill (self, band, chb_board_front_rank (self->board, self->charts, band), target,
                        on_the_flank)
         >= expected_kill (self, target, on_the_flank ? chb_chart_flanked_men (replying) : replying, band,
                           FALSE);
}

int
chb_general_choose_charge (const ChbTurnState *self, int band, guint targets)
{
  guint worthwhile = 0;

  CHB_FOREACH_BAND (target, is_shooter (self, band) ? 0 : targets)
    if (self->battle->turn >= self->charts->battle.charge_from || has_the_odds (self, band, target))
      worthwhile |= CHB_BIT (target);
  return find_nearest (self, band, worthwhile);
}

/* The inches that it wants to go towards an enemy @inches away. A shooter with no target creeps closer. */
static int
wanted_inches (const ChbTurnState *self, int band, int inches)
{
  int medium = self->charts->ranges[self->board->raised.missile[band]][CHB_BOWSHOT_MEDIUM];

  if (!is_shooter (self, band))
    return inches - 1;
  CHB_FOREACH_BAND (enemy, chb_board_enemies (self->board, band))
    {
      ChbVolley volley = chb_shooting_plan (self, band, enemy);

      if (volley.worth > 0 && volley.inches <= medium)
        return -1;
    }
  return inches > medium ? inches - medium : inches / 3;
}

/* The way round the first wood between it and @goal: the nearer corner that leaves room on the table. */
static ChbPoint
skirt_woods (const ChbTurnState *self, const ChbFootprint *now, ChbPoint goal)
{
  ChbFootprint lane = { now->front, (now->heading + chb_footprint_bearing (now, goal) + 360) % 360,
                        now->width, CHB_INCH };

  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      ChbFootprint wood = chb_patch_footprint (&self->board->patches, patch);
      int margin = now->width / 2 + CHB_INCH, shortest = G_MAXINT;
      ChbPoint best = goal;

      if (self->board->patches.kind[patch] != CHB_PATCH_WOODS || chb_footprint_overlaps (now, &wood)
          || chb_footprint_clearance (&lane, &wood) >= chb_point_distance (now->front, goal))
        continue;
      for (int corner = 0; corner < 4; corner++)
        {
          ChbPoint at = chb_footprint_at (&wood, (corner % 2 == 0 ? -1 : 1) * (wood.width / 2 + margin),
                                          corner < 2 ? CHB_INCH : -wood.depth - CHB_INCH);
          int near = chb_point_distance (now->front, at), way = near + chb_point_distance (at, goal);

          if (near > 2 * CHB_INCH && way < shortest && chb_board_holds (at)
              && !chb_footprint_is_crossed (&wood, now->front, at))
            {
              best = at;
              shortest = way;
            }
        }
      return best;
    }
  return goal;
}

static gboolean
can_drill (const ChbTurnState *self, int band, ChbDrill drill)
{
  ChbFootprint after;

  return chb_movement_drill (self, band, drill, &after) && chb_board_holds (after.front);
}

/* CHB_DRILL_NONE if it should wheel or advance instead. */
static ChbDrill
choose_drill (const ChbTurnState *self, int band, int bearing, gboolean is_stuck)
{
  ChbDrill drill = CHB_DRILL_NONE;

  if (self->board->formation[band] == CHB_FORMATION_SQUARE)
    drill = CHB_DRILL_LINE;
  else if (ABS (bearing) >= FACE_FROM)
    drill = ABS (bearing) >= FACE_REAR_FROM ? CHB_DRILL_FACE_REAR
            : bearing < 0                   ? CHB_DRILL_FACE_LEFT
                                            : CHB_DRILL_FACE_RIGHT;
  else if (is_stuck)
    drill = bearing < 0 ? CHB_DRILL_STEP_LEFT : CHB_DRILL_STEP_RIGHT;
  return drill != CHB_DRILL_NONE && can_drill (self, band, drill) ? drill : CHB_DRILL_NONE;
}

ChbIntention
chb_general_intend (const ChbTurnState *self, int band, const ChbMoveLimits *limits)
{
  ChbFootprint now = chb_band_footprint (self, band);
  int enemy = find_nearest (self, band, chb_board_enemies (self->board, band));
  ChbIntention intention = { limits->orders & CHB_BIT (CHB_BAND_STAND) ? CHB_BAND_STAND : CHB_BAND_ADVANCE };
  ChbPoint nearest = enemy == CHB_NO_BAND ? now.front : nearest_of (self, enemy, now.front), goal;
  int inches = chb_point_inches (now.front, nearest), wanted = wanted_inches (self, band, inches), bearing;
  gboolean skirts, is_ahead;

  if (enemy == CHB_NO_BAND || wanted < 0)
    return intention;
  goal = skirt_woods (self, &now, nearest);
  skirts = goal.x != nearest.x || goal.y != nearest.y;
  bearing = chb_footprint_bearing (&now, goal);
  is_ahead = skirts
                 ? bearing == 0
                 : ABS (bearing) <= NEAR_ENOUGH
                       || (ABS (bearing) < 90 && ABS (chb_footprint_local (&now, goal).x) <= now.width / 2);
  intention.inches =
      ABS (bearing) < FACE_FROM || is_ahead ? MIN (wanted, chb_point_inches (now.front, goal)) : 0;
  intention.degrees = ABS (bearing) - (skirts ? 0 : NEAR_ENOUGH / 2);
  intention.drill = choose_drill (self, band, is_ahead ? CLAMP (bearing, -1, 1) : bearing,
                                  limits->inches == 0 && wanted > 1);
  if (intention.drill != CHB_DRILL_NONE)
    intention.order = CHB_BAND_MANOEUVRE;
  else if (!is_ahead && (bearing < 0 ? limits->left : limits->right) > 0)
    intention.order = bearing < 0 ? CHB_BAND_WHEEL_LEFT : CHB_BAND_WHEEL_RIGHT;
  else if (limits->inches > 0 && intention.inches > 0)
    intention.order = CHB_BAND_ADVANCE;
  return intention;
}
