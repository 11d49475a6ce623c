#include "drawing/chb-tree-picture.h"

#include <glib/gi18n-lib.h>

#include "drawing/chb-shield-painter.h"
#include "rules/contest/chb-knockout.h"

/* The height that one bout of the round has to itself. */
static double
pitch (const ChbTree *self, const ChbTreeStyle *style, int round)
{
  return (2 * style->palette.row_height + style->box_gap) * (1 << (round - self->first_round));
}

static void
draw_side (const ChbTreeNode *node, ChbSide side, const ChbTreeStyle *style, cairo_rectangle_t row,
           cairo_t *cr, PangoLayout *layout)
{
  double padding = style->palette.row_height / 3;
  double shield = 0.82 * row.height;
  gboolean won = node->winner == (int) side;
  const char *tag = chb_tree_node_tag (node, side);

  if (node->players[side])
    {
      chb_ink_use (cr, style->palette.accent);
      chb_ink_trace_rounded (
          cr,
          (cairo_rectangle_t){ row.x + padding / 4, row.y + padding / 2, padding / 2, row.height - padding },
          padding / 4);
      cairo_fill (cr);
    }
  chb_shield_paint (&node->bearings[side], cr, row.x + padding, row.y + (row.height - shield) / 2, shield);
  row.x += padding + shield;
  row.width -= 2 * padding + shield;
  chb_ink_use (cr, node->under_way ? style->palette.accent : style->palette.faint);
  chb_ink_set_font (layout, style->palette.font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_ITALIC, 0.8);
  if (tag)
    row.width -= chb_ink_show_text (cr, layout, tag, row, PANGO_ALIGN_RIGHT) + padding / 2;

  chb_ink_use (cr, won || node->ending == CHB_ENDING_NONE ? style->palette.text : style->palette.faint);
  chb_ink_set_font (layout, style->palette.font, won ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                    PANGO_STYLE_NORMAL, 1);
  if (node->names[side])
    chb_ink_show_text (cr, layout, node->names[side], row, PANGO_ALIGN_LEFT);
}

static void
draw_bout (const ChbTree *self, const ChbTreeStyle *style, int round, int slot, cairo_t *cr,
           PangoLayout *layout)
{
  const ChbTreeNode *node = chb_tree_node (self, round, slot);
  cairo_rectangle_t box = chb_tree_box (self, style, round, slot);
  double middle = box.y + style->palette.row_height;
  double hair = style->palette.row_height / 24;

  cairo_set_line_width (cr, hair);
  chb_ink_use (cr, style->palette.lines);
  if (round > self->first_round)
    {
      double reach = pitch (self, style, round) / 4;

      cairo_move_to (cr, box.x - style->column_gap, middle - reach);
      cairo_rel_line_to (cr, style->column_gap / 2, 0);
      cairo_rel_line_to (cr, 0, 2 * reach);
      cairo_rel_line_to (cr, -style->column_gap / 2, 0);
      cairo_move_to (cr, box.x - style->column_gap / 2, middle);
      cairo_line_to (cr, box.x, middle);
      cairo_stroke (cr);
    }

  chb_ink_trace_rounded (cr, box, style->palette.row_height / 4);
  chb_ink_fill_and_stroke (cr, style->palette.box,
                           node->bout == style->selected ? style->palette.accent : style->palette.lines,
                           node->bout == style->selected ? 2.5 * hair : hair);
  CHB_FOREACH_SIDE (side)
    draw_side (node, side, style,
               (cairo_rectangle_t){ box.x, box.y + side * style->palette.row_height, box.width,
                                    style->palette.row_height },
               cr, layout);
}

void
chb_tree_measure (const ChbTree *self, const ChbTreeStyle *style, double *width, double *height)
{
  *width = chb_tree_columns (self) * (style->box_width + style->column_gap) - style->column_gap;
  *height = pitch (self, style, self->last_round);
}

cairo_rectangle_t
chb_tree_box (const ChbTree *self, const ChbTreeStyle *style, int round, int slot)
{
  return (cairo_rectangle_t){ (round - self->first_round) * (style->box_width + style->column_gap),
                              (slot + 0.5) * pitch (self, style, round) - style->palette.row_height,
                              style->box_width, 2 * style->palette.row_height };
}

ChbId
chb_tree_pick (const ChbTree *self, const ChbTreeStyle *style, double x, double y)
{
  int round = self->first_round + (int) (x / (style->box_width + style->column_gap));
  cairo_rectangle_t box;
  int slot;

  if (x < 0 || y < 0 || round > self->last_round)
    return 0;
  slot = (int) (y / pitch (self, style, round));
  box = chb_tree_box (self, style, round, slot);
  return x <= box.x + box.width && y >= box.y && y <= box.y + box.height
             ? chb_tree_bout_at (self, round, slot)
             : 0;
}

void
chb_tree_draw (const ChbTree *self, const ChbTreeStyle *style, cairo_t *cr, PangoLayout *layout)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (int round = self->first_round; round <= self->last_round; round++)
    {
      double step = pitch (self, style, round);
      int last = (int) MIN (bottom / step, chb_tree_slots (self, round) - 1);

      for (int slot = (int) MAX (0, top / step); slot <= last; slot++)
        draw_bout (self, style, round, slot, cr, layout);
    }
}

void
chb_tree_draw_headings (const ChbTree *self, const ChbTreeStyle *style, cairo_t *cr, PangoLayout *layout)
{
  chb_ink_use (cr, style->palette.faint);
  chb_ink_set_font (layout, style->palette.font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0.9);
  for (int round = self->first_round; round <= self->last_round; round++)
    {
      g_autofree char *name = chb_knockout_round_name (self->rounds, round);

      chb_ink_show_text (cr, layout, name,
                         (cairo_rectangle_t){ chb_tree_box (self, style, round, 0).x, 0, style->box_width,
                                              style->palette.row_height },
                         PANGO_ALIGN_CENTER);
    }
}
