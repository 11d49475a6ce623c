#include "app/chronicle/chb-chronicle-page.h"

#include <glib/gi18n.h>

#include "app/chronicle/chb-annals-view.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-news-list.h"
#include "campaign/chb-recap.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-note.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"

struct _ChbChroniclePage
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkDropDown *nights;
  GtkBox *recap;

  ChbRecordView *champions, *bouts;
  GtkWidget *amend_button;
};

G_DEFINE_FINAL_TYPE (ChbChroniclePage, chb_chronicle_page, CHB_TYPE_PAGE)

static gboolean
has_champion (gpointer event, gpointer self)
{
  return chb_event_champion (event) != NULL;
}

CHB_NUMBER_CELL (event_date, const ChbEvent *event, chb_event_date (event))
CHB_TEXT_CELL (event_title, const ChbEvent *event, chb_event_full_title (event))
CHB_LINK_CELL (own_link, gconstpointer record, chb_id (record))
CHB_TEXT_CELL (champion, const ChbEvent *event,
               g_strdup (chb_event_champion (event) ? chb_shown_name (chb_event_champion (event)) : ""))
CHB_LINK_CELL (champion_link, const ChbEvent *event, chb_id (chb_event_champion (event)))
CHB_NUMBER_CELL (field, const ChbEvent *event, chb_entrants_count (event))
CHB_NUMBER_CELL (prize, const ChbEvent *event, chb_event_prize (event) ? chb_event_prize (event)->amount : 0)

static gboolean
was_played (gpointer bout, gpointer self)
{
  return chb_bout_has_ended (bout) && ((const ChbBout *) bout)->ending != CHB_ENDING_BYE;
}

CHB_NUMBER_CELL (bout_date, const ChbBout *bout, bout->date)
CHB_TEXT_CELL (bout_title, const ChbBout *bout, chb_bout_title (bout))

static char *
outcome (gconstpointer bout, const ChbListContext *context)
{
  g_autofree char *text = chb_describe_bout (context->viewer, bout);

  if (((const ChbBout *) bout)->voided)
    return g_strdup_printf (_ ("%s · void"), text);
  return CHB_FIRST_OF (ChbNote, bout) && chb_viewer_sees_secrets (context->viewer)
             ? g_strdup_printf (_ ("%s · with a note"), text)
             : g_steal_pointer (&text);
}

static const ChbListColumn champion_columns[] = {
  { N_ ("Date"), 14, .number = event_date, .type = CHB_FIELD_DATE, CHB_PUBLIC },
  { N_ ("Event"), 0, event_title, .link = own_link, CHB_PUBLIC },
  { N_ ("Champion"), 0, champion, .link = champion_link, CHB_PUBLIC },
  { N_ ("Field"), 5, .number = field, CHB_PUBLIC },
  { N_ ("Prize"), 9, .number = prize, .type = CHB_FIELD_MONEY, CHB_PUBLIC },
  { 0 },
};

static const ChbListColumn bout_columns[] = {
  { N_ ("Date"), 14, .number = bout_date, .type = CHB_FIELD_DATE, CHB_PUBLIC },
  { N_ ("Bout"), 27, bout_title, .link = own_link, CHB_PUBLIC },
  { N_ ("Outcome"), 0, outcome, CHB_PUBLIC },
  { 0 },
};

/* The night that is being played comes first, and the others run back from it. */
static guint
chosen_night (ChbChroniclePage *self, const ChbCampaign *campaign)
{
  guint ended = chb_campaign_count (campaign, CHB_KIND_NIGHT), number = 0;
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *const[]){
      ended ? _ ("Since the last game night") : _ ("Since the campaign began"), NULL });

  CHB_FOREACH (ChbNight, night, campaign)
    {
      g_autofree char *date = chb_date_describe (night->mark.date);
      g_autofree char *label = g_strdup_printf (_ ("Game night %u, to %s"), ++number, date);

      gtk_string_list_splice (labels, 1, 0, (const char *const[]){ label, NULL });
    }
  chb_drop_down_offer (self->nights, labels);
  return ended - gtk_drop_down_get_selected (self->nights);
}

static void
on_bout_selected (ChbChroniclePage *self)
{
  gconstpointer bout = chb_record_view_get_selected (self->bouts);

  chb_act_button_offer (self->amend_button, "act.amend", bout, bout != NULL);
}

static void
chb_chronicle_page_start (ChbPage *page)
{
  static const ChbViewSpec champions = { champion_columns, has_champion, .sort_column = -1,
                                         .report = "champions" };
  static const ChbViewSpec bouts = { bout_columns, was_played, .sort_column = -1 };
  ChbChroniclePage *self = CHB_CHRONICLE_PAGE (page);

  self->champions =
      chb_record_view_new (chb_page_campaign (self),
                           chb_campaign_list (chb_page_campaign (page), CHB_KIND_EVENT), &champions, self);
  self->bouts = chb_record_view_new (
      chb_page_campaign (self), chb_campaign_list (chb_page_campaign (page), CHB_KIND_BOUT), &bouts, self);
  chb_record_view_set_empty (self->champions, _ ("No Champions Yet"),
                             _ ("The winner of each event is entered here"));
  chb_record_view_set_empty (self->bouts, _ ("No Bouts Yet"),
                             _ ("Every bout that has been played can be found here"));
  chb_record_view_add_tool (self->bouts,
                            self->amend_button = gtk_button_new_with_label (_ ("Annotate or Amend…")));
  gtk_stack_add_titled (self->stack, chb_page_new (CHB_TYPE_ANNALS_VIEW, chb_page_campaign (page)), NULL,
                        _ ("Annals"));
  gtk_stack_add_titled (self->stack, GTK_WIDGET (self->champions), NULL, _ ("Champions"));
  gtk_stack_add_titled (self->stack, GTK_WIDGET (self->bouts), NULL, _ ("Bouts"));
  g_signal_connect_object (self->bouts, "selected", G_CALLBACK (on_bout_selected), self, G_CONNECT_SWAPPED);
}

static void
chb_chronicle_page_refresh (ChbPage *page)
{
  ChbChroniclePage *self = CHB_CHRONICLE_PAGE (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  GtkWidget *visible = gtk_stack_get_visible_child (self->stack);
  g_autoptr (GArray) recap = NULL;

  on_bout_selected (self);
  if (CHB_IS_ANNALS_VIEW (visible))
    return;
  if (CHB_IS_RECORD_VIEW (visible))
    {
      chb_record_view_refresh (CHB_RECORD_VIEW (visible));
      return;
    }
  recap = chb_recap_of_night (campaign, chosen_night (self, campaign), chb_screen_viewer (campaign));
  chb_news_show (self->recap, campaign, recap, _ ("Nothing of note has happened"));
}

/* The campaign itself stands for its latest game night. */
static gboolean
chb_chronicle_page_show (ChbPage *page, gpointer record)
{
  ChbChroniclePage *self = CHB_CHRONICLE_PAGE (page);

  if (chb_kind (record) != CHB_KIND_CAMPAIGN)
    return FALSE;
  chosen_night (self, record);
  gtk_drop_down_set_selected (self->nights,
                              chb_campaign_count (record, CHB_KIND_NIGHT) - chb_recap_latest_night (record));
  gtk_stack_set_visible_child_name (self->stack, "nights");
  chb_page_invalidate (self);
  return TRUE;
}

static void
chb_chronicle_page_class_init (ChbChroniclePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_chronicle_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_chronicle_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_chronicle_page_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("chronicle-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, nights);
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, recap);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
}

static void
chb_chronicle_page_init (ChbChroniclePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
