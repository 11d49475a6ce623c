/* What a shield is painted on: Cairo, or the text of an <svg>. Colours are 0xRRGGBB. */
#pragma once

#include "drawing/chb-outline.h"

#define CHB_UNFILLED G_MAXUINT32
#define CHB_OUTLINE_HUE 0x1A1714U

/* One of the two is set. */
typedef struct
{
  cairo_t *cr;
  GString *svg;
} ChbCanvas;

/* Fills it, and draws its outline unless @line is 0. */
void chb_canvas_paint (const ChbCanvas *self, const ChbOutline *outline, guint32 hue, guint32 line_hue,
                       double line);
/* A whole charge in one hue, uncrowned. */
void chb_canvas_stamp (const ChbCanvas *self, int charge, const cairo_matrix_t *matrix, guint32 hue,
                       guint32 detail, double line);
void chb_canvas_begin_clip (const ChbCanvas *self, const ChbOutline *outline);
void chb_canvas_end_clip (const ChbCanvas *self);

/* Defines the charges that have been stamped on @page. */
void chb_canvas_append_stamps (GString *page);
