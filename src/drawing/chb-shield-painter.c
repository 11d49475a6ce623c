#include "drawing/chb-shield-painter.h"

#include "drawing/chb-design-painter.h"
#include "drawing/chb-shield-image.h"
#include "drawing/chb-shield-shapes.h"

#define RIM 2 /* room for the edge, around a shield of 100 by 120 */
#define EDGE 2.0
#define LARGEST_WITH_BEVELS 12.0 /* round joins cost more, and cannot be seen on so small a shield */
#define BLANK 0xB4B4B4U

static void
put_shield (const ChbCanvas *canvas, const ChbBearing *bearing, double height)
{
  g_autoptr (ChbOutline) shield = chb_shape_shield ();
  ChbDesign design;
  gboolean has_design = bearing->kind == CHB_BEARING_COAT && !bearing->picture
                        && chb_arms_read (bearing->arms, &design, NULL, NULL);

  if (bearing->picture)
    chb_shield_image_put (bearing->picture, canvas, height);
  else if (has_design)
    chb_design_paint (&design, canvas);
  if (chb_shield_has_outline (bearing))
    chb_canvas_paint (canvas, shield, has_design || bearing->picture ? CHB_UNFILLED : BLANK, CHB_OUTLINE_HUE,
                      EDGE);
}

static void
fit (cairo_t *cr, double x, double y, double height)
{
  double scale = height / (120 + 2 * RIM);

  cairo_new_path (cr);
  cairo_translate (cr, x + RIM * scale, y + RIM * scale);
  cairo_scale (cr, scale, scale);
}

gboolean
chb_shield_has_outline (const ChbBearing *bearing)
{
  return bearing->kind != CHB_BEARING_NONE
         && !(bearing->picture && chb_shield_image_has_own_shape (bearing->picture));
}

void
chb_shield_trace (cairo_t *cr, double x, double y, double height)
{
  g_autoptr (ChbOutline) shield = chb_shape_shield ();

  cairo_save (cr);
  fit (cr, x, y, height);
  chb_outline_trace (shield, cr);
  cairo_restore (cr);
}

void
chb_shield_paint (const ChbBearing *bearing, cairo_t *cr, double x, double y, double height)
{
  if (bearing->kind == CHB_BEARING_NONE || height <= 0)
    return;
  cairo_save (cr);
  fit (cr, x, y, height);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, height > LARGEST_WITH_BEVELS ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
  put_shield (&(ChbCanvas){ .cr = cr }, bearing, height);
  cairo_restore (cr);
}

void
chb_shield_append_svg (const ChbBearing *bearing, GString *out)
{
  g_autofree char *blazon = chb_bearing_describe (bearing);
  g_autofree char *title = g_markup_escape_text (blazon, -1);

  if (bearing->kind == CHB_BEARING_NONE)
    return;
  g_string_append_printf (out, "<svg class=\"arms\" role=\"img\" viewBox=\"%d %d %d %d\"><title>%s</title>",
                          -RIM, -RIM, 100 + 2 * RIM, 120 + 2 * RIM, title);
  g_string_append_printf (out, "<g stroke=\"#%06x\" stroke-linejoin=\"round\" fill-rule=\"evenodd\">",
                          CHB_OUTLINE_HUE);
  put_shield (&(ChbCanvas){ .svg = out }, bearing, 0);
  g_string_append (out, "</g></svg>");
}

void
chb_shield_append_svg_outlines (GString *out)
{
  chb_canvas_append_stamps (out);
}
