#include "drawing/figures/chb-livery.h"

#include <math.h>

#include "drawing/chb-design-painter.h"
#include "drawing/chb-image.h"
#include "drawing/chb-shield-shapes.h"

#define WIDTH 100
#define HEIGHT 120
#define ARMS_HEIGHT 66   /* units: the largest that they are worn */
#define PAPER_PIXELS 360 /* in their height, where the surface has no pixels of its own */
#define PIXEL_STEP 24
#define SAMPLE_PIXELS 48
#define N_BINS 512

#define DISGUISE_HUE 0xB4B4B4U
#define DISGUISE_TRIM 0x55585EU
#define HOMESPUN_HUE 0x9C7A4AU
#define HOMESPUN_TRIM 0x5F7042U

static void
paint_picture (const char *code, cairo_t *cr, int pixels)
{
  cairo_surface_t *image = chb_image_decode_within (code, 2 * pixels);

  if (image)
    chb_image_paint (image, cr, (cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT });
  g_clear_pointer (&image, cairo_surface_destroy);
}

static cairo_surface_t *
weave (const ChbLivery *self, int pixels, double ground_alpha)
{
  cairo_surface_t *cloth = cairo_image_surface_create (
      ground_alpha < 1 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, pixels * WIDTH / HEIGHT, pixels);
  cairo_t *cr = cairo_create (cloth);
  ChbDesign design;

  chb_pen_dip (cr, self->field, ground_alpha);
  cairo_paint (cr);
  cairo_scale (cr, (double) pixels / HEIGHT, (double) pixels / HEIGHT);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (self->bearing.picture)
    paint_picture (self->bearing.picture, cr, pixels);
  else if (chb_arms_read (self->bearing.arms, &design, NULL, NULL))
    chb_design_paint_banner (&design, &(ChbCanvas){ .cr = cr });
  cairo_destroy (cr);
  cairo_surface_flush (cloth);
  return cloth;
}

static int
distance (guint32 a, guint32 b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    sum += ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF));
  return sum;
}

/* Counting pixels serves for furs, quarterings and the GM's pictures alike. */
static void
find_hues (ChbLivery *self)
{
  cairo_surface_t *cloth = weave (self, SAMPLE_PIXELS, 0);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (cloth);
  guint32 hues[N_BINS] = { 0 };
  int counts[N_BINS] = { 0 }, first = 0, most = 0;

  for (int i = 0; i < SAMPLE_PIXELS * cairo_image_surface_get_width (cloth); i++)
    if (pixels[i] >> 24 == 0xFF)
      {
        guint32 bin = (pixels[i] >> 15 & 0700) | (pixels[i] >> 10 & 070) | (pixels[i] >> 5 & 07);

        counts[bin]++;
        hues[bin] = chb_hue_mix (hues[bin], pixels[i] & 0xFFFFFF,
                                 i > 0 && pixels[i] == pixels[i - 1] ? 1 : 1.0 / counts[bin]);
        first = counts[bin] > counts[first] ? (int) bin : first;
      }
  cairo_surface_destroy (cloth);
  if (counts[first] == 0)
    return;
  self->field = hues[first];
  self->trim = distance (self->field, CHB_HUE_GOLD) > 150 ? CHB_HUE_GOLD : CHB_HUE_BLOOD;
  for (int bin = 0; bin < N_BINS; bin++)
    if (counts[bin] > MAX (most, SAMPLE_PIXELS) && distance (hues[bin], self->field) > 150)
      {
        most = counts[bin];
        self->trim = hues[bin];
      }
}

/* As many as it will cover, so that it is neither blurred nor shrunk coarsely. */
static int
count_pixels (cairo_t *cr, gboolean is_quick)
{
  double x = 0, y = ARMS_HEIGHT, scale;

  if (!is_quick && cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return PAPER_PIXELS;
  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, &scale);
  cairo_user_to_device_distance (cr, &x, &y);
  return PIXEL_STEP * (int) CLAMP (ceil (scale * hypot (x, y) / PIXEL_STEP), 1, 40);
}

void
chb_livery_init (ChbLivery *self, ChbBearing bearing)
{
  gboolean is_commoner = bearing.kind == CHB_BEARING_NONE;

  *self = (ChbLivery){ bearing, is_commoner ? HOMESPUN_HUE : DISGUISE_HUE,
                       is_commoner ? HOMESPUN_TRIM : DISGUISE_TRIM };
  if (bearing.kind != CHB_BEARING_COAT)
    return;
  self->fancy = g_str_hash (bearing.arms);
  find_hues (self);
}

void
chb_livery_clear (ChbLivery *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->cloth); i++)
    g_clear_pointer (&self->cloth[i], cairo_surface_destroy);
}

gboolean
chb_livery_has_arms (const ChbLivery *self)
{
  return self->bearing.kind != CHB_BEARING_NONE;
}

void
chb_livery_fill (ChbLivery *self, cairo_t *cr, cairo_rectangle_t box)
{
  gboolean is_quick = cairo_get_antialias (cr) == CAIRO_ANTIALIAS_NONE;
  cairo_surface_t **cloth = &self->cloth[is_quick];
  int pixels = count_pixels (cr, is_quick), held = *cloth ? cairo_image_surface_get_height (*cloth) : 0;
  cairo_matrix_t matrix;
  gboolean is_mirrored;

  if (self->bearing.kind != CHB_BEARING_COAT)
    {
      chb_pen_dip (cr, self->field, 1);
      cairo_fill_preserve (cr);
      return;
    }
  if (held < pixels || held > 2 * pixels)
    {
      cairo_surface_destroy (*cloth);
      held = pixels;
      *cloth = weave (self, held, 1);
    }
  cairo_get_matrix (cr, &matrix);
  is_mirrored = matrix.xx * matrix.yy < matrix.xy * matrix.yx;
  cairo_save (cr);
  cairo_translate (cr, is_mirrored ? box.x + box.width : box.x, box.y);
  cairo_scale (cr, (is_mirrored ? -box.width : box.width) / cairo_image_surface_get_width (*cloth),
               box.height / held);
  cairo_set_source_surface (cr, *cloth, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), is_quick ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_fill_preserve (cr);
  cairo_restore (cr);
}

void
chb_livery_draw_shield (ChbLivery *self, cairo_t *cr, double height)
{
  g_autoptr (ChbOutline) shield = chb_shape_shield ();
  double scale = height / HEIGHT;
  cairo_rectangle_t box = { -scale * WIDTH / 2, -height / 2, scale * WIDTH, height };

  chb_outline_transform (shield, &(cairo_matrix_t){ scale, 0, 0, scale, box.x, box.y });
  chb_outline_trace (shield, cr);
  chb_livery_fill (self, cr, box);
  chb_pen_stroke (cr, CHB_HUE_INK, 1, 1.3 * CHB_PEN_WIDTH);
}
