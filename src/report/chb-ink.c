#include "report/chb-ink.h"

const ChbInk chb_side_inks[2] = { { 0.75, 0.11, 0.16, 1 }, { 0.1, 0.37, 0.71, 1 } };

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
