/* Battles away from any tournament from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
found (const char *file)
{
  chb_test_write ("r.csv", "name,player\nAldo,yes\nBren,no\n", -1);
  g_free (OUTPUT ("new", file, "--seed", "1", "--knights", "12"));
  g_free (OUTPUT ("import", file, "r.csv"));
}

static void
heroes_fight_today_and_come_home_to_the_ledgers (void)
{
  g_autofree char *account = NULL, *injuries = NULL, *calendar = NULL, *first = NULL, *page = NULL;

  found ("a.chelebin");
  found ("b.chelebin");
  account = OUTPUT ("field", "a.chelebin", "heroes", "Aldo", "bren", "p1");
  CHB_ASSERT_HAS (account, "  Bren takes a place in the vanguard.\n");
  CHB_ASSERT_HAS (account, " won the day\nAldo: ");
  injuries = OUTPUT ("list", "a.chelebin", "injuries", "--format", "csv");
  CHB_ASSERT_HAS (injuries, "Heroes in a Battle");
  calendar = OUTPUT ("list", "a.chelebin", "calendar", "--format", "csv");
  CHB_ASSERT_HAS (calendar, "720-04-23,Heroes in a Battle");
  g_free (OUTPUT ("report", "a.chelebin", "field", "-o", "a.html"));
  page = chb_test_read (chb_test_path ("a.html"));
  CHB_ASSERT_HAS (page, "The end of the day");

  CHB_ASSERT_GIVES (OUTPUT ("field", "b.chelebin", "heroes", "Aldo", "bren", "p1"), account);
  first = chb_test_read (chb_test_path ("a.chelebin"));
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("b.chelebin")), first);
  g_free (OUTPUT ("field", "a.chelebin", "heroes"));
  g_free (OUTPUT ("play", "a.chelebin"));
  g_free (OUTPUT ("check", "a.chelebin"));
}

static void
a_refusal_says_why_and_leaves_the_file_alone (void)
{
  const ChbTestRefusal cases[] = {
    { CHB_ARGV (program, "field", "c.chelebin"), 2, "SYSTEM" },
    { CHB_ARGV (program, "field", "c.chelebin", "joust"), 2, "heroes" },
    { CHB_ARGV (program, "field", "c.chelebin", "heroes", "Nobody"), 1, "Nobody" },
    { CHB_ARGV (program, "field", "c.chelebin", "heroes", "Aldo", "aldo"), 1, "named twice" },
    { CHB_ARGV (program, "field", "c.chelebin", "heroes", "p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8",
                "p9", "p10", "p11", "p12", "Aldo"),
      1, "at most 12" },
  };

  found ("c.chelebin");
  chb_test_assert_refusals ("c.chelebin", cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (heroes_fight_today_and_come_home_to_the_ledgers);
  CHB_ADD_TEST (a_refusal_says_why_and_leaves_the_file_alone);
  return g_test_run ();
}
