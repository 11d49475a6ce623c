#include "report/layout/chb-typesetter.h"

#include <math.h>

#include "drawing/chb-image.h"
#include "drawing/chb-shield-painter.h"

#define PIXELS_TO_A_POINT (300.0 / 72)
#define FACE "Linux Libertine O, Libertinus Serif, DejaVu Serif, serif"
#define LONGEST_REMEMBERED 60 /* bytes */

typedef struct
{
  int width, height;
} Size;

const ChbInk chb_black = { 0.1, 0.09, 0.08, 1 };
const ChbInk chb_grey = { 0.36, 0.34, 0.32, 1 };
const ChbInk chb_rubric = { 0.48, 0.11, 0.11, 1 };
const ChbInk chb_band = { 0.955, 0.945, 0.925, 1 };

/* Unhinted and in points, so that lines break alike on every device. */
PangoContext *
chb_typesetter_new_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  g_object_set_data_full (G_OBJECT (context), "sizes",
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                          (GDestroyNotify) g_hash_table_unref);
  return context;
}

PangoLayout *
chb_typesetter_compose (const ChbTypesetter *self, const char *text, ChbTextStyle type, double width)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_family_static (font, FACE);
  pango_font_description_set_size (font, pango_units_from_double (type.size));
  pango_font_description_set_weight (font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, type.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  /* Ligatures and added hyphens would come out of a PDF as characters that no search expects. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_alignment (layout, type.alignment);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static Size
size_unwrapped (const ChbTypesetter *self, const char *text, ChbTextStyle type)
{
  g_autoptr (PangoLayout) layout = chb_typesetter_compose (self, text, type, -1);
  Size size;

  pango_layout_get_size (layout, &size.width, &size.height);
  return size;
}

/* A name or a figure is measured several times before it is drawn, and a long table has few different ones.
 */
static Size
recall_size (const ChbTypesetter *self, const char *text, ChbTextStyle type)
{
  GHashTable *sizes = g_object_get_data (G_OBJECT (self->context), "sizes");
  char key[LONGEST_REMEMBERED + 20];
  Size *size;

  g_snprintf (key, sizeof key, "%d %d %s", pango_units_from_double (type.size),
              2 * !!type.bold + !!type.italic, text);
  size = g_hash_table_lookup (sizes, key);
  if (!size)
    {
      size = g_new (Size, 1);
      *size = size_unwrapped (self, text, type);
      g_hash_table_insert (sizes, g_strdup (key), size);
    }
  return *size;
}

double
chb_typesetter_measure (const ChbTypesetter *self, const char *text, ChbTextStyle type)
{
  return pango_units_to_double (
      (strlen (text) <= LONGEST_REMEMBERED ? recall_size : size_unwrapped) (self, text, type).width);
}

double
chb_typesetter_draw (const ChbTypesetter *self, cairo_t *cr, const char *text, ChbTextStyle type, double x,
                     double y, double width)
{
  g_autoptr (PangoLayout) layout = NULL;
  int height;

  if (*text == '\0')
    return 0;
  if (!cr && strlen (text) <= LONGEST_REMEMBERED)
    {
      Size size = recall_size (self, text, type);

      if (width < 0 || size.width < pango_units_from_double (width))
        return pango_units_to_double (size.height);
    }
  layout = chb_typesetter_compose (self, text, type, width);
  if (cr)
    {
      chb_ink_use (cr, *type.ink);
      cairo_move_to (cr, x, y);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

void
chb_typesetter_fill (cairo_t *cr, const ChbInk *ink, double x, double y, double width, double height)
{
  if (!cr)
    return;
  chb_ink_fill (cr, *ink, (cairo_rectangle_t){ x, y, width, height });
}

static cairo_surface_t *
make_shield_image (const ChbBearing *bearing)
{
  double height = CHB_SMALL_SHIELD * PIXELS_TO_A_POINT;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (height * CHB_SHIELD_ASPECT), (int) ceil (height));
  cairo_t *cr = cairo_create (image);

  chb_ink_use (cr, chb_white);
  cairo_paint (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.7);
  cairo_scale (cr, PIXELS_TO_A_POINT, PIXELS_TO_A_POINT);
  chb_shield_paint (bearing, cr, 0, 0, CHB_SMALL_SHIELD);
  cairo_destroy (cr);
  return image;
}

void
chb_typesetter_draw_small_shield (const ChbTypesetter *self, cairo_t *cr, const ChbBearing *bearing, double x,
                                  double y)
{
  cairo_surface_t *image;

  if (!self->shields || bearing->kind != CHB_BEARING_COAT || bearing->picture)
    {
      chb_shield_paint (bearing, cr, x, y, CHB_SMALL_SHIELD);
      return;
    }
  image = g_hash_table_lookup (self->shields, bearing->arms);
  if (!image)
    g_hash_table_insert (self->shields, (gpointer) bearing->arms, image = make_shield_image (bearing));
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, 1 / PIXELS_TO_A_POINT, 1 / PIXELS_TO_A_POINT);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
chb_typesetter_draw_portrait (cairo_t *cr, const char *code, cairo_rectangle_t room, PangoAlignment alignment)
{
  cairo_surface_t *image = cr ? chb_image_decode (code) : NULL;
  cairo_rectangle_t box;

  if (!image)
    return;
  box.width = MIN (room.width, room.height * chb_image_frame_aspect (image));
  box.height = box.width / chb_image_frame_aspect (image);
  box.x = room.x
          + (room.width - box.width)
                * (alignment == PANGO_ALIGN_LEFT     ? 0
                   : alignment == PANGO_ALIGN_CENTER ? 0.5
                                                     : 1);
  box.y = room.y + (room.height - box.height) / 2;
  chb_image_paint (image, cr, box);
  chb_ink_use (cr, chb_rubric);
  cairo_set_line_width (cr, 0.5);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_stroke (cr);
  cairo_surface_destroy (image);
}
