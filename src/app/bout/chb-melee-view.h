/* The map of a Grand Melee, at any of its turns. Pressing a unit tells of it, and pressing a unit or a hex
 * answers the question when that is what is being asked.
 *
 * "turned" (int step) says which turn is in view; -1 is the latest. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-bout.h"

#define CHB_TYPE_MELEE_VIEW (chb_melee_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbMeleeView, chb_melee_view, CHB, MELEE_VIEW, AdwBin)

/* Call it again whenever the campaign has changed. */
void chb_melee_view_show (ChbMeleeView *self, ChbBout *day_bout);
