/* One bout: its contestants, its story so far, and what is being asked. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_BOUT_SHEET (chb_bout_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ChbBoutSheet, chb_bout_sheet, CHB, BOUT_SHEET, ChbPage)

/* @bout may be NULL. With @focus, the keyboard goes to whatever the bout needs next. */
void chb_bout_sheet_set_bout (ChbBoutSheet *self, gconstpointer bout, gboolean focus);

/* Which turn of a battle it tells; -1 for the latest. */
void chb_bout_sheet_set_step (ChbBoutSheet *self, int step);
/* With the whole window to itself, it has the picture and the story beside the cards and the questions. */
void chb_bout_sheet_set_wide (ChbBoutSheet *self, gboolean is_wide);
/* Moves the picture that moves into @borrower, or back into the sheet if that is NULL. */
void chb_bout_sheet_lend_picture (ChbBoutSheet *self, GtkBox *borrower);
