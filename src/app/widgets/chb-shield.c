#include "app/widgets/chb-shield.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/chb-ui.h"
#include "drawing/chb-shield-painter.h"
#include "play/realm/chb-house-and-fief.h"

#define USUAL_SIZE 24

struct _ChbShield
{
  GtkWidget parent_instance;

  ChbBearing bearing;
  int size;
};

enum
{
  PROP_SIZE = 1
};

G_DEFINE_FINAL_TYPE (ChbShield, chb_shield, GTK_TYPE_WIDGET)

static void
chb_shield_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
  int size = CHB_SHIELD (widget)->size;

  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? size : (int) ceil (size * CHB_SHIELD_ASPECT);
}

static void
chb_shield_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbShield *self = CHB_SHIELD (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  double x = (width - self->size * CHB_SHIELD_ASPECT) / 2, y = (height - self->size) / 2.0;
  GdkRGBA ink;

  chb_shield_paint (&self->bearing, cr, x, y, self->size);
  /* A rim in the colour of the text keeps sable from melting into a dark window. */
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  if (chb_shield_has_outline (&self->bearing))
    {
      chb_shield_trace (cr, x, y, self->size);
      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.5);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
}

static gboolean
chb_shield_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *blazon = chb_bearing_describe (&CHB_SHIELD (widget)->bearing);

  gtk_tooltip_set_text (tooltip, blazon);
  return blazon && *blazon;
}

static void
chb_shield_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHB_SHIELD (object)->size = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
chb_shield_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, CHB_SHIELD (object)->size);
}

static void
chb_shield_class_init (ChbShieldClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = chb_shield_set_property;
  G_OBJECT_CLASS (klass)->get_property = chb_shield_get_property;
  GTK_WIDGET_CLASS (klass)->measure = chb_shield_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_shield_snapshot;
  GTK_WIDGET_CLASS (klass)->query_tooltip = chb_shield_query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_SIZE,
                                   g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT16, USUAL_SIZE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
chb_shield_init (ChbShield *self)
{
  self->size = USUAL_SIZE;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

GtkWidget *
chb_shield_new (int size)
{
  return g_object_new (CHB_TYPE_SHIELD, "size", size, NULL);
}

void
chb_shield_show (ChbShield *self, const ChbBearing *bearing)
{
  g_autofree char *blazon = NULL;

  if (bearing->kind == self->bearing.kind && bearing->arms == self->bearing.arms
      && bearing->picture == self->bearing.picture)
    return;
  blazon = chb_bearing_describe (bearing);
  self->bearing = *bearing;
  chb_set_accessible_name (self, bearing->picture && !*blazon ? _ ("Arms") : blazon);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
chb_shield_show_on_screen (ChbShield *self, gconstpointer record)
{
  ChbBearing bearing =
      record ? chb_viewer_bearing_of (chb_screen_viewer (record), record) : (ChbBearing){ CHB_BEARING_NONE };

  chb_shield_show (self, &bearing);
}
