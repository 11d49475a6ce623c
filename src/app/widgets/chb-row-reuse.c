#include "app/widgets/chb-row-reuse.h"

#include "app/widgets/chb-focus.h"

static gboolean
remove_next (const ChbRowReuse *self)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, self->count));

  if (!row)
    return FALSE;
  if (row == gtk_widget_get_focus_child (GTK_WIDGET (self->list)))
    chb_keep_focus (self->list);
  gtk_list_box_remove (self->list, row);
  return TRUE;
}

GtkListBoxRow *
chb_row_reuse_keep (ChbRowReuse *self, const char *format, ...)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, self->count);
  va_list args;

  g_free (self->key);
  va_start (args, format);
  self->key = g_strdup_vprintf (format, args);
  va_end (args);
  if (!row || g_strcmp0 (g_object_get_data (G_OBJECT (row), "key"), self->key) != 0)
    return NULL;
  self->count++;
  return row;
}

GtkListBoxRow *
chb_row_reuse_add (ChbRowReuse *self, gpointer row)
{
  GtkListBoxRow *added;

  remove_next (self);
  gtk_list_box_insert (self->list, row, self->count);
  added = gtk_list_box_get_row_at_index (self->list, self->count++);
  g_object_set_data_full (G_OBJECT (added), "key", g_steal_pointer (&self->key), g_free);
  return added;
}

void
chb_row_reuse_end (ChbRowReuse *self)
{
  g_clear_pointer (&self->key, g_free);
  while (remove_next (self))
    continue;
}
