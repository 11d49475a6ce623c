#include "campaign/chb-catalogue.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-possession.h"
#include "model/records/chb-transfer.h"
#include "model/store/chb-change.h"
#include "model/store/chb-house-rule.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-weapon-figure.h"
#include "rules/contest/chb-transcript.h"

static gboolean
check_name (const ChbTables *tables, const ChbTableSpec *table, int row, const char *name, GError **error)
{
  g_autofree char *wanted = chb_text_name_key (name);

  if (*name == '\0')
    return chb_refuse (error, _ ("Give it a name"));
  for (int other = 0; other < chb_table_count_rows (tables, table); other++)
    {
      g_autofree char *bare = chb_text_bare (chb_table_row_label (tables, table, other));
      g_autofree char *taken = chb_text_name_key (bare);

      if (other != row && g_str_equal (wanted, taken))
        return chb_refuse (error, _ ("Something in this table is already called %s"),
                           chb_table_row_label (tables, table, other));
    }
  return TRUE;
}

static void
add_cell (GArray *rules, const ChbTableSpec *table, const char *key, const char *part, const char *value)
{
  g_autofree char *cell = g_strjoin (".", table->key, key, part, NULL);

  chb_rule_texts_add (rules, cell, value);
}

/* In the order of the columns or of the catalogue, and without what means nothing for its role. */
static void
add_cells (GArray *rules, const ChbTables *tables, const ChbTableSpec *table, const char *key,
           GHashTable *cells)
{
  const char *role = g_hash_table_lookup (cells, "role");

  for (const ChbField *column = table->columns; column->name; column++)
    if (g_hash_table_contains (cells, column->name)
        && (!role
            || chb_column_suits_role (tables, table, column, (ChbRole) chb_terms_find (chb_roles, role))))
      add_cell (rules, table, key, column->name, g_hash_table_lookup (cells, column->name));
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES && chb_table_is_kits (table); shelf++)
    for (const ChbGear *gear = tables->gear[shelf]; *gear->row.key; gear++)
      {
        const char *count = g_hash_table_lookup (cells, gear->row.key);

        if (count && !g_str_equal (count, "0"))
          add_cell (rules, table, key, gear->row.key, count);
      }
}

static gboolean
check_kit_unused (const ChbCampaign *campaign, ChbKit kit, GError **error)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (chb_knight_kit (person) == kit)
      return chb_refuse (error, _ ("%s is equipped with it"), chb_shown_name (person));
  return TRUE;
}

static gboolean
check_material_unused (const ChbTables *tables, ChbMaterial material, GError **error)
{
  for (const ChbGear *gear = tables->gear[CHB_SHELF_ARMOUR]; *gear->row.key; gear++)
    if (gear->material == material)
      return chb_refuse (error, _ ("%s is made of it"), _ (gear->row.name));
  return TRUE;
}

static gboolean
was_drawn_in (const ChbWeapon *weapon, const ChbBout *bout)
{
  const ChbPhrase *phrases = chb_bout_rules (bout)->phrases;
  int code = chb_phrase_find_code (phrases, "draws");
  g_autoptr (GArray) lines = code >= 0 ? chb_transcript_pick (phrases, bout->transcript, code) : NULL;

  for (guint i = 0; lines && i < lines->len; i++)
    if (g_array_index (lines, ChbLine, i).figures.subject == chb_weapon_to_figure (weapon))
      return TRUE;
  return FALSE;
}

static gboolean
was_drawn (const ChbWeapon *weapon)
{
  CHB_FOREACH (ChbBout, bout, chb_campaign_of (weapon))
    if (was_drawn_in (weapon, bout))
      return TRUE;
  return FALSE;
}

static gboolean
has_a_history (gconstpointer thing)
{
  return chb_record_next_referrer_of_any_kind (thing, 0)
         || (chb_kind (thing) == CHB_KIND_WEAPON && was_drawn (thing));
}

/* Those that were given up and left no trace go with their row. */
static gboolean
remove_gear (ChbCampaign *campaign, const ChbGear *gear, GError **error)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  gboolean is_remembered = FALSE;
  ChbShelf shelf = 0;

  chb_tables_find_gear (tables, gear->row.key, &shelf);
  for (ChbPossession *thing = chb_campaign_next (campaign, CHB_ID (chb_shelf_kind (shelf), 0)), *next; thing;
       thing = next)
    {
      next = chb_campaign_next (campaign, chb_id (thing));
      if (!g_str_equal (thing->kind, gear->row.key))
        continue;
      if (chb_parent (thing) && chb_possession_count (thing) > 0)
        return chb_refuse (error, _ ("%s has one"), chb_shown_name (chb_parent (thing)));
      if (has_a_history (thing))
        is_remembered = TRUE;
      else
        chb_remove (thing);
    }
  for (ChbKit kit = 0; *tables->kits[kit].key; kit++)
    if (gear->in_kit[kit] > 0)
      return chb_refuse (error, _ ("The kit “%s” holds it"), _ (tables->kits[kit].name));
  CHB_FOREACH (ChbTransfer, transfer, campaign)
    is_remembered = is_remembered || g_str_equal (transfer->subject, gear->row.key);
  return !is_remembered || chb_refuse (error, _ ("The ledgers or the bouts still tell of it"));
}

/* With the rules that say a kit holds none of it. */
static void
remove_rules (ChbCampaign *campaign, const ChbTableSpec *table, const char *key)
{
  g_autofree char *prefix = g_strconcat (table->key, ".", key, ".", NULL);
  g_autofree char *suffix = g_strconcat (".", key, NULL);

  for (ChbHouseRule *rule = CHB_FIRST (ChbHouseRule, campaign), *next; rule; rule = next)
    {
      next = chb_campaign_next (campaign, chb_id (rule));
      if (g_str_has_prefix (rule->cell, prefix) || g_str_has_suffix (rule->cell, suffix))
        chb_remove (rule);
    }
}

int
chb_catalogue_save (ChbCampaign *campaign, const ChbTableSpec *table, int row, const char *name,
                    GHashTable *cells, GError **error)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, row < 0 ? _ (table->new_row) : _ ("Edit"));
  g_autofree char *tidy = chb_text_tidy (name);
  g_autofree char *key =
      row < 0 ? chb_own_row_make_key (tables, tidy) : g_strdup (chb_table_row_key (tables, table, row));
  g_autoptr (GArray) rules = chb_rule_texts_new ();

  if (!check_name (tables, table, row, tidy, error))
    return -1;
  add_cell (rules, table, key, "name", tidy);
  add_cells (rules, tables, table, key, cells);
  if (!chb_set_house_rules (campaign, rules, NULL, error))
    return -1;
  chb_change_commit (change);
  return chb_table_find_row (chb_campaign_tables (campaign), table, key);
}

gboolean
chb_catalogue_remove (ChbCampaign *campaign, const ChbTableSpec *table, int row, GError **error)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Removal from the Catalogue"));
  g_autofree char *key = g_strdup (chb_table_row_key (tables, table, row));
  gboolean ok;

  if (!chb_key_is_own (key))
    ok = chb_refuse (error, _ ("It is part of the stock"));
  else if (table->roles)
    ok = remove_gear (campaign, chb_table_gear (tables, table, row), error);
  else if (chb_table_is_kits (table))
    ok = check_kit_unused (campaign, (ChbKit) row, error);
  else
    ok = check_material_unused (tables, (ChbMaterial) row, error);
  if (!ok)
    {
      g_prefix_error (error, _ ("%s cannot be removed. "), chb_table_row_label (tables, table, row));
      return FALSE;
    }
  remove_rules (campaign, table, key);
  return chb_change_commit (change);
}

int
chb_catalogue_first_own (const ChbCampaign *campaign, const ChbTableSpec *table)
{
  return chb_table_count_rows (chb_campaign_stock_tables (campaign), table);
}

int
chb_catalogue_count_own (const ChbCampaign *campaign, const ChbTableSpec *table)
{
  return chb_table_count_rows (chb_campaign_tables (campaign), table)
         - chb_catalogue_first_own (campaign, table);
}
