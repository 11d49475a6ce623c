/* The general events as a campaign runs them: entries, rounds, ties, places and prizes. */
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-exchequer.h"
#include "support/chb-test-play.h"

static ChbEvent *
event_called (const ChbCampaign *campaign, const char *key)
{
  return chb_event_find (CHB_FIRST (ChbTournament, campaign), key);
}

static ChbKnight *
rider (const ChbCampaign *campaign, int number)
{
  return chb_campaign_find (campaign, CHB_ID (CHB_KIND_KNIGHT, number));
}

/* Plain knights, entered for that event alone, which is drawn. */
static ChbCampaign *
drawn (const char *key, int count)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  for (int i = 1; i <= count; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      CHB_ASSERT_OK (chb_enter, event_called (campaign, key), chb_test_plain (campaign, name));
    }
  CHB_ASSERT_OK (chb_draw, event_called (campaign, key), CHB_DRAW_RANDOM);
  return campaign;
}

/* A digit for each rider in turn; a dash for one who must have no bout open. */
static void
score_round (const ChbEvent *event, const char *scores)
{
  g_autoptr (GPtrArray) bouts = g_ptr_array_new ();

  for (int i = 0; scores[i]; i++)
    g_ptr_array_add (bouts, chb_bouts_latest_of (event, rider (chb_campaign_of (event), i + 1)));
  for (int i = 0; scores[i]; i++)
    g_assert_cmpint (chb_bout_has_ended (bouts->pdata[i]), ==, scores[i] == '-');
  for (int i = 0; scores[i]; i++)
    if (scores[i] != '-')
      CHB_ASSERT_OK (chb_enter_score, bouts->pdata[i], scores[i] - '0');
  chb_test_assert_sound (chb_campaign_of (event));
}

static void
assert_places (const ChbEvent *event, const char *places)
{
  g_autoptr (GString) found = g_string_new (NULL);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    g_string_append_printf (found, "%d", entrant->place);
  g_assert_cmpstr (found->str, ==, places);
}

static void
run (ChbEvent *event)
{
  ChbBout *waiting;

  CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_PRESENT, CHB_RUN_TO_THE_END, &waiting);
  g_assert_null (waiting);
  g_assert_cmpint (event->stage, ==, CHB_STAGE_FINISHED);
  chb_test_assert_sound (chb_campaign_of (event));
}

static void
only_those_tied_for_first_shoot_off (void)
{
  g_autoptr (ChbCampaign) campaign = drawn ("archery", 6);
  const ChbEvent *event = event_called (campaign, "archery");

  score_round (event, "979975");
  assert_places (event, "040046");
  score_round (event, "3-66--");
  score_round (event, "--12--");
  assert_places (event, "342146");
  g_assert_cmpint (chb_possession_price (chb_possessions_find_role (rider (campaign, 4), CHB_ROLE_PRIZE)), ==,
                   300 * CHB_PENNY);
  g_assert_cmpint (rider (campaign, 4)->renown, ==, 3);
}

static void
if_nobody_runs_clean_those_not_hit_run_again (void)
{
  g_autoptr (ChbCampaign) campaign = drawn ("quintain", 6);
  const ChbEvent *event = event_called (campaign, "quintain");

  score_round (event, "222210");
  assert_places (event, "000055");
  score_round (event, "1101--");
  score_round (event, "00-0--");
  assert_places (event, "004055");
  score_round (event, "12-0--");
  assert_places (event, "214255");
  g_assert_cmpint (chb_knight_balance (rider (campaign, 2)), ==, (360 - 24 + 60) * CHB_PENNY);
}

static void
after_a_hundred_rounds_the_best_eml_wins (void)
{
  g_autoptr (ChbCampaign) campaign = drawn ("ring", 3);
  const ChbEvent *event = event_called (campaign, "ring");

  chb_test_edit (rider (campaign, 2), "lance", "80");
  for (int round = 1; round <= 100; round++)
    score_round (event, "111");
  assert_places (event, "212");
  g_assert_cmpint (chb_knight_balance (rider (campaign, 2)), ==, (360 - 24 + 240) * CHB_PENNY);
}

static void
every_event_ends_with_none_one_or_only_the_hopeless (void)
{
  for (const ChbEventKind *const *kind = chb_event_kinds; *kind; kind++)
    for (int count = 0; count <= 5; count++)
      {
        g_autoptr (ChbCampaign) campaign = drawn ((*kind)->key, count);
        ChbEvent *event = event_called (campaign, (*kind)->key);
        int champions = 0;

        /* Three have no skill at all, and four are too hurt to take the field. */
        CHB_FOREACH (ChbKnight, person, campaign)
          {
            for (ChbSkill skill = 0; count == 3 && skill < CHB_N_SKILLS; skill++)
              chb_test_edit (person, chb_skills[skill].key, "0");
            if (count == 4)
              chb_test_wound (person, CHB_SEVERITY_GRIEVOUS, 25);
          }
        run (event);
        CHB_FOREACH_OF (ChbEntrant, entrant, event)
          {
            g_assert_true (entrant->place > 0 || (*kind)->teams.rules);
            champions += entrant->place == 1 ? 1 : 0;
          }
        /* Only those who end the Melee free are placed. */
        if (g_str_equal ((*kind)->key, "melee"))
          g_assert_cmpint (champions, <=, MIN (count, 1));
        else
          g_assert_cmpint (champions, ==, MIN (count, 1));
      }
}

static void
commoners_enter_what_they_are_good_at_and_pay_for_archery_alone (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *archery = event_called (campaign, "archery");
  ChbKnight *dunn;

  CHB_ASSERT_OK (dunn = chb_add_person, campaign, "Dunn", CHB_RANK_COMMONER, FALSE);
  chb_test_edit (dunn, "longbow", "50");
  chb_test_edit (dunn, "throwing", "50");
  chb_test_edit (dunn, "unarmed", "49");
  chb_test_edit (dunn, "spear", "49");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (archery));
  CHB_FOREACH (ChbEvent, event, campaign)
    g_assert_cmpint (chb_entrants_count (event), ==, event == archery || g_str_equal (event->kind, "log"));
  g_assert_cmpint (chb_knight_balance (dunn), ==, 35 * CHB_PENNY);
  CHB_ASSERT_REFUSED ("Not of gentle birth", chb_enter, event_called (campaign, "ring"), dunn);
  CHB_ASSERT_REFUSED ("No horse fit to ride. No lance", chb_enter, event_called (campaign, "quintain"), dunn);

  CHB_ASSERT_OK (chb_strike_off, archery, dunn);
  g_assert_cmpint (chb_knight_balance (dunn), ==, 36 * CHB_PENNY);
  g_assert_cmpint (chb_exchequer_revenue (chb_parent (archery)), ==, 0);
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (dunn), CHB_ACCOUNT_WORLD, 36 * CHB_PENNY, "");
  CHB_ASSERT_REFUSED ("Cannot pay", chb_enter, archery, dunn);
}

static void
one_knight_in_four_enters_the_ring_and_the_quintain (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 1000);

  /* 250, within four standard errors. */
  g_assert_cmpint (ABS (chb_entrants_count (event_called (campaign, "ring")) - 250), <=, 55);
  g_assert_cmpint (ABS (chb_entrants_count (event_called (campaign, "quintain")) - 250), <=, 55);
}

static void
wounds_wind_and_armour_count (void)
{
  g_autoptr (ChbCampaign) campaign = drawn ("archery", 1);
  ChbEvent *archery = event_called (campaign, "archery");
  ChbKnight *plain = rider (campaign, 1);

  /* Longbow 20, aiming 13 and a medium bow's -15 at 100 yards. */
  chb_test_edit (archery, "wind", "0");
  g_assert_cmpint (chb_event_eml (archery, plain), ==, 18);
  chb_test_edit (archery, "wind", "2");
  g_assert_cmpint (chb_event_eml (archery, plain), ==, 8);
  CHB_ASSERT_OK (chb_buy, plain, chb_test_gear ("heavy-longbow"), 1, 0, NULL);
  g_assert_cmpint (chb_event_eml (archery, plain), ==, 13);
  /* 66.5 lb and the bow's 3, on Endurance 13. */
  chb_test_edit (archery, "armoured", "yes");
  g_assert_cmpint (chb_event_eml (archery, plain), ==, 2);

  chb_test_wound (plain, CHB_SEVERITY_MINOR, 7);
  g_assert_cmpint (chb_event_eml (event_called (campaign, "log"), plain), ==, 50 - 2 - 7);
}

static void
the_days_wind_is_none_or_one_twice_as_often_as_two (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  int days[3] = { 0 };

  for (int day = 0; day < 10000; day++)
    days[chb_windforce_of_day (campaign, campaign->today + day)]++;
  g_assert_cmpint (ABS (days[0] - 4000), <=, 200);
  g_assert_cmpint (ABS (days[2] - 2000), <=, 160);
}

static void
replaying_a_run_takes_back_the_later_rounds_and_the_prize (void)
{
  g_autoptr (ChbCampaign) campaign = drawn ("quintain", 3);
  const ChbEvent *event = event_called (campaign, "quintain");
  ChbBout *bout = chb_bouts_first_of (event, rider (campaign, 3));
  g_autoptr (GArray) preview = NULL;

  score_round (event, "220");
  score_round (event, "20-");
  preview = chb_correction_preview (bout, CHB_CORRECTION_REPLAY);
  g_assert_cmpuint (preview->len, ==, 4);
  CHB_ASSERT_HAS (g_array_index (preview, ChbConsequence, 3).text, "Rider 1 — Prize: The Quintain, 5s");
  CHB_ASSERT_REFUSED ("no other side", chb_correct, bout, CHB_CORRECTION_AWARD);

  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  assert_places (event, "000");
  g_assert_cmpint (chb_knight_balance (rider (campaign, 1)), ==, (360 - 24) * CHB_PENNY);
  g_assert_cmpint (rider (campaign, 1)->renown, ==, 0);
  score_round (event, "--2");
  score_round (event, "002");
  assert_places (event, "221");
}

static void
a_latecomer_goes_in_the_first_round_and_the_disqualified_come_last (void)
{
  g_autoptr (ChbCampaign) campaign = drawn ("log", 2);
  ChbEvent *event = event_called (campaign, "log");

  CHB_ASSERT_OK (chb_enter_score, chb_bouts_first_of (event, rider (campaign, 1)), 40);
  CHB_ASSERT_OK (chb_enter, event, chb_test_plain (campaign, "Late"));
  CHB_ASSERT_OK (chb_set_standing, event, rider (campaign, 1), CHB_STANDING_DISQUALIFIED);
  score_round (event, "-55");
  CHB_ASSERT_REFUSED ("too late", chb_enter, event, chb_test_plain (campaign, "Later"));
  score_round (event, "-12");
  assert_places (event, "321");
}

static void
a_joust_stands_once_a_later_event_has_begun (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbEvent *log = event_called (campaign, "log");

  CHB_ASSERT_OK (chb_enter, log, chb_test_plain (campaign, "Hurler"));
  chb_test_run (campaign);
  CHB_ASSERT_OK (chb_correction_is_possible, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
  run (log);
  CHB_ASSERT_REFUSED ("Log-hurling", chb_correct, chb_test_bout (campaign, 1, 0), CHB_CORRECTION_REPLAY);
}

static void
whoever_is_mended_after_the_fees_is_entered_at_the_draw (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbEvent *joust = chb_test_event (campaign);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  ChbRecord *waiting;

  chb_test_edit (chb_knight_lance (aldo), "quantity", "2");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (joust));
  g_assert_null (chb_entrant_find (joust, aldo));
  CHB_ASSERT_OK (chb_buy_what_is_missing, aldo, chb_refusals_for_event (joust, aldo), NULL);
  CHB_ASSERT_OK (chb_calendar_reach, CHB_FIRST_OF (ChbOccasion, joust), CHB_TABLE_PRESENT, &waiting);
  g_assert_nonnull (chb_entrant_find (joust, aldo));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (only_those_tied_for_first_shoot_off);
  CHB_ADD_TEST (if_nobody_runs_clean_those_not_hit_run_again);
  CHB_ADD_TEST (after_a_hundred_rounds_the_best_eml_wins);
  CHB_ADD_TEST (every_event_ends_with_none_one_or_only_the_hopeless);
  CHB_ADD_TEST (commoners_enter_what_they_are_good_at_and_pay_for_archery_alone);
  CHB_ADD_TEST (one_knight_in_four_enters_the_ring_and_the_quintain);
  CHB_ADD_TEST (wounds_wind_and_armour_count);
  CHB_ADD_TEST (the_days_wind_is_none_or_one_twice_as_often_as_two);
  CHB_ADD_TEST (replaying_a_run_takes_back_the_later_rounds_and_the_prize);
  CHB_ADD_TEST (a_latecomer_goes_in_the_first_round_and_the_disqualified_come_last);
  CHB_ADD_TEST (a_joust_stands_once_a_later_event_has_begun);
  CHB_ADD_TEST (whoever_is_mended_after_the_fees_is_entered_at_the_draw);
  return g_test_run ();
}
