/* The table of a mounted chase: its terrain, everyone's track, and where the rider in question can go. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/chb-map-terrain.h"
#include "events/chase/chb-chase-event.h"
#include "events/chase/chb-chase-tokens.h"
#include "events/chase/rules/chb-chase.h"
#include "rules/contest/chb-answer.h"

#define GRID 6
#define KEY_ROWS 1

static const ChbMapKind table;

static ChbRider *
find_badge (const ChbChaseGround *ground, int badge)
{
  CHB_FOREACH_RIDER (rider, ground)
    if (rider->badge == badge)
      return rider;
  return NULL;
}

/* Whom the question is about; NULL if nobody. */
static const ChbRider *
find_asked (const ChbPictureInput *subject, const ChbChaseGround *ground)
{
  return subject->question && subject->question->code != CHB_CHASE_DRAW
                 && chb_phrase_for_code (chb_chase_phrases, subject->question->code)->manned
             ? find_badge (ground, subject->question->figures.subject)
             : NULL;
}

static char *
name_rider (const ChbPictureInput *subject, const ChbRider *rider)
{
  if (!CHB_BADGE_IS_KNIGHT (rider->badge))
    return chb_chase_describe_figure (":man", rider->badge);
  return g_strdup (
      subject->men && (guint) rider->badge < subject->men->len ? subject->men->pdata[rider->badge] : "?");
}

/* FALSE unless the question is where he goes. */
static gboolean
find_reach (const ChbPictureInput *subject, const ChbChaseGround *ground, guint8 reach[CHB_N_SQUARES])
{
  const ChbRider *rider = find_asked (subject, ground);
  const ChbLine *question = subject->question;
  ChbCountry country;
  ChbMovement movement;

  if (!rider
      || (question->code != CHB_CHASE_WHITHER
          && (question->code != CHB_CHASE_ORDERS || !chb_line_allows (question, CHB_RIDE_TO, NULL))))
    return FALSE;
  chb_country_survey (&country, ground->landmarks);
  chb_movement_init (&movement, ground, &country, rider, subject->tables);
  movement.may_turn_about = !question->figures.n[CHB_ORDERS_NO_TURN];
  chb_movement_find_reach (
      &movement, question->figures.n[CHB_ORDERS_HALVES] - question->figures.n[CHB_ORDERS_TOLL], reach);
  return TRUE;
}

/* A hedge or a wall is drawn square by square, since a gate may lie over part of it. */
static void
draw_fence (const ChbMap *map, const ChbCountry *country, const ChbLandmark *mark)
{
  gboolean is_row =
      CHB_COLUMN (mark->from) != CHB_COLUMN (mark->to)
      || (mark->from == mark->to && CHB_LAND_IS_BARRIER (country->land[mark->from + CHB_SQUARE (1, 0)]));
  ChbMapPoint half = { is_row ? 0.5 : 0, is_row ? 0 : 0.5 };
  gboolean is_gate = mark->land >= CHB_LAND_GATE;

  for (int square = mark->from; square <= (is_gate ? mark->from : mark->to);
       square += is_row ? CHB_SQUARE (1, 0) : 1)
    if (country->land[square] == mark->land)
      {
        ChbMapPoint from = chb_chase_middle_of (square),
                    to = chb_chase_middle_of (is_gate ? mark->to : square);

        chb_map_paint_fence (map, CHB_FENCE_HEDGE + (mark->land - CHB_LAND_HEDGE),
                             (ChbMapPoint){ from.x - half.x, from.y - half.y },
                             (ChbMapPoint){ to.x + half.x, to.y + half.y });
      }
}

static void
draw_terrain (const ChbMap *map, const ChbChaseGround *ground)
{
  cairo_rectangle_t woods[CHB_CHASE_FEATURES];
  guint n_woods = 0;
  ChbCountry country;

  chb_country_survey (&country, ground->landmarks);
  for (const ChbLandmark *mark = ground->landmarks; mark < ground->landmarks + CHB_CHASE_FEATURES; mark++)
    if (mark->land == CHB_LAND_WOOD)
      {
        ChbMapPoint from = chb_chase_middle_of (mark->from), to = chb_chase_middle_of (mark->to);

        woods[n_woods++] =
            (cairo_rectangle_t){ from.x - 0.5, from.y - 0.5, to.x - from.x + 1, to.y - from.y + 1 };
      }
  chb_map_paint_cover (map, CHB_COVER_WOODS, woods, n_woods);
  for (const ChbLandmark *mark = ground->landmarks; mark < ground->landmarks + CHB_CHASE_FEATURES; mark++)
    if (mark->land >= CHB_LAND_HEDGE)
      draw_fence (map, &country, mark);
  chb_map_line_to (map, (ChbMapPoint){ CHB_CHASE_COLUMNS, 0 });
  chb_map_line_to (map, (ChbMapPoint){ CHB_CHASE_COLUMNS, CHB_CHASE_ROWS });
  chb_map_stroke (map, chb_map_side_ink (CHB_SIDE_A), 7, 6);
}

/* They stay at the frame's edge however the map is moved. */
static void
number_the_squares (const ChbMap *map)
{
  ChbMapPoint corner = chb_map_to_inches (map, (ChbMapPoint){ map->frame.x, map->frame.y });
  int every = map->scale > 20 ? 1 : map->scale > 12 ? GRID / 2 : GRID;
  double inset = 8 / map->scale;

  for (int n = every; n < CHB_CHASE_COLUMNS; n += every)
    {
      g_autofree char *text = g_strdup_printf ("%02d", n);

      chb_map_write (map, (ChbMapPoint){ n - 0.5, MAX (corner.y, 0) + inset }, text,
                     map->subject->palette.faint, 0.6, TRUE);
      if (n < CHB_CHASE_ROWS)
        chb_map_write (
            map,
            (ChbMapPoint){ MIN (corner.x + map->frame.width / map->scale, CHB_CHASE_COLUMNS) - 1.7 * inset,
                           n - 0.5 },
            text, map->subject->palette.faint, 0.6, TRUE);
    }
}

static ChbInk
reach_ink (const ChbMap *map, ChbReach reach)
{
  ChbInk ink = reach == CHB_REACH_SAFE ? (ChbInk){ 0.98, 0.78, 0.05 } : (ChbInk){ 0.85, 0.2, 0.55 };

  ink.alpha = map->is_dark ? 0.5 : 0.6;
  return ink;
}

/* A risky square is smaller, as well as of another colour. */
static void
trace_reach (const ChbMap *map, ChbMapPoint pixel, double scale, ChbReach reach)
{
  double half = (reach == CHB_REACH_SAFE ? 0.45 : 0.28) * scale;

  cairo_rectangle (map->cr, pixel.x - half, pixel.y - half, 2 * half, 2 * half);
}

static void
draw_reach (const ChbMap *map, const guint8 reach[CHB_N_SQUARES])
{
  for (ChbReach kind = CHB_REACH_RISKY; kind <= CHB_REACH_SAFE; kind++)
    {
      for (int square = 0; square < CHB_N_SQUARES; square++)
        if (reach[square] == kind)
          trace_reach (map, chb_map_to_pixels (map, chb_chase_middle_of (square)), map->scale, kind);
      chb_ink_use (map->cr, reach_ink (map, kind));
      cairo_fill (map->cr);
    }
}

/* The pursuers' are dashed. */
static void
draw_track (const ChbMap *map, const ChbRider *rider, int index, gboolean is_selected)
{
  const GArray *lines = map->subject->lines;
  gboolean is_pursuer = chb_rider_side (rider) == CHB_SIDE_B;
  gboolean is_bold = is_selected || rider->part == CHB_PART_QUARRY;
  ChbInk ink = !is_pursuer    ? (ChbInk){ 0.85, 0.2, 0.22 }
               : map->is_dark ? chb_map_side_ink (CHB_SIDE_B)
                              : (ChbInk){ 0.1, 0.3, 0.65 };

  cairo_new_path (map->cr);
  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if ((line->code == CHB_CHASE_SHOW_POSE || line->code == CHB_CHASE_SHOW_WHEEL)
          && line->figures.subject == index)
        chb_map_line_to (map, chb_chase_middle_of (CHB_FIGURES_AS (ChbPoseFigures, line->figures).square));
    }
  if (rider->state == CHB_RIDER_AWAY)
    chb_map_line_to (map, chb_chase_middle_of (rider->pose.square + CHB_SQUARE (1, 0)));
  ink.alpha = is_bold ? 0.9 : 0.5;
  chb_map_stroke (map, ink, is_bold ? 1.8 : 1, is_pursuer ? 3 : 0);
}

/* From a token that has had to stand aside, to a dot on the rider's true square. */
static void
draw_leader_line (const ChbMap *map, const ChbRider *rider, ChbMapPoint place)
{
  ChbMapPoint square = chb_map_to_pixels (map, chb_chase_middle_of (rider->pose.square));

  cairo_new_path (map->cr);
  cairo_arc (map->cr, square.x, square.y, 1, 0, 2 * G_PI);
  chb_map_line_to (map, place);
  chb_map_stroke (map, map->subject->palette.text, 1, 0);
}

static gboolean
is_riding (const ChbRider *rider)
{
  return rider->state == CHB_RIDER_UP && rider->seat == CHB_SEAT_MOUNTED;
}

/* It shows a horseman's heading, and grows with his gait. */
static void
draw_point (const ChbMap *map, const ChbRider *rider, ChbMapPoint place)
{
  ChbMapPoint at = chb_map_to_pixels (map, place);
  double radius = chb_chase_token_radius (map);
  double bearing = (rider->pose.heading - CHB_DUE_EAST) * G_PI_4, nose = radius * (1.35 + 0.25 * rider->gait);

  cairo_new_path (map->cr);
  cairo_arc (map->cr, at.x, at.y, radius, bearing - 0.7, bearing + 0.7);
  cairo_line_to (map->cr, at.x + nose * cos (bearing), at.y + nose * sin (bearing));
  cairo_close_path (map->cr);
  chb_ink_use (map->cr, chb_map_side_ink (chb_rider_side (rider)));
  cairo_fill_preserve (map->cr);
  chb_map_stroke (map, map->subject->palette.text, 0.7, 0);
}

/* A horseman is round, and a man on foot is square. */
static void
trace_token (const ChbMap *map, const ChbRider *rider, ChbMapPoint place)
{
  ChbMapPoint at = chb_map_to_pixels (map, place);
  double radius = chb_chase_token_radius (map);

  cairo_new_path (map->cr);
  if (is_riding (rider))
    cairo_arc (map->cr, at.x, at.y, radius, 0, 2 * G_PI);
  else
    cairo_rectangle (map->cr, at.x - 0.9 * radius, at.y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
}

static void
draw_token (const ChbMap *map, const ChbRider *rider, ChbMapPoint place, const char *label)
{
  ChbMapPoint at = chb_map_to_pixels (map, place);
  double radius = chb_chase_token_radius (map);
  gboolean is_up = rider->state == CHB_RIDER_UP;
  ChbSide side = chb_rider_side (rider);

  trace_token (map, rider, place);
  chb_ink_use (map->cr, is_up ? chb_map_side_ink (side) : (ChbInk){ 0.75, 0.75, 0.75, 1 });
  cairo_fill_preserve (map->cr);
  if (!is_up)
    {
      cairo_move_to (map->cr, at.x - radius, at.y + radius);
      cairo_rel_line_to (map->cr, 2 * radius, -2 * radius);
    }
  chb_map_stroke (map, map->subject->palette.text, rider->part == CHB_PART_QUARRY ? 1.6 : 0.7, 0);
  chb_map_write (map, place, label, chb_map_side_lettering (is_up ? side : CHB_SIDE_B),
                 MIN (1, 1.65 * radius / map->subject->palette.row_height), FALSE);
}

/* Whatever reaches beyond a token is drawn first, so that it covers no other. */
static void
draw_riders (const ChbMap *map, const ChbChaseGround *ground, const ChbRider *asked, const ChbRider *selected)
{
  g_autoptr (GPtrArray) labels = chb_chase_label_tokens (ground, map->subject->men);
  ChbMapPoint places[CHB_MAX_RIDERS];

  chb_chase_place_tokens (map, ground, places);
  for (int i = 0; i < ground->n_riders; i++)
    {
      const ChbRider *rider = &ground->riders[i];

      if (!chb_chase_has_token (rider))
        continue;
      if (rider == asked || rider == selected)
        {
          trace_token (map, rider, places[i]);
          chb_map_stroke (map, chb_map_highlight (map), 6, 0);
        }
      draw_leader_line (map, rider, places[i]);
      if (is_riding (rider))
        draw_point (map, rider, places[i]);
    }
  for (int i = 0; i < ground->n_riders; i++)
    if (chb_chase_has_token (&ground->riders[i]))
      draw_token (map, &ground->riders[i], places[i], labels->pdata[i]);
}

static void
draw_ring (const ChbMap *map, const ChbRider *rider, double inches, double bearing, const char *label)
{
  chb_map_draw_range (map, chb_chase_middle_of (rider->pose.square), inches, bearing, 180, label);
}

static void
draw_ranges (const ChbMap *map, const ChbRider *rider)
{
  const struct ChbChasePlay *play = &map->subject->tables->chase.play;
  double inward = CHB_COLUMN (rider->pose.square) > CHB_CHASE_COLUMNS / 2 ? 270 : 90;

  if (chb_rider_side (rider) == CHB_SIDE_B)
    {
      draw_ring (map, rider, play->sight, inward, _ ("sight"));
      draw_ring (map, rider, play->sure_sight, inward, _ ("sure to spot"));
    }
  if (rider->prowess.bow > 0)
    draw_ring (map, rider, 3.5 * rider->prowess.bow, inward + 15, _ ("even bowshot"));
}

static void
draw_key (const ChbMap *map, gboolean has_reach)
{
  const char *const labels[] = {
    [CHB_REACH_RISKY] = _ ("By a jump, or woods at speed"), [CHB_REACH_SAFE] = _ ("In reach")
  };
  cairo_rectangle_t area = map->key;

  if (area.height <= 0)
    return;
  chb_ink_set_font (map->layout, map->subject->palette.font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.8);
  for (ChbReach kind = CHB_REACH_SAFE; has_reach && kind > CHB_REACH_NONE; kind--)
    {
      trace_reach (map, (ChbMapPoint){ area.x + 6, area.y + area.height / 2 }, 12, kind);
      chb_ink_use (map->cr, reach_ink (map, kind));
      cairo_fill (map->cr);
      chb_ink_use (map->cr, map->subject->palette.text);
      area.x += 16;
      area.x += 14 + chb_ink_show_text (map->cr, map->layout, labels[kind], area, PANGO_ALIGN_LEFT);
    }
  chb_ink_use (map->cr, map->subject->palette.faint);
  if (!has_reach)
    chb_ink_show_text (map->cr, map->layout,
                       _ ("Round: mounted. Square: on foot. The quarry is safe beyond the east edge."), area,
                       PANGO_ALIGN_LEFT);
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbMap map = chb_map_begin (&table, subject, cr, layout);
  guint8 reach[CHB_N_SQUARES];
  const ChbRider *asked, *selected;
  ChbChaseGround ground;
  gboolean has_reach;

  chb_chase_ground_read (&ground, subject->lines);
  asked = find_asked (subject, &ground);
  selected = (guint) map.view.piece < (guint) ground.n_riders ? &ground.riders[map.view.piece] : NULL;
  has_reach = find_reach (subject, &ground, reach);
  draw_terrain (&map, &ground);
  if (has_reach)
    draw_reach (&map, reach);
  if (selected && selected->state == CHB_RIDER_UP)
    draw_ranges (&map, selected);
  number_the_squares (&map);
  CHB_FOREACH_RIDER (rider, &ground)
    draw_track (&map, rider, (int) (rider - ground.riders), rider == selected);
  draw_riders (&map, &ground, asked, selected);
  chb_map_end (&map);
  draw_key (&map, has_reach);
}

static void
list_marks (const ChbPictureInput *subject, GArray *marks)
{
  const ChbLine *question = subject->question;
  gboolean picks_rider = question && (question->code == CHB_CHASE_FOE || question->code == CHB_CHASE_MARK);
  ChbMap map = chb_map_lay_out (&table, subject);
  ChbMapPoint places[CHB_MAX_RIDERS];
  ChbChaseGround ground;

  chb_chase_ground_read (&ground, subject->lines);
  chb_chase_place_tokens (&map, &ground, places);
  CHB_FOREACH_RIDER (rider, &ground)
    {
      ChbMapMark mark = { places[rider - ground.riders], 0.6, (int) (rider - ground.riders), -1,
                          rider == find_asked (subject, &ground) };

      for (int option = CHB_N_FIGURES - 2; picks_rider && option >= 0; option--)
        mark.option = question->figures.n[option + 1] == rider->badge ? option : mark.option;
      if (chb_chase_has_token (rider))
        g_array_append_val (marks, mark);
    }
}

static char *
describe (const ChbPictureInput *subject, int piece)
{
  g_autofree char *name = NULL, *standing = NULL, *square = NULL;
  ChbChaseGround ground;

  chb_chase_ground_read (&ground, subject->lines);
  name = name_rider (subject, &ground.riders[piece]);
  standing = chb_rider_describe (&ground.riders[piece]);
  square = chb_square_notation.write (ground.riders[piece].pose.square);
  return g_strjoin (" · ", name, square, standing, NULL);
}

/* On his square, or on the middle of his token if that stands aside. */
static gboolean
is_on_a_rider (const ChbPictureInput *subject, const ChbChaseGround *ground, int square, ChbMapPoint inches)
{
  ChbMap map = chb_map_lay_out (&table, subject);
  ChbMapPoint places[CHB_MAX_RIDERS];

  chb_chase_place_tokens (&map, ground, places);
  CHB_FOREACH_RIDER (rider, ground)
    {
      ChbMapPoint token = places[rider - ground->riders];

      if (rider->state == CHB_RIDER_UP
          && (rider->pose.square == square || hypot (token.x - inches.x, token.y - inches.y) < 0.5))
        return TRUE;
    }
  return FALSE;
}

/* A press on a square within reach is an order to go there. Once that order is given, any square will do. */
static GStrv
press_ground (const ChbPictureInput *subject, ChbMapPoint inches)
{
  int square = CHB_SQUARE ((int) floor (inches.x) + 1, (int) floor (inches.y) + 1);
  g_autoptr (GStrvBuilder) answers = g_strv_builder_new ();
  g_autofree char *place = chb_square_notation.write (square), *order = NULL;
  guint8 reach[CHB_N_SQUARES];
  ChbChaseGround ground;

  chb_chase_ground_read (&ground, subject->lines);
  if (inches.y < 0 || inches.y >= CHB_CHASE_ROWS || !chb_square_is_on_table (square)
      || !find_reach (subject, &ground, reach))
    return NULL;
  if (subject->question->code == CHB_CHASE_ORDERS)
    {
      if (reach[square] == CHB_REACH_NONE || is_on_a_rider (subject, &ground, square, inches))
        return NULL;
      order = g_strdup_printf ("%d", chb_option_number (subject->question, CHB_RIDE_TO));
      g_strv_builder_add (answers, order);
    }
  g_strv_builder_add (answers, place);
  return g_strv_builder_end (answers);
}

static const ChbMapKind table = { CHB_CHASE_COLUMNS, CHB_CHASE_ROWS, list_marks, describe,
                                  .press_ground = press_ground };

const ChbPicture chb_chase_picture = { draw, KEY_ROWS, .map = &table };
