/* Duels: their terms, how they end, and what reaches the ledgers. */

#include "campaign/chb-agenda.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-recap.h"
#include "events/joust/rules/chb-joust.h"
#include "model/realm/chb-tie.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-ransom.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-table-play.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-rival-challenge.h"
#include "play/money/chb-trade.h"
#include "play/odds/chb-betting.h"
#include "play/odds/chb-forecast.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-correction.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-programme.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"
#include "support/chb-test-play.h"

#define PURSE (360 * CHB_PENNY)

typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *a, *b;
} Pair;

static Pair
pair_new (gint64 seed)
{
  Pair pair = { chb_test_campaign (seed) };

  pair.a = chb_test_plain (pair.campaign, "Aldo");
  pair.b = chb_test_plain (pair.campaign, "Bren");
  return pair;
}

static void
pair_clear (Pair *pair)
{
  chb_test_assert_sound (pair->campaign);
  g_object_unref (pair->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

static ChbBout *
issue (const Pair *pair, ChbDuelTerms terms, ChbStake stake, int days)
{
  ChbBout *bout = NULL;

  CHB_ASSERT_OK (bout = chb_duel_issue, pair->a, pair->b,
                 (&(ChbChallengeTerms){ terms, stake, pair->campaign->today + days }));
  return bout;
}

static ChbBout *
won_by_a (const Pair *pair, ChbStake stake)
{
  ChbBout *bout = issue (pair, (ChbDuelTerms){ 0 }, stake, 0);

  CHB_ASSERT_OK (chb_enter_outcome, bout, pair->a, CHB_ENDING_UNHORSED);
  return bout;
}

static int
count (const GArray *lines, int code)
{
  int found = 0;

  for (guint i = 0; i < lines->len; i++)
    found += g_array_index (lines, ChbLine, i).code == code ? 1 : 0;
  return found;
}

static void
check_ending (const ChbContest *end, const GArray *lines, const ChbTables *tables)
{
  const ChbDuelTerms *terms = &end->terms;
  const ChbFighter *winner = &end->side[end->winner], *loser = &end->side[chb_other (end->winner)];
  const ChbJoust *joust = terms->form == CHB_FORM_WRESTLING ? NULL : (const ChbJoust *) end;

  if (end->ending == CHB_ENDING_YIELDED)
    g_assert_true ((joust ? chb_fighter_is_unfit (loser, tables) : loser->points_taken >= 10)
                   && terms->until != CHB_UNTIL_DEATH);
  if (end->ending == CHB_ENDING_BLOOD)
    g_assert_cmpint (loser->points_taken, >, winner->points_taken);
  if (terms->until == CHB_UNTIL_DEATH && end->ending != CHB_ENDING_DRAWN)
    g_assert_true (loser->dead || winner->unconscious);
  if (!joust)
    return;
  if (end->ending == CHB_ENDING_LANCES)
    g_assert_cmpint (joust->lances_broken[end->winner], >, joust->lances_broken[chb_other (end->winner)]);
  if (terms->form == CHB_FORM_JOUST && terms->until == CHB_UNTIL_COURSES && end->ending == CHB_ENDING_DRAWN)
    g_assert_cmpint (joust->lances_broken[CHB_SIDE_A], ==, joust->lances_broken[CHB_SIDE_B]);
  if (terms->until == CHB_UNTIL_COURSES)
    g_assert_cmpint (MAX (joust->passes, joust->rounds), <=, 3);
  if (terms->form == CHB_FORM_FOOT)
    g_assert_cmpint (joust->passes, ==, 0);
  if (terms->arms == CHB_ARMS_OF_WAR)
    g_assert_cmpint (count (lines, CHB_JOUST_SPLINTER), ==, 0);
}

#define ENDING(name) CHB_BIT (CHB_ENDING_##name)

/* Each must come to its own end at times, and to no end that its terms rule out. */
static void
all_terms_are_fought_to_their_own_ends (void)
{
  const guint falls =
      ENDING (UNHORSED) | ENDING (ON_FOOT) | ENDING (THROWN) | ENDING (OUT_OF_RING) | ENDING (FALLS);
  const guint counts = ENDING (LANCES) | ENDING (DECISION), always = ENDING (KNOCKED_OUT) | ENDING (DRAWN);
  const guint own[CHB_N_UNTILS] = { counts, falls, ENDING (BLOOD), ENDING (YIELDED), ENDING (KNOCKED_OUT) };
  const guint also[CHB_N_UNTILS] = { falls | ENDING (YIELDED), ENDING (YIELDED) };
  const int runs = g_test_thorough () ? 2000 : 100;
  g_auto (Pair) pair = pair_new (1);
  const ChbTables *tables = chb_campaign_tables (pair.campaign);

  for (int i = 0; i < CHB_N_FORMS * 2 * CHB_N_UNTILS; i++)
    {
      ChbDuelTerms terms = { (ChbDuelForm) (i / CHB_N_UNTILS / 2), (ChbDuelArms) (i / CHB_N_UNTILS % 2),
                             (ChbDuelEnd) (i % CHB_N_UNTILS) };
      const ChbBout *bout = issue (&pair, terms, (ChbStake){ 0 }, 1);
      g_autoptr (GString) tally = g_string_new (NULL);
      int endings[CHB_N_ENDINGS] = { 0 }, steps = 0, dead = 0;
      guint seen = 0;

      for (int run = 0; run < runs; run++)
        {
          g_autofree ChbContest *contest = chb_bout_set_up (bout);
          g_autoptr (GArray) lines = chb_transcript_new ();
          ChbDice dice = { chb_rng_new (run, "duel"), .transcript = lines };

          for (; contest->ending == CHB_ENDING_NONE; steps++)
            chb_bout_rules (bout)->step (contest, tables, &dice);
          check_ending (contest, lines, tables);
          endings[contest->ending]++;
          dead += contest->side[CHB_SIDE_A].dead + contest->side[CHB_SIDE_B].dead;
          seen |= CHB_BIT (contest->ending);
        }
      for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
        if (endings[ending] > 0)
          g_string_append_printf (tally, " %s %d", chb_endings[ending].key, endings[ending]);
      g_test_message ("%s %s %s: %.1f steps, %d dead,%s", chb_duel_forms[terms.form].key,
                      chb_duel_arms[terms.arms].key, chb_duel_ends[terms.until].key, (double) steps / runs,
                      dead, tally->str);
      g_assert_cmpuint (seen & own[terms.until], !=, 0);
      g_assert_cmpuint (seen & ~(own[terms.until] | also[terms.until] | always), ==, 0);
      g_assert_cmpuint (seen & ~chb_event_kind (chb_parent (bout))->endings, ==, 0);
    }
}

static void
arms_of_war_have_edge_and_point_and_a_helm_hampers_on_foot (void)
{
  g_auto (Pair) pair = pair_new (1);
  g_autofree ChbContest *war = NULL, *peace = NULL;
  const ChbFighter *sharp, *blunt;
  ChbBout *on_foot;

  CHB_ASSERT_OK (chb_buy, pair.a, chb_test_gear ("broadsword"), 1, 0, NULL);
  war = chb_bout_set_up (issue (&pair, (ChbDuelTerms){ CHB_FORM_BOTH, CHB_ARMS_OF_WAR }, (ChbStake){ 0 }, 0));
  on_foot = issue (&pair, (ChbDuelTerms){ CHB_FORM_FOOT }, (ChbStake){ 0 }, 0);
  peace = chb_bout_set_up (on_foot);
  sharp = &war->side[CHB_SIDE_A];
  blunt = &peace->side[CHB_SIDE_A];
  g_assert_true (sharp->lance.aspect == CHB_ASPECT_POINT && sharp->lance.impact == 8
                 && sharp->lance.quality == 11);
  g_assert_true (sharp->sidearm[CHB_SIDEARM_SWORD].aspect == CHB_ASPECT_EDGE
                 && sharp->sidearm[CHB_SIDEARM_SWORD].impact == 5);
  g_assert_true (blunt->sidearm[CHB_SIDEARM_SWORD].aspect == CHB_ASPECT_BLUNT
                 && blunt->sidearm[CHB_SIDEARM_SWORD].impact == 3);
  /* He has a lance of 8 lb, and a sword 1 lb lighter than his mace. */
  g_assert_cmpint (sharp->load - blunt->load, ==, 80 - 10);

  /* The mace's class is the shield's, so there is no bonus. */
  CHB_ASSERT_OK (chb_begin_bout, on_foot, CHB_BOTH_SIDES);
  chb_test_answer_until (on_foot, CHB_FOOT_ATTACK);
  g_assert_cmpint (chb_test_question (on_foot).target, ==,
                   pair.a->skill[CHB_SKILL_MACE] - chb_fighter_penalty (blunt) - 5);
}

static void
a_tourney_sword_can_be_chosen_and_is_sharp_in_war (void)
{
  g_auto (Pair) pair = pair_new (1);
  ChbBout *in_war = issue (&pair, (ChbDuelTerms){ CHB_FORM_FOOT, CHB_ARMS_OF_WAR }, (ChbStake){ 0 }, 0);
  ChbBout *in_peace = issue (&pair, (ChbDuelTerms){ CHB_FORM_FOOT }, (ChbStake){ 0 }, 0);
  g_autofree ChbContest *war = NULL, *peace = NULL;
  const ChbArms *sword;

  chb_test_edit (pair.a, "broadsword", "120");
  chb_test_edit (pair.b, "mace", "120");
  war = chb_bout_set_up (in_war);
  sword = &war->side[CHB_SIDE_A].sidearm[CHB_SIDEARM_SWORD];
  g_assert_true (sword->aspect == CHB_ASPECT_EDGE && sword->impact == 5);
  g_assert_cmpint (war->side[CHB_SIDE_A].favourite, ==, CHB_SIDEARM_SWORD);
  g_assert_cmpint (war->side[CHB_SIDE_B].favourite, ==, CHB_SIDEARM_MACE);

  CHB_ASSERT_OK (chb_challenge_choose_weapon, chb_entrant_find (chb_parent (in_peace), pair.b),
                 chb_possessions_find_role (pair.b, CHB_ROLE_BLUNTED_SWORD));
  peace = chb_bout_set_up (in_peace);
  sword = &peace->side[CHB_SIDE_B].sidearm[CHB_SIDEARM_SWORD];
  g_assert_true (sword->aspect == CHB_ASPECT_BLUNT && sword->impact == 3);
  g_assert_cmpint (peace->side[CHB_SIDE_A].favourite, ==, CHB_SIDEARM_MACE);
  g_assert_cmpint (peace->side[CHB_SIDE_B].favourite, ==, CHB_SIDEARM_SWORD);
}

static void
leaving_in_the_midst_loses_the_stake (void)
{
  for (ChbStanding standing = CHB_STANDING_WITHDRAWN; standing <= CHB_STANDING_DISQUALIFIED; standing++)
    {
      g_auto (Pair) pair = pair_new (1);
      ChbBout *bout = issue (&pair, (ChbDuelTerms){ CHB_FORM_FOOT, CHB_ARMS_OF_PEACE, CHB_UNTIL_YIELD },
                             (ChbStake){ CHB_STAKE_COIN, PURSE }, 0);

      CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
      while (chb_challenge_can_change (chb_parent (bout), NULL))
        CHB_ASSERT_OK (chb_table_answer, bout, "");
      CHB_ASSERT_OK (chb_set_standing, chb_parent (bout), pair.b, standing);
      g_assert_cmpint (bout->ending, ==,
                       standing == CHB_STANDING_WITHDRAWN ? CHB_ENDING_YIELDED : CHB_ENDING_DECISION);
      g_assert_cmpint (chb_knight_balance (pair.a), ==, 2 * PURSE);
      g_assert_cmpint (pair.a->renown, ==, 2);
    }
}

static void
what_cannot_be_fought_is_refused_with_the_reason (void)
{
  g_auto (Pair) pair = pair_new (1);
  ChbChallengeTerms terms = { .date = pair.campaign->today };
  ChbKnight *bare = chb_test_plain (pair.campaign, "Cadoc");

  chb_equip (bare, CHB_KIT_NONE);
  CHB_ASSERT_REFUSED ("named twice", chb_duel_issue, pair.a, pair.a, &terms);
  CHB_ASSERT_REFUSED ("Cadoc has no horse", chb_duel_issue, pair.a, bare, &terms);
  terms.terms.form = CHB_FORM_FOOT;
  CHB_ASSERT_REFUSED ("Cadoc has no weapon", chb_duel_issue, bare, pair.a, &terms);
  terms.stake.kind = CHB_STAKE_MATTER;
  CHB_ASSERT_REFUSED ("what matter", chb_duel_issue, pair.a, pair.b, &terms);
  terms.stake.kind = CHB_STAKE_NONE;
  chb_test_wound (pair.b, CHB_SEVERITY_GRIEVOUS, 25);
  CHB_ASSERT_REFUSED ("Bren is too badly hurt", chb_duel_issue, pair.a, pair.b, &terms);
  chb_set_state (pair.b, CHB_STATE_DEAD);
  CHB_ASSERT_REFUSED ("Bren is dead", chb_duel_issue, pair.a, pair.b, &terms);
  terms.date--;
  CHB_ASSERT_REFUSED ("has passed", chb_duel_issue, pair.a, bare, &terms);
  g_assert_cmpuint (chb_campaign_count (pair.campaign, CHB_KIND_TOURNAMENT), ==, 1);
}

static void
renown_follows_the_result_and_nobody_is_a_champion (void)
{
  g_auto (Pair) pair = pair_new (1);
  g_autoptr (GPtrArray) champions = NULL;
  g_autofree char *chronicle = NULL;

  won_by_a (&pair, (ChbStake){ 0 });
  g_assert_cmpint (pair.a->renown, ==, 2);
  chb_test_edit (pair.b, "renown", "3");
  won_by_a (&pair, (ChbStake){ 0 });
  g_assert_cmpint (pair.a->renown, ==, 6);
  CHB_ASSERT_OK (chb_enter_outcome, issue (&pair, (ChbDuelTerms){ 0 }, (ChbStake){ CHB_STAKE_COIN, 4 }, 0),
                 NULL, CHB_ENDING_DRAWN);
  CHB_ASSERT_OK (chb_duel_refuse, issue (&pair, (ChbDuelTerms){ 0 }, (ChbStake){ CHB_STAKE_COIN, 4 }, 9));
  g_assert_true (pair.a->renown == 6 && pair.b->renown == 2 && chb_knight_balance (pair.b) == PURSE);
  champions = chb_roll_of_champions (pair.campaign);
  g_assert_cmpuint (champions->len, ==, 0);
  chronicle = chb_test_news (chb_chronicle (pair.b, &chb_gm_viewer));
  CHB_ASSERT_HAS (chronicle, "Aldo gains 4 renown.");
  CHB_ASSERT_HAS (chronicle, "fight to a draw.");
  CHB_ASSERT_HAS (chronicle, "Bren loses 1 renown.");
}

static void
a_stake_of_coin_is_paid_or_owed_and_goes_with_a_correction (void)
{
  g_auto (Pair) pair = pair_new (1);
  ChbBout *bout = won_by_a (&pair, (ChbStake){ CHB_STAKE_COIN, PURSE + 40 });

  g_assert_cmpint (chb_knight_balance (pair.a), ==, 2 * PURSE);
  g_assert_cmpint (chb_debt_outstanding (CHB_FIRST_OF (ChbDebt, pair.b)), ==, 40);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_AWARD);
  g_assert_cmpint (chb_knight_balance (pair.b), ==, 2 * PURSE);
  g_assert_cmpuint (CHB_FIRST (ChbDebt, pair.campaign)->debtor, ==, chb_id (pair.a));
  g_assert_true (pair.a->renown == 0 && pair.b->renown == 2);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_true (chb_knight_balance (pair.a) == PURSE && !CHB_FIRST (ChbDebt, pair.campaign));
}

static void
horse_and_armour_change_hands_and_a_ransom_is_owed (void)
{
  g_auto (Pair) pair = pair_new (1);
  const ChbHorse *first = chb_knight_horse (pair.a), *second = chb_knight_horse (pair.b);
  const ChbArmour *piece = CHB_FIRST_OF (ChbArmour, pair.b);
  ChbBout *bout = won_by_a (&pair, (ChbStake){ CHB_STAKE_HARNESS });

  g_assert_true (chb_parent (second) == pair.a && chb_parent (piece) == pair.a && !piece->worn);
  g_assert_null (CHB_FIRST_OF (ChbArmour, pair.b));
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_AWARD);
  g_assert_true (chb_parent (first) == pair.b && chb_parent (second) == pair.b && chb_parent (piece) == pair.b
                 && piece->worn);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_true (chb_parent (first) == pair.a && chb_knight_balance (pair.a) == PURSE);

  bout = won_by_a (&pair, (ChbStake){ CHB_STAKE_RANSOM });
  g_assert_true (chb_ransom_captive (CHB_FIRST_OF (ChbRansom, bout)) == pair.b);
  CHB_ASSERT_OK (chb_correct, bout, CHB_CORRECTION_REPLAY);
  g_assert_null (CHB_FIRST (ChbRansom, pair.campaign));
}

static void
a_set_day_stops_time_for_a_player_who_may_show_mercy (void)
{
  g_auto (Pair) pair = pair_new (2);
  ChbMark start = chb_mark_now (pair.campaign);
  g_autofree char *agenda = NULL, *recap = NULL;
  ChbBout *bout;

  chb_test_edit (pair.a, "player", "yes");
  chb_test_edit (pair.b, "special", "-100");
  bout = issue (&pair, (ChbDuelTerms){ CHB_FORM_FOOT, CHB_ARMS_OF_WAR, CHB_UNTIL_DEATH },
                (ChbStake){ CHB_STAKE_MATTER, 0, "The mill" }, 4);
  agenda = chb_test_news (chb_agenda (pair.campaign, start.date + 4, start.date + 4, &chb_gm_viewer));
  CHB_ASSERT_HAS (agenda, "Duel: Aldo against Bren");
  CHB_ASSERT_REFUSED ("day has not come", chb_play_bout, bout);
  g_assert_true (chb_test_advance (pair.campaign, 9) == bout);
  g_assert_cmpint (pair.campaign->today, ==, start.date + 4);
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BIT (CHB_SIDE_A));
  chb_test_give (bout, CHB_CODE_MERCY, "2");
  CHB_ASSERT_OK (chb_table_accept, bout);
  g_assert_true (chb_bout_winner (bout) == pair.a && pair.b->state == CHB_STATE_ACTIVE);
  recap = chb_test_news (chb_recap_since (pair.campaign, &start, &chb_gm_viewer));
  CHB_ASSERT_HAS (recap, "The matter is decided for Sir Aldo: “The mill”.");
}

static void
wagers_are_priced_without_the_draw_and_returned_by_one (void)
{
  g_auto (Pair) pair = pair_new (1);
  ChbBout *bout = issue (&pair, (ChbDuelTerms){ .courses = 1 }, (ChbStake){ 0 }, 0);
  ChbBout *later = issue (&pair, (ChbDuelTerms){ 0 }, (ChbStake){ 0 }, 5);
  g_autoptr (ChbSimulation) forecast = chb_forecast_new_for_bout (bout);
  ChbPrice price;

  chb_simulation_run (forecast, 1, NULL);
  g_assert_cmpfloat (chb_chance_share (chb_forecast_drawing (forecast, bout)), >, 0.2);
  price = chb_bookmakers_price (forecast, bout, pair.a);
  g_assert_cmpint (price.wins, <=, price.staked);
  CHB_ASSERT_OK (chb_wager_place,
                 (&(ChbWagerTerms){ chb_parent (bout), bout, pair.a, pair.b, NULL, 40, price }));
  CHB_ASSERT_OK (chb_wager_place,
                 (&(ChbWagerTerms){ chb_parent (later), later, pair.a, pair.b, NULL, 40, price }));
  g_assert_cmpint (chb_knight_balance (pair.b), ==, PURSE - 80);
  CHB_ASSERT_OK (chb_enter_outcome, bout, NULL, CHB_ENDING_DRAWN);
  CHB_ASSERT_OK (chb_tournament_call_off, chb_parent (chb_parent (later)));
  g_assert_cmpint (chb_knight_balance (pair.b), ==, PURSE);
}

static void
a_stranger_fights_but_enters_no_tournament (void)
{
  g_auto (Pair) pair = pair_new (1);

  for (ChbStranger kind = 0; kind < CHB_N_STRANGERS; kind++)
    {
      ChbKnight *stranger = NULL;
      ChbBout *bout = NULL;

      CHB_ASSERT_OK (stranger = chb_duel_make_stranger, pair.campaign, kind, "");
      CHB_ASSERT_OK (bout = chb_duel_fight_today, stranger, pair.a,
                     (&(ChbChallengeTerms){ .terms.courses = 1 }));
      g_assert_true (chb_bout_was_fought (bout));
      g_assert_cmpint (stranger->state, !=, CHB_STATE_ACTIVE);
    }
}

static int
count_wishes_in_a_year (const Pair *pair)
{
  g_autoptr (ChbChange) change = chb_change_begin (pair->campaign, "Look ahead");
  int wishes = 0;

  for (int day = 0; day < CHB_DAYS_IN_YEAR; day++)
    {
      CHB_SET (pair->campaign, today, chb_date (721, 1, 1) + day);
      wishes += chb_rival_would_challenge (pair->b) ? 1 : 0;
    }
  return wishes;
}

static void
a_rival_asks_once_a_year_and_nothing_happens_unasked (void)
{
  g_auto (Pair) pair = pair_new (1);
  ChbRecord *halt = NULL;
  guint tournaments;

  CHB_ASSERT_OK (chb_test_house_rule, pair.campaign, "duels.rival-chance", "100");
  CHB_ASSERT_OK (chb_test_house_rule, pair.campaign, "happenings.offer", "0");
  chb_test_edit (pair.a, "player", "yes");
  g_assert_cmpint (count_wishes_in_a_year (&pair), ==, 0);
  won_by_a (&pair, (ChbStake){ 0 });
  won_by_a (&pair, (ChbStake){ 0 });
  g_assert_true (chb_are_rivals (pair.a, pair.b));
  g_assert_cmpint (count_wishes_in_a_year (&pair), ==, 1);

  CHB_ASSERT_OK (chb_tournament_call_off, chb_tournament_coming (pair.campaign));
  CHB_ASSERT_OK (chb_tournament_call_off, chb_tournament_coming (pair.campaign));
  tournaments = chb_campaign_count (pair.campaign, CHB_KIND_TOURNAMENT);
  CHB_ASSERT_OK (chb_calendar_advance, pair.campaign, chb_date (722, 1, 1) - pair.campaign->today,
                 CHB_TABLE_PRESENT, &halt);
  g_assert_true (halt == CHB_RECORD (chb_deed_latest (pair.a, CHB_DEED_CHALLENGE))
                 && chb_rival_would_challenge (pair.b) == pair.a);
  g_assert_cmpuint (chb_campaign_count (pair.campaign, CHB_KIND_TOURNAMENT), ==, tournaments);
  chb_test_edit (pair.a, "player", "no");
  g_assert_cmpint (count_wishes_in_a_year (&pair), ==, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (all_terms_are_fought_to_their_own_ends);
  CHB_ADD_TEST (arms_of_war_have_edge_and_point_and_a_helm_hampers_on_foot);
  CHB_ADD_TEST (a_tourney_sword_can_be_chosen_and_is_sharp_in_war);
  CHB_ADD_TEST (leaving_in_the_midst_loses_the_stake);
  CHB_ADD_TEST (what_cannot_be_fought_is_refused_with_the_reason);
  CHB_ADD_TEST (renown_follows_the_result_and_nobody_is_a_champion);
  CHB_ADD_TEST (a_stake_of_coin_is_paid_or_owed_and_goes_with_a_correction);
  CHB_ADD_TEST (horse_and_armour_change_hands_and_a_ransom_is_owed);
  CHB_ADD_TEST (a_set_day_stops_time_for_a_player_who_may_show_mercy);
  CHB_ADD_TEST (wagers_are_priced_without_the_draw_and_returned_by_one);
  CHB_ADD_TEST (a_stranger_fights_but_enters_no_tournament);
  CHB_ADD_TEST (a_rival_asks_once_a_year_and_nothing_happens_unasked);
  return g_test_run ();
}
