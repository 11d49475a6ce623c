#include <math.h>

#include "report/screen/chb-slide-layouts.h"

#define MIDDLE (CHB_SLIDE_WIDTH / 2)
#define FULL_WIDTH (CHB_SLIDE_WIDTH - 2 * CHB_SLIDE_MARGIN)

/* Two swags of pennants, which meet at the middle of the top. */
static void
draw_bunting (cairo_t *cr)
{
  const int to_a_swag = 11;
  const double sag = 58, pitch = MIDDLE / to_a_swag;
  const ChbInk inks[] = { { 0.72, 0.13, 0.17, 1 }, chb_gilt, { 0.17, 0.38, 0.72, 1 }, chb_ivory };

  for (int i = 0; i < 2 * to_a_swag; i++)
    {
      double left = 6 + sag * sin (G_PI * (i % to_a_swag) / to_a_swag);
      double right = 6 + sag * sin (G_PI * (i % to_a_swag + 1) / to_a_swag);

      cairo_save (cr);
      cairo_translate (cr, (i + 0.5) * pitch, (left + right) / 2);
      cairo_rotate (cr, atan2 (right - left, pitch));
      chb_ink_fill (cr, chb_pewter, (cairo_rectangle_t){ -0.53 * pitch, -1, 1.06 * pitch, 2 });
      cairo_move_to (cr, -0.4 * pitch, 0);
      cairo_line_to (cr, 0.4 * pitch, 0);
      cairo_line_to (cr, 0, 58);
      chb_ink_use (cr, inks[MIN (i, 2 * to_a_swag - 1 - i) % (int) G_N_ELEMENTS (inks)]);
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static void
draw_rays (cairo_t *cr, double x, double y)
{
  const int count = 20;
  cairo_pattern_t *light = cairo_pattern_create_radial (x, y, 60, x, y, 620);

  cairo_pattern_add_color_stop_rgba (light, 0, chb_gilt.red, chb_gilt.green, chb_gilt.blue, 0.26);
  cairo_pattern_add_color_stop_rgba (light, 1, chb_gilt.red, chb_gilt.green, chb_gilt.blue, 0);
  for (int i = 0; i < count; i++)
    {
      cairo_move_to (cr, x, y);
      cairo_arc (cr, x, y, 620, (2 * i - 0.5) * G_PI / count, (2 * i + 0.5) * G_PI / count);
      cairo_close_path (cr);
    }
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
}

static void
draw_wreath (cairo_t *cr, double x, double y, double radius)
{
  for (int side = -1; side <= 1; side += 2)
    for (int leaf = 0; leaf < 22; leaf++)
      {
        cairo_save (cr);
        cairo_translate (cr, x, y);
        cairo_scale (cr, side, 1);
        cairo_rotate (cr, -0.12 - 0.098 * leaf);
        cairo_translate (cr, 0, radius);
        cairo_rotate (cr, leaf % 2 ? 0.42 : -0.62);
        cairo_move_to (cr, 0, 0);
        cairo_curve_to (cr, 12, -13, 32, -11, 48, 0);
        cairo_curve_to (cr, 32, 11, 12, 13, 0, 0);
        chb_ink_fill_and_stroke (cr, leaf % 2 ? chb_gilt : (ChbInk){ 0.8, 0.62, 0.24, 1 }, chb_dusk, 1.2);
        cairo_restore (cr);
      }
}

static void
draw_row (const ChbSlideCanvas *canvas, const ChbSlide *slide, double y, double height)
{
  double width = FULL_WIDTH / MAX (1, slide->items->len);

  for (guint i = 0; i < slide->items->len; i++)
    chb_slide_draw_figure (canvas, chb_slide_item (slide, i),
                           (cairo_rectangle_t){ CHB_SLIDE_MARGIN + i * width + 8, y, width - 16, height });
}

static void
write_across (const ChbSlideCanvas *canvas, const char *text, ChbTextStyle type, double y, double height)
{
  type.alignment = PANGO_ALIGN_CENTER;
  chb_slide_write (canvas, text, type, (cairo_rectangle_t){ CHB_SLIDE_MARGIN, y, FULL_WIDTH, height });
}

void
chb_paint_banner (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  double top = slide->items->len > 0 ? 160 : 420;

  draw_bunting (canvas->cr);
  if (slide->items->len == 0)
    chb_slide_draw_lances (canvas, MIDDLE, 280, 260);
  write_across (canvas, slide->headline, (ChbTextStyle){ 78, &chb_gilt }, top, 110);
  chb_slide_draw_rule (canvas, chb_gilt, MIDDLE - 320, top + 122, 640);
  write_across (canvas, slide->text, (ChbTextStyle){ 42, &chb_ivory, .italic = TRUE }, top + 138, 64);
  draw_row (canvas, slide, 410, 270);
}

void
chb_paint_champion (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  const ChbSlideItem *item = chb_slide_item (slide, 0);

  draw_rays (canvas->cr, MIDDLE, 300);
  write_across (canvas, slide->headline, (ChbTextStyle){ 64, &chb_gilt }, 26, 84);
  write_across (canvas, slide->title, (ChbTextStyle){ 30, &chb_ivory, .italic = TRUE }, 104, 40);
  draw_wreath (canvas->cr, MIDDLE, 296, 184);
  chb_slide_draw_likeness (canvas, item, MIDDLE, 172, 264);
  write_across (canvas, item->name, (ChbTextStyle){ 66, &chb_ivory, .bold = TRUE }, 512, 86);
  write_across (canvas, item->detail, (ChbTextStyle){ 32, &chb_pewter, .italic = TRUE }, 594, 42);
  write_across (canvas, slide->text, (ChbTextStyle){ 32, &chb_gilt, .italic = TRUE }, 638, 64);
}

void
chb_paint_deaths (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  write_across (canvas, slide->headline, (ChbTextStyle){ 52, &chb_pewter, .italic = TRUE }, 50, 80);
  chb_slide_draw_rule (canvas, chb_pewter, MIDDLE - 320, 146, 640);
  draw_row (canvas, slide, slide->items->len > 2 ? 240 : 196, slide->items->len > 2 ? 300 : 420);
  write_across (canvas, slide->text, (ChbTextStyle){ 34, &chb_pewter, .italic = TRUE }, 632, 56);
}

void
chb_paint_person (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  const ChbSlideItem *item = chb_slide_item (slide, 0);
  const double x = 480, width = CHB_SLIDE_WIDTH - CHB_SLIDE_MARGIN - x;
  gboolean has_notes = slide->headline && *slide->headline;
  double y = has_notes || *slide->text ? 60 : 240;

  chb_slide_draw_likeness (canvas, item, 240, 110, 400);
  chb_slide_write (canvas, item->figure,
                   (ChbTextStyle){ 28, &chb_pewter, PANGO_ALIGN_CENTER, .italic = TRUE },
                   (cairo_rectangle_t){ CHB_SLIDE_MARGIN, 548, 400, 130 });
  chb_slide_write (canvas, item->name, (ChbTextStyle){ 64, &chb_gilt },
                   (cairo_rectangle_t){ x, y, width, 110 });
  chb_slide_write (canvas, item->detail, (ChbTextStyle){ 36, &chb_ivory, .italic = TRUE },
                   (cairo_rectangle_t){ x, y + 104, width, 50 });
  chb_slide_draw_rule (canvas, chb_gilt, x, y + 176, width);
  chb_slide_write (canvas, slide->headline, (ChbTextStyle){ 36, &chb_ivory },
                   (cairo_rectangle_t){ x, y + 192, width, 150 });
  chb_slide_write (canvas, slide->text, (ChbTextStyle){ 32, &chb_pewter },
                   (cairo_rectangle_t){ x, y + (has_notes ? 350 : 200), width, 270 });
}
