#include "events/wrestling/rules/chb-hex.h"

#include <glib/gi18n-lib.h>

#define N_DIRECTIONS 6

static const ChbAxial axials[CHB_N_HEXES + 1] = {
  { 0, 0 },  { 1, 0 },  { 1, -1 }, { 0, -1 }, { -1, 0 }, { -1, 1 },  { 0, 1 },
  { 2, 0 },  { 2, -1 }, { 2, -2 }, { 1, -2 }, { 0, -2 }, { -1, -1 }, { -2, 0 },
  { -2, 1 }, { -2, 2 }, { -1, 2 }, { 0, 2 },  { 1, 1 },  { 3, 0 },
};

const ChbTerm chb_hexes[] = {
  { "centre", N_ ("The centre") },
  { "inner-e", N_ ("Inner east") },
  { "inner-ne", N_ ("Inner north-east") },
  { "inner-nw", N_ ("Inner north-west") },
  { "inner-w", N_ ("Inner west") },
  { "inner-sw", N_ ("Inner south-west") },
  { "inner-se", N_ ("Inner south-east") },
  { "edge-e", N_ ("East edge") },
  { "edge-ene", N_ ("East-north-east edge") },
  { "edge-ne", N_ ("North-east edge") },
  { "edge-n", N_ ("North edge") },
  { "edge-nw", N_ ("North-west edge") },
  { "edge-wnw", N_ ("West-north-west edge") },
  { "edge-w", N_ ("West edge") },
  { "edge-wsw", N_ ("West-south-west edge") },
  { "edge-sw", N_ ("South-west edge") },
  { "edge-s", N_ ("South edge") },
  { "edge-se", N_ ("South-east edge") },
  { "edge-ese", N_ ("East-south-east edge") },
  { "outside", N_ ("Out of the ring") },
  { NULL, NULL },
};

static int
distance (ChbAxial a, ChbAxial b)
{
  int q = a.q - b.q, r = a.r - b.r;

  return (ABS (q) + ABS (r) + ABS (q + r)) / 2;
}

ChbAxial
chb_hex_axial (int hex)
{
  return axials[hex >= 0 && hex < CHB_N_HEXES ? hex : CHB_HEX_OUTSIDE];
}

int
chb_hex_at (ChbAxial axial)
{
  int hex = 0;

  while (hex < CHB_N_HEXES && (axials[hex].q != axial.q || axials[hex].r != axial.r))
    hex++;
  return hex;
}

int
chb_hex_distance (int a, int b)
{
  return distance (chb_hex_axial (a), chb_hex_axial (b));
}

guint
chb_hex_neighbours (int hex)
{
  return chb_hex_neighbours_away (hex, hex);
}

guint
chb_hex_neighbours_away (int hex, int origin)
{
  ChbAxial here = chb_hex_axial (hex), from = chb_hex_axial (origin);
  guint hexes = 0;

  /* The hexes around the centre serve as the directions. */
  for (int direction = 1; direction <= N_DIRECTIONS; direction++)
    {
      ChbAxial next = { here.q + axials[direction].q, here.r + axials[direction].r };

      if (distance (next, from) > distance (here, from))
        hexes |= CHB_BIT (chb_hex_at (next));
    }
  return hexes;
}

guint
chb_hex_reach (int hex, int steps, int opponent)
{
  guint open = CHB_HEXES_INSIDE & ~CHB_BIT (opponent);
  guint stops = chb_hex_neighbours (opponent);
  guint reached = CHB_BIT (hex), front = CHB_BIT (hex);

  for (int step = 0; step < steps; step++)
    {
      guint next = 0;

      for (int from = 0; from <= CHB_HEX_OUTSIDE; from++)
        if (front & CHB_BIT (from))
          next |= chb_hex_neighbours (from) & open & ~reached;
      reached |= next;
      front = next & ~stops;
    }
  return reached;
}

int
chb_hexes_nearest (guint hexes, int to)
{
  int best = -1;

  for (int hex = 0; hex <= CHB_HEX_OUTSIDE; hex++)
    if ((hexes & CHB_BIT (hex)) && (best < 0 || chb_hex_distance (hex, to) < chb_hex_distance (best, to)))
      best = hex;
  return best;
}

int
chb_hexes_outermost (guint hexes)
{
  int best = -1;

  for (int hex = 0; hex <= CHB_HEX_OUTSIDE; hex++)
    if ((hexes & CHB_BIT (hex))
        && (best < 0 || chb_hex_distance (hex, CHB_HEX_CENTRE) > chb_hex_distance (best, CHB_HEX_CENTRE)))
      best = hex;
  return best;
}
