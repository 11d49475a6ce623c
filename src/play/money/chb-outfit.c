#include "play/money/chb-outfit.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-armour.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-ransom.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/money/chb-trade.h"

/* A kit has all the armour that a man wears, but no spear or bow. */
static gboolean
makes_way (gconstpointer possession)
{
  return chb_possession_is_converted (possession)
         && (chb_kind (possession) == CHB_KIND_ARMOUR
                 ? chb_possession_is_worn (possession)
                 : chb_possession_gear (possession)->in_kit[CHB_KIT_WEALTHY] > 0);
}

gboolean
chb_possession_is_converted (gconstpointer possession)
{
  if (chb_kind (possession) == CHB_KIND_ARMOUR)
    return ((const ChbArmour *) possession)->converted;
  return chb_kind (possession) == CHB_KIND_WEAPON && ((const ChbWeapon *) possession)->converted;
}

void
chb_outfit (ChbKnight *person, ChbKit kit)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Equip"));
  g_autoptr (GPtrArray) held = chb_possessions_of (person);

  for (guint i = 0; i < held->len; i++)
    if (makes_way (held->pdata[i]))
      chb_hand_over (held->pdata[i], chb_possession_count (held->pdata[i]), NULL, 0, NULL);
    /* A lance of war would fail the inspection that the kit is for. */
    else if (chb_possession_is_converted (held->pdata[i])
             && chb_possession_role (held->pdata[i]) == CHB_ROLE_LANCE)
      chb_possession_set_worn (held->pdata[i], FALSE);
  chb_equip (person, kit);
  chb_change_commit (change);
}

void
chb_outfit_all (const GPtrArray *people, ChbKit kit)
{
  g_autoptr (ChbChange) change = NULL;

  g_return_if_fail (people->len > 0);

  change = chb_change_begin (chb_campaign_of (people->pdata[0]), _ ("Equip"));
  for (guint i = 0; i < people->len; i++)
    chb_outfit (people->pdata[i], kit);
  chb_change_commit (change);
}

/* NULL if he has none. */
static gpointer
find_like (const ChbKnight *person, const ChbGear *gear)
{
  g_autoptr (GPtrArray) held = chb_possessions_of (person);
  gpointer like = NULL;

  for (guint i = 0; i < held->len; i++)
    if (chb_possession_gear (held->pdata[i]) == gear && (!like || chb_possession_is_worn (held->pdata[i])))
      like = held->pdata[i];
  return like;
}

static void
replace (ChbKnight *person, const ChbGear *gear, ChbMoney kept)
{
  gpointer spare = find_like (person, gear);

  if (spare)
    chb_possession_set_worn (spare, TRUE);
  else if (gear->price <= chb_knight_balance (person) - kept)
    chb_buy (person, gear, 1, gear->price, NULL, NULL);
}

void
chb_outfit_replace_forfeits (ChbKnight *person, ChbMoney kept)
{
  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if (ransom->captive == chb_id (person))
      CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
        {
          gconstpointer lost = chb_campaign_find (chb_campaign_of (person), forfeit->thing);

          if ((chb_kind (lost) == CHB_KIND_WEAPON || chb_kind (lost) == CHB_KIND_ARMOUR)
              && chb_possession_gear (lost)->in_kit[chb_knight_kit (person)] > 0)
            replace (person, chb_possession_gear (lost), kept);
        }
}
