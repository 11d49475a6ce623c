/* The players are asked before a draw, and told of deaths and refusals. */

#include "chb-driver.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-edits.h"
#include "support/chb-test-play.h"

static const char roster[] = "name,rank,kit,player\n"
                             "Sir Aldo,landless,none,yes\n"
                             "Dame Bren,landed,bachelor,yes\n"
                             "Wat,commoner,none,yes\n";

static ChbEvent *
event_of (ChbWindow *window, const char *key)
{
  return chb_event_find (CHB_FIRST (ChbTournament, chb_drive_campaign (window)), key);
}

static ChbWindow *
open_campaign (const char *name)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, 6);

  return chb_drive_open (path);
}

static void
the_players_choose_their_events_before_the_first_draw (void)
{
  ChbWindow *window = open_campaign ("ask.chelebin");
  const ChbKnight *aldo = chb_drive_person (window, "Sir Aldo");

  chb_drive_keys ("ctrl+r ctrl+r");
  chb_drive_see ("No horse fit to ride");
  chb_drive_see ("Fee on entering: 2s");
  chb_drive_see ("Not a knight");
  chb_drive_shoot ("players-entries");
  chb_drive_press ("Borrow…");
  chb_drive_fill ("amount", "£3");
  chb_drive_shoot ("borrow");
  chb_drive_press ("Lend");
  chb_drive_see ("Buy for £2 10s");
  chb_drive_keys ("Escape");
  g_assert_cmpint (event_of (window, "joust")->stage, ==, CHB_STAGE_OPEN);

  chb_drive_keys ("ctrl+r");
  chb_drive_press ("Sir Aldo: Archery");
  chb_drive_press ("Go On");
  g_assert_nonnull (chb_entrant_find (event_of (window, "archery"), aldo));
  g_assert_cmpint (event_of (window, "joust")->stage, ==, CHB_STAGE_DRAWN);
  chb_drive_keys ("ctrl+z ctrl+z");
  g_assert_null (chb_entrant_find (event_of (window, "archery"), aldo));
  chb_drive_close (window);
}

static void
the_sheet_mends_a_refusal_and_ticks_the_event (void)
{
  ChbWindow *window = open_campaign ("mend.chelebin");
  ChbKnight *bren = chb_drive_person (window, "Dame Bren");

  chb_set_state (chb_drive_person (window, "Sir Aldo"), CHB_STATE_RETIRED);
  CHB_ASSERT_OK (chb_hand_over, chb_knight_shield (bren), 1, NULL, 0);
  chb_test_edit (bren, "unproven", "yes");
  chb_drive_act (window, "act.show", event_of (window, "joust"));
  chb_drive_press ("Sign-Up…");
  chb_drive_see ("No knight or kite shield");
  chb_drive_shoot ("sign-up-remedies");
  g_signal_emit_by_name (gtk_widget_get_parent (chb_drive_see ("Buy for")), "clicked");
  g_assert_false (chb_drive_shows ("No knight or kite shield"));
  chb_drive_press ("Waive");
  g_assert_false (chb_drive_shows ("No proof"));
  chb_drive_choose ("Nothing");
  chb_drive_press ("Sign Up");
  g_assert_cmpint (bren->rolls, ==, CHB_ROLLS_NOTHING);
  g_assert_nonnull (chb_knight_shield (bren));
  g_assert_nonnull (chb_entrant_find (event_of (window, "joust"), bren));
  g_assert_nonnull (chb_entrant_find (event_of (window, "melee"), bren));
  g_assert_null (chb_entrant_find (event_of (window, "archery"), bren));
  chb_drive_close (window);
}

static void
a_disguise_is_neither_shown_nor_left_out (void)
{
  ChbWindow *window = open_campaign ("disguise.chelebin");
  ChbKnight *bren = chb_drive_person (window, "Dame Bren");

  chb_test_edit (bren, "alias", "The Grey Knight");
  CHB_ASSERT_OK (chb_hand_over, chb_knight_shield (bren), 1, NULL, 0);
  chb_drive_keys ("ctrl+h ctrl+r ctrl+r");
  chb_drive_see ("Sir Aldo");
  g_assert_false (chb_drive_betrays ("Bren") || chb_drive_betrays ("Grey") || chb_drive_shows ("Waive"));
  chb_drive_press ("Go On");
  g_assert_false (chb_drive_shows ("something to settle"));
  g_assert_cmpint (event_of (window, "joust")->stage, ==, CHB_STAGE_DRAWN);
  g_assert_nonnull (chb_entrant_find (event_of (window, "joust"), bren));
  g_assert_nonnull (chb_entrant_find (event_of (window, "archery"), bren));
  chb_drive_close (window);
}

static void
an_old_search_does_not_hide_the_refused (void)
{
  ChbWindow *window = open_campaign ("search.chelebin");

  chb_drive_act (window, "act.show", event_of (window, "joust"));
  gtk_editable_set_text (GTK_EDITABLE (chb_drive_find ("GtkSearchEntry")), "nobody");
  chb_drive_see ("Nothing Found");
  chb_drive_keys ("ctrl+r");
  chb_drive_see ("No horse fit to ride");
  chb_drive_close (window);
}

static void
a_death_is_announced_until_it_is_undone (void)
{
  ChbWindow *window = open_campaign ("death.chelebin");

  chb_drive_keys ("ctrl+r");
  chb_set_state (chb_drive_person (window, "Dame Bren"), CHB_STATE_DEAD);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.toast", "(sb)", "The round is over", TRUE);
  chb_drive_see ("† Dame Bren dies\nThe round is over");
  chb_drive_choose ("Entered");
  chb_drive_see ("Dead");
  chb_drive_shoot ("death");
  chb_drive_keys ("ctrl+z");
  g_assert_false (chb_drive_shows ("dies"));
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/entries/the-players-choose-their-events-before-the-first-draw",
                   the_players_choose_their_events_before_the_first_draw);
  g_test_add_func ("/app/entries/an-old-search-does-not-hide-the-refused",
                   an_old_search_does_not_hide_the_refused);
  g_test_add_func ("/app/entries/a-death-is-announced-until-it-is-undone",
                   a_death_is_announced_until_it_is_undone);
  g_test_add_func ("/app/entries/the-sheet-mends-a-refusal-and-ticks-the-event",
                   the_sheet_mends_a_refusal_and_ticks_the_event);
  g_test_add_func ("/app/entries/a-disguise-is-neither-shown-nor-left-out",
                   a_disguise_is_neither_shown_nor_left_out);
  return chb_drive_run ();
}
