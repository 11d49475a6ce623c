/* One hit in the search's list. Its action, on the main window, goes to the hit or runs it. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/search/chb-hit.h"

#define CHB_TYPE_HIT_ROW (chb_hit_row_get_type ())
G_DECLARE_FINAL_TYPE (ChbHitRow, chb_hit_row, CHB, HIT_ROW, GtkListBoxRow)

/* It keeps nothing of @hit. It takes @action, which is as g_action_parse_detailed_name() reads it. */
void chb_hit_row_show (ChbHitRow *self, const ChbHit *hit, char *action);
const char *chb_hit_row_get_action (ChbHitRow *self);
