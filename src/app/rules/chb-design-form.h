/* The dialog for a row of the GM's own: a weapon, armour, a horse, a saddle, a material or a kit. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-knight.h"
#include "rules/tables/chb-table-specs.h"

/* A new row, which starts as a copy of @model unless that is -1. */
void chb_ask_to_design (GtkWidget *widget, ChbCampaign *campaign, const ChbTableSpec *table, int model);
void chb_ask_to_redesign (GtkWidget *widget, ChbCampaign *campaign, const ChbTableSpec *table, int row);
/* A new kind of gear, of which @person is given one. */
void chb_ask_to_design_for (GtkWidget *widget, ChbKnight *person, ChbShelf shelf);
