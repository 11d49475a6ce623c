#include "rules/tables/chb-own-rows.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"

#define KEY_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
#define LONGEST_KEY (sizeof ((ChbRowName *) NULL)->key - 1)
#define LONGEST_STEM 18

static gboolean
key_is_taken (const ChbTables *tables, const char *key)
{
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    if (table->new_row && chb_table_find_row (tables, table, key) >= 0)
      return TRUE;
  return FALSE;
}

static ChbRole
usual_role (const ChbTableSpec *table)
{
  return table->roles & CHB_BIT (CHB_ROLE_HAND_WEAPON) ? CHB_ROLE_HAND_WEAPON
         : table->roles & CHB_BIT (CHB_ROLE_PRIZE)     ? CHB_ROLE_PRIZE
                                                       : (ChbRole) g_bit_nth_lsf (table->roles, -1);
}

static gboolean
is_role (const ChbTableSpec *table, const ChbField *column)
{
  return table->roles && column->terms == chb_roles;
}

static gboolean
make_row (ChbTables *tables, const ChbTableSpec *table, const char *key, const char *name, GError **error)
{
  g_autofree char *tidy = chb_text_tidy (name);
  int row;

  if (key[strspn (key, KEY_LETTERS)] != '\0' || strlen (key) > LONGEST_KEY)
    return chb_invalid (error, _ ("A key has at most %d small letters, digits and hyphens"),
                        (int) LONGEST_KEY);
  if (*tidy == '\0')
    return chb_invalid (error, _ ("This cannot be empty"));
  if (key_is_taken (tables, key))
    return chb_invalid (error, _ ("The catalogue already has something else with the key “%s”"), key);
  row = chb_table_add_row (tables, table, key, chb_text_isolate (tidy));
  if (row < 0)
    return chb_invalid (error, _ ("The table “%s” is full: it holds %d rows"), _ (table->title),
                        table->room - 1);
  if (table->roles)
    ((ChbGear *) chb_table_gear (tables, table, row))->role = usual_role (table);
  return TRUE;
}

static gboolean
put_in_kit (ChbTables *tables, int kit, const char *gear_key, const char *count, GError **error)
{
  static const ChbField field = { .type = CHB_FIELD_INT, .max = CHB_MOST_IN_KIT };
  ChbGear *gear = (ChbGear *) chb_tables_find_gear (tables, gear_key, NULL);
  ChbValue value;

  if (!gear)
    return chb_invalid (error, _ ("The catalogue has no gear with the key “%s”"),
                        chb_text_isolate (gear_key));
  if (!chb_field_parse (&field, count, &value, error))
    return FALSE;
  gear->in_kit[kit] = (int) value.number;
  return TRUE;
}

static gboolean
set_cell (ChbTables *tables, const ChbCell *cell, const char *text, GError **error)
{
  int role = chb_terms_find (chb_roles, text);

  if (is_role (cell->table, cell->column) && (role < 0 || !(cell->table->roles & CHB_BIT (role))))
    {
      g_autofree char *roles = chb_terms_join_keys (chb_roles, cell->table->roles, ", ");

      return chb_invalid (error, _ ("“%s” is not one of: %s"), chb_text_isolate (text), roles);
    }
  return chb_cell_set (tables, cell, text, error);
}

gboolean
chb_rule_is_own (const char *rule)
{
  const char *dot = strchr (rule, '.');

  return dot && chb_key_is_own (dot + 1);
}

gboolean
chb_rule_makes_row (const char *rule)
{
  return chb_rule_is_own (rule) && g_str_has_suffix (rule, ".name");
}

const ChbTableSpec *
chb_rule_table (const char *rule)
{
  g_autofree char *key = g_strndup (rule, strcspn (rule, "."));

  return chb_table_find (key);
}

gboolean
chb_tables_apply_rule (ChbTables *tables, const char *rule, const char *value, GError **error)
{
  const ChbTableSpec *table = chb_rule_table (rule);
  g_auto (GStrv) parts = g_strsplit (rule, ".", 3);
  gboolean is_own = table && table->new_row && chb_rule_is_own (rule) && parts[2];
  int kit = is_own && chb_table_is_kits (table) ? chb_table_find_row (tables, table, parts[1]) : -1;
  ChbCell cell;
  gboolean ok;

  if (is_own && g_str_equal (parts[2], "name"))
    ok = make_row (tables, table, parts[1], value, error);
  else if (kit >= 0)
    ok = put_in_kit (tables, kit, parts[2], value, error);
  else if (chb_cell_find (tables, rule, &cell, error))
    ok = set_cell (tables, &cell, value, error);
  else
    return FALSE;
  if (!ok)
    g_prefix_error (error, "%s: ", rule);
  return ok;
}

gboolean
chb_table_is_kits (const ChbTableSpec *table)
{
  return table->offset == offsetof (ChbTables, kits);
}

const ChbTableSpec *
chb_shelf_table (ChbShelf shelf)
{
  return chb_table_find (chb_shelves[shelf].key);
}

gboolean
chb_column_suits_role (const ChbTables *tables, const ChbTableSpec *table, const ChbField *column,
                       ChbRole role)
{
  /* The stock rows come first, and every role has one. A figure that no rule reads is still on the sheet. */
  for (ChbCell cell = { table, 0, column }; table->roles && cell.row < chb_table_count_rows (tables, table);
       cell.row++)
    if (chb_table_gear (tables, table, cell.row)->role == role)
      return is_role (table, column) || chb_cell_origin (tables, &cell) != CHB_ORIGIN_NONE
             || (column->type == CHB_FIELD_INT && chb_cell_get (tables, &cell).number != 0);
  return TRUE;
}

char *
chb_own_row_make_key (const ChbTables *tables, const char *name)
{
  g_autofree char *plain = g_strdelimit (chb_text_name_key (name), " ", '-');
  g_autofree char *stem = g_strdelimit (chb_text_fold (name), " ", '-');
  char *key = NULL;

  stem[MIN (strspn (stem, KEY_LETTERS), LONGEST_STEM)] = '\0';
  /* Where the stem is not the whole name, digits tell apart two names that begin alike. */
  if (g_str_equal (stem, plain))
    key = g_strconcat (CHB_OWN_PREFIX, stem, NULL);
  for (guint digits = g_str_hash (plain); !key || key_is_taken (tables, key); digits++)
    {
      g_free (key);
      key = g_strdup_printf (CHB_OWN_PREFIX "%s-%08x", stem, digits);
    }
  return key;
}

static void
copy_kit (const ChbTables *tables, int kit, GHashTable *cells)
{
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = tables->gear[shelf]; *gear->row.key; gear++)
      if (gear->in_kit[kit] > 0)
        g_hash_table_insert (cells, g_strdup (gear->row.key), g_strdup_printf ("%d", gear->in_kit[kit]));
}

GHashTable *
chb_row_read_cells (const ChbTables *tables, const ChbTableSpec *table, int row)
{
  GHashTable *cells = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const ChbGear *gear = row >= 0 ? chb_table_gear (tables, table, row) : NULL;

  if (chb_table_is_kits (table) && row >= 0)
    copy_kit (tables, row, cells);
  for (const ChbField *column = table->columns; column->name; column++)
    {
      char *text;

      if (is_role (table, column))
        text = g_strdup (
            chb_roles[gear && (table->roles & CHB_BIT (gear->role)) ? gear->role : usual_role (table)].key);
      else if (row >= 0)
        text = chb_cell_to_string (tables, &(ChbCell){ table, row, column });
      else if (chb_cell_names_skill (&(ChbCell){ table, row, column }))
        text = g_strdup (chb_skills[CHB_SKILL_BROADSWORD].key);
      else
        text = chb_field_to_string (column, chb_field_initial (column));
      g_hash_table_insert (cells, g_strdup (column->name), text);
    }
  return cells;
}

GHashTable *
chb_row_copy_cells (const ChbTables *tables, const ChbTableSpec *table, int row)
{
  GHashTable *cells = chb_row_read_cells (tables, table, row);

  for (ChbKit kit = CHB_KIT_POOR; kit < CHB_N_KITS && table->roles; kit++)
    g_hash_table_insert (cells, g_strdup (chb_kits[kit].key), g_strdup ("0"));
  return cells;
}
