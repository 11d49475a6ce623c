#include "app/today/chb-today-page.h"
#include "app/tourney/chb-tourney-acts.h"
#include "play/challenge/chb-challenge-text.h"

#include <glib/gi18n.h>

#include "app/journal/chb-entry-rows.h"
#include "app/journal/chb-journal-acts.h"
#include "app/today/chb-advance-dialog.h"
#include "app/today/chb-month-view.h"
#include "app/today/chb-months-list.h"
#include "app/today/chb-next.h"
#include "app/widgets/chb-deferred.h"
#include "app/widgets/chb-news-list.h"
#include "app/widgets/chb-row-reuse.h"
#include "base/chb-text.h"
#include "campaign/chb-agenda.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-horse-fair.h"
#include "campaign/chb-loose-ends.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-note.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-registration.h"

#define DEBT_WARNING_DAYS 10
#define MOST_ATTENTION 20

struct _ChbTodayPage
{
  ChbPage parent_instance;

  GtkLabel *date, *field, *next_title, *next_explanation, *day_title, *programme_title, *officials;
  GtkWidget *next_button, *no_people, *advance_button, *lists, *months_part;
  GtkMenuButton *programme_menu, *months_menu;
  AdwBin *month_slot;
  GtkListBox *agenda, *programme, *attention, *months;

  ChbMonthView *month;
};

G_DEFINE_FINAL_TYPE (ChbTodayPage, chb_today_page, CHB_TYPE_PAGE)

static void
describe_field (ChbTodayPage *self, const ChbCampaign *campaign)
{
  int knights = chb_count_knights_in_play (campaign), commoners = chb_count_commoners_in_play (campaign);
  g_autofree char *first = NULL, *second = NULL;

  first = g_strdup_printf (ngettext ("%d knight", "%d knights", (gulong) knights), knights);
  second = g_strdup_printf (ngettext ("%d commoner", "%d commoners", (gulong) commoners), commoners);
  chb_label_take_text (self->field, g_strdup_printf ("%s · %s", first, second));
}

static void
show_next (ChbTodayPage *self, const ChbCampaign *campaign)
{
  const ChbOccasion *next = chb_calendar_next (campaign);
  gboolean has_people = chb_campaign_count (campaign, CHB_KIND_KNIGHT) > 0;

  gtk_widget_set_visible (self->no_people, !has_people);
  gtk_widget_set_visible (self->next_button, has_people && next);
  if (has_people && next)
    {
      const ChbTournament *tournament = chb_parent (next);
      g_autofree char *day = chb_date_describe (next->date);
      g_autofree char *title = chb_belongs_to_challenge (next)
                                   ? chb_challenge_title (chb_screen_viewer (next), chb_occasion_event (next))
                                   : g_strdup (chb_occasion_title (next));

      chb_label_take_text (
          self->next_title,
          g_strjoin (" · ", title, next->date <= campaign->today ? _ ("today") : day,
                     tournament->lesser && !tournament->is_apart ? chb_text_isolate (tournament->name) : NULL,
                     NULL));
      gtk_label_set_text (self->next_explanation, chb_next_step (next).explanation);
      gtk_button_set_label (GTK_BUTTON (self->next_button), chb_next_step (next).button);
    }
  else
    {
      gtk_label_set_text (self->next_title,
                          has_people ? _ ("The calendar has run out") : _ ("Bring in your knights"));
      gtk_label_set_text (self->next_explanation,
                          has_people ? ""
                                     : _ ("Import a roster from a spreadsheet, generate a field, or both."));
    }
}

static void
put_occasion (ChbRowReuse *rows, const ChbOccasion *occasion, const char *title, gboolean dated)
{
  const ChbEvent *event = chb_occasion_event (occasion);
  const ChbKnight *champion = event ? chb_event_champion (event) : NULL;
  g_autofree char *day = dated ? chb_date_describe_day (occasion->date) : g_strdup ("");
  g_autofree char *won = champion ? g_strdup_printf (_ ("won by %s"), chb_shown_name (champion)) : NULL;
  g_autofree char *subtitle = occasion->dropped ? g_strdup (_ ("Dropped"))
                              : dated           ? g_strjoin (" · ", day, won, NULL)
                                                : g_strdup (won);
  gboolean is_held = chb_occasion_is_done (occasion) && !occasion->dropped;
  gboolean has_menu = !is_held && !((const ChbTournament *) chb_parent (occasion))->closed;
  gboolean can_drop = has_menu && chb_occasion_can_be_dropped (occasion, NULL);
  AdwActionRow *row;
  GtkWidget *tick;

  if (chb_row_reuse_keep (rows, "%u %d%d%d%d %s\n%s", chb_id (occasion), event ? (int) event->stage : 0,
                          is_held, has_menu, can_drop, title, subtitle ? subtitle : ""))
    return;
  row = chb_row_new (
      title, subtitle,
      !occasion->dropped && (event || occasion->business == CHB_BUSINESS_REGISTRATION) ? occasion : NULL);
  tick = gtk_image_new_from_icon_name (is_held ? "object-select-symbolic" : NULL);

  if (is_held)
    chb_set_accessible_name (tick, _ ("Done"));
  adw_action_row_add_prefix (row, tick);
  if (has_menu)
    {
      GMenu *menu = g_menu_new ();

      chb_menu_add_act (menu, occasion->dropped ? _ ("_Restore") : _ ("_Move…"),
                        occasion->dropped ? "act.restore" : "act.move", occasion);
      chb_event_offer_design (menu, event);
      if (can_drop)
        chb_menu_add_act (menu, _ ("_Drop"), "act.drop", occasion);
      chb_row_add_suffix (row, chb_menu_button_new (menu, title));
    }
  chb_row_reuse_add (rows, row);
}

static void
put_entry (ChbRowReuse *rows, const ChbNote *entry, const char *line)
{
  g_autofree char *kind = chb_entry_describe_kind (entry);

  if (!chb_row_reuse_keep (rows, "%u %d %s\n%s", chb_id (entry),
                           chb_viewer_sees_secrets (chb_screen_viewer (entry)), line, kind))
    chb_row_reuse_add (rows, chb_entry_short_row_new (entry));
}

static void
put_item (ChbRowReuse *rows, const ChbCampaign *campaign, const ChbNewsItem *item, const char *detail)
{
  if (!chb_row_reuse_keep (rows, "%u %s\n%s", item->about, item->text, detail))
    adw_action_row_set_subtitle (
        ADW_ACTION_ROW (chb_row_reuse_add (rows, chb_news_row_new (campaign, item, FALSE))), detail);
}

/* Returns the tournament that has business on that day, if one has. */
static const ChbTournament *
show_day (ChbTodayPage *self, const ChbCampaign *campaign)
{
  ChbDate day = chb_month_view_get_day (self->month);
  g_autoptr (GArray) agenda = chb_agenda (campaign, day, day, chb_screen_viewer (campaign));
  const ChbTournament *tournament = NULL;
  g_auto (ChbRowReuse) rows = { self->agenda };

  chb_label_take_text (self->day_title, chb_describe_day (campaign, day));
  gtk_widget_set_visible (self->advance_button, day > campaign->today);
  for (guint i = 0; i < agenda->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (agenda, ChbNewsItem, i);
      gconstpointer about = chb_campaign_find (campaign, item->about);

      if (chb_kind (about) == CHB_KIND_OCCASION)
        {
          tournament = chb_parent (about);
          put_occasion (&rows, about, item->text, FALSE);
        }
      else if (chb_kind (about) == CHB_KIND_NOTE)
        put_entry (&rows, about, item->text);
      else
        put_item (&rows, campaign, item, "");
    }
  return tournament;
}

static void
show_officials (ChbTodayPage *self, const ChbTournament *tournament)
{
  const char *const posts[][2] = { { _ ("Town"), chb_text_isolate (tournament->town) },
                                   { _ ("Host"), chb_tournament_host (tournament) },
                                   { _ ("Heralds"), chb_text_isolate (tournament->heralds) },
                                   { _ ("Marshals of the List"), chb_text_isolate (tournament->marshals) } };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++)
    if (*posts[i][1])
      {
        chb_text_separate (text, "\n");
        g_string_append_printf (text, _ ("%s: %s"), posts[i][0], posts[i][1]);
      }
  if (tournament->recurs)
    g_string_append (chb_text_separate (text, "\n"), _ ("It is held every year"));
  chb_label_set_line (self->officials, text->str);
}

static void
show_programme (ChbTodayPage *self, const ChbTournament *tournament)
{
  g_autoptr (GPtrArray) programme = chb_programme_list (chb_campaign_of (tournament), tournament);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_auto (ChbRowReuse) rows = { self->programme };

  chb_label_take_text (
      self->programme_title,
      g_strdup_printf (C_ ("tourney", "%s, %d"), chb_tournament_title (tournament), tournament->year));
  show_officials (self, tournament);
  chb_tourney_offer_design (menu, tournament);
  if (!tournament->is_apart)
    chb_menu_add_act (menu, _ ("Name the _Officials…"), "act.edit", tournament);
  if (!tournament->closed)
    chb_menu_add_act (menu, _ ("_Call It Off"), "act.call-off", tournament);
  chb_menu_button_offer (self->programme_menu, menu);
  for (guint i = 0; i < programme->len; i++)
    put_occasion (&rows, programme->pdata[i], chb_occasion_title (programme->pdata[i]), TRUE);
}

/* Takes the detail. */
static void
add_attention (ChbRowReuse *rows, const char *title, char *detail, gconstpointer target)
{
  if (!chb_row_reuse_keep (rows, "%u %s\n%s", chb_id (target), title, detail))
    chb_row_reuse_add (rows, chb_row_new (title, detail, target));
  g_free (detail);
}

/* @told maps a person to the refusals that an earlier event has listed. */
static void
attend_to_event (ChbRowReuse *rows, const ChbEvent *event, GHashTable *told)
{
  int others = 0;

  CHB_FOREACH_OF (ChbBout, bout, event)
    if (chb_bout_is_under_way (bout))
      add_attention (rows, _ ("A bout is under way"), chb_describe_bout (chb_screen_viewer (bout), bout),
                     bout);
  if (event->stage != CHB_STAGE_OPEN)
    return;

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    {
      guint refusals = chb_exception_for_event (event, person);
      guint known = GPOINTER_TO_UINT (g_hash_table_lookup (told, person));

      /* Being a commoner is nothing to mend. */
      if (!refusals || (refusals & CHB_BIT (CHB_REFUSAL_COMMONER))
          || !chb_viewer_knows (chb_screen_viewer (person), person))
        continue;
      if (!chb_viewer_knows_as_player (chb_screen_viewer (person), person))
        others++;
      else if (refusals & ~known)
        {
          g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");

          add_attention (rows, chb_shown_name (person),
                         g_strdup_printf (_ ("%s: %s"), chb_event_title (event), reasons), event);
          g_hash_table_insert (told, person, GUINT_TO_POINTER (known | refusals));
        }
    }
  if (others > 0)
    add_attention (rows, chb_event_title (event),
                   g_strdup_printf (ngettext ("%d knight would fail inspection",
                                              "%d knights would fail inspection", (gulong) others),
                                    others),
                   event);
}

static void
show_attention (ChbTodayPage *self, const ChbCampaign *campaign)
{
  const ChbOccasion *next = chb_calendar_next (campaign);
  g_autoptr (GArray) loose =
      chb_loose_ends (campaign, campaign->today + DEBT_WARNING_DAYS, chb_screen_viewer (campaign));
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);
  g_auto (ChbRowReuse) rows = { self->attention };

  for (guint i = 0; i < MIN (loose->len, MOST_ATTENTION); i++)
    {
      const ChbNewsItem *item = &g_array_index (loose, ChbNewsItem, i);
      g_autofree char *date = chb_date_describe (item->date);
      g_autofree char *due = g_strdup_printf (_ ("Due %s"), date);

      put_item (&rows, campaign, item, item->date ? due : "");
    }
  if (chb_fair_open_since (campaign) && !chb_row_reuse_keep (&rows, "fair"))
    chb_row_add_suffix (
        ADW_ACTION_ROW (chb_row_reuse_add (
            &rows, chb_row_new (_ ("The horse fair is open"), _ ("Until the tournament closes"), NULL))),
        chb_act_button_new (_ ("Visit…"), "act.horse-fair", campaign));
  /* Knights refit before the invitations, so an inspection would say nothing until then. */
  if (next && next->business != CHB_BUSINESS_INVITATIONS)
    CHB_FOREACH_OF (ChbEvent, event, chb_parent (next))
      attend_to_event (&rows, event, told);
}

static void
on_advance (ChbTodayPage *self)
{
  chb_pass_time (self, chb_page_campaign (self), chb_month_view_get_day (self->month));
}

static void
on_note (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chb_ask_for_entry (widget, chb_page_campaign (widget),
                     chb_month_view_get_day (CHB_TODAY_PAGE (widget)->month));
}

static void
on_tourney (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chb_ask_for_tourney (widget, chb_page_campaign (widget),
                       chb_month_view_get_day (CHB_TODAY_PAGE (widget)->month));
}

static void
chb_today_page_start (ChbPage *page)
{
  ChbTodayPage *self = CHB_TODAY_PAGE (page);

  self->month = chb_page_new (CHB_TYPE_MONTH_VIEW, chb_page_campaign (page));
  adw_bin_set_child (self->month_slot, GTK_WIDGET (self->month));
  g_signal_connect_object (self->month, "chosen", G_CALLBACK (chb_page_invalidate), self, G_CONNECT_SWAPPED);
  gtk_list_box_set_placeholder (self->agenda,
                                chb_label_new (_ ("Nothing stands on this day."), "dim-label placeholder"));
  gtk_list_box_set_placeholder (self->attention,
                                chb_label_new (_ ("Nothing needs your attention."), "dim-label placeholder"));
}

static void
show_lists (ChbTodayPage *self, const ChbCampaign *campaign)
{
  const ChbOccasion *next = chb_calendar_next (campaign);
  const ChbTournament *of_the_day = show_day (self, campaign);

  show_programme (self, of_the_day ? of_the_day
                        : next     ? chb_parent (next)
                                   : chb_calendar_current_tournament (campaign));
  show_attention (self, campaign);
  gtk_widget_set_visible (self->months_part, chb_months_list_fill (self->months, campaign));
  chb_months_list_offer (self->months_menu, campaign);
}

static void
chb_today_page_refresh (ChbPage *page)
{
  ChbTodayPage *self = CHB_TODAY_PAGE (page);
  const ChbCampaign *campaign = chb_page_campaign (page);

  chb_label_take_text (self->date, chb_date_describe (campaign->today));
  describe_field (self, campaign);
  show_next (self, campaign);
  if (gtk_widget_get_visible (self->lists))
    show_lists (self, campaign);
}

static gboolean
chb_today_page_show (ChbPage *page, gpointer record)
{
  const ChbOccasion *occasion =
      chb_kind (record) == CHB_KIND_TOURNAMENT ? CHB_FIRST_OF (ChbOccasion, record) : NULL;

  if (!occasion || chb_is_held_apart (record))
    return FALSE;
  chb_month_view_set_day (CHB_TODAY_PAGE (page)->month, occasion->date);
  return TRUE;
}

static void
chb_today_page_class_init (ChbTodayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_today_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_today_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_today_page_show;
  gtk_widget_class_install_action (widget_class, "day.note", NULL, on_note);
  gtk_widget_class_install_action (widget_class, "day.tourney", NULL, on_tourney);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("today-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, date);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, field);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, next_explanation);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, day_title);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, programme_title);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, officials);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, no_people);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, advance_button);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, programme_menu);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, month_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, lists);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, agenda);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, programme);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, attention);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, months_part);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, months_menu);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, months);
  gtk_widget_class_bind_template_callback (widget_class, on_advance);
}

static void
chb_today_page_init (ChbTodayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_defer_showing (self->lists);
  g_signal_connect_object (self->lists, "show", G_CALLBACK (chb_page_invalidate), self, G_CONNECT_SWAPPED);
}
