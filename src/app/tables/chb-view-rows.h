/* The items of a model that a table shows, in its order. GTK's own filter and sort models would follow each
 * change even while the table is hidden, and work out a cell's key at each comparison. */
#pragma once

#include "app/tables/chb-view-spec.h"
#include "campaign/search/chb-query.h"

#define CHB_TYPE_VIEW_ROWS (chb_view_rows_get_type ())
G_DECLARE_FINAL_TYPE (ChbViewRows, chb_view_rows, CHB, VIEW_ROWS, GObject)

typedef struct
{
  const ChbQuery *wanted; /* a wrong letter is forgiven only if no row has the words as they are */
  gconstpointer in_hand;  /* it stays in a search though an edit makes it stop matching; never read through */
  int sort_column;        /* as in the spec, whose own order breaks ties */
} ChbRowQuery;

/* A GListModel, which is empty until it is first updated. */
ChbViewRows *chb_view_rows_new (GListModel *source, const ChbViewSpec *spec, const ChbListContext *context);
void chb_view_rows_update (ChbViewRows *self, const ChbRowQuery *query);
/* When only what is wanted has changed: it neither reads the model nor sorts. */
void chb_view_rows_search (ChbViewRows *self, const ChbRowQuery *query);
gboolean chb_view_rows_admit (ChbViewRows *self, const ChbRowQuery *query, gpointer item);
/* NULL past the end. Not a new reference. */
gpointer chb_view_rows_at (ChbViewRows *self, guint position);
