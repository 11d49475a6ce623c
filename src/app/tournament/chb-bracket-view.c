#include "app/tournament/chb-bracket-view.h"

#include "app/widgets/chb-palette.h"
#include "drawing/chb-tree-picture.h"
#include "drawing/chb-tree.h"

#define MARGIN 12.0
#define COLUMN_GAP 18.0

struct _ChbBracketView
{
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  ChbTree *tree;
  ChbId selected;
  int round, slot; /* of the selected bout */
  gboolean must_reveal;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE_WITH_CODE (ChbBracketView, chb_bracket_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* Its sizes follow the font, so large text gets large boxes. Within bounds, three rounds fill its width. */
static ChbTreeStyle
style_of (ChbBracketView *self)
{
  ChbPalette palette = chb_palette_of (GTK_WIDGET (self));

  double third = (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * (MARGIN + COLUMN_GAP)) / 3;

  return (ChbTreeStyle){ palette, (int) CLAMP (third, 8.5 * palette.row_height, 11 * palette.row_height),
                         COLUMN_GAP, 10, self->selected };
}

static double
heading_height (const ChbTreeStyle *style)
{
  return style->palette.row_height + MARGIN / 2;
}

static double
offset (const ChbBracketView *self, GtkOrientation orientation)
{
  return (int) gtk_adjustment_get_value (self->adjustments[orientation]);
}

static void
fit (GtkAdjustment *adjustment, double size, double page, double step)
{
  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0, MAX (size, page), step,
                            0.9 * page, page);
}

static void
reveal (ChbBracketView *self, const ChbTreeStyle *style)
{
  cairo_rectangle_t box = chb_tree_box (self->tree, style, self->round, self->slot);
  GtkAdjustment *down = self->adjustments[GTK_ORIENTATION_VERTICAL];
  double top = gtk_adjustment_get_value (down), page = gtk_adjustment_get_page_size (down);

  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_HORIZONTAL], box.x,
                             box.x + box.width + 2 * MARGIN);
  if (box.y < top || box.y + box.height > top + page)
    gtk_adjustment_set_value (down, box.y + (box.height - page) / 2);
}

static void
chb_bracket_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChbBracketView *self = CHB_BRACKET_VIEW (widget);
  ChbTreeStyle style = style_of (self);
  double tree_width = 0, tree_height = 0;

  if (self->tree)
    chb_tree_measure (self->tree, &style, &tree_width, &tree_height);
  fit (self->adjustments[GTK_ORIENTATION_HORIZONTAL], tree_width + 2 * MARGIN, width, style.box_width / 2);
  fit (self->adjustments[GTK_ORIENTATION_VERTICAL], tree_height + MARGIN,
       MAX (1, height - heading_height (&style)), 2 * style.palette.row_height);
  if (self->tree && self->must_reveal)
    reveal (self, &style);
  self->must_reveal = FALSE;
}

static void
chb_bracket_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbBracketView *self = CHB_BRACKET_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  ChbTreeStyle style = style_of (self);
  double left = MARGIN + 0.5 - offset (self, GTK_ORIENTATION_HORIZONTAL);
  cairo_t *cr;

  if (!self->tree)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, left, 0);
  chb_tree_draw_headings (self->tree, &style, cr, layout);
  cairo_rectangle (cr, -left, heading_height (&style), width, height);
  cairo_clip (cr);
  cairo_translate (cr, 0, heading_height (&style) + 0.5 - offset (self, GTK_ORIENTATION_VERTICAL));
  chb_tree_draw (self->tree, &style, cr, layout);
  cairo_destroy (cr);
}

static void
on_pressed (ChbBracketView *self, int presses, double x, double y)
{
  ChbTreeStyle style = style_of (self);
  ChbId bout =
      self->tree && y > heading_height (&style)
          ? chb_tree_pick (self->tree, &style, x - MARGIN + offset (self, GTK_ORIENTATION_HORIZONTAL),
                           y - heading_height (&style) + offset (self, GTK_ORIENTATION_VERTICAL))
          : 0;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (bout)
    g_signal_emit (self, picked_signal, 0, bout);
}

static gboolean
on_key (ChbBracketView *self, guint key, guint code, GdkModifierType modifiers)
{
  int round = self->round, slot = self->slot;

  if (!self->tree || key < GDK_KEY_Left || key > GDK_KEY_Down)
    return FALSE;
  round += key == GDK_KEY_Right ? 1 : key == GDK_KEY_Left ? -1 : 0;
  slot = key == GDK_KEY_Right  ? slot / 2
         : key == GDK_KEY_Left ? 2 * slot
         : key == GDK_KEY_Up   ? slot - 1
                               : slot + 1;
  if (chb_tree_bout_at (self->tree, round, slot))
    g_signal_emit (self, picked_signal, 0, chb_tree_bout_at (self->tree, round, slot));
  return TRUE;
}

static void
chb_bracket_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    {
      GtkAdjustment **slot = &CHB_BRACKET_VIEW (object)->adjustments[id - PROP_HADJUSTMENT];

      g_clear_object (slot);
      *slot = g_object_ref_sink (g_value_get_object (value) ? g_value_get_object (value)
                                                            : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
      g_signal_connect_object (*slot, "value-changed", G_CALLBACK (gtk_widget_queue_draw), object,
                               G_CONNECT_SWAPPED);
    }
}

static void
chb_bracket_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, CHB_BRACKET_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
chb_bracket_view_finalize (GObject *object)
{
  ChbBracketView *self = CHB_BRACKET_VIEW (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_pointer (&self->tree, chb_tree_free);
  G_OBJECT_CLASS (chb_bracket_view_parent_class)->finalize (object);
}

static void
chb_bracket_view_class_init (ChbBracketViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = chb_bracket_view_set_property;
  object_class->get_property = chb_bracket_view_get_property;
  object_class->finalize = chb_bracket_view_finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = chb_bracket_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_bracket_view_snapshot;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  picked_signal = g_signal_new ("picked", CHB_TYPE_BRACKET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
chb_bracket_view_init (ChbBracketView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
chb_bracket_view_show (ChbBracketView *self, const ChbBracket *bracket, int first_round,
                       const ChbBout *selected)
{
  ChbViewer viewer = bracket->rounds > 0 ? *chb_screen_viewer (chb_bracket_at (bracket, bracket->rounds, 0))
                                         : (ChbViewer){ 0 };

  self->must_reveal |=
      selected
      && (!self->tree || self->tree->first_round != first_round || self->selected != chb_id (selected));
  g_clear_pointer (&self->tree, chb_tree_free);
  self->tree = bracket->rounds > 0
                   ? chb_tree_new (chb_bracket_at (bracket, bracket->rounds, 0), first_round, &viewer)
                   : NULL;
  self->selected = chb_id (selected);
  self->round = MAX (first_round, selected ? selected->round : 1);
  self->slot = selected ? selected->slot >> (self->round - selected->round) : 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
