/* A battle of contingents from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static char *
fight_in (const char *file)
{
  chb_test_write ("roster.csv",
                  "name,kit,riding,alias\nAldo,bachelor,80,\nBerin,wealthy,80,The Grey Knight\n", -1);
  g_free (OUTPUT ("new", file, "--seed", "1"));
  g_free (OUTPUT ("import", file, "roster.csv"));
  return OUTPUT ("field", file, "contingents", "Aldo", "Berin");
}

static void
the_named_take_alternate_sides_and_the_seed_decides (void)
{
  g_autofree char *story = fight_in ("a.chelebin");
  g_autofree char *saved = chb_test_read (chb_test_path ("a.chelebin"));

  CHB_ASSERT_HAS (story, "Aldo leads mounted knights in contingent A.");
  CHB_ASSERT_HAS (story, "Berin leads mounted knights in contingent E.");
  CHB_ASSERT_HAS (story, "Bound 4: The Blue Host");
  CHB_ASSERT_LACKS (story, "{");
  CHB_ASSERT_GIVES (fight_in ("b.chelebin"), story);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("b.chelebin")), saved);
  g_free (OUTPUT ("check", "a.chelebin"));
}

static void
the_players_account_keeps_an_alias_and_a_skill_secret (void)
{
  g_autofree char *account = NULL;

  g_free (fight_in ("c.chelebin"));
  g_free (OUTPUT ("report", "c.chelebin", "field", "-o", "account.html"));
  account = chb_test_read (chb_test_path ("account.html"));
  CHB_ASSERT_HAS (account, "The Grey Knight leads mounted knights in contingent E.");
  CHB_ASSERT_LACKS (account, "Berin");
  CHB_ASSERT_LACKS (account, "skill");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_named_take_alternate_sides_and_the_seed_decides);
  CHB_ADD_TEST (the_players_account_keeps_an_alias_and_a_skill_secret);
  return g_test_run ();
}
