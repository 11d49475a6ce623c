/* The pictures that move, and the herald's line. */
#include "drawing/figures/chb-bout-drawing.h"
#include "io/campaign/chb-campaign-file.h"
#include "play/people/chb-heraldry.h"
#include "play/people/chb-weapon-figure.h"
#include "play/text/chb-herald-line.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-report.h"

#define WIDTH 220
#define HEIGHT 100
#define STILL G_MAXDOUBLE

/* "result" has the two levels, and then what they give. */
#define MISSED "pass a 1; result a 1 1 0; miss a;"
#define STRUCK "pass a 1; result a 2 1 0; strike a 4 1 14;"
#define UNHORSED STRUCK "shatters a; knockback b 14 12; unhorsed b;"

static ChbBoutDrawing *
draw_from (const ChbViewer *viewer, const ChbBout *bout, const char *transcript)
{
  g_autoptr (GArray) lines = NULL;

  CHB_ASSERT_OK (lines = chb_transcript_parse, chb_bout_rules (bout)->phrases, transcript);
  return chb_bout_drawing_new (viewer, bout, lines);
}

/* A digest of the figures' pixels. */
static guint
look_at (const ChbBoutDrawing *drawing, int step, double time)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 10");
  g_autoptr (GBytes) pixels = NULL;

  chb_bout_drawing_draw (drawing, step, time, cr, layout, &(ChbPalette){ font }, WIDTH, HEIGHT);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image),
                        (gsize) cairo_image_surface_get_stride (image) * HEIGHT);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_bytes_hash (pixels);
}

static guint
picture_of (const ChbViewer *viewer, const ChbBout *bout, const char *transcript, double time)
{
  g_autoptr (ChbBoutDrawing) drawing = draw_from (viewer, bout, transcript);

  return look_at (drawing, chb_bout_drawing_last_step (drawing), time);
}

static double
duration_of (const ChbBout *bout, const char *transcript)
{
  g_autoptr (ChbBoutDrawing) drawing = draw_from (&chb_gm_viewer, bout, transcript);

  return chb_bout_drawing_duration (drawing, chb_bout_drawing_last_step (drawing));
}

static void
a_pass_takes_about_two_seconds_once_it_is_run (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  const ChbBout *bout = chb_test_bout (campaign, 1, 0);

  g_assert_cmpfloat (duration_of (bout, ""), <=, 0);
  g_assert_cmpfloat (duration_of (bout, "pass a 1; attack a %60=37;"), <=, 0);
  g_assert_cmpfloat_with_epsilon (duration_of (bout, MISSED), 2, 0.51);
  g_assert_cmpfloat_with_epsilon (duration_of (bout, UNHORSED), 2, 0.51);
  g_assert_cmpfloat (duration_of (bout, UNHORSED), >, duration_of (bout, STRUCK));
  /* The last pass stays in view while the next is declared. */
  g_assert_cmpfloat_with_epsilon (duration_of (bout, STRUCK "pass a 2;"), duration_of (bout, STRUCK), 1e-9);
}

static void
whatever_happens_has_a_picture_of_its_own (void)
{
  static const char *const transcripts[] = {
    "",
    MISSED,
    MISSED "drops a;",
    STRUCK,
    STRUCK "shatters a;",
    STRUCK "wound b 4 1 0 3;",
    STRUCK "wound b 4 1 2 23;",
    STRUCK "knockback b 14 12; seated b;",
    UNHORSED,
    "pass a 1; result a 2 1 0; strike a 0 0 14;",
    "pass a 1; result a 1 2 0; strike b 0 0 14;",
    "pass a 1; result a 2 1 0; on-shield a 4 1 14;",
    "pass a 1; result a 2 1 0; on-shield a 4 1 14; shield-breaks b;",
    "pass a 1; knees a;",
    "pass a 1; crash a; unhorsed a;",
    "pass a 1; crash a; horse-killed a; unhorsed a;",
    "round a 1; guard b ?15=0; result a 1 1 0;",
    "round a 1; guard b ?15=3; result a 1 1 0;",
    "round a 1; guard b ?15=0; result a 1 1 0; fumbled a;",
    "round a 1; weapon a ?3=1; guard b ?15=0; result a 1 1 0;",
    "round a 1; result a 2 1 0; hits a 13 1 9;",
    "round a 1; result a 2 1 0; hits a 13 1 9; down b;",
    "round a 1; result a 2 1 0; hits a 13 1 9; yielded b;",
  };
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (transcripts); i++)
    if (!g_hash_table_add (seen, GUINT_TO_POINTER (picture_of (&chb_gm_viewer, chb_test_bout (campaign, 1, 0),
                                                               transcripts[i], STILL))))
      g_error ("“%s” looks like an earlier one", transcripts[i]);
}

static void
the_charge_does_not_tell_the_end (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  const ChbBout *bout = chb_test_bout (campaign, 1, 0);
  guint charge = picture_of (&chb_gm_viewer, bout, STRUCK, 0.8);

  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, UNHORSED "wound b 4 1 2 23;", 0.8), ==, charge);
  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, STRUCK, 0.7), !=, charge);
}

static void
a_disguise_hides_his_arms_and_his_horse (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  const ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbKnight *masked = chb_bout_person (bout, CHB_SIDE_B);
  const ChbViewer players = { 0 };
  guint public, known;

  chb_test_edit (masked, "alias", "Greycloak");
  chb_test_edit (chb_knight_horse (masked), "colour", "dun");
  public = picture_of (&players, bout, UNHORSED, STILL);
  known = picture_of (&chb_gm_viewer, bout, UNHORSED, STILL);

  chb_test_edit (chb_knight_horse (masked), "colour", "grey");
  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, UNHORSED, STILL), !=, known);
  known = picture_of (&chb_gm_viewer, bout, UNHORSED, STILL);
  CHB_ASSERT_OK (chb_heraldry_assume, masked, "Purpure, a bend or");
  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, UNHORSED, STILL), !=, known);
  chb_test_edit (masked, "name", "Somebody Else");
  g_assert_cmpuint (picture_of (&players, bout, UNHORSED, STILL), ==, public);
}

static void
a_war_lance_has_a_point (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  const ChbBout *bout = chb_test_bout (campaign, 1, 0);
  guint of_peace = picture_of (&chb_gm_viewer, bout, MISSED, 1);

  ((ChbEvent *) chb_parent (bout))->terms.arms = CHB_ARMS_OF_WAR;
  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, MISSED, 1), !=, of_peace);
}

static void
a_weapon_has_the_shape_of_its_skill (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  const ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbWeapon *weapon = chb_knight_weapon (chb_bout_person (bout, CHB_SIDE_A));
  g_autofree char *transcript = g_strdup_printf ("round a 1; draws a %d;", chb_weapon_to_figure (weapon));
  guint mace = picture_of (&chb_gm_viewer, bout, "round a 1; weapon a ?3=0;", STILL);

  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, transcript, STILL), ==, mace);
  chb_test_edit (weapon, "skill", "axe");
  g_assert_cmpuint (picture_of (&chb_gm_viewer, bout, transcript, STILL), !=, mace);
}

static void
figures_out_of_range_are_drawn_all_the_same (void)
{
  static const char *const transcripts[] = {
    "pass a -9999999; result a 9 -9 9999999; strike a 9999999 -4; on-shield b -1 99; wound a 99 99 99 99;",
    "unhorsed a; shatters b; hits a 99;",
    "round b 9999999; weapon a ?1024=10 9999999; guard a ?1024=10; hits a -7 7; down a; result a; result a;"
    "result b; result a; result b; result a; hits b 99 99; down b;",
  };
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  for (gsize i = 0; i < G_N_ELEMENTS (transcripts); i++)
    for (int tenths = 0; tenths < 50; tenths += 6)
      picture_of (&chb_gm_viewer, chb_test_bout (campaign, 1, 0), transcripts[i], tenths / 10.0);
}

static void
the_herald_tells_the_weightiest_and_ends_with_what_decides (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  const ChbBout *bout = chb_test_bout (campaign, 1, 0);
  g_autoptr (ChbBoutDrawing) drawing = NULL;

  chb_test_edit (chb_bout_person (bout, CHB_SIDE_A), "name", "Sir Odo");
  chb_test_edit (chb_bout_person (bout, CHB_SIDE_B), "alias", "Greycloak");
  /* The GM reads it aloud, so his line too has the alias. */
  drawing =
      draw_from (&chb_gm_viewer, bout,
                 MISSED UNHORSED "on-shield b 9 1 8; drops b; lands b 12 1 7; wound b 12 1 0 3; pass a 3;");
  g_assert_cmpstr (chb_bout_drawing_herald (drawing, 0), ==,
                   "They thunder past, and neither lance finds its mark.");
  g_assert_cmpstr (
      chb_bout_drawing_herald (drawing, 1), ==,
      "Sir Odo shatters a lance on the left shoulder of Greycloak! Greycloak strikes full on the "
      "shield of Sir Odo! Greycloak is borne from the saddle!");
  g_assert_cmpstr (chb_bout_drawing_herald (drawing, 2), ==, "");
}

/* As its lines come, one by one, the picture never has to go back. */
static void
replay (const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  double later = G_MAXDOUBLE;
  int later_step = G_MAXINT;

  for (guint count = lines->len; count > 0; count--)
    {
      g_autoptr (ChbBoutDrawing) drawing =
          chb_bout_drawing_new (&chb_gm_viewer, bout, g_array_set_size (lines, count));
      int step = chb_bout_drawing_last_step (drawing);
      double duration = chb_bout_drawing_duration (drawing, step);

      if (step == later_step)
        g_assert_cmpfloat (duration, <=, later);
      else if (duration > 0)
        g_assert_cmpuint (look_at (drawing, step, 0.5), !=, look_at (drawing, step, STILL));
      if (later_step == G_MAXINT)
        g_assert_cmpfloat (duration, >, 0);
      later = duration;
      later_step = step;
    }
}

static void
the_bouts_of_the_first_format_are_replayed_and_cried (void)
{
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (GHashTable) replayed = g_hash_table_new (NULL, NULL);

  CHB_ASSERT_OK (campaign = chb_campaign_load, CHB_SOURCE_DIR "/tests/io/campaign/formats/1.chelebin", 0,
                 NULL);
  CHB_FOREACH (ChbBout, bout, campaign)
    if (chb_bout_was_fought (bout) && !bout->ruled)
      {
        g_autoptr (GArray) lines = chb_bout_lines (bout);
        g_autofree char *line = chb_herald_line_for_step (&chb_gm_viewer, bout, lines, -1);

        g_assert_cmpstr (line, !=, "");

        if (chb_bout_has_motion (bout) && g_hash_table_add (replayed, chb_parent (bout)))
          replay (bout);
      }
  g_assert_cmpuint (g_hash_table_size (replayed), ==, 2);
}

static void
the_results_picture_the_final (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbReportRequest request = chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL);
  g_autofree char *before = chb_test_html ("results", request), *after = NULL, *printed = NULL;

  chb_test_run (campaign);
  after = chb_test_html ("results", request);
  printed = chb_test_printed ("results", request);
  CHB_ASSERT_LACKS (before, "data:image/png");
  CHB_ASSERT_HAS (after, "data:image/png");
  CHB_ASSERT_HAS (after, "The final. ");
  CHB_ASSERT_HAS (printed, "The final. ");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_pass_takes_about_two_seconds_once_it_is_run);
  CHB_ADD_TEST (whatever_happens_has_a_picture_of_its_own);
  CHB_ADD_TEST (the_charge_does_not_tell_the_end);
  CHB_ADD_TEST (a_disguise_hides_his_arms_and_his_horse);
  CHB_ADD_TEST (a_war_lance_has_a_point);
  CHB_ADD_TEST (a_weapon_has_the_shape_of_its_skill);
  CHB_ADD_TEST (figures_out_of_range_are_drawn_all_the_same);
  CHB_ADD_TEST (the_herald_tells_the_weightiest_and_ends_with_what_decides);
  CHB_ADD_TEST (the_bouts_of_the_first_format_are_replayed_and_cried);
  CHB_ADD_TEST (the_results_picture_the_final);
  return g_test_run ();
}
