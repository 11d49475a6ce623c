/* A name that reads from right to left keeps to its own place in a sentence. */
#include <pango/pangocairo.h>

#include "base/chb-text.h"
#include "play/text/chb-transcript-text.h"
#include "support/chb-test-report.h"

#define OVERRIDE "\xE2\x80\xAE"
#define ISOLATE "\xE2\x81\xA7"
#define END_ISOLATE "\xE2\x81\xA9"
#define HEBREW "\xD7\x93\xD7\x95\xD7\x93"
#define ARABIC "\xD8\xB9\xD9\x84\xD9\x8A"

/* Laid out as a label would be, the @words stand from left to right. */
static void
assert_in_order (const char *text, const char *const *words)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  const char *at = text;
  int last = -1;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  for (; *words; words++)
    {
      PangoRectangle place;

      at = strstr (at, *words);
      g_assert_nonnull (at);
      pango_layout_index_to_pos (layout, (int) (at - text), &place);
      g_assert_cmpint (place.x, >, last);
      last = place.x;
    }
  g_object_unref (context);
}

static void
a_sentence_keeps_its_order (void)
{
  const char *const names[][2] = { { HEBREW, HEBREW },
                                   { ARABIC, ARABIC },
                                   { OVERRIDE "Zq", "Zq" },
                                   { "Zq" END_ISOLATE OVERRIDE "x", "Zq" },
                                   { "Zq" ISOLATE ISOLATE OVERRIDE "x", "Zq" } };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
      ChbBout *bout = chb_test_bout (campaign, 0, 0);
      g_autofree char *text = NULL;

      chb_test_edit (chb_bout_person (bout, CHB_SIDE_A), "name", names[i][0]);
      chb_test_edit (chb_bout_person (bout, CHB_SIDE_B), "name", "\xD7\x90 2");
      text = chb_describe_bout (&chb_gm_viewer, bout);
      assert_in_order (text, CHB_ARGV (names[i][1], "ag", "st", "\xD7\x90"));
      CHB_ASSERT_GIVES (chb_text_bare (chb_text_isolate (names[i][0])), names[i][0]);
    }
}

static void
other_names_are_left_alone_and_order_ignores_the_marks (void)
{
  const char *name = "Sir Aldo d’Hârn 李";
  g_autofree char *key = chb_text_sort_key (HEBREW);

  g_assert_true (chb_text_isolate (name) == name);
  CHB_ASSERT_GIVES (chb_text_sort_key (chb_text_isolate (HEBREW)), key);
}

/* Every line that a user can type becomes an override, a number and a full stop. */
static void
override_every_line (ChbCampaign *campaign)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Rename");
  int count = 0;

  for (int kind = 'a'; kind <= 'z'; kind++)
    for (gpointer record = chb_campaign_next (campaign, CHB_ID (kind, 0)); record;
         record = chb_campaign_next (campaign, chb_id (record)))
      for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
        if (field->type == CHB_FIELD_LINE && (!g_str_equal (field->name, "alias") || count % 3 == 0))
          {
            g_autofree char *text = g_strdup_printf (OVERRIDE "%d!", ++count);

            chb_set_field (record, field, (ChbValue){ .text = text });
          }
  chb_change_commit (change);
}

static void
no_report_lets_a_typed_line_reorder_another (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  /* An override that neither follows the opening of an isolate nor is a whole cell. */
  g_autoptr (GRegex) loose =
      g_regex_new ("(?<![|\\n\\x{2068}])\\x{202E}|(?<!\\x{2068})\\x{202E}\\d+![^|]", 0, 0, NULL);

  CHB_ASSERT_OK (chb_generate_people, campaign, 30, 6);
  g_ptr_array_add (people, CHB_FIRST (ChbKnight, campaign));
  chb_test_edit (people->pdata[0], "player", "yes");
  CHB_ASSERT_OK (chb_tourney_plan, campaign,
                 &((ChbTourneyPlan){ "Minarsas", campaign->today + 1, 1, 8, 100 }));
  for (const ChbEventKind *const *kind = chb_battle_kinds; *kind; kind++)
    {
      CHB_ASSERT_OK (chb_battle_play_today, campaign, *kind, people);
      people->pdata[0] = chb_campaign_next (campaign, chb_id (people->pdata[0]));
    }
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  override_every_line (campaign);

  CHB_FOREACH (ChbTournament, tournament, campaign)
    for (const ChbReport *report = chb_reports; report->key; report++)
      for (int is_gm = 0; is_gm <= 1 && !(report->options & CHB_REPORT_TAKES_FORECAST); is_gm++)
        {
          ChbReportRequest request = { tournament, is_gm ? CHB_AUDIENCE_GM : CHB_AUDIENCE_PLAYERS,
                                       CHB_FIRST (ChbKnight, campaign) };
          g_autofree char *rows = chb_test_rows (report->key, request);
          g_autoptr (GMatchInfo) match = NULL;
          int start;

          if (g_regex_match (loose, rows, 0, &match) && g_match_info_fetch_pos (match, 0, &start, NULL))
            g_test_fail_printf ("In %s: %.60s", report->key, rows + start);
        }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_sentence_keeps_its_order);
  CHB_ADD_TEST (other_names_are_left_alone_and_order_ignores_the_marks);
  CHB_ADD_TEST (no_report_lets_a_typed_line_reorder_another);
  return g_test_run ();
}
