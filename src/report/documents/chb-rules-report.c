/* What the GM has changed, and what he has added: the rules to hand to the table. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-rule-text.h"
#include "play/chb-skills.h"
#include "report/documents/chb-builders.h"

static const ChbRuleFilter changed = { .only_changed = TRUE };

static const ChbDocumentColumn own_columns[] = {
  { N_ ("Added"), 1 },
  { N_ ("Figures"), 3 },
  { 0 },
};

static const char *
name_cell (ChbDocument *document, const ChbTables *tables, const ChbCell *cell)
{
  if (cell->table->rows == CHB_ROWS_SINGLE)
    return _ (cell->column->label);
  return CHB_PRINTF (document, _ ("%s: %s"), chb_table_row_label (tables, cell->table, cell->row),
                     _ (cell->column->label));
}

static void
write_changes (ChbDocument *document, const ChbCampaign *campaign, const ChbTableSpec *table)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Changed"), 2 },
    { N_ ("In This Campaign"), 1 },
    { N_ ("Stock"), 1 },
    { 0 },
  };
  const ChbTables *stock = chb_campaign_stock_tables (campaign);
  ChbBlock *block = NULL;

  for (int row = 0; row < chb_table_count_rows (stock, table); row++)
    for (const ChbField *column = table->columns; column->name; column++)
      {
        ChbCell cell = { table, row, column };

        if (!chb_rule_filter_passes_cell (&changed, campaign, &cell))
          continue;
        block = block ? block : chb_document_add_table (document, columns);
        chb_block_add_row (block, name_cell (document, stock, &cell),
                           chb_document_keep (document, chb_describe_rule_value (
                                                            campaign, chb_campaign_tables (campaign), &cell)),
                           chb_document_keep (document, chb_describe_rule_value (campaign, stock, &cell)));
      }
}

static void
write_own_rows (ChbDocument *document, const ChbCampaign *campaign, const ChbTableSpec *table)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  ChbBlock *block = NULL;

  for (int row = chb_catalogue_first_own (campaign, table); row < chb_table_count_rows (tables, table); row++)
    {
      block = block ? block : chb_document_add_table (document, own_columns);
      chb_block_add_row (block, chb_table_row_label (tables, table, row),
                         chb_document_keep (document, chb_describe_catalogue_row (campaign, table, row)));
    }
}

static const char *
describe_ability (ChbDocument *document, const ChbAbility *ability)
{
  GString *out = g_string_new (NULL);

  if (ability->is_attribute)
    g_string_append (out, _ ("An attribute"));
  else
    {
      const char *bases[CHB_N_BASES];

      for (int i = 0; i < CHB_N_BASES; i++)
        bases[i] = chb_text_isolate (chb_skill_name (chb_campaign_of (ability), ability->base[i], NULL));
      g_string_printf (out, _ ("Opens at %d × the mean of %s, %s and %s"), ability->multiple, bases[0],
                       bases[1], bases[2]);
    }
  if (ability->is_physical)
    g_string_append (chb_text_separate (out, " · "), _ ("wounds and load lower it"));
  if (ability->is_common)
    g_string_append (chb_text_separate (out, " · "), _ ("everyone has it"));
  return chb_document_keep (document, g_string_free (out, FALSE));
}

static void
write_skills (ChbDocument *document, const ChbCampaign *campaign)
{
  g_autoptr (GArray) skills = chb_skills_all (campaign);
  ChbBlock *block;

  chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Skills and Attributes"), NULL);
  block = chb_document_add_table (document, own_columns);
  for (guint i = 0; i < skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);

      if (skill->own)
        chb_block_add_row (block, chb_text_isolate (skill->name), describe_ability (document, skill->own));
    }
}

ChbDocument *
chb_report_rules (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbViewer viewer = chb_report_viewer (request);
  g_autofree char *today = chb_date_describe (campaign->today);
  g_autofree char *subtitle = g_strdup_printf (_ ("What differs from the stock rules, on %s"), today);
  ChbDocument *document = chb_document_new (&viewer, _ ("House Rules"), subtitle);
  guint opening = document->blocks->len;

  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    if (chb_rule_filter_passes_table (&changed, campaign, table))
      {
        chb_document_add (document, CHB_BLOCK_SUBHEADING, _ (table->title), NULL);
        write_changes (document, campaign, table);
        write_own_rows (document, campaign, table);
      }
  if (CHB_FIRST (ChbAbility, campaign))
    write_skills (document, campaign);
  if (document->blocks->len == opening)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("This campaign plays by the stock rules."), NULL);
  return document;
}
