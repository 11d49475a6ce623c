#include "app/chronicle/chb-chronicle-page.h"

#include <glib/gi18n.h>

#include "app/chronicle/chb-annals-view.h"
#include "app/chronicle/chb-journal-view.h"
#include "app/journal/chb-entry-rows.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-news-list.h"
#include "base/chb-text.h"
#include "campaign/chb-recap.h"
#include "campaign/story/chb-story.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-note.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "report/papers/chb-handouts.h"

#define MOST_ENTRIES 12 /* of one night; the rest are in the journal */

struct _ChbChroniclePage
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkDropDown *nights;
  GtkBox *words, *recap;
  GtkWidget *edit_button;

  ChbRecordView *bouts;
  GtkWidget *amend_button, *certificate_button;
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
  CHB_FOREACH_OF (ChbNote, entry, bout)
    if (chb_journal_sees (context->viewer, entry))
      return g_strdup_printf (_ ("%s · with a note"), text);
  return g_steal_pointer (&text);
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
  GListModel *model = gtk_drop_down_get_model (self->nights);
  guint offered = model ? g_list_model_get_n_items (model) : 0,
        chosen = gtk_drop_down_get_selected (self->nights);
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *const[]){
      ended ? _ ("Since the last game night") : _ ("Since the campaign began"), NULL });

  CHB_FOREACH (ChbNight, night, campaign)
    {
      g_autofree char *date = chb_date_describe (night->mark.date);
      g_autofree char *span = g_strdup_printf (_ ("Game night %u, to %s"), ++number, date);
      g_autofree char *label = chb_text_join (span, chb_text_isolate (night->title));

      gtk_string_list_splice (labels, 1, 0, (const char *const[]){ label, NULL });
    }
  /* New labels move the selection, which would have the recap made a second time. */
  g_signal_handlers_block_by_func (self->nights, chb_page_invalidate, self);
  if (chb_drop_down_offer (self->nights, labels) && offered == ended + 1)
    gtk_drop_down_set_selected (self->nights, chosen);
  g_signal_handlers_unblock_by_func (self->nights, chb_page_invalidate, self);
  return ended - gtk_drop_down_get_selected (self->nights);
}

static void
on_champion_selected (ChbChroniclePage *self, ChbRecordView *view)
{
  gconstpointer event = chb_record_view_get_selected (view);

  chb_act_button_offer (self->certificate_button, "act.paper", event, chb_handouts_of (event) != 0);
}

static void
on_bout_selected (ChbChroniclePage *self)
{
  gconstpointer bout = chb_record_view_get_selected (self->bouts);

  chb_act_button_offer (self->amend_button, "act.amend", bout, bout != NULL);
}

static gpointer
make_journal (ChbChroniclePage *self, ChbCampaign *campaign)
{
  return chb_page_new (CHB_TYPE_JOURNAL_VIEW, campaign);
}

static gpointer
make_annals (ChbChroniclePage *self, ChbCampaign *campaign)
{
  return chb_page_new (CHB_TYPE_ANNALS_VIEW, campaign);
}

static gpointer
make_champions (ChbChroniclePage *self, ChbCampaign *campaign)
{
  static const ChbViewSpec spec = { champion_columns, has_champion, .sort_column = -1,
                                    .report = "champions" };
  ChbRecordView *view =
      chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_EVENT), &spec, self);

  chb_record_view_set_empty (view, _ ("No Champions Yet"), _ ("The winner of each event is entered here"));
  chb_record_view_add_tool (view, self->certificate_button = gtk_button_new_with_label (_ ("Certificate…")));
  g_signal_connect_object (view, "selected", G_CALLBACK (on_champion_selected), self, G_CONNECT_SWAPPED);
  on_champion_selected (self, view);
  return view;
}

static gpointer
make_bouts (ChbChroniclePage *self, ChbCampaign *campaign)
{
  static const ChbViewSpec spec = { bout_columns, was_played, .sort_column = -1 };

  self->bouts = chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_BOUT), &spec, self);
  chb_record_view_set_empty (self->bouts, _ ("No Bouts Yet"),
                             _ ("Every bout that has been played can be found here"));
  chb_record_view_add_tool (self->bouts,
                            self->amend_button = gtk_button_new_with_label (_ ("Annotate or Amend…")));
  g_signal_connect_object (self->bouts, "selected", G_CALLBACK (on_bout_selected), self, G_CONNECT_SWAPPED);
  return self->bouts;
}

/* What the visible tab holds, which is made when it is first wanted; NULL for the game nights. */
static GtkWidget *
open_tab (ChbChroniclePage *self)
{
  static const struct
  {
    const char *name;
    gpointer (*make) (ChbChroniclePage *self, ChbCampaign *campaign);
  } tabs[] = { { "journal", make_journal },
               { "annals", make_annals },
               { "champions", make_champions },
               { "bouts", make_bouts } };

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    if (g_str_equal (tabs[i].name, gtk_stack_get_visible_child_name (self->stack)))
      {
        AdwBin *slot = ADW_BIN (gtk_stack_get_visible_child (self->stack));

        if (!adw_bin_get_child (slot))
          adw_bin_set_child (slot, tabs[i].make (self, chb_page_campaign (self)));
        return adw_bin_get_child (slot);
      }
  return NULL;
}

/* The night's title, and what the GM wrote. Returns whether he wrote anything. */
static gboolean
show_words (ChbChroniclePage *self, const ChbCampaign *campaign, guint number)
{
  const ChbNight *night = chb_night_nth (campaign, number);
  g_autoptr (GPtrArray) entries = chb_journal_of_night (chb_screen_viewer (campaign), campaign, number);
  GtkListBox *list = entries->len > 0 ? chb_boxed_list_new ("") : NULL;

  chb_box_clear (self->words);
  if (night && *night->title)
    gtk_box_append (self->words, chb_label_new (chb_text_isolate (night->title), "title-2"));
  for (guint i = 0; i < MIN (entries->len, MOST_ENTRIES); i++)
    gtk_list_box_append (list, chb_entry_row_new (entries->pdata[i]));
  if (entries->len > MOST_ENTRIES)
    {
      guint left = entries->len - MOST_ENTRIES;
      g_autofree char *more = g_strdup_printf (ngettext ("And %u more", "And %u more", left), left);

      gtk_list_box_append (list, GTK_WIDGET (chb_row_new (more, NULL, entries->pdata[MOST_ENTRIES])));
    }
  if (list)
    gtk_box_append (self->words, GTK_WIDGET (list));
  gtk_widget_set_visible (GTK_WIDGET (self->words),
                          gtk_widget_get_first_child (GTK_WIDGET (self->words)) != NULL);
  gtk_widget_set_visible (self->edit_button, night != NULL);
  chb_act_button_set (self->edit_button, "act.edit-night", night);
  return list != NULL;
}

static void
show_night (ChbChroniclePage *self, const ChbCampaign *campaign)
{
  guint night = chosen_night (self, campaign);
  g_autoptr (GArray) recap = chb_story_with_details (campaign, night, chb_screen_viewer (campaign));
  gboolean has_words = show_words (self, campaign, night);

  gtk_widget_set_visible (GTK_WIDGET (self->recap), recap->len > 0 || !has_words);
  chb_news_show (self->recap, campaign, recap, _ ("Nothing of note has happened"));
}

static void
chb_chronicle_page_refresh (ChbPage *page)
{
  ChbChroniclePage *self = CHB_CHRONICLE_PAGE (page);
  GtkWidget *tab = open_tab (self);

  if (self->bouts)
    on_bout_selected (self);
  if (!tab)
    show_night (self, chb_page_campaign (page));
  else if (CHB_IS_RECORD_VIEW (tab))
    chb_record_view_refresh (CHB_RECORD_VIEW (tab));
}

/* The campaign itself stands for its latest game night. */
static gboolean
chb_chronicle_page_show (ChbPage *page, gpointer record)
{
  ChbChroniclePage *self = CHB_CHRONICLE_PAGE (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  guint night = record == campaign ? chb_recap_latest_night (campaign) : 0;

  if (chb_kind (record) == CHB_KIND_NOTE)
    {
      if (!chb_journal_sees (chb_screen_viewer (record), record))
        return FALSE;
      gtk_stack_set_visible_child_name (self->stack, "journal");
      return chb_page_show (CHB_PAGE (open_tab (self)), record);
    }
  while (record != campaign && chb_night_nth (campaign, night) != record)
    night++;
  chosen_night (self, campaign);
  gtk_drop_down_set_selected (self->nights, chb_campaign_count (campaign, CHB_KIND_NIGHT) - night);
  gtk_stack_set_visible_child_name (self->stack, "nights");
  chb_page_invalidate (self);
  return TRUE;
}

static void
chb_chronicle_page_class_init (ChbChroniclePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_chronicle_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_chronicle_page_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("chronicle-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, nights);
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, words);
  gtk_widget_class_bind_template_child (widget_class, ChbChroniclePage, recap);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
}

/* A drop-down's own label would make the window as wide as the longest title. */
static void
on_set_up_night (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = chb_label_new ("", NULL);

  g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 64, NULL);
  gtk_list_item_set_child (item, label);
}

static void
on_bind_night (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
chb_chronicle_page_init (ChbChroniclePage *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "setup", G_CALLBACK (on_set_up_night), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind_night), NULL);
  gtk_drop_down_set_factory (self->nights, factory);
  g_object_unref (factory);
}
