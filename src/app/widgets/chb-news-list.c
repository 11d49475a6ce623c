#include "app/widgets/chb-news-list.h"

#include <glib/gi18n.h>

/* Rows are slow to make, so a long account opens with a few of each list. */
#define SHORT_ACCOUNT 50
#define FIRST_ROWS 4
#define MORE_ROWS 100

/* What a list has still to show. */
typedef struct
{
  const ChbCampaign *campaign;
  GArray *news;
  int next, count, step;
  gboolean dated;
} Rest;

static void add_rows (GtkListBox *list, int position, Rest rest, int most);
#define DATE_WIDTH 13

static void
free_rest (gpointer rest, GClosure *closure)
{
  g_array_unref (((Rest *) rest)->news);
  g_free (rest);
}

/* The lines take the place of the row that stood for them. */
static void
on_opened (GtkListBoxRow *row, const Rest *rest)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_parent (GTK_WIDGET (row)));
  int position = gtk_list_box_row_get_index (row) + 1;

  add_rows (list, position, *rest, MORE_ROWS);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, position)));
  gtk_widget_hide (GTK_WIDGET (row));
}

static void
stand_for (AdwActionRow *row, Rest rest)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("pan-down-symbolic"));
  g_array_ref (rest.news);
  g_signal_connect_data (row, "activated", G_CALLBACK (on_opened), g_memdup2 (&rest, sizeof rest), free_rest,
                         0);
}

/* From @position on. */
static void
add_rows (GtkListBox *list, int position, Rest rest, int most)
{
  g_autofree char *text = NULL;
  AdwActionRow *more;

  for (; rest.count > 0 && most > 0; rest.count--, most--, rest.next += rest.step)
    gtk_list_box_insert (list,
                         GTK_WIDGET (chb_news_row_new (
                             rest.campaign, &g_array_index (rest.news, ChbNewsItem, rest.next), rest.dated)),
                         position++);
  if (rest.count == 0)
    return;
  text = g_strdup_printf (ngettext ("And %u more", "And %u more", (gulong) rest.count), (guint) rest.count);
  more = chb_row_new (text, NULL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (more), "news");
  stand_for (more, rest);
  gtk_list_box_insert (list, GTK_WIDGET (more), position);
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
chb_news_row_new (const ChbCampaign *campaign, const ChbNewsItem *item, gboolean dated)
{
  AdwActionRow *row = chb_row_new (item->text, NULL, chb_campaign_find (campaign, item->about));
  gboolean is_this_year = !item->date || chb_date_year (item->date) == chb_date_year (campaign->today);
  g_autofree char *date = !item->date    ? g_strdup ("")
                          : is_this_year ? chb_date_describe_day (item->date)
                                         : chb_date_describe (item->date);

  gtk_widget_add_css_class (GTK_WIDGET (row), "news");
  if (CHB_ID_LETTER (item->about) == CHB_KIND_CAMPAIGN)
    chb_act_button_set (row, "act.make-rolls", campaign);
  if (item->topic == CHB_TOPIC_DECISIONS)
    chb_act_button_set (row, "act.decide", chb_campaign_find (campaign, item->about));
  if (item->details)
    stand_for (row, (Rest){ campaign, item->details, 0, (int) item->details->len, 1, TRUE });
  if (dated)
    {
      GtkWidget *label = chb_label_new (date, "dim-label caption");

      g_object_set (label, "wrap", FALSE, "width-chars", DATE_WIDTH, NULL);
      adw_action_row_add_prefix (row, label);
    }
  return row;
}

void
chb_news_show (GtkBox *box, const ChbCampaign *campaign, const GArray *news, const char *placeholder)
{
  chb_box_clear (box);
  if (news->len == 0)
    gtk_box_append (box, GTK_WIDGET (chb_boxed_list_new (placeholder)));
  for (guint first = 0, end = 0; first < news->len; first = end)
    {
      ChbTopic topic = g_array_index (news, ChbNewsItem, first).topic;
      GtkListBox *list = chb_boxed_list_new ("");

      while (end < news->len && g_array_index (news, ChbNewsItem, end).topic == topic)
        end++;
      add_rows (list, 0,
                (Rest){ campaign, (GArray *) news, (int) first, (int) (end - first), 1,
                        g_array_index (news, ChbNewsItem, first).date != 0 },
                news->len <= SHORT_ACCOUNT ? SHORT_ACCOUNT : FIRST_ROWS);
      gtk_box_append (
          box, chb_label_new (chb_terms_label (chb_topics, topic), first > 0 ? "heading later" : "heading"));
      gtk_box_append (box, GTK_WIDGET (list));
    }
}

void
chb_news_list_backwards (GtkListBox *list, const ChbCampaign *campaign, const GArray *news)
{
  add_rows (list, 0, (Rest){ campaign, (GArray *) news, (int) news->len - 1, (int) news->len, -1, TRUE },
            SHORT_ACCOUNT);
}

void
chb_news_list_forwards (GtkListBox *list, const ChbCampaign *campaign, const GArray *news)
{
  add_rows (list, 0, (Rest){ campaign, (GArray *) news, 0, (int) news->len, 1, TRUE }, MORE_ROWS);
}
