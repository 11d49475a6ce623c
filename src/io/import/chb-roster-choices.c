#include "io/import/chb-roster-choices.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-roster-private.h"

#define MOST_LAYOUTS 50
/* Of all the headings of two tables, the share that both must have. */
#define LEAST_LIKENESS 0.6

/* Its texts are the roster's. */
typedef struct
{
  const char *file; /* or NULL */
  const char *key;  /* NULL for the choice of a sheet */
  const char *value;
} Choice;

static const Choice *
choice_at (const ChbRoster *self, guint index)
{
  return self->choices->pdata[index];
}

static void
add_choice (ChbRoster *self, const char *file, const char *key, const char *value)
{
  Choice choice = { file ? chb_roster_keep (self, file) : NULL, key ? chb_roster_keep (self, key) : NULL,
                    chb_roster_keep (self, value) };

  g_ptr_array_add (self->choices, g_memdup2 (&choice, sizeof choice));
}

static gboolean
concerns (const Choice *choice, const char *file)
{
  return !choice->file || g_str_equal (choice->file, file);
}

static const ChbHeading *
heading_at (const GArray *headings, guint index)
{
  return &g_array_index (headings, ChbHeading, index);
}

static gboolean
has_heading (gconstpointer table, gconstpointer key)
{
  const GArray *headings = ((const ChbRosterTable *) table)->headings;

  for (guint i = 0; i < headings->len; i++)
    if (g_str_equal (heading_at (headings, i)->key, key))
      return TRUE;
  return FALSE;
}

static char *
memory_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "chelebin", "columns.ini", NULL);
}

static GHashTable *
new_layout (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* The newest first. */
static void
load_layouts (GPtrArray *layouts)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = memory_path ();
  g_auto (GStrv) groups = NULL;

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups (file, NULL);
  for (gsize i = 0; groups[i] && i < MOST_LAYOUTS; i++)
    {
      gsize n_keys = 0, n_meanings = 0;
      g_auto (GStrv) keys = g_key_file_get_string_list (file, groups[i], "headings", &n_keys, NULL);
      g_auto (GStrv) meanings = g_key_file_get_string_list (file, groups[i], "meanings", &n_meanings, NULL);
      GHashTable *layout = new_layout ();

      for (gsize j = 0; j < MIN (n_keys, n_meanings); j++)
        g_hash_table_insert (layout, g_strdup (keys[j]), g_strdup (meanings[j]));
      g_ptr_array_add (layouts, layout);
    }
}

/* If they cannot be saved, the GM only has to choose again. */
static void
save_layouts (const GPtrArray *layouts)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = memory_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  for (guint i = 0; i < MIN (layouts->len, MOST_LAYOUTS); i++)
    {
      g_autofree char *group = g_strdup_printf ("Table %u", i + 1);
      guint count = 0;
      g_autofree const char **keys =
          (const char **) g_hash_table_get_keys_as_array (layouts->pdata[i], &count);
      g_autofree const char **meanings = g_new0 (const char *, count + 1);

      for (guint j = 0; j < count; j++)
        meanings[j] = g_hash_table_lookup (layouts->pdata[i], keys[j]);
      g_key_file_set_string_list (file, group, "headings", keys, count);
      g_key_file_set_string_list (file, group, "meanings", meanings, count);
    }
  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (file, path, NULL);
}

static GHashTable *
most_alike (const GPtrArray *layouts, const GArray *headings)
{
  GHashTable *best = NULL;
  double best_likeness = 0;

  for (guint i = 0; i < layouts->len; i++)
    {
      guint shared = 0, all = g_hash_table_size (layouts->pdata[i]);
      double likeness;

      for (guint j = 0; j < headings->len; j++)
        if (g_hash_table_contains (layouts->pdata[i], heading_at (headings, j)->key))
          shared++;
        else if (*heading_at (headings, j)->text)
          all++;
      likeness = (double) shared / MAX (all, 1);
      if (likeness >= LEAST_LIKENESS && likeness > best_likeness)
        {
          best = layouts->pdata[i];
          best_likeness = likeness;
        }
    }
  return best;
}

/* NULL if the GM has said nothing new about it. */
static GHashTable *
layout_of (const ChbRoster *self, const ChbRosterTable *table)
{
  g_autoptr (GHashTable) layout = new_layout ();
  gboolean is_new = FALSE;

  for (guint i = 0; i < table->headings->len; i++)
    {
      const ChbHeading *heading = heading_at (table->headings, i);

      is_new |= chb_roster_chosen_meaning (self, table->file, heading->key) != NULL;
      if (*heading->text || heading->is_chosen)
        g_hash_table_insert (layout, g_strdup (heading->key),
                             heading->is_chosen ? chb_heading_meaning (heading) : g_strdup (""));
    }
  return is_new ? g_steal_pointer (&layout) : NULL;
}

void
chb_roster_choose_column (ChbRoster *self, const char *file, const char *key, const char *meaning)
{
  add_choice (self, file, key, meaning);
}

void
chb_roster_choose_sheet (ChbRoster *self, const char *file, const char *name)
{
  add_choice (self, file, NULL, name ? name : "");
}

void
chb_roster_copy_choices (ChbRoster *self, const ChbRoster *from)
{
  for (guint i = 0; i < from->choices->len; i++)
    add_choice (self, choice_at (from, i)->file, choice_at (from, i)->key, choice_at (from, i)->value);
}

void
chb_roster_check_choices (ChbRoster *self)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (choice_at (self, i)->key && (self->tables->len > 0 || self->faults->len == 0)
        && !g_ptr_array_find_with_equal_func (self->tables, choice_at (self, i)->key, has_heading, NULL))
      g_ptr_array_add (self->faults, g_strdup_printf (_ ("No column is headed “%s”"),
                                                      chb_text_isolate (choice_at (self, i)->key)));
}

gboolean
chb_roster_has_name_column (const ChbRoster *self)
{
  for (guint i = 0; i < self->tables->len; i++)
    {
      const GArray *headings = ((const ChbRosterTable *) self->tables->pdata[i])->headings;

      for (guint j = 0; j < headings->len; j++)
        if (CHB_COLUMN_BIT (heading_at (headings, j)->column) & CHB_NAME_COLUMNS)
          return TRUE;
    }
  return FALSE;
}

const char *
chb_roster_chosen_meaning (const ChbRoster *self, const char *file, const char *key)
{
  for (guint i = self->choices->len; i > 0; i--)
    if (g_strcmp0 (choice_at (self, i - 1)->key, key) == 0 && concerns (choice_at (self, i - 1), file))
      return choice_at (self, i - 1)->value;
  return NULL;
}

GPtrArray *
chb_roster_chosen_sheets (const ChbRoster *self, const char *file)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < self->choices->len; i++)
    {
      const Choice *choice = choice_at (self, i);

      if (choice->key || !concerns (choice, file))
        continue;
      if (choice->file)
        g_ptr_array_set_size (names, 0);
      g_ptr_array_add (names, (gpointer) choice->value);
    }
  return names;
}

void
chb_roster_recall_columns (ChbRoster *self)
{
  load_layouts (self->layouts);
}

void
chb_roster_remember_columns (const ChbRoster *self)
{
  g_autoptr (GPtrArray) layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  gboolean has_changed = FALSE;

  load_layouts (layouts);
  for (guint i = 0; i < self->tables->len; i++)
    {
      const ChbRosterTable *table = self->tables->pdata[i];
      GHashTable *layout = layout_of (self, table);

      if (!layout)
        continue;
      g_ptr_array_remove (layouts, most_alike (layouts, table->headings));
      g_ptr_array_insert (layouts, 0, layout);
      has_changed = TRUE;
    }
  if (has_changed)
    save_layouts (layouts);
}

GHashTable *
chb_roster_recalled_layout (const ChbRoster *self, const GArray *headings)
{
  return most_alike (self->layouts, headings);
}

char *
chb_heading_meaning (const ChbHeading *self)
{
  if (self->is_new_skill)
    return g_strdup (CHB_MEANING_NEW_SKILL);
  return self->skill.key ? g_strconcat (CHB_SKILL_PREFIX, self->skill.key, NULL)
                         : g_strdup (chb_column_key (self->column));
}
