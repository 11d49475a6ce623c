/* The figures in the printed ledgers, and past years. */
#include "play/money/chb-ransoms.h"
#include "play/people/chb-edits.h"
#include "support/chb-test-report.h"

static ChbReportRequest
for_the_gm (const ChbCampaign *campaign)
{
  return chb_test_request (campaign, CHB_AUDIENCE_GM, NULL);
}

static void
a_statement_and_the_ransom_ledger_agree_on_a_part_payment (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *bren = chb_test_plain (campaign, "Bren"), *cerys = chb_test_plain (campaign, "Cerys");
  g_autofree char *ledger = NULL, *statement = NULL, *purses = NULL;
  ChbRansom *ransom;

  CHB_ASSERT_OK (ransom = chb_ransom_enter, bren, cerys, 1200 * CHB_PENNY, chb_date (720, 8, 1), "");
  CHB_ASSERT_OK (chb_ransom_settle, ransom, &(ChbSettlement){ 180 * CHB_PENNY });
  ledger = chb_test_rows ("ransoms", for_the_gm (campaign));
  CHB_ASSERT_HAS (ledger, "\n1|£5|15s|0d|0d|£4 5s|\n");
  CHB_ASSERT_HAS (ledger, "\nBren|Cerys|Capture|£5|15s in coin|1 Halane|£4 5s|\n");

  statement = chb_test_rows ("purses", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, bren));
  CHB_ASSERT_HAS (statement, "|Ransom|Cerys||15s|15s|\n|In all||£1 10s|15s|15s|\n");
  CHB_ASSERT_HAS (statement, "\nBren|Cerys|Ransom|1 Halane|£4 5s|\n");
  purses = chb_test_rows ("purses", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));
  CHB_ASSERT_HAS (purses, "\nCerys|Landless knight|£2 5s||£2 5s||\n");
}

static void
a_ledger_keeps_to_the_rows_that_were_chosen (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren");
  g_autoptr (GArray) only = g_array_new (FALSE, FALSE, sizeof (ChbId));
  ChbReportRequest request = for_the_gm (campaign);
  g_autofree char *wounds = NULL, *purses = NULL;

  chb_test_wound (aldo, CHB_SEVERITY_SERIOUS, 14);
  chb_test_wound (bren, CHB_SEVERITY_MINOR, 3);
  chb_test_wound (bren, CHB_SEVERITY_SERIOUS, 11);
  CHB_FOREACH_WOUND (injury, bren)
    g_array_append_val (only, injury->record.id);
  g_array_append_vals (
      only, (const ChbId[]){ chb_id (bren), CHB_ACCOUNT_EXCHEQUER, CHB_ID (CHB_KIND_INJURY, 99) }, 3);
  request.only = only;

  wounds = chb_test_rows ("injuries", request);
  CHB_ASSERT_HAS (wounds, "\nSerious|1|1|11|11|\nGrievous|0|0|0|0|\nIn all|2|2|14|14|\n");
  CHB_ASSERT_LACKS (wounds, "Aldo");
  purses = chb_test_rows ("purses", request);
  CHB_ASSERT_HAS (purses, "\nBren|");
  CHB_ASSERT_HAS (purses, "\nThe Exchequer|");
  CHB_ASSERT_LACKS (purses, "Aldo");
}

static void
the_exchequer_counts_the_fees_by_rank (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 10);
  g_autofree char *fees =
      chb_money_describe (10 * chb_campaign_tables (campaign)->ranks[CHB_RANK_LANDLESS].fee);
  g_autofree char *row = g_strdup_printf ("\nLandless knights|10|%s|\nIn all|10|%s|\n", fees, fees);
  g_autofree char *rows =
      chb_test_rows ("exchequer", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));

  CHB_ASSERT_HAS (rows, row);
  CHB_ASSERT_HAS (rows, "forecast");
  CHB_ASSERT_HAS (rows, "The Exchequer’s loss");
}

static void
a_players_page_follows_him_through_the_draw (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  ChbBout *first = chb_test_bout (campaign, 1, 0), *second = chb_test_bout (campaign, 1, 1);
  ChbKnight *reader = chb_bout_person (first, CHB_SIDE_A), *rival = chb_bout_person (second, CHB_SIDE_B);
  g_autofree char *path =
      g_strdup_printf ("The Joust|Semi-finals: beat %s (unhorsed)\nFinal: lost to %s (on foot)|2 of 4|",
                       chb_bout_person (first, CHB_SIDE_B)->name, rival->name);
  g_autofree char *rows = NULL, *text = NULL;

  CHB_ASSERT_OK (chb_enter_outcome, first, reader, CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_enter_outcome, second, rival, CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_enter_outcome, chb_test_bout (campaign, 2, 0), rival, CHB_ENDING_ON_FOOT);
  chb_test_wound (reader, CHB_SEVERITY_SERIOUS, 14);
  rows = chb_test_rows ("sheet", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, reader));
  CHB_ASSERT_HAS (rows, path);
  CHB_ASSERT_HAS (rows, "|14|14|");
  CHB_ASSERT_HAS (rows, "|Entry fee");
  text = chb_test_printed ("sheet", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, reader));
  CHB_ASSERT_HAS (text, "Page 1 of 1");
}

static char *
wounds_without_forecasts (const ChbCampaign *campaign)
{
  g_autofree char *rows = chb_test_rows ("injuries", for_the_gm (campaign));
  g_autoptr (GRegex) forecast = g_regex_new ("Until about [^|]*", 0, 0, NULL);

  char *unfit = strstr (rows, "\nUnfit to ride|");

  if (unfit)
    unfit[1] = '\0';
  return g_regex_replace_literal (forecast, rows, -1, 0, "Healing", 0, NULL);
}

static void
a_past_year_prints_as_it_did_at_its_close (void)
{
  static const char *const keys[] = { "results", "bracket",   "entries",  "ransoms",
                                      "purses",  "exchequer", "champions" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) then = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *wounds = NULL;
  ChbKnight *debtor;
  ChbRansom *ransom;

  CHB_ASSERT_OK (chb_generate_people, campaign, 60, 12);
  debtor = chb_test_veteran (campaign, "Debtor");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_OK (ransom = chb_ransom_enter, debtor, CHB_FIRST (ChbKnight, campaign), CHB_POUND,
                 campaign->today + 9, "");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_ptr_array_add (then, chb_test_rows (keys[i], for_the_gm (campaign)));
  wounds = wounds_without_forecasts (campaign);

  CHB_ASSERT_OK (chb_calendar_advance, campaign, 1, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_ASSERT_OK (chb_ransom_settle, ransom, &(ChbSettlement){ CHB_POUND });
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    CHB_ASSERT_GIVES (chb_test_rows (keys[i], for_the_gm (campaign)), then->pdata[i]);
  CHB_ASSERT_GIVES (wounds_without_forecasts (campaign), wounds);
}

static void
the_odds_board_prices_the_field_and_the_next_bouts (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *veteran = chb_test_veteran (campaign, "Veteran"), *plain = chb_test_plain (campaign, "Plain");
  g_autofree char *empty = chb_test_rows ("odds", for_the_gm (campaign)), *board = NULL;

  CHB_ASSERT_HAS (empty, "only on an event that has entrants");
  chb_test_edit (veteran, "alias", "The Stranger");
  CHB_ASSERT_OK (chb_enter, chb_test_event (campaign), veteran);
  CHB_ASSERT_OK (chb_enter, chb_test_event (campaign), plain);
  CHB_ASSERT_OK (chb_draw, chb_test_event (campaign), CHB_DRAW_RANDOM);
  board = chb_test_rows ("odds", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));
  /* He wins 85 in 100, so fair odds less a tenth are 0.159 and 5.1 to 1. */
  CHB_ASSERT_HAS (board, "\nThe Stranger||1 to 7|\nPlain|");
  CHB_ASSERT_HAS (board, "|Plain|5 to 1|");
  CHB_ASSERT_LACKS (board, "Veteran");
}

static void
a_part_paid_ransom_stands_among_the_debts_and_the_dead_are_marked (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren");
  g_autofree char *debts = NULL, *page = NULL;
  ChbRansom *ransom;

  CHB_ASSERT_OK (ransom = chb_ransom_enter, aldo, bren, 3 * CHB_POUND, campaign->today + 9, "");
  CHB_ASSERT_OK (chb_ransom_settle, ransom, &(ChbSettlement){ CHB_POUND });
  debts = chb_test_rows ("sheet", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, aldo));
  CHB_ASSERT_HAS (debts, "Aldo|Bren|Ransom|2 Larane|£2|");
  /* A player's estate waits, and his ransom with it. */
  chb_test_edit (aldo, "player", "yes");
  chb_set_state (aldo, CHB_STATE_DEAD);
  page = chb_test_rows ("ransoms", chb_test_request (campaign, CHB_AUDIENCE_GM, NULL));
  CHB_ASSERT_HAS (page, "Aldo †|");
  CHB_ASSERT_HAS (page, "|£2|");
}

static void
a_readers_injuries_are_his_own_and_give_their_cause (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_plain (campaign, "Bren");
  g_autofree char *page = NULL;

  chb_test_edit (chb_test_cut (aldo, CHB_SEVERITY_SERIOUS, 12, "ms"), "how", "A brawl");
  chb_test_cut (bren, CHB_SEVERITY_SERIOUS, 12, "ms");
  page = chb_test_rows ("injuries", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, aldo));
  CHB_ASSERT_HAS (page, "|A brawl|");
  CHB_ASSERT_LACKS (page, "Bren");
}

static void
a_players_page_tells_his_melee_in_a_sentence (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 4);
  g_autofree char *page = NULL;

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  page = chb_test_rows ("sheet",
                        chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, CHB_FIRST (ChbKnight, campaign)));
  CHB_ASSERT_HAS (page, "|Rode for the ");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_statement_and_the_ransom_ledger_agree_on_a_part_payment);
  CHB_ADD_TEST (a_ledger_keeps_to_the_rows_that_were_chosen);
  CHB_ADD_TEST (the_exchequer_counts_the_fees_by_rank);
  CHB_ADD_TEST (a_players_page_follows_him_through_the_draw);
  CHB_ADD_TEST (a_past_year_prints_as_it_did_at_its_close);
  CHB_ADD_TEST (the_odds_board_prices_the_field_and_the_next_bouts);
  CHB_ADD_TEST (a_part_paid_ransom_stands_among_the_debts_and_the_dead_are_marked);
  CHB_ADD_TEST (a_readers_injuries_are_his_own_and_give_their_cause);
  CHB_ADD_TEST (a_players_page_tells_his_melee_in_a_sentence);
  return g_test_run ();
}
