/* Equipping people who may have brought gear from another program. */
#pragma once

#include "model/records/chb-knight.h"

gboolean chb_possession_is_converted (gconstpointer possession);

/* As chb_equip(). Converted gear does not pass for the kit's own, but makes way for it. */
void chb_outfit (ChbKnight *person, ChbKit kit);
/* Each of @people, as one change. */
void chb_outfit_all (const GPtrArray *people, ChbKit kit);
/* Within an open change: buys again the weapons and armour of his kit that ransoms have taken, as far as his
 * purse goes beyond @kept. */
void chb_outfit_replace_forfeits (ChbKnight *person, ChbMoney kept);
