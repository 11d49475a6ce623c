/* The picture of a knock-out draw, from some round on, for the screen and for paper. It holds plain text. */
#pragma once

#include "model/chb-bracket.h"
#include "report/chb-ink.h"

typedef struct
{
  ChbId bout;
  char *names[CHB_N_SIDES]; /* NULL while unknown */
  gboolean players[CHB_N_SIDES], slain[CHB_N_SIDES];
  int winner; /* a ChbSide, or -1 */
  ChbEnding ending;
  gboolean under_way;
} ChbTreeNode;

typedef struct
{
  int first_round, rounds;
  ChbTreeNode *nodes;
} ChbTree;

typedef struct
{
  ChbPalette palette;
  double box_width; /* a box has two rows */
  double column_gap, box_gap;

  gboolean marks_players;
  ChbId selected; /* a bout */
} ChbTreeStyle;

typedef char *(*ChbNamer) (const ChbKnight *person, gconstpointer data);

ChbTree *chb_tree_new (const ChbBracket *bracket, int first_round, ChbNamer namer, gconstpointer data);
void chb_tree_free (ChbTree *self);

int chb_tree_columns (const ChbTree *self);
void chb_tree_measure (const ChbTree *self, const ChbTreeStyle *style, double *width, double *height);
cairo_rectangle_t chb_tree_box (const ChbTree *self, const ChbTreeStyle *style, int round, int slot);
/* Both give 0 if no bout is there. */
ChbId chb_tree_bout_at (const ChbTree *self, int round, int slot);
ChbId chb_tree_pick (const ChbTree *self, const ChbTreeStyle *style, double x, double y);

/* Draws only what the clip shows, so a large draw costs no more than a small one. */
void chb_tree_draw (const ChbTree *self, const ChbTreeStyle *style, cairo_t *cr, PangoLayout *layout);
/* The rounds' names, in a strip one row high. */
void chb_tree_draw_headings (const ChbTree *self, const ChbTreeStyle *style, cairo_t *cr,
                             PangoLayout *layout);
