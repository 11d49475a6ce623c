/* Battles and chases away from any tournament: one battle's picture, forces and knights, beside its bout
 * sheet. */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbBattlePage, chb_battle_page, CHB, BATTLE_PAGE, ChbPage)
