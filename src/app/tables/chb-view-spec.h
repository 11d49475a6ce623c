/* The description of a table: its columns, and which rows it has. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/lists/chb-lists.h"
#include "io/export/chb-listing.h"

typedef struct
{
  const ChbListColumn *columns; /* the page's own, after any of the list's; a NULL title ends them */
  /* Both optional. Without the second, a search looks through the columns' texts. */
  GtkCustomFilterFunc shows;
  const char *(*search_text) (gpointer item);
  /* Optional, for a long model: those of its items that could be shown, in a new array that holds no
   * references. NULL is all of them. */
  GPtrArray *(*narrow) (gpointer data);
  const ChbList *list; /* optional, with the keys of its columns */
  const char *keys;

  int sort_column; /* from 1; negative for descending; 0 for the model's order */
  gboolean selects_many;
  gboolean hides_export;
  /* Optional: what to export in place of the columns, and the file's untranslated name in place of the title
   * of the stack page that the view is on. */
  ChbListing *(*export) (const ChbCampaign *campaign, GListModel *rows);
  const char *export_name;
  const char *report; /* optional: the key of the report that prints its rows */
} ChbViewSpec;

/* A table keeps a record that has gone until it is next refreshed. */
gboolean chb_view_item_is_gone (gpointer item);
