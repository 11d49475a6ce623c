/* Fills a list from its top, and keeps each row that would come out the same. Measuring a new row's words is
 * most of what a refresh costs. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkListBox *list;
  int count;
  char *key;
} ChbRowReuse;

/* The @format and its arguments must hold everything that the next row shows or acts on. Returns the row if
 * it is there already; if not, add it. */
GtkListBoxRow *chb_row_reuse_keep (ChbRowReuse *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
GtkListBoxRow *chb_row_reuse_add (ChbRowReuse *self, gpointer row);
/* Removes the rows that are left over. */
void chb_row_reuse_end (ChbRowReuse *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbRowReuse, chb_row_reuse_end)
