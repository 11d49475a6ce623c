/* A name that reads from right to left keeps to its own place in a sentence. */
#include <pango/pangocairo.h>

#include "base/chb-text.h"
#include "campaign/chb-agenda.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-loose-ends.h"
#include "campaign/lists/chb-lists.h"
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
      ChbBout *bout = chb_test_bout (campaign, 1, 0);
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

/* A year with a tourney, a loan and each kind of battle, in which every typed line is an override. */
static ChbCampaign *
overridden_campaign (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_ASSERT_OK (chb_generate_people, campaign, 30, 6);
  g_ptr_array_add (people, CHB_FIRST (ChbKnight, campaign));
  chb_test_edit (people->pdata[0], "player", "yes");
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (people->pdata[0]), 10, 900, "");
  CHB_ASSERT_OK (chb_tourney_plan, campaign,
                 &((ChbTourneyPlan){ "Minarsas", campaign->today + 1, 1, 8, 100 }));
  for (const ChbEventKind *const *kind = chb_battle_kinds; *kind; kind++)
    {
      CHB_ASSERT_OK (chb_battle_play_today, campaign, *kind, people);
      people->pdata[0] = chb_campaign_next (campaign, chb_id (people->pdata[0]));
    }
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  override_every_line (campaign);
  return campaign;
}

/* Each override follows the opening of an isolate, or is a whole cell. Cells end at a bar. */
static void
assert_isolated (const char *where, const char *text)
{
  static GRegex *loose;
  g_autoptr (GMatchInfo) match = NULL;

  if (!loose)
    loose = g_regex_new (
        "[^|\\n]{0,40}(?:[^|\\n\\x{2068}]\\x{202E}|(?<!\\x{2068})\\x{202E}\\d+![^|\\n]).{0,40}", 0, 0, NULL);
  if (strstr (text, OVERRIDE) && g_regex_match (loose, text, 0, &match))
    {
      g_autofree char *found = g_match_info_fetch (match, 0);

      g_test_message ("In %s: %s", where, found);
      g_test_fail ();
    }
}

static void
no_report_lets_a_typed_line_reorder_another (void)
{
  g_autoptr (ChbCampaign) campaign = overridden_campaign ();

  CHB_FOREACH (ChbTournament, tournament, campaign)
    for (const ChbReport *report = chb_reports; report->key; report++)
      for (int is_gm = 0; is_gm <= 1 && !(report->options & CHB_REPORT_TAKES_FORECAST); is_gm++)
        {
          ChbReportRequest request = { tournament, is_gm ? CHB_AUDIENCE_GM : CHB_AUDIENCE_PLAYERS,
                                       CHB_FIRST (ChbKnight, campaign) };
          g_autofree char *rows = chb_test_rows (report->key, request);

          assert_isolated (report->key, rows);
        }
}

static void
assert_cells_are_isolated (const ChbList *list, const GPtrArray *items, const ChbListContext *context)
{
  for (const ChbListColumn *column = list->columns; column->key; column++)
    for (guint i = 0; i < items->len && column->title && column->text; i++)
      {
        g_autofree char *text = chb_list_column_text (column, items->pdata[i], context);

        assert_isolated (column->key, text);
      }
}

static void
no_list_lets_a_typed_line_reorder_another (void)
{
  const ChbList *const lists[] = { &chb_people_list, &chb_horse_list,   &chb_posting_list, &chb_transfer_list,
                                   &chb_debt_list,   &chb_ransom_list,  &chb_injury_list,  &chb_bout_list,
                                   &chb_result_list, &chb_calendar_list };
  g_autoptr (ChbCampaign) campaign = overridden_campaign ();
  g_autoptr (GPtrArray) debts = chb_list_gather (&chb_debt_list, campaign);
  ChbListContext context = CHB_LIST_CONTEXT (campaign, &chb_gm_viewer);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GPtrArray) items = chb_list_gather (lists[i], campaign);

      assert_cells_are_isolated (lists[i], items, &context);
    }
  g_assert_cmpuint (debts->len, >, 0);
  assert_cells_are_isolated (&chb_owing_list, debts, &context);
}

/* Takes the news. */
static void
assert_news_is_isolated (const char *where, GArray *news)
{
  for (guint i = 0; i < news->len; i++)
    assert_isolated (where, g_array_index (news, ChbNewsItem, i).text);
  g_array_unref (news);
}

static void
no_news_lets_a_typed_line_reorder_another (void)
{
  g_autoptr (ChbCampaign) campaign = overridden_campaign ();
  ChbDate horizon = campaign->today + 999;

  assert_news_is_isolated ("the agenda", chb_agenda (campaign, 1, horizon, &chb_gm_viewer));
  assert_news_is_isolated ("the loose ends", chb_loose_ends (campaign, horizon, &chb_gm_viewer));
  CHB_FOREACH (ChbKnight, person, campaign)
    assert_news_is_isolated ("a chronicle", chb_chronicle (person, &chb_gm_viewer));
  CHB_FOREACH (ChbHorse, horse, campaign)
    assert_news_is_isolated ("a horse’s chronicle", chb_chronicle (horse, &chb_gm_viewer));
}

static void
a_search_finds_an_isolated_name_among_its_neighbours (void)
{
  g_autofree char *cell = g_strconcat (chb_text_isolate (HEBREW), " (as Bren)", NULL);

  CHB_ASSERT_GIVES (chb_text_fold (cell), HEBREW " (as bren)");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_sentence_keeps_its_order);
  CHB_ADD_TEST (other_names_are_left_alone_and_order_ignores_the_marks);
  CHB_ADD_TEST (no_report_lets_a_typed_line_reorder_another);
  CHB_ADD_TEST (no_list_lets_a_typed_line_reorder_another);
  CHB_ADD_TEST (no_news_lets_a_typed_line_reorder_another);
  CHB_ADD_TEST (a_search_finds_an_isolated_name_among_its_neighbours);
  return g_test_run ();
}
