#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
found (void)
{
  chb_test_write (
      "r.csv", "name,rank,kit,purse,player\nOdo,baron,wealthy,9000,no\nBren,landless,bachelor,0,yes\n", -1);
  g_free (OUTPUT ("new", "c.chelebin", "--seed", "1", "--realm", "none"));
  g_free (OUTPUT ("import", "c.chelebin", "r.csv"));
}

static void
a_loan_bears_interest_and_is_paid_or_denounced (void)
{
  g_autofree char *made = NULL, *debts = NULL, *rescue = NULL, *ending = NULL, *people = NULL,
                  *printed = NULL;

  found ();
  made = OUTPUT ("lend", "c.chelebin", "Odo", "Bren", "480d", "--days", "90", "--interest", "2");
  CHB_ASSERT_HAS (made, "2% a month");
  g_free (OUTPUT ("advance", "c.chelebin", "--days", "90"));
  debts = OUTPUT ("list", "c.chelebin", "debts", "--format", "csv");
  CHB_ASSERT_HAS (debts, ",508.75,");
  rescue = OUTPUT ("advance", "c.chelebin", "--days", "30");
  CHB_ASSERT_HAS (rescue, "rather than default");
  CHB_ASSERT_LACKS (rescue, "denounced");

  g_free (OUTPUT ("lend", "c.chelebin", "Odo", "Bren", "4800d", "--days", "0"));
  g_free (OUTPUT ("lend", "c.chelebin", "Bren", "Odo", "4800d", "--days", "360"));
  ending = OUTPUT ("advance", "c.chelebin", "--days", "30");
  CHB_ASSERT_HAS (ending, "is denounced by");
  people = OUTPUT ("list", "c.chelebin", "people", "--format", "json");
  g_assert_true (g_regex_match_simple ("\"denounced\": ?true", people, 0, 0));
  g_free (OUTPUT ("report", "c.chelebin", "debts", "-o", "debts.md"));
  printed = chb_test_read (chb_test_path ("debts.md"));
  CHB_ASSERT_HAS (printed, "Denounced");
  g_free (OUTPUT ("check", "c.chelebin"));
}

static void
a_refusal_says_why_and_leaves_the_file_alone (void)
{
  const ChbTestRefusal cases[] = {
    { CHB_ARGV (program, "lend", "c.chelebin", "Odo", "Bren", "1"), 2, "--days" },
    { CHB_ARGV (program, "lend", "c.chelebin", "Odo", "Bren", "1", "--days", "1", "--interest", "-2"), 2,
      "percentage" },
    { CHB_ARGV (program, "lend", "c.chelebin", "Bren", "Odo", "1", "--days", "1"), 1, "has only" },
    { CHB_ARGV (program, "lend", "c.chelebin", "Odo", "Bren", "1", "--days", "1", "--pledge", "h1"), 1,
      "does not own" },
    { CHB_ARGV (program, "lend", "c.chelebin", "Odo", "Bren", "1", "--days", "1", "--surety", "Odo"), 1,
      "someone other" },
    { CHB_ARGV (program, "lend", "c.chelebin", "usurer", "Bren", "1", "--days", "1"), 1, "pledge" },
    { CHB_ARGV (program, "lend", "c.chelebin", "liege", "Bren", "1", "--days", "1"), 1, "no liege" },
  };

  found ();
  chb_test_assert_refusals ("c.chelebin", cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_loan_bears_interest_and_is_paid_or_denounced);
  CHB_ADD_TEST (a_refusal_says_why_and_leaves_the_file_alone);
  return g_test_run ();
}
