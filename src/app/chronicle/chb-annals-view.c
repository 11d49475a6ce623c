#include "app/chronicle/chb-annals-view.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-news-list.h"
#include "app/widgets/chb-picker.h"
#include "base/chb-text.h"
#include "campaign/chb-annals.h"

struct _ChbAnnalsView
{
  ChbPage parent_instance;

  AdwBin *picker_slot;
  GtkSpinButton *year;
  GtkLabel *title, *summary;
  GtkBox *lists;
  GtkScrolledWindow *scroller;

  char *offered; /* the houses that the picker has */
  ChbId house;   /* 0 for the whole realm */
  int last_year;
};

G_DEFINE_FINAL_TYPE (ChbAnnalsView, chb_annals_view, CHB_TYPE_PAGE)

static void
on_turned (ChbAnnalsView *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  chb_page_invalidate (self);
}

static void
on_picked (ChbAnnalsView *self, ChbPicker *picker)
{
  self->house = (ChbId) chb_picker_get_value (picker);
  on_turned (self);
}

static void
on_print (ChbAnnalsView *self)
{
  g_autoptr (GListStore) rows = g_list_store_new (G_TYPE_OBJECT);
  gpointer house = chb_campaign_find (chb_page_campaign (self), self->house);

  if (house)
    g_list_store_append (rows, house);
  chb_show_report (self, "annals", house ? G_LIST_MODEL (rows) : NULL);
}

/* The picker is made again only when the houses have changed, so that it keeps the keyboard. */
static void
offer_houses (ChbAnnalsView *self, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) houses = chb_annals_houses (campaign, chb_screen_viewer (campaign));
  g_autoptr (GString) offered = g_string_new (NULL);
  ChbPicker *picker;

  for (guint i = 0; i < houses->len; i++)
    g_string_append_printf (offered, "%u %s\n", chb_id (houses->pdata[i]),
                            ((const ChbHouse *) houses->pdata[i])->name);
  if (g_strcmp0 (offered->str, self->offered) == 0)
    return;
  g_free (self->offered);
  self->offered = g_strdup (offered->str);
  picker = chb_picker_new (_ ("House"));
  chb_picker_add (picker, 0, _ ("The Whole Realm"));
  for (guint i = 0; i < houses->len; i++)
    chb_picker_add (picker, chb_id (houses->pdata[i]),
                    chb_text_isolate (((const ChbHouse *) houses->pdata[i])->name));
  chb_picker_set_value (picker, self->house);
  self->house = (ChbId) chb_picker_get_value (picker);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->picker_slot, GTK_WIDGET (picker));
  gtk_widget_set_visible (GTK_WIDGET (self->picker_slot), houses->len > 0);
}

/* A reader who was at the latest year stays at the latest. */
static int
chosen_year (ChbAnnalsView *self, const ChbCampaign *campaign)
{
  int now = chb_date_year (campaign->today), chosen = gtk_spin_button_get_value_as_int (self->year);

  g_signal_handlers_block_by_func (self->year, on_turned, self);
  gtk_spin_button_set_range (self->year, chb_annals_first_year (campaign), now);
  if (chosen >= self->last_year)
    gtk_spin_button_set_value (self->year, now);
  g_signal_handlers_unblock_by_func (self->year, on_turned, self);
  self->last_year = now;
  return gtk_spin_button_get_value_as_int (self->year);
}

static void
show_house (ChbAnnalsView *self, const ChbHouse *house)
{
  g_autoptr (GArray) news = chb_annals_of_house (house, chb_screen_viewer (house));
  GtkListBox *list = chb_boxed_list_new (_ ("Nothing of note has happened"));

  chb_label_take_text (self->title, g_strdup_printf (_ ("The House of %s"), chb_text_isolate (house->name)));
  chb_label_take_text (self->summary, chb_annals_sum_up_house (house, chb_screen_viewer (house)));
  chb_box_clear (self->lists);
  chb_news_list_forwards (list, chb_campaign_of (house), news);
  gtk_box_append (self->lists, GTK_WIDGET (list));
}

static void
show_year (ChbAnnalsView *self, const ChbCampaign *campaign, int year)
{
  g_autoptr (GArray) news = chb_annals_of_year (campaign, year, chb_screen_viewer (campaign));

  chb_label_take_text (self->title, g_strdup_printf (_ ("The Year %d"), year));
  chb_news_sort_by_topic (news);
  chb_news_show (self->lists, campaign, news, _ ("Nothing of note has happened"));
}

static void
chb_annals_view_refresh (ChbPage *page)
{
  ChbAnnalsView *self = CHB_ANNALS_VIEW (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  int year = chosen_year (self, campaign);
  const ChbHouse *house;

  offer_houses (self, campaign);
  house = CHB_FIND (ChbHouse, campaign, self->house);
  gtk_widget_set_visible (GTK_WIDGET (self->year), !house);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), house != NULL);
  if (house)
    show_house (self, house);
  else
    show_year (self, campaign, year);
}

static void
chb_annals_view_finalize (GObject *object)
{
  g_free (CHB_ANNALS_VIEW (object)->offered);
  G_OBJECT_CLASS (chb_annals_view_parent_class)->finalize (object);
}

static void
chb_annals_view_class_init (ChbAnnalsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_annals_view_finalize;
  CHB_PAGE_CLASS (klass)->refresh = chb_annals_view_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("annals-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbAnnalsView, picker_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbAnnalsView, year);
  gtk_widget_class_bind_template_child (widget_class, ChbAnnalsView, title);
  gtk_widget_class_bind_template_child (widget_class, ChbAnnalsView, summary);
  gtk_widget_class_bind_template_child (widget_class, ChbAnnalsView, lists);
  gtk_widget_class_bind_template_child (widget_class, ChbAnnalsView, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
chb_annals_view_init (ChbAnnalsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
