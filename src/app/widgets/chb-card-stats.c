#include "app/widgets/chb-card-stats.h"

#include "play/chb-skills.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-weapon-figure.h"

static GtkWidget *
make_reading (const ChbCardStat *stat, const ChbCampaign *campaign)
{
  const ChbWeapon *weapon = chb_weapon_from_figure (campaign, stat->weapon);
  const char *label = weapon ? chb_skill_name (campaign, chb_weapon_skill (weapon), NULL) : stat->label;
  g_autofree char *value = g_strdup_printf ("%d", stat->value);
  g_autofree char *name = g_strdup_printf ("%s %d", label, stat->value);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *number = gtk_label_new (value);
  GtkWidget *caption = gtk_label_new (label);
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
                    const ChbKnight *person)
{
  g_autoptr (GArray) stats = chb_event_kind_list_stats (kind, contest, side, chb_tables_of (person));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "readings");
  for (guint i = 0; i < stats->len; i++)
    gtk_box_append (GTK_BOX (box),
                    make_reading (&g_array_index (stats, ChbCardStat, i), chb_campaign_of (person)));
  return box;
}
