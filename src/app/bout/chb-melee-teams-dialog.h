/* The GM's table of the Melee's knights, where he moves them between teams and units. */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_MELEE_TEAMS (chb_melee_teams_get_type ())
G_DECLARE_FINAL_TYPE (ChbMeleeTeams, chb_melee_teams, CHB, MELEE_TEAMS, AdwWindow)

void chb_melee_teams_present (GtkWidget *window, gpointer event);
