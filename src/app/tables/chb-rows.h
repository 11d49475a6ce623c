/* The items of a model that a table shows, in its order. GTK's own filter and sort models would follow each
 * change even while the table is hidden, and work out a cell's key at each comparison. */
#pragma once

#include "app/tables/chb-view-spec.h"

#define CHB_TYPE_ROWS (chb_rows_get_type ())
G_DECLARE_FINAL_TYPE (ChbRows, chb_rows, CHB, ROWS, GObject)

typedef struct
{
  const char *wanted;    /* as chb_text_fold() leaves it */
  gconstpointer in_hand; /* it stays in a search though an edit makes it stop matching; never read through */
  int sort_column;       /* as in the spec, whose own order breaks ties */
} ChbRowQuery;

/* A GListModel, which is empty until it is first updated. */
ChbRows *chb_rows_new (GListModel *source, const ChbViewSpec *spec, const ChbListContext *context);
void chb_rows_update (ChbRows *self, const ChbRowQuery *query);
gboolean chb_rows_admit (ChbRows *self, const ChbRowQuery *query, gpointer item);
/* NULL past the end. Not a new reference. */
gpointer chb_rows_at (ChbRows *self, guint position);
