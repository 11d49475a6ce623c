/* One team of the Grand Melee: its commander, its numbers, and its player characters. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/bouts/chb-live-bout.h"

/* @live is NULL unless the day is under way. */
GtkWidget *chb_team_card_new (const ChbBout *day_bout, ChbSide team, const ChbLiveBout *live);
