/* The sample's tournament, played with the players' screen open beside the GM's window. */
#include <time.h>

#include "app/chb-window-private.h"
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "chb-tour.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/bouts/chb-table-play.h"
#include "play/challenge/chb-duel.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-programme.h"
#include "support/chb-test-common.h"
#include "support/chb-test-play.h"

#define GM_WIDTH 1280

/* NULL while it is closed. */
static ChbSlideView *
find_view (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each; each = each->next)
    if (CHB_IS_SCREEN_WINDOW (each->data))
      return chb_screen_window_get_view (each->data);
  return NULL;
}

static gboolean
screen_says (gconstpointer words)
{
  g_autofree char *text = chb_slide_describe (chb_slide_view_get_slide (find_view ()));

  g_assert_null (strstr (text, "Isaut"));
  return strstr (text, words) != NULL;
}

static gboolean
is_open (gconstpointer data)
{
  return find_view () != NULL;
}

static gboolean
is_at_rest (gconstpointer data)
{
  return chb_slide_view_is_at_rest (find_view ());
}

static gboolean
has_width (gconstpointer width)
{
  return gtk_widget_get_width (GTK_WIDGET (find_view ())) == GPOINTER_TO_INT (width);
}

/* To the right of the GM's window, on whatever the display has left. */
static void
open_screen (void)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  g_autofree char *command = NULL;
  GdkRectangle area;
  int width;

  gdk_monitor_get_geometry (monitor, &area);
  width = MAX (320, area.width - GM_WIDTH);
  command =
      g_strdup_printf ("xdotool search --sync --onlyvisible --name Screen windowmove %d 0 windowsize %d %d",
                       GM_WIDTH, width, width * 9 / 16);
  chb_drive_wait_for_frame ();
  chb_drive_keys ("F5");
  chb_drive_wait (is_open, NULL, "the screen");
  chb_drive_settle ();
  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
  chb_drive_wait (has_width, GINT_TO_POINTER (width), "the screen's size");
}

/* Waits for the words and their pixels. A screenshot has the whole display. */
static void
see (const char *words, const char *name)
{
  static int count;
  const char *folder = g_getenv ("CHB_SCREENSHOTS");
  g_autofree char *path = folder ? g_strdup_printf ("%s/%02d-%s.png", folder, ++count, name) : NULL;

  chb_drive_wait (screen_says, words, words);
  chb_drive_wait (is_at_rest, NULL, "the screen's pixels");
  for (int i = 0; folder && i < 3; i++)
    chb_drive_wait_for_frame ();
  chb_drive_settle ();
  if (folder)
    g_assert_true (g_spawn_sync (
        NULL, (char **) CHB_ARGV ("import", "-window", "root", "-depth", "8", "-quality", "10", path), NULL,
        G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

static void
show_now (ChbWindow *window)
{
  chb_screen_update (window->screen);
  chb_slide_show_release (chb_screen_get_show (window->screen));
  chb_screen_update (window->screen);
}

/* Drops what is still to be announced. */
static void
follow_play (ChbWindow *window)
{
  show_now (window);
  chb_screen_pin (window->screen, (ChbView){ CHB_VIEW_PLAY });
}

static gboolean
is_waiting (ChbBout *bout)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

  return live && live->waiting;
}

static void
test_a_bout_at_the_table (void)
{
  ChbWindow *window = chb_tour_open_sample ();
  ChbBout *bout =
      chb_bouts_first_open (chb_event_find (chb_tournament_coming (chb_drive_campaign (window)), "joust"));

  g_assert_null (find_view ());
  open_screen ();
  see ("Next in the lists", "next-bout");
  chb_drive_keys ("ctrl+r");
  chb_drive_see ("A player is up");
  chb_drive_keys ("Return");
  see ("Pass 1", "bout-begun");
  chb_drive_keys ("Return");
  see ("d100 against", "roll");
  for (int i = 0; is_waiting (bout); i++)
    {
      chb_drive_keys ("Return");
      if (i == 1 && is_waiting (bout))
        {
          show_now (window);
          see ("", "pass");
        }
    }
  see ("", "result-held");
  g_assert_null (chb_slide_view_get_slide (find_view ())->verdict);
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (window->screen_slot), "holding"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  chb_drive_press ("Accept the Result");
  chb_screen_update (window->screen);
  g_assert_nonnull (chb_slide_view_get_slide (find_view ())->verdict);
  see ("", "result");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  chb_drive_keys ("ctrl+b");
  g_assert_cmpint (chb_slide_view_get_slide (find_view ())->kind, ==, CHB_SLIDE_BLANK);
  see ("", "blank");
  chb_drive_keys ("ctrl+b");
  g_assert_cmpint (chb_slide_view_get_slide (find_view ())->kind, !=, CHB_SLIDE_BLANK);
  chb_drive_close (window);
  g_assert_null (find_view ());
}

static void
test_the_controls (void)
{
  ChbWindow *window = chb_tour_open_sample ();

  open_screen ();
  chb_drive_keys ("F5");
  chb_drive_press ("Programme");
  see ("Today", "programme");
  chb_drive_press ("Draw or Scores");
  see ("Osric Tarn", "draw");
  chb_drive_press ("Odds");
  see (" to ", "odds");
  chb_drive_press ("A Report…");
  chb_drive_pick ("Results", "Programme");
  chb_drive_press ("Show");
  see ("Programme", "report");
  chb_drive_keys ("F5");
  chb_drive_press ("Next Page");
  g_assert_cmpint (chb_slide_view_get_slide (find_view ())->page, ==, 1);
  see ("Programme", "report-page");
  chb_drive_press ("Turn Off");
  g_assert_null (find_view ());

  open_screen ();
  chb_drive_act (window, "act.show-to-players", chb_drive_person (window, "Sir Osric Tarn"));
  see ("A younger son", "sheet");
  chb_drive_act (window, "act.show-to-players", chb_drive_person (window, "Dame Isaut Verrin"));
  see ("The Knight of the Heron", "sheet-in-disguise");
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (find_view ()))));
  g_assert_null (find_view ());
  chb_drive_close (window);
}

static void
watch_for_an_encounter (ChbWindow *window, ChbBout *bout)
{
  CHB_ASSERT_OK (chb_table_set_asked, bout, chb_player_sides (bout));
  for (follow_play (window); !chb_slide_view_get_slide (find_view ())->subject.pair[1].name;
       follow_play (window))
    if (!chb_table_answer (bout, "", NULL))
      return;
  see ("", "encounter");
}

/* Plays so many answers of it at the table, and leaves the rest to the dice. */
static void
watch_bout (ChbWindow *window, ChbBout *bout, int answers)
{
  const ChbEvent *event = chb_parent (bout);

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B));
  for (int i = 0; i < answers && is_waiting (bout); i++)
    CHB_ASSERT_OK (chb_table_answer, bout, "");
  chb_drive_act (window, "act.show", bout);
  follow_play (window);
  g_assert_cmpuint (chb_slide_view_get_slide (find_view ())->bout, ==, chb_id (bout));
  see ("", event->kind);
  if (g_str_equal (event->kind, "melee"))
    watch_for_an_encounter (window, bout);
  CHB_ASSERT_OK (chb_table_set_asked, bout, 0);
  CHB_ASSERT_OK (chb_table_accept, bout);
}

static void
play_event (ChbWindow *window, ChbEvent *event)
{
  CHB_ASSERT_OK (chb_calendar_reach, CHB_FIRST_OF (ChbOccasion, event), CHB_TABLE_ABSENT,
                 &(ChbRecord *){ NULL });
  if (event->stage == CHB_STAGE_OPEN)
    CHB_ASSERT_OK (chb_draw, event, CHB_DRAW_RANDOM);
  if (chb_bouts_first_open (event) && !g_str_equal (event->kind, "joust"))
    watch_bout (window, chb_bouts_first_open (event),
                chb_event_kind (event)->teams.rules    ? 6
                : g_str_equal (event->kind, "archery") ? 11
                                                       : 2);
  if (event->stage == CHB_STAGE_FINISHED)
    return;
  CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_ABSENT, CHB_RUN_ROUND, &(ChbBout *){ NULL });
  chb_screen_pin (window->screen, (ChbView){ CHB_VIEW_STANDINGS, chb_id (event) });
  see (chb_event_title (event), "standings");
  CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &(ChbBout *){ NULL });
  follow_play (window);
  if (chb_event_kind (event)->is_main)
    see (chb_event_kind (event)->champion, "champion");
}

static void
fight_battle (ChbWindow *window, const ChbEventKind *kind)
{
  ChbCampaign *campaign = chb_drive_campaign (window);
  g_autoptr (GPtrArray) knights = g_ptr_array_new ();
  ChbEvent *battle = chb_battle_plan (campaign, kind, "", campaign->today, NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (knights->len < 4 && person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person))
      g_ptr_array_add (knights, person);
  CHB_ASSERT_OK (chb_battle_place_all, battle, knights);
  watch_bout (window, chb_event_team_bout (battle), 12);
}

static void
fight_duel (ChbWindow *window)
{
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *stranger = chb_duel_make_stranger (campaign, CHB_STRANGER_KNIGHT, "", NULL);
  ChbChallengeTerms terms = { .date = campaign->today };
  ChbBout *bout;

  CHB_ASSERT_OK (bout = chb_duel_issue, chb_duel_make_stranger (campaign, CHB_STRANGER_CHAMPION, "", NULL),
                 stranger, &terms);
  watch_bout (window, bout, 9);
  follow_play (window);
  g_assert_nonnull (chb_slide_view_get_slide (find_view ())->verdict);
  see ("", "after-the-duel");
}

static void
test_every_event_and_battle (void)
{
  ChbWindow *window = chb_tour_open_sample ();
  ChbCampaign *campaign = chb_drive_campaign (window);
  g_autoptr (GPtrArray) occasions = chb_programme_list (campaign, chb_tournament_coming (campaign));

  open_screen ();
  for (guint i = 0; i < occasions->len; i++)
    if (chb_occasion_event (occasions->pdata[i]) && !chb_occasion_is_done (occasions->pdata[i]))
      play_event (window, chb_occasion_event (occasions->pdata[i]));
  chb_screen_pin (window->screen, (ChbView){ CHB_VIEW_PROGRAMME });
  see ("Won by", "programme-played");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 3 * CHB_DAYS_IN_MONTH, CHB_TABLE_ABSENT,
                 &(ChbRecord *){ NULL });
  follow_play (window);
  see ("days to go", "idle");

  chb_test_edit (chb_drive_person (window, "Sir Maelor Ashby"), "state", "dead");
  show_now (window);
  see ("The bell tolls", "death");

  fight_duel (window);
  for (const ChbEventKind *const *kind = chb_battle_kinds; *kind; kind++)
    fight_battle (window, *kind);
  chb_drive_close (window);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static int
busy_microseconds (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (int) (time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000);
}

/* A key waits for at most one turn of the main loop. This gives their processor time while passes run. */
static void
test_typing_while_it_moves (void)
{
  ChbWindow *window = chb_tour_open_sample ();
  const ChbEvent *joust = chb_event_find (chb_tournament_coming (chb_drive_campaign (window)), "joust");
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (int));
  int passes = 0;
  guint usual;

  open_screen ();
  see ("", "before");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  CHB_FOREACH_OF (ChbBout, bout, joust)
    if (chb_bout_was_fought (bout) && passes++ < 4)
      for (chb_drive_act (window, "act.show-to-players", bout); !is_at_rest (NULL);)
        {
          int start = busy_microseconds (), taken;

          g_main_context_iteration (NULL, TRUE);
          taken = busy_microseconds () - start;
          g_array_append_val (turns, taken);
        }
  g_array_sort (turns, compare_times);
  usual = turns->len * 19 / 20;
  g_test_message ("Of %u turns, 19 in 20 took under %.1f ms, and the longest %.1f ms", turns->len,
                  g_array_index (turns, int, usual) / 1000.0,
                  g_array_index (turns, int, turns->len - 1) / 1000.0);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screen/a-bout-at-the-table", test_a_bout_at_the_table);
  g_test_add_func ("/screen/the-controls", test_the_controls);
  g_test_add_func ("/screen/every-event-and-battle", test_every_event_and_battle);
  if (g_test_perf ())
    g_test_add_func ("/screen/typing-while-it-moves", test_typing_while_it_moves);
  return chb_drive_run ();
}
