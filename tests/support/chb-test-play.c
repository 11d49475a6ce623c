#include "support/chb-test-play.h"

#include "campaign/chb-audit.h"
#include "campaign/chb-house-rules.h"
#include "campaign/chb-news.h"
#include "campaign/chb-owed-rolls.h"
#include "model/store/chb-purse.h"
#include "play/people/chb-wound-care.h"
#include "rules/tables/chb-cells.h"

static ChbKnight *
add (ChbCampaign *campaign, const ChbPersonDraft *draft)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Add");
  ChbKnight *knight = NULL;

  CHB_ASSERT_OK (knight = chb_generate_person, campaign, draft);
  chb_change_commit (change);
  return knight;
}

ChbKnight *
chb_test_plain (ChbCampaign *campaign, const char *name)
{
  ChbPersonDraft draft = { name,
                           CHB_RANK_LANDLESS,
                           .attribute = { 13, 13, 13, 13, 12, 12, 12 },
                           { 75, 75, 75, 70, 65, 75, 60, 50, 20, 40, 50, 10 },
                           165,
                           CHB_KIT_BACHELOR,
                           360 * CHB_PENNY };

  return add (campaign, &draft);
}

ChbKnight *
chb_test_veteran (ChbCampaign *campaign, const char *name)
{
  ChbPersonDraft draft = { name,
                           CHB_RANK_BARON,
                           .attribute = { 15, 15, 13, 14, 12, 12, 12 },
                           { 90, 95, 100, 90, 80, 85, 60, 60, 20, 40, 50, 10 },
                           180,
                           CHB_KIT_WEALTHY,
                           20 * CHB_POUND };

  return add (campaign, &draft);
}

ChbCampaign *
chb_test_campaign (gint64 seed)
{
  return chb_campaign_start (chb_test_tables (), seed, CHB_USUAL_YEAR);
}

ChbCampaign *
chb_test_entered (gint64 seed, int knights)
{
  ChbCampaign *campaign = chb_test_campaign (seed);
  ChbRecord *waiting;

  for (int i = 1; i <= knights; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      chb_test_plain (campaign, name);
    }
  CHB_ASSERT_OK (chb_calendar_reach, CHB_FIRST_OF (ChbOccasion, chb_test_event (campaign)), CHB_TABLE_PRESENT,
                 &waiting);
  return campaign;
}

ChbCampaign *
chb_test_drawn (gint64 seed, int knights)
{
  ChbCampaign *campaign = chb_test_entered (seed, knights);

  CHB_ASSERT_OK (chb_draw, chb_test_event (campaign), CHB_DRAW_RANDOM);
  return campaign;
}

ChbEvent *
chb_test_event (const ChbCampaign *campaign)
{
  return CHB_FIRST (ChbEvent, campaign);
}

ChbBout *
chb_test_bout (const ChbCampaign *campaign, int round, int slot)
{
  ChbBracket bracket = chb_bracket_of (chb_test_event (campaign));

  return chb_bracket_at (&bracket, round, slot);
}

ChbBout *
chb_test_run (ChbCampaign *campaign)
{
  ChbBout *waiting = NULL;

  CHB_ASSERT_OK (chb_run_event, chb_test_event (campaign), CHB_TABLE_PRESENT, CHB_RUN_TO_THE_END, &waiting);
  return waiting;
}

ChbLine
chb_test_question (ChbBout *bout)
{
  g_autoptr (ChbLiveBout) live = NULL;

  CHB_ASSERT_OK (live = chb_live_bout_resume, bout);
  return live->waiting ? live->question : (ChbLine){ .code = CHB_END_OF_SCRIPT };
}

void
chb_test_answer_until (ChbBout *bout, int code)
{
  while (chb_test_question (bout).code != code)
    CHB_ASSERT_OK (chb_table_answer, bout, "");
}

void
chb_test_give (ChbBout *bout, int code, const char *text)
{
  chb_test_answer_until (bout, code);
  g_assert_cmpint (chb_test_question (bout).code, ==, code);
  CHB_ASSERT_OK (chb_table_answer, bout, text);
}

void
chb_test_edit (gpointer record, const char *field, const char *text)
{
  CHB_ASSERT_OK (chb_edit, record, chb_fields_find (chb_record_info (record)->fields, field), text);
}

void
chb_test_wound (gpointer patient, ChbSeverity severity, int points)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (patient), "Wound");

  chb_add_injury (patient, CHB_PLACE_THIGH, CHB_FLANK_LEFT, CHB_ASPECT_BLUNT, severity, points, NULL);
  chb_change_commit (change);
}

gboolean
chb_test_house_rule (ChbCampaign *campaign, const char *key, const char *text, GError **error)
{
  ChbCell cell;

  CHB_ASSERT_OK (chb_cell_find, chb_campaign_tables (campaign), key, &cell);
  return chb_set_house_rule (campaign, &cell, text, error);
}

const ChbGear *
chb_test_gear (const char *key)
{
  return chb_tables_find_gear (chb_test_tables (), key, NULL);
}

void
chb_test_assert_sound (const ChbCampaign *campaign)
{
  const ChbRecord *culprit;
  ChbMoney total = 0;

  CHB_ASSERT_OK (chb_audit, campaign, &culprit);
  CHB_ASSERT_OK (chb_audit_transcripts, campaign, &culprit);
  for (ChbId account = CHB_ACCOUNT_EXCHEQUER; account <= CHB_ACCOUNT_WORLD; account++)
    total += chb_account_balance (campaign, account);
  CHB_FOREACH (ChbKnight, person, campaign)
    total += chb_knight_balance (person);
  g_assert_cmpint (total, ==, 0);
}

ChbInjury *
chb_test_cut (gpointer patient, ChbSeverity severity, int points, const char *treatment)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (patient), "Cut");
  ChbInjury *injury =
      chb_add_injury (patient, CHB_PLACE_THIGH, CHB_FLANK_LEFT, CHB_ASPECT_EDGE, severity, points, NULL);

  CHB_ASSERT_OK (chb_wound_treat, injury, CHB_PHYSICIAN_PEONI, TRUE, treatment);
  chb_change_commit (change);
  return injury;
}

gpointer
chb_test_advance (ChbCampaign *campaign, int days)
{
  ChbRecord *halt = NULL;

  CHB_ASSERT_OK (chb_calendar_advance, campaign, days, CHB_TABLE_PRESENT, &halt);
  return halt;
}

void
chb_test_roll (ChbCampaign *campaign, const char *text)
{
  g_autofree char *outcome = NULL;

  g_assert_nonnull (chb_owed_rolls_next (campaign));
  CHB_ASSERT_OK (outcome = chb_owed_roll_answer, chb_owed_rolls_next (campaign), text);
}

char *
chb_test_news (GArray *news)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < news->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (news, ChbNewsItem, i).text);
  g_array_unref (news);
  return g_string_free (text, FALSE);
}

void
chb_test_stop_ageing (ChbCampaign *campaign)
{
  for (const char *const *age = CHB_ARGV ("young", "forties", "fifties", "sixties", "old"); *age; age++)
    for (const char *const *column = CHB_ARGV ("retires", "dies", "weakens"); *column; column++)
      {
        g_autofree char *key = g_strjoin (".", "ages", *age, *column, NULL);

        CHB_ASSERT_OK (chb_test_house_rule, campaign, key, "0");
      }
}

void
chb_test_set_age (ChbKnight *person, int years)
{
  g_autofree char *born =
      chb_date_to_string (chb_campaign_of (person)->today - years * CHB_DAYS_IN_YEAR - CHB_DAYS_IN_YEAR / 2);

  chb_test_edit (person, "born", born);
}
