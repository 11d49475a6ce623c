#include "drawing/chb-seal.h"

#include <math.h>

#include "base/chb-text.h"
#include "drawing/chb-shield-painter.h"

/* It is drawn with a radius of 100. */
#define DIE 84.0
#define FIELD 58.0
#define LETTERS 19.0
#define MOST_LETTERS 30
#define RIM_POINTS 120
#define BEADS 44

static const ChbInk ribbon = { 0.76, 0.6, 0.24, 1 };

/* Towards white above 0, and towards black below it. */
static ChbInk
shade (ChbInk ink, double by)
{
  double to = by > 0 ? 1 : 0, part = fabs (by);

  return (ChbInk){ ink.red + (to - ink.red) * part, ink.green + (to - ink.green) * part,
                   ink.blue + (to - ink.blue) * part, 1 };
}

static void
draw_ribbon (cairo_t *cr, double angle, double length)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, -21, 0);
  cairo_line_to (cr, -23, length);
  cairo_line_to (cr, 0, length - 18);
  cairo_line_to (cr, 23, length);
  cairo_line_to (cr, 21, 0);
  cairo_close_path (cr);
  chb_ink_fill_and_stroke (cr, ribbon, shade (ribbon, -0.4), 1.2);
  for (int side = -1; side <= 1; side += 2)
    chb_ink_fill (cr, shade (ribbon, 0.45), (cairo_rectangle_t){ side * 15 - 1, 0, 2, length - 12 });
  cairo_restore (cr);
}

static void
trace_wax (cairo_t *cr, guint hash, double offset)
{
  cairo_new_path (cr);
  for (int i = 0; i < RIM_POINTS; i++)
    {
      double angle = 2 * G_PI * i / RIM_POINTS;
      double radius = 100 + 3.2 * sin (3 * angle + hash % 7) + 2.6 * sin (5 * angle + hash % 11)
                      + 1.7 * sin (11 * angle + hash % 13);

      cairo_line_to (cr, offset + radius * cos (angle), offset + radius * sin (angle));
    }
  cairo_close_path (cr);
}

/* Lit from the top left; what is pressed in is lit from the other side. */
static void
fill_lit (cairo_t *cr, ChbInk first, ChbInk last)
{
  cairo_pattern_t *light = cairo_pattern_create_linear (-70, -70, 70, 70);

  cairo_pattern_add_color_stop_rgb (light, 0, first.red, first.green, first.blue);
  cairo_pattern_add_color_stop_rgb (light, 1, last.red, last.green, last.blue);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
}

static void
trace_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Raised, about the origin, and turned by @angle at @radius from it. */
static void
emboss (const ChbSeal *self, cairo_t *cr, PangoLayout *layout, double angle, double radius)
{
  PangoRectangle box;

  pango_layout_get_extents (layout, NULL, &box);
  for (int is_lit = FALSE; is_lit <= TRUE; is_lit++)
    {
      cairo_save (cr);
      cairo_translate (cr, is_lit ? 0 : 1.1, is_lit ? 0 : 1.1);
      cairo_rotate (cr, angle);
      cairo_move_to (cr, -pango_units_to_double (box.width) / 2,
                     -radius - pango_units_to_double (box.height) / 2);
      pango_cairo_layout_path (cr, layout);
      chb_ink_use (cr, shade (self->wax, is_lit ? 0.5 : -0.6));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static void
set_size (PangoLayout *layout, double size)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_layout_get_font_description (layout));

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
}

/* In capitals, and cut short at a word. Letters that join or run the other way cannot be set one by one, and
 * give "". */
static char *
make_legend (const char *name)
{
  g_autofree char *bare = chb_text_bare (name);
  g_autofree char *capitals = g_utf8_strup (bare, -1);
  char *legend = chb_text_tidy (capitals);

  for (const char *each = legend; *each; each = g_utf8_next_char (each))
    if (g_unichar_isalpha (g_utf8_get_char (each)) && !g_unichar_isupper (g_utf8_get_char (each)))
      {
        *legend = '\0';
        break;
      }
  if (g_utf8_strlen (legend, -1) > MOST_LETTERS)
    {
      char *space;

      *g_utf8_offset_to_pointer (legend, MOST_LETTERS) = '\0';
      space = strrchr (legend, ' ');
      if (space)
        *space = '\0';
    }
  return legend;
}

static void
draw_legend (const ChbSeal *self, cairo_t *cr, PangoLayout *layout, const char *legend)
{
  const double radius = (DIE + FIELD) / 2 + 1;
  glong count = g_utf8_strlen (legend, -1);
  double step = MIN (2 * G_PI / (double) (count + 3), 0.27), angle = -step * (double) (count - 1) / 2;
  double gap = 2 * G_PI - step * (double) count;
  int stars = (int) (gap / 0.36);

  set_size (layout, MIN (LETTERS, step * radius * 1.2));
  for (const char *each = legend; *each; each = g_utf8_next_char (each))
    {
      pango_layout_set_text (layout, each, (int) (g_utf8_next_char (each) - each));
      emboss (self, cr, layout, angle, radius);
      angle += step;
    }
  for (int i = 0; i < stars; i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, angle - step / 2 + gap * (i + 0.5) / stars);
      cairo_translate (cr, 0, -radius);
      for (int point = 0; point < 8; point++)
        cairo_line_to (cr, (point % 2 ? 2 : 5.5) * cos (point * G_PI / 4),
                       (point % 2 ? 2 : 5.5) * sin (point * G_PI / 4));
      chb_ink_use (cr, shade (self->wax, 0.42));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

/* The arms keep their lights and darks, and take the wax's colour. */
static void
press_arms (const ChbSeal *self, cairo_t *cr)
{
  const double height = 86, x = -height * CHB_SHIELD_ASPECT / 2, y = -38;

  cairo_save (cr);
  trace_disc (cr, 0, 0, FIELD - 2);
  cairo_clip (cr);
  cairo_push_group (cr);
  chb_ink_use (cr, shade (self->wax, -0.1));
  cairo_paint (cr);
  chb_shield_paint (self->bearing, cr, x, y, height);
  chb_ink_use (cr, self->wax);
  cairo_set_operator (cr, CAIRO_OPERATOR_HSL_COLOR);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
  cairo_restore (cr);
}

void
chb_seal_draw (const ChbSeal *self, cairo_t *cr, PangoLayout *layout, double x, double y, double radius)
{
  g_autofree char *legend = make_legend (self->name);
  guint hash = g_str_hash (self->name);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius / 100, radius / 100);
  draw_ribbon (cr, 0.3, 150);
  draw_ribbon (cr, -0.24, 156);
  trace_wax (cr, hash, 3.5);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_fill (cr);
  trace_wax (cr, hash, 0);
  fill_lit (cr, shade (self->wax, 0.22), shade (self->wax, -0.35));
  trace_disc (cr, 0, 0, DIE + 4);
  fill_lit (cr, shade (self->wax, -0.55), shade (self->wax, 0.3));
  trace_disc (cr, 0, 0, DIE + 1);
  fill_lit (cr, shade (self->wax, -0.16), shade (self->wax, -0.04));

  if (self->bearing->kind != CHB_BEARING_NONE)
    press_arms (self, cr);
  else if (*legend)
    {
      const char *word = strrchr (legend, ' ') ? strrchr (legend, ' ') + 1 : legend;

      set_size (layout, 84);
      pango_layout_set_text (layout, word, (int) (g_utf8_next_char (word) - word));
      emboss (self, cr, layout, 0, 0);
    }
  for (int i = 0; i < BEADS; i++)
    trace_disc (cr, FIELD * cos (2 * G_PI * i / BEADS), FIELD * sin (2 * G_PI * i / BEADS), 2.2);
  chb_ink_use (cr, shade (self->wax, 0.36));
  cairo_fill (cr);
  draw_legend (self, cr, layout, legend);
  cairo_restore (cr);
}
