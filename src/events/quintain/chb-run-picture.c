#include "events/quintain/chb-run-picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/figures/chb-arena.h"
#include "drawing/figures/chb-marks.h"
#include "drawing/figures/chb-rider.h"
#include "drawing/figures/chb-scenery.h"
#include "events/quintain/rules/chb-run.h"

/* Seconds */
#define MEETING 0.8
#define PASSED 1.8
#define FALLEN 2.5

#define POST_X 40
#define ARM 54 /* from the post to the shield, and to the bag */
#define RIDERS_ARM (-180)
#define FOOTMANS_ARM (-128)
#define FOOT_ZOOM 1.3
#define RING_Y (-160)
#define RING_RADIUS 9
#define SACK_HUE 0xCDB68AU

typedef struct
{
  gboolean is_met; /* it is known what his point did */
  gboolean is_over;
  gboolean strikes, is_hit, is_wounded, drops, falls, takes_ring;
} Run;

const ChbCry chb_run_cries[] = {
  { CHB_RUN_UNHORSED, 8, N_ ("{who} is borne from the saddle!") },
  { CHB_RUN_FALLS, 8, N_ ("{who} goes sprawling!") },
  { CHB_RUN_PERFECT, 7, N_ ("{who} strikes the shield dead centre!") },
  { CHB_RUN_SOLID, 7, N_ ("{who} strikes the shield, and round comes the bag!") },
  { CHB_RUN_GLANCING, 7, N_ ("{who} only grazes the shield, and round comes the bag!") },
  { CHB_RUN_WILD, 7, N_ ("{who} misses the shield altogether!") },
  { CHB_RUN_BAG, 7, N_ ("The bag lands with a thump!") },
  { CHB_RUN_ENDS_CLEAN, 7, N_ ("A clean run!") },
  { CHB_RUN_ENDS_RING_TAKEN, 7, N_ ("{who} carries off the ring!") },
  { CHB_RUN_ENDS_RING_MISSED, 7, N_ ("{who} rides by, and the ring still hangs.") },
  { CHB_RUN_DROPPED, 3, N_ ("{who} lets the lance fall.") },
  { 0 },
};

static Run
read_run (const ChbPictureInput *subject)
{
  Run run = { 0 };

  for (guint i = 0; i < subject->lines->len; i++)
    {
      int code = g_array_index (subject->lines, ChbLine, i).code;

      run.strikes |= code == CHB_RUN_PERFECT || code == CHB_RUN_SOLID || code == CHB_RUN_GLANCING;
      run.is_over |= code == CHB_RUN_BAG || (code >= CHB_RUN_ENDS_HIT && code <= CHB_RUN_ENDS_RING_TAKEN);
      run.is_met |= run.strikes || run.is_over || code == CHB_RUN_WILD;
      run.is_hit |= code == CHB_RUN_BAG;
      run.is_wounded |= code == CHB_CODE_WOUND && !run.falls;
      run.drops |= code == CHB_RUN_DROPPED;
      run.falls |= code == CHB_RUN_UNHORSED || code == CHB_RUN_FALLS;
      run.takes_ring |= code == CHB_RUN_ENDS_RING_TAKEN;
    }
  return run;
}

static double
measure (const ChbPictureInput *subject)
{
  Run run = read_run (subject);

  if (!run.is_over)
    return run.is_met ? MEETING + 0.05 : 0;
  return run.falls ? FALLEN : PASSED;
}

static double
find_climax (const ChbPictureInput *subject)
{
  return MIN (measure (subject), PASSED);
}

/* The arm goes once round, so that the bag comes from behind him. */
static void
draw_quintain (cairo_t *cr, const Run *run, double time, double height)
{
  double turn = run->strikes ? 2 * G_PI * chb_progress (time, MEETING, PASSED) : 0;
  double reach = ARM * cos (turn);
  double swing = run->strikes ? 48 * chb_progress (time, MEETING, MEETING + 0.3)
                                    * (1 - chb_ease (chb_progress (time, PASSED, FALLEN)))
                              : 0;
  ChbPoint hook = { reach, height };

  chb_pen_enter (cr, (ChbPoint){ POST_X, -12 }, 0);
  chb_mark_shadow (cr, 0, 30);
  cairo_rectangle (cr, -4, height - 8, 8, 8 - height);
  chb_pen_paint (cr, CHB_HUE_WOOD);
  chb_pen_shape (cr, "M-24 2 L-4 -26 -4 -17 -17 2 Z M24 2 L4 -26 4 -17 17 2 Z", CHB_HUE_WOOD);
  cairo_rectangle (cr, -fabs (reach) - 4, height - 3, 2 * fabs (reach) + 8, 6);
  chb_pen_paint (cr, CHB_HUE_WOOD);
  chb_pen_enter (cr, (ChbPoint){ 0, height }, 0);
  chb_pen_shape (cr, "M-6 -5 L6 -5 6 5 -6 5 Z O0 -11 5", CHB_HUE_GOLD);
  cairo_restore (cr);
  chb_pen_enter (cr, hook, -swing * cos (turn));
  chb_pen_line (cr, "M0 0 L0 20", CHB_HUE_INK, 1.6);
  chb_pen_shape (cr, "M-4 15 L4 15 2 20 C15 28 14 45 0 45 C-14 45 -15 28 -2 20 Z", SACK_HUE);
  chb_pen_line (cr, "M-3 20 L3 20 M-2 24 C-6 30 -6 35 -5 39", CHB_HUE_INK, 0.8);
  cairo_restore (cr);
  chb_pen_enter (cr, (ChbPoint){ -reach, height + 14 }, 0);
  cairo_scale (cr, 0.55 + 0.45 * fabs (cos (turn)), 1);
  chb_pen_shape (cr, "M-18 -21 L18 -21 18 -3 C18 10 10 18 0 22 C-10 18 -18 10 -18 -3 Z", CHB_HUE_VELLUM);
  chb_pen_shape (cr, "O0 -3 12", CHB_HUE_BLOOD);
  chb_pen_shape (cr, "O0 -3 5.5", CHB_HUE_GOLD);
  cairo_restore (cr);
  cairo_restore (cr);
}

static ChbPoint
find_target (double height)
{
  return (ChbPoint){ POST_X - ARM, height };
}

static void
draw_blows (cairo_t *cr, const Run *run, double time, ChbPoint target, ChbPoint back)
{
  if (run->strikes && time > MEETING && time < MEETING + 0.2)
    chb_mark_blow (cr, target, 12, chb_progress (time, MEETING, MEETING + 0.2), FALSE);
  if (run->is_hit && time > PASSED - 0.12)
    chb_mark_blow (cr, back, 12, chb_progress (time, PASSED - 0.12, PASSED), run->is_wounded);
}

static void
draw_name (const ChbArena *arena)
{
  const ChbPictureInput *subject = arena->subject;
  Run run = read_run (subject);
  gboolean is_told = run.is_over && subject->time >= PASSED;

  chb_arena_name (arena, CHB_RUNNER, 0, is_told ? subject->lines->len : 0);
  if (is_told)
    chb_arena_title (arena, run.is_hit       ? _ ("Hit by the bag")
                            : run.takes_ring ? _ ("Took the ring")
                            : run.strikes    ? _ ("Clean")
                                             : _ ("Missed"));
}

/* His point is at @target at the meeting, and he ends at @end. */
static ChbRiderFigure
place_rider (const Run *run, double time, ChbPoint target, double end, gboolean is_true)
{
  double meets = target.x - CHB_LANCE_REACH - 18, fall = chb_progress (time, PASSED, FALLEN);
  double x = chb_mix (-CHB_ARENA_REACH - 150, meets, chb_progress (time, 0, MEETING))
             + (end - meets) * chb_progress (time, MEETING, PASSED);
  double reel = run->is_hit ? -chb_progress (time, PASSED - 0.15, PASSED) : 0;

  if (!run->is_met)
    return (ChbRiderFigure){ { -225, 0 },        1,          .halt = 1,
                             .aim = { 0, -200 }, .raise = 1, .lance = CHB_SHAPE_LANCE,
                             .has_shield = TRUE };
  return (ChbRiderFigure){ { x, 0 },
                           1,
                           (x - end) / CHB_STRIDE,
                           .halt = chb_ease (fall),
                           .aim = { target.x + x - meets, target.y + (is_true ? 0 : 38) },
                           .raise = 1 - chb_ease (chb_progress (time, 0, 0.6))
                                    + (is_true && !run->is_hit ? 0.25 : 0)
                                          * chb_ease (chb_progress (time, MEETING + 0.2, PASSED)),
                           .reel = run->falls && !run->is_hit ? chb_progress (time, MEETING, PASSED) : reel,
                           .fall = run->falls ? fall : 0,
                           .drop = run->drops ? chb_progress (time, MEETING + 0.1, PASSED - 0.2) : 0,
                           .lance = CHB_SHAPE_LANCE,
                           .has_shield = TRUE };
}

static void
draw_mounted (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbArena arena = chb_arena_begin (subject, cr, layout);
  Run run = read_run (subject);
  ChbPoint target = find_target (RIDERS_ARM);
  ChbRiderFigure rider = place_rider (&run, subject->time, target, run.is_hit ? 120 : 140, run.strikes);
  ChbPoint back = chb_rider_locate (&rider, CHB_PLACE_SHOULDER);

  chb_arena_enter_figures (&arena, subject->time < measure (subject));
  draw_quintain (cr, &run, subject->time, RIDERS_ARM);
  chb_rider_draw (&rider, cr, &subject->cast->look[CHB_RUNNER]);
  draw_blows (cr, &run, subject->time, target, (ChbPoint){ back.x - 16, back.y });
  cairo_restore (cr);
  draw_name (&arena);
}

static ChbLimb
running_leg (double cycles)
{
  double swing = sin (2 * G_PI * cycles), lift = MAX (0, cos (2 * G_PI * cycles + 0.5));

  return (ChbLimb){ 10 + 42 * swing, -4 + 42 * swing - 78 * lift };
}

static ChbManPose
place_footman (const Run *run, double time, ChbPoint target)
{
  static const ChbManPose waiting = { { -170 }, 0, 0, { 12, 2 }, { -8, -12 }, { 30, 100 }, { -6, 30 }, 174 };
  double meets = target.x - chb_weapon_shape_reach (CHB_SHAPE_SPEAR) - 34, end = run->is_hit ? 122 : 160;
  double x = chb_mix (-280, meets, chb_progress (time, 0, MEETING))
             + (end - meets) * chb_progress (time, MEETING, PASSED);
  double cycles = (x - end) / 120 + 0.3;
  ChbManPose pose = { { x },
                      14,
                      -8,
                      running_leg (cycles),
                      running_leg (cycles + 0.5),
                      { 40, 125 },
                      { 10, 96 },
                      run->strikes ? 112 : 84,
                      0.6,
                      cycles };
  ChbManPose fallen = chb_man_prone;

  if (!run->is_met)
    pose = waiting;
  pose.lean += run->is_hit ? 26 * chb_progress (time, PASSED - 0.15, PASSED) : 0;
  chb_man_stand (&pose);
  fallen.hips.x = end + 10;
  CHB_BLEND (&pose, &fallen, run->falls ? chb_ease (chb_progress (time, PASSED, FALLEN)) : 0);
  return pose;
}

static void
draw_on_foot (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbArena arena = chb_arena_begin (subject, cr, layout);
  Run run = read_run (subject);
  ChbPoint target = find_target (FOOTMANS_ARM + 10);
  ChbMan man = { place_footman (&run, subject->time, target), CHB_SHAPE_SPEAR };
  ChbPoint back = chb_man_locate (&man.pose, CHB_PLACE_SHOULDER);

  chb_arena_enter_figures (&arena, subject->time < measure (subject));
  cairo_scale (cr, FOOT_ZOOM, FOOT_ZOOM);
  draw_quintain (cr, &run, subject->time, FOOTMANS_ARM + 14);
  chb_mark_shadow (cr, man.pose.hips.x, 32);
  chb_man_draw (&man, cr, &subject->cast->look[CHB_RUNNER].livery);
  draw_blows (cr, &run, subject->time, target, (ChbPoint){ back.x - 16, back.y });
  cairo_restore (cr);
  draw_name (&arena);
}

static void
draw_ring (cairo_t *cr, ChbPoint at)
{
  chb_pen_enter (cr, at, 0);
  chb_pen_shape (cr, "M0 8 C6 14 -2 20 4 28 L-1 26 -4 30 C-8 22 0 16 0 8 Z", CHB_HUE_BLOOD);
  cairo_arc (cr, 0, 0, RING_RADIUS, 0, 2 * G_PI);
  chb_pen_dip (cr, CHB_HUE_INK, 1);
  cairo_set_line_width (cr, 5);
  cairo_stroke_preserve (cr);
  chb_pen_stroke (cr, CHB_HUE_GOLD, 1, 3);
  cairo_restore (cr);
}

static void
draw_at_ring (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbArena arena = chb_arena_begin (subject, cr, layout);
  Run run = read_run (subject);
  ChbPoint ring = { 0, RING_Y };
  ChbRiderFigure rider = place_rider (&run, subject->time, ring, 112, run.takes_ring);
  double after = chb_progress (subject->time, MEETING, PASSED);

  chb_arena_enter_figures (&arena, subject->time < measure (subject));
  chb_pen_enter (cr, (ChbPoint){ ring.x, -12 }, 0);
  chb_mark_shadow (cr, -56, 26);
  chb_pen_line (cr, "M0 -206 L0 -157", CHB_HUE_BLOOD, 1.6);
  chb_pen_shape (cr,
                 "M-54 -176 L-24 -206 -16 -206 -54 -168 Z M-78 2 L-60 -26 -60 -17 -71 2 Z "
                 "M-34 2 L-52 -26 -52 -17 -41 2 Z",
                 CHB_HUE_WOOD);
  chb_pen_shape (cr, "M-60 2 L-60 -212 10 -212 10 -205 -52 -205 -52 2 Z", CHB_HUE_WOOD);
  chb_pen_shape (cr, "O-56 -217 5.5", CHB_HUE_GOLD);
  cairo_restore (cr);
  if (!run.takes_ring || after <= 0)
    draw_ring (cr, ring);
  chb_rider_draw (&rider, cr, &subject->cast->look[CHB_RUNNER]);
  if (run.takes_ring && after > 0)
    draw_ring (cr, chb_rider_on_lance (&rider, CHB_LANCE_REACH - 44 * chb_ease_out (after)));
  cairo_restore (cr);
  draw_name (&arena);
}

static const ChbMotion motion = { measure, find_climax, chb_scenery_draw };

const ChbPicture chb_quintain_picture = { draw_mounted, .motion = &motion };
const ChbPicture chb_foot_quintain_picture = { draw_on_foot, .motion = &motion };
const ChbPicture chb_ring_picture = { draw_at_ring, .motion = &motion };
