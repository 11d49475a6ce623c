/* The table of ages, and thirty years of a realm. */
#include <math.h>

#include "campaign/chb-annals.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-recap.h"
#include "campaign/lives/chb-ageing.h"
#include "play/money/chb-bequests.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"

#define CROWD 2000

/* Just after an empty tournament. */
static ChbCampaign *
off_season (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  return campaign;
}

static void
assert_about (int count, int percent)
{
  double expected = CROWD * percent / 100.0;

  g_assert_cmpfloat (fabs (count - expected), <=, 3.5 * sqrt (expected * (100 - percent) / 100));
}

static int
count_deeds (const ChbCampaign *campaign, ChbDeedKind what)
{
  int count = 0;

  CHB_FOREACH (ChbDeed, deed, campaign)
    count += deed->what == what ? 1 : 0;
  return count;
}

static void
the_dice_follow_the_table (void)
{
  static const struct
  {
    int age, retires, dies, weakens;
  } rows[] = {
    { 38, 2, 1, 0 }, { 40, 8, 2, 25 }, { 50, 25, 3, 50 }, { 60, 100, 6, 50 }, { 70, 100, 12, 50 }
  };

  for (gsize row = 0; row < G_N_ELEMENTS (rows); row++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign ((gint64) row);
      g_autoptr (ChbChange) change = chb_change_begin (campaign, "Crowd");
      g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);
      int retiring = 0, lost = 0;

      CHB_SET (campaign, today, chb_date (721, 1, 1));
      for (int i = 0; i < CROWD; i++)
        {
          ChbKnight *person = CHB_ADD (ChbKnight, campaign, NULL);

          CHB_SET (person, born, chb_date (721 - rows[row].age, 1, 1));
          retiring += chb_ageing_retires (person) ? 1 : 0;
        }
      chb_ageing_turn_year (campaign);
      CHB_FOREACH (ChbKnight, person, campaign)
        lost += 40 - person->attribute[CHB_STRENGTH] - person->attribute[CHB_ENDURANCE]
                - person->attribute[CHB_DEXTERITY] - person->attribute[CHB_AGILITY];
      while (chb_date_year (campaign->today) == 721)
        {
          chb_ageing_pass_day (campaign, CHB_TABLE_ABSENT);
          CHB_SET (campaign, today, campaign->today + 1);
        }
      CHB_FOREACH (ChbDeed, deed, campaign)
        if (chb_deed_is_death_in_bed (deed))
          g_hash_table_add (days, GINT_TO_POINTER (chb_date_month (deed->date)));
      assert_about (retiring, rows[row].retires);
      assert_about (lost, rows[row].weakens);
      assert_about (count_deeds (campaign, CHB_DEED_DEATH), rows[row].dies);
      g_assert_cmpuint (g_hash_table_size (days), >, 6);
    }
}

static void
a_player_neither_retires_nor_dies_and_rolls_his_own_ageing (void)
{
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *player = chb_test_plain (campaign, "Player");
  int dexterity = player->attribute[CHB_DEXTERITY];

  chb_test_edit (player, "player", "yes");
  chb_test_set_age (player, 44);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ages.forties.dies", "100");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ages.forties.retires", "100");
  g_assert_cmpint (chb_kind (chb_test_advance (campaign, CHB_DAYS_IN_YEAR)), ==, CHB_KIND_DEED);
  g_assert_cmpint (campaign->today, ==, chb_date (721, 4, 23));
  g_assert_cmpint (player->state, ==, CHB_STATE_ACTIVE);
  CHB_ASSERT_REFUSED ("cannot roll", chb_owed_roll_answer, chb_owed_rolls_next (campaign), "101");

  chb_test_roll (campaign, "75");
  g_assert_null (chb_owed_rolls_next (campaign));
  chb_history_undo (campaign);
  chb_test_roll (campaign, "76");
  chb_test_roll (campaign, "3");
  g_assert_cmpint (player->attribute[CHB_DEXTERITY], ==, dexterity - 1);
  g_assert_null (chb_owed_rolls_next (campaign));
  chb_test_assert_sound (campaign);
}

static void
play_stops_before_a_starred_persons_death (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *starred = chb_test_plain (campaign, "Starred");
  g_auto (ChbOwedRoll) owed = { 0 };
  gconstpointer halt;

  chb_test_edit (starred, "starred", "yes");
  chb_test_edit (starred, "state", "retired");
  chb_test_set_age (starred, 80);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ages.old.dies", "99");
  halt = chb_test_advance (campaign, 2 * CHB_DAYS_IN_YEAR);
  g_assert_nonnull (halt);
  owed = chb_owed_roll_describe (halt);
  g_assert_true (owed.is_grave && owed.who == starred);
  g_assert_cmpint (starred->state, ==, CHB_STATE_RETIRED);
  chb_test_assert_sound (campaign);

  chb_test_roll (campaign, "1");
  g_assert_null (chb_test_advance (campaign, 1));
  g_assert_cmpint (starred->state, ==, CHB_STATE_RETIRED);
  chb_history_undo (campaign);
  chb_history_undo (campaign);
  chb_test_roll (campaign, "");
  g_assert_cmpint (starred->state, ==, CHB_STATE_DEAD);
  g_assert_false (chb_bequest_remains (starred));
}

static void
whoever_lacks_a_date_of_birth_gets_one_when_the_year_turns (void)
{
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *knight = chb_test_plain (campaign, "Knight");

  g_assert_cmpint (knight->born, ==, 0);
  CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (campaign), CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  g_assert_cmpint (chb_knight_age (knight, campaign->today), >=, 21);
  g_assert_cmpint (chb_knight_age (knight, campaign->today), <=, 55);
}

static const ChbNewsItem *
find_count (const GArray *news, const char *words)
{
  for (guint i = 0; i < news->len; i++)
    if (g_array_index (news, ChbNewsItem, i).details
        && strstr (g_array_index (news, ChbNewsItem, i).text, words))
      return &g_array_index (news, ChbNewsItem, i);
  return NULL;
}

static void
the_turn_names_the_players_kin_and_counts_the_crowd (void)
{
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *player = chb_test_plain (campaign, "Player"), *father = chb_test_plain (campaign, "Father");
  g_autoptr (GArray) news = NULL;
  g_autofree char *named = NULL, *counted = NULL;
  ChbMark start = chb_mark_now (campaign);

  chb_test_stop_ageing (campaign);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ages.sixties.retires", "100");
  chb_test_edit (player, "player", "yes");
  chb_test_set_age (father, 60);
  CHB_ASSERT_OK (chb_realm_set_parent, player, father);
  for (const char *const *name = CHB_ARGV ("Odo", "Bern", "Cadoc"); *name; name++)
    chb_test_set_age (chb_test_plain (campaign, *name), 61);
  CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (campaign), CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  news = chb_recap_since (campaign, &start, &(ChbViewer){ 0 });
  named = chb_test_news (g_array_ref (news));
  counted = chb_test_news (g_array_ref (find_count (news, "3 of the field retire")->details));
  CHB_ASSERT_HAS (named, "Sir Father retires at 61");
  CHB_ASSERT_LACKS (named, "Odo");
  CHB_ASSERT_HAS (counted, "Sir Odo retires at 62");
  g_assert_cmpint (count_deeds (campaign, CHB_DEED_ARRIVAL), ==, 4);
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
assert_ages_in_the_joust (const ChbTournament *tournament)
{
  const ChbEvent *joust = chb_event_find (tournament, "joust");
  g_autoptr (GArray) ages = g_array_new (FALSE, FALSE, sizeof (int));

  CHB_FOREACH_OF (ChbEntrant, entrant, joust)
    g_array_append_vals (ages,
                         &(int){ chb_knight_age (chb_entrant_person (entrant), chb_event_date (joust)) }, 1);
  g_array_sort (ages, compare_ints);
  g_assert_cmpint (g_array_index (ages, int, 0), >=, 21);
  g_assert_cmpint (g_array_index (ages, int, ages->len - 1), <=, 60);
  g_assert_cmpint (ABS (g_array_index (ages, int, ages->len / 2) - 33), <=, 6);
}

static int
count_knights_entered (const ChbTournament *tournament)
{
  int count = 0;

  CHB_FOREACH_OF (ChbEntry, entry, tournament)
    count += entry->admitted && chb_rank_is_knightly (entry->rank) ? 1 : 0;
  return count;
}

static void
assert_the_realm_stands (const ChbCampaign *campaign)
{
  int ranks[CHB_N_RANKS] = { 0 }, posts[CHB_POST_MARSHAL + 1] = { 0 };

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state != CHB_STATE_DEAD)
      {
        ranks[person->rank]++;
        posts[person->post] += person->state == CHB_STATE_ACTIVE ? 1 : 0;
        g_assert_true (!person->liege || chb_liege_of (person)->state != CHB_STATE_DEAD);
        g_assert_true (!person->house
                       || CHB_FIND (ChbKnight, campaign, chb_house_of (person)->head)->state
                              != CHB_STATE_DEAD);
      }
    else if (chb_deed_latest (person, CHB_DEED_DEATH)->date <= campaign->today - CHB_DAYS_IN_YEAR)
      g_assert_false (chb_bequest_remains (person));
  g_assert_cmpint (ranks[CHB_RANK_KING], ==, 1);
  g_assert_cmpint (ranks[CHB_RANK_EARL], ==, 4);
  g_assert_cmpint (ranks[CHB_RANK_BARON], ==, 11);
  /* One may have died in the days since the posts were filled. */
  g_assert_cmpint (posts[CHB_POST_SHERIFF] + posts[CHB_POST_HERALD] + posts[CHB_POST_MARSHAL], >=, 5);
  CHB_FOREACH (ChbHorse, horse, campaign)
    g_assert_true (horse->dead || chb_horse_age (horse) <= 30);
}

static void
thirty_years_of_300_knights_give_the_figures (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) lords = NULL;
  int first = 0, still_holding = 0;

  chb_history_reset (campaign, FALSE);
  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, 300, 0);
  lords = chb_realm_lords (campaign);
  for (int year = 720; year <= 750; year++)
    {
      const ChbTournament *tournament = chb_tournament_coming (campaign);

      CHB_ASSERT_OK (chb_calendar_play_year, campaign);
      first = first ? first : count_knights_entered (tournament);
      g_assert_cmpint (ABS (count_knights_entered (tournament) - first) * 100L, <=, 15L * first);
      assert_ages_in_the_joust (tournament);
      assert_the_realm_stands (campaign);
    }
  for (guint i = 0; i < lords->len; i++)
    {
      const ChbKnight *lord = lords->pdata[i];
      g_autofree char *story = chb_test_news (chb_annals_of_house (chb_house_of (lord), &chb_gm_viewer));

      still_holding += lord->state != CHB_STATE_DEAD && lord->rank != CHB_RANK_KING ? 1 : 0;
      CHB_ASSERT_HAS (story, lord->state == CHB_STATE_DEAD ? " succeeds " : lord->name);
    }
  g_assert_cmpint (still_holding, <=, 10);
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_dice_follow_the_table);
  CHB_ADD_TEST (a_player_neither_retires_nor_dies_and_rolls_his_own_ageing);
  CHB_ADD_TEST (play_stops_before_a_starred_persons_death);
  CHB_ADD_TEST (whoever_lacks_a_date_of_birth_gets_one_when_the_year_turns);
  CHB_ADD_TEST (the_turn_names_the_players_kin_and_counts_the_crowd);
  CHB_ADD_TEST (thirty_years_of_300_knights_give_the_figures);
  return g_test_run ();
}
