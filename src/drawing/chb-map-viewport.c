/* Where a map's inches lie in its frame, and what lies at a pixel. */
#include <math.h>

#include "drawing/chb-map.h"

#define MARGIN 4.0
#define LEAST_REACH 10.0 /* pixels */

static double
keep_within (double centre, double length, double in_sight)
{
  return in_sight >= length ? length / 2 : CLAMP (centre, in_sight / 2, length - in_sight / 2);
}

static ChbMap
with_view (ChbMap map, ChbMapView view)
{
  view.zoom = CLAMP (view.zoom, 1, CHB_MAP_MOST_ZOOM);
  map.scale = view.zoom * MIN (map.frame.width / map.kind->width, map.frame.height / map.kind->height);
  view.centre.x = keep_within (view.centre.x, map.kind->width, map.frame.width / map.scale);
  view.centre.y = keep_within (view.centre.y, map.kind->height, map.frame.height / map.scale);
  map.view = view;
  return map;
}

static gboolean
is_in_frame (const ChbMap *self, ChbMapPoint pixel, double inset)
{
  return fabs (pixel.x - self->frame.x - self->frame.width / 2) <= self->frame.width / 2 - inset
         && fabs (pixel.y - self->frame.y - self->frame.height / 2) <= self->frame.height / 2 - inset;
}

static gboolean
is_offered (const ChbLine *question, int option)
{
  return question && option >= 0 && chb_line_allows (question, option, NULL);
}

static int
compare_marks (gconstpointer a, gconstpointer b)
{
  guint first = (guint) ((const ChbMapMark *) a)->option, second = (guint) ((const ChbMapMark *) b)->option;

  return (first > second) - (first < second);
}

ChbMap
chb_map_lay_out (const ChbMapKind *kind, const ChbPictureInput *subject)
{
  double key = subject->key_rows * subject->palette.row_height;
  cairo_rectangle_t frame = { MARGIN, MARGIN, MAX (1, subject->width - 2 * MARGIN),
                              MAX (1, subject->height - key - 2 * MARGIN) };
  ChbMap map = { kind, subject, .frame = frame, .key = { MARGIN, subject->height - key, frame.width, key },
                 .is_dark = subject->palette.text.green > 0.5 };

  return with_view (map, subject->view ? *subject->view : CHB_MAP_WHOLE);
}

ChbMapPoint
chb_map_to_pixels (const ChbMap *self, ChbMapPoint inches)
{
  return (ChbMapPoint){
    self->frame.x + self->frame.width / 2 + (inches.x - self->view.centre.x) * self->scale,
    self->frame.y + self->frame.height / 2 + (inches.y - self->view.centre.y) * self->scale,
  };
}

ChbMapPoint
chb_map_to_inches (const ChbMap *self, ChbMapPoint pixels)
{
  ChbMapPoint corner = chb_map_to_pixels (self, (ChbMapPoint){ 0, 0 });

  return (ChbMapPoint){ (pixels.x - corner.x) / self->scale, (pixels.y - corner.y) / self->scale };
}

ChbMapView
chb_map_zoom (const ChbMap *self, double factor, ChbMapPoint about)
{
  ChbMapView view = self->view;
  ChbMapPoint fixed = chb_map_to_inches (self, about);

  view.zoom = CLAMP (view.zoom * factor, 1, CHB_MAP_MOST_ZOOM);
  view.centre.x = fixed.x + (view.centre.x - fixed.x) * self->view.zoom / view.zoom;
  view.centre.y = fixed.y + (view.centre.y - fixed.y) * self->view.zoom / view.zoom;
  return with_view (*self, view).view;
}

ChbMapView
chb_map_pan (const ChbMap *self, ChbMapPoint pixels)
{
  ChbMapView view = self->view;

  view.centre.x -= pixels.x / self->scale;
  view.centre.y -= pixels.y / self->scale;
  return with_view (*self, view).view;
}

ChbMapView
chb_map_reveal (const ChbMap *self, ChbMapPoint inches)
{
  ChbMapView view = self->view;

  if (!is_in_frame (self, chb_map_to_pixels (self, inches), 3 * LEAST_REACH))
    view.centre = inches;
  return with_view (*self, view).view;
}

GArray *
chb_map_list_marks (const ChbMap *self)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (ChbMapMark));

  self->kind->list_marks (self->subject, marks);
  for (guint i = marks->len; i-- > 0;)
    {
      ChbMapMark *mark = &g_array_index (marks, ChbMapMark, i);

      if (!is_offered (self->subject->question, mark->option))
        mark->option = -1;
      if (mark->option < 0 && mark->piece < 0)
        g_array_remove_index (marks, i);
    }
  g_array_sort (marks, compare_marks);
  return marks;
}

ChbMapMark
chb_map_find_mark (const ChbMap *self, ChbMapPoint pixel)
{
  g_autoptr (GArray) marks = chb_map_list_marks (self);
  ChbMapMark found = { .piece = -1, .option = -1 };
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i < marks->len && is_in_frame (self, pixel, 0); i++)
    {
      const ChbMapMark *mark = &g_array_index (marks, ChbMapMark, i);
      ChbMapPoint at = chb_map_to_pixels (self, mark->at);
      double distance = hypot (at.x - pixel.x, at.y - pixel.y);

      if (distance <= MAX (LEAST_REACH, mark->radius * self->scale) && distance < nearest
          && (mark->option >= 0 || found.option < 0))
        {
          found = *mark;
          nearest = distance;
        }
    }
  return found;
}
