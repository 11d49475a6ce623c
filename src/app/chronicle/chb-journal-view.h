/* The whole journal, a leaf at a time: what is still to come, and then the game nights from the latest back.
 */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_JOURNAL_VIEW (chb_journal_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbJournalView, chb_journal_view, CHB, JOURNAL_VIEW, ChbPage)
