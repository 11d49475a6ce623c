#include "campaign/chb-house-rules.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "model/store/chb-house-rule.h"
#include "play/tournament/chb-programme.h"

static gboolean
belongs_to (const ChbHouseRule *rule, const ChbTableSpec *table)
{
  ChbCell cell;

  return !table
         || (chb_cell_find (chb_campaign_stock_tables (chb_campaign_of (rule)), rule->cell, &cell, NULL)
             && cell.table == table);
}

static ChbHouseRule *
find_rule (const ChbCampaign *campaign, const char *key)
{
  CHB_FOREACH (ChbHouseRule, rule, campaign)
    if (g_str_equal (rule->cell, key))
      return rule;
  return NULL;
}

static gboolean
adopt_rules (ChbCampaign *campaign, GError **error)
{
  if (!chb_tables_check (chb_campaign_tables (campaign), error))
    return FALSE;
  chb_programme_follow_rules (campaign);
  return TRUE;
}

static gboolean
check_value (const ChbCell *cell, ChbValue value, GError **error)
{
  g_autofree char *most = chb_money_describe (CHB_RULE_MONEY_MAX);

  return cell->column->type != CHB_FIELD_MONEY || value.number <= CHB_RULE_MONEY_MAX
         || chb_invalid (error, _ ("The amount cannot be over %s"), most);
}

static gboolean
set_rule (ChbCampaign *campaign, const ChbCell *cell, const char *text, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("House Rule"));
  g_autofree char *key = chb_cell_key (chb_campaign_stock_tables (campaign), cell);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *canonical = NULL;
  ChbHouseRule *rule = find_rule (campaign, key);
  ChbValue value;

  if (!chb_field_parse (cell->column, trimmed, &value, error) || !check_value (cell, value, error))
    return FALSE;
  if (!chb_field_equal (cell->column, value, chb_cell_get (chb_campaign_stock_tables (campaign), cell)))
    {
      rule = rule ? rule : CHB_ADD (ChbHouseRule, campaign, NULL);
      canonical = chb_field_to_string (cell->column, value);
      CHB_SET_TEXT (rule, cell, key);
      CHB_SET_TEXT (rule, value, canonical);
    }
  else if (rule)
    chb_remove (rule);
  return adopt_rules (campaign, error) && chb_change_commit (change);
}

gboolean
chb_set_house_rule (ChbCampaign *campaign, const ChbCell *cell, const char *text, GError **error)
{
  g_autofree char *name = chb_cell_describe (chb_campaign_stock_tables (campaign), cell);

  if (set_rule (campaign, cell, text, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
chb_reset_house_rules (ChbCampaign *campaign, const ChbTableSpec *table, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Reset House Rules"));

  for (ChbHouseRule *rule = CHB_FIRST (ChbHouseRule, campaign), *next; rule; rule = next)
    {
      next = chb_campaign_next (campaign, chb_id (rule));
      if (belongs_to (rule, table))
        chb_remove (rule);
    }
  return adopt_rules (campaign, error) && chb_change_commit (change);
}

guint
chb_count_house_rules (const ChbCampaign *campaign, const ChbTableSpec *table)
{
  guint count = 0;

  CHB_FOREACH (ChbHouseRule, rule, campaign)
    count += belongs_to (rule, table) ? 1 : 0;
  return count;
}
