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

/* The borrower uses it as his own, but cannot sell it, give it or lend it on. */
gboolean chb_lend_gear (gpointer possession, int quantity, ChbKnight *to, GError **error);
/* As it now is: broken lances are the lender's loss. */
gboolean chb_call_back (gpointer possession, GError **error);
/* Of what he has in that role, how much is his to part with. */
int chb_count_owned (const ChbKnight *owner, ChbRole role);

/* Makes what he has of the gear that the stock kits, his last kit and this one hold into just this kit, for
 * nothing. Other things stay. */
void chb_equip (ChbKnight *knight, ChbKit kit);
void chb_stow (gpointer possession, gboolean stowed);
/* Makes a horse, a bundle of lances or a weapon for a fight on foot the choice of whoever has it. */
gboolean chb_prefer (gpointer possession);
