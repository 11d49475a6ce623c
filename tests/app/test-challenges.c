/* Duels, a pas d'armes and a tourney of the GM's design, through the real window. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "model/realm/chb-tie.h"
#include "model/records/chb-deed.h"
#include "model/store/chb-change.h"
#include "play/challenge/chb-pas.h"
#include "play/challenge/chb-rival-challenge.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-programme.h"
#include "rules/contest/chb-dice.h"

static const char roster[] = "name,kit,player,alias\n"
                             "Aldo,bachelor,yes,\n"
                             "Zyxa,bachelor,no,The Grey Knight\n";

static ChbWindow *
open_campaign (const char *name, int knights)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, knights);
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  return window;
}

static void
shoot (const char *name)
{
  for (int i = 0; i < 3; i++)
    chb_drive_wait_for_frame ();
  chb_drive_shoot (name);
}

static void
a_duel_goes_from_a_sheet_to_the_printer (void)
{
  ChbWindow *window = open_campaign ("duel.chelebin", 0);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbBout *bout;

  chb_drive_act (window, "act.show", chb_drive_person (window, "Aldo"));
  shoot ("sheet");
  chb_drive_press ("Challenge…");
  chb_drive_press ("Challenge");
  chb_drive_see ("Choose who is challenged");
  chb_drive_pick ("Choose…", "zyxa");
  chb_drive_fill ("stake", "coin");
  chb_drive_fill ("coin", "£1");
  shoot ("terms");
  chb_drive_press ("Challenge");
  chb_drive_see ("With blunted lances, for 3 courses. The loser pays £1.");
  bout = CHB_FIRST (ChbBout, campaign);
  g_assert_true (chb_bout_is_under_way (bout));
  g_assert_true (bout->asked & CHB_ASK_BY_SETTING);
  shoot ("first-roll");
  chb_drive_press ("Terms and Odds");
  chb_drive_see ("A draw");
  shoot ("odds");
  chb_drive_press ("Terms and Odds");

  chb_drive_keys ("ctrl+h");
  chb_drive_see ("The loser pays a stake.");
  g_assert_false (chb_drive_betrays ("Zyxa"));
  chb_drive_keys ("ctrl+h");
  chb_drive_act (window, "act.show", bout);
  chb_drive_finish_bout (bout);
  chb_drive_see ("Result");
  shoot ("ended");
  chb_drive_press ("Account");
  chb_drive_see ("Only this challenge");
  shoot ("account");
  chb_drive_close (window);
}

static void
a_stranger_is_made_on_the_spot_and_a_challenge_is_refused (void)
{
  ChbWindow *window = open_campaign ("stranger.chelebin", 0);

  chb_drive_keys ("alt+4");
  shoot ("field-empty");
  chb_drive_press ("Duel…");
  chb_drive_pick ("Choose…", "bandit");
  chb_drive_pick ("Choose…", "aldo");
  chb_drive_fill ("name", "Black <b>Wat</b>");
  chb_drive_fill ("form", "foot");
  chb_drive_fill ("until", "death");
  chb_drive_fill ("date", "26 Nolus 720");
  chb_drive_press ("Challenge");
  chb_drive_see ("Duel: Black <b>Wat</b> against Aldo");
  chb_drive_see ("Advance to the Day");
  chb_drive_see ("A draw");
  shoot ("set-day");
  chb_drive_press ("Refuse");
  chb_drive_see ("loses 1 renown");
  chb_drive_keys ("ctrl+z");
  chb_drive_press ("Advance to the Day");
  chb_drive_press ("Begin");
  for (int i = 0; i < 6; i++)
    chb_drive_keys ("Return");
  shoot ("on-foot");
  chb_drive_close (window);
}

static void
the_gm_is_asked_before_a_rival_challenges (void)
{
  ChbWindow *window = open_campaign ("rival.chelebin", 0);
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbChange *change = chb_change_begin (campaign, "Feud");
  ChbTie *tie = CHB_ADD (ChbTie, campaign, NULL);

  CHB_SET (tie, one, chb_id (chb_drive_person (window, "Zyxa")));
  CHB_SET (tie, other, chb_id (chb_drive_person (window, "Aldo")));
  while (!chb_rival_would_challenge (chb_drive_person (window, "Zyxa")))
    CHB_SET (campaign, today, campaign->today + 1);
  while (chb_tournament_coming (campaign)->year <= chb_date_year (campaign->today))
    g_assert_true (chb_tournament_call_off (chb_tournament_coming (campaign), NULL));
  CHB_SET (campaign, today, campaign->today - 2);
  chb_change_commit (change);
  chb_change_free (change);

  chb_drive_act (window, "act.advance-tenday", campaign);
  chb_drive_see ("The GM has something to decide");
  g_assert_null (CHB_FIRST (ChbBout, campaign));
  gtk_widget_activate (gtk_widget_get_ancestor (chb_drive_see ("would challenge"), GTK_TYPE_LIST_BOX_ROW));
  chb_drive_see ("The players know nothing of it yet");
  shoot ("rival");
  chb_drive_press ("Set the Terms…");
  chb_drive_press ("Challenge");
  chb_drive_see ("sends a challenge");
  chb_drive_press ("Stop Here");
  chb_drive_see ("Refuse");
  g_assert_false (chb_bout_has_begun (CHB_FIRST (ChbBout, campaign)));
  chb_drive_close (window);
}

static void
a_pas_is_proclaimed_and_held (void)
{
  ChbWindow *window = open_campaign ("pas.chelebin", 12);
  const ChbEvent *pas;

  chb_drive_keys ("alt+4");
  chb_drive_press ("Pas d’Armes…");
  chb_drive_pick ("Choose…", "zyxa");
  chb_drive_fill ("prize", "12d");
  shoot ("pas-form");
  chb_drive_press ("Proclaim");
  chb_drive_see ("The best comer takes 1s.");
  pas = chb_parent (CHB_FIRST (ChbBout, chb_drive_campaign (window)));
  shoot ("pas");
  chb_drive_act (window, "act.toggle-automatic", pas);
  chb_drive_act (window, "act.hold", CHB_FIRST_OF (ChbOccasion, pas));
  chb_drive_see ("The holders win");
  g_assert_cmpint (pas->stage, ==, CHB_STAGE_FINISHED);
  shoot ("pas-over");
  chb_drive_press ("Account");
  shoot ("pas-account");
  chb_drive_close (window);
}

static void
a_tourney_is_designed_and_all_play_all (void)
{
  ChbWindow *window = open_campaign ("design.chelebin", 70);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbTournament *tourney;
  const ChbEvent *joust;

  chb_drive_act (window, "act.plan-tourney", campaign);
  chb_drive_fill ("town", "Kiban");
  chb_drive_fill ("days", "2");
  shoot ("tourney-form");
  chb_drive_press ("Hold");
  tourney = chb_campaign_next (campaign, chb_id (CHB_FIRST (ChbTournament, campaign)));
  joust = CHB_FIRST_OF (ChbEvent, tourney);
  chb_drive_act (window, "act.design-tourney", tourney);
  chb_drive_fill ("recurs", "yes");
  chb_drive_fill ("own-fees", "yes");
  chb_drive_fill ("landless", "2d");
  shoot ("design");
  chb_drive_press ("Apply");
  chb_drive_see ("It is held every year");
  chb_drive_act (window, "act.invite-guests", tourney);
  chb_drive_pick ("Any knight", "landed knights");
  chb_drive_fill ("most", "5");
  chb_drive_fill ("afresh", "yes");
  shoot ("guests");
  chb_drive_press ("Invite");
  chb_drive_act (window, "act.set-prize", joust);
  chb_drive_pick ("The usual prize", "war-horse");
  chb_drive_pick ("A knock-out", "all play");
  shoot ("prize");
  chb_drive_press ("Apply");
  chb_drive_act (window, "act.fix-pairing", joust);
  chb_drive_pick ("Choose…", "aldo");
  chb_drive_pick ("Choose…", "zyxa");
  chb_drive_press ("Apply");
  shoot ("today");

  g_assert_true (chb_calendar_hold (chb_calendar_find (tourney, CHB_BUSINESS_REGISTRATION, NULL),
                                    CHB_TABLE_ABSENT, &(ChbRecord *){ NULL }, NULL));
  chb_drive_act (window, "act.draw-at-random", joust);
  g_assert_true (chb_bouts_first_of (joust, chb_drive_person (window, "Aldo"))
                 == chb_bouts_first_of (joust, chb_drive_person (window, "Zyxa")));
  chb_drive_act (window, "act.toggle-automatic", joust);
  chb_drive_act (window, "act.run-round", joust);
  chb_drive_act (window, "act.run-round", joust);
  chb_drive_see ("Won");
  shoot ("all-play-all");
  chb_drive_act (window, "act.next", campaign);
  chb_drive_see ("won by");
  g_assert_cmpint (chb_event_prize (joust)->amount, ==, 600 * CHB_PENNY);
  shoot ("all-played");
  chb_drive_close (window);
}

static void
a_card_names_the_skill_of_an_axe (void)
{
  ChbWindow *window = open_campaign ("axe.chelebin", 0);
  ChbKnight *aldo = chb_drive_person (window, "Aldo");
  ChbWeapon *weapon = chb_knight_weapon (aldo);

  g_assert_true (chb_edit (weapon, chb_fields_find (chb_record_info (weapon)->fields, "skill"), "axe", NULL));
  chb_drive_act (window, "act.challenge", aldo);
  chb_drive_pick ("Choose…", "zyxa");
  chb_drive_fill ("form", "foot");
  chb_drive_press ("Challenge");
  shoot ("axe");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (chb_drive_see ("Axe"))), ==, "Axe");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/challenges/a-duel-goes-from-a-sheet-to-the-printer",
                   a_duel_goes_from_a_sheet_to_the_printer);
  g_test_add_func ("/app/challenges/a-stranger-is-made-on-the-spot-and-a-challenge-is-refused",
                   a_stranger_is_made_on_the_spot_and_a_challenge_is_refused);
  g_test_add_func ("/app/challenges/the-gm-is-asked-before-a-rival-challenges",
                   the_gm_is_asked_before_a_rival_challenges);
  g_test_add_func ("/app/challenges/a-pas-is-proclaimed-and-held", a_pas_is_proclaimed_and_held);
  g_test_add_func ("/app/challenges/a-tourney-is-designed-and-all-play-all",
                   a_tourney_is_designed_and_all_play_all);
  g_test_add_func ("/app/challenges/a-card-names-the-skill-of-an-axe", a_card_names_the_skill_of_an_axe);
  return chb_drive_run ();
}
