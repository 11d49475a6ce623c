#include "report/chb-document.h"

#include <glib/gi18n-lib.h>

static void
free_block (gpointer data)
{
  ChbBlock *block = data;

  g_ptr_array_unref (block->texts);
  g_clear_pointer (&block->tree, chb_tree_free);
  g_free (block->columns);
  g_free (block);
}

ChbDocument *
chb_document_new (ChbAudience audience, const char *title, const char *subtitle)
{
  ChbDocument *self = g_new0 (ChbDocument, 1);

  self->audience = audience;
  self->title = g_strdup_printf ("%s · %s", title, subtitle);
  self->blocks = g_ptr_array_new_with_free_func (free_block);
  chb_document_add (self, CHB_BLOCK_TITLE, title, subtitle, NULL);
  return self;
}

void
chb_document_free (ChbDocument *self)
{
  g_ptr_array_unref (self->blocks);
  g_free (self->title);
  g_free (self);
}

ChbBlock *
chb_document_add (ChbDocument *self, ChbBlockType type, ...)
{
  ChbBlock *block = g_new0 (ChbBlock, 1);
  const char *text;
  va_list args;

  block->type = type;
  block->texts = g_ptr_array_new_with_free_func (g_free);
  va_start (args, type);
  while ((text = va_arg (args, const char *)))
    g_ptr_array_add (block->texts, g_strdup (text));
  va_end (args);
  g_ptr_array_add (self->blocks, block);
  return block;
}

ChbBlock *
chb_document_add_table (ChbDocument *self, const ChbDocumentColumn *columns)
{
  ChbBlock *table = chb_document_add (self, CHB_BLOCK_TABLE, NULL);

  while (columns[table->n_columns].title)
    table->n_columns++;
  table->columns = g_memdup2 (columns, table->n_columns * sizeof *columns);
  return table;
}

void
chb_block_add_row (ChbBlock *table, ...)
{
  va_list args;

  va_start (args, table);
  for (guint i = 0; i < table->n_columns; i++)
    g_ptr_array_add (table->texts, g_strdup (va_arg (args, const char *)));
  va_end (args);
}

char *
chb_document_name (const ChbDocument *self, const ChbTournament *tournament, const ChbKnight *person)
{
  const char *known_as = chb_entry_public_name (tournament, person);

  if (self->audience == CHB_AUDIENCE_GM && known_as != person->name)
    return g_strdup_printf (_ ("%s (as %s)"), person->name, known_as);
  return g_strdup (known_as);
}

gboolean
chb_document_is_disguised (const ChbDocument *self, const ChbTournament *tournament, const ChbKnight *person)
{
  return self->audience == CHB_AUDIENCE_PLAYERS && chb_entry_public_name (tournament, person) != person->name;
}

const char *
chb_document_warning (const ChbDocument *self)
{
  return self->audience == CHB_AUDIENCE_GM ? _ ("GM’s copy: not for the players") : "";
}
