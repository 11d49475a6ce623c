#include "drawing/chb-shield-canvas.h"

#include <math.h>

static void
use_hue (cairo_t *cr, guint32 hue)
{
  cairo_set_source_rgb (cr, (hue >> 16) / 255.0, (hue >> 8 & 0xFF) / 255.0, (hue & 0xFF) / 255.0);
}

static void
append_number (GString *out, const char *before, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (out, before);
  g_string_append (out, g_ascii_formatd (text, sizeof text, "%g", round (number * 1000) / 1000));
}

static void
open_path (GString *out, const ChbOutline *outline)
{
  g_string_append (out, "<path d=\"");
  chb_outline_append_svg (outline, out);
  g_string_append_c (out, '"');
}

static void
paint_with_svg (GString *out, const ChbOutline *outline, guint32 hue, guint32 line_hue, double line)
{
  open_path (out, outline);
  if (hue == CHB_UNFILLED)
    g_string_append (out, " fill=\"none\"");
  else
    g_string_append_printf (out, " fill=\"#%06x\"", hue);
  if (line_hue != CHB_OUTLINE_HUE)
    g_string_append_printf (out, " stroke=\"#%06x\"", line_hue);
  append_number (out, " stroke-width=\"", line);
  g_string_append (out, "\"/>");
}

void
chb_canvas_paint (const ChbCanvas *self, const ChbOutline *outline, guint32 hue, guint32 line_hue,
                  double line)
{
  if (self->svg)
    {
      paint_with_svg (self->svg, outline, hue, line_hue, line);
      return;
    }
  chb_outline_trace (outline, self->cr);
  if (hue != CHB_UNFILLED)
    {
      use_hue (self->cr, hue);
      cairo_fill_preserve (self->cr);
    }
  if (line > 0)
    {
      use_hue (self->cr, line_hue);
      cairo_set_line_width (self->cr, line);
      cairo_stroke (self->cr);
    }
  cairo_new_path (self->cr);
}

static void
stamp_with_svg (GString *out, int charge, const cairo_matrix_t *matrix, guint32 hue, guint32 detail,
                double line)
{
  const double terms[] = { matrix->xx, matrix->yx, matrix->xy, matrix->yy, matrix->x0, matrix->y0 };

  g_string_append_printf (out, "<use href=\"#c%d\" fill=\"#%06x\" color=\"#%06x\"", charge, hue, detail);
  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    append_number (out, i == 0 ? " transform=\"matrix(" : " ", terms[i]);
  append_number (out, ")\" stroke-width=\"",
                 line / sqrt (fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx)));
  g_string_append (out, "\"/>");
}

void
chb_canvas_stamp (const ChbCanvas *self, int charge, const cairo_matrix_t *matrix, guint32 hue,
                  guint32 detail, double line)
{
  const GArray *strokes = chb_charge_get (charge)->strokes;

  if (self->svg)
    stamp_with_svg (self->svg, charge, matrix, hue, detail, line);
  for (guint i = 0; i < strokes->len && self->cr; i++)
    {
      const ChbStroke *stroke = &g_array_index (strokes, ChbStroke, i);
      g_autoptr (ChbOutline) outline = chb_outline_new (stroke->path, stroke->copies);

      chb_outline_transform (outline, matrix);
      if (stroke->role == CHB_STROKE_LINE)
        chb_canvas_paint (self, outline, CHB_UNFILLED, detail, line);
      else if (stroke->role == CHB_STROKE_SPOT)
        chb_canvas_paint (self, outline, detail, CHB_OUTLINE_HUE, 0);
      else if (stroke->role != CHB_STROKE_CROWN)
        chb_canvas_paint (self, outline, hue, CHB_OUTLINE_HUE, line);
    }
}

void
chb_canvas_begin_clip (const ChbCanvas *self, const ChbOutline *outline)
{
  /* Where it stands in the page makes its id unique. */
  gsize id = self->svg ? self->svg->len : 0;

  if (!self->svg)
    {
      cairo_save (self->cr);
      chb_outline_trace (outline, self->cr);
      cairo_clip (self->cr);
      return;
    }
  g_string_append_printf (self->svg, "<clipPath id=\"k%zx\">", id);
  open_path (self->svg, outline);
  g_string_append_printf (self->svg, " clip-rule=\"evenodd\"/></clipPath><g clip-path=\"url(#k%zx)\">", id);
}

void
chb_canvas_end_clip (const ChbCanvas *self)
{
  if (!self->svg)
    cairo_restore (self->cr);
  else
    g_string_append (self->svg, "</g>");
}

static void
define (GString *out, int charge)
{
  static const char *const looks[] = {
    [CHB_STROKE_BODY] = "",
    [CHB_STROKE_ACCENT] = "",
    [CHB_STROKE_LINE] = " fill=\"none\" stroke=\"currentColor\"",
    [CHB_STROKE_SPOT] = " fill=\"currentColor\" stroke=\"none\"",
  };
  const GArray *strokes = chb_charge_get (charge)->strokes;

  g_string_append_printf (out, "<g id=\"c%d\">", charge);
  for (guint i = 0; i < strokes->len; i++)
    {
      const ChbStroke *stroke = &g_array_index (strokes, ChbStroke, i);
      g_autoptr (ChbOutline) outline = chb_outline_new (stroke->path, stroke->copies);

      if (stroke->role == CHB_STROKE_CROWN)
        continue;
      open_path (out, outline);
      g_string_append_printf (out, "%s/>", looks[stroke->role]);
    }
  g_string_append (out, "</g>\n");
}

void
chb_canvas_append_stamps (GString *page)
{
  static const char use[] = "<use href=\"#c";
  g_autofree gboolean *is_used = g_new0 (gboolean, (gsize) chb_charges_count () + 1);

  for (const char *at = page->str; (at = strstr (at, use)); at++)
    is_used[MIN (g_ascii_strtoull (at + strlen (use), NULL, 10), (guint64) chb_charges_count ())] = TRUE;
  g_string_append (page, "<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>\n");
  for (int charge = 1; charge <= chb_charges_count (); charge++)
    if (is_used[charge])
      define (page, charge);
  g_string_append (page, "</defs></svg>\n");
}
