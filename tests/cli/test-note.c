/* The journal from a script. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))

static void
found (void)
{
  chb_test_write ("r.csv", "name\nOdo Marel\nOdo Tarn\nBrân\n", -1);
  g_free (OUTPUT ("new", "c.chelebin", "--seed", "1"));
  g_free (OUTPUT ("import", "c.chelebin", "r.csv"));
}

static void
notes_are_listed_with_what_they_mention (void)
{
  g_autofree char *json = NULL, *told = NULL;

  found ();
  CHB_ASSERT_GIVES (OUTPUT ("note", "c.chelebin", "@Brân *beat* @[Odo Tarn].\n\n@bran <won>"), "q1\n");
  g_free (OUTPUT ("note", "c.chelebin", "--secret", "--date", "25 Nolus 720", "--repeat", "month", "--",
                  "- Rent"));
  json = g_strdelimit (OUTPUT ("list", "c.chelebin", "notes", "--format", "json"), "\"", '\'');
  CHB_ASSERT_HAS (json, "{'id':'q1','date':'720-04-23','secret':false,'mentions':['p3','p2'],'reminds':false,"
                        "'repeats':null,'bout':null,'text':'Brân beat Odo Tarn.\\n\\nBrân <won>'}");
  CHB_ASSERT_HAS (json, "{'id':'q2','date':'720-04-25','secret':true,'mentions':[],'reminds':true,"
                        "'repeats':'month','bout':null,'text':'• Rent'}");
  CHB_ASSERT_HAS (told = OUTPUT ("advance", "c.chelebin", "--days", "3"), "Rent");
  g_free (OUTPUT ("check", "c.chelebin"));
}

static void
a_refusal_says_why_and_leaves_the_file_alone (void)
{
  const ChbTestRefusal cases[] = {
    { CHB_ARGV (program, "note", "c.chelebin"), 2, "FILE TEXT" },
    { CHB_ARGV (program, "note", "c.chelebin", "Rent", "--repeat", "hour"), 2, "tenday" },
    { CHB_ARGV (program, "note", "c.chelebin", "Rent", "--date", "soon"), 2, "--date" },
    { CHB_ARGV (program, "note", "c.chelebin", " "), 1, "empty" },
    { CHB_ARGV (program, "note", "c.chelebin", "@Nobody came"), 1, "“Nobody”" },
    { CHB_ARGV (program, "note", "c.chelebin", "@Odo came"), 1, "@p2  Odo Tarn" },
  };

  found ();
  chb_test_assert_refusals ("c.chelebin", cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (notes_are_listed_with_what_they_mention);
  CHB_ADD_TEST (a_refusal_says_why_and_leaves_the_file_alone);
  return g_test_run ();
}
