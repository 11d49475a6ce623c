/* What holds for every report on the page. */
#include "model/records/chb-entrant.h"
#include "support/chb-test-report.h"

/* Half an inch, which any printer can reach. */
#define MARGIN 36

static double
number_after (const char *text, const char *key)
{
  return g_ascii_strtod (strstr (text, key) + strlen (key), NULL);
}

static void
assert_inside_the_margins (const char *path, ChbPaper paper)
{
  const double sizes[][2] = { { 595, 842 }, { 612, 792 } };
  g_autofree char *boxes = chb_test_output (CHB_ARGV ("pdftotext", "-bbox", path, "-"));
  g_auto (GStrv) lines = g_strsplit_set (boxes, "\n", -1);

  g_assert_cmpfloat_with_epsilon (number_after (boxes, "<page width=\""), sizes[paper][0], 1);
  g_assert_cmpfloat_with_epsilon (number_after (boxes, " height=\""), sizes[paper][1], 1);
  for (int i = 0; lines[i]; i++)
    if (strstr (lines[i], "<word "))
      {
        g_assert_cmpfloat (number_after (lines[i], "xMin=\""), >, MARGIN);
        g_assert_cmpfloat (number_after (lines[i], "yMin=\""), >, MARGIN);
        g_assert_cmpfloat (number_after (lines[i], "xMax=\""), <, sizes[paper][0] - MARGIN);
        g_assert_cmpfloat (number_after (lines[i], "yMax=\""), <, sizes[paper][1] - MARGIN);
      }
}

static char *
without_spaces (const char *text)
{
  GString *out = g_string_new (NULL);

  for (; *text; text++)
    if (*text != ' ')
      g_string_append_c (out, *text);
  return g_string_free (out, FALSE);
}

static void
lengthen_names (ChbCampaign *campaign, glong length, const char *odd, const char *even)
{
  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      g_autoptr (GString) name = g_string_new (knight->name);
      g_autofree char *cut = NULL;

      while (g_utf8_strlen (name->str, -1) < length)
        g_string_append (name, chb_id (knight) % 2 ? odd : even);
      cut = g_utf8_substring (name->str, 0, length);
      chb_test_edit (knight, "name", cut);
    }
}

static void
assert_every_name_is_whole (const ChbCampaign *campaign, const char *key, const char *path)
{
  g_autofree char *read = chb_test_read_pdf (path);
  g_autofree char *text = without_spaces (read);
  gboolean is_of_the_joust = g_str_equal (key, "bracket");

  CHB_FOREACH (ChbKnight, knight, campaign)
    if (is_of_the_joust ? chb_entrant_find (chb_test_event (campaign), knight)
                        : CHB_FIRST_OF (ChbEntrant, knight))
      {
        g_autofree char *name = without_spaces (knight->name);

        CHB_ASSERT_HAS (text, name);
      }
}

static void
three_hundred_long_names_are_whole_and_inside_both_papers (void)
{
  static const char *const keys[] = { "results", "bracket", "entries", "purses" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (chb_generate_people, campaign, 300, 0);
  lengthen_names (campaign, 60, " of the Marches beyond Olokand", "-Wyrmwood-d’Hârn");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  for (ChbPaper paper = CHB_PAPER_A4; paper <= CHB_PAPER_LETTER; paper++)
    for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
      {
        const char *path =
            chb_test_pdf (keys[i], chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL), paper);

        assert_inside_the_margins (path, paper);
        assert_every_name_is_whole (campaign, keys[i], path);
      }
}

static void
the_longest_names_stay_inside_every_report (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 12);

  lengthen_names (campaign, CHB_LINE_LIMIT, "W", " Wwww");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "player", "yes");
  for (ChbPaper paper = CHB_PAPER_A4; paper <= CHB_PAPER_LETTER; paper++)
    for (const ChbReport *report = chb_reports; report->key; report++)
      {
        const char *path =
            chb_test_pdf (report->key, chb_test_request (campaign, CHB_AUDIENCE_GM, NULL), paper);

        assert_inside_the_margins (path, paper);
        if (g_strv_contains (CHB_ARGV ("results", "bracket", "entries", "purses"), report->key))
          assert_every_name_is_whole (campaign, report->key, path);
      }
}

static void
each_page_has_its_number_its_headings_and_the_gms_warning (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 150);
  g_autofree char *text = chb_test_printed ("purses", chb_test_request (campaign, CHB_AUDIENCE_GM, NULL));
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
  guint count = g_strv_length (pages) - 1;

  g_assert_cmpuint (count, >, 2);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("Page %u of %u", i + 1, count);

      CHB_ASSERT_HAS (pages[i], number);
      CHB_ASSERT_HAS (pages[i], "Paid In Paid Out Balance");
      CHB_ASSERT_HAS (pages[i], "GM’s copy");
    }
}

static void
long_notes_run_on_over_pages (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo");
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autofree char *text = NULL;
  const char *path;

  for (int i = 0; i < 2000; i++)
    g_string_append_printf (notes, "word%d ", i);
  chb_test_edit (aldo, "notes", notes->str);
  path = chb_test_pdf ("sheet", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, aldo), CHB_PAPER_LETTER);
  assert_inside_the_margins (path, CHB_PAPER_LETTER);
  text = chb_test_read_pdf (path);
  CHB_ASSERT_HAS (text, "word1999");
}

static void
markup_in_a_name_stays_text (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *champion;

  chb_test_run (campaign);
  champion = chb_event_champion (chb_test_event (campaign));
  chb_test_edit (champion, "name", CHB_AWKWARD_TEXT " {other} %s");
  for (const ChbReport *report = chb_reports; report->key; report++)
    {
      ChbReportRequest request = chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, champion);
      g_autofree char *page = chb_test_html (report->key, request);
      g_autofree char *text = chb_test_printed (report->key, request);

      CHB_ASSERT_LACKS (page, "Hârn & ");
      if (g_strv_contains (
              CHB_ARGV ("results", "bracket", "entries", "sheet", "purses", "champions", "recap"),
              report->key))
        {
          CHB_ASSERT_HAS (page, "Hârn &amp; &lt;b&gt;");
          CHB_ASSERT_HAS (text, CHB_AWKWARD_TEXT);
        }
    }
}

static void
an_empty_campaign_prints_every_report (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (const ChbReport *report = chb_reports; report->key; report++)
    {
      g_autofree char *text =
          chb_test_printed (report->key, chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));
      g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
      guint count = g_strv_length (pages) - 1;
      g_autofree char *last = g_strdup_printf ("Page %u of %u", count, count);

      CHB_ASSERT_HAS (text, last);
      /* A sheet for each of the eight events, which some fonts carry over to a second page. */
      if (g_str_equal (report->key, "bout-sheets"))
        g_assert_cmpuint (count, >=, 8);
      else
        g_assert_cmpuint (count, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (three_hundred_long_names_are_whole_and_inside_both_papers);
  CHB_ADD_TEST (the_longest_names_stay_inside_every_report);
  CHB_ADD_TEST (each_page_has_its_number_its_headings_and_the_gms_warning);
  CHB_ADD_TEST (long_notes_run_on_over_pages);
  CHB_ADD_TEST (markup_in_a_name_stays_text);
  CHB_ADD_TEST (an_empty_campaign_prints_every_report);
  return g_test_run ();
}
