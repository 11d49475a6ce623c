/* The table of a Chainmail battle, with every figure on it, above each side's strength. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/chb-map-terrain.h"
#include "events/chainmail/chb-chainmail-event.h"
#include "events/chainmail/chb-chainmail-marks.h"

#define GAP 16

typedef struct
{
  ChbMap map;
  const ChbPictureInput *subject;
  const ChbChainmailTables *charts;
  ChbBoard board;
} Drawing;

static ChbFootprint
footprint_of (const Drawing *self, int band)
{
  return chb_board_footprint (&self->board, self->charts, band);
}

static ChbMapPoint
point_at (const ChbFootprint *footprint, int right, int ahead)
{
  return chb_point_in_inches (chb_footprint_at (footprint, right, ahead));
}

static void
trace (const Drawing *self, const ChbFootprint *footprint)
{
  cairo_new_sub_path (self->map.cr);
  for (int corner = 0; corner < 4; corner++)
    chb_map_line_to (&self->map, chb_point_in_inches (chb_footprint_corner (footprint, corner)));
  cairo_close_path (self->map.cr);
}

static void
draw_terrain (const Drawing *self)
{
  static const ChbCover covers[] = {
    [CHB_PATCH_GENTLE_HILL] = CHB_COVER_GENTLE_HILL,
    [CHB_PATCH_STEEP_HILL] = CHB_COVER_STEEP_HILL,
    [CHB_PATCH_WOODS] = CHB_COVER_WOODS,
    [CHB_PATCH_ROUGH] = CHB_COVER_ROUGH,
    [CHB_PATCH_MARSH] = CHB_COVER_MARSH,
    [CHB_PATCH_FORD] = CHB_COVER_FORD,
  };
  const ChbPatches *patches = &self->board.patches;

  for (int i = 0; i < CHB_N_PATCHES; i++)
    if (patches->kind[i] != CHB_PATCH_NONE)
      {
        cairo_rectangle_t area = { patches->x[i], patches->y[i], patches->width[i], patches->height[i] };

        chb_map_paint_cover (&self->map, covers[patches->kind[i]], &area, 1);
        if (area.width * self->map.scale > 3 * self->subject->palette.row_height)
          chb_map_write (&self->map, (ChbMapPoint){ area.x + area.width / 2, area.y + area.height / 2 },
                         chb_terms_label (chb_patch_kinds, patches->kind[i]), self->subject->palette.faint,
                         0.6, FALSE);
      }
}

/* The @nth figure: rank after rank from the front, or around the faces of a square. */
static ChbFootprint
place_figure (const Drawing *self, int band, int nth)
{
  ChbFootprint body = footprint_of (self, band);
  int files = body.width / CHB_INCH,
      length = chb_board_is_horse (&self->board, band) ? 2 * CHB_INCH : CHB_INCH;
  int rank = nth / files, in_rank = MIN (files, self->board.figures[band] - rank * files);
  int right = (2 * (nth % files) + 1 - in_rank) * CHB_INCH / 2;

  if (self->board.formation[band] == CHB_FORMATION_SQUARE && files > 1)
    {
      body = chb_footprint_from_face (&body, (ChbFace) (nth % 4));
      rank = nth / 4 / (files - 1);
      right = (2 * (nth / 4 % (files - 1)) + 1 - files) * CHB_INCH / 2;
    }
  body = chb_footprint_moved (&body, right, -rank * length);
  return (ChbFootprint){ body.front, body.heading, CHB_INCH, length };
}

/* A knight of the roster is a spot in the middle of the front rank. */
static void
draw_band (const Drawing *self, int band)
{
  ChbSide side = chb_band_side (band);
  ChbFootprint body = footprint_of (self, band), figure;
  int men[CHB_CHAINMAIL_MEN], knights = chb_chainmail_list_knights (self->subject, band, men);
  int first = MAX (0, body.width / CHB_INCH - knights) / 2;
  ChbInk ink = chb_map_side_ink (side);
  cairo_t *cr = self->map.cr;

  trace (self, &body);
  chb_ink_use (cr, (ChbInk){ ink.red, ink.green, ink.blue, 0.3 });
  cairo_fill (cr);
  for (int nth = 0; nth < self->board.figures[band]; nth++)
    {
      figure = place_figure (self, band, nth);
      trace (self, &figure);
    }
  chb_ink_use (cr, ink);
  cairo_fill_preserve (cr);
  chb_map_stroke (&self->map, (ChbInk){ 0, 0, 0, 0.6 }, 0.6, 0);
  for (int nth = first; nth < MIN (first + knights, self->board.figures[band]); nth++)
    {
      ChbMapPoint at;

      figure = place_figure (self, band, nth);
      at = chb_map_to_pixels (&self->map, chb_point_in_inches (chb_footprint_centre (&figure)));
      cairo_arc (cr, at.x, at.y, 0.3 * self->map.scale, 0, 2 * G_PI);
      chb_ink_use (cr, chb_map_side_lettering (side));
      cairo_fill (cr);
    }
  chb_map_line_to (&self->map, point_at (&body, -body.width / 2, 0));
  for (int i = -1; i <= 1 && self->board.foes[band] == 0; i++)
    chb_map_line_to (&self->map, point_at (&body, i * CHB_INCH / 2, i == 0 ? 2 * CHB_INCH / 3 : 0));
  chb_map_line_to (&self->map, point_at (&body, body.width / 2, 0));
  chb_map_stroke (&self->map, self->subject->palette.text, 1.4, 0);
}

/* The label goes behind the band, and further off where it would overlap. */
static void
label_band (const Drawing *self, int band)
{
  ChbFootprint body = footprint_of (self, band);
  double pixels = (0.36 + 0.85 * fabs (sin (body.heading * G_PI / 180))) * self->subject->palette.row_height;
  g_autofree char *text = g_strdup_printf ("%s · %s%s", chb_unit_letters[band].label,
                                           _ (chb_troop_dice_columns[self->board.raised.troop[band]].label),
                                           self->board.raised.missile[band] != CHB_MISSILE_NONE ? "*" : "");

  chb_map_write (&self->map,
                 point_at (&body, 0, -body.depth - (int) (MIN (20, pixels / self->map.scale) * CHB_INCH)),
                 text, self->subject->palette.text, 0.7, TRUE);
}

CHB_NAME_FIGURES (VolleyNote, band, target);

/* The moves and the volleys of the latest turn in which there have been any. */
static void
draw_last_turn (const Drawing *self)
{
  const GArray *lines = self->subject->lines;
  guint first = lines->len;
  ChbBoard before;

  while (first > 0 && g_array_index (lines, ChbLine, first - 1).code != CHB_CHAINMAIL_GOES_FIRST)
    first--;
  chb_board_read (&before, lines, first);
  CHB_FOREACH_BAND (band, chb_board_bands (&before) & chb_board_bands (&self->board))
    {
      ChbFootprint then = chb_board_footprint (&before, self->charts, band), now = footprint_of (self, band);

      chb_map_line_to (&self->map, chb_point_in_inches (chb_footprint_centre (&then)));
      chb_map_line_to (&self->map, chb_point_in_inches (chb_footprint_centre (&now)));
      chb_map_stroke (&self->map, chb_map_side_ink (chb_band_side (band)), 2, 2);
    }
  /* A band that has gone leaves its outline. */
  CHB_FOREACH_BAND (band, chb_board_bands (&before) & ~chb_board_bands (&self->board))
    {
      ChbFootprint then = chb_board_footprint (&before, self->charts, band), last = footprint_of (self, band);

      trace (self, &(ChbFootprint){ last.front, last.heading, then.width, then.depth });
      chb_map_stroke (&self->map, chb_map_side_ink (chb_band_side (band)), 1.2, 3);
    }
  for (guint i = first; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      int from = chb_badge_band (line->figures.subject),
          to = chb_badge_band (CHB_FIGURES_AS (VolleyNote, line->figures).target);

      if ((line->code == CHB_CHAINMAIL_VOLLEY || line->code == CHB_CHAINMAIL_INDIRECT_VOLLEY)
          && from != CHB_NO_BAND && to != CHB_NO_BAND)
        chb_map_draw_arrow (&self->map, chb_point_in_inches (footprint_of (self, from).front),
                            chb_point_in_inches (footprint_of (self, to).front), self->subject->palette.faint,
                            4);
    }
}

/* The arc of its front opens from its corners, so it is wider close in. */
static void
draw_reach (const Drawing *self, int band, int inches, gboolean is_all_round)
{
  ChbFootprint body = footprint_of (self, band);
  double spread =
      45 + asin (MIN (G_SQRT2 / 2, body.width / (2 * G_SQRT2 * CHB_INCH * MAX (1, inches)))) * 180 / G_PI;
  g_autofree char *label = g_strdup_printf (_ ("%d″"), inches);

  chb_map_draw_range (&self->map, chb_point_in_inches (body.front), inches, body.heading,
                      is_all_round ? 180 : spread, label);
}

static void
draw_ranges (const Drawing *self, int band, gboolean of_a_charge)
{
  int missile = self->board.raised.missile[band];

  if (self->board.foes[band] != 0)
    return;
  if (of_a_charge || missile == CHB_MISSILE_NONE)
    draw_reach (self, band, chb_board_allowance (&self->board, self->charts, band, TRUE), FALSE);
  else
    for (int bowshot = 0; bowshot < CHB_N_BOWSHOTS; bowshot++)
      draw_reach (self, band, self->charts->ranges[missile][bowshot],
                  chb_board_shoots_all_round (&self->board, band));
}

static void
outline (const Drawing *self, int band, ChbInk ink)
{
  ChbFootprint body = footprint_of (self, band);

  trace (self, &body);
  chb_map_stroke (&self->map, ink, 5, 0);
}

/* Beneath the bands: who is asked or selected, its ranges, and where the answer in hand would take it. */
static void
draw_highlights (const Drawing *self)
{
  const ChbLine *question = self->subject->question;
  int asked = chb_chainmail_band_asked (&self->board, question), selected = self->map.view.piece;
  ChbFootprint now, after;

  if ((guint) selected < CHB_N_BANDS && self->board.figures[selected] > 0)
    {
      draw_ranges (self, selected, FALSE);
      outline (self, selected, self->subject->palette.accent);
    }
  if (asked == CHB_NO_BAND)
    return;
  if (selected < 0
      && chb_phrase_for_code (chb_chainmail_phrases, question->code)->options == chb_band_targets)
    draw_ranges (self, asked, question->code == CHB_CHAINMAIL_CHARGE);
  outline (self, asked, chb_map_highlight (&self->map));
  now = footprint_of (self, asked);
  if (chb_chainmail_predict (question, self->map.view.option >= 0 ? self->map.view.option : question->value,
                             &now, &after))
    {
      trace (self, &after);
      chb_map_stroke (&self->map, chb_map_highlight (&self->map), 1.5, 3);
    }
}

static void
write_in_key (const Drawing *self, const char *text, cairo_rectangle_t area, PangoAlignment alignment,
              PangoWeight weight, double size)
{
  chb_ink_set_font (self->map.layout, self->subject->palette.font, weight, PANGO_STYLE_NORMAL, size);
  chb_ink_use (self->map.cr, self->subject->palette.text);
  chb_ink_show_text (self->map.cr, self->map.layout, text, area, alignment);
}

/* The bar is what it has left, with a notch where it is beaten. */
static void
draw_strength (const Drawing *self, ChbSide side)
{
  const ChbArmies *raised = &self->board.raised;
  int left = chb_armies_points (raised, self->charts, side, self->board.figures);
  int start = chb_armies_points (raised, self->charts, side, raised->figures);
  double width = (self->map.key.width - GAP) / 2, height = self->subject->palette.row_height;
  double x = self->map.key.x + (side == CHB_SIDE_A ? 0 : width + GAP), bar = self->map.key.y + 0.9 * height;
  g_autofree char *share = g_strdup_printf (_ ("%d of %d"), left, start);
  cairo_t *cr = self->map.cr;

  write_in_key (self, self->subject->names[side],
                (cairo_rectangle_t){ x, self->map.key.y, 0.62 * width, 0.9 * height }, PANGO_ALIGN_LEFT,
                PANGO_WEIGHT_BOLD, 0.9);
  write_in_key (self, share, (cairo_rectangle_t){ x, self->map.key.y, width, 0.9 * height },
                PANGO_ALIGN_RIGHT, PANGO_WEIGHT_NORMAL, 0.85);
  chb_ink_fill (cr, chb_map_side_ink (side),
                (cairo_rectangle_t){ x, bar, width * MIN (left, start) / MAX (1, start), 0.22 * height });
  cairo_rectangle (cr, x, bar, width, 0.22 * height);
  cairo_move_to (cr, x + width * self->charts->battle.beaten_at / 100, bar - 1);
  cairo_rel_line_to (cr, 0, 0.22 * height + 2);
  chb_map_stroke (&self->map, self->subject->palette.faint, 0.7, 0);
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  Drawing drawing = { chb_map_begin (&chb_chainmail_map, subject, cr, layout), subject,
                      &subject->tables->chainmail };
  cairo_rectangle_t key = drawing.map.key;

  chb_board_read (&drawing.board, subject->lines, subject->lines->len);
  draw_terrain (&drawing);
  draw_last_turn (&drawing);
  draw_highlights (&drawing);
  CHB_FOREACH_BAND (band, chb_board_bands (&drawing.board))
    draw_band (&drawing, band);
  CHB_FOREACH_BAND (band, chb_board_bands (&drawing.board))
    label_band (&drawing, band);
  chb_map_end (&drawing.map);
  if (subject->key_rows <= 0)
    return;
  CHB_FOREACH_SIDE (side)
    draw_strength (&drawing, side);
  key.y += 0.6 * key.height;
  key.height *= 0.4;
  write_in_key (&drawing,
                _ ("Light, Medium, Heavy or Armoured; Foot or Horse. * has missiles. A spot is a knight."),
                key, PANGO_ALIGN_CENTER, PANGO_WEIGHT_NORMAL, 0.7);
}

const ChbPicture chb_chainmail_picture = { draw, 2, .map = &chb_chainmail_map };
