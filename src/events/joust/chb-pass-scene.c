/* A pass. The riders charge in from the edges. If a blow lands, time all but stops at the meeting, so that
 * the still shows both of them and what they did; otherwise they ride through. A fall comes after either. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/figures/chb-marks.h"
#include "drawing/figures/chb-rider.h"
#include "events/joust/chb-joust-scenes.h"
#include "events/joust/rules/chb-joust.h"

/* Seconds */
#define MEETING 1.0
#define AFTERMATH 1.8
#define FALLEN 2.5

/* How far each rider is from the middle */
#define WAITING 215
#define SETTING_OUT 440
#define AT_LANCES_LENGTH 122
#define RIDDEN_THROUGH 190

#define FAR_LANE (-7)

/* What a pass did to one of the two. */
typedef struct
{
  gboolean is_struck, on_shield, is_wounded;
  ChbPlace place;
  ChbFlank flank;
  gboolean breaks_lance, drops_lance, loses_shield, had_no_shield;
  gboolean reels, falls, loses_horse;
} Fate;

typedef struct
{
  gboolean is_run;
  gboolean awaits_blow; /* somebody strikes, but the lines do not yet say where */
  gboolean crashes, clashes_knees;
  Fate fate[CHB_N_SIDES];
} Pass;

static void
read_line (Pass *pass, const ChbLine *line)
{
  Fate *own = &pass->fate[line->who], *other = &pass->fate[chb_other (line->who)];

  switch (line->code)
    {
    case CHB_CODE_RESULT:
      pass->is_run = TRUE;
      pass->awaits_blow = chb_result_kind (line->figures.n[2]) == CHB_RESULT_STRIKE;
      break;
    case CHB_JOUST_KNEES:
      pass->is_run = pass->clashes_knees = own->is_struck = other->is_struck = TRUE;
      own->place = other->place = CHB_PLACE_KNEE;
      break;
    case CHB_JOUST_CRASH:
      pass->is_run = pass->crashes = own->reels = other->reels = TRUE;
      break;
    case CHB_JOUST_STRIKE:
    case CHB_JOUST_STRIKE_SHIELD:
      pass->awaits_blow = FALSE;
      other->is_struck = TRUE;
      other->on_shield = line->code == CHB_JOUST_STRIKE_SHIELD;
      other->place = (ChbPlace) CLAMP (line->figures.n[0], 0, CHB_N_PLACES - 1);
      other->flank = (ChbFlank) CLAMP (line->figures.n[1], 0, CHB_N_FLANKS - 1);
      break;
    default:
      own->is_wounded |= line->code == CHB_CODE_WOUND && !own->falls;
      own->breaks_lance |= line->code == CHB_JOUST_LANCE_BROKEN;
      own->drops_lance |= line->code == CHB_JOUST_LANCE_DROPPED;
      own->loses_shield |= line->code == CHB_JOUST_SHIELD_BROKEN;
      own->reels |= line->code == CHB_JOUST_KNOCKBACK || line->code == CHB_JOUST_SEATED
                    || line->code == CHB_JOUST_UNHORSED;
      own->falls |= line->code == CHB_JOUST_UNHORSED;
      own->loses_horse |= line->code == CHB_CODE_HORSE_KILLED;
    }
}

static Pass
read_pass (const ChbPictureInput *subject, guint first)
{
  Pass pass = { 0 };

  for (guint i = 0; i < subject->lines->len; i++)
    {
      const ChbLine *line = &g_array_index (subject->lines, ChbLine, i);

      if (i >= first)
        read_line (&pass, line);
      else if (line->code == CHB_JOUST_SHIELD_BROKEN)
        pass.fate[line->who].had_no_shield = TRUE;
    }
  return pass;
}

static gboolean
has_fall (const Pass *pass)
{
  return pass->fate[CHB_SIDE_A].falls || pass->fate[CHB_SIDE_B].falls;
}

static gboolean
has_shock (const Pass *pass)
{
  return pass->crashes || pass->fate[CHB_SIDE_A].is_struck || pass->fate[CHB_SIDE_B].is_struck;
}

static double
measure (const ChbPictureInput *subject, guint first)
{
  Pass pass = read_pass (subject, first);

  if (!pass.is_run)
    return 0;
  return pass.awaits_blow ? MEETING - 0.06 : has_fall (&pass) ? FALLEN : AFTERMATH;
}

static double
find_climax (const ChbPictureInput *subject, guint first)
{
  Pass pass = read_pass (subject, first);

  return has_fall (&pass) ? chb_mix (AFTERMATH, FALLEN, 0.28) : measure (subject, first);
}

static ChbPoint
find_mark (const ChbRiderFigure *rider, const Fate *fate)
{
  return fate->is_struck && !fate->on_shield ? chb_rider_locate (rider, fate->place)
                                             : chb_rider_shield (rider);
}

/* All but his aim. @gap is how far from the middle he is at the meeting. */
static ChbRiderFigure
place_rider (const Pass *pass, ChbSide side, double gap, double time)
{
  const Fate *own = &pass->fate[side], *other = &pass->fate[chb_other (side)];
  double after = chb_ease_out (chb_progress (time, MEETING, AFTERMATH));
  double fall = chb_progress (time, AFTERMATH, FALLEN);
  double out = chb_mix (SETTING_OUT, gap, chb_progress (time, 0, MEETING));
  ChbRiderFigure rider = { .facing = side == CHB_SIDE_A ? 1 : -1,
                           .raise = 1 - chb_ease (chb_progress (time, 0.1, 0.75)),
                           .fall = own->falls ? fall : 0,
                           .drop = own->drops_lance ? chb_progress (time, MEETING + 0.2, AFTERMATH) : 0,
                           .collapse = own->loses_horse ? chb_ease (fall) : 0,
                           .lance =
                               own->breaks_lance && time > MEETING ? CHB_SHAPE_LANCE_BUTT : CHB_SHAPE_LANCE,
                           .has_shield = !own->had_no_shield && !(own->loses_shield && time > MEETING) };

  if (!pass->is_run)
    {
      out = WAITING;
      rider.halt = 1;
    }
  else if (has_shock (pass))
    {
      out -= 9 * after;
      rider.reel = after * (own->reels ? 1 : own->is_struck ? 0.3 : 0);
      rider.rear = own->reels ? after : 0;
      rider.halt = chb_ease (fall);
      rider.rear = chb_mix (rider.rear, own->falls ? 0 : 1, chb_ease (fall));
      rider.raise += own->reels ? 0.6 * after : other->falls ? chb_ease (fall) : 0;
    }
  else
    {
      out -= (gap + RIDDEN_THROUGH) * chb_progress (time, MEETING, AFTERMATH);
      rider.reel = own->reels ? after : 0;
      rider.halt = chb_ease (fall);
      rider.raise += 0.5 * chb_ease (chb_progress (time, MEETING, AFTERMATH));
    }
  rider.at = (ChbPoint){ -rider.facing * out, side == CHB_SIDE_A ? 0 : FAR_LANE };
  rider.strides = (gap - out) / CHB_STRIDE - (side == CHB_SIDE_A ? 0.03 : 0.09);
  return rider;
}

/* Each holds his lance as he will at the meeting. One that misses passes over the other's helm. */
static void
aim_lances (const Pass *pass, double gap, ChbRiderFigure *riders)
{
  CHB_FOREACH_SIDE (side)
    {
      const Fate *fate = &pass->fate[chb_other (side)];
      ChbRiderFigure own = place_rider (pass, side, gap, MEETING);
      ChbRiderFigure target = place_rider (pass, chb_other (side), gap, MEETING);
      ChbPoint mark = find_mark (&target, fate);

      if (pass->crashes || pass->clashes_knees || !pass->is_run)
        mark = (ChbPoint){ own.at.x + own.facing * CHB_LANCE_REACH, -235 };
      else if (!fate->is_struck && !pass->awaits_blow)
        mark.y -= 70;
      riders[side].aim = (ChbPoint){ mark.x + riders[side].at.x - own.at.x, mark.y };
    }
}

static void
draw_blow (const ChbArena *arena, const Pass *pass, double gap, const ChbRiderFigure *riders, ChbSide struck)
{
  const Fate *fate = &pass->fate[struck];
  ChbSide striker = chb_other (struck);
  ChbLook *look = arena->subject->cast->look;
  double time = arena->subject->time, age = chb_progress (time, MEETING, AFTERMATH);
  double flight = (age + chb_progress (time, AFTERMATH, FALLEN)) / 2;
  ChbRiderFigure then = place_rider (pass, struck, gap, MEETING);
  ChbPoint met = find_mark (&then, fate);
  ChbPoint mark = fate->loses_shield ? chb_rider_locate (&riders[struck], fate->place)
                                     : find_mark (&riders[struck], fate);

  if (pass->fate[striker].breaks_lance)
    {
      ChbPoint stump = { met.x + then.facing * (CHB_LANCE_REACH - CHB_LANCE_STUMP), (met.y - 146) / 2 };

      chb_mark_lance_head (arena->cr, stump, -then.facing, flight, &look[striker].livery);
      chb_mark_splinters (arena->cr, chb_point_mix (stump, met, 0.4), flight, 4 * (int) struck,
                          &look[striker].livery);
    }
  if (fate->loses_shield)
    chb_mark_split_shield (arena->cr, met, flight, &look[struck].livery);
  chb_mark_blow (arena->cr, mark, fate->on_shield ? 10 : 12, age, fate->is_wounded);
  chb_arena_label (
      arena, fate->on_shield ? C_ ("place struck", "shield") : chb_place_name (fate->place, fate->flank),
      struck);
}

static void
draw (const ChbArena *arena, guint first)
{
  const ChbPictureInput *subject = arena->subject;
  Pass pass = read_pass (subject, first);

  double gap = pass.crashes ? 100 : pass.clashes_knees ? 44 : AT_LANCES_LENGTH;
  ChbRiderFigure riders[CHB_N_SIDES];

  CHB_FOREACH_SIDE (side)
    riders[side] = place_rider (&pass, side, gap, subject->time);
  aim_lances (&pass, gap, riders);
  chb_rider_draw (&riders[CHB_SIDE_B], arena->cr, &subject->cast->look[CHB_SIDE_B]);
  chb_rider_draw (&riders[CHB_SIDE_A], arena->cr, &subject->cast->look[CHB_SIDE_A]);
  if (subject->time <= MEETING)
    return;
  if (pass.crashes && subject->time <= AFTERMATH)
    chb_mark_blow (arena->cr, (ChbPoint){ 0, -95 }, 24, chb_progress (subject->time, MEETING, AFTERMATH),
                   FALSE);
  CHB_FOREACH_SIDE (side)
    if (pass.fate[side].is_struck)
      draw_blow (arena, &pass, gap, riders, side);
}

const ChbJoustScene chb_pass_scene = { measure, find_climax, draw };
