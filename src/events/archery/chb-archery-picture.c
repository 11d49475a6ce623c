#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/chb-text.h"
#include "drawing/chb-picture.h"
#include "events/archery/chb-archery-event.h"
#include "events/archery/rules/chb-archery.h"

/* The rules give no direction, so arrows go round by an angle that never repeats. */
#define GOLDEN_ANGLE 2.39996

/* Where each ring ends, as a share of the radius. */
static const double edges[CHB_N_TARGET_RINGS] = { 0.22, 0.56, 1 };
static const ChbInk paints[CHB_N_TARGET_RINGS] = { { 0.96, 0.8, 0.2, 1 },
                                                   { 0.8, 0.27, 0.24, 1 },
                                                   { 0.9, 0.85, 0.72, 1 } };

static double
distance_from_centre (const ChbTables *tables, int location)
{
  ChbTargetRing ring = chb_archery_ring_at (tables, location);
  double inner = ring > 0 ? edges[ring - 1] : 0;
  int first = ring > 0 ? tables->target[ring - 1].last : 0;
  int last = ring == CHB_TARGET_OUTER ? 100 : tables->target[ring].last;

  return inner
         + (edges[ring] - inner) * (0.2 + 0.6 * (CLAMP (location, 1, 100) - first) / MAX (1, last - first));
}

static void
draw_range (const ChbPictureInput *subject, ChbRange range, cairo_t *cr, PangoLayout *layout)
{
  const ChbPalette *palette = &subject->palette;
  double width = subject->width / CHB_N_RANGES, row = palette->row_height;
  double radius = MIN (width - row, subject->height - 2.8 * row) / 2;
  double x = (range + 0.5) * width, y = 0.5 * row + radius;
  g_autofree char *yards = g_strdup_printf (_ ("%d yards"), subject->tables->ranges[range].yards);
  g_autoptr (GString) points = g_string_new (NULL);
  int arrow = 0;

  for (int ring = CHB_TARGET_OUTER; ring >= 0; ring--)
    {
      cairo_new_path (cr);
      cairo_arc (cr, x, y, radius * edges[ring], 0, 2 * G_PI);
      chb_ink_fill_and_stroke (cr, paints[ring], (ChbInk){ 0, 0, 0, 0.45 }, 1);
    }

  for (guint i = 0; i < subject->lines->len; i++)
    {
      const ChbLine *line = &g_array_index (subject->lines, ChbLine, i);
      ChbArrowFigures shot = CHB_FIGURES_AS (ChbArrowFigures, line->figures);
      double angle = GOLDEN_ANGLE * arrow;

      arrow += line->code == CHB_ARCHERY_ARROW ? 1 : 0;
      if (line->code != CHB_ARCHERY_ARROW || shot.range != (int) range)
        continue;
      chb_text_separate (points, " · ");
      if (shot.location > 0)
        {
          double distance = radius * distance_from_centre (subject->tables, shot.location);

          cairo_arc (cr, x + distance * cos (angle), y + distance * sin (angle), 3.5, 0, 2 * G_PI);
          chb_ink_fill_and_stroke (cr, (ChbInk){ 0.1, 0.1, 0.1, 1 }, chb_white, 1.2);
          g_string_append_printf (points, "%d", shot.points);
        }
      else
        g_string_append (points, C_ ("arrow", "miss"));
    }

  chb_ink_use (cr, palette->faint);
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.9);
  chb_ink_show_text (cr, layout, yards, (cairo_rectangle_t){ range * width, y + radius + 2, width, row },
                     PANGO_ALIGN_CENTER);
  chb_ink_use (cr, palette->text);
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 1);
  chb_ink_show_text (cr, layout, points->str,
                     (cairo_rectangle_t){ range * width, y + radius + row, width, row }, PANGO_ALIGN_CENTER);
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  for (ChbRange range = 0; range < CHB_N_RANGES; range++)
    draw_range (subject, range, cr, layout);
}

const ChbPicture chb_archery_picture = { draw, .rows = 8 };
