/* A searchable, sortable table over a list model, described by its columns. It exports the rows that it shows
 * as CSV.
 *
 * "selected" follows a change of selection. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "io/chb-listing.h"

typedef struct
{
  const char *title; /* untranslated; NULL ends the list */
  int width;         /* in characters; 0 takes what is left */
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
  int sort_column; /* from 1; negative for descending; 0 for the model's order */
  gboolean selects_many;
  gboolean hides_export;
  /* Optional: what to export in place of the columns, and the file's untranslated name in place of the title
   * of the stack page that the view is on. */
  ChbListing *(*export) (GListModel *rows);
  const char *export_name;
  const char *report; /* optional: the key of the report that prints its rows */
} ChbViewSpec;

#define CHB_TYPE_RECORD_VIEW (chb_record_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbRecordView, chb_record_view, CHB, RECORD_VIEW, AdwBin)

ChbRecordView *chb_record_view_new (GListModel *model, const ChbViewSpec *spec, gpointer data);
/* Beside the search entry. */
void chb_record_view_add_tool (ChbRecordView *self, GtkWidget *tool);
/* What it says when it has no rows and nothing is being searched for. */
void chb_record_view_set_empty (ChbRecordView *self, const char *title, const char *description);
/* Filters, sorts and reads the visible cells again. */
void chb_record_view_refresh (ChbRecordView *self);
/* What passes the filter and the search, in order. Not a new reference. */
GListModel *chb_record_view_get_rows (ChbRecordView *self);
guint chb_record_view_count (ChbRecordView *self);
/* Of several, the one that was selected first. */
gpointer chb_record_view_get_selected (ChbRecordView *self);
guint chb_record_view_count_selected (ChbRecordView *self);
/* In the order shown. The array holds no references. */
GPtrArray *chb_record_view_dup_selection (ChbRecordView *self);
/* Clears the search if need be, and scrolls to it. */
void chb_record_view_select (ChbRecordView *self, gpointer item);
void chb_record_view_select_many (ChbRecordView *self, const GPtrArray *items);
