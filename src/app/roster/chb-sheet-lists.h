/* The parts of a sheet that are lists. Each fills an empty box. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-knight.h"

void chb_sheet_list_gear (GtkBox *box, const ChbKnight *person);
void chb_sheet_list_wounds (GtkBox *box, const ChbKnight *person);
void chb_sheet_list_money (GtkBox *box, const ChbKnight *person);
void chb_sheet_list_bouts (GtkBox *box, const ChbKnight *person);

/* These two add to what the box holds. @tool may be NULL, and the list shows @placeholder while it is empty.
 */
void chb_sheet_list_horse_wounds (GtkBox *box, const ChbHorse *horse);
GtkListBox *chb_sheet_add_list (GtkBox *box, const char *title, GtkWidget *tool, const char *placeholder);
