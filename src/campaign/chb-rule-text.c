#include "campaign/chb-rule-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/chb-skills.h"

static GString *
next_part (GString *out)
{
  return chb_text_separate (out, " · ");
}

static void
take_part (GString *out, char *text)
{
  if (*text)
    g_string_append (next_part (out), text);
  g_free (text);
}

static void
describe_weapon (const ChbCampaign *campaign, const ChbGear *gear, GString *out)
{
  if (*gear->skill)
    g_string_append_printf (next_part (out), _ ("%s skill"),
                            chb_text_isolate (chb_skill_name (campaign, gear->skill, NULL)));
  g_string_append_printf (next_part (out), _ ("WQ %d"), gear->quality);
  if (gear->role == CHB_ROLE_BOW)
    g_string_append (next_part (out), chb_terms_label (chb_bow_weights, gear->bow_weight));
  else if (gear->role == CHB_ROLE_SHIELD)
    g_string_append_printf (next_part (out), _ ("defence class %d"), gear->defence_class);
  else if (gear->attack_class + gear->defence_class > 0)
    g_string_append_printf (next_part (out), _ ("classes %d/%d"), gear->attack_class, gear->defence_class);
  take_part (out, chb_describe_aspects (gear->blunt, gear->edge, gear->point));
}

static void
describe_gear (const ChbCampaign *campaign, const ChbGear *gear, GString *out)
{
  static const ChbField pounds = { .type = CHB_FIELD_WEIGHT };
  const ChbTables *tables = chb_campaign_tables (campaign);
  g_autofree char *weight = chb_field_to_string (&pounds, (ChbValue){ .number = gear->weight });
  ChbShelf shelf = 0;

  chb_tables_find_gear (tables, gear->row.key, &shelf);
  if (gear->role != CHB_ROLE_NONE && gear->role != CHB_ROLE_HAND_WEAPON)
    g_string_append (out, chb_terms_label (chb_roles, gear->role));
  if (shelf == CHB_SHELF_WEAPONS)
    describe_weapon (campaign, gear, out);
  else if (shelf == CHB_SHELF_ARMOUR)
    g_string_append (next_part (out), chb_material_name (tables, gear->material));
  else if (shelf == CHB_SHELF_HORSES)
    g_string_append_printf (next_part (out), _ ("Initiative %d · Endurance %d · Dodge %d · carries %d lb"),
                            gear->initiative, gear->endurance, gear->dodge, gear->load);
  take_part (out, chb_terms_join_labels (chb_places, gear->covers, ", "));
  if (gear->weight > 0)
    g_string_append_printf (next_part (out), _ ("%s lb"), weight);
  take_part (out, chb_money_describe (gear->price));
}

static void
describe_material (const struct ChbMaterialRow *material, GString *out)
{
  take_part (out, chb_describe_aspects (material->protection[CHB_ASPECT_BLUNT],
                                        material->protection[CHB_ASPECT_EDGE],
                                        material->protection[CHB_ASPECT_POINT]));
  g_string_append_printf (next_part (out), _ ("in a battle, as %s"),
                          chb_terms_label (chb_materials, material->grade));
}

static void
describe_kit (const ChbTables *tables, ChbKit kit, GString *out)
{
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = tables->gear[shelf]; *gear->row.key; gear++)
      if (gear->in_kit[kit] > 1)
        g_string_append_printf (chb_text_separate (out, ", "), _ ("%d × %s"), gear->in_kit[kit],
                                _ (gear->row.name));
      else if (gear->in_kit[kit] == 1)
        g_string_append (chb_text_separate (out, ", "), _ (gear->row.name));
  if (out->len == 0)
    g_string_append (out, _ ("Nothing"));
}

static gboolean
has_words (const ChbRuleFilter *self)
{
  return self->words && *self->words;
}

static gboolean
is_found_in (const ChbRuleFilter *self, const char *text)
{
  g_autofree char *folded = chb_text_fold (text);

  for (char **word = self->words; *word; word++)
    if (!strstr (folded, *word))
      return FALSE;
  return TRUE;
}

char *
chb_describe_rule_value (const ChbCampaign *campaign, const ChbTables *tables, const ChbCell *cell)
{
  ChbValue value = chb_cell_get (tables, cell);

  if (chb_cell_names_skill (cell))
    return g_strdup (chb_text_isolate (chb_skill_name (campaign, value.text, NULL)));
  if (chb_cell_names_material (cell))
    return g_strdup (chb_material_name (tables, (ChbMaterial) value.number));
  switch (cell->column->type)
    {
    case CHB_FIELD_BOOL:
      return g_strdup (value.number ? _ ("Yes") : _ ("No"));
    case CHB_FIELD_ENUM:
      return g_strdup (chb_terms_label (cell->column->terms, (int) value.number));
    case CHB_FIELD_FLAGS:
      return value.number ? chb_terms_join_labels (cell->column->terms, (guint) value.number, ", ")
                          : g_strdup (_ ("Nothing"));
    case CHB_FIELD_MONEY:
      return chb_money_describe (value.number);
    default:
      return chb_cell_to_string (tables, cell);
    }
}

char *
chb_describe_aspects (int blunt, int edge, int point)
{
  GString *out = g_string_new (NULL);

  if (blunt > 0)
    g_string_append_printf (out, _ ("blunt %d"), blunt);
  if (edge > 0)
    g_string_append_printf (chb_text_separate (out, ", "), _ ("edge %d"), edge);
  if (point > 0)
    g_string_append_printf (chb_text_separate (out, ", "), _ ("point %d"), point);
  return g_string_free (out, FALSE);
}

char *
chb_describe_catalogue_row (const ChbCampaign *campaign, const ChbTableSpec *table, int row)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  GString *out = g_string_new (NULL);

  if (table->roles)
    describe_gear (campaign, chb_table_gear (tables, table, row), out);
  else if (chb_table_is_kits (table))
    describe_kit (tables, (ChbKit) row, out);
  else
    describe_material (&tables->materials[row], out);
  return g_string_free (out, FALSE);
}

void
chb_rule_filter_set (ChbRuleFilter *self, const char *search, gboolean only_changed)
{
  g_autofree char *tidy = chb_text_tidy (search);
  g_autofree char *folded = chb_text_fold (tidy);

  chb_rule_filter_clear (self);
  *self = (ChbRuleFilter){ g_strsplit (folded, " ", -1), only_changed };
}

void
chb_rule_filter_clear (ChbRuleFilter *self)
{
  g_clear_pointer (&self->words, g_strfreev);
}

gboolean
chb_rule_filter_passes_cell (const ChbRuleFilter *self, const ChbCampaign *campaign, const ChbCell *cell)
{
  const ChbTables *stock = chb_campaign_stock_tables (campaign);
  g_autofree char *name = NULL;

  if (!cell->column->label || chb_cell_origin (stock, cell) == CHB_ORIGIN_NONE
      || (self->only_changed && !chb_cell_is_changed (campaign, cell)))
    return FALSE;
  name = has_words (self) ? chb_cell_describe (stock, cell) : NULL;
  return !name || is_found_in (self, name);
}

gboolean
chb_rule_filter_passes_row (const ChbRuleFilter *self, const ChbCampaign *campaign, const ChbTableSpec *table,
                            int row)
{
  g_autofree char *description = NULL, *text = NULL;

  if (self->only_changed && row < chb_catalogue_first_own (campaign, table))
    return FALSE;
  if (!has_words (self))
    return TRUE;
  description = chb_describe_catalogue_row (campaign, table, row);
  text = g_strjoin (" ", _ (table->title), chb_table_row_label (chb_campaign_tables (campaign), table, row),
                    description, NULL);
  return is_found_in (self, text);
}

gboolean
chb_rule_filter_passes_table (const ChbRuleFilter *self, const ChbCampaign *campaign,
                              const ChbTableSpec *table)
{
  int stock_rows = chb_catalogue_first_own (campaign, table),
      rows = chb_table_count_rows (chb_campaign_tables (campaign), table);

  for (int row = 0; row < stock_rows; row++)
    for (const ChbField *column = table->columns; column->name; column++)
      if (chb_rule_filter_passes_cell (self, campaign, &(ChbCell){ table, row, column }))
        return TRUE;
  for (int row = chb_first_whole_row (campaign, table); row < rows; row++)
    if (chb_rule_filter_passes_row (self, campaign, table, row))
      return TRUE;
  return FALSE;
}

int
chb_first_whole_row (const ChbCampaign *campaign, const ChbTableSpec *table)
{
  return chb_table_is_kits (table) ? CHB_KIT_POOR : chb_catalogue_first_own (campaign, table);
}
