/* Horses and gear changing hands. What is sold goes to the outside world, which keeps no count of lances. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-possession.h"

/* Gives @owner new things for nothing, within an open change, and returns the last. @cause may be NULL. */
gpointer chb_grant (ChbKnight *owner, const ChbGear *gear, int quantity, const ChbBout *cause);

/* @price is for the lot. */
gboolean chb_buy (ChbKnight *buyer, const ChbGear *gear, int quantity, ChbMoney price, const ChbBout *cause,
                  GError **error);
/* To another person, or to the outside world if @to is NULL. With no @price it is a gift. */
gboolean chb_hand_over (gpointer possession, int quantity, ChbKnight *to, ChbMoney price, GError **error);

/* Makes what he has of the gear that kits hold into just that kit, for nothing. Other things stay. */
void chb_equip (ChbKnight *knight, ChbKit kit);
/* Makes a horse or a bundle of lances its owner's choice. */
gboolean chb_prefer (gpointer possession);
