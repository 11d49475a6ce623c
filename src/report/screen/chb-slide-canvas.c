#include "report/screen/chb-slide-canvas.h"

#include "drawing/chb-image.h"
#include "drawing/chb-shield-painter.h"
#include "play/chb-names.h"

const ChbInk chb_night = { 0.045, 0.06, 0.115, 1 }, chb_dusk = { 0.065, 0.09, 0.175, 1 };
const ChbInk chb_ivory = { 0.97, 0.95, 0.89, 1 }, chb_pewter = { 0.66, 0.7, 0.79, 1 };
const ChbInk chb_gilt = { 0.95, 0.78, 0.36, 1 }, chb_panel = { 1, 1, 1, 0.06 },
             chb_glow = { 0.95, 0.78, 0.36, 0.16 };

static double
height_of (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

double
chb_slide_write (const ChbSlideCanvas *self, const char *text, ChbTextStyle type, cairo_rectangle_t box)
{
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  if (!text || !*text)
    return 0;
  layout = chb_typesetter_compose (&self->typesetter, text, type, box.width);
  while (pango_layout_get_line_count (layout) > 1 && height_of (layout) > box.height
         && type.size > CHB_SLIDE_LEAST_TYPE)
    {
      type.size = MAX (CHB_SLIDE_LEAST_TYPE, type.size * 0.92);
      g_object_unref (layout);
      layout = chb_typesetter_compose (&self->typesetter, text, type, box.width);
    }
  if (height_of (layout) > box.height)
    {
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_height (layout, pango_units_from_double (box.height));
    }
  chb_ink_use (self->cr, *type.ink);
  cairo_move_to (self->cr, box.x, box.y + (box.height - height_of (layout)) / 2);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

void
chb_slide_fill (const ChbSlideCanvas *self, ChbInk ink, cairo_rectangle_t box)
{
  chb_ink_trace_rounded (self->cr, box, MIN (10, box.height / 2));
  chb_ink_use (self->cr, ink);
  cairo_fill (self->cr);
}

void
chb_slide_draw_rule (const ChbSlideCanvas *self, ChbInk ink, double x, double y, double width)
{
  double middle = x + width / 2;

  chb_ink_fill (self->cr, ink, (cairo_rectangle_t){ x, y - 0.75, width / 2 - 18, 1.5 });
  chb_ink_fill (self->cr, ink, (cairo_rectangle_t){ middle + 18, y - 0.75, width / 2 - 18, 1.5 });
  cairo_move_to (self->cr, middle - 11, y);
  cairo_line_to (self->cr, middle, y - 6);
  cairo_line_to (self->cr, middle + 11, y);
  cairo_line_to (self->cr, middle, y + 6);
  cairo_fill (self->cr);
}

void
chb_slide_draw_shield (const ChbSlideCanvas *self, const ChbSlideItem *item, double x, double y,
                       double height)
{
  chb_shield_paint (&item->bearing, self->cr, x, y, height);
  if (!chb_shield_has_outline (&item->bearing))
    return;
  /* The rim keeps sable from melting into the night. */
  chb_shield_trace (self->cr, x, y, height);
  chb_ink_fill_and_stroke (self->cr,
                           (ChbInk){ chb_night.red, chb_night.green, chb_night.blue,
                                     item->emphasis == CHB_EMPHASIS_FADED ? 0.4 : 0 },
                           item->emphasis == CHB_EMPHASIS_FADED ? chb_pewter : chb_gilt, 1 + height / 110);
}

static void
draw_initial (const ChbSlideCanvas *self, const char *name, double x, double y, double height)
{
  g_autofree char *initial = NULL;

  for (name = chb_name_without_title (name); *name && !initial; name = g_utf8_next_char (name))
    if (g_unichar_isalpha (g_utf8_get_char (name)))
      initial = g_utf8_substring (name, 0, 1);
  cairo_arc (self->cr, x, y + height / 2, height * 0.42, 0, 2 * G_PI);
  chb_ink_fill_and_stroke (self->cr, (ChbInk){ 0.16, 0.3, 0.22, 1 }, chb_gilt, 1 + height / 110);
  chb_slide_write (self, initial, (ChbTextStyle){ height * 0.55, &chb_ivory, PANGO_ALIGN_CENTER },
                   (cairo_rectangle_t){ x - height / 2, y, height, height });
}

void
chb_slide_draw_likeness (const ChbSlideCanvas *self, const ChbSlideItem *item, double x, double y,
                         double height)
{
  cairo_surface_t *portrait = item->portrait ? chb_image_decode (item->portrait) : NULL;
  double width = height * CHB_SHIELD_ASPECT, small = height * 0.42;
  cairo_rectangle_t frame = { x - width / 2, y, width, height };

  if (portrait)
    {
      chb_image_paint (portrait, self->cr, frame);
      cairo_surface_destroy (portrait);
      cairo_rectangle (self->cr, frame.x, frame.y, frame.width, frame.height);
      chb_ink_fill_and_stroke (self->cr, (ChbInk){ 0 }, chb_gilt, 1 + height / 110);
      chb_slide_draw_shield (self, item, x + width / 2 - small * 0.6, y + height - small * 0.9, small);
    }
  else if (item->bearing.kind != CHB_BEARING_NONE)
    chb_slide_draw_shield (self, item, frame.x, y, height);
  else if (item->name)
    draw_initial (self, item->name, x, y, height);
}

void
chb_slide_draw_figure (const ChbSlideCanvas *self, const ChbSlideItem *item, cairo_rectangle_t box)
{
  const double name = 72, detail = 40;
  double likeness = box.height - name - detail - 6;

  chb_slide_draw_likeness (self, item, box.x + box.width / 2, box.y, likeness);
  chb_slide_write (
      self, item->name,
      (ChbTextStyle){ box.width > 400 ? 50 : 32, chb_slide_ink_of (item), PANGO_ALIGN_CENTER, TRUE },
      (cairo_rectangle_t){ box.x, box.y + likeness + 10, box.width, name });
  chb_slide_write (
      self, item->detail,
      (ChbTextStyle){ box.width > 400 ? 32 : 26, &chb_pewter, PANGO_ALIGN_CENTER, .italic = TRUE },
      (cairo_rectangle_t){ box.x, box.y + box.height - detail, box.width, detail });
}

void
chb_slide_draw_lances (const ChbSlideCanvas *self, double x, double y, double size)
{
  /* Half of one's outline, from the point to the butt, for a length of 100. */
  static const double outline[][2] = { { 0, -62 },  { 1.6, -55 }, { 0.8, -53 }, { 2.8, 22 }, { 7.5, 32 },
                                       { 1.5, 32 }, { 1.5, 42 },  { 3, 44 },    { 2, 62 } };

  for (int lean = -1; lean <= 1; lean += 2)
    {
      cairo_save (self->cr);
      cairo_translate (self->cr, x, y);
      cairo_scale (self->cr, lean * size / 100, size / 100);
      cairo_rotate (self->cr, 0.62);
      for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
        cairo_line_to (self->cr, outline[i][0], outline[i][1]);
      for (gsize i = G_N_ELEMENTS (outline); i-- > 0;)
        cairo_line_to (self->cr, -outline[i][0], outline[i][1]);
      cairo_close_path (self->cr);
      chb_ink_fill_and_stroke (self->cr, chb_gilt, chb_dusk, 0.6);
      cairo_move_to (self->cr, 1.5, -50);
      cairo_line_to (self->cr, 24, -53);
      cairo_line_to (self->cr, 16, -46);
      cairo_line_to (self->cr, 24, -41);
      cairo_line_to (self->cr, 1.8, -38);
      chb_ink_use (self->cr, lean < 0 ? (ChbInk){ 0.78, 0.15, 0.19, 1 } : (ChbInk){ 0.25, 0.48, 0.85, 1 });
      cairo_fill (self->cr);
      cairo_restore (self->cr);
    }
}

void
chb_slide_draw_heading (const ChbSlideCanvas *self, const ChbSlide *slide)
{
  const double width = CHB_SLIDE_WIDTH - 2 * CHB_SLIDE_MARGIN, top = 20, height = 54;
  double corner = chb_slide_write (
      self, self->is_in_suspense ? NULL : slide->corner,
      (ChbTextStyle){ 32, &chb_ivory, PANGO_ALIGN_RIGHT, .italic = TRUE },
      (cairo_rectangle_t){ CHB_SLIDE_MARGIN + 0.55 * width, top + 3, 0.45 * width, height - 6 });

  chb_slide_write (self, slide->title, (ChbTextStyle){ 44, &chb_gilt },
                   (cairo_rectangle_t){ CHB_SLIDE_MARGIN, top,
                                        slide->picture ? 0.53 * width : width - corner - 24, height });
  if (!slide->picture || !slide->picture->motion)
    chb_slide_draw_rule (self, chb_gilt, CHB_SLIDE_MARGIN, top + height + 8, width);
}

const ChbInk *
chb_slide_ink_of (const ChbSlideItem *item)
{
  return item->emphasis == CHB_EMPHASIS_LIT     ? &chb_gilt
         : item->emphasis == CHB_EMPHASIS_FADED ? &chb_pewter
                                                : &chb_ivory;
}
