#include "campaign/chb-agenda.h"
#include "campaign/chb-amendment.h"
#include "campaign/months/chb-recurring-payments.h"
#include "model/papers/chb-wording.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-kinds.h"
#include "model/store/chb-purse.h"
#include "play/chb-rivals.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-skill-edits.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-acts.h"
#include "support/chb-test-io.h"

static ChbCampaign *
reopened (const ChbCampaign *campaign)
{
  g_autofree char *xml = chb_test_xml (campaign);
  ChbCampaign *copy = NULL;

  CHB_ASSERT_OK (copy = chb_test_load_xml, xml);
  CHB_ASSERT_GIVES (chb_test_xml (copy), xml);
  return copy;
}

static char *
a_year (gint64 seed, int days_at_once)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
  ChbRecord *waiting;

  CHB_ASSERT_OK (chb_generate_people, campaign, 40, 8);
  for (int day = 0; day < 30; day += days_at_once)
    CHB_ASSERT_OK (chb_calendar_advance, campaign, days_at_once, CHB_TABLE_ABSENT, &waiting);
  return chb_test_xml (campaign);
}

static void
a_seed_gives_the_same_bytes_however_time_is_stepped (void)
{
  g_autofree char *xml = a_year (1, 30);
  g_autofree char *other = a_year (2, 30);

  CHB_ASSERT_GIVES (a_year (1, 30), xml);
  CHB_ASSERT_GIVES (a_year (1, 1), xml);
  g_assert_cmpstr (strstr (xml, "<people>"), !=, strstr (other, "<people>"));
}

static int
fill_texts (ChbCampaign *campaign, ChbKind kind)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Paste");
  int filled = 0;

  for (gpointer record = chb_campaign_next (campaign, CHB_ID (kind, 0)); record;
       record = chb_campaign_next (campaign, chb_id (record)))
    for (const ChbField *field = chb_kind_info (kind)->fields; field->name; field++)
      /* A note's plain line is only ever read, from an older file. */
      if ((field->type == CHB_FIELD_LINE && kind != CHB_KIND_NOTE) || field->type == CHB_FIELD_TEXT)
        {
          chb_set_field (record, field,
                         (ChbValue){ .text = "\n " CHB_AWKWARD_TEXT
                                             "\t]]>&amp;\r\n\r\v\001\033\xC2\x85\xEF\xBF\xBE\xFF \t\n" });
          filled++;
        }
  chb_change_commit (change);
  return filled;
}

static void
awkward_text_survives_in_every_field (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
  g_autoptr (ChbCampaign) copy = NULL;

  chb_test_run (campaign);
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (CHB_FIRST (ChbKnight, campaign)), 10, 30, "");
  CHB_ASSERT_OK (chb_ransom_enter, CHB_FIRST (ChbKnight, campaign),
                 CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, 2)), 10, campaign->today, "");
  CHB_ASSERT_OK (chb_skill_add, campaign, CHB_FIRST (ChbKnight, campaign),
                 &((ChbSkillInfo){ .name = "Aura", .is_attribute = TRUE }), 12);
  CHB_ASSERT_OK (chb_wording_set, CHB_FIRST (ChbRansom, campaign), "bond",
                 &((ChbWords){ "Eels", "", "", FALSE, "" }));
  chb_add_note (campaign, "A note", campaign->today, TRUE, NULL);
  chb_end_game_night (campaign);
  CHB_ASSERT_OK (chb_realm_found_house, CHB_FIRST (ChbKnight, campaign), "Marel");
  CHB_ASSERT_OK (chb_realm_add_fief, campaign, "Orilfell", CHB_RANK_LANDED);
  CHB_ASSERT_OK (chb_recurring_add, campaign,
                 &((ChbRecurringTerms){ CHB_RECURRING_WAGE, CHB_ACCOUNT_WORLD, CHB_ID (CHB_KIND_KNIGHT, 1),
                                        10, .next = campaign->today + 1, .note = "" }));
  CHB_ASSERT_OK (chb_tie_make, CHB_TIE_NAMED, CHB_FIRST (ChbKnight, campaign),
                 CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, 2)), "A quarrel", FALSE);
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    {
      int filled = fill_texts (campaign, *kind);

      for (const ChbField *field = chb_kind_info (*kind)->fields; field->name; field++)
        if ((field->type == CHB_FIELD_LINE || field->type == CHB_FIELD_TEXT) && *kind != CHB_KIND_FORMER)
          g_assert_cmpint (filled, >, 0);
    }
  copy = reopened (campaign);
  CHB_ASSERT_HAS (CHB_FIRST (ChbKnight, copy)->name, CHB_AWKWARD_TEXT);
  CHB_ASSERT_HAS (CHB_FIRST (ChbKnight, copy)->secret, "\n " CHB_AWKWARD_TEXT "\t]]>&amp;\n");
  chb_test_assert_fits_schema (chb_test_save_new (campaign));
}

/* Random acts seldom get as far as the last day, so one campaign in three begins there. */
static ChbCampaign *
starting_point (int seed)
{
  ChbCampaign *campaign = chb_test_entered (seed, 3 + seed % 7);
  const ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
  ChbRecord *waiting;

  while (seed % 3 == 2 && chb_calendar_next (campaign)->event != chb_id (melee))
    CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (campaign), CHB_TABLE_ABSENT, &waiting);
  return campaign;
}

static void
act_then_undo (int seed)
{
  g_autoptr (ChbCampaign) campaign = starting_point (seed);
  g_autoptr (GHashTable) states = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree char *first = chb_test_xml (campaign);
  g_autofree char *last = NULL;
  ChbRng rng = chb_rng_new (seed, "undo");

  chb_history_reset (campaign, TRUE);
  for (int i = 0; i <= 80; i++)
    {
      gpointer revision;

      if (i > 0)
        chb_test_act (campaign, &rng);
      revision = GUINT_TO_POINTER (chb_history_revision (campaign));
      if (g_hash_table_contains (states, revision))
        CHB_ASSERT_GIVES (chb_test_xml (campaign), g_hash_table_lookup (states, revision));
      else
        {
          g_hash_table_insert (states, revision, chb_test_xml (campaign));
          g_object_unref (reopened (campaign));
        }
    }
  last = chb_test_xml (campaign);
  chb_test_assert_fits_schema (chb_test_save_new (campaign));
  while (chb_history_undo_name (campaign))
    {
      chb_history_undo (campaign);
      CHB_ASSERT_GIVES (chb_test_xml (campaign),
                        g_hash_table_lookup (states, GUINT_TO_POINTER (chb_history_revision (campaign))));
    }
  CHB_ASSERT_GIVES (chb_test_xml (campaign), first);
  while (chb_history_redo_name (campaign))
    chb_history_redo (campaign);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), last);
}

static void
undoing_any_acts_restores_the_earlier_bytes (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 1000 : 30); seed++)
    act_then_undo (seed);
}

static char *
element_of (const char *xml, const ChbBout *bout)
{
  g_autofree char *opening = g_strdup_printf ("<bout id=\"b%u\"", CHB_ID_SERIAL (chb_id (bout)));
  const char *start = strstr (xml, opening);

  return g_strndup (start, (gsize) (strstr (start, "</bout>") - start));
}

static void
a_replay_leaves_bouts_outside_its_branch_byte_identical (void)
{
  for (int slot = 0; slot < 16; slot++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (slot, 32);
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      chb_test_run (campaign);
      before = chb_test_xml (campaign);
      CHB_ASSERT_OK (chb_correct, chb_test_bout (campaign, 1, slot), CHB_CORRECTION_REPLAY);
      chb_test_run (campaign);
      after = chb_test_xml (campaign);
      CHB_FOREACH (ChbBout, bout, campaign)
        if (!bout->voided)
          {
            g_autofree char *old = element_of (before, bout);
            g_autofree char *new = element_of (after, bout);

            g_assert_cmpint (g_str_equal (old, new), ==, bout->slot != slot >> (bout->round - 1));
          }
    }
}

static void
a_bout_saved_in_mid_pass_survives_a_table_edit (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (ChbCampaign) same = NULL;
  g_autoptr (ChbCampaign) edited = NULL;
  g_autoptr (ChbLiveBout) live = NULL;
  ChbBout *bout = chb_test_bout (campaign, 1, 0);

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  for (int roll = 0; roll < 3; roll++)
    {
      chb_test_answer_until (bout, roll == 1 ? CHB_JOUST_COUNTER : CHB_JOUST_ATTACK);
      CHB_ASSERT_OK (chb_table_answer, bout, "97");
    }
  same = reopened (campaign);
  g_assert_cmpint (chb_test_question (chb_test_bout (same, 1, 0)).code, ==, CHB_JOUST_COUNTER);

  CHB_ASSERT_OK (chb_test_house_rule, same, "aim.body.cost", "6");
  edited = reopened (same);
  bout = chb_test_bout (edited, 1, 0);
  CHB_ASSERT_OK (live = chb_live_bout_resume, bout);
  g_assert_cmpint (live->n_dropped, ==, 1);
  g_assert_cmpint (live->question.code, ==, CHB_JOUST_ATTACK);
  g_assert_cmpint (live->question.target, ==, 60);
  g_assert_cmpint (((const ChbJoust *) chb_live_bout_state (live))->passes, ==, 1);
  chb_test_answer_until (bout, CHB_END_OF_SCRIPT);
  CHB_ASSERT_OK (chb_table_accept, bout);
  CHB_ASSERT_HAS (bout->transcript, "attack %66=97t");
  g_assert_nonnull (chb_event_champion (chb_test_event (edited)));
}

static void
the_schemas_are_current (void)
{
  g_autofree char *campaign = chb_test_read (CHB_SOURCE_DIR "/data/campaign.rng");
  g_autofree char *tables = chb_test_read (CHB_SOURCE_DIR "/data/tables.rng");
  const char *writer = CHB_BUILD_DIR "/build-aux/write-schemas";

  CHB_ASSERT_GIVES (chb_test_output (CHB_ARGV (writer, "campaign")), campaign);
  CHB_ASSERT_GIVES (chb_test_output (CHB_ARGV (writer, "tables")), tables);
}

static void
the_stock_tables_fit_their_schema (void)
{
  const char *schema = CHB_SOURCE_DIR "/data/tables.rng", *tables = CHB_SOURCE_DIR "/data/tables.xml";

  CHB_ASSERT_GIVES (chb_test_output (CHB_ARGV ("xmllint", "--nonet", "--noout", "--relaxng", schema, tables)),
                    "");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_seed_gives_the_same_bytes_however_time_is_stepped);
  CHB_ADD_TEST (awkward_text_survives_in_every_field);
  CHB_ADD_TEST (undoing_any_acts_restores_the_earlier_bytes);
  CHB_ADD_TEST (a_replay_leaves_bouts_outside_its_branch_byte_identical);
  CHB_ADD_TEST (a_bout_saved_in_mid_pass_survives_a_table_edit);
  CHB_ADD_TEST (the_schemas_are_current);
  CHB_ADD_TEST (the_stock_tables_fit_their_schema);
  return g_test_run ();
}
