/* The description of a table: its columns, and which rows it has. */
#pragma once

#include <gtk/gtk.h>

#include "io/export/chb-listing.h"

typedef struct
{
  const char *title; /* untranslated; NULL ends the list */
  int width;         /* natural, in characters; 0 is for a name or a sentence */
  /* One of these three gives the cell. */
  char *(*text) (gpointer item, gpointer data);
  ChbMoney (*money) (gpointer item, gpointer data);
  gint64 (*number) (gpointer item, gpointer data); /* with a text, only its order */
  /* Optional */
  ChbId (*link) (gpointer item, gpointer data);
  GCompareFunc compare;
  gboolean is_markup;                                  /* the text is */
  gboolean (*withheld) (gpointer item, gpointer data); /* the cell is a secret, to the eye and to the order */
  gboolean with_arms; /* the item is a person, whose shield goes before the text */
} ChbViewColumn;

typedef struct
{
  const ChbViewColumn *columns;
  /* Both optional. Without the second, a search looks through the columns' texts. */
  GtkCustomFilterFunc shows;
  const char *(*search_text) (gpointer item);
  /* Optional, for a long model: those of its items that could be shown, in a new array that holds no
   * references. NULL is all of them. */
  GPtrArray *(*narrow) (gpointer data);
  int sort_column; /* from 1; negative for descending; 0 for the model's order */
  gboolean selects_many;
  gboolean hides_export;
  /* Optional: what to export in place of the columns, and the file's untranslated name in place of the title
   * of the stack page that the view is on. */
  ChbListing *(*export) (GListModel *rows);
  const char *export_name;
  const char *report; /* optional: the key of the report that prints its rows */
} ChbViewSpec;

/* A table keeps a record that has gone until it is next refreshed. */
gboolean chb_view_item_is_gone (gpointer item);
char *chb_view_column_text (const ChbViewColumn *column, gpointer item, gpointer data);
