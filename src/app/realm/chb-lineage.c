#include "app/realm/chb-lineage.h"

#include <math.h>

#include "app/widgets/chb-shield.h"
#include "play/chb-shown-names.h"

#define GAP 24
#define BEND 7
#define SHIELD_HEIGHT 36
#define FEWEST_CHARACTERS 13
#define MOST_CHARACTERS 24

typedef struct
{
  GtkWidget *card;
  int depth;
} Node;

struct _ChbLineage
{
  GtkGrid parent_instance;

  GArray *nodes;
  int row;
};

G_DEFINE_FINAL_TYPE (ChbLineage, chb_lineage, GTK_TYPE_GRID)

static const Node *
node_at (const ChbLineage *self, guint index)
{
  return &g_array_index (self->nodes, Node, index);
}

/* The nearest before it at that depth; NULL if there is none. */
static const Node *
find_before (const ChbLineage *self, guint index, int depth)
{
  while (index-- > 0)
    if (node_at (self, index)->depth == depth)
      return node_at (self, index);
  return NULL;
}

/* The middle of the edge that faces the roots, or of the other, as if all ran from left to right. */
static graphene_point_t
find_edge (ChbLineage *self, const Node *node, gboolean is_far)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t box = { 0 };

  if (gtk_widget_compute_bounds (node->card, widget, &box)
      && gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    box.origin.x = (float) gtk_widget_get_width (widget) - box.origin.x - box.size.width;
  return GRAPHENE_POINT_INIT (box.origin.x + (is_far ? box.size.width : 0),
                              floorf (box.origin.y + box.size.height / 2) + 0.5F);
}

/* Down from @top, and round a corner into a card. */
static void
trace_branch (cairo_t *cr, double top, graphene_point_t to)
{
  double x = (double) to.x - GAP / 2.0 + 0.5;

  cairo_move_to (cr, x, top);
  cairo_arc_negative (cr, x + BEND, to.y - BEND, BEND, G_PI, G_PI / 2);
  cairo_line_to (cr, to.x, to.y);
}

static void
trace_descents (ChbLineage *self, cairo_t *cr)
{
  for (guint i = 0; i < self->nodes->len; i++)
    {
      const Node *above = find_before (self, i, node_at (self, i)->depth - 1);
      graphene_point_t to = find_edge (self, node_at (self, i), FALSE);

      if (above && above == node_at (self, i - 1))
        {
          cairo_move_to (cr, find_edge (self, above, TRUE).x, to.y);
          cairo_line_to (cr, to.x, to.y);
        }
      else if (above)
        trace_branch (cr, find_edge (self, above, TRUE).y, to);
    }
}

static void
trace_roots (ChbLineage *self, cairo_t *cr)
{
  const Node *last = find_before (self, self->nodes->len, 0);

  for (guint i = 0; i < self->nodes->len && last != node_at (self, 0); i++)
    if (node_at (self, i)->depth == 0)
      {
        const Node *before = find_before (self, i, 0);

        trace_branch (cr, before ? find_edge (self, before, FALSE).y - BEND : 0,
                      find_edge (self, node_at (self, i), FALSE));
      }
}

static void
chb_lineage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbLineage *self = CHB_LINEAGE (widget);
  float width = (float) gtk_widget_get_width (widget), height = (float) gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (-GAP, 0, width + 2 * GAP, height));
  GdkRGBA ink;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.45);
  cairo_set_line_width (cr, 1);
  trace_descents (self, cr);
  cairo_stroke (cr);
  cairo_set_dash (cr, (const double[]){ 2, 3 }, 2, 0);
  trace_roots (self, cr);
  cairo_stroke (cr);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (chb_lineage_parent_class)->snapshot (widget, snapshot);
}

static void
chb_lineage_finalize (GObject *object)
{
  g_array_unref (CHB_LINEAGE (object)->nodes);
  G_OBJECT_CLASS (chb_lineage_parent_class)->finalize (object);
}

static void
chb_lineage_class_init (ChbLineageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_lineage_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_lineage_snapshot;
}

static void
chb_lineage_init (ChbLineage *self)
{
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
}

ChbLineage *
chb_lineage_new (void)
{
  return g_object_new (CHB_TYPE_LINEAGE, "column-spacing", GAP, "row-spacing", 8, "halign", GTK_ALIGN_START,
                       NULL);
}

void
chb_lineage_add (ChbLineage *self, int depth, GtkWidget *card)
{
  if (self->nodes->len > 0 && depth <= node_at (self, self->nodes->len - 1)->depth)
    self->row++;
  if (depth == 0 && self->nodes->len > 0)
    gtk_widget_set_margin_start (GTK_WIDGET (self), GAP / 2);
  g_array_append_vals (self->nodes, &(Node){ card, depth }, 1);
  gtk_grid_attach (GTK_GRID (self), card, depth, self->row, 1, 1);
}

guint
chb_lineage_count (ChbLineage *self)
{
  return self->nodes->len;
}

static void
add_line (GtkBox *box, const char *text, const char *css_class)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "width-chars", FEWEST_CHARACTERS, "max-width-chars",
                                  MOST_CHARACTERS, "css-classes", (const char *[]){ css_class, NULL }, NULL);

  chb_label_tell_when_cut (label);
  gtk_box_append (box, GTK_WIDGET (label));
}

GtkWidget *
chb_person_card_new (const ChbKnight *person, const char *caption, gboolean stands_out)
{
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", face, "css-classes",
                                  (const char *[]){ "card", "person", NULL }, NULL);
  GtkWidget *shield = chb_shield_new (SHIELD_HEIGHT);
  g_autofree char *name =
      g_strconcat (chb_viewer_knows_as_player (chb_screen_viewer (person), person) ? "◆ " : "",
                   chb_shown_name (person), person->state == CHB_STATE_DEAD ? " †" : "", NULL);

  chb_shield_show_on_screen (CHB_SHIELD (shield), person);
  gtk_box_append (face, shield);
  gtk_box_append (face, GTK_WIDGET (lines));
  add_line (lines, name, "name");
  if (*caption)
    add_line (lines, caption, "caption");
  chb_set_class (card, "dead", person->state == CHB_STATE_DEAD);
  chb_set_class (card, "foremost", stands_out);
  chb_set_accessible_name (card, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption, -1);
  chb_act_button_set (card, "act.show", person);
  return card;
}
