/* Choosing a realm from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
assert_king (const char *file, const char *name)
{
  g_autofree char *people = OUTPUT ("list", file, "people", "--format", "csv");
  g_autofree char *king = g_strconcat (name ? name : "", ",king,", NULL);

  chb_test_assert_words (G_STRLOC, people, king, name != NULL);
}

static void
a_realm_is_chosen_listed_or_given_later (void)
{
  chb_test_write ("lords.ini", "[Chybisa]\nrank=king\nholder=Aldo Marel\n[Geda]\nholder=Bren Torby\n", -1);
  g_free (OUTPUT ("new", "kaldor.chelebin", "--knights", "60"));
  g_free (OUTPUT ("new", "own.chelebin", "--knights", "9", "--lords", "lords.ini"));
  g_free (OUTPUT ("new", "none.chelebin", "--knights", "60", "--realm", "none"));
  assert_king ("kaldor.chelebin", "Miginath Elendsa");
  assert_king ("own.chelebin", "Aldo Marel");
  assert_king ("none.chelebin", NULL);
  g_free (OUTPUT ("realm", "none.chelebin"));
  assert_king ("none.chelebin", "Miginath Elendsa");
  g_free (OUTPUT ("check", "none.chelebin"));
}

static void
an_unknown_realm_makes_no_file (void)
{
  g_autofree char *complaint = NULL;

  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV (program, "new", "c.chelebin", "--realm", "kanday"), NULL, NULL, &complaint),
      ==, 2);
  CHB_ASSERT_HAS (complaint, "kaldor, invented or none");
  g_assert_false (g_file_test (chb_test_path ("c.chelebin"), G_FILE_TEST_EXISTS));
}

/* In year 23 some knights were born in year 0, and in year 1 every horse was foaled before it. */
static void
the_first_years_of_the_calendar_play_like_any_other (void)
{
  const char *const years[] = { "1", "23" };

  for (gsize i = 0; i < G_N_ELEMENTS (years); i++)
    {
      g_autofree char *story = NULL, *people = NULL;

      g_free (OUTPUT ("new", years[i], "--year", years[i], "--knights", "60", "--seed", "1"));
      people = OUTPUT ("list", years[i], "people", "--format", "json");
      CHB_ASSERT_HAS (people, "\"age\":68");
      CHB_ASSERT_LACKS (people, "\"born\":null");
      story = OUTPUT ("play", years[i], "--years", "2");
      CHB_ASSERT_HAS (story, "Grand Champion");
      CHB_ASSERT_LACKS (story, "nobody");
      g_free (OUTPUT ("check", years[i]));
    }
}

static void
a_house_is_known_however_a_roster_writes_it (void)
{
  g_autofree char *people = NULL;

  chb_test_write ("kin.csv", "name,house\nAda,House Marel\nBren,the house of marel\nRider 1,\n", -1);
  g_free (OUTPUT ("new", "kin.chelebin", "--seed", "1"));
  g_free (OUTPUT ("import", "kin.chelebin", "kin.csv"));
  g_free (OUTPUT ("realm", "kin.chelebin"));
  people = OUTPUT ("list", "kin.chelebin", "people", "--format", "json");
  CHB_ASSERT_HAS (people, "\"house\":\"Marel\"");
  CHB_ASSERT_HAS (people, "\"house\":\"Rider\"");
  CHB_ASSERT_LACKS (people, "marel");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_realm_is_chosen_listed_or_given_later);
  CHB_ADD_TEST (an_unknown_realm_makes_no_file);
  CHB_ADD_TEST (the_first_years_of_the_calendar_play_like_any_other);
  CHB_ADD_TEST (a_house_is_known_however_a_roster_writes_it);
  return g_test_run ();
}
