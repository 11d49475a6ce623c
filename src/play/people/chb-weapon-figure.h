/* How a transcript names a weapon: by a figure that is no ChbSkill, so that it can stand for its skill too.
 */
#pragma once

#include "model/records/chb-weapon.h"

int chb_weapon_to_figure (const ChbWeapon *weapon);
/* NULL if it names none. */
const ChbWeapon *chb_weapon_from_figure (const ChbCampaign *campaign, int figure);
