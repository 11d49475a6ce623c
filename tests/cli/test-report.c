/* chelebin-cli report, as a script would call it. */
#include "support/chb-test-common.h"

static const char cli[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define RUN(...) g_free (chb_test_output (CHB_ARGV (cli, __VA_ARGS__)))

static void
make_campaign (void)
{
  chb_test_write ("r.csv", "name,alias,player,lance\nCerys d’Hârn,The Grey Knight,yes,177\nBren,,yes,33\n",
                  -1);
  RUN ("new", "c.chelebin", "--seed", "1", "--knights", "6");
  RUN ("import", "c.chelebin", "r.csv");
  RUN ("play", "c.chelebin");
}

static void
assert_fails (int status, const char *words, const char *const *argv)
{
  g_autofree char *err = NULL;

  g_assert_cmpint (chb_test_spawn (argv, NULL, NULL, &err), ==, status);
  CHB_ASSERT_HAS (err, words);
}

static void
every_kind_is_written_in_every_form_and_is_safe (void)
{
  make_campaign ();
  for (const char *const *kind = CHB_ARGV ("results", "bracket", "ransoms", "injuries", "purses", "exchequer",
                                           "entries", "sheet", "champions", "recap", "book", "bout-sheets");
       *kind; kind++)
    {
      g_autofree char *page = NULL, *text = NULL, *markdown = NULL;

      RUN ("report", "c.chelebin", *kind, "-o", "r.MD");
      RUN ("report", "c.chelebin", *kind, "-o", "r.html");
      RUN ("report", "c.chelebin", *kind, "-o", "r.pdf", "--paper", "letter", "--year", "720", "--for",
           "Bren");
      page = chb_test_read (chb_test_path ("r.html"));
      text = chb_test_output (CHB_ARGV ("pdftotext", "r.pdf", "-"));
      markdown = chb_test_read (chb_test_path ("r.MD"));
      g_assert_true (g_str_has_prefix (markdown, "# "));
      CHB_ASSERT_LACKS (markdown, "Cerys");
      CHB_ASSERT_HAS (page, "</html>");
      CHB_ASSERT_HAS (text, "Page 1 of");
      CHB_ASSERT_LACKS (page, "Cerys");
      CHB_ASSERT_LACKS (text, "Cerys");
    }
}

static void
a_sheet_is_its_readers_own (void)
{
  g_autofree char *page = NULL;

  make_campaign ();
  RUN ("report", "c.chelebin", "sheet", "-o", "r.html", "--for", "Cerys d’Hârn");
  page = chb_test_read (chb_test_path ("r.html"));
  CHB_ASSERT_HAS (page, "Cerys d’Hârn (as The Grey Knight)</h1>");
  CHB_ASSERT_HAS (page, "Lance 17");
  CHB_ASSERT_LACKS (page, "<h1>Bren");
}

static void
bad_choices_are_named (void)
{
  make_campaign ();
  assert_fails (2, "results, bracket", CHB_ARGV (cli, "report", "c.chelebin", "gossip", "-o", "r.pdf"));
  assert_fails (2, "“chess”",
                CHB_ARGV (cli, "report", "c.chelebin", "results", "-o", "r.pdf", "--event", "chess"));
  assert_fails (2, "“archery”",
                CHB_ARGV (cli, "report", "c.chelebin", "bracket", "-o", "r.pdf", "--event", "archery"));
  assert_fails (1, "“Nobody”",
                CHB_ARGV (cli, "report", "c.chelebin", "sheet", "-o", "r.pdf", "--for", "Nobody"));
  assert_fails (1, "in 600",
                CHB_ARGV (cli, "report", "c.chelebin", "results", "-o", "r.pdf", "--year", "600"));
  assert_fails (1, "nowhere/r.html", CHB_ARGV (cli, "report", "c.chelebin", "sheet", "-o", "nowhere/r.html"));
  g_assert_false (g_file_test (chb_test_path ("r.pdf"), G_FILE_TEST_EXISTS));
}

static void
characters_that_no_font_has_are_named_with_their_text (void)
{
  const char *const *to_pdf = CHB_ARGV (cli, "report", "c.chelebin", "purses", "-o", "r.pdf");
  g_autofree char *quiet = NULL, *warning = NULL, *of_html = NULL;

  make_campaign ();
  g_assert_cmpint (chb_test_spawn (to_pdf, NULL, NULL, &quiet), ==, 0);
  g_assert_cmpstr (quiet, ==, "");

  /* The last two private-use characters, which no font has, and an invisible mark, which needs none. */
  chb_test_write ("r.csv", "name\nDâ\U0010FFFD\U0010FFFC\U0010FFFDn\nE\u200Dwa\n", -1);
  RUN ("import", "c.chelebin", "r.csv");
  g_assert_cmpint (chb_test_spawn (to_pdf, NULL, NULL, &warning), ==, 0);
  g_assert_cmpstr (warning, ==,
                   "No installed font has these characters, so they print as boxes: "
                   "U+10FFFD U+10FFFC in “Dâ\U0010FFFD\U0010FFFC\U0010FFFDn”\n");
  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV (cli, "report", "c.chelebin", "purses", "-o", "r.html"), NULL, NULL, &of_html),
      ==, 0);
  g_assert_cmpstr (of_html, ==, "");
}

static void
a_right_to_left_name_is_isolated_in_sentences_and_bare_for_scripts (void)
{
  g_autofree char *played = NULL, *saved = NULL;

  chb_test_write ("r.csv", "name\n\u05D3\u05D5\u05D3\n\u05E2\u05DC\u05D9\n", -1);
  RUN ("new", "c.chelebin", "--seed", "1", "--knights", "0");
  RUN ("import", "c.chelebin", "r.csv");
  played = chb_test_output (CHB_ARGV (cli, "play", "c.chelebin"));
  CHB_ASSERT_HAS (played, "\xE2\x81\xA8\xD7");
  for (const char *const *list = CHB_ARGV ("people", "journal", "bouts", "results", "calendar"); *list;
       list++)
    for (const char *const *format = CHB_ARGV ("csv", "json"); *format; format++)
      {
        g_autofree char *text =
            chb_test_output (CHB_ARGV (cli, "list", "c.chelebin", *list, "--format", *format));

        CHB_ASSERT_LACKS (text, "\xE2\x81\xA8");
      }
  saved = chb_test_read (chb_test_path ("c.chelebin"));
  CHB_ASSERT_LACKS (saved, "\xE2\x81\xA8");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_kind_is_written_in_every_form_and_is_safe);
  CHB_ADD_TEST (a_sheet_is_its_readers_own);
  CHB_ADD_TEST (bad_choices_are_named);
  CHB_ADD_TEST (characters_that_no_font_has_are_named_with_their_text);
  CHB_ADD_TEST (a_right_to_left_name_is_isolated_in_sentences_and_bare_for_scripts);
  return g_test_run ();
}
