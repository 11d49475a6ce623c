/* The generated realm, against the figures of its rules. */
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-realm.h"
#include "play/realm/chb-settling.h"
#include "support/chb-test-play.h"

static ChbCampaign *
new_field (int seed, ChbRealmKind kind, int knights)
{
  ChbCampaign *campaign = chb_test_campaign (seed);

  CHB_ASSERT_OK (chb_generate_field, campaign, kind, knights, knights / 5);
  g_assert_cmpint (chb_count_knights_in_play (campaign), ==, knights);
  g_assert_cmpint (chb_count_commoners_in_play (campaign), ==, knights / 5);
  return campaign;
}

static ChbKnight *
named (const ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = NULL;

  CHB_ASSERT_OK (person = chb_knight_lookup, campaign, name);
  return person;
}

static int
count_rank (const ChbCampaign *campaign, ChbRank rank)
{
  int count = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    count += person->rank == rank ? 1 : 0;
  return count;
}

static int
age_of (const ChbKnight *person)
{
  return chb_knight_age (person, chb_campaign_of (person)->today);
}

static void
assert_within (int value, int least, int most)
{
  g_assert_cmpint (value, >=, least);
  g_assert_cmpint (value, <=, most);
}

static void
kaldor_has_its_lords_and_its_court (void)
{
  g_autoptr (ChbCampaign) campaign = new_field (1, CHB_REALM_KALDOR, 60);
  const ChbKnight *king = named (campaign, "Miginath Elendsa"), *balim = named (campaign, "Troda Dariune");
  const ChbKnight *tonot = named (campaign, "Uthris Pierstel"), *getha = named (campaign, "Chimin Indama");
  const ChbTournament *tournament = chb_tournament_coming (campaign);
  g_auto (GStrv) marshals = g_strsplit (tournament->marshals, ", ", -1);
  g_autoptr (GPtrArray) royals = chb_house_members (chb_house_of (king));

  g_assert_true (chb_realm_king (campaign) == king);
  g_assert_cmpint (age_of (king), ==, 68);
  g_assert_cmpuint (royals->len, ==, 1);
  g_assert_cmpint (count_rank (campaign, CHB_RANK_EARL), ==, 4);
  g_assert_cmpint (count_rank (campaign, CHB_RANK_BARON), ==, 11);
  g_assert_cmpstr (chb_fief_of (balim)->name, ==, "Balim");
  g_assert_cmpstr (balim->home, ==, "Kiban");
  g_assert_true (chb_liege_of (tonot) == balim && chb_liege_of (balim) == king);
  g_assert_true (chb_following_lord (tonot) == balim && chb_following_lord (getha) == getha);
  g_assert_cmpstr (tournament->host, ==, "King Miginath Elendsa");
  g_assert_cmpint (named (campaign, tournament->heralds)->post, ==, CHB_POST_HERALD);
  g_assert_cmpint (named (campaign, "Maldan Harabor")->post, ==, CHB_POST_SHERIFF);
  g_assert_cmpuint (g_strv_length (marshals), ==, 4);

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, 100, 0);
  g_assert_cmpint (count_rank (campaign, CHB_RANK_EARL) + count_rank (campaign, CHB_RANK_KING), ==, 5);
  chb_test_assert_sound (campaign);
}

static void
other_fields_have_other_lords_or_none (void)
{
  g_autoptr (ChbCampaign) small = new_field (1, CHB_REALM_KALDOR, 59);
  g_autoptr (ChbCampaign) invented = new_field (1, CHB_REALM_INVENTED, 60);
  g_autoptr (ChbCampaign) none = new_field (1, CHB_REALM_NONE, 60);
  g_autoptr (ChbCampaign) empty = new_field (1, CHB_REALM_KALDOR, 0);

  g_assert_cmpint (count_rank (small, CHB_RANK_LANDED) + count_rank (small, CHB_RANK_LANDLESS), ==, 59);
  g_assert_true (chb_realm_exists (small) && !chb_realm_king (small));
  g_assert_cmpint (count_rank (invented, CHB_RANK_BARON), ==, 11);
  g_assert_cmpstr (chb_realm_crown (invented)->name, !=, "Kaldor");
  g_assert_null (chb_knight_lookup (invented, "Troda Dariune", NULL));
  g_assert_false (chb_realm_exists (none));
  g_assert_cmpuint (chb_campaign_count (none, CHB_KIND_KNIGHT), ==, 72);
  g_assert_cmpuint (chb_campaign_count (empty, CHB_KIND_KNIGHT), ==, 0);
}

static void
assert_families_make_sense (const ChbCampaign *campaign)
{
  g_autoptr (GHashTable) arms = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) names = chb_knights_by_name (campaign);

  g_assert_cmpuint (g_hash_table_size (names), ==, chb_campaign_count (campaign, CHB_KIND_KNIGHT));
  CHB_FOREACH (ChbKnight, person, campaign)
    if (chb_knight_is_gentle (person))
      {
        const ChbHouse *house = chb_house_of (person);
        const ChbKnight *parent = chb_parent_of (person);

        g_assert_true (g_str_has_suffix (person->name, house->name));
        g_assert_true (g_str_has_prefix (person->arms, house->arms));
        g_assert_true (g_str_equal (person->arms, house->arms) == (house->head == chb_id (person)));
        g_assert_true (g_hash_table_add (arms, (gpointer) person->arms));
        if (parent)
          assert_within (chb_knight_age (parent, person->born), 18, 42);
        g_assert_true (!parent || parent->house == person->house);
      }
}

static void
a_usual_field_has_the_figures_of_the_rules (void)
{
  int women = 0, young = 0, old = 0;

  for (int seed = 1; seed <= 6; seed++)
    {
      g_autoptr (ChbCampaign) campaign = new_field (seed, CHB_REALM_KALDOR, 300);
      int under[CHB_RANK_BARON + 1] = { 0 }, foreigners = 0, children = 0;

      assert_families_make_sense (campaign);
      CHB_FOREACH (ChbKnight, person, campaign)
        {
          if (!chb_knight_is_knighted (person))
            continue;
          assert_within (age_of (person), 21, 55);
          g_assert_true ((person->rank != CHB_RANK_LANDLESS) == (person->fief != 0));
          women += person->sex == CHB_SEX_FEMALE ? 1 : 0;
          young += age_of (person) <= 30 ? 1 : 0;
          old += age_of (person) > 45 ? 1 : 0;
          children += person->child_of ? 1 : 0;
          if (!person->liege)
            foreigners++;
          else if (!chb_is_lord (person))
            under[chb_liege_of (person)->rank]++;
        }
      assert_within ((int) chb_campaign_count (campaign, CHB_KIND_HOUSE), 60, 120);
      assert_within (count_rank (campaign, CHB_RANK_LANDED), 92, 97);
      assert_within (foreigners, 14, 15);
      /* 271 in the ratio 6 : 4 × 4 : 11 × 1. */
      assert_within (under[CHB_RANK_KING], 45, 53);
      assert_within (under[CHB_RANK_EARL], 123, 139);
      assert_within (under[CHB_RANK_BARON], 83, 99);
      g_assert_cmpint (children, >, 120);
    }
  assert_within (women, 40, 80);
  g_assert_cmpint (young, >, 3L * old);
}

static void
the_young_are_less_skilled (void)
{
  const int ages[] = { 35, 50, 28, 21 }, lower[] = { 0, 0, 5, 10 };
  int at_his_prime = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ages); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
      ChbPersonDraft draft;
      const ChbKnight *person = NULL;

      chb_person_draft_init (&draft, "Odo Marel", CHB_RANK_LANDLESS);
      draft.born = campaign->today - ages[i] * CHB_DAYS_IN_YEAR;
      CHB_ASSERT_OK (person = chb_generate_person, campaign, &draft);
      at_his_prime = i == 0 ? person->skill[CHB_SKILL_LANCE] : at_his_prime;
      g_assert_cmpint (person->skill[CHB_SKILL_LANCE], ==, at_his_prime - lower[i]);
    }
}

static void
newcomers_are_young_and_mostly_of_known_houses (void)
{
  g_autoptr (ChbCampaign) campaign = new_field (2, CHB_REALM_KALDOR, 300);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  ChbKnight *earl = named (campaign, "Hemisen Curo"), *person = NULL, *cousin = NULL;
  int known = 0, sworn = 0;

  for (int i = 0; i < 300; i++)
    {
      CHB_ASSERT_OK (person = chb_realm_add_newcomer, campaign);
      assert_within (age_of (person), 21, 25);
      known += chb_house_of (person)->head != chb_id (person) ? 1 : 0;
      sworn += person->liege ? 1 : 0;
    }
  assert_within (known, 175, 225);
  assert_within (sworn, 272, 296);
  CHB_ASSERT_OK (cousin = chb_realm_add_child, person);
  g_assert_cmpint (chb_kinship (person, cousin), >=, CHB_KIN_SIBLING);
  CHB_ASSERT_OK (person = chb_realm_add_child, earl);
  g_assert_true (chb_parent_of (person) == earl && chb_liege_of (person) == earl && age_of (person) >= 21);
  assert_families_make_sense (campaign);
}

static void
a_year_is_entered_as_the_rules_say (void)
{
  g_autoptr (ChbCampaign) campaign = new_field (3, CHB_REALM_KALDOR, 600);
  ChbTournament *tournament = chb_tournament_coming (campaign);
  ChbEvent *ring = chb_event_find (tournament, "ring"), *joust = chb_event_find (tournament, "joust");
  const char *const events[] = { "archery", "log", "wrestling" };
  const int expected[] = { 600 / 8, 600 / 12, 392 / 20 };
  ChbKnight *king = chb_realm_king (campaign), *squire = NULL;

  CHB_ASSERT_OK (squire = chb_realm_add_squire, named (campaign, "Kisan Tesla"), "");
  CHB_ASSERT_OK (chb_register_everyone, tournament);
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      int knights = 0;

      CHB_FOREACH_OF (ChbEntrant, entrant, chb_event_find (tournament, events[i]))
        knights += chb_knight_is_knighted (chb_entrant_person (entrant)) ? 1 : 0;
      assert_within (knights, expected[i] * 6 / 10, expected[i] * 14 / 10);
    }
  CHB_FOREACH (ChbKnight, person, campaign)
    g_assert_true (!chb_knight_is_onlooker (person) || !chb_entry_find (tournament, person));
  CHB_ASSERT_REFUSED ("enter nothing", chb_enter, ring, king);
  CHB_ASSERT_REFUSED ("enter nothing", chb_waive, tournament, king, CHB_BIT (CHB_REFUSAL_ONLOOKER));
  assert_within (age_of (squire), 14, 20);
  CHB_ASSERT_OK (chb_enter, ring, squire);
  CHB_ASSERT_REFUSED ("Not a knight", chb_enter, joust, squire);
  CHB_ASSERT_REFUSED ("not a knight", chb_realm_add_squire, squire, "Tam");
  g_assert_null (chb_knight_lookup (campaign, "Tam", NULL));
}

static int
count_kin_who_meet (const ChbEvent *joust)
{
  int count = 0;

  CHB_FOREACH_OF (ChbBout, bout, joust)
    if (bout->round == 1 && bout->side[CHB_SIDE_B])
      count += chb_kinship (chb_bout_person (bout, CHB_SIDE_A), chb_bout_person (bout, CHB_SIDE_B)) ? 1 : 0;
  return count;
}

static void
the_draw_keeps_kin_apart_where_it_can (void)
{
  /* Knights, those of one house among them, and the pairs of those that must meet. */
  const int cases[][3] = { { 8, 4, 0 }, { 8, 6, 2 }, { 6, 4, 0 }, { 3, 2, 0 }, { 2, 2, 1 }, { 16, 8, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_entered (1, cases[i][0]);
      ChbHouse *house = chb_realm_found_house (CHB_FIRST (ChbKnight, campaign), "Marel", NULL);

      CHB_FOREACH (ChbKnight, person, campaign)
        if ((int) CHB_ID_SERIAL (chb_id (person)) <= cases[i][1])
          CHB_ASSERT_OK (chb_realm_set_house, person, house);
      for (int draw = 0; draw < 20; draw++)
        {
          CHB_ASSERT_OK (chb_draw, chb_test_event (campaign), draw % 2 ? CHB_DRAW_SEEDED : CHB_DRAW_RANDOM);
          g_assert_cmpint (count_kin_who_meet (chb_test_event (campaign)), ==, cases[i][2]);
        }
    }
}

static void
ladies_are_met_again (void)
{
  g_autoptr (ChbCampaign) campaign = new_field (4, CHB_REALM_KALDOR, 80);
  g_autoptr (GHashTable) wearers = g_hash_table_new (NULL, NULL);
  int favours = 0, faithful = 0;

  for (int year = 0; year < 4; year++)
    {
      g_autoptr (GHashTable) given = g_hash_table_new (NULL, NULL);
      const ChbTournament *tournament = chb_tournament_coming (campaign);

      CHB_ASSERT_OK (chb_calendar_play_year, campaign);
      g_assert_cmpstr (tournament->heralds, !=, "");
      CHB_FOREACH_OF (ChbEntry, entry, tournament)
        if (*entry->favour)
          {
            ChbKnight *lady = CHB_FIND (ChbKnight, campaign, entry->lady);

            g_assert_true (lady == chb_entry_lady (entry) && lady->sex == CHB_SEX_FEMALE && lady->house);
            g_assert_true (g_hash_table_add (given, lady));
            faithful += g_hash_table_lookup (wearers, lady) == GUINT_TO_POINTER (entry->person) ? 1 : 0;
            g_hash_table_insert (wearers, lady, GUINT_TO_POINTER (entry->person));
            favours++;
          }
    }
  g_assert_cmpint (favours, >, 60);
  g_assert_cmpint (faithful, >, 8);
  g_assert_cmpint (g_hash_table_size (wearers), <, favours * 6 / 10);
}

static void
strangers_are_settled_in_one_act_that_changes_no_name_or_arms (void)
{
  g_autoptr (ChbCampaign) campaign = new_field (5, CHB_REALM_NONE, 200);
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (g_free);
  ChbKnight *dame = chb_test_plain (campaign, "Dame Ysane Torby"),
            *odo = chb_test_plain (campaign, "Odo Torby");
  ChbKnight *curo = chb_test_plain (campaign, "Hemisen Curo");
  guint people = chb_campaign_count (campaign, CHB_KIND_KNIGHT), i = 0;

  chb_test_edit (curo, "rank", "earl");
  CHB_FOREACH (ChbKnight, person, campaign)
    g_ptr_array_add (before, g_strconcat (person->name, person->arms, NULL));
  CHB_ASSERT_OK (chb_realm_settle_people, campaign, CHB_REALM_KALDOR);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      if (i < people)
        CHB_ASSERT_GIVES (g_strconcat (person->name, person->arms, NULL), before->pdata[i++]);
      g_assert_true (person->born && (person->house != 0) == chb_knight_is_gentle (person));
      g_assert_true ((person->rank <= CHB_RANK_LANDED) == (person->fief != 0));
      g_assert_true (!person->fief || chb_fief_of (person)->rank == person->rank);
    }
  g_assert_cmpint (chb_count_knights_in_play (campaign), ==, 203);
  g_assert_cmpstr (chb_fief_of (curo)->name, ==, "Neph");
  g_assert_true (dame->house == odo->house && dame->sex == CHB_SEX_FEMALE && chb_following_lord (odo));
  chb_test_assert_sound (campaign);
  CHB_ASSERT_REFUSED ("Nobody lacks", chb_realm_settle_people, campaign, CHB_REALM_KALDOR);

  chb_history_undo (campaign);
  g_assert_false (chb_realm_exists (campaign));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, people);
  g_assert_cmpint (odo->born, ==, 0);
}

static void
a_list_of_lords_is_read_or_refused_with_the_reason (void)
{
  const char *const bad[][2] = {
    { "", "1 to 200" },
    { "name,rank\n", "1 to 200" },
    { "[Geda]\nholder=Odo", "[Geda] The first fief" },
    { "[A]\nrank=king", "holder" },
    { "[A]\nrank=king\nholder=O\nage=9", "21" },
    { "[A]\nrank=king\nholder=O\nleige=B", "“leige”" },
    { "[A]\nrank=king\nholder=O\n[B]\nholder=P\nheld-of=B", "come before" },
  };
  const char *good = "[A]\nrank=king\nholder=Aldo Marel\n[B]\nholder=Ysane Marel\nsex=female\nage=30";
  g_autoptr (ChbPeerage) peerage = chb_peerage_parse (good, strlen (good), NULL);
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const ChbKnight *baroness;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID (bad[i][1], chb_peerage_parse, bad[i][0], strlen (bad[i][0]));
  CHB_ASSERT_REFUSED ("lords: 1", chb_generate_field_under, campaign, peerage, 0, 0);
  CHB_ASSERT_OK (chb_generate_field_under, campaign, peerage, 10, 0);
  baroness = named (campaign, "Ysane Marel");
  g_assert_true (baroness->rank == CHB_RANK_BARON && baroness->sex == CHB_SEX_FEMALE
                 && age_of (baroness) == 30);
  g_assert_cmpuint (baroness->house, ==, chb_realm_king (campaign)->house);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (kaldor_has_its_lords_and_its_court);
  CHB_ADD_TEST (other_fields_have_other_lords_or_none);
  CHB_ADD_TEST (a_usual_field_has_the_figures_of_the_rules);
  CHB_ADD_TEST (the_young_are_less_skilled);
  CHB_ADD_TEST (newcomers_are_young_and_mostly_of_known_houses);
  CHB_ADD_TEST (a_year_is_entered_as_the_rules_say);
  CHB_ADD_TEST (the_draw_keeps_kin_apart_where_it_can);
  CHB_ADD_TEST (ladies_are_met_again);
  CHB_ADD_TEST (strangers_are_settled_in_one_act_that_changes_no_name_or_arms);
  CHB_ADD_TEST (a_list_of_lords_is_read_or_refused_with_the_reason);
  return g_test_run ();
}
