/* The wrestling ring's 19 hexes. A hex is an index: 0 is the centre, 1 to 6 lie around it and 7 to 18 are the
 * edge, each circle running anticlockwise from the east. A set of hexes has a bit for each. */
#pragma once

#include "base/chb-terms.h"

#define CHB_N_HEXES 19
#define CHB_HEX_CENTRE 0
#define CHB_HEX_INNER_EAST 1
#define CHB_HEX_INNER_WEST 4
/* Stands for every hex beyond the edge. */
#define CHB_HEX_OUTSIDE CHB_N_HEXES
#define CHB_HEXES_INSIDE (CHB_BIT (CHB_N_HEXES) - 1)

/* Hexes have a point at the top. q grows to the east and r to the south-east, so with a unit between
 * neighbours' centres, and y downwards, a centre is at x = q + r / 2, y = r * sqrt (3) / 2. */
typedef struct
{
  int q, r;
} ChbAxial;

/* The last is CHB_HEX_OUTSIDE. */
extern const ChbTerm chb_hexes[];

/* Anything that is not in the ring is put just beyond its eastern edge. */
ChbAxial chb_hex_axial (int hex);
int chb_hex_at (ChbAxial axial);
int chb_hex_distance (int a, int b);

guint chb_hex_neighbours (int hex);
/* The neighbours that are further from @origin than @hex is. */
guint chb_hex_neighbours_away (int hex, int origin);
/* Where a move of up to @steps can end. It keeps to the ring, and stops on coming next to @opponent. */
guint chb_hex_reach (int hex, int steps, int opponent);

/* Of a set that is not empty. Ties go to the lowest index, which is the nearer the centre. */
int chb_hexes_nearest (guint hexes, int to);
int chb_hexes_outermost (guint hexes);
