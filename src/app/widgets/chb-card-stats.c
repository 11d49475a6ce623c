#include "app/widgets/chb-card-stats.h"

static GtkWidget *
make_reading (const ChbCardStat *stat)
{
  g_autofree char *value = g_strdup_printf ("%d", stat->value);
  g_autofree char *name = g_strdup_printf ("%s %d", stat->label, stat->value);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *number = gtk_label_new (value);
  GtkWidget *caption = gtk_label_new (stat->label);
  GtkWidget *sum = chb_label_new (stat->sum, NULL);
  GtkWidget *button;

  gtk_widget_add_css_class (number, "figure");
  gtk_widget_add_css_class (caption, "caption");
  gtk_label_set_ellipsize (GTK_LABEL (caption), PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (GTK_LABEL (sum), 40);
  gtk_box_append (GTK_BOX (face), number);
  gtk_box_append (GTK_BOX (face), caption);
  button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "has-frame", FALSE, "hexpand", TRUE, "tooltip-text",
                    stat->sum, "popover", g_object_new (GTK_TYPE_POPOVER, "child", sum, NULL), NULL);
  chb_set_accessible_name (button, name);
  return button;
}

GtkWidget *
chb_card_stats_new (const ChbEventKind *kind, const ChbContest *contest, ChbSide side,
                    const ChbTables *tables)
{
  g_autoptr (GArray) stats = chb_event_kind_list_stats (kind, contest, side, tables);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "readings");
  for (guint i = 0; i < stats->len; i++)
    gtk_box_append (GTK_BOX (box), make_reading (&g_array_index (stats, ChbCardStat, i)));
  return box;
}
