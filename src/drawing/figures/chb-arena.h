/* Where the figures stand in a picture of any size, and the words on it. The origin is on the ground in the
 * middle, and under it runs a band with the contestants' names. */
#pragma once

#include "drawing/chb-picture.h"
#include "drawing/figures/chb-pen.h"

/* What is always in view: to each side of the origin, and above it. */
#define CHB_ARENA_REACH 330
#define CHB_ARENA_HEADROOM 250
#define CHB_BAND_HEIGHT 32

typedef struct
{
  const ChbPictureInput *subject;
  cairo_t *cr;
  PangoLayout *layout;
  double reach, top, band; /* what is in view at this size; the band begins at that depth */
  gboolean is_dark;

  /*< private >*/
  double scale;
  ChbPoint origin;
  cairo_matrix_t outer;
} ChbArena;

/* Changes @cr to the figures' units. @layout may be NULL if nothing will be written. */
ChbArena chb_arena_begin (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout);

/* Until cairo_restore(), for the figures. Smoothing their edges is two thirds of a frame's cost, and cannot
 * be seen while they move in a large picture, so there it is left out. */
void chb_arena_enter_figures (const ChbArena *self, gboolean are_moving);

/* Words on a scroll above one side's figure. */
void chb_arena_label (const ChbArena *self, const char *text, ChbSide side);
/* One side's end of the band: his shield and name, his broken lances, and his wounds in the first @n_lines.
 */
void chb_arena_name (const ChbArena *self, ChbSide side, int lances, guint n_lines);
/* In the middle of the band. */
void chb_arena_title (const ChbArena *self, const char *text);
