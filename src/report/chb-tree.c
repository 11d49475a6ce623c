#include "report/chb-tree.h"

#include <glib/gi18n-lib.h>

#include "model/chb-effect.h"
#include "report/chb-shield-painter.h"
#include "rules/chb-knockout.h"

int
chb_tree_slots (const ChbTree *self, int round)
{
  return 1 << (self->last_round - round);
}

ChbTreeNode *
chb_tree_node (const ChbTree *self, int round, int slot)
{
  return &self->nodes[chb_tree_slots (self, round) + slot];
}

/* The height that one bout of the round has to itself. */
static double
pitch (const ChbTree *self, const ChbTreeStyle *style, int round)
{
  return (2 * style->palette.row_height + style->box_gap) * (1 << (round - self->first_round));
}

static void
round_box (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

const char *
chb_tree_node_tag (const ChbTreeNode *node, ChbSide side)
{
  static const char *const defeats[CHB_N_ENDINGS] = {
    [CHB_ENDING_WALKOVER] = NC_ ("bracket", "absent"),
    [CHB_ENDING_UNHORSED] = NC_ ("bracket", "unhorsed"),
    [CHB_ENDING_WITHDRAWN] = NC_ ("bracket", "withdrew"),
    [CHB_ENDING_ON_FOOT] = NC_ ("bracket", "on foot"),
    [CHB_ENDING_AWARDED] = NC_ ("bracket", "by award"),
    [CHB_ENDING_FALLS] = NC_ ("bracket", "two falls"),
    [CHB_ENDING_OUT_OF_RING] = NC_ ("bracket", "put out"),
    [CHB_ENDING_KNOCKED_OUT] = NC_ ("bracket", "knocked out"),
    [CHB_ENDING_YIELDED] = NC_ ("bracket", "yielded"),
    [CHB_ENDING_DECISION] = NC_ ("bracket", "decision"),
  };

  if (node->ending == CHB_ENDING_BYE && !node->names[side])
    return C_ ("bracket", "bye");
  if (node->slain[side])
    return C_ ("bracket", "slain");
  if (node->under_way && side == CHB_SIDE_A)
    return C_ ("bracket", "under way");
  if (node->winner == (int) side || !node->names[side] || !defeats[node->ending])
    return NULL;
  return g_dpgettext2 (GETTEXT_PACKAGE, "bracket", defeats[node->ending]);
}

static void
draw_side (const ChbTreeNode *node, ChbSide side, const ChbTreeStyle *style, cairo_rectangle_t row,
           cairo_t *cr, PangoLayout *layout)
{
  double padding = style->palette.row_height / 3;
  double shield = 0.82 * row.height;
  gboolean won = node->winner == (int) side;
  const char *tag = chb_tree_node_tag (node, side);

  if (node->players[side] && style->marks_players)
    {
      chb_ink_use (cr, style->palette.accent);
      round_box (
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

  round_box (cr, box, style->palette.row_height / 4);
  chb_ink_use (cr, style->palette.box);
  cairo_fill_preserve (cr);
  chb_ink_use (cr, node->bout == style->selected ? style->palette.accent : style->palette.lines);
  cairo_set_line_width (cr, node->bout == style->selected ? 2.5 * hair : hair);
  cairo_stroke (cr);
  CHB_FOREACH_SIDE (side)
    draw_side (node, side, style,
               (cairo_rectangle_t){ box.x, box.y + side * style->palette.row_height, box.width,
                                    style->palette.row_height },
               cr, layout);
}

ChbTree *
chb_tree_new (const ChbBout *last, int first_round, const ChbViewer *viewer)
{
  ChbBracket bracket = chb_bracket_of (chb_parent (last));
  ChbViewer then = chb_viewer_at (viewer, last);
  ChbTree *self = g_new0 (ChbTree, 1);

  self->rounds = bracket.rounds;
  self->last_round = last->round;
  self->first_round = CLAMP (first_round, 1, last->round);
  self->nodes = g_new0 (ChbTreeNode, 2 * (gsize) chb_tree_slots (self, self->first_round));
  for (int round = self->first_round; round <= self->last_round; round++)
    for (int slot = 0; slot < chb_tree_slots (self, round); slot++)
      {
        const ChbBout *bout =
            chb_bracket_at (&bracket, round, last->slot * chb_tree_slots (self, round) + slot);
        ChbTreeNode *node = chb_tree_node (self, round, slot);

        *node = (ChbTreeNode){ .bout = chb_id (bout),
                               .winner = -1,
                               .ending = bout->ending,
                               .under_way = chb_bout_is_under_way (bout) };
        CHB_FOREACH_SIDE (side)
          if (bout->side[side])
            {
              node->names[side] = chb_viewer_full_name (&then, chb_bout_person (bout, side));
              node->bearings[side] = chb_viewer_bearing (&then, chb_bout_person (bout, side));
              node->slain[side] = chb_effects_killed (bout, chb_bout_person (bout, side));
              node->players[side] = chb_bout_person (bout, side)->player
                                    && chb_viewer_knows (&then, chb_bout_person (bout, side));
              node->winner = bout->winner == bout->side[side] ? (int) side : node->winner;
            }
      }
  return self;
}

void
chb_tree_free (ChbTree *self)
{
  for (int i = 0; i < 2 * chb_tree_slots (self, self->first_round); i++)
    CHB_FOREACH_SIDE (side)
      {
        g_free (self->nodes[i].names[side]);
        g_free (self->nodes[i].origins[side]);
      }
  g_free (self->onward);
  g_free (self->nodes);
  g_free (self);
}

int
chb_tree_columns (const ChbTree *self)
{
  return self->last_round - self->first_round + 1;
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
  return slot < chb_tree_slots (self, round) && x <= box.x + box.width && y >= box.y
                 && y <= box.y + box.height
             ? chb_tree_node (self, round, slot)->bout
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

ChbId
chb_tree_bout_at (const ChbTree *self, int round, int slot)
{
  return round >= self->first_round && round <= self->last_round && slot >= 0
                 && slot < chb_tree_slots (self, round)
             ? chb_tree_node (self, round, slot)->bout
             : 0;
}
