#include "app/widgets/chb-news-dialog.h"

struct _ChbNewsDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkLabel *lead;
  GtkBox *lists;
  AdwBin *foot;
};

G_DEFINE_FINAL_TYPE (ChbNewsDialog, chb_news_dialog, ADW_TYPE_WINDOW)

static void
on_follow (GSimpleAction *action, GVariant *id, gpointer dialog)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  g_autofree char *name = g_strconcat ("act.", g_action_get_name (G_ACTION (action)), NULL);
  g_autoptr (GVariant) target = g_variant_ref (id);

  gtk_window_close (dialog);
  gtk_widget_activate_action_variant (window, name, target);
}

static void
chb_news_dialog_class_init (ChbNewsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("news-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ChbNewsDialog, title);
  gtk_widget_class_bind_template_child (widget_class, ChbNewsDialog, lead);
  gtk_widget_class_bind_template_child (widget_class, ChbNewsDialog, lists);
  gtk_widget_class_bind_template_child (widget_class, ChbNewsDialog, foot);
}

static void
chb_news_dialog_init (ChbNewsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_dialog_follow_rows (GTK_WINDOW (self));
}

ChbNewsDialog *
chb_news_dialog_new (gpointer parent, const char *title, const char *subtitle)
{
  ChbNewsDialog *self =
      g_object_new (CHB_TYPE_NEWS_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  chb_news_dialog_set_title (self, title, subtitle);
  chb_news_dialog_set_lead (self, NULL);
  return self;
}

void
chb_news_dialog_set_title (ChbNewsDialog *self, const char *title, const char *subtitle)
{
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

void
chb_news_dialog_set_lead (ChbNewsDialog *self, const char *text)
{
  gtk_label_set_text (self->lead, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->lead), text != NULL);
}

GtkBox *
chb_news_dialog_get_lists (ChbNewsDialog *self)
{
  return self->lists;
}

void
chb_news_dialog_set_foot (ChbNewsDialog *self, GtkWidget *foot)
{
  adw_bin_set_child (self->foot, foot);
}

void
chb_dialog_follow_rows (GtkWindow *dialog)
{
  static const GActionEntry entries[] = { { "show", on_follow, "u" },
                                          { "make-rolls", on_follow, "u" },
                                          { "decide", on_follow, "u" } };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), dialog);
  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "act", G_ACTION_GROUP (group));
}
