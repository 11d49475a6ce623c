/* Duels from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
found (const char *file)
{
  chb_test_write (
      "r.csv",
      "name,rank,kit,player\nAldo,landless,bachelor,yes\nBren,landless,bachelor,no\nWat,commoner,none,no\n",
      -1);
  g_free (OUTPUT ("new", file, "--seed", "1"));
  g_free (OUTPUT ("import", file, "r.csv"));
}

static void
a_duel_is_told_paid_for_and_printed (void)
{
  g_autofree char *story = NULL, *journal = NULL, *page = NULL;

  found ("a.chelebin");
  found ("b.chelebin");
  story = OUTPUT ("duel", "a.chelebin", "Aldo", "bren", "--until", "fall", "--arms", "war", "--stake", "£1");
  CHB_ASSERT_HAS (story, "With lances of war, to the first fall. The loser pays £1.\n\nPass 1:");
  CHB_ASSERT_HAS (story, " gains 2 renown.\n");
  CHB_ASSERT_GIVES (
      OUTPUT ("duel", "b.chelebin", "Aldo", "bren", "--until", "fall", "--arms", "war", "--stake", "240d"),
      story);
  journal = OUTPUT ("list", "a.chelebin", "journal", "--format", "csv");
  CHB_ASSERT_HAS (journal, "duel");
  g_free (OUTPUT ("report", "a.chelebin", "duels", "-o", "a.html"));
  page = chb_test_read (chb_test_path ("a.html"));
  CHB_ASSERT_HAS (page, "The challenger");
  g_free (OUTPUT ("play", "a.chelebin"));
  g_free (OUTPUT ("check", "a.chelebin"));
}

static void
a_refusal_says_why_and_leaves_the_file_alone (void)
{
  const ChbTestRefusal cases[] = {
    { CHB_ARGV (program, "duel", "c.chelebin", "Aldo"), 2, "NAME NAME" },
    { CHB_ARGV (program, "duel", "c.chelebin", "Aldo", "Bren", "--form", "chess"), 2, "wrestling" },
    { CHB_ARGV (program, "duel", "c.chelebin", "Aldo", "Bren", "--stake", "much"), 2, "--stake" },
    { CHB_ARGV (program, "duel", "c.chelebin", "Aldo", "Nobody"), 1, "Nobody" },
    { CHB_ARGV (program, "duel", "c.chelebin", "Aldo", "aldo"), 1, "named twice" },
    { CHB_ARGV (program, "duel", "c.chelebin", "Aldo", "Wat"), 1, "no horse" },
  };

  found ("c.chelebin");
  chb_test_assert_refusals ("c.chelebin", cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_duel_is_told_paid_for_and_printed);
  CHB_ADD_TEST (a_refusal_says_why_and_leaves_the_file_alone);
  return g_test_run ();
}
