#include "model/records/chb-possession.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-item.h"
#include "model/records/chb-weapon.h"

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

ChbMoney
chb_possession_price (gconstpointer possession)
{
  if (chb_kind (possession) == CHB_KIND_ITEM && ((const ChbItem *) possession)->value > 0)
    return ((const ChbItem *) possession)->value;
  return chb_possession_gear (possession)->price;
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
    if (chb_possession_role (thing) == role)
      count += chb_possession_count (thing);
  return count;
}

gpointer
chb_possessions_find_role (gconstpointer owner, ChbRole role)
{
  gpointer thing = next_possession (owner, NULL);

  while (thing && chb_possession_role (thing) != role)
    thing = next_possession (owner, thing);
  return thing;
}
