/* A measured table, drawn to scale. Everything on it is placed in inches from its north-west corner, with x
 * to the east and y to the south; line widths and lettering keep their size at any zoom.
 *
 * A ChbPicture that has a ChbMapKind draws like this:
 *
 *   ChbMap map = chb_map_begin (&kind, subject, cr, layout);
 *   ...terrain (chb-map-terrain.h), ranges and pieces...
 *   chb_map_end (&map);
 *   ...its key, if it has one, in map.key...
 *
 * The window then gives it panning, zooming, selecting and pressing a move, and the account prints it. */
#pragma once

#include "drawing/chb-picture.h"

#define CHB_MAP_MOST_ZOOM 8.0

typedef struct
{
  double x, y;
} ChbMapPoint;

/* Something that can be pressed: a piece, an option of the question, or both, as a target is. */
typedef struct
{
  ChbMapPoint at;
  double radius;     /* in inches; it is never less than a few pixels */
  int piece;         /* the picture's own number for it, from 0; or -1 */
  int option;        /* -1 unless pressing it answers the question */
  gboolean is_asked; /* the question is about this piece, so the view keeps it in sight */
} ChbMapMark;

struct _ChbMapKind
{
  double width, height; /* in inches. The picture's rows are those of its key, beneath the table */
  /* Appends the ChbMapMarks. One with an option that the question does not offer is only its piece. */
  void (*list_marks) (const ChbPictureInput *subject, GArray *marks);
  /* A line about a piece, for whoever selects it. The players may read it. */
  char *(*describe) (const ChbPictureInput *subject, int piece);
  /* Optional: what to type for a press at a point that is no option, one answer after another; or NULL. */
  GStrv (*press_ground) (const ChbPictureInput *subject, ChbMapPoint inches);
};

struct _ChbMapView
{
  double zoom;        /* 1 fits the whole table */
  ChbMapPoint centre; /* it is kept far enough in for the table to fill the frame */
  int piece;          /* the one selected, or -1 */
  int option;         /* the one under the pointer or the keyboard, or -1 */
};

#define CHB_MAP_WHOLE ((ChbMapView){ 1, { 0, 0 }, -1, -1 })

typedef struct
{
  const ChbMapKind *kind;
  const ChbPictureInput *subject;
  ChbMapView view;
  cairo_rectangle_t frame, key; /* in pixels */
  double scale;                 /* pixels to the inch */
  gboolean is_dark;

  cairo_t *cr; /* still in pixels */
  PangoLayout *layout;
} ChbMap;

/* Only the geometry, for hit tests: it cannot be drawn on. */
ChbMap chb_map_lay_out (const ChbMapKind *kind, const ChbPictureInput *subject);
ChbMapPoint chb_map_to_pixels (const ChbMap *self, ChbMapPoint inches);
ChbMapPoint chb_map_to_inches (const ChbMap *self, ChbMapPoint pixels);
/* These return the new view. What lies at the pixel @about stays there. */
ChbMapView chb_map_zoom (const ChbMap *self, double factor, ChbMapPoint about);
ChbMapView chb_map_pan (const ChbMap *self, ChbMapPoint pixels);
/* Centres on a point, if it is out of sight. */
ChbMapView chb_map_reveal (const ChbMap *self, ChbMapPoint inches);

/* Of ChbMapMark: the options in their order, and then the other pieces. */
GArray *chb_map_list_marks (const ChbMap *self);
/* The nearest at a pixel, options before pieces. Where there is none, its piece and option are -1. */
ChbMapMark chb_map_find_mark (const ChbMap *self, ChbMapPoint pixel);

/* Paints the ground and its grid, and clips to the frame until chb_map_end(). That adds the numbered
 * markers of the options and the scale bar. */
ChbMap chb_map_begin (const ChbMapKind *kind, const ChbPictureInput *subject, cairo_t *cr,
                      PangoLayout *layout);
void chb_map_end (const ChbMap *self);

/* A side's colour. Side A's is dark and side B's pale, so that they differ in black and white too. */
ChbInk chb_map_side_ink (ChbSide side);
/* A colour for text on that one. */
ChbInk chb_map_side_lettering (ChbSide side);
/* For whatever the question is about. */
ChbInk chb_map_highlight (const ChbMap *self);

void chb_map_line_to (const ChbMap *self, ChbMapPoint inches);
/* Strokes the path and clears it. @width and @dash are in pixels; a @dash of 0 is a solid line. */
void chb_map_stroke (const ChbMap *self, ChbInk ink, double width, double dash);
/* Centred on a point, at @size times the usual. With @has_halo it can be read over anything. */
void chb_map_write (const ChbMap *self, ChbMapPoint inches, const char *text, ChbInk ink, double size,
                    gboolean has_halo);
void chb_map_draw_arrow (const ChbMap *self, ChbMapPoint from, ChbMapPoint to, ChbInk ink, double dash);
/* A dashed arc, @spread degrees to either side of a compass @bearing, where @label stands. A
 * @spread of 180 is a whole ring. */
void chb_map_draw_range (const ChbMap *self, ChbMapPoint centre, double inches, double bearing, double spread,
                         const char *label);
