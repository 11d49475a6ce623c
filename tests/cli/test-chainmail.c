/* A Chainmail battle from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static char *
fight_in (const char *file)
{
  chb_test_write ("roster.csv",
                  "name,kit,riding,alias\nAldo,bachelor,90,\nBerin,wealthy,99,The Grey Knight\n", -1);
  g_free (OUTPUT ("new", file, "--seed", "1"));
  g_free (OUTPUT ("import", file, "roster.csv"));
  return OUTPUT ("field", file, "chainmail", "Aldo", "Berin");
}

static void
the_named_take_alternate_sides_and_the_seed_decides (void)
{
  g_autofree char *story = fight_in ("a.chelebin");
  g_autofree char *saved = chb_test_read (chb_test_path ("a.chelebin"));

  CHB_ASSERT_HAS (story, "Aldo is with Medium Horse E.");
  CHB_ASSERT_HAS (story, "Berin is with Heavy Horse J.");
  CHB_ASSERT_HAS (story, "The Blue Host brings 168 points");
  CHB_ASSERT_HAS (story, "In the melee");
  CHB_ASSERT_LACKS (story, "{");
  CHB_ASSERT_GIVES (fight_in ("b.chelebin"), story);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("b.chelebin")), saved);
  g_free (OUTPUT ("check", "a.chelebin"));
}

static void
the_players_account_has_maps_and_keeps_an_alias (void)
{
  g_autofree char *page = NULL, *paper = NULL;

  g_free (fight_in ("c.chelebin"));
  g_free (OUTPUT ("report", "c.chelebin", "field", "-o", "account.html"));
  g_free (OUTPUT ("report", "c.chelebin", "field", "-o", "account.pdf"));
  page = chb_test_read (chb_test_path ("account.html"));
  paper = chb_test_output (CHB_ARGV ("pdftotext", "account.pdf", "-"));
  CHB_ASSERT_HAS (page, "The Grey Knight is with Heavy Horse J.");
  CHB_ASSERT_HAS (page, "data:image/png");
  CHB_ASSERT_LACKS (page, "Berin");
  CHB_ASSERT_LACKS (page, "Broadsword");
  CHB_ASSERT_HAS (paper, "168 of 168");
  CHB_ASSERT_HAS (paper, "The field as the day ended");
  CHB_ASSERT_LACKS (paper, "Berin");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_named_take_alternate_sides_and_the_seed_decides);
  CHB_ADD_TEST (the_players_account_has_maps_and_keeps_an_alias);
  return g_test_run ();
}
