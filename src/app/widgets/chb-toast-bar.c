#include "app/widgets/chb-toast-bar.h"

#include "app/widgets/chb-page.h"

#define SECONDS_SHOWN 5
#define SECONDS_OF_NEWS 20

struct _ChbToastBar
{
  GtkBox parent_instance;
  GtkLabel *text;
  GtkWidget *undo;
  guint timer;
  char *news;
};

G_DEFINE_FINAL_TYPE (ChbToastBar, chb_toast_bar, GTK_TYPE_BOX)

static gboolean
on_timer (gpointer self)
{
  if (!(gtk_widget_get_state_flags (self) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN)))
    chb_toast_bar_dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void
chb_toast_bar_dispose (GObject *object)
{
  g_clear_handle_id (&CHB_TOAST_BAR (object)->timer, g_source_remove);
  g_clear_pointer (&CHB_TOAST_BAR (object)->news, g_free);
  G_OBJECT_CLASS (chb_toast_bar_parent_class)->dispose (object);
}

static void
chb_toast_bar_class_init (ChbToastBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chb_toast_bar_dispose;
  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("toast-bar"));
  gtk_widget_class_bind_template_child (widget_class, ChbToastBar, text);
  gtk_widget_class_bind_template_child (widget_class, ChbToastBar, undo);
  gtk_widget_class_bind_template_callback (widget_class, chb_toast_bar_dismiss);
}

static void
chb_toast_bar_init (ChbToastBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chb_toast_bar_show (ChbToastBar *self, const char *text, gboolean can_undo)
{
  g_autofree char *all =
      self->news ? g_strjoin ("\n", self->news, *text ? text : NULL, NULL) : g_strdup (text);

  gtk_label_set_text (self->text, all);
  chb_set_accessible_name (self, all);
  gtk_widget_set_visible (self->undo, can_undo);
  gtk_widget_show (GTK_WIDGET (self));
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_seconds (self->news ? SECONDS_OF_NEWS : SECONDS_SHOWN, on_timer, self);
}

void
chb_toast_bar_announce (ChbToastBar *self, const char *news)
{
  g_free (self->news);
  self->news = g_strdup (news);
  chb_toast_bar_show (self, "", FALSE);
}

void
chb_toast_bar_dismiss (ChbToastBar *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->news, g_free);
  gtk_widget_hide (GTK_WIDGET (self));
}

gboolean
chb_toast_bar_is_perishable (ChbToastBar *self)
{
  return gtk_widget_is_visible (self->undo) || self->news;
}
