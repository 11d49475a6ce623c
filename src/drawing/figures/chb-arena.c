#include "drawing/figures/chb-arena.h"

#include <math.h>

#include "drawing/figures/chb-cast.h"
#include "drawing/figures/chb-marks.h"

#define FOREGROUND 22
#define FOREGROUND_SHARE 0.22 /* of any height to spare; the sky has the rest */
#define LARGE_SCALE 1.9       /* pixels to a unit */
#define TEXT_SIZE 15
#define TITLE_REACH 56
#define MOST_TALLIED 5
#define LABEL_X 205
#define LABEL_DEPTH (15 - CHB_ARENA_HEADROOM)

/* Returns its width. Text is laid out in the outer units, for which its font is hinted. */
static double
set_text (const ChbArena *self, const char *text, PangoWeight weight, double size, double most)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (self->subject->palette.font);
  int width;

  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, MAX (1, size * self->scale) * PANGO_SCALE);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (self->layout, FALSE);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_width (self->layout, pango_units_from_double (MAX (most, 1) * self->scale));
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_size (self->layout, &width, NULL);
  return pango_units_to_double (width) / self->scale;
}

static void
show_text (const ChbArena *self, ChbPoint middle, guint32 hue)
{
  PangoRectangle box;

  pango_layout_get_extents (self->layout, NULL, &box);
  cairo_save (self->cr);
  cairo_set_matrix (self->cr, &self->outer);
  cairo_move_to (self->cr,
                 self->origin.x + middle.x * self->scale - pango_units_to_double (box.x + box.width / 2),
                 self->origin.y + middle.y * self->scale - pango_units_to_double (box.height / 2));
  chb_pen_dip (self->cr, hue, 1);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

static void
draw_broken_lance (cairo_t *cr, ChbPoint at)
{
  chb_pen_enter (cr, at, 0);
  chb_pen_shape (cr, "M-5 11 L-2 0 -0.6 2 1.4 0.4 -1.6 12 Z M-1 -3 L4 -12 6 -11 2.4 -1.6 1.2 -3.6 Z",
                 CHB_HUE_GOLD);
  cairo_restore (cr);
}

ChbArena
chb_arena_begin (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  const double least = CHB_ARENA_HEADROOM + FOREGROUND + CHB_BAND_HEIGHT;
  double scale = MAX (0.01, MIN (subject->width / (2 * CHB_ARENA_REACH), subject->height / least));
  double band = FOREGROUND + FOREGROUND_SHARE * (subject->height / scale - least);
  ChbArena self = { subject,
                    cr,
                    layout,
                    subject->width / scale / 2,
                    band + CHB_BAND_HEIGHT - subject->height / scale,
                    band,
                    subject->palette.text.green > 0.5,
                    scale };

  self.origin = (ChbPoint){ subject->width / 2, -self.top * scale };
  cairo_rectangle (cr, 0, 0, subject->width, subject->height);
  cairo_clip (cr);
  cairo_get_matrix (cr, &self.outer);
  cairo_translate (cr, self.origin.x, self.origin.y);
  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_tolerance (cr, 0.25);
  return self;
}

void
chb_arena_enter_figures (const ChbArena *self, gboolean are_moving)
{
  double x = 1, y = 0, density;

  cairo_save (self->cr);
  cairo_surface_get_device_scale (cairo_get_target (self->cr), &density, &density);
  cairo_user_to_device_distance (self->cr, &x, &y);
  if (are_moving && density * hypot (x, y) >= LARGE_SCALE)
    cairo_set_antialias (self->cr, CAIRO_ANTIALIAS_NONE);
}

void
chb_arena_label (const ChbArena *self, const char *text, ChbSide side)
{
  cairo_t *cr = self->cr;
  double half = set_text (self, text, PANGO_WEIGHT_BOLD, TEXT_SIZE - 1, 220) / 2 + 8;
  ChbPoint middle = { CLAMP (side == CHB_SIDE_A ? -LABEL_X : LABEL_X, half + 12 - self->reach,
                             self->reach - half - 12),
                      LABEL_DEPTH };

  for (int end = -1; end <= 1; end += 2)
    {
      cairo_line_to (cr, middle.x + end * (half + 7), middle.y - end * 10);
      cairo_line_to (cr, middle.x + end * half, middle.y);
      cairo_line_to (cr, middle.x + end * (half + 7), middle.y + end * 10);
    }
  cairo_close_path (cr);
  chb_pen_paint (cr, CHB_HUE_VELLUM);
  show_text (self, middle, 0x8E161DU);
}

void
chb_arena_name (const ChbArena *self, ChbSide side, int lances, guint n_lines)
{
  ChbLivery *livery = &self->subject->cast->look[side].livery;
  double outward = side == CHB_SIDE_A ? -1 : 1, y = self->band + CHB_BAND_HEIGHT / 2.0 + 1;
  double x = MIN (self->reach, 1.3 * CHB_ARENA_REACH) - 10, room, width;
  ChbSeverity wounds[MOST_TALLIED];
  int n_wounds = 0;

  for (guint i = 0; i < n_lines && n_wounds < MOST_TALLIED; i++)
    {
      const ChbLine *line = &g_array_index (self->subject->lines, ChbLine, i);

      if (line->code == CHB_CODE_WOUND && line->who == side
          && chb_wound_figures_are_valid (&line->figures.wound))
        wounds[n_wounds++] = line->figures.wound.severity;
    }
  lances = MIN (lances, MOST_TALLIED);
  if (chb_livery_has_arms (livery))
    {
      chb_pen_enter (self->cr, (ChbPoint){ outward * (x - 10), y }, 0);
      chb_livery_draw_shield (livery, self->cr, 23);
      cairo_restore (self->cr);
      x -= 27;
    }
  room = x - TITLE_REACH - 10 * lances - 12 * n_wounds - 6;
  width = set_text (self, self->subject->names[side], PANGO_WEIGHT_BOLD, TEXT_SIZE, room);
  if (pango_layout_is_ellipsized (self->layout))
    width = set_text (self, self->subject->names[side], PANGO_WEIGHT_BOLD, 0.8 * TEXT_SIZE, room);
  show_text (self, (ChbPoint){ outward * (x - width / 2), y }, self->is_dark ? CHB_HUE_VELLUM : CHB_HUE_INK);
  x -= width + 6;
  for (int i = 0; i < lances; i++, x -= 10)
    draw_broken_lance (self->cr, (ChbPoint){ outward * (x - 5), y });
  for (int i = 0; i < n_wounds; i++, x -= 12)
    chb_mark_drop (self->cr, (ChbPoint){ outward * (x - 7), y }, 9 + 3.5 * wounds[i]);
}

void
chb_arena_title (const ChbArena *self, const char *text)
{
  set_text (self, text, PANGO_WEIGHT_BOLD, TEXT_SIZE - 1, 2 * TITLE_REACH);
  show_text (self, (ChbPoint){ 0, self->band + CHB_BAND_HEIGHT / 2.0 + 1 },
             self->is_dark ? CHB_HUE_GOLD : 0x8E161DU);
}
