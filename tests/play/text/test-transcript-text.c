#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-play.h"

/* Frees @text. */
static void
assert_filled (char *text)
{
  g_assert_cmpstr (strpbrk (text, "{}[]"), ==, NULL);
  g_free (text);
}

static void
every_phrase_fills (void)
{
  for (int code = 0; code <= CHB_FOOT_MARSHALS; code++)
    {
      const ChbPhrase *phrase = chb_phrase_for_code (chb_joust_phrases, code);

      g_assert_cmpint (chb_phrase_find_code (chb_joust_phrases, phrase->key), ==, code);
      for (int n = 0; n <= 1; n++)
        {
          assert_filled (chb_fill_phrase (phrase->text, CHB_FIGURES (n, n, n, n, n, n), "Aldo", "Bren"));
          assert_filled (chb_fill_phrase (phrase->sum, CHB_FIGURES (n, n, n, n, n, n), "Aldo", "Bren"));
        }
    }
}

static void
every_line_of_a_tournament_can_be_told (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 128);

  chb_test_run (campaign);
  CHB_FOREACH (ChbBout, bout, campaign)
    {
      g_autoptr (GArray) lines = chb_transcript_parse (chb_joust_phrases, bout->transcript, NULL);
      ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_gm_viewer, bout);

      assert_filled (chb_describe_bout (&chb_gm_viewer, bout));
      for (guint i = 0; i < lines->len; i++)
        {
          assert_filled (chb_line_describe (&wording, &g_array_index (lines, ChbLine, i)));
          assert_filled (chb_line_describe_sum (&wording, &g_array_index (lines, ChbLine, i)));
        }
    }
}

static void
zero_terms_are_left_out_and_names_stay_as_they_are (void)
{
  CHB_ASSERT_GIVES (
      chb_fill_phrase ("{who} {0}[ + {1}][ {2:signed}]", CHB_FIGURES (7, 0, 3), "[{other}]", "B"),
      "[{other}] 7 +3");
  CHB_ASSERT_GIVES (chb_fill_phrase ("{0:place}", CHB_FIGURES (CHB_PLACE_SHOULDER, CHB_FLANK_LEFT), "", ""),
                    "left shoulder");
}

static void
a_horse_is_wounded_in_a_horses_places (void)
{
  const char *const places[CHB_N_PLACES] = {
    "head",         "head",          "head",          "neck",          "left shoulder", "left foreleg",
    "left foreleg", "left foreleg",  "left foreleg",  "chest",         "left flank",    "flank",
    "left haunch",  "left hind leg", "left hind leg", "left hind leg", "left hind leg",
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  gpointer horse = chb_knight_horse (chb_test_plain (campaign, "Plain"));
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Wound");
  ChbTranscriptText wording = { chb_joust_rules.phrases, { "Plain", "" } };

  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    {
      const ChbInjury *injury =
          chb_add_injury (horse, place, CHB_FLANK_LEFT, CHB_ASPECT_BLUNT, CHB_SEVERITY_MINOR, 3, NULL);
      ChbLine line = { CHB_LINE_NOTE, CHB_CODE_HORSE_WOUND,
                       .figures.wound = { place, injury->flank, CHB_SEVERITY_MINOR, 3 } };
      g_autofree char *title = g_strconcat ("Minor wound to the ", places[place], NULL);
      g_autofree char *told =
          g_strdup_printf ("The horse of Plain is wounded in the %s: minor, 3 IP.", places[place]);

      CHB_ASSERT_GIVES (chb_describe_injury (injury), title);
      CHB_ASSERT_GIVES (chb_line_describe (&wording, &line), told);
      g_assert_cmpstr (chb_injury_place_name (injury), ==, places[place]);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_phrase_fills);
  CHB_ADD_TEST (every_line_of_a_tournament_can_be_told);
  CHB_ADD_TEST (zero_terms_are_left_out_and_names_stay_as_they_are);
  CHB_ADD_TEST (a_horse_is_wounded_in_a_horses_places);
  return g_test_run ();
}
