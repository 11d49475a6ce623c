/* Searching from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
hits_come_as_text_or_json (void)
{
  g_autofree char *text = NULL, *rule = NULL;

  chb_test_write ("r.csv", "name,rank,kit,secret\nÔdo <b>,commoner,none,\"Sold a \"\"relic\"\"\"\n", -1);
  g_free (OUTPUT ("new", "c.chelebin", "--seed", "1"));
  g_free (OUTPUT ("import", "c.chelebin", "r.csv"));
  text = OUTPUT ("search", "c.chelebin", "person", "ODO");
  CHB_ASSERT_HAS (text, "\nperson  p1  Ôdo <b>  Commoner");
  CHB_ASSERT_GIVES (
      OUTPUT ("search", "c.chelebin", "relci odo", "--format", "json"),
      "[\n{\"kind\":\"secret\",\"id\":\"p1\",\"title\":\"Sold a \\\"relic\\\"\",\"detail\":\"Ôdo <b>\"}\n]\n");
  rule = OUTPUT ("search", "c.chelebin", "earl entry fee", "--format", "json");
  CHB_ASSERT_HAS (rule, "{\"kind\":\"rule\",\"id\":\"ranks.earl.fee\"");
  CHB_ASSERT_GIVES (OUTPUT ("search", "c.chelebin", "xyzzy", "--format", "json"), "[\n]\n");
}

static void
bad_usage_and_a_missing_file_are_told_apart (void)
{
  const struct
  {
    const char *const *argv;
    int status;
    const char *words;
  } cases[] = {
    { CHB_ARGV (program, "search", "c.chelebin"), 2, "FILE TEXT" },
    { CHB_ARGV (program, "search", "c.chelebin", " "), 2, "nothing to search for" },
    { CHB_ARGV (program, "search", "c.chelebin", "odo", "--format", "xml"), 2, "json" },
    { CHB_ARGV (program, "search", "c.chelebin", "odo"), 1, "c.chelebin" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *errors = NULL;

      g_assert_cmpint (chb_test_spawn (cases[i].argv, NULL, NULL, &errors), ==, cases[i].status);
      CHB_ASSERT_HAS (errors, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (hits_come_as_text_or_json);
  CHB_ADD_TEST (bad_usage_and_a_missing_file_are_told_apart);
  return g_test_run ();
}
