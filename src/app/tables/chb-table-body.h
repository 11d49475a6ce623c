/* The cells of a GtkColumnView, filled from ChbViewRows.
 *
 * GTK keeps some 200 rows of widgets alive, and makes them anew for each item that is new to it, which takes
 * longer than opening a window. So its model is this list of places, which only ever changes at its ends, and
 * a sort or a search fills the cells that are there. What is out of sight is made and filled over the next
 * few frames. */
#pragma once

#include "app/tables/chb-view-rows.h"

#define CHB_TYPE_TABLE_BODY (chb_table_body_get_type ())
G_DECLARE_FINAL_TYPE (ChbTableBody, chb_table_body, CHB, TABLE_BODY, GObject)

/* A GListModel. It is of no use once @table has gone. */
ChbTableBody *chb_table_body_new (GtkColumnView *table, ChbViewRows *rows, const ChbListContext *context);
GtkListItemFactory *chb_table_body_make_factory (ChbTableBody *self, const ChbListColumn *column);
/* After the rows have changed. Those from @first_needed to before @end_needed have places when it returns. */
void chb_table_body_follow (ChbTableBody *self, guint first_needed, guint end_needed);
/* The row that is in its first place. It comes down to 0 within a few frames. */
guint chb_table_body_get_first (ChbTableBody *self);
/* Gives a row a place if it has none yet, and returns its position. */
guint chb_table_body_reach (ChbTableBody *self, guint row);
void chb_table_body_scroll_to (ChbTableBody *self, guint row);
