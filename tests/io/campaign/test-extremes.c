/* Whatever the GM is allowed to type, the campaign still plays, saves and loads. */
#include "campaign/chb-house-rules.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-kinds.h"
#include "rules/tables/chb-cells.h"
#include "support/chb-test-io.h"

/* The least or the greatest that the field holds; NULL if it has no such thing. */
static char *
extreme (const ChbField *field, gboolean greatest)
{
  switch (field->type)
    {
    case CHB_FIELD_INT:
    case CHB_FIELD_WEIGHT:
      return chb_field_to_string (field, (ChbValue){ .number = greatest ? field->max : field->min });
    case CHB_FIELD_MONEY:
      return g_strdup (greatest ? "£100000000" : "0");
    case CHB_FIELD_BOOL:
      return g_strdup (greatest ? "yes" : "no");
    case CHB_FIELD_ENUM:
      return g_strdup (field->terms[greatest ? chb_terms_count (field->terms) - 1 : 0].key);
    case CHB_FIELD_RESULT:
      return g_strdup (greatest ? "B*9" : "TA");
    default:
      return NULL;
    }
}

static void
assert_loads (const ChbCampaign *campaign, const char *what, const char *text, const GError *trouble)
{
  g_autofree char *xml = chb_test_xml (campaign);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChbCampaign) copy = chb_test_load_xml (xml, &error);

  if (trouble || !copy)
    {
      g_test_message ("With %s at %s: %s", what, text, trouble ? trouble->message : error->message);
      g_test_fail ();
    }
}

static void
play_on (ChbCampaign *campaign, const char *what, const char *text)
{
  g_autoptr (GError) error = NULL;
  ChbRecord *waiting = NULL;

  if (chb_generate_people (campaign, 1, 0, &error)
      && chb_calendar_hold (CHB_FIRST_OF (ChbOccasion, chb_test_event (campaign)), CHB_TABLE_PRESENT,
                            &waiting, &error)
      && chb_kind (waiting) == CHB_KIND_BOUT && chb_begin_bout ((ChbBout *) waiting, 0, &error))
    assert_loads (campaign, what, text, NULL);
  if (!error)
    chb_calendar_play_year (campaign, &error);
  assert_loads (campaign, what, text, error);
}

static ChbCampaign *
with_a_player (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  chb_test_edit (chb_test_plain (campaign, "Plain"), "player", "yes");
  chb_test_plain (campaign, "Plain Twin");
  return campaign;
}

static void
try_cell (const ChbCell *cell, gboolean greatest)
{
  g_autofree char *text = cell->column->type == CHB_FIELD_MONEY && greatest
                              ? g_strdup ("£1000000")
                              : extreme (cell->column, greatest);
  g_autofree char *key = chb_cell_key (chb_test_tables (), cell);
  g_autoptr (ChbCampaign) campaign = with_a_player ();

  if (text && chb_set_house_rule (campaign, cell, text, NULL))
    play_on (campaign, key, text);
}

static void
try_field (ChbKind kind, const ChbField *field, gboolean greatest)
{
  g_autofree char *text = extreme (field, greatest);
  g_autoptr (ChbCampaign) campaign = with_a_player ();
  gpointer record;

  chb_test_wound (CHB_FIRST (ChbKnight, campaign), CHB_SEVERITY_MINOR, 1);
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (CHB_FIRST (ChbKnight, campaign)), 10, 30, "");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (chb_test_event (campaign)));
  record = chb_campaign_next (campaign, CHB_ID (kind, 0));
  if (text && record && chb_edit (record, field, text, NULL))
    play_on (campaign, field->name, text);
}

static void
any_accepted_figure_on_a_sheet_plays_and_loads (void)
{
  const ChbKind sheets[] = { CHB_KIND_KNIGHT, CHB_KIND_HORSE,  CHB_KIND_ARMOUR, CHB_KIND_WEAPON,
                             CHB_KIND_ITEM,   CHB_KIND_INJURY, CHB_KIND_DEBT };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    for (const ChbField *field = chb_kind_info (sheets[i])->fields; field->name; field++)
      for (int greatest = 0; field->label && greatest <= 1; greatest++)
        try_field (sheets[i], field, greatest);
}

/* Without -m thorough, one row of each column of money and of every third other column. */
static void
any_accepted_house_rule_plays_and_loads (void)
{
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    for (const ChbField *column = table->columns; column->name; column++)
      for (int row = 0; row < chb_table_count_rows (chb_test_tables (), table); row++)
        {
          ChbCell cell = { table, row, column };

          if (!column->label || chb_cell_origin (chb_test_tables (), &cell) == CHB_ORIGIN_NONE)
            continue;
          if (g_test_thorough () || column->type == CHB_FIELD_MONEY || (column - table->columns) % 3 == 0)
            {
              try_cell (&cell, FALSE);
              try_cell (&cell, TRUE);
            }
          if (!g_test_thorough ())
            break;
        }
}

/* Format 1 took any sum up to £100,000,000, and offered cells that did nothing. */
static void
old_house_rules_open_play_and_can_be_reset (void)
{
  g_autoptr (ChbCampaign) campaign = with_a_player ();
  g_autoptr (ChbCampaign) old = NULL;
  g_autofree char *xml = NULL, *first = NULL, *dear = NULL, *idle = NULL;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "exchequer.provisions", "777d");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "weapons.mace.blunt", "7");
  xml = chb_test_xml (campaign);
  first = chb_test_replace (xml, "version=\"2\"", "version=\"1\"");
  dear = chb_test_replace (first, "777d", "24000000000d");
  idle = chb_test_replace (dear, "weapons.mace.blunt", "weapons.jousting-lance.defence");
  CHB_ASSERT_OK (old = chb_test_load_xml, idle);
  g_assert_cmpint (chb_campaign_tables (old)->exchequer.provisions, ==, 1000000 * CHB_POUND);
  g_assert_cmpint (chb_count_house_rules (old, NULL), ==, 1);
  CHB_ASSERT_OK (chb_calendar_play_year, old);
  CHB_ASSERT_OK (chb_test_house_rule, old, "exchequer.provisions", "24d");
  g_assert_cmpint (chb_count_house_rules (old, NULL), ==, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (any_accepted_figure_on_a_sheet_plays_and_loads);
  CHB_ADD_TEST (any_accepted_house_rule_plays_and_loads);
  CHB_ADD_TEST (old_house_rules_open_play_and_can_be_reset);
  return g_test_run ();
}
