#include "app/widgets/chb-tidings-list.h"

#include <glib/gi18n.h>

#define MOST_ROWS 150
#define DATE_WIDTH 13

static GtkWidget *
make_remainder (guint count)
{
  g_autofree char *text = g_strdup_printf (ngettext ("And %u more", "And %u more", count), count);

  return GTK_WIDGET (chb_row_new (text, NULL, NULL));
}

GtkListBox *
chb_boxed_list_new (const char *placeholder)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_list_box_set_placeholder (list, chb_label_new (placeholder, "dim-label placeholder"));
  return list;
}

AdwActionRow *
chb_tiding_row_new (const ChbCampaign *campaign, const ChbTiding *tiding, gboolean dated)
{
  AdwActionRow *row = chb_row_new (tiding->text, NULL, chb_campaign_find (campaign, tiding->about));
  gboolean is_this_year = !tiding->date || chb_date_year (tiding->date) == chb_date_year (campaign->today);
  g_autofree char *date = !tiding->date  ? g_strdup ("")
                          : is_this_year ? chb_date_describe_day (tiding->date)
                                         : chb_date_describe (tiding->date);

  gtk_widget_add_css_class (GTK_WIDGET (row), "tiding");
  if (CHB_ID_LETTER (tiding->about) == CHB_KIND_CAMPAIGN)
    chb_act_button_set (row, "act.make-rolls", campaign);
  if (dated)
    {
      GtkWidget *label = chb_label_new (date, "dim-label caption");

      g_object_set (label, "wrap", FALSE, "width-chars", DATE_WIDTH, NULL);
      adw_action_row_add_prefix (row, label);
    }
  return row;
}

void
chb_tidings_show (GtkBox *box, const ChbCampaign *campaign, const GArray *tidings, const char *placeholder)
{
  chb_box_clear (box);
  if (tidings->len == 0)
    gtk_box_append (box, GTK_WIDGET (chb_boxed_list_new (placeholder)));
  for (guint first = 0, end = 0; first < tidings->len; first = end)
    {
      ChbTopic topic = g_array_index (tidings, ChbTiding, first).topic;
      GtkListBox *list = chb_boxed_list_new ("");

      for (; end < tidings->len && g_array_index (tidings, ChbTiding, end).topic == topic; end++)
        if (end - first < MOST_ROWS)
          gtk_list_box_append (
              list, GTK_WIDGET (chb_tiding_row_new (campaign, &g_array_index (tidings, ChbTiding, end),
                                                    g_array_index (tidings, ChbTiding, first).date != 0)));
      if (end - first > MOST_ROWS)
        gtk_list_box_append (list, make_remainder (end - first - MOST_ROWS));
      gtk_box_append (
          box, chb_label_new (chb_terms_label (chb_topics, topic), first > 0 ? "heading later" : "heading"));
      gtk_box_append (box, GTK_WIDGET (list));
    }
}

void
chb_tidings_list_backwards (GtkListBox *list, const ChbCampaign *campaign, const GArray *tidings)
{
  for (guint i = 0; i < MIN (tidings->len, MOST_ROWS); i++)
    gtk_list_box_append (list,
                         GTK_WIDGET (chb_tiding_row_new (
                             campaign, &g_array_index (tidings, ChbTiding, tidings->len - 1 - i), TRUE)));
  if (tidings->len > MOST_ROWS)
    gtk_list_box_append (list, make_remainder (tidings->len - MOST_ROWS));
}
