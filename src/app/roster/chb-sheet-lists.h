/* The parts of a sheet that are lists. Each fills an empty box. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-knight.h"

void chb_sheet_list_gear (GtkBox *box, const ChbKnight *person);
void chb_sheet_list_wounds (GtkBox *box, const ChbKnight *person);
void chb_sheet_list_money (GtkBox *box, const ChbKnight *person);
void chb_sheet_list_bouts (GtkBox *box, const ChbKnight *person);
