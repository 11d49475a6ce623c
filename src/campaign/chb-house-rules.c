#include "campaign/chb-house-rules.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-possession.h"
#include "model/store/chb-change.h"
#include "model/store/chb-house-rule.h"
#include "play/chb-skills.h"
#include "play/tournament/chb-programme.h"

static void
clear_rule_text (gpointer data)
{
  g_free (((ChbRuleText *) data)->cell);
  g_free (((ChbRuleText *) data)->value);
}

static gboolean
changes (const ChbHouseRule *rule, const ChbTableSpec *table)
{
  return !chb_rule_is_own (rule->cell) && (!table || chb_rule_table (rule->cell) == table);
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
check_value (const ChbCell *cell, ChbValue value, GError **error)
{
  g_autofree char *most = chb_money_describe (CHB_RULE_MONEY_MAX);

  return cell->column->type != CHB_FIELD_MONEY || value.number <= CHB_RULE_MONEY_MAX
         || chb_invalid (error, _ ("The amount cannot be over %s"), most);
}

static gboolean
check_weapon_skills (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error)
{
  for (const ChbGear *gear = chb_campaign_tables (campaign)->gear[CHB_SHELF_WEAPONS]; *gear->row.key; gear++)
    {
      g_autofree char *key = NULL;
      ChbSkillInfo skill;

      if ((gear->role == CHB_ROLE_BLUNTED_SWORD && !*gear->skill)
          || (chb_skill_find (campaign, gear->skill, &skill) && !skill.is_attribute))
        continue;
      key = g_strjoin (".", chb_shelves[CHB_SHELF_WEAPONS].key, gear->row.key, "skill", NULL);
      if (!*gear->skill)
        return chb_invalid (error, _ ("%s needs a skill to be used with"), _ (gear->row.name));
      *culprit = CHB_RECORD (find_rule (campaign, key));
      return chb_invalid (error, _ ("There is no skill “%s”"), chb_text_isolate (gear->skill));
    }
  return TRUE;
}

/* A bundle of twelve lances cannot become a shield. */
static gboolean
check_roles (const ChbCampaign *campaign, const ChbTables *before, GError **error)
{
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = before->gear[shelf]; *gear->row.key; gear++)
      {
        if (gear->role == chb_tables_find_gear (chb_campaign_tables (campaign), gear->row.key, NULL)->role)
          continue;
        for (const ChbPossession *thing = chb_campaign_next (campaign, CHB_ID (chb_shelf_kind (shelf), 0));
             thing; thing = chb_campaign_next (campaign, chb_id (thing)))
          if (thing->record.parent && g_str_equal (thing->kind, gear->row.key))
            return chb_refuse (error, _ ("%s is in use, so what it serves as cannot change"),
                               _ (gear->row.name));
      }
  return TRUE;
}

/* Whether the rule is a cell of a row that one of @given makes anew. */
static gboolean
is_replaced (const ChbHouseRule *rule, GHashTable *given)
{
  const char *last = strrchr (rule->cell, '.');
  g_autofree char *name = g_strdup_printf ("%.*s.name", (int) (last - rule->cell), rule->cell);

  return chb_rule_is_own (rule->cell) && g_hash_table_contains (given, name);
}

/* @given maps each key to its ChbRuleText. The records keep their order, and so do the rows. */
static void
store (ChbCampaign *campaign, const GArray *rules, GHashTable *given)
{
  g_autoptr (GHashTable) records = g_hash_table_new (NULL, NULL);

  for (ChbHouseRule *rule = CHB_FIRST (ChbHouseRule, campaign), *next; rule; rule = next)
    {
      gpointer text = g_hash_table_lookup (given, rule->cell);

      next = chb_campaign_next (campaign, chb_id (rule));
      if (text && !g_hash_table_contains (records, text))
        g_hash_table_insert (records, text, rule);
      else if (text || is_replaced (rule, given))
        chb_remove (rule);
    }
  for (guint i = 0; i < rules->len; i++)
    {
      const ChbRuleText *text = &g_array_index (rules, ChbRuleText, i);
      ChbHouseRule *rule = g_hash_table_lookup (records, text);

      rule = rule ? rule : CHB_ADD (ChbHouseRule, campaign, NULL);
      CHB_SET_TEXT (rule, cell, text->cell);
      CHB_SET_TEXT (rule, value, text->value);
    }
}

/* Writes a rule in its one form, or removes it if it says what the stock tables do. */
static gboolean
tidy (ChbHouseRule *rule, const ChbTables *tables, GError **error)
{
  const ChbTables *stock = chb_campaign_stock_tables (chb_campaign_of (rule));
  g_autofree char *canonical = NULL;
  ChbValue value;
  ChbCell cell;

  if (!chb_cell_find (tables, rule->cell, &cell, NULL))
    return chb_field_parse (chb_record_field (rule, &rule->value), rule->value, &value, error);
  if (!chb_cell_parse (tables, &cell, rule->value, &value, error) || !check_value (&cell, value, error))
    return FALSE;
  canonical = chb_cell_to_string (tables, &cell);
  if (!chb_rule_is_own (rule->cell) && chb_field_equal (cell.column, value, chb_cell_get (stock, &cell)))
    chb_remove (rule);
  else
    CHB_SET_TEXT (rule, value, canonical);
  return TRUE;
}

static gboolean
tidy_all (ChbCampaign *campaign, GHashTable *given, const ChbRecord **culprit, GError **error)
{
  g_autofree ChbTables *tables = g_memdup2 (chb_campaign_tables (campaign), sizeof (ChbTables));

  for (ChbHouseRule *rule = CHB_FIRST (ChbHouseRule, campaign), *next; rule; rule = next)
    {
      next = chb_campaign_next (campaign, chb_id (rule));
      if (g_hash_table_contains (given, rule->cell) && !tidy (rule, tables, error))
        {
          *culprit = &rule->record;
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
set_rules (ChbCampaign *campaign, const GArray *rules, const ChbRuleText **culprit, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("House Rule"));
  g_autofree ChbTables *before = g_memdup2 (chb_campaign_tables (campaign), sizeof (ChbTables));
  g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);
  const ChbRecord *record = NULL;

  for (guint i = 0; i < rules->len; i++)
    {
      *culprit = &g_array_index (rules, ChbRuleText, i);
      if (!g_hash_table_insert (given, (*culprit)->cell, (gpointer) *culprit))
        return chb_invalid (error, _ ("“%s” is given twice"), chb_text_isolate ((*culprit)->cell));
    }
  store (campaign, rules, given);
  if (!chb_audit_house_rules (campaign, &record, error) || !tidy_all (campaign, given, &record, error)
      || !check_roles (campaign, before, error))
    {
      *culprit = record ? g_hash_table_lookup (given, ((const ChbHouseRule *) record)->cell) : NULL;
      return FALSE;
    }
  chb_programme_follow_rules (campaign);
  return chb_change_commit (change);
}

GArray *
chb_rule_texts_new (void)
{
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (ChbRuleText));

  g_array_set_clear_func (rules, clear_rule_text);
  return rules;
}

void
chb_rule_texts_add (GArray *rules, const char *cell, const char *value)
{
  ChbRuleText text = { chb_text_tidy (cell), chb_text_tidy (value) };

  g_array_append_val (rules, text);
}

gboolean
chb_set_house_rule (ChbCampaign *campaign, const ChbCell *cell, const char *text, GError **error)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  g_autofree char *name = chb_cell_describe (tables, cell);
  g_autofree char *key = chb_cell_key (tables, cell);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autoptr (GArray) rules = chb_rule_texts_new ();
  ChbValue value;

  chb_rule_texts_add (rules, key, trimmed);
  if (chb_cell_parse (tables, cell, trimmed, &value, error)
      && chb_set_house_rules (campaign, rules, NULL, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
chb_set_house_rules (ChbCampaign *campaign, const GArray *rules, int *culprit, GError **error)
{
  const ChbRuleText *text = NULL;

  if (set_rules (campaign, rules, &text, error))
    return TRUE;
  if (culprit)
    *culprit = text ? (int) (text - (const ChbRuleText *) rules->data) : -1;
  return FALSE;
}

gboolean
chb_reset_house_rules (ChbCampaign *campaign, const ChbTableSpec *table, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Reset House Rules"));

  for (ChbHouseRule *rule = CHB_FIRST (ChbHouseRule, campaign), *next; rule; rule = next)
    {
      next = chb_campaign_next (campaign, chb_id (rule));
      if (changes (rule, table))
        chb_remove (rule);
    }
  if (!chb_tables_check (chb_campaign_tables (campaign), error))
    return FALSE;
  chb_programme_follow_rules (campaign);
  return chb_change_commit (change);
}

guint
chb_count_house_rules (const ChbCampaign *campaign, const ChbTableSpec *table)
{
  guint count = 0;

  CHB_FOREACH (ChbHouseRule, rule, campaign)
    count += changes (rule, table) ? 1 : 0;
  return count;
}

gboolean
chb_cell_is_changed (const ChbCampaign *campaign, const ChbCell *cell)
{
  return !chb_field_equal (cell->column, chb_cell_get (chb_campaign_tables (campaign), cell),
                           chb_cell_get (chb_campaign_stock_tables (campaign), cell));
}

gboolean
chb_audit_house_rules (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error)
{
  g_autofree ChbTables *tables = g_memdup2 (chb_campaign_stock_tables (campaign), sizeof (ChbTables));

  return chb_house_rules_apply (campaign, tables, culprit, error) && chb_tables_check (tables, error)
         && check_weapon_skills (campaign, culprit, error);
}
