/* A knock-out draw on the screen. */
#pragma once

#include "drawing/chb-ink.h"
#include "drawing/chb-tree.h"

typedef struct
{
  ChbPalette palette;
  double box_width; /* a box has two rows */
  double column_gap, box_gap;

  ChbId selected; /* a bout */
} ChbTreeStyle;

void chb_tree_measure (const ChbTree *self, const ChbTreeStyle *style, double *width, double *height);
cairo_rectangle_t chb_tree_box (const ChbTree *self, const ChbTreeStyle *style, int round, int slot);
/* 0 if no bout is there. */
ChbId chb_tree_pick (const ChbTree *self, const ChbTreeStyle *style, double x, double y);

/* Draws only what the clip shows, so a large draw costs no more than a small one. */
void chb_tree_draw (const ChbTree *self, const ChbTreeStyle *style, cairo_t *cr, PangoLayout *layout);
/* The rounds' names, in a strip one row high. */
void chb_tree_draw_headings (const ChbTree *self, const ChbTreeStyle *style, cairo_t *cr,
                             PangoLayout *layout);
