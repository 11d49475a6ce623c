#include "app/roster/chb-import-edits.h"

typedef struct
{
  ChbColumnSet columns;
  gint64 numbers[CHB_N_COLUMNS];
  ChbId same_as, owner;
  char *owner_key; /* or NULL */
} Edit;

struct _ChbImportEdits
{
  GHashTable *by_key;
};

/* Neither the meanings of the columns nor the row's place in its file change it. */
static char *
key_of (const ChbRosterRow *row)
{
  if (row->digest)
    return g_strdup_printf ("%s\n%" G_GUINT64_FORMAT, row->file, row->digest);
  return g_strjoin ("\n", row->file, row->actor ? row->actor->id : "", chb_roster_row_name (row), NULL);
}

static void
free_edit (gpointer edit)
{
  g_free (((Edit *) edit)->owner_key);
  g_free (edit);
}

ChbImportEdits *
chb_import_edits_new (void)
{
  ChbImportEdits *self = g_new0 (ChbImportEdits, 1);

  self->by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_edit);
  return self;
}

void
chb_import_edits_free (ChbImportEdits *self)
{
  g_hash_table_unref (self->by_key);
  g_free (self);
}

void
chb_import_edits_note (ChbImportEdits *self, const ChbRosterRow *row, ChbColumnSet columns)
{
  g_autofree char *key = key_of (row);
  Edit *edit = g_hash_table_lookup (self->by_key, key);

  if (!edit)
    {
      edit = g_new0 (Edit, 1);
      g_hash_table_insert (self->by_key, g_steal_pointer (&key), edit);
    }
  edit->columns |= columns;
  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    if (columns & CHB_COLUMN_BIT (column))
      edit->numbers[column] = row->values[column].number;
  edit->same_as = row->same_as;
  edit->owner = row->owner;
  g_free (edit->owner_key);
  edit->owner_key = row->owner_row ? key_of (row->owner_row) : NULL;
}

void
chb_import_edits_apply (const ChbImportEdits *self, ChbRoster *roster)
{
  g_autoptr (GHashTable) rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter iter;
  gpointer key, value;

  for (guint i = 0; i < roster->rows->len && g_hash_table_size (self->by_key) > 0; i++)
    g_hash_table_insert (rows, key_of (roster->rows->pdata[i]), roster->rows->pdata[i]);
  g_hash_table_iter_init (&iter, self->by_key);
  while (g_hash_table_iter_next (&iter, &key, &value))
    {
      ChbRosterRow *row = g_hash_table_lookup (rows, key);
      const Edit *edit = value;

      if (!row)
        continue;
      for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
        if (edit->columns & CHB_COLUMN_BIT (column))
          chb_roster_row_give (row, column, edit->numbers[column]);
      row->same_as = edit->same_as;
      row->owner = edit->owner;
      row->owner_row = edit->owner_key ? g_hash_table_lookup (rows, edit->owner_key) : NULL;
    }
}
