#include "report/layout/chb-printed-map.h"

#include "report/layout/chb-typesetter.h"

#define ROW_HEIGHT 14.0
#define PIXELS_ACROSS 1400

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

typedef struct
{
  ChbTypesetter typesetter;
  PangoLayout *layout;
  PangoFontDescription *font;
  ChbPalette palette;
  cairo_t *cr;
} Recorder;

static Recorder
begin_recording (double height)
{
  Recorder self = { { chb_typesetter_new_context () } };
  cairo_surface_t *surface = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, CHB_PRINTED_MAP_WIDTH, height });

  self.layout = chb_typesetter_compose (&self.typesetter, "", (ChbTextStyle){ 10.5 }, -1);
  self.font = pango_font_description_copy (pango_layout_get_font_description (self.layout));
  self.palette =
      (ChbPalette){ self.font, ROW_HEIGHT, chb_black, chb_grey, { 0, 0, 0, 0.25 }, chb_band, chb_rubric };
  self.cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return self;
}

static cairo_surface_t *
end_recording (Recorder *self)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (self->cr));

  cairo_destroy (self->cr);
  pango_font_description_free (self->font);
  g_object_unref (self->layout);
  g_object_unref (self->typesetter.context);
  return surface;
}

cairo_surface_t *
chb_printed_map_new (const ChbPicture *picture, ChbPictureInput subject)
{
  Recorder recorder;

  subject.key_rows = chb_picture_count_rows (picture, subject.men->len);
  subject.width = CHB_PRINTED_MAP_WIDTH;
  subject.height =
      CHB_PRINTED_MAP_WIDTH * picture->map->height / picture->map->width + subject.key_rows * ROW_HEIGHT;
  recorder = begin_recording (subject.height);
  subject.palette = recorder.palette;
  picture->draw (&subject, recorder.cr, recorder.layout);
  return end_recording (&recorder);
}

cairo_surface_t *
chb_printed_map_new_for_bout (const ChbBoutDrawing *drawing, int step)
{
  const int height = (int) (CHB_PRINTED_MAP_WIDTH / CHB_MOTION_ASPECT);
  Recorder recorder = begin_recording (height);

  chb_bout_drawing_draw_backdrop (drawing, recorder.cr, &recorder.palette, CHB_PRINTED_MAP_WIDTH, height);
  chb_bout_drawing_draw (drawing, step, chb_bout_drawing_climax (drawing, step), recorder.cr, recorder.layout,
                         &recorder.palette, CHB_PRINTED_MAP_WIDTH, height);
  cairo_rectangle (recorder.cr, 0, 0, CHB_PRINTED_MAP_WIDTH, height);
  chb_ink_use (recorder.cr, chb_black);
  cairo_set_line_width (recorder.cr, 1.5);
  cairo_stroke (recorder.cr);
  return end_recording (&recorder);
}

double
chb_printed_map_draw (cairo_surface_t *map, cairo_t *cr, double width)
{
  cairo_rectangle_t extents;

  cairo_recording_surface_get_extents (map, &extents);
  if (cr)
    {
      cairo_save (cr);
      cairo_scale (cr, width / extents.width, width / extents.width);
      cairo_set_source_surface (cr, map, 0, 0);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  return extents.height * width / extents.width;
}

/* Not as SVG, for which Cairo 1.16 never frees its copy of the recording. */
char *
chb_printed_map_to_uri (cairo_surface_t *map)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, PIXELS_ACROSS,
                                                       (int) chb_printed_map_draw (map, NULL, PIXELS_ACROSS));
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  chb_printed_map_draw (map, cr, PIXELS_ACROSS);
  cairo_destroy (cr);
  return chb_printed_image_to_uri (image);
}

char *
chb_printed_image_to_uri (cairo_surface_t *image)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree char *encoded = NULL;

  cairo_surface_write_to_png_stream (image, append_bytes, bytes);
  cairo_surface_destroy (image);
  encoded = g_base64_encode (bytes->data, bytes->len);
  return g_strconcat ("data:image/png;base64,", encoded, NULL);
}
