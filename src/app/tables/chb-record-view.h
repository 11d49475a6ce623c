/* A searchable, sortable table over a list model, described by its columns. It exports the rows that it shows
 * as CSV.
 *
 * "selected" follows a change of selection. */
#pragma once

#include "app/tables/chb-view-spec.h"
#include "app/widgets/chb-ui.h"

#define CHB_TYPE_RECORD_VIEW (chb_record_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbRecordView, chb_record_view, CHB, RECORD_VIEW, AdwBin)

ChbRecordView *chb_record_view_new (const ChbCampaign *campaign, GListModel *model, const ChbViewSpec *spec,
                                    gpointer data);
/* Beside the search entry. */
void chb_record_view_add_tool (ChbRecordView *self, GtkWidget *tool);
/* What it says when it has no rows and nothing is being searched for. */
void chb_record_view_set_empty (ChbRecordView *self, const char *title, const char *description);
/* Reads the model, filters and sorts it, and fills the cells. So do a search, a sort and selecting an item; a
 * change to the model does not. */
void chb_record_view_refresh (ChbRecordView *self);
/* What passes the filter and the search, in order. Not a new reference. */
GListModel *chb_record_view_get_rows (ChbRecordView *self);
guint chb_record_view_count (ChbRecordView *self);
/* Of several, the one that was selected first. */
gpointer chb_record_view_get_selected (ChbRecordView *self);
guint chb_record_view_count_selected (ChbRecordView *self);
/* In the order shown. The array holds no references. */
GPtrArray *chb_record_view_dup_selection (ChbRecordView *self);
void chb_record_view_clear_search (ChbRecordView *self);
/* Clears the search if need be, and scrolls to it. */
void chb_record_view_select (ChbRecordView *self, gpointer item);
void chb_record_view_select_many (ChbRecordView *self, const GPtrArray *items);
