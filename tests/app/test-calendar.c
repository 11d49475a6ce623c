/* Weeks and years in the window. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "model/records/chb-note.h"
#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-wound-care.h"

static const char roster[] = "name,rank,kit,endurance,player\nAldo,landless,bachelor,12,yes\n";

static void
advance_to (ChbWindow *window, const char *date)
{
  chb_drive_act (window, "act.advance-to-date", NULL);
  chb_drive_fill ("date", date);
  chb_drive_press ("Advance");
}

/* Clicks a share of the way @across the label, and then again in the same place. */
static void
click_twice (const char *label, double across)
{
  GtkWidget *button = chb_drive_see (label), *dialog = chb_drive_topmost ();
  double x, y;

  chb_drive_shoot ("before-the-click");
  chb_drive_wait_for_frame ();
  g_assert_true (
      gtk_widget_translate_coordinates (button, dialog, across * gtk_widget_get_width (button), 5, &x, &y));
  for (int i = 0; i < 2; i++)
    {
      chb_drive_click (dialog, x, y);
      chb_drive_wait_for_frame ();
    }
  chb_drive_shoot ("after-the-click");
}

static int
aldos_points (ChbWindow *window)
{
  return chb_open_wounds (chb_drive_person (window, "Aldo")).points;
}

static void
an_advance_stops_for_a_typed_healing_roll (void)
{
  g_autofree char *path = chb_drive_make_campaign ("healing.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_keys ("alt+5");
  chb_drive_press ("Injuries");
  chb_drive_see ("Nobody Is Hurt");
  chb_drive_press ("Add…");
  chb_drive_fill ("severity", "serious");
  chb_drive_fill ("points", "12");
  chb_drive_press ("Add");
  chb_drive_see ("It will be treated this evening");
  chb_drive_press ("Treat…");
  chb_drive_fill ("roll", "91");
  chb_drive_press ("Treat");
  chb_drive_see ("it heals at rate 4");

  advance_to (window, "10 Larane 720");
  chb_drive_see ("28 Nolus 720");
  chb_drive_answer ("Healing: d100 against 83", "101");
  chb_drive_see ("cannot roll 101");
  chb_drive_answer ("Healing: d100 against 83", "84");
  chb_drive_see ("3 Larane 720");
  chb_drive_keys ("ctrl+z");
  chb_drive_see ("28 Nolus 720");
  chb_drive_answer ("12 of 12 IP left", "37");
  chb_drive_see ("7 of 12 IP left");
  chb_drive_press ("Stop Here");

  chb_drive_see ("1 open wound");
  chb_drive_keys ("ctrl+z");
  g_assert_cmpint (aldos_points (window), ==, 12);
  chb_drive_keys ("ctrl+shift+z ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  g_assert_cmpint (aldos_points (window), ==, 7);
  chb_drive_press ("Sir Aldo has a roll to make");
  chb_drive_answer ("7 of 12 IP left", "35");
  chb_drive_see ("critical success: it closes");
  chb_drive_press ("Close");
  g_assert_cmpint (aldos_points (window), ==, 0);
  chb_drive_close (window);
}

static void
a_reminder_stops_time_on_the_way_to_a_lesser_tourney (void)
{
  g_autofree char *path = chb_drive_make_campaign ("tourney.chelebin", "name\nBren\n", 20);
  ChbWindow *window = chb_drive_open (path);
  GtkWidget *page = gtk_widget_get_parent (chb_drive_see ("Needs Attention"));

  g_assert_true (gtk_widget_activate_action (page, "day.note", NULL));
  chb_drive_see ("Journal Entry");
  chb_drive_type ("A <b>herald</b> comes");
  chb_drive_fill ("date", "25 nolus");
  chb_drive_fill ("reminds", "yes");
  chb_drive_press ("Add");
  chb_drive_see ("is not a date like 16 Larane 720");
  chb_drive_fill ("date", "25 nolus 720");
  chb_drive_press ("Add");
  chb_drive_see ("In the journal for 25 Nolus 720, as a secret");
  g_assert_true (gtk_widget_activate_action (page, "day.tourney", NULL));
  chb_drive_fill ("name", "Kiban Fair");
  chb_drive_fill ("date", "1 Larane 720");
  chb_drive_press ("Hold");
  chb_drive_see ("Kiban Fair: The Joust");

  advance_to (window, "3 Larane 720");
  chb_drive_see ("2 days have passed");
  chb_drive_see ("A <b>herald</b> comes");
  click_twice ("Go On to 3 Larane", 0.9);
  chb_drive_see ("Champion of the Joust: ");

  chb_drive_press ("Close");

  chb_drive_press ("End the Game Night");
  chb_drive_press ("End");
  chb_drive_see ("Kiban Fair closes");
  chb_drive_press ("Champions");
  chb_drive_see ("The Joust, Kiban Fair 720");
  chb_drive_press ("Bouts");
  chb_drive_press ("Annotate or Amend…");
  chb_drive_see ("What Hangs on It");
  chb_drive_press ("Enter");
  chb_drive_see ("Note: ");
  chb_drive_fill ("note", "The wrong shield");
  chb_drive_press ("Enter");
  chb_drive_see ("with a note");
  chb_drive_keys ("alt+5");
  chb_drive_press ("Exchequer");
  chb_drive_see ("A loss of ");
  chb_drive_see ("The Church of Peoni");
  chb_drive_press ("Statements");
  chb_drive_see ("Prize: Brooch");
  chb_drive_press ("Injuries");
  chb_drive_press ("Fit By…");
  chb_drive_fill ("date", "1 Nolus 721");
  chb_drive_see ("Still Unfit: 0");
  chb_drive_keys ("Escape");

  /* The pages must cope with their records going away. */
  while (chb_history_undo_name (chb_drive_campaign (window)))
    chb_drive_keys ("ctrl+z alt+1 alt+3 alt+5 alt+7");
  g_assert_cmpuint (chb_campaign_count (chb_drive_campaign (window), CHB_KIND_TOURNAMENT), ==, 1);
  chb_drive_close (window);
}

static void
the_programme_is_moved_dropped_and_staffed (void)
{
  g_autofree char *path = chb_drive_make_campaign ("programme.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbTournament *tournament = CHB_FIRST (ChbTournament, chb_drive_campaign (window));
  const ChbOccasion *ring = CHB_FIRST_OF (ChbOccasion, chb_event_find (tournament, "ring"));

  chb_drive_act (window, "act.move", ring);
  chb_drive_fill ("date", "20 Larane 720");
  chb_drive_press ("Move");
  chb_drive_see ("“The Ring” cannot come after");
  chb_drive_fill ("later", "yes");
  chb_drive_press ("Move");
  chb_drive_see ("22 Larane");
  chb_drive_act (window, "act.drop", ring);
  chb_drive_see ("Dropped: The Ring");
  chb_drive_act (window, "act.edit", tournament);
  chb_drive_fill ("heralds", "Gyron & Pale");
  chb_drive_press ("Apply");
  chb_drive_see ("Host: The King of Kaldor\nHeralds: Gyron & Pale");
  chb_drive_close (window);
}

static void
a_second_click_does_not_take_the_rolls_back (void)
{
  g_autofree char *path = chb_drive_make_campaign ("twice.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);

  chb_drive_act (window, "act.wound", chb_drive_person (window, "Aldo"));
  chb_drive_fill ("severity", "serious");
  chb_drive_fill ("points", "12");
  chb_drive_press ("Add");
  advance_to (window, "1 Larane 720");
  click_twice ("Roll the Rest", 0.1);
  g_assert_cmpint (chb_drive_campaign (window)->today, ==, chb_date (720, 5, 1));
  chb_drive_press ("Close");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/calendar/an-advance-stops-for-a-typed-healing-roll",
                   an_advance_stops_for_a_typed_healing_roll);
  g_test_add_func ("/app/calendar/a-reminder-stops-time-on-the-way-to-a-lesser-tourney",
                   a_reminder_stops_time_on_the_way_to_a_lesser_tourney);
  g_test_add_func ("/app/calendar/the-programme-is-moved-dropped-and-staffed",
                   the_programme_is_moved_dropped_and_staffed);
  g_test_add_func ("/app/calendar/a-second-click-does-not-take-the-rolls-back",
                   a_second_click_does_not_take_the_rolls_back);
  return chb_drive_run ();
}
