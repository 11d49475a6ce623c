#include "drawing/chb-map.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "rules/contest/chb-answer.h"

#define GRID 6 /* inches */

static const ChbInk black = { 0.08, 0.08, 0.08, 1 };

static ChbInk
ground_ink (const ChbMap *self)
{
  return self->is_dark ? (ChbInk){ 0.16, 0.2, 0.14, 1 } : (ChbInk){ 0.93, 0.95, 0.85, 1 };
}

static void
trace_table (const ChbMap *self)
{
  ChbMapPoint corner = chb_map_to_pixels (self, (ChbMapPoint){ 0, 0 });

  cairo_new_path (self->cr);
  cairo_rectangle (self->cr, corner.x, corner.y, self->kind->width * self->scale,
                   self->kind->height * self->scale);
}

static void
draw_grid (const ChbMap *self, int inches, double strength)
{
  ChbInk ink = self->subject->palette.text;

  for (int x = inches; x < self->kind->width; x += inches)
    {
      cairo_new_sub_path (self->cr);
      chb_map_line_to (self, (ChbMapPoint){ x, 0 });
      chb_map_line_to (self, (ChbMapPoint){ x, self->kind->height });
    }
  for (int y = inches; y < self->kind->height; y += inches)
    {
      cairo_new_sub_path (self->cr);
      chb_map_line_to (self, (ChbMapPoint){ 0, y });
      chb_map_line_to (self, (ChbMapPoint){ self->kind->width, y });
    }
  ink.alpha = strength;
  chb_map_stroke (self, ink, 0.5, 0);
}

/* In the south-west corner, in black and white thirds. */
static void
draw_scale_bar (const ChbMap *self)
{
  int inches = self->scale > 18 ? GRID / 2 : GRID;
  ChbMapPoint corner = chb_map_to_pixels (self, (ChbMapPoint){ 0, self->kind->height });
  double x = MAX (corner.x, self->frame.x) + 6, y = MIN (corner.y, self->frame.y + self->frame.height) - 9;
  double third = inches * self->scale / 3;
  ChbMapPoint above = { x + 1.5 * third, y - 0.3 * self->subject->palette.row_height };
  /* Translators: inches, on a map's scale bar */
  g_autofree char *label = g_strdup_printf (_ ("%d″"), inches);

  for (int i = 0; i < 3; i++)
    {
      cairo_rectangle (self->cr, x + i * third, y, third, 3);
      chb_ink_use (self->cr, i == 1 ? ground_ink (self) : self->subject->palette.text);
      cairo_fill_preserve (self->cr);
      chb_map_stroke (self, self->subject->palette.text, 0.7, 0);
    }
  chb_map_write (self, chb_map_to_inches (self, above), label, self->subject->palette.text, 0.7, TRUE);
}

static void
draw_marker (const ChbMap *self, const ChbMapMark *mark)
{
  gboolean is_current = mark->option == self->view.option;
  ChbMapPoint at = chb_map_to_pixels (self, mark->at);
  g_autofree char *number =
      g_strdup_printf ("%d", self->subject->question->kind == CHB_LINE_CHOICE
                                 ? chb_option_number (self->subject->question, mark->option)
                                 : mark->option);

  cairo_new_path (self->cr);
  cairo_arc (self->cr, at.x, at.y, (is_current ? 0.44 : 0.35) * self->subject->palette.row_height, 0,
             2 * G_PI);
  chb_ink_use (self->cr, is_current ? chb_white : chb_gold);
  cairo_fill_preserve (self->cr);
  chb_map_stroke (self, black, is_current ? 2 : 0.8, 0);
  chb_map_write (self, mark->at, number, black, 0.68, FALSE);
}

ChbMap
chb_map_begin (const ChbMapKind *kind, const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbMap map = chb_map_lay_out (kind, subject);

  map.cr = cr;
  map.layout = layout;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, map.frame.x, map.frame.y, map.frame.width, map.frame.height);
  cairo_clip (cr);
  trace_table (&map);
  cairo_clip (cr);
  chb_ink_use (cr, ground_ink (&map));
  cairo_paint (cr);
  draw_grid (&map, GRID, 0.2);
  if (map.scale > 14)
    draw_grid (&map, 1, 0.08);
  return map;
}

void
chb_map_end (const ChbMap *self)
{
  g_autoptr (GArray) marks = chb_map_list_marks (self);

  draw_scale_bar (self);
  trace_table (self);
  chb_map_stroke (self, self->subject->palette.faint, 2, 0);
  /* The current one comes last, so that nothing covers it. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = marks->len; i-- > 0;)
      {
        const ChbMapMark *mark = &g_array_index (marks, ChbMapMark, i);

        if (mark->option >= 0 && (mark->option == self->view.option) == pass)
          draw_marker (self, mark);
      }
  cairo_restore (self->cr);
}

ChbInk
chb_map_side_ink (ChbSide side)
{
  return side == CHB_SIDE_A ? (ChbInk){ 0.72, 0.1, 0.15, 1 } : (ChbInk){ 0.56, 0.75, 0.96, 1 };
}

ChbInk
chb_map_side_lettering (ChbSide side)
{
  return side == CHB_SIDE_A ? chb_white : black;
}

ChbInk
chb_map_highlight (const ChbMap *self)
{
  return self->is_dark ? chb_gold : (ChbInk){ 0.85, 0.55, 0, 1 };
}

void
chb_map_line_to (const ChbMap *self, ChbMapPoint inches)
{
  ChbMapPoint at = chb_map_to_pixels (self, inches);

  cairo_line_to (self->cr, at.x, at.y);
}

void
chb_map_stroke (const ChbMap *self, ChbInk ink, double width, double dash)
{
  chb_ink_use (self->cr, ink);
  cairo_set_line_width (self->cr, width);
  cairo_set_dash (self->cr, &dash, dash > 0 ? 1 : 0, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
chb_map_write (const ChbMap *self, ChbMapPoint inches, const char *text, ChbInk ink, double size,
               gboolean has_halo)
{
  ChbMapPoint at = chb_map_to_pixels (self, inches);
  int width, height;

  chb_ink_set_font (self->layout, self->subject->palette.font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, size);
  pango_layout_set_width (self->layout, -1);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_size (self->layout, &width, &height);
  at.x -= pango_units_to_double (width) / 2;
  at.y -= pango_units_to_double (height) / 2;
  cairo_new_path (self->cr);
  if (has_halo)
    {
      cairo_move_to (self->cr, at.x, at.y);
      pango_cairo_layout_path (self->cr, self->layout);
      cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
      chb_map_stroke (self, ground_ink (self), 3, 0);
    }
  cairo_move_to (self->cr, at.x, at.y);
  chb_ink_use (self->cr, ink);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

void
chb_map_draw_arrow (const ChbMap *self, ChbMapPoint from, ChbMapPoint to, ChbInk ink, double dash)
{
  const double head = 7;
  ChbMapPoint tip = chb_map_to_pixels (self, to);
  double length = hypot (to.x - from.x, to.y - from.y) * self->scale;

  if (length < head)
    return;
  cairo_save (self->cr);
  cairo_translate (self->cr, tip.x, tip.y);
  cairo_rotate (self->cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_new_path (self->cr);
  cairo_move_to (self->cr, -length, 0);
  cairo_line_to (self->cr, -head, 0);
  chb_map_stroke (self, ink, 1.4, dash);
  cairo_move_to (self->cr, 0, 0);
  cairo_line_to (self->cr, -head, -head / 2);
  cairo_line_to (self->cr, -head, head / 2);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

void
chb_map_draw_range (const ChbMap *self, ChbMapPoint centre, double inches, double bearing, double spread,
                    const char *label)
{
  ChbMapPoint at = chb_map_to_pixels (self, centre);
  double middle = (bearing - 90) * G_PI / 180, half = spread * G_PI / 180;
  ChbInk wash = self->subject->palette.accent;

  cairo_new_path (self->cr);
  if (spread < 180)
    cairo_move_to (self->cr, at.x, at.y);
  cairo_arc (self->cr, at.x, at.y, inches * self->scale, middle - half, middle + half);
  cairo_close_path (self->cr);
  wash.alpha = 0.07;
  chb_ink_use (self->cr, wash);
  cairo_fill_preserve (self->cr);
  chb_map_stroke (self, self->subject->palette.accent, 1, 4);
  chb_map_write (self, (ChbMapPoint){ centre.x + inches * cos (middle), centre.y + inches * sin (middle) },
                 label, self->subject->palette.accent, 0.7, TRUE);
}
