/* Knightings, the King's household and grants of manors. */
#include "campaign/chb-loose-ends.h"
#include "campaign/lives/chb-advancement.h"
#include "campaign/lives/chb-matters.h"
#include "events/joust/chb-joust-event.h"
#include "model/records/chb-effect.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"

#define N_RIDERS 6

static ChbKnight *
rider (const ChbCampaign *campaign, int number)
{
  return CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, number));
}

static ChbKnight *
add_lord (ChbCampaign *campaign, const char *name, ChbRank rank, const ChbKnight *liege)
{
  ChbKnight *lord = chb_test_plain (campaign, name);
  ChbFief *fief = NULL;

  CHB_ASSERT_OK (fief = chb_realm_add_fief, campaign, name, rank);
  CHB_ASSERT_OK (chb_realm_set_fief, lord, fief);
  CHB_ASSERT_OK (chb_realm_set_liege, lord, liege);
  return lord;
}

/* On the day of the close. Rider 1 has gained the most renown there, Rider 2 the next, and so on. */
static ChbCampaign *
before_the_close (void)
{
  ChbCampaign *campaign = chb_test_entered (1, N_RIDERS);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Renown");

  chb_test_stop_ageing (campaign);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.others-die", "no");
  CHB_ASSERT_OK (chb_calendar_reach,
                 chb_calendar_find (CHB_FIRST (ChbTournament, campaign), CHB_BUSINESS_CLOSE, NULL),
                 CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  for (int i = 1; i <= N_RIDERS; i++)
    CHB_CAUSE (chb_test_bout (campaign, 1, 0), rider (campaign, i), renown, 1000 - 100 * i);
  add_lord (campaign, "Aran", CHB_RANK_KING, NULL);
  chb_change_commit (change);
  return campaign;
}

static void
hold_next (ChbCampaign *campaign, ChbAttendance attendance)
{
  CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (campaign), attendance, &(ChbRecord *){ NULL });
  chb_test_assert_sound (campaign);
}

static void
the_king_takes_the_three_landless_who_gained_most_renown (void)
{
  g_autoptr (ChbCampaign) campaign = before_the_close ();
  const gboolean is_taken[N_RIDERS] = { FALSE, FALSE, TRUE, TRUE, TRUE, FALSE };
  int paid = 0;

  chb_test_edit (rider (campaign, 1), "oath-breaker", "yes");
  chb_test_edit (rider (campaign, 2), "rank", "landed");
  /* Old renown is not what the King has seen. */
  chb_test_edit (rider (campaign, 6), "renown", "5000");
  hold_next (campaign, CHB_TABLE_PRESENT);
  for (int i = 0; i < N_RIDERS; i++)
    {
      g_assert_cmpint (rider (campaign, i + 1)->retained, ==, is_taken[i]);
      g_assert_cmpint (chb_liege_of (rider (campaign, i + 1)) == chb_realm_king (campaign), ==, is_taken[i]);
    }
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 50, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_FOREACH_OF (ChbTransfer, transfer, rider (campaign, 3))
    paid += transfer->reason == CHB_REASON_INCOME ? (int) transfer->amount : 0;
  g_assert_cmpint (paid, ==, 720 * CHB_PENNY);
}

static void
a_player_is_asked (void)
{
  g_autoptr (ChbCampaign) campaign = before_the_close ();
  ChbKnight *player = rider (campaign, 1);
  g_autofree char *loose = NULL;

  chb_test_edit (player, "player", "yes");
  hold_next (campaign, CHB_TABLE_PRESENT);
  loose = chb_test_news (chb_loose_ends (campaign, 0, &chb_gm_viewer));
  CHB_ASSERT_HAS (loose, "King Aran offers Sir Rider 1 a place in the royal household, at £3 a year");
  g_assert_false (player->retained);

  CHB_ASSERT_OK (chb_matter_answer, chb_deed_latest (player, CHB_DEED_HOUSEHOLD), FALSE);
  g_assert_false (player->retained);
  g_assert_nonnull (chb_deed_latest (player, CHB_DEED_DECLINED));
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_matter_answer, chb_deed_latest (player, CHB_DEED_HOUSEHOLD), TRUE);
  g_assert_true (player->retained);
  CHB_ASSERT_REFUSED ("no longer waits", chb_matter_answer, chb_deed_latest (player, CHB_DEED_HOUSEHOLD),
                      TRUE);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 1, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  g_assert_true (player->retained);
}

static void
a_manor_goes_to_the_most_renowned_of_the_following_who_will_have_it (void)
{
  g_autoptr (ChbCampaign) campaign = before_the_close ();
  ChbKnight *earl = add_lord (campaign, "Balim", CHB_RANK_EARL, chb_realm_king (campaign));
  ChbKnight *baron = add_lord (campaign, "Tonot", CHB_RANK_BARON, earl);
  ChbKnight *last_holder = add_lord (campaign, "Ubley", CHB_RANK_LANDED, earl), *player = rider (campaign, 4);
  const ChbFief *manor = chb_fief_of (last_holder);

  CHB_ASSERT_OK (chb_realm_set_fief, last_holder, NULL);
  CHB_ASSERT_OK (chb_realm_set_liege, player, earl);
  CHB_ASSERT_OK (chb_realm_set_liege, rider (campaign, 5), baron);
  CHB_ASSERT_OK (chb_realm_set_liege, rider (campaign, 6), earl);
  chb_test_edit (player, "player", "yes");
  hold_next (campaign, CHB_TABLE_PRESENT);
  g_assert_null (chb_fief_holder (manor));

  CHB_ASSERT_OK (chb_matter_answer, chb_deed_latest (player, CHB_DEED_GRANT), TRUE);
  g_assert_true (chb_fief_holder (manor) == player);
  g_assert_cmpint (player->rank, ==, CHB_RANK_LANDED);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_matter_answer, chb_deed_latest (player, CHB_DEED_GRANT), FALSE);
  g_assert_true (chb_fief_holder (manor) == rider (campaign, 5));
  g_assert_true (chb_liege_of (rider (campaign, 5)) == earl);
}

static ChbKnight *
add_squire (ChbKnight *master, int age)
{
  ChbKnight *squire = NULL;

  CHB_ASSERT_OK (squire = chb_realm_add_squire, master, "");
  chb_test_set_age (squire, age);
  return squire;
}

static void
a_squire_is_knighted_at_21_and_a_players_when_the_gm_says (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight, *player, *grown, *young, *players;

  chb_test_stop_ageing (campaign);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  knight = chb_test_plain (campaign, "Knight");
  player = chb_test_plain (campaign, "Player");
  chb_test_edit (player, "player", "yes");
  grown = add_squire (knight, 20);
  young = add_squire (knight, 19);
  players = add_squire (player, 20);
  hold_next (campaign, CHB_TABLE_PRESENT);
  g_assert_cmpint (grown->rank, ==, CHB_RANK_LANDLESS);
  g_assert_cmpuint (grown->master, ==, 0);
  g_assert_cmpuint (chb_joust_event.inspect (grown), ==, 0);
  g_assert_cmpint (young->rank, ==, CHB_RANK_SQUIRE);
  g_assert_cmpint (players->rank, ==, CHB_RANK_SQUIRE);

  CHB_ASSERT_OK (chb_matter_answer, chb_deed_latest (players, CHB_DEED_KNIGHTING), FALSE);
  g_assert_cmpint (players->rank, ==, CHB_RANK_SQUIRE);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_matter_answer, chb_deed_latest (players, CHB_DEED_KNIGHTING), TRUE);
  g_assert_cmpint (players->rank, ==, CHB_RANK_LANDLESS);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_king_takes_the_three_landless_who_gained_most_renown);
  CHB_ADD_TEST (a_player_is_asked);
  CHB_ADD_TEST (a_manor_goes_to_the_most_renowned_of_the_following_who_will_have_it);
  CHB_ADD_TEST (a_squire_is_knighted_at_21_and_a_players_when_the_gm_says);
  return g_test_run ();
}
