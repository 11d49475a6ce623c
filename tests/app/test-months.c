/* Pastimes, recurring payments, awards and happenings, through the real window. */
#include "chb-driver.h"

#include "app/today/chb-advance-dialog.h"
#include "campaign/months/chb-happenings.h"
#include "model/records/chb-horse.h"
#include "play/money/chb-payments.h"
#include "play/realm/chb-settling.h"
#include "support/chb-test-play.h"

static void
a_player_rests_draws_a_wage_and_is_rewarded (void)
{
  g_autofree char *path = chb_drive_make_campaign (
      "months.chelebin", "name,kit,player\nAldo,bachelor,yes\nBren,bachelor,yes\n", 0);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *aldo = chb_drive_person (window, "Aldo");

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_see ("Needs Attention");
  g_assert_false (chb_drive_shows ("The Months Between"));
  chb_drive_act (window, "act.spend-months", aldo);
  chb_drive_pick ("Nothing in particular", "trav");
  chb_drive_see ("Each month costs 2s");
  chb_drive_wait_for_frame ();
  chb_drive_wait_for_frame ();
  chb_drive_shoot ("travel");
  chb_drive_pick ("Travel to small tourneys", "rest");
  chb_drive_see ("Wounds heal as if Endurance were 3 higher");
  chb_drive_shoot ("pastime");
  chb_drive_press ("Apply");
  chb_drive_see ("Resting: 0 of 30 days");

  chb_drive_act (window, "act.add-recurring", aldo);
  chb_drive_press ("Apply");
  chb_drive_see ("The amount must be more than nothing");
  chb_drive_fill ("amount", "2s");
  chb_drive_shoot ("recurring");
  chb_drive_press ("Apply");
  chb_drive_see ("2s a month · next on 1 Larane");

  chb_drive_act (window, "act.award", campaign);
  chb_drive_fill ("renown", "2");
  chb_drive_shoot ("award");
  chb_drive_press ("Award");
  chb_drive_see ("Awarded to 2 people");
  g_assert_cmpint (aldo->renown, ==, 2);
  chb_drive_shoot ("today");

  chb_drive_act (window, "act.switch-happenings", campaign);
  g_assert_false (chb_campaign_tables (campaign)->switches.happenings);
  chb_drive_close (window);
}

/* The tournament is long over, and no happening has any chance. The one player is in disguise. */
static ChbWindow *
open_in_autumn (const char *name)
{
  g_autofree char *path = chb_drive_make_campaign (
      name, "name,kit,player,alias\nCerys,wealthy,yes,The Owl\nLender,wealthy,no,\n", 20);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  CHB_ASSERT_OK (chb_realm_settle_people, campaign, CHB_REALM_KALDOR);
  CHB_ASSERT_OK (chb_tournament_call_off, chb_tournament_coming (campaign));
  CHB_ASSERT_OK (chb_calendar_advance, campaign, chb_date (CHB_USUAL_YEAR, 7, 2) - campaign->today,
                 CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "happenings.invitation", "0");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "happenings.offer", "0");
  return window;
}

static ChbDeed *
waiting (ChbWindow *window)
{
  CHB_FOREACH_OPEN (ChbDeed, deed, chb_drive_campaign (window))
    if (chb_happening_stands (deed))
      return deed;
  return NULL;
}

static void
open_the_matter (void)
{
  gtk_widget_activate (gtk_widget_get_ancestor (chb_drive_see (" would "), GTK_TYPE_LIST_BOX_ROW));
  chb_drive_see ("The players know nothing of it yet");
}

/* Makes @rule certain, and lets time pass until it stops for that. */
static void
meet (ChbWindow *window, const char *rule)
{
  ChbCampaign *campaign = chb_drive_campaign (window);

  CHB_ASSERT_OK (chb_test_house_rule, campaign, rule, "100");
  chb_pass_time (window, campaign, chb_date (CHB_USUAL_YEAR, 12, 30));
  while (!waiting (window))
    chb_drive_press ("Go On to 30 Morgat");
  open_the_matter ();
  chb_drive_shoot (rule);
}

static void
time_goes_on_after_a_demand_and_its_letter (void)
{
  ChbWindow *window = open_in_autumn ("demand.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *cerys = chb_drive_person (window, "Cerys");
  ChbMoney purse = chb_knight_balance (cerys);
  ChbDate day;

  CHB_ASSERT_OK (chb_lend, campaign, chb_id (chb_drive_person (window, "Lender")), chb_id (cerys), CHB_POUND,
                 5, "");
  meet (window, "happenings.demand");
  day = campaign->today;
  chb_drive_press ("Write the Letter…");
  chb_drive_find ("ChbPreview");
  chb_drive_shoot ("demand-letter");
  chb_drive_keys ("Escape");
  chb_drive_press ("Make the Demand");
  chb_drive_see ("who pays it all");
  chb_drive_see ("Decided: Sir Lender would demand");
  chb_drive_shoot ("decided");
  g_assert_cmpint (chb_knight_balance (cerys), ==, purse);

  chb_drive_press ("Take Back");
  g_assert_cmpint (chb_knight_balance (cerys), ==, purse + CHB_POUND);
  g_assert_cmpint (campaign->today, ==, day);
  open_the_matter ();
  chb_drive_press ("Drop");
  chb_drive_press ("Go On to 30 Morgat");
  g_assert_cmpint (campaign->today, >, day);
  chb_drive_press ("Stop Here");
  chb_drive_close (window);
}

static void
an_invitation_is_taken_and_an_offer_turns_them_off (void)
{
  ChbWindow *window = open_in_autumn ("invitation.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbHorse *horse;

  meet (window, "happenings.invitation");
  chb_drive_press ("Write the Letter…");
  chb_drive_find ("ChbPreview");
  chb_drive_shoot ("invitation-letter");
  chb_drive_keys ("Escape");
  chb_drive_press ("Accept");
  chb_drive_see (" invites ");
  chb_drive_press ("Stop Here");
  chb_drive_see ("Tourney at ");
  chb_drive_shoot ("invited");
  chb_history_undo (campaign);
  chb_happening_drop (waiting (window));
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "happenings.invitation", "0");
  chb_drive_see ("The Months Between");

  meet (window, "happenings.offer");
  horse = CHB_FIND (ChbHorse, campaign, waiting (window)->cause);
  chb_drive_press ("Sell");
  chb_drive_see ("Decided: ");
  g_assert_true (chb_parent (horse) != chb_drive_person (window, "Cerys"));
  chb_drive_keys ("ctrl+z");
  open_the_matter ();
  g_assert_true (chb_parent (horse) == chb_drive_person (window, "Cerys"));
  chb_drive_press ("Turn Happenings Off");
  g_assert_null (waiting (window));
  chb_drive_press ("Stop Here");
  chb_drive_see ("Needs Attention");
  g_assert_false (chb_drive_shows ("The Months Between"));
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/a_player_rests_draws_a_wage_and_is_rewarded",
                   a_player_rests_draws_a_wage_and_is_rewarded);
  g_test_add_func ("/time_goes_on_after_a_demand_and_its_letter", time_goes_on_after_a_demand_and_its_letter);
  g_test_add_func ("/an_invitation_is_taken_and_an_offer_turns_them_off",
                   an_invitation_is_taken_and_an_offer_turns_them_off);
  return chb_drive_run ();
}
