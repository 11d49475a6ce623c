/* Colours, text and shapes for drawings on screen and on paper. */
#pragma once

#include <pango/pangocairo.h>

typedef struct
{
  double red, green, blue, alpha;
} ChbInk;

typedef struct
{
  const PangoFontDescription *font;
  double row_height; /* a line of text, with its leading */
  ChbInk text, faint, lines, box, accent;
} ChbPalette;

/* By ChbSide. */
extern const ChbInk chb_side_inks[2];
extern const ChbInk chb_white, chb_gold, chb_grass;

void chb_ink_use (cairo_t *cr, ChbInk ink);
void chb_ink_set_font (PangoLayout *layout, const PangoFontDescription *base, PangoWeight weight,
                       PangoStyle slant, double scale);
/* On one line, in the middle of @area's height. Returns the width that it took. */
double chb_ink_show_text (cairo_t *cr, PangoLayout *layout, const char *text, cairo_rectangle_t area,
                          PangoAlignment alignment);
void chb_ink_fill (cairo_t *cr, ChbInk ink, cairo_rectangle_t box);
void chb_ink_fill_and_stroke (cairo_t *cr, ChbInk fill, ChbInk line, double width);
void chb_ink_trace_rounded (cairo_t *cr, cairo_rectangle_t box, double radius);
