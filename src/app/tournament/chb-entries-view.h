/* Who is in an event, who is not and why, beside the chosen one's inspection. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_ENTRIES_VIEW (chb_entries_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbEntriesView, chb_entries_view, CHB, ENTRIES_VIEW, ChbPage)

void chb_entries_view_set_event (ChbEntriesView *self, gconstpointer event);
/* Shows the exceptions if there are any, and otherwise the entrants. */
void chb_entries_view_review (ChbEntriesView *self);
