/* One person's sheet. Edits take effect as they are typed. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_SHEET (chb_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ChbSheet, chb_sheet, CHB, SHEET, ChbPage)

/* @person may be NULL. */
void chb_sheet_set_person (ChbSheet *self, gconstpointer person);
/* To one of the GM's tabs, by its name in sheet.ui. It does nothing under Hide Secrets. */
void chb_sheet_turn_to (ChbSheet *self, const char *tab);
