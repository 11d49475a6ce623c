#include "drawing/chb-ink.h"

const ChbInk chb_side_inks[2] = { { 0.75, 0.11, 0.16, 1 }, { 0.1, 0.37, 0.71, 1 } };

const ChbInk chb_white = { 1, 1, 1, 1 }, chb_gold = { 0.98, 0.8, 0.1, 1 },
             chb_grass = { 0.45, 0.65, 0.3, 0.18 };

void
chb_ink_use (cairo_t *cr, ChbInk ink)
{
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, ink.alpha);
}

void
chb_ink_set_font (PangoLayout *layout, const PangoFontDescription *base, PangoWeight weight, PangoStyle slant,
                  double scale)
{
  PangoFontDescription *font = pango_font_description_copy (base);
  double size = scale * pango_font_description_get_size (base);

  pango_font_description_set_weight (font, weight);
  pango_font_description_set_style (font, slant);
  if (pango_font_description_get_size_is_absolute (base))
    pango_font_description_set_absolute_size (font, size);
  else
    pango_font_description_set_size (font, (int) size);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

double
chb_ink_show_text (cairo_t *cr, PangoLayout *layout, const char *text, cairo_rectangle_t area,
                   PangoAlignment alignment)
{
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_width (layout, pango_units_from_double (area.width));
  pango_layout_get_size (layout, &width, &height);
  cairo_move_to (cr, area.x, area.y + (area.height - pango_units_to_double (height)) / 2);
  pango_cairo_show_layout (cr, layout);
  return pango_units_to_double (width);
}

void
chb_ink_fill (cairo_t *cr, ChbInk ink, cairo_rectangle_t box)
{
  chb_ink_use (cr, ink);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
}

void
chb_ink_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
chb_ink_fill_and_stroke (cairo_t *cr, ChbInk fill, ChbInk line, double width)
{
  chb_ink_use (cr, fill);
  cairo_fill_preserve (cr);
  chb_ink_use (cr, line);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}
