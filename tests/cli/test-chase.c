/* A mounted chase from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static char *
chase_in (const char *file)
{
  chb_test_write ("roster.csv",
                  "name,kit,riding,alias\nAldo,bachelor,80,\nBerin,wealthy,80,The Grey Knight\n", -1);
  g_free (OUTPUT ("new", file, "--seed", "1"));
  g_free (OUTPUT ("import", file, "roster.csv"));
  return OUTPUT ("field", file, "chase", "Aldo", "Berin");
}

static void
the_first_named_flees_from_the_second_and_the_seed_decides (void)
{
  g_autofree char *story = chase_in ("a.chelebin");
  g_autofree char *saved = chb_test_read (chb_test_path ("a.chelebin"));

  CHB_ASSERT_HAS (story, "Aldo sets out from 0118");
  CHB_ASSERT_HAS (story, "Berin takes up the pursuit from 0106");
  CHB_ASSERT_LACKS (story, "{");
  CHB_ASSERT_GIVES (chase_in ("b.chelebin"), story);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("b.chelebin")), saved);
  g_free (OUTPUT ("check", "a.chelebin"));
}

static void
the_players_account_has_maps_and_keeps_an_alias (void)
{
  g_autofree char *account = NULL;

  g_free (chase_in ("c.chelebin"));
  g_free (OUTPUT ("report", "c.chelebin", "field", "-o", "account.html"));
  account = chb_test_read (chb_test_path ("account.html"));
  CHB_ASSERT_HAS (account, "The Grey Knight takes up the pursuit");
  CHB_ASSERT_HAS (account, "data:image/png");
  CHB_ASSERT_LACKS (account, "Berin");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_first_named_flees_from_the_second_and_the_seed_decides);
  CHB_ADD_TEST (the_players_account_has_maps_and_keeps_an_alias);
  return g_test_run ();
}
