#include "campaign/chb-house-rules.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "rules/tables/chb-cells.h"
#include "support/chb-test-play.h"

static void
a_house_rule_holds_until_it_is_undone (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ranks.landless.fee", "£1");
  g_assert_cmpint (chb_fee_due (chb_parent (chb_test_event (campaign)), knight), ==, CHB_POUND);
  chb_history_undo (campaign);
  g_assert_cmpint (chb_fee_due (chb_parent (chb_test_event (campaign)), knight), ==, 24 * CHB_PENNY);
}

static void
bad_values_are_refused_with_a_reason (void)
{
  const char *const bad[][3] = {
    { "ranks.earl.fee", "plenty", "plenty" }, { "joust.passes", "-1", "-1" },
    { "counterstrike.ms.ms", "Q*1", "Q*1" },  { "switches.splinters", "maybe", "maybe" },
    { "locations.eye.head", "3", "Head" },    { "locations.calf.body", "90", "90" },
    { "ranks.earl.share", "90", "100" },      { "exchequer.larani", "99", "revenue" },
    { "acclaim.8.cs", "1000", "999" }
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID (bad[i][2], chb_test_house_rule, campaign, bad[i][0], bad[i][1]);
  g_assert_cmpint (chb_count_house_rules (campaign, NULL), ==, 0);
  g_assert_cmpmem (chb_campaign_tables (campaign), sizeof (ChbTables), chb_test_tables (),
                   sizeof (ChbTables));
}

static void
a_refusal_names_the_rule (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_INVALID ("The Exchequer, Provisions for each knight: The amount cannot be over £1000000",
                      chb_test_house_rule, campaign, "exchequer.provisions", "24000000000d");
  CHB_ASSERT_INVALID ("Wounds, Eye, Serious: ", chb_test_house_rule, campaign, "wounds.eye.serious", "1");
}

static void
the_exchequer_pays_costs_that_are_too_great_for_one_payment (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 101);
  const ChbTournament *tournament = chb_parent (chb_test_event (campaign));
  ChbMoney paid = 0;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "exchequer.provisions", "£1000000");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_FOREACH_OF (ChbTransfer, transfer, tournament)
    paid += g_str_equal (transfer->subject, "exchequer.provisions") ? transfer->amount : 0;
  g_assert_cmpint (paid, ==, 101000000 * CHB_POUND);
  chb_test_assert_sound (campaign);
}

static void
a_cell_a_table_or_everything_can_be_reset (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbCell cell;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ranks.earl.fee", "1d");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "joust.passes", "3");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "aim.head.cost", "3");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "aim.head.cost", "10");
  g_assert_cmpint (chb_count_house_rules (campaign, NULL), ==, 2);
  CHB_ASSERT_OK (chb_cell_find, chb_test_tables (), "joust.passes", &cell);
  CHB_ASSERT_OK (chb_reset_house_rules, campaign, cell.table);
  g_assert_cmpint (chb_campaign_tables (campaign)->joust.passes, ==, 10);
  g_assert_cmpint (chb_campaign_tables (campaign)->ranks[CHB_RANK_EARL].fee, ==, CHB_PENNY);
  CHB_ASSERT_OK (chb_reset_house_rules, campaign, NULL);
  g_assert_cmpint (chb_count_house_rules (campaign, NULL), ==, 0);
}

static void
deaths_are_switched_apart_for_players_and_the_rest (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  ChbFighter fighter;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.players-die", "no");
  chb_build_footman (knight, FALSE, &fighter);
  g_assert_true (fighter.can_die);
  chb_test_edit (knight, "player", "yes");
  chb_build_footman (knight, FALSE, &fighter);
  g_assert_false (fighter.can_die);
}

static void
the_prize_is_the_gms_to_set (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "events.joust.prize", "£5");
  chb_test_run (campaign);
  g_assert_cmpint (chb_possession_price (chb_possessions_find_role (
                       chb_event_champion (chb_test_event (campaign)), CHB_ROLE_PRIZE)),
                   ==, 5 * CHB_POUND);
}

static void
this_tournament_and_the_next_follow_a_changed_date (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbEvent *event;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "events.joust.day", "15");
  g_assert_cmpint (CHB_FIRST_OF (ChbOccasion, chb_test_event (campaign))->date, ==, chb_date (720, 5, 15));
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  event = CHB_FIRST_OF (ChbEvent, chb_tournament_coming (campaign));
  g_assert_cmpint (CHB_FIRST_OF (ChbOccasion, event)->date, ==, chb_date (721, 5, 15));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_house_rule_holds_until_it_is_undone);
  CHB_ADD_TEST (bad_values_are_refused_with_a_reason);
  CHB_ADD_TEST (a_refusal_names_the_rule);
  CHB_ADD_TEST (the_exchequer_pays_costs_that_are_too_great_for_one_payment);
  CHB_ADD_TEST (a_cell_a_table_or_everything_can_be_reset);
  CHB_ADD_TEST (deaths_are_switched_apart_for_players_and_the_rest);
  CHB_ADD_TEST (the_prize_is_the_gms_to_set);
  CHB_ADD_TEST (this_tournament_and_the_next_follow_a_changed_date);
  return g_test_run ();
}
