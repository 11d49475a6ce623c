/* Letting time pass from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
advancing_plays_what_falls_on_the_days_and_sums_it_up (void)
{
  g_autofree char *summary = NULL, *calendar = NULL, *at_once = NULL;

  g_free (OUTPUT ("new", "a.chelebin", "--seed", "1", "--knights", "12"));
  g_free (OUTPUT ("new", "b.chelebin", "--seed", "1", "--knights", "12"));
  summary = OUTPUT ("advance", "a.chelebin", "--days", "70");
  CHB_ASSERT_HAS (summary, "720-05-14  Champion of the Joust: ");
  CHB_ASSERT_HAS (summary, "720-07-01  The year’s incomes are paid");
  CHB_ASSERT_HAS (summary, "It is now 3 Azura 720\n");

  calendar = OUTPUT ("list", "a.chelebin", "calendar", "--format", "csv");
  CHB_ASSERT_HAS (calendar, "720-05-14,\"Procession, sermon and oath\",yes");
  CHB_ASSERT_HAS (calendar, "721-04-23,Invitations go out,no");

  g_free (OUTPUT ("play", "b.chelebin"));
  g_free (OUTPUT ("advance", "b.chelebin", "--days", "46"));
  at_once = chb_test_read (chb_test_path ("a.chelebin"));
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("b.chelebin")), at_once);
}

static void
days_must_be_given_as_a_number (void)
{
  const char *const *misuses[] = { CHB_ARGV (program, "advance", "c.chelebin"),
                                   CHB_ARGV (program, "advance", "c.chelebin", "--days", "-1"),
                                   CHB_ARGV (program, "advance", "c.chelebin", "--days", "soon") };

  g_free (OUTPUT ("new", "c.chelebin"));
  for (gsize i = 0; i < G_N_ELEMENTS (misuses); i++)
    {
      g_autofree char *err = NULL;

      g_assert_cmpint (chb_test_spawn (misuses[i], NULL, NULL, &err), ==, 2);
      CHB_ASSERT_HAS (err, "--days");
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (advancing_plays_what_falls_on_the_days_and_sums_it_up);
  CHB_ADD_TEST (days_must_be_given_as_a_number);
  return g_test_run ();
}
