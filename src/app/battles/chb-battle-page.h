/* Battles and chases beyond the lists: one foray's picture, forces and knights, beside its bout sheet. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_BATTLE_PAGE (chb_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbBattlePage, chb_battle_page, CHB, BATTLE_PAGE, ChbPage)
