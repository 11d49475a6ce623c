#include <glib/gi18n-lib.h>

#include "drawing/chb-picture.h"
#include "events/log/chb-log-event.h"
#include "events/log/rules/chb-log.h"

#define SHORTEST_LINE 40
#define FEET_TO_A_MARK 10

static int
length_of_line (const ChbPictureInput *subject)
{
  int longest = SHORTEST_LINE - 1;

  for (guint i = 0; i < subject->rivals->len; i++)
    longest = MAX (longest, g_array_index (subject->rivals, int, i));
  for (guint i = 0; i < subject->lines->len; i++)
    if (g_array_index (subject->lines, ChbLine, i).code == CHB_LOG_THROW)
      longest = MAX (
          longest, CHB_FIGURES_AS (ChbThrowFigures, g_array_index (subject->lines, ChbLine, i).figures).feet);
  return (longest / FEET_TO_A_MARK + 1) * FEET_TO_A_MARK;
}

static void
fill (cairo_t *cr, ChbInk ink, double x, double y, double width, double height)
{
  chb_ink_fill (cr, ink, (cairo_rectangle_t){ x, y, width, height });
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  const ChbPalette *palette = &subject->palette;
  int length = length_of_line (subject), mark = FEET_TO_A_MARK * (1 + length / 100), throws = 0;
  double row = palette->row_height, left = 1.5 * row, foot = (subject->width - 4.5 * row) / length,
         ground = (CHB_N_THROWS + 1.2) * row;

  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.85);
  fill (cr, palette->faint, left, ground, length * foot, 1);
  for (int feet = 0; feet <= length; feet += mark)
    {
      g_autofree char *label = g_strdup_printf ("%d", feet);

      fill (cr, palette->lines, left + feet * foot, 0.4 * row, 1, ground - 0.2 * row);
      chb_ink_use (cr, palette->faint);
      chb_ink_show_text (cr, layout, label,
                         (cairo_rectangle_t){ left + feet * foot - row, ground + 0.15 * row, 2 * row, row },
                         PANGO_ALIGN_CENTER);
    }
  for (guint i = 0; i < subject->rivals->len; i++)
    fill (cr, palette->faint, left + g_array_index (subject->rivals, int, i) * foot - 1, ground - 0.45 * row,
          2, 0.45 * row);
  chb_ink_show_text (cr, layout, _ ("Feet. The small stakes are the others’ best throws."),
                     (cairo_rectangle_t){ 0, ground + row, subject->width, row }, PANGO_ALIGN_CENTER);

  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 1);
  for (guint i = 0; i < subject->lines->len && throws < CHB_N_THROWS; i++)
    {
      const ChbLine *line = &g_array_index (subject->lines, ChbLine, i);
      g_autofree char *label =
          g_strdup_printf (_ ("%d ft"), CHB_FIGURES_AS (ChbThrowFigures, line->figures).feet);
      double end = left + MAX (0, CHB_FIGURES_AS (ChbThrowFigures, line->figures).feet) * foot,
             y = (0.5 + throws) * row;

      if (line->code != CHB_LOG_THROW)
        continue;
      throws++;
      fill (cr, palette->accent, left, y + 0.5 * row - 1, end - left, 2);
      fill (cr, (ChbInk){ 0.6, 0.42, 0.27, 1 }, end - 4, y + 0.1 * row, 8, 0.8 * row);
      chb_ink_use (cr, palette->text);
      chb_ink_show_text (cr, layout, label, (cairo_rectangle_t){ end + 8, y, 3 * row, row },
                         PANGO_ALIGN_LEFT);
    }
}

const ChbPicture chb_log_picture = { draw, .rows = CHB_N_THROWS + 4 };
