/* Nothing secret reaches the players, from any report. */
#include "campaign/chb-agenda.h"
#include "campaign/chb-amendment.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-loose-ends.h"
#include "campaign/lists/chb-lists.h"
#include "drawing/chb-body-picture.h"
#include "events/heroes/chb-heroes-event.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-heraldry.h"
#include "play/people/chb-wound-care.h"
#include "play/tournament/chb-battle.h"
#include "support/chb-test-report.h"
#include "support/chb-test-secrets.h"

#define MARKER "Zq"

typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *masked, *captor, *bystander;
  ChbRansom *ransom;
} Scene;

static void
clear_scene (Scene *scene)
{
  g_object_unref (scene->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, clear_scene)

static ChbInjury *
wound (gpointer patient)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (patient), "Wound");
  ChbInjury *injury = chb_add_injury (patient, CHB_PLACE_THIGH, CHB_FLANK_LEFT, CHB_ASPECT_BLUNT,
                                      CHB_SEVERITY_SERIOUS, 12, NULL);

  CHB_SET_TEXT (injury, note, MARKER "wound");
  chb_change_commit (change);
  return injury;
}

/* A baron in disguise wins the Joust by the GM's rulings, and is then wounded, tends a wound, and falls into
 * debt. */
static Scene
set_the_scene (void)
{
  ChbCampaign *campaign = chb_test_entered (1, 7);
  Scene scene = { campaign, chb_test_veteran (campaign, MARKER "name"), CHB_FIRST (ChbKnight, campaign) };
  ChbEvent *joust = chb_test_event (campaign);
  gpointer horse = chb_knight_horse (scene.masked);

  scene.bystander = chb_campaign_next (campaign, chb_id (scene.captor));
  chb_test_edit (scene.masked, "alias", "Greycloak");
  chb_test_edit (scene.masked, "home", MARKER "home");
  chb_test_edit (scene.masked, "notes", MARKER "notes");
  chb_test_edit (scene.masked, "lance", "177");
  chb_test_edit (horse, "name", MARKER "horse");
  CHB_FOREACH (ChbKnight, person, campaign)
    chb_test_edit (person, "secret", MARKER "secret");
  CHB_ASSERT_OK (chb_enter, joust, scene.masked);
  CHB_ASSERT_OK (chb_draw, joust, CHB_DRAW_RANDOM);
  for (ChbBout *bout; (bout = chb_bouts_first_open (joust));)
    CHB_ASSERT_OK (
        chb_enter_outcome, bout,
        chb_bout_person (bout, bout->side[CHB_SIDE_B] == chb_id (scene.masked) ? CHB_SIDE_B : CHB_SIDE_A),
        CHB_ENDING_UNHORSED);
  chb_add_note (campaign, MARKER "bout", campaign->today, FALSE, chb_test_bout (campaign, 1, 0));
  chb_add_note (campaign, MARKER "reminder", campaign->today + 1, TRUE, NULL);
  chb_test_edit (scene.masked, "player", "yes");
  chb_test_edit (scene.captor, "player", "yes");
  chb_test_edit (scene.bystander, "player", "yes");

  wound (scene.masked);
  wound (horse);
  CHB_ASSERT_OK (chb_wound_treat, wound (scene.bystander), chb_id (scene.masked), FALSE, "");
  CHB_ASSERT_OK (scene.ransom = chb_ransom_enter, scene.masked, scene.captor, 777 * CHB_POUND,
                 campaign->today + 1, MARKER "ransom");
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (scene.masked), chb_id (scene.bystander), CHB_PENNY, 1,
                 MARKER "loan");
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (scene.bystander), chb_id (scene.masked), CHB_PENNY,
                 MARKER "payment");
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 2, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  return scene;
}

/* Every report, whole and for each event that it suits. */
static char *
print_everything (const ChbCampaign *campaign, ChbAudience audience, const ChbKnight *reader,
                  gboolean on_paper)
{
  GString *all = g_string_new (NULL);

  for (const ChbReport *report = chb_reports; report->key; report++)
    {
      ChbReportRequest request = chb_test_request (campaign, audience, reader);
      g_autofree char *whole = chb_test_html (report->key, request);

      g_string_append (all, whole);
      if (on_paper)
        {
          const char *path = chb_test_pdf (report->key, request, CHB_PAPER_A4);
          g_autofree char *text = chb_test_read_pdf (path);
          g_autofree char *metadata = chb_test_output (CHB_ARGV ("pdfinfo", path));

          g_string_append_printf (all, "%s%s", text, metadata);
        }
      CHB_FOREACH_OF (ChbEvent, event, request.tournament)
        if (chb_report_suits (report, event))
          {
            g_autofree char *part = NULL;

            request.event = event;
            g_string_append (all, part = chb_test_html (report->key, request));
          }
    }
  return g_string_free (all, FALSE);
}

/* Any few letters may turn up in a picture's base64. */
static char *
without_pictures (const char *html)
{
  g_autoptr (GRegex) picture = g_regex_new ("base64,[^\"]*", 0, 0, NULL);

  return g_regex_replace_literal (picture, html, -1, 0, "", 0, NULL);
}

static void
no_marker_reaches_the_players (void)
{
  static const char *const secrets[] = { MARKER "name",    MARKER "home",     MARKER "notes",  MARKER "horse",
                                         MARKER "secret",  MARKER "wound",    MARKER "ransom", MARKER "loan",
                                         MARKER "payment", MARKER "reminder", "Baron",         "ruling",
                                         "£777",           "Lance 177",       "GM’s copy" };
  g_auto (Scene) scene = set_the_scene ();
  g_autofree char *gm = print_everything (scene.campaign, CHB_AUDIENCE_GM, NULL, FALSE);

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *all =
          print_everything (scene.campaign, CHB_AUDIENCE_PLAYERS, i ? scene.bystander : NULL, TRUE);
      g_autofree char *text = without_pictures (all);

      CHB_ASSERT_HAS (text, "Greycloak");
      CHB_ASSERT_LACKS (text, MARKER);
      for (gsize j = 0; j < G_N_ELEMENTS (secrets); j++)
        {
          CHB_ASSERT_HAS (gm, secrets[j]);
          CHB_ASSERT_LACKS (text, secrets[j]);
        }
    }
}

/* This catches what a marker cannot: the order of names, and the drawing of a shield. */
static void
the_players_copy_does_not_depend_on_what_is_hidden (void)
{
  g_auto (Scene) scene = set_the_scene ();
  g_autofree char *before = print_everything (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.bystander, FALSE);
  ChbEntry *entry = CHB_FIRST_OF (ChbEntry, scene.masked);

  chb_test_edit (scene.masked, "name", "Aaron");
  chb_test_edit (scene.masked, "rank", "earl");
  chb_test_edit (entry, "rank", "earl");
  chb_test_edit (entry, "lodging", "standing-bear");
  chb_test_edit (scene.captor, "lance", "1");
  CHB_ASSERT_OK (chb_heraldry_assume, scene.masked, "Purpure, a wyvern ermine");
  CHB_ASSERT_OK (chb_ransom_renegotiate, scene.ransom, 900 * CHB_POUND, scene.ransom->due, "");
  CHB_ASSERT_OK (chb_ransom_settle, scene.ransom, &(ChbSettlement){ CHB_POUND });
  chb_test_assert_same_lines (print_everything (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.bystander, FALSE),
                              before);
}

static void
append_and_free (GString *all, char *text)
{
  g_string_append_printf (all, "%s\n", text);
  g_free (text);
}

/* Every report, every line of news and every figure of a body that the players can be shown. */
static char *
show_everything (const ChbCampaign *campaign, const ChbKnight *reader)
{
  const ChbViewer viewer = { CHB_AUDIENCE_PLAYERS, chb_id (reader) };
  GString *all = g_string_new (NULL);

  append_and_free (all, print_everything (campaign, CHB_AUDIENCE_PLAYERS, reader, FALSE));
  append_and_free (all, chb_test_news (chb_loose_ends (campaign, CHB_LAST_DATE, &viewer)));
  append_and_free (all,
                   chb_test_news (chb_agenda (campaign, campaign->today, campaign->today + 90, &viewer)));
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      ChbBody body = chb_body_of (&viewer, person);

      append_and_free (all, chb_test_news (chb_chronicle (person, &viewer)));
      append_and_free (all,
                       g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) &body, sizeof body));
    }
  return g_string_free (all, FALSE);
}

static void
no_change_to_a_secret_shows (void)
{
  for (int seed = 1; seed <= 3; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      ChbKnight *masked = chb_test_veteran (campaign, "Masked"),
                *reader = chb_test_plain (campaign, "Reader");
      ChbRng rng = chb_rng_new (seed, "secrets");
      g_autofree char *before = NULL;

      CHB_ASSERT_OK (chb_generate_people, campaign, 6, 1);
      chb_test_edit (masked, "alias", "Greycloak");
      chb_test_edit (masked, "player", seed == 1 ? "no" : "yes");
      chb_test_edit (reader, "player", "yes");
      CHB_ASSERT_OK (chb_calendar_advance, campaign, 22, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
      CHB_ASSERT_OK (chb_ransom_enter, masked, reader, CHB_POUND, campaign->today + 1, "");
      reader = seed == 2 ? NULL : reader;
      before = show_everything (campaign, reader);
      for (int which = 0; which < CHB_TEST_N_SECRETS; which++)
        {
          chb_test_change_secret (masked, which, &rng);
          chb_test_assert_same_lines (show_everything (campaign, reader), before);
        }
    }
}

/* The rule: he pays, lodges and is ransomed as the landless knight that he seems. */
static void
a_disguised_earl_costs_what_a_landless_knight_does (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbTournament *tournament = CHB_FIRST (ChbTournament, campaign);
  ChbKnight *masked = chb_test_veteran (campaign, "Masked"), *open = chb_test_veteran (campaign, "Proud");

  CHB_FOREACH (ChbKnight, person, campaign)
    {
      chb_test_edit (person, "rank", "earl");
      chb_test_edit (person, "alias", person == masked ? "Greycloak" : "Redcloak");
    }
  chb_test_edit (open, "pays-as-himself", "yes");
  CHB_ASSERT_OK (chb_register_everyone, tournament);
  g_assert_cmpint (chb_entry_find (tournament, masked)->fee, ==, 24 * CHB_PENNY);
  g_assert_cmpint (chb_entry_find (tournament, masked)->lodging, ==, CHB_LODGING_PAVILION);
  g_assert_cmpint (chb_ransom_by_the_scale (masked), ==,
                   chb_ransom_by_the_scale (chb_test_plain (campaign, "Plain")));
  g_assert_cmpint (chb_entry_find (tournament, open)->fee, ==, 240 * CHB_PENNY);
  g_assert_cmpint (chb_entry_find (tournament, open)->lodging, ==, CHB_LODGING_CAER);
}

static void
a_captor_is_not_told_the_name_of_the_horse_that_he_was_given (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbGoods horse = { CHB_FIRST_OF (ChbHorse, scene.masked), 1, CHB_POUND };
  g_autofree char *page = NULL;

  CHB_ASSERT_OK (chb_ransom_settle, scene.ransom, &(ChbSettlement){ 0, &horse, 1 });
  page = chb_test_html ("ransoms", chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.captor));
  CHB_ASSERT_HAS (page, "at £1");
  CHB_ASSERT_LACKS (page, MARKER);
}

static void
a_reader_knows_his_own_character_and_his_own_prisoners_terms (void)
{
  g_auto (Scene) scene = set_the_scene ();
  g_autofree char *own = print_everything (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.masked, FALSE);
  g_autofree char *captors = print_everything (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.captor, FALSE);
  g_autofree char *captors_text = without_pictures (captors);
  const char *path = chb_test_pdf (
      "sheet", chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.masked), CHB_PAPER_A4);
  g_autofree char *metadata = chb_test_output (CHB_ARGV ("pdfinfo", path));

  CHB_ASSERT_HAS (own, MARKER "name (as Greycloak)");
  CHB_ASSERT_HAS (own, "Lance 177");
  CHB_ASSERT_LACKS (own, MARKER "secret");
  CHB_ASSERT_LACKS (own, "ruling");
  CHB_ASSERT_LACKS (metadata, MARKER);
  CHB_ASSERT_HAS (captors, "£777");
  CHB_ASSERT_LACKS (captors_text, MARKER);
}

static void
a_disguise_that_is_dropped_later_still_covers_its_tournament (void)
{
  static const char *const keys[] = { "results", "bracket", "entries", "ransoms", "injuries", "champions" };
  g_auto (Scene) scene = set_the_scene ();
  g_autofree char *recap = NULL;

  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  chb_test_edit (scene.masked, "alias", "");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *page =
          chb_test_html (keys[i], chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, NULL));

      CHB_ASSERT_HAS (page, "Greycloak");
      CHB_ASSERT_LACKS (page, MARKER);
    }
  recap = chb_test_html ("recap", chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, NULL));
  CHB_ASSERT_HAS (recap, "Champion of the Joust: Greycloak");
}

static void
nothing_singles_out_one_who_is_disguised (void)
{
  g_auto (Scene) scene = set_the_scene ();
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  g_autofree char *sheets =
      chb_test_html ("sheet", chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, NULL));
  g_autofree char *recap = NULL;

  CHB_ASSERT_LACKS (sheets, "<h1>Greycloak");
  CHB_ASSERT_HAS (sheets, "<h1>Sir Rider 1");
  g_ptr_array_add (men, scene.masked);
  CHB_ASSERT_OK (chb_battle_play_today, scene.campaign, &chb_heroes_event, men);
  CHB_ASSERT_OK (chb_lend, scene.campaign, CHB_ACCOUNT_WORLD, chb_id (scene.masked), 555 * CHB_POUND, 1, "");
  CHB_ASSERT_OK (chb_pay_by_hand, scene.campaign, chb_id (scene.masked), CHB_ACCOUNT_WORLD,
                 chb_knight_balance (scene.masked), "");
  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  recap = chb_test_html ("recap", chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, NULL));
  CHB_ASSERT_HAS (recap, "Heroes in a Battle");
  CHB_ASSERT_LACKS (recap, "Greycloak (Heroes");
  CHB_ASSERT_LACKS (recap, "£555");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (no_marker_reaches_the_players);
  CHB_ADD_TEST (the_players_copy_does_not_depend_on_what_is_hidden);
  CHB_ADD_TEST (no_change_to_a_secret_shows);
  CHB_ADD_TEST (a_disguised_earl_costs_what_a_landless_knight_does);
  CHB_ADD_TEST (a_captor_is_not_told_the_name_of_the_horse_that_he_was_given);
  CHB_ADD_TEST (a_reader_knows_his_own_character_and_his_own_prisoners_terms);
  CHB_ADD_TEST (a_disguise_that_is_dropped_later_still_covers_its_tournament);
  CHB_ADD_TEST (nothing_singles_out_one_who_is_disguised);
  return g_test_run ();
}
