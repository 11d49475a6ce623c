#include "report/chb-pages.h"
#include "report/chb-reports.h"
#include "support/chb-test-play.h"

static ChbDocument *
results (const ChbCampaign *campaign, ChbAudience audience)
{
  return chb_report_find ("results")->build (
      &(ChbReportRequest){ CHB_FIRST (ChbTournament, campaign), audience });
}

static char *
html (const ChbCampaign *campaign, ChbAudience audience)
{
  g_autoptr (ChbDocument) document = results (campaign, audience);
  g_autoptr (GBytes) bytes = chb_document_to_html (document);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* The PDF as pdftotext reads it with @option. */
static char *
printed (const ChbCampaign *campaign, ChbAudience audience, ChbPaper paper, const char *option)
{
  g_autoptr (ChbPages) pages = chb_pages_new (results (campaign, audience), paper);
  g_autoptr (GBytes) pdf = NULL;
  const char *path;

  CHB_ASSERT_OK (pdf = chb_pages_to_pdf, pages);
  path = chb_test_write ("r.pdf", g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf));
  return chb_test_output (CHB_ARGV ("pdftotext", option, path, "-"));
}

static double
number_after (const char *text, const char *key)
{
  return g_ascii_strtod (strstr (text, key) + strlen (key), NULL);
}

static void
every_entrant_is_in_print_and_the_champion_first (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *text = NULL;

  CHB_ASSERT_OK (chb_generate_field, campaign, 150, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  text = printed (campaign, CHB_AUDIENCE_PLAYERS, CHB_PAPER_A4, "-raw");
  CHB_FOREACH (ChbEntrant, entrant, campaign)
    {
      const char *name = CHB_FIND (ChbKnight, campaign, entrant->person)->name;

      CHB_ASSERT_HAS (text, name);
      g_assert_true (strstr (text, name)
                     >= strstr (text, chb_event_champion (chb_test_event (campaign))->name));
    }
}

static void
long_names_stay_inside_both_papers (void)
{
  const double sizes[][2] = { { 595, 842 }, { 612, 792 } };
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 12);

  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      g_autoptr (GString) name = g_string_new (knight->name);

      while (name->len < 195)
        g_string_append (name, chb_id (knight) % 2 ? "WWWWW" : " Wwww");
      chb_test_edit (knight, "name", name->str);
    }
  chb_test_run (campaign);
  for (ChbPaper paper = CHB_PAPER_A4; paper <= CHB_PAPER_LETTER; paper++)
    {
      g_autofree char *boxes = printed (campaign, CHB_AUDIENCE_GM, paper, "-bbox");
      g_auto (GStrv) words = g_strsplit (boxes, "<word ", -1);

      g_assert_cmpfloat_with_epsilon (number_after (boxes, "<page width=\""), sizes[paper][0], 1);
      g_assert_cmpfloat_with_epsilon (number_after (boxes, " height=\""), sizes[paper][1], 1);
      CHB_ASSERT_HAS (boxes, "WWWWW");
      for (int i = 1; words[i]; i++)
        {
          g_assert_cmpfloat (number_after (words[i], "xMin=\""), >, 18);
          g_assert_cmpfloat (number_after (words[i], "xMax=\""), <, sizes[paper][0] - 18);
          g_assert_cmpfloat (number_after (words[i], "yMax=\""), <, sizes[paper][1] - 18);
        }
    }
}

static void
only_the_gm_learns_true_names_and_rulings (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 1);
  ChbKnight *masked = chb_test_veteran (campaign, "Ulmar");

  chb_test_edit (masked, "alias", "Greycloak");
  chb_test_edit (masked, "home", "Minarsas");
  chb_test_edit (masked, "secret", "Poisoner");
  CHB_ASSERT_OK (chb_enter, chb_test_event (campaign), masked);
  CHB_ASSERT_OK (chb_draw, chb_test_event (campaign), CHB_DRAW_RANDOM);
  CHB_ASSERT_OK (chb_enter_outcome, chb_test_bout (campaign, 1, 0), masked, CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_edit (masked, "alias", "");

  for (int on_paper = 0; on_paper <= 1; on_paper++)
    {
      const char *const hidden[] = { "Ulmar", "Baron", "ruling" };
      g_autofree char *players = on_paper ? printed (campaign, CHB_AUDIENCE_PLAYERS, CHB_PAPER_A4, "-raw")
                                          : html (campaign, CHB_AUDIENCE_PLAYERS);
      g_autofree char *gm = on_paper ? printed (campaign, CHB_AUDIENCE_GM, CHB_PAPER_A4, "-raw")
                                     : html (campaign, CHB_AUDIENCE_GM);

      CHB_ASSERT_HAS (players, "Greycloak");
      CHB_ASSERT_HAS (gm, "Greycloak");
      CHB_ASSERT_LACKS (players, "Poisoner");
      CHB_ASSERT_LACKS (players, "Minarsas");
      for (gsize i = 0; i < G_N_ELEMENTS (hidden); i++)
        {
          CHB_ASSERT_LACKS (players, hidden[i]);
          CHB_ASSERT_HAS (gm, hidden[i]);
        }
    }
}

static void
markup_in_a_name_stays_text (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autofree char *page = NULL;
  g_autofree char *text = NULL;

  chb_test_run (campaign);
  chb_test_edit (chb_event_champion (chb_test_event (campaign)), "name", CHB_AWKWARD_TEXT);
  page = html (campaign, CHB_AUDIENCE_PLAYERS);
  text = printed (campaign, CHB_AUDIENCE_PLAYERS, CHB_PAPER_A4, "-raw");
  CHB_ASSERT_HAS (page, "Hârn &amp; &lt;b&gt;");
  CHB_ASSERT_LACKS (page, "Hârn & ");
  CHB_ASSERT_HAS (text, CHB_AWKWARD_TEXT);
}

static void
an_unfinished_tournament_has_no_champion (void)
{
  g_autoptr (ChbCampaign) empty = chb_test_campaign (1);
  g_autoptr (ChbCampaign) drawn = chb_test_drawn (1, 5);
  g_autofree char *before = printed (empty, CHB_AUDIENCE_PLAYERS, CHB_PAPER_A4, "-raw");
  g_autofree char *during = printed (drawn, CHB_AUDIENCE_PLAYERS, CHB_PAPER_A4, "-raw");

  CHB_ASSERT_HAS (before, "not begun");
  CHB_ASSERT_HAS (during, "not over");
  CHB_ASSERT_LACKS (during, "Champion");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_entrant_is_in_print_and_the_champion_first);
  CHB_ADD_TEST (long_names_stay_inside_both_papers);
  CHB_ADD_TEST (only_the_gm_learns_true_names_and_rulings);
  CHB_ADD_TEST (markup_in_a_name_stays_text);
  CHB_ADD_TEST (an_unfinished_tournament_has_no_champion);
  return g_test_run ();
}
