/* Pictures of a bout, drawn from its transcript. */
#pragma once

#include "drawing/chb-ink.h"
#include "model/records/chb-bout.h"
#include "play/people/chb-heraldry.h"
#include "rules/contest/chb-line.h"
#include "rules/contest/chb-phrases.h"
#include "rules/tables/chb-tables.h"

typedef struct _ChbMapKind ChbMapKind; /* chb-map.h has both */
typedef struct _ChbMapView ChbMapView;
typedef struct _ChbCast ChbCast; /* figures/chb-cast.h */

typedef struct
{
  const char *name; /* interned; NULL for nobody */
  ChbBearing bearing;
  ChbMoney ransom;
  ChbSide side;
} ChbPictureMan;

typedef struct
{
  const GArray *lines;
  const ChbLine *question; /* NULL unless one is being asked */
  const char *names[CHB_N_SIDES];
  const GArray *rivals; /* of int: the others' scores in the same round */
  const GPtrArray *men; /* between teams: the names of the entrants */
  const ChbTables *tables;
  ChbPalette palette;
  double width, height;
  double key_rows;           /* on a map: how much of its height is for the key */
  const ChbMapView *view;    /* on a map: NULL shows the whole table */
  const GArray *are_players; /* of gboolean: which of the men the viewer knows as player characters */
  ChbCast *cast;             /* in a picture that moves */
  double time;               /* in one that moves: seconds into the last step of the lines */
  ChbPictureMan pair[2];     /* optional: see chb_picture_input_name_pair() */
} ChbPictureInput;

/* Its width, for a height of 1, at which a picture that moves looks best. It fills any other shape too. */
#define CHB_MOTION_ASPECT 2.17

/* What a picture has if it moves. It then shows the last step of its lines. */
typedef struct
{
  /* Seconds, as far as the lines go: it grows as a step is played, and is 0 until there is something to see.
   * The picture at that time is the step's still. */
  double (*measure) (const ChbPictureInput *subject);
  /* The moment that tells it best on paper, such as the middle of a fall. */
  double (*find_climax) (const ChbPictureInput *subject);
  /* What lies behind. It depends only on the size and the palette, so it can be kept between frames. */
  void (*draw_backdrop) (const ChbPictureInput *subject, cairo_t *cr);
} ChbMotion;

typedef struct _ChbPicture
{
  void (*draw) (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout);
  int rows; /* its height, in lines of text */
            /* Optional: the choices that it shows, and the option that lies at a point, or -1. */
  const ChbTerm *options;
  int (*pick) (const ChbPictureInput *subject, double x, double y);
  double rows_to_a_man;  /* added to its height */
  const ChbMapKind *map; /* optional: it is a measured table, whose marks do the work of pick */
  /* Optional: the piece at a point, for the view to select; or -1. */
  int (*find_piece) (const ChbPictureInput *subject, double x, double y);
  /* Optional: the part that the pieces are in, for a view that is seen from afar to close in on. */
  cairo_rectangle_t (*find_action) (const ChbPictureInput *subject);
  const ChbMotion *motion; /* optional */
} ChbPicture;

static inline double
chb_picture_count_rows (const ChbPicture *self, guint n_men)
{
  return self->rows + self->rows_to_a_man * n_men;
}

/* Between teams, for a question that is one man's own: fills in the men of its first two figures. */
void chb_picture_input_name_pair (ChbPictureInput *self, const ChbViewer *viewer, const ChbBout *bout);
