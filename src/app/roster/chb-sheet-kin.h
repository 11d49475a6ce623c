#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-knight.h"

/* Fills an empty box with his place in the realm, his family, his squires and his ties. */
void chb_sheet_list_kin (GtkBox *box, const ChbKnight *person);
