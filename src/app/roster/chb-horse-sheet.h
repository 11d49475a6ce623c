/* One horse's sheet: its figures, its owners, its wounds and its bouts. */

#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_HORSE_SHEET (chb_horse_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ChbHorseSheet, chb_horse_sheet, CHB, HORSE_SHEET, ChbPage)

/* @horse may be NULL. */
void chb_horse_sheet_set_horse (ChbHorseSheet *self, gconstpointer horse);
