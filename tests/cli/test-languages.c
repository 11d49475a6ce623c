/* The translations, and what must stay the same in every language. */
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";
static const char english[] = "LANGUAGE=en", german[] = "LANGUAGE=de";

#define OUTPUT(language, ...) chb_test_output (CHB_ARGV ("env", language, program, __VA_ARGS__))

static void
make_campaigns (void)
{
  g_free (OUTPUT (english, "new", "en.chelebin", "--seed", "1", "--knights", "12"));
  g_free (OUTPUT (german, "new", "de.chelebin", "--seed", "1", "--knights", "12"));
  g_free (OUTPUT (english, "play", "en.chelebin"));
  g_free (OUTPUT (german, "play", "de.chelebin"));
}

static void
german_has_plurals_and_the_heralds_prose (void)
{
  g_autofree char *page = NULL, *one = NULL, *two = NULL;

  make_campaigns ();
  g_free (OUTPUT (german, "report", "de.chelebin", "results", "-o", "r.html"));
  page = chb_test_read (chb_test_path ("r.html"));
  CHB_ASSERT_HAS (page, " Kämpfen · Der Preis");
  g_assert_true (g_regex_match_simple ("Die Herolde riefen [a-zö]+ Ritter auf das Feld", page, 0, 0));
  g_assert_true (g_regex_match_simple ("Treffer (am|an der|im|in der) ", page, 0, 0));
  CHB_ASSERT_HAS (page, ", darin ein");
  CHB_ASSERT_LACKS (page, " the ");

  one = OUTPUT (german, "odds", "de.chelebin", "archery", "p1", "--runs", "1");
  two = OUTPUT (german, "odds", "de.chelebin", "archery", "p1", "--runs", "2");
  CHB_ASSERT_HAS (one, "aus 1 Durchlauf.");
  CHB_ASSERT_HAS (two, "aus 2 Durchläufen.");
}

static void
a_campaign_is_the_same_file_in_german (void)
{
  g_autofree char *saved = NULL;

  make_campaigns ();
  saved = chb_test_read (chb_test_path ("en.chelebin"));
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path ("de.chelebin")), saved);
}

/* Frees @text. */
static char *
without (const char *pattern, char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *owned = text;

  return g_regex_replace_literal (regex, owned, -1, 0, "", 0, NULL);
}

static void
lists_have_the_same_keys_in_german (void)
{
  static const char rows[] = "(?s)\n.*", text_values[] = ": ?\"([^\"\\\\]|\\\\.)*\"";

  make_campaigns ();
  for (const char *const *list = CHB_ARGV ("people", "horses", "journal", "debts", "ransoms", "injuries",
                                           "bouts", "results", "calendar");
       *list; list++)
    {
      g_autofree char *csv =
          without (rows, OUTPUT (english, "list", "en.chelebin", *list, "--format", "csv"));
      g_autofree char *json =
          without (text_values, OUTPUT (english, "list", "en.chelebin", *list, "--format", "json"));

      CHB_ASSERT_GIVES (without (rows, OUTPUT (german, "list", "de.chelebin", *list, "--format", "csv")),
                        csv);
      CHB_ASSERT_GIVES (
          without (text_values, OUTPUT (german, "list", "de.chelebin", *list, "--format", "json")), json);
    }
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Its placeholders in a fixed order. An [optional part] counts as the figure that decides whether it shows.
 */
static char *
list_placeholders (const char *text)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  char figure = '-';

  for (const char *p = text; *p; p++)
    if (*p == '{')
      {
        const char *end = strchr (p, '}');

        /* Each language has its own need of "{he|she}". */
        if (end && memchr (p, '|', (gsize) (end - p)))
          continue;
        g_ptr_array_add (found, g_strndup (p, end ? (gsize) (end - p) + 1 : 1));
        if (g_ascii_isdigit (p[1]))
          figure = p[1];
      }
    else if (*p == '[')
      {
        g_ptr_array_add (found, g_strdup ("["));
        figure = '-';
      }
    else if (*p == ']')
      g_ptr_array_add (found, g_strdup_printf ("%c]", figure));
  g_ptr_array_sort (found, compare_words);
  g_ptr_array_add (found, NULL);
  return g_strjoinv (" ", (GStrv) found->pdata);
}

/* Only what the program would show: an untranslated or a fuzzy entry is no fault. */
static void
assert_keeps_placeholders (const char *path)
{
  g_autofree char *entries =
      without ("\"\n\"", chb_test_output (CHB_ARGV ("msgattrib", "--translated", "--no-fuzzy", path)));
  g_auto (GStrv) lines = g_strsplit (entries, "\n", -1);
  const char *source = "";

  for (GStrv line = lines; *line; line++)
    if (g_str_has_prefix (*line, "msgid "))
      source = strchr (*line, '"');
    else if (g_str_has_prefix (*line, "msgstr"))
      {
        g_autofree char *wanted = list_placeholders (source);
        g_autofree char *given = list_placeholders (strchr (*line, '"'));

        if (!g_str_equal (wanted, given))
          g_test_fail_printf ("%s: %s does not have the placeholders of %s", path, *line, source);
      }
}

static void
every_translation_keeps_its_placeholders (void)
{
  g_autoptr (GDir) folder = g_dir_open (CHB_SOURCE_DIR "/po", 0, NULL);
  int count = 0;

  for (const char *name; (name = g_dir_read_name (folder));)
    if (g_str_has_suffix (name, ".po"))
      {
        g_autofree char *path = g_build_filename (CHB_SOURCE_DIR, "po", name, NULL);

        assert_keeps_placeholders (path);
        count++;
      }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (german_has_plurals_and_the_heralds_prose);
  CHB_ADD_TEST (a_campaign_is_the_same_file_in_german);
  CHB_ADD_TEST (lists_have_the_same_keys_in_german);
  CHB_ADD_TEST (every_translation_keeps_its_placeholders);
  return g_test_run ();
}
