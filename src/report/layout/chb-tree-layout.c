/* A draw on paper, as heralds rule it: each name stands on a line, two lines join, and the winner's begins
 * there. A later round has more height to a name, so it can do with less width. */
#include <glib/gi18n-lib.h>

#include "drawing/chb-shield-painter.h"
#include "report/layout/chb-block-layout.h"
#include "rules/contest/chb-knockout.h"

#define MOST_COLUMNS 5
#define FIRST_COLUMN_SHARE 1.65
#define CAPTION 14.0
#define LEAST_ROW 15.0
#define PADDING 3.0
#define TITLE_ROOM 140.0 /* of the page, for what stands above it */

static const ChbTextStyle tag_type = { 7, &chb_grey, .italic = TRUE };

typedef struct
{
  const ChbTypesetter *typesetter;
  const ChbTree *tree;
  int columns;
  double column_width, row_height;
  GHashTable *tags; /* from the few that there are to their PangoLayouts */
} Plan;

/* What stands on one line. */
typedef struct
{
  const char *name, *tag;
  const ChbBearing *bearing;
  ChbTextStyle type;
} Label;

/* The room above a line. Where the last winner has no column, he stands within the last one. */
static cairo_rectangle_t
room_of (const Plan *plan, int column, int line)
{
  int across = MIN (column, plan->columns - 1);
  double pitch = plan->row_height * (1 << column);
  double height = column == 0 ? pitch : MIN (pitch - 9, (pitch + plan->row_height) / 2);

  return (cairo_rectangle_t){ across == 0 ? 0 : (across - 1 + FIRST_COLUMN_SHARE) * plan->column_width,
                              CAPTION + (line + 0.5) * pitch + plan->row_height / 2 - height,
                              (across == 0 ? FIRST_COLUMN_SHARE : 1) * plan->column_width, height };
}

static Label
label_of (const ChbTreeNode *node, ChbSide side)
{
  const char *name = node->names[side] ? node->names[side] : node->origins[side];
  gboolean is_in = node->names[side] && (node->winner == (int) side || node->ending == CHB_ENDING_NONE);
  const char *tag = chb_tree_node_tag (node, side);

  return (Label){ name ? name : "",
                  tag ? tag : "",
                  &node->bearings[side],
                  { 8.5, is_in ? &chb_black : &chb_grey,
                    .bold = node->winner == (int) side && node->ending != CHB_ENDING_BYE,
                    .italic = !node->names[side] } };
}

static double
height_of (PangoLayout *layout)
{
  int height = 0;

  if (*pango_layout_get_text (layout))
    pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static PangoLayout *
compose_tag (const Plan *plan, const char *tag)
{
  if (!g_hash_table_contains (plan->tags, tag))
    g_hash_table_insert (plan->tags, g_strdup (tag),
                         chb_typesetter_compose (plan->typesetter, tag, tag_type, -1));
  return g_hash_table_lookup (plan->tags, tag);
}

static double
width_of (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

static void
show (cairo_t *cr, PangoLayout *layout, const ChbInk *ink, double x, double y)
{
  chb_ink_use (cr, *ink);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* Returns the height of the name, which is made smaller if that is the only way to fit it. In the first
 * column the tag stands beside the name, and in the others under its line. */
static double
set_label (const Plan *plan, Label label, cairo_rectangle_t room, cairo_t *cr)
{
  gboolean is_first = room.x <= 0;
  PangoLayout *tag = compose_tag (plan, label.tag);
  double indent = (is_first ? 1 : 2) * PADDING + CHB_SMALL_SHIELD * CHB_SHIELD_ASPECT,
         line = room.y + room.height;
  double width = room.width - indent - 1 - (is_first && *label.tag ? width_of (tag) + 2 * PADDING : 0);
  g_autoptr (PangoLayout) name = chb_typesetter_compose (plan->typesetter, label.name, label.type, width);
  double height = height_of (name);

  if (!cr)
    return height;
  while (height > room.height - 1 && label.type.size > 3)
    {
      label.type.size -= 0.5;
      g_object_unref (name);
      name = chb_typesetter_compose (plan->typesetter, label.name, label.type, width);
      height = height_of (name);
    }
  chb_typesetter_draw_small_shield (plan->typesetter, cr, label.bearing, room.x + (is_first ? 0 : PADDING),
                                    line - CHB_SMALL_SHIELD - 1.2);
  show (cr, name, label.type.ink, room.x + indent, line - height - 1);
  show (cr, tag, tag_type.ink, room.x + room.width - PADDING - width_of (tag),
        is_first ? line - 9.5 : line + 0.5);
  chb_typesetter_fill (cr, &chb_grey, room.x, line - 0.25, room.width, 0.5);
  return height;
}

static void
draw_round (const Plan *plan, int round, cairo_t *cr)
{
  int column = round - plan->tree->first_round;
  g_autofree char *title = chb_knockout_round_name (plan->tree->rounds, round);
  cairo_rectangle_t top = room_of (plan, column, 0);

  chb_typesetter_draw (plan->typesetter, cr, title,
                       (ChbTextStyle){ 8.5, &chb_rubric, PANGO_ALIGN_CENTER, .bold = TRUE }, top.x, 0,
                       top.width);
  for (int slot = 0; slot < chb_tree_slots (plan->tree, round); slot++)
    {
      cairo_rectangle_t rooms[] = { room_of (plan, column, 2 * slot), room_of (plan, column, 2 * slot + 1) };

      CHB_FOREACH_SIDE (side)
        set_label (plan, label_of (chb_tree_node (plan->tree, round, slot), side), rooms[side], cr);
      chb_typesetter_fill (cr, &chb_grey, top.x + top.width - 0.5, rooms[0].y + top.height, 0.5,
                           rooms[1].y - rooms[0].y);
    }
}

static void
draw_winner (const Plan *plan, cairo_t *cr)
{
  const ChbTree *tree = plan->tree;
  const ChbTreeNode *last = chb_tree_node (tree, tree->last_round, 0);
  cairo_rectangle_t room = room_of (plan, chb_tree_columns (tree), 0);
  Label label = { "", "", &(ChbBearing){ CHB_BEARING_NONE }, { 9.5, &chb_rubric, .bold = TRUE } };

  if (last->winner >= 0)
    {
      label.name = last->names[last->winner];
      label.bearing = &last->bearings[last->winner];
    }
  if (chb_tree_columns (tree) == plan->columns)
    {
      room.x -= room.width / 2;
      room.width *= 1.5;
    }
  set_label (plan, label, room, cr);
  chb_typesetter_draw (plan->typesetter, cr,
                       tree->onward        ? tree->onward
                       : last->winner >= 0 ? C_ ("bracket", "Champion")
                                           : "",
                       (ChbTextStyle){ 8.5, &chb_rubric, .italic = TRUE }, room.x + PADDING,
                       room.y + room.height + 2, room.width - 2 * PADDING);
}

static int
count_lines (const ChbTree *tree)
{
  return 2 * chb_tree_slots (tree, tree->first_round);
}

static void
free_plan (gpointer plan)
{
  g_hash_table_unref (((Plan *) plan)->tags);
  g_free (plan);
}

static void
prepare (ChbBlockLayout *self)
{
  const ChbTree *tree = self->block->tree;
  Plan *plan = g_new (Plan, 1);
  double needed = chb_tree_columns (tree) < MOST_COLUMNS ? LEAST_ROW + 2 : LEAST_ROW + 4;

  *plan = (Plan){ self->typesetter, tree, MIN (MOST_COLUMNS, chb_tree_columns (tree) + 1) };
  plan->tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  plan->column_width = self->typesetter->width / (plan->columns - 1 + FIRST_COLUMN_SHARE);
  for (int column = 0; column < MIN (2, chb_tree_columns (tree)); column++)
    for (int line = 0; line < count_lines (tree) >> column; line++)
      {
        const ChbTreeNode *node = chb_tree_node (tree, tree->first_round + column, line / 2);
        double height =
            set_label (plan, label_of (node, (ChbSide) (line % 2)), room_of (plan, column, line), NULL) + 3;

        needed = MAX (needed, column == 0 ? height : height / 1.5);
      }
  plan->row_height =
      MAX (LEAST_ROW, MIN (needed, (self->typesetter->height - TITLE_ROOM - CAPTION) / count_lines (tree)));
  self->plan = plan;
  self->free_plan = free_plan;
}

static double
set_tree (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  const Plan *plan = self->plan;

  for (int round = plan->tree->first_round; cr && round <= plan->tree->last_round; round++)
    draw_round (plan, round, cr);
  if (cr)
    draw_winner (plan, cr);
  return CAPTION + count_lines (plan->tree) * plan->row_height + 6;
}

const ChbLayoutKind chb_tree_layout = { prepare, set_tree, 0, 6 };
