/* The results, the herald's account and the draw. */
#include "model/records/chb-entrant.h"
#include "support/chb-test-report.h"

static ChbReportRequest
for_players (const ChbCampaign *campaign)
{
  return chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL);
}

static int
count_words (const char *text, const char *words)
{
  int count = 0;

  for (const char *at = strstr (text, words); at; at = strstr (at + 1, words))
    count++;
  return count;
}

static void
every_entrant_is_in_print_and_the_champion_first (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *text = NULL;

  CHB_ASSERT_OK (chb_generate_people, campaign, 300, 60);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  text = chb_test_printed ("results", for_players (campaign));
  CHB_FOREACH (ChbEntrant, entrant, campaign)
    {
      const char *name = chb_entrant_person (entrant)->name;

      CHB_ASSERT_HAS (text, name);
      g_assert_true (strstr (text, name)
                     >= strstr (text, chb_event_champion (chb_test_event (campaign))->name));
    }
  g_assert_cmpint (count_words (text, "\f"), <=, 8);
}

static void
one_event_gives_each_of_its_bouts_and_no_other_event (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 12);
  ChbReportRequest request = for_players (campaign);
  g_autofree char *rows = NULL;

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  request.event = chb_test_event (campaign);
  rows = chb_test_rows ("results", request);
  CHB_FOREACH_OF (ChbBout, bout, request.event)
    if (chb_bout_was_fought (bout))
      {
        g_autofree char *row =
            g_strdup_printf ("\n%s|%s|", chb_bout_winner (bout)->name, chb_bout_loser (bout)->name);

        CHB_ASSERT_HAS (rows, row);
      }
  CHB_ASSERT_HAS (rows, "\nSemi-finals|");
  CHB_ASSERT_LACKS (rows, "Melee");
}

static void
the_herald_tells_what_the_transcript_holds (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *final = chb_test_bout (campaign, 1, 0);
  g_autofree char *transcript = g_strdup_printf (
      "pass a 1; shatters a; shatters b;\npass a 2; shatters b; strike b %d %d 9;\n"
      "pass a 3; strike a %d %d 20; strike b %d %d 2; shatters a; unhorsed b;",
      CHB_PLACE_THIGH, CHB_FLANK_LEFT, CHB_PLACE_SHOULDER, CHB_FLANK_RIGHT, CHB_PLACE_THIGH, CHB_FLANK_LEFT);
  g_autofree char *rows = NULL;

  CHB_ASSERT_OK (chb_enter_outcome, final, chb_bout_person (final, CHB_SIDE_A), CHB_ENDING_UNHORSED);
  chb_test_edit (final, "transcript", transcript);
  rows = chb_test_rows ("results", for_players (campaign));
  g_assert_true (strstr (rows, "three courses") || strstr (rows, "three times"));
  CHB_ASSERT_HAS (rows, "four lances");
  CHB_ASSERT_HAS (rows, "on the right shoulder");
  CHB_ASSERT_LACKS (rows, "thigh");
}

static void
the_herald_words_like_bouts_differently (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  g_autofree char *rows = NULL;

  for (ChbBout *bout; (bout = chb_bouts_first_open (chb_test_event (campaign)));)
    CHB_ASSERT_OK (chb_enter_outcome, bout, chb_bout_person (bout, CHB_SIDE_A), CHB_ENDING_UNHORSED);
  rows = chb_test_rows ("results", for_players (campaign));
  CHB_ASSERT_HAS (rows, "was unhorsed");
  CHB_ASSERT_HAS (rows, "kept the saddle");
}

static void
an_unfinished_tournament_has_no_champion (void)
{
  g_autoptr (ChbCampaign) empty = chb_test_campaign (1);
  g_autoptr (ChbCampaign) drawn = chb_test_drawn (1, 5);
  g_autofree char *before = chb_test_printed ("results", for_players (empty));
  g_autofree char *during = chb_test_printed ("results", for_players (drawn));

  CHB_ASSERT_HAS (before, "not begun");
  CHB_ASSERT_HAS (during, "not over");
  CHB_ASSERT_LACKS (during, "Champion");
}

/* 100 knights make a draw of 128: four sections of 32, and a fifth for their winners. */
static void
a_large_draw_is_cut_into_sections_that_lead_on (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 100);
  g_autofree char *text = chb_test_printed ("bracket", for_players (campaign));
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);

  for (int section = 1; section <= 4; section++)
    {
      g_autofree char *heading = g_strdup_printf ("The Joust, section %d", section);
      g_autofree char *origin = g_strdup_printf ("Winner of section %d", section);

      CHB_ASSERT_HAS (pages[section - 1], heading);
      CHB_ASSERT_HAS (pages[section - 1], "The winner goes to section 5");
      CHB_ASSERT_HAS (text, origin);
    }
  for (int slot = 0; slot < 64; slot++)
    {
      const ChbBout *bout = chb_test_bout (campaign, 1, slot);
      g_autofree char *name = g_strconcat (
          chb_bout_person (bout, bout->side[CHB_SIDE_A] ? CHB_SIDE_A : CHB_SIDE_B)->name, " ", NULL);

      CHB_ASSERT_HAS (pages[slot / 16], name);
    }
  CHB_ASSERT_HAS (text, "section 5: the last rounds");
  CHB_ASSERT_LACKS (text, "section 6");
}

static void
the_roll_has_each_knights_blazon_and_shield (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 3);
  g_autofree char *text = NULL, *page = NULL;

  chb_test_edit (CHB_FIRST (ChbEntry, campaign), "arms", "vert/cross:or/fleur:argent");
  text = chb_test_printed ("entries", for_players (campaign));
  page = chb_test_html ("entries", for_players (campaign));
  CHB_ASSERT_HAS (text, "Rider 1 Landless knight Vert, a cross Or between");
  g_assert_cmpint (count_words (page, "<svg class=\"arms\""), ==, 3);
  CHB_ASSERT_LACKS (page, "http");
  CHB_ASSERT_LACKS (page, "src=");
  g_free (chb_test_output (CHB_ARGV ("xmllint", "--noout", chb_test_write ("r.html", page, -1))));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_entrant_is_in_print_and_the_champion_first);
  CHB_ADD_TEST (one_event_gives_each_of_its_bouts_and_no_other_event);
  CHB_ADD_TEST (the_herald_tells_what_the_transcript_holds);
  CHB_ADD_TEST (the_herald_words_like_bouts_differently);
  CHB_ADD_TEST (an_unfinished_tournament_has_no_champion);
  CHB_ADD_TEST (a_large_draw_is_cut_into_sections_that_lead_on);
  CHB_ADD_TEST (the_roll_has_each_knights_blazon_and_shield);
  return g_test_run ();
}
