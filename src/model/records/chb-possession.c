#include "model/records/chb-possession.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-item.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"

/* The next thing of which @owner has at least one; the first if @after is NULL. */
static gpointer
next_possession (gconstpointer owner, gconstpointer after)
{
  static const ChbKind kinds[] = { CHB_KIND_ARMOUR, CHB_KIND_HORSE, CHB_KIND_ITEM, CHB_KIND_WEAPON };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i] >= chb_kind (after))
      for (gpointer next = chb_record_next_referrer (owner, MAX (chb_id (after), CHB_ID (kinds[i], 0))); next;
           next = chb_record_next_referrer (owner, chb_id (next)))
        if (chb_possession_count (next) > 0)
          return next;
  return NULL;
}

/* NULL for a horse. */
static const gboolean *
worn_of (gconstpointer possession)
{
  if (chb_kind (possession) == CHB_KIND_ARMOUR)
    return &((const ChbArmour *) possession)->worn;
  if (chb_kind (possession) == CHB_KIND_WEAPON)
    return &((const ChbWeapon *) possession)->worn;
  return chb_kind (possession) == CHB_KIND_ITEM ? &((const ChbItem *) possession)->worn : NULL;
}

static gboolean
serves_as (gconstpointer possession, ChbRole role)
{
  if (chb_kind (possession) == CHB_KIND_HORSE && !chb_horse_is_of_working_age (possession))
    return FALSE;
  return chb_possession_role (possession) == role
         && (chb_kind (possession) == CHB_KIND_ARMOUR || chb_possession_is_worn (possession));
}

void
chb_possession_index (ChbRecord *record, int sign)
{
  chb_record_set_open (record, sign > 0 && ((const ChbPossession *) record)->lender != 0);
}

ChbKind
chb_shelf_kind (ChbShelf shelf)
{
  static const ChbKind kinds[CHB_N_SHELVES] = { CHB_KIND_HORSE, CHB_KIND_ARMOUR, CHB_KIND_WEAPON,
                                                CHB_KIND_ITEM };

  return kinds[shelf];
}

gboolean
chb_is_possession (gconstpointer record)
{
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    if (chb_kind (record) == chb_shelf_kind (shelf))
      return TRUE;
  return FALSE;
}

const ChbGear *
chb_possession_gear (gconstpointer possession)
{
  return chb_tables_find_gear (chb_tables_of (possession), ((const ChbPossession *) possession)->kind, NULL);
}

ChbRole
chb_possession_role (gconstpointer possession)
{
  return chb_possession_gear (possession)->role;
}

const char *
chb_possession_title (gconstpointer possession)
{
  const ChbPossession *self = possession;

  return *self->name ? chb_text_isolate (self->name) : _ (chb_possession_gear (self)->row.name);
}

int
chb_possession_count (gconstpointer possession)
{
  if (chb_kind (possession) == CHB_KIND_WEAPON)
    return ((const ChbWeapon *) possession)->quantity;
  return chb_kind (possession) == CHB_KIND_HORSE && ((const ChbHorse *) possession)->dead ? 0 : 1;
}

static ChbMoney
appraise (const ChbHorse *horse)
{
  const struct ChbHorseFigures *figures = &chb_tables_of (horse)->stable;
  const ChbGear *kind = chb_possession_gear (horse);
  int for_spirit = 100 + figures->worth_of_initiative * (horse->initiative - kind->initiative);
  int for_age = 100 - figures->worth_of_age * MAX (0, chb_horse_age (horse) - figures->prime);

  return MIN (kind->price * MAX (0, for_spirit) * MAX (0, for_age) / 10000, CHB_MONEY_MAX);
}

ChbMoney
chb_possession_price (gconstpointer possession)
{
  if (chb_kind (possession) == CHB_KIND_ITEM && ((const ChbItem *) possession)->value > 0)
    return ((const ChbItem *) possession)->value;
  return chb_kind (possession) == CHB_KIND_HORSE ? appraise (possession)
                                                 : chb_possession_gear (possession)->price;
}

gboolean
chb_possession_is_worn (gconstpointer possession)
{
  return !worn_of (possession) || *worn_of (possession);
}

gboolean
chb_possession_is_at_hand (gconstpointer possession)
{
  return chb_possession_count (possession) > 0 && chb_possession_is_worn (possession);
}

void
chb_possession_set_worn (gpointer possession, gboolean worn)
{
  if (worn_of (possession))
    chb_set_field (possession, chb_record_field (possession, worn_of (possession)),
                   (ChbValue){ .number = worn });
}

gpointer
chb_possession_owner (gconstpointer possession)
{
  const ChbPossession *self = possession;

  return self->lender && self->record.parent ? chb_campaign_find (chb_campaign_of (self), self->lender)
                                             : chb_parent (self);
}

GPtrArray *
chb_possessions_lent_by (gconstpointer lender)
{
  const ChbCampaign *campaign = chb_campaign_of (lender);
  GPtrArray *all = g_ptr_array_new ();

  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (gpointer thing = chb_campaign_next_open (campaign, CHB_ID (chb_shelf_kind (shelf), 0)); thing;
         thing = chb_campaign_next_open (campaign, chb_id (thing)))
      if (chb_possession_owner (thing) == lender && chb_possession_count (thing) > 0)
        g_ptr_array_add (all, thing);
  return all;
}

GPtrArray *
chb_possessions_of (gconstpointer owner)
{
  GPtrArray *all = g_ptr_array_new ();

  for (gpointer thing = next_possession (owner, NULL); thing; thing = next_possession (owner, thing))
    g_ptr_array_add (all, thing);
  return all;
}

int
chb_possessions_count_role (gconstpointer owner, ChbRole role)
{
  int count = 0;

  for (gpointer thing = next_possession (owner, NULL); thing; thing = next_possession (owner, thing))
    if (serves_as (thing, role))
      count += chb_possession_count (thing);
  return count;
}

gpointer
chb_possessions_find_role (gconstpointer owner, ChbRole role)
{
  gpointer thing = next_possession (owner, NULL);

  while (thing && !serves_as (thing, role))
    thing = next_possession (owner, thing);
  return thing;
}
