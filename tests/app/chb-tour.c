#include "chb-tour.h"
#include "model/store/chb-change.h"

#include <glib/gi18n.h>

#include "campaign/chb-calendar.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/journal/chb-mention.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-edits.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-draw.h"

static void
press (const char *english)
{
  g_autoptr (GString) label = g_string_new (_ (english));

  g_string_replace (label, "_", "", 1);
  chb_drive_press (label->str);
}

/* As far as its first placeholder. */
static void
see (const char *english)
{
  g_autofree char *text = g_strndup (_ (english), strcspn (_ (english), "%{"));

  g_assert_cmpstr (text, !=, "");
  chb_drive_see (text);
}

static gboolean
is_a_switcher (GtkWidget *widget, const char *unused)
{
  return GTK_IS_STACK_SWITCHER (widget);
}

static gboolean
is_not_topmost (gconstpointer window)
{
  return chb_drive_topmost () != window;
}

static void
stop_at (ChbTourStop stop, const char *place)
{
  /* The heavy part of a page comes a frame after the rest. */
  for (int i = 0; i < 3; i++)
    chb_drive_wait_for_frame ();
  stop (place);
}

static void
stop_at_each_tab (ChbTourStop stop, const char *place)
{
  GtkWidget *switcher;
  int number = 0;

  chb_drive_wait_for_frame ();
  switcher = chb_drive_first (is_a_switcher);
  if (!switcher)
    stop_at (stop, place);
  for (GtkWidget *tab = switcher ? gtk_widget_get_first_child (switcher) : NULL; tab;
       tab = gtk_widget_get_next_sibling (tab))
    if (gtk_widget_get_visible (tab))
      {
        g_autofree char *name = g_strdup_printf ("%s-tab-%d", place, ++number);

        g_signal_emit_by_name (tab, "clicked");
        stop_at (stop, name);
      }
}

static void
stop_at_dialog (ChbWindow *window, ChbTourStop stop, const char *place)
{
  chb_drive_wait (is_not_topmost, window, place);
  stop_at_each_tab (stop, place);
  gtk_window_destroy (GTK_WINDOW (chb_drive_topmost ()));
}

static void
turn_to (ChbWindow *window, const char *page)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", page);
  chb_drive_settle ();
}

ChbWindow *
chb_tour_open_sample (void)
{
  ChbWindow *window = chb_drive_new_window ();

  press ("_Try the Sample");
  chb_drive_campaign (window);
  return window;
}

void
chb_tour_pages (ChbWindow *window, ChbTourStop stop)
{
  static const char *const pages[] = { "today",   "roster",  "tournament", "field",
                                       "ledgers", "reports", "chronicle",  "rules" };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      turn_to (window, pages[i]);
      stop_at_each_tab (stop, pages[i]);
    }
}

void
chb_tour_empty_campaign (ChbTourStop stop)
{
  ChbWindow *window = chb_drive_new_window ();

  stop_at (stop, "welcome");
  press ("_New Campaign…");
  chb_drive_fill ("knights", "0");
  chb_drive_fill ("commoners", "0");
  stop_at (stop, "new-campaign");
  press ("C_reate");
  chb_tour_pages (window, stop);
  chb_drive_close (window);
}

void
chb_tour_sample (ChbTourStop stop)
{
  ChbWindow *window = chb_tour_open_sample ();
  ChbCampaign *campaign = chb_drive_campaign (window);

  chb_drive_act (window, "act.show", chb_drive_person (window, "Sir Maelor Ashby"));
  chb_tour_pages (window, stop);
  turn_to (window, "roster");
  gtk_selection_model_select_all (
      gtk_column_view_get_model (GTK_COLUMN_VIEW (chb_drive_find ("GtkColumnView"))));
  stop_at (stop, "many-people");
  chb_drive_act (window, "act.show", CHB_FIRST_OF (ChbHorse, chb_drive_person (window, "Sir Maelor Ashby")));
  stop_at (stop, "horses");
  chb_drive_act (window, "act.show",
                 chb_realm_found_house (chb_drive_person (window, "Sir Maelor Ashby"), "Ashby", NULL));
  stop_at (stop, "houses");
  press ("Realm");
  stop_at (stop, "realm");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.find", NULL);
  see ("Find Anything");
  stop_at (stop, "search-empty");
  gtk_editable_set_text (GTK_EDITABLE (chb_drive_find ("GtkSearchEntry")), "ashby");
  stop_at_dialog (window, stop, "search");
  turn_to (window, "tournament");
  press ("Odds");
  see (
      "The chance of getting so far, in %'d playings of the event. The true chance is within the margin 19 times in 20.");
  stop_at (stop, "odds-reckoned");
  CHB_FOREACH_OF (ChbEvent, event, CHB_FIRST (ChbTournament, campaign))
    {
      chb_drive_act (window, "act.show", chb_event_main_bout (event));
      stop_at (stop, event->kind);
    }
  chb_drive_keys ("ctrl+r");
  see ("A player is up");
  stop_at (stop, "bout-to-come");
  chb_drive_keys ("Return");
  see ("Pass {0}: {who} attacks");
  stop_at (stop, "bout-under-way");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.screen", NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.screen-sheet", NULL);
  stop_at_dialog (window, stop, "screen-sheet");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.screen-report", NULL);
  stop_at_dialog (window, stop, "screen-report");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.screen", NULL);
  see ("Follow Play");
  stop_at (stop, "screen-controls");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.screen-close", NULL);
  chb_drive_close (window);
}

static void
stop_at_tourney_dialogs (ChbWindow *window, ChbTourStop stop)
{
  static const char *const acts[] = { "act.design-tourney", "act.invite-guests", "act.list-guests",
                                      "act.add-event", "act.copy-tourney" };
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbTournament *tourney =
      chb_tourney_plan (campaign, &(ChbTourneyPlan){ "Kiban", campaign->today + 1, 1, 8, 25 }, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (acts); i++)
    {
      chb_drive_act (window, acts[i], tourney);
      stop_at_dialog (window, stop, acts[i]);
    }
  chb_history_undo (campaign);
}

static void
tour_melee_dialogs (ChbWindow *window, ChbTourStop stop, const ChbKnight *knight)
{
  static const char *const acts[] = { "act.choose-aim", "act.arrange-encounter", "act.name-captor" };
  ChbEvent *melee = chb_event_find (chb_tournament_coming (chb_campaign_of (knight)), "melee");

  g_assert_true (chb_draw (melee, CHB_DRAW_RANDOM, NULL));
  chb_drive_act (window, "act.edit-teams", melee);
  stop_at_dialog (window, stop, "act.edit-teams");
  for (gsize i = 0; i < G_N_ELEMENTS (acts); i++)
    {
      chb_drive_act (window, acts[i], CHB_FIRST_OF (ChbEntrant, melee));
      stop_at_dialog (window, stop, acts[i]);
    }
}

static void
stop_at_actors (ChbWindow *window, ChbTourStop stop)
{
  g_autofree char *selected = g_strdup_printf (_ ("Selected: %u of %u"), 2U, 2U);
  g_autofree char *pack = chb_drive_path ("actors.db");

  g_assert_true (g_file_set_contents (
      pack, "{\"name\":\"Odo\",\"type\":\"character\"}\n{\"name\":\"Ashfoot\",\"type\":\"creature\"}", -1,
      NULL));
  chb_drive_drop (window, (const char *const[]){ pack, NULL });
  chb_drive_see (selected);
  stop_at_dialog (window, stop, "actors");
}

/* Returns the record, which an entry now mentions. */
static gpointer
write_about (gpointer record)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  g_autofree char *words = chb_mention_write (record);

  g_assert_nonnull (chb_journal_write (campaign, &(ChbNoteDraft){ words, campaign->today }, NULL));
  return record;
}

void
chb_tour_dialogs (ChbTourStop stop)
{
  ChbWindow *window = chb_tour_open_sample ();
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *knight = chb_drive_person (window, "Sir Osric Tarn");
  const ChbRansom *ransom = CHB_FIRST_OF (ChbRansom, knight);
  const ChbHouse *house = chb_realm_found_house (knight, "Tarn", NULL);
  const ChbFief *fief = chb_realm_add_fief (campaign, "Tarnside", CHB_RANK_LANDED, NULL);
  const ChbOccasion *close = chb_calendar_find (chb_tournament_coming (campaign), CHB_BUSINESS_CLOSE, NULL);
  const struct
  {
    const char *act;
    gconstpointer record;
  } dialogs[] = {
    { "act.add-person", campaign },
    { "act.generate", campaign },
    { "act.settle-people", campaign },
    { "act.add-house", campaign },
    { "act.add-fief", campaign },
    { "act.rename", house },
    { "act.change-head", house },
    { "act.add-member", house },
    { "act.grant-fief", fief },
    { "act.change-house", knight },
    { "act.change-fief", knight },
    { "act.change-liege", knight },
    { "act.change-master", knight },
    { "act.change-heir", knight },
    { "act.change-parent", knight },
    { "act.add-child", knight },
    { "act.add-squire", knight },
    { "act.add-tie", knight },
    { "act.add-skill", knight },
    { "act.edit-skills", campaign },
    { "act.test-skill", knight },
    { "act.improve-skill", knight },
    { "act.spend-months", knight },
    { "act.award", campaign },
    { "act.add-recurring", knight },
    { "act.edit-arms", knight },
    { "act.equip", knight },
    { "act.buy", knight },
    { "act.horse-fair", knight },
    { "act.design-weapon", knight },
    { "act.design-armour", knight },
    { "act.design-horse", knight },
    { "act.design-item", knight },
    { "act.lend-gear", CHB_FIRST_OF (ChbHorse, knight) },
    { "act.pay", knight },
    { "act.borrow", knight },
    { "act.wound", knight },
    { "act.harm", campaign },
    { "act.edit", CHB_FIRST_OF (ChbHorse, knight) },
    { "act.sell", CHB_FIRST_OF (ChbHorse, knight) },
    { "act.give", CHB_FIRST_OF (ChbHorse, knight) },
    { "act.chronicle", CHB_FIRST_OF (ChbHorse, knight) },
    { "act.repay", CHB_FIRST_OF (ChbDebt, knight) },
    { "act.new-ransom", campaign },
    { "act.settle-ransom", ransom },
    { "act.haggle", ransom },
    { "act.agree-terms", ransom },
    { "act.forgive", ransom },
    { "act.serve", ransom },
    { "act.relent", ransom },
    { "act.paper", ransom },
    { "act.amend", chb_drive_latest_bout (window, knight->name) },
    { "act.wager", chb_bouts_first_open (chb_event_find (chb_parent (close), "joust")) },
    { "act.write-entry", knight },
    { "act.edit-entry", chb_add_note (campaign, "Rent", close->date, TRUE, NULL) },
    { "act.list-entries", write_about (chb_parent (close)) },
    { "act.end-night", campaign },
    { "act.advance-to-date", campaign },
    { "act.move", close },
    { "act.sign-up", chb_parent (close) },
    { "act.plan-battle", campaign },
    { "act.challenge", knight },
    { "act.plan-pas", campaign },
    { "act.plan-tourney", campaign },
    { "act.set-prize", chb_event_find (chb_parent (close), "wrestling") },
    { "act.fix-pairing", chb_event_find (chb_parent (close), "wrestling") },
    { "act.referee", campaign },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      chb_drive_act (window, dialogs[i].act, dialogs[i].record);
      stop_at_dialog (window, stop, dialogs[i].act);
    }
  tour_melee_dialogs (window, stop, knight);
  for (const ChbEventKind *const *kind = chb_battle_kinds; *kind; kind++)
    {
      const ChbEvent *battle = chb_battle_plan (campaign, *kind, "", close->date, NULL);

      chb_drive_act (window, "act.set-up-battle", battle);
      stop_at_dialog (window, stop, (*kind)->key);
      chb_drive_act (window, "act.show", battle);
      stop_at (stop, (*kind)->key);
      g_assert_true (chb_tournament_call_off (chb_parent (battle), NULL));
    }
  stop_at_tourney_dialogs (window, stop);
  chb_drive_act (window, "act.paste", campaign);
  chb_drive_fill ("roster", "name,rank\nSir Aldo,landed\n");
  stop_at (stop, "act.paste");
  press ("_Preview");
  chb_drive_see ("Sir Aldo");
  stop_at_dialog (window, stop, "import");
  stop_at_actors (window, stop);
  g_assert_true (chb_calendar_hold (CHB_FIRST_OF (ChbOccasion, chb_event_find (chb_parent (close), "joust")),
                                    CHB_TABLE_ABSENT, &(ChbRecord *){ NULL }, NULL));
  chb_drive_act (window, "act.next", campaign);
  stop_at_dialog (window, stop, "players-entries");
  g_assert_true (chb_calendar_play_year (campaign, NULL));
  chb_drive_act (window, "act.advance-tenday", campaign);
  stop_at_dialog (window, stop, "passing-days");
  chb_set_state (knight, CHB_STATE_DEAD);
  chb_drive_act (window, "act.decide", chb_deed_latest (knight, CHB_DEED_DEATH));
  stop_at_dialog (window, stop, "act.decide");
  chb_drive_close (window);
}
