/* How long the GM waits: from the start of the program, or from an act, until the frame that shows it has
 * been painted. Each round has a new window, so every page and ledger is seen for the first time. */
#include <unistd.h>

#include "app/chb-application.h"
#include "app/chb-driver.h"
#include "app/widgets/chb-ui.h"
#include "chb-bench.h"
#include "model/store/chb-change.h"
#include "play/people/chb-edits.h"
#include "report/documents/chb-reports.h"

#define EMPTY_WINDOW CHB_BUILD_DIR "/tests/bench/empty-window"
#define THIS_PROGRAM CHB_BUILD_DIR "/tests/bench/bench-window"
#define FRAMES_WATCHED 6

typedef struct
{
  ChbWindow *window;
  int round;
  double baseline, start;
  GHashTable *pairs; /* of ChbBenchPair, by what was done */
  GPtrArray *order;
} Session;

static void
on_first_frame (GdkFrameClock *clock, ChbWindow *window)
{
  if (chb_window_get_open_campaign (window) && chb_drive_shows_already ("Since Last Time"))
    _exit (0);
}

static void
on_mapped (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_first_frame), window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
}

/* The whole application, as far as its first frame with the campaign in it. */
static int
show_one_frame (int argc, char **argv)
{
  g_autoptr (ChbApplication) application = chb_application_new (G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv) + 1;
}

static double
time_program (const char *const *argv)
{
  double start = chb_bench_clock ();

  chb_bench_program (argv);
  return chb_bench_clock () - start;
}

static void
the_first_frame_comes_soon_after_an_empty_windows (void)
{
  ChbBenchPair time;

  chb_bench_campaign ("year.chelebin", 1000, 1);
  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      time.baseline[i] = time_program (CHB_ARGV (EMPTY_WINDOW));
      time.work[i] = time_program (CHB_ARGV (THIS_PROGRAM, "year.chelebin"));
    }
  chb_bench_judge ("First frame, 1,000 knights", &time, 1.8);
}

static void
note_paint (gboolean *painted)
{
  *painted = TRUE;
}

static void
wait_for_a_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (chb_drive_topmost ());
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_paint), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static void
begin (Session *session)
{
  chb_drive_settle ();
  wait_for_a_frame ();
  g_usleep (G_USEC_PER_SEC / 20);
  chb_drive_settle ();
  session->start = chb_bench_clock ();
}

/* The slowest of each round counts. */
static void
note_time (Session *session, const char *act, const char *place, double seconds)
{
  g_autofree char *what = g_strconcat (act, place, NULL);
  ChbBenchPair *pair = g_hash_table_lookup (session->pairs, what);

  if (!pair)
    {
      g_ptr_array_add (session->order, g_strdup (what));
      g_hash_table_insert (session->pairs, g_strdup (what), pair = g_new0 (ChbBenchPair, 1));
    }
  pair->work[session->round] = MAX (pair->work[session->round], seconds);
  pair->baseline[session->round] = session->baseline;
}

static void
end (Session *session, const char *act, const char *place)
{
  wait_for_a_frame ();
  note_time (session, act, place, chb_bench_clock () - session->start);
}

/* The longest that the window cannot answer, from the act until its next frames and any save are over. */
static void
end_stall (Session *session, const char *act, const char *place)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (session->window));
  gint64 last_frame = gdk_frame_clock_get_frame_counter (clock) + FRAMES_WATCHED;
  double longest = chb_bench_clock () - session->start;

  while (gdk_frame_clock_get_frame_counter (clock) < last_frame
         || chb_open_campaign_is_modified (chb_window_get_open_campaign (session->window)))
    {
      double start = chb_bench_clock ();

      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      if (g_main_context_iteration (NULL, FALSE))
        longest = MAX (longest, chb_bench_clock () - start);
      else
        g_usleep (1000);
    }
  note_time (session, act, place, longest);
}

static double
target_of (const char *what)
{
  return g_str_has_prefix (what, "Searching") || g_str_has_prefix (what, "Stall") ? 0.5 : 1;
}

static void
judge_rounds (const char *file, void (*work) (Session *session))
{
  g_autoptr (GHashTable) pairs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) order = g_ptr_array_new_with_free_func (g_free);

  for (int round = 0; round < CHB_BENCH_ROUNDS; round++)
    {
      Session session = { NULL, round, time_program (CHB_ARGV (EMPTY_WINDOW)), 0, pairs, order };

      session.window = chb_drive_open (chb_test_path (file));
      work (&session);
      chb_drive_close (session.window);
    }
  for (guint i = 0; i < order->len; i++)
    chb_bench_judge (order->pdata[i], g_hash_table_lookup (pairs, order->pdata[i]),
                     target_of (order->pdata[i]));
}

static void
turn_to (const Session *session, const char *page)
{
  gtk_widget_activate_action (GTK_WIDGET (session->window), "win.page", "s", page);
}

static void
sort_and_search (Session *session)
{
  static const char *const words[] = { "a", "ar", "", "harn", "" };
  GtkWidget *table;

  turn_to (session, "roster");
  table = chb_drive_find ("ChbRecordView");
  for (int column = 4; column > 0; column--)
    {
      begin (session);
      gtk_widget_activate_action (table, "view.sort", "i", column);
      end (session, "Sorting 10,000 people", "");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      GtkWidget *search = chb_drive_find ("GtkSearchEntry");

      begin (session);
      gtk_editable_set_text (GTK_EDITABLE (search), words[i]);
      /* The entry would first wait for more typing. */
      if (*words[i])
        g_signal_emit_by_name (search, "search-changed");
      end (session, "Searching 10,000 people", "");
    }
}

static void
ten_thousand_people_are_sorted_and_searched_at_once (void)
{
  chb_bench_campaign ("crowd.chelebin", 7693, 0);
  judge_rounds ("crowd.chelebin", sort_and_search);
}

static const char *const pages[] = { "roster",    "tournament", "field", "reports",
                                     "chronicle", "rules",      "today", "ledgers" };

static void
edit_and_undo (Session *session, const char *place)
{
  ChbKnight *person =
      CHB_FIRST (ChbKnight, chb_open_campaign_get_campaign (chb_window_get_open_campaign (session->window)));

  begin (session);
  CHB_ASSERT_OK (chb_edit, person, chb_record_field (person, &person->name), "Sir Newly Named");
  end (session, "Edit or undo on ", place);
  begin (session);
  gtk_widget_activate_action (GTK_WIDGET (session->window), "win.undo", NULL);
  end (session, "Edit or undo on ", place);
}

static void
visit_everything (Session *session)
{
  static const char *const ledgers[] = { "Statements", "Ransoms",   "Debts",   "Wagers",
                                         "Injuries",   "Exchequer", "Payments" };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      begin (session);
      turn_to (session, pages[i]);
      end (session, "Turning to ", pages[i]);
      edit_and_undo (session, pages[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (ledgers); i++)
    {
      GtkWidget *tab = gtk_widget_get_ancestor (chb_drive_see (ledgers[i]), GTK_TYPE_BUTTON);

      begin (session);
      g_signal_emit_by_name (tab, "clicked");
      end (session, "Turning to ", ledgers[i]);
      edit_and_undo (session, ledgers[i]);
    }
  /* These days have the first healing rolls of all the tournament's wounds. */
  turn_to (session, "today");
  for (int day = 0; day < 5; day++)
    {
      begin (session);
      gtk_widget_activate_action (GTK_WIDGET (session->window), "act.advance-day", "u", 0);
      end (session, "Advancing a day", "");
    }
}

/* Each search is the first after an edit. */
static void
search_everything (Session *session)
{
  static const char *const words[] = {
    "a", "ar", "sir", "lance", "brodsword ar", "joust final 725", "ransom"
  };
  ChbKnight *person = CHB_FIRST (ChbKnight, chb_drive_campaign (session->window));
  GtkWidget *entry;

  gtk_widget_activate_action (GTK_WIDGET (session->window), "win.find", NULL);
  chb_drive_see ("Find Anything");
  entry = chb_drive_find ("GtkSearchEntry");
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      CHB_ASSERT_OK (chb_edit, person, chb_record_field (person, &person->home), words[i]);
      begin (session);
      gtk_editable_set_text (GTK_EDITABLE (entry), words[i]);
      end (session, "Searching everything", "");
    }
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (entry)));
}

static void
preview_hide_and_save (Session *session)
{
  GtkWidget *window = GTK_WIDGET (session->window);
  ChbKnight *person = CHB_FIRST (ChbKnight, chb_drive_campaign (session->window));
  g_autofree char *home = g_strdup_printf ("Round %d", session->round);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      turn_to (session, pages[i]);
      for (int times = 0; times < 2; times++)
        {
          begin (session);
          gtk_widget_activate_action (window, "win.hide-secrets", NULL);
          end_stall (session, "Stall: Hide Secrets on ", pages[i]);
        }
    }
  turn_to (session, "reports");
  for (const ChbReport *report = chb_reports; report->key; report++)
    {
      begin (session);
      chb_show_report (window, report->key, NULL);
      end_stall (session, "Stall: previewing ", report->key);
    }
  turn_to (session, "today");
  CHB_ASSERT_OK (chb_edit, person, chb_record_field (person, &person->home), home);
  begin (session);
  gtk_widget_activate_action (window, "win.save", NULL);
  end_stall (session, "Stall: saving", "");
}

static void
everything_in_the_large_campaign_is_done_at_once (void)
{
  chb_bench_campaign ("large.chelebin", 1000, 10);
  judge_rounds ("large.chelebin", visit_everything);
  judge_rounds ("large.chelebin", search_everything);
  judge_rounds ("large.chelebin", preview_hide_and_save);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_has_suffix (argv[1], ".chelebin"))
    return show_one_frame (argc, argv);
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_first_frame_comes_soon_after_an_empty_windows);
  CHB_ADD_TEST (ten_thousand_people_are_sorted_and_searched_at_once);
  CHB_ADD_TEST (everything_in_the_large_campaign_is_done_at_once);
  return chb_drive_run ();
}
