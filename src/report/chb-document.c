#include "report/chb-document.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"

static void
free_block (gpointer data)
{
  ChbBlock *block = data;

  g_ptr_array_unref (block->texts);
  g_array_unref (block->bearings);
  g_ptr_array_unref (block->portraits);
  g_clear_pointer (&block->spans, g_array_unref);
  g_clear_pointer (&block->tree, chb_tree_free);
  g_clear_pointer (&block->map, cairo_surface_destroy);
  g_free (block->columns);
  g_free (block);
}

static void
add_texts (ChbBlock *block, va_list args)
{
  const char *text;

  while ((text = va_arg (args, const char *)))
    g_ptr_array_add (block->texts, g_strdup (text));
}

typedef struct
{
  const char *key;
  gpointer item;
} Keyed;

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Keyed *) a)->key, ((const Keyed *) b)->key);
}

static const char *
name_of (ChbDocument *self, gconstpointer person)
{
  return chb_viewer_name (&self->viewer, person);
}

ChbDocument *
chb_document_new (const ChbViewer *viewer, const char *title, const char *subtitle)
{
  ChbDocument *self = g_new0 (ChbDocument, 1);

  self->viewer = *viewer;
  self->blocks = g_ptr_array_new_with_free_func (free_block);
  self->kept = g_ptr_array_new_with_free_func (g_free);
  self->title = g_strdup (chb_document_join (self, title, subtitle ? subtitle : ""));
  if (subtitle)
    chb_document_add (self, CHB_BLOCK_TITLE, title, subtitle, NULL);
  return self;
}

void
chb_document_free (ChbDocument *self)
{
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->kept);
  g_free (self->title);
  g_free (self);
}

ChbBlock *
chb_document_add (ChbDocument *self, ChbBlockType type, ...)
{
  ChbBlock *block = g_new0 (ChbBlock, 1);
  va_list args;

  block->type = type;
  block->texts = g_ptr_array_new_with_free_func (g_free);
  block->bearings = g_array_new (FALSE, FALSE, sizeof (ChbBearing));
  block->portraits = g_ptr_array_new_with_free_func (g_free);
  block->n_columns = type == CHB_BLOCK_ROLL || type == CHB_BLOCK_FIGURES ? 3
                     : type == CHB_BLOCK_NAMES                           ? 2
                                                                         : 1;
  va_start (args, type);
  add_texts (block, args);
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

ChbBlock *
chb_document_add_list (ChbDocument *self, const ChbListContext *context, const ChbList *list,
                       const char *keys, const GPtrArray *items)
{
  g_autoptr (GArray) picked = chb_list_pick (list, keys);
  const ChbListColumn *columns = (const ChbListColumn *) picked->data;
  ChbBlock *table = chb_document_add (self, CHB_BLOCK_TABLE, NULL);

  table->n_columns = picked->len;
  table->columns = g_new (ChbDocumentColumn, picked->len);
  for (guint i = 0; i < picked->len; i++)
    table->columns[i] = (ChbDocumentColumn){ columns[i].title, columns[i].share,
                                             !chb_list_column_is_figure (&columns[i]) ? CHB_CELLS_TEXT
                                             : columns[i].type == CHB_FIELD_MONEY     ? CHB_CELLS_MONEY
                                                                                      : CHB_CELLS_NUMBER };
  for (guint row = 0; row < items->len; row++)
    for (guint i = 0; i < picked->len; i++)
      g_ptr_array_add (table->texts, chb_list_column_text (&columns[i], items->pdata[row], context));
  return table;
}

void
chb_block_add_row (ChbBlock *self, ...)
{
  va_list args;

  va_start (args, self);
  for (guint i = 0; i < self->n_columns; i++)
    g_ptr_array_add (self->texts, g_strdup (va_arg (args, const char *)));
  va_end (args);
}

void
chb_block_add_cells (ChbBlock *self, ...)
{
  va_list args;

  va_start (args, self);
  add_texts (self, args);
  va_end (args);
}

void
chb_block_add_bearing (ChbBlock *self, ChbBearing bearing)
{
  g_array_append_val (self->bearings, bearing);
}

void
chb_block_add_portrait (ChbBlock *self, const char *code)
{
  g_ptr_array_add (self->portraits, g_strdup (code));
}

void
chb_block_add_span (ChbBlock *self, ChbTextSpan span)
{
  if (!self->spans)
    self->spans = g_array_new (FALSE, FALSE, sizeof (ChbTextSpan));
  g_array_append_val (self->spans, span);
}

void
chb_block_link_cell (ChbBlock *self, guint column, const char *anchor)
{
  guint text = self->texts->len - self->n_columns + column;

  if (anchor)
    chb_block_add_span (self,
                        (ChbTextSpan){ text, 0, (guint) strlen (self->texts->pdata[text]), .link = anchor });
}

GArray *
chb_block_list_runs (const ChbBlock *self, guint text)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (ChbTextSpan));
  guint length = (guint) strlen (self->texts->pdata[text]);

  for (guint start = 0; start < length;)
    {
      ChbTextSpan run = { text, start, length };

      for (guint i = 0; self->spans && i < self->spans->len; i++)
        {
          const ChbTextSpan *span = &g_array_index (self->spans, ChbTextSpan, i);

          if (span->text != text || span->end <= start)
            continue;
          run.end = MIN (run.end, span->start > start ? span->start : span->end);
          if (span->start <= start)
            {
              run.emphasis |= span->emphasis;
              run.link = run.link ? run.link : span->link;
            }
        }
      g_array_append_val (runs, run);
      start = run.end;
    }
  return runs;
}

guint
chb_block_count_rows (const ChbBlock *self)
{
  return self->texts->len / self->n_columns;
}

const char *
chb_block_text (const ChbBlock *self, guint row, guint column)
{
  return self->texts->pdata[row * self->n_columns + column];
}

const ChbBearing *
chb_block_bearing (const ChbBlock *self, guint row)
{
  static const ChbBearing none = { CHB_BEARING_NONE };

  return row < self->bearings->len ? &g_array_index (self->bearings, ChbBearing, row) : &none;
}

const char *
chb_block_portrait (const ChbBlock *self, guint row)
{
  return row < self->portraits->len ? self->portraits->pdata[row] : "";
}

gboolean
chb_cells_are_figures (ChbCells cells)
{
  return cells == CHB_CELLS_NUMBER || cells == CHB_CELLS_KEY_NUMBER || cells == CHB_CELLS_MONEY;
}

const char *
chb_document_keep (ChbDocument *self, char *text)
{
  g_ptr_array_add (self->kept, text);
  return text;
}

const char *
chb_document_money (ChbDocument *self, ChbMoney amount)
{
  return chb_document_keep (self, chb_money_describe (amount));
}

const char *
chb_document_date (ChbDocument *self, ChbDate date, int year)
{
  if (date == 0)
    return "—";
  return chb_document_keep (self, chb_date_describe_in (date, year));
}

const char *
chb_document_join (ChbDocument *self, const char *first, const char *second)
{
  return chb_document_keep (self, chb_text_join (first, second));
}

const char *
chb_document_name (ChbDocument *self, const ChbKnight *person)
{
  return person ? chb_document_keep (self, chb_viewer_full_name (&self->viewer, person)) : "—";
}

const char *
chb_document_name_in (ChbDocument *self, gconstpointer record, ChbId account)
{
  ChbViewer then = chb_viewer_at (&self->viewer, record);

  return chb_document_keep (self, chb_viewer_full_name_of (&then, chb_campaign_of (record), account));
}

void
chb_document_sort (ChbDocument *self, GPtrArray *items,
                   const char *(*text_of) (ChbDocument *self, gconstpointer item))
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) keyed = g_array_sized_new (FALSE, FALSE, sizeof (Keyed), items->len);

  for (guint i = 0; i < items->len; i++)
    {
      const char *text = text_of (self, items->pdata[i]);
      char *key = g_hash_table_lookup (keys, text);

      if (!key)
        g_hash_table_insert (keys, g_strdup (text), key = chb_text_sort_key (text));
      g_array_append_vals (keyed, &(Keyed){ key, items->pdata[i] }, 1);
    }
  g_array_sort (keyed, compare_keys);
  for (guint i = 0; i < items->len; i++)
    items->pdata[i] = g_array_index (keyed, Keyed, i).item;
}

void
chb_document_sort_people (ChbDocument *self, GPtrArray *people)
{
  chb_document_sort (self, people, name_of);
}

const char *
chb_document_warning (const ChbDocument *self)
{
  return chb_viewer_sees_secrets (&self->viewer) ? _ ("GM’s copy: not for the players") : "";
}
