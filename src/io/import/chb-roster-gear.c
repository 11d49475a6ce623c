#include "io/import/chb-roster-gear.h"

#include "model/records/chb-armour.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-trade.h"

static gboolean
is_the_same (gconstpointer thing, const ChbRosterGear *gear)
{
  const ChbPossession *possession = thing;
  const ChbGear *wanted = &gear->figures;
  const ChbArmour *piece = thing;
  const ChbWeapon *weapon = thing;

  if (!g_str_equal (possession->kind, wanted->row.key) || !g_str_equal (possession->name, gear->name))
    return FALSE;
  if (gear->shelf == CHB_SHELF_ARMOUR)
    return piece->material == wanted->material && piece->covers == wanted->covers
           && piece->weight == wanted->weight && piece->quality == wanted->quality;
  return weapon->quantity == gear->quantity && weapon->quality == wanted->quality
         && weapon->blunt == wanted->blunt && weapon->edge == wanted->edge
         && weapon->weight == wanted->weight;
}

/* Returns the actor's gear that he lacks. @spare gets the converted things that the actor lacks. */
static GPtrArray *
compare (const ChbKnight *person, const ChbRosterActor *actor, GPtrArray *spare)
{
  g_autoptr (GPtrArray) held = chb_possessions_of (person);
  GPtrArray *lacking = g_ptr_array_new ();

  for (guint i = 0; i < held->len; i++)
    if (chb_possession_is_converted (held->pdata[i]))
      g_ptr_array_add (spare, held->pdata[i]);
  for (guint i = 0; i < actor->gear->len; i++)
    {
      ChbRosterGear *gear = &g_array_index (actor->gear, ChbRosterGear, i);
      guint index;

      if (g_ptr_array_find_with_equal_func (spare, gear, (GEqualFunc) is_the_same, &index))
        g_ptr_array_remove_index (spare, index);
      else
        g_ptr_array_add (lacking, gear);
    }
  return lacking;
}

static void
give (ChbKnight *person, const ChbRosterGear *gear)
{
  ChbPossession *thing = chb_add (chb_campaign_of (person), chb_shelf_kind (gear->shelf), person);
  ChbArmour *piece = (ChbArmour *) thing;
  ChbWeapon *weapon = (ChbWeapon *) thing;

  CHB_SET_TEXT (thing, kind, gear->figures.row.key);
  CHB_SET_TEXT (thing, name, gear->name);
  if (gear->shelf == CHB_SHELF_ARMOUR)
    {
      CHB_SET (piece, converted, TRUE);
      CHB_SET (piece, material, gear->figures.material);
      CHB_SET (piece, covers, gear->figures.covers);
      CHB_SET (piece, weight, gear->figures.weight);
      CHB_SET (piece, quality, gear->figures.quality);
    }
  else
    {
      CHB_SET (weapon, converted, TRUE);
      CHB_SET (weapon, quantity, gear->quantity);
      CHB_SET (weapon, quality, gear->figures.quality);
      CHB_SET (weapon, blunt, gear->figures.blunt);
      CHB_SET (weapon, edge, gear->figures.edge);
      CHB_SET (weapon, weight, gear->figures.weight);
    }
}

gboolean
chb_gear_follows_actor (const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbArmour, piece, person)
    if (!piece->converted)
      return FALSE;
  return person->kit == CHB_KIT_NONE;
}

gboolean
chb_gear_differs_from_actor (const ChbKnight *person, const ChbRosterActor *actor)
{
  g_autoptr (GPtrArray) spare = g_ptr_array_new ();
  g_autoptr (GPtrArray) lacking = compare (person, actor, spare);

  return spare->len > 0 || lacking->len > 0;
}

void
chb_gear_take_from_actor (ChbKnight *person, const ChbRosterActor *actor)
{
  g_autoptr (GPtrArray) spare = g_ptr_array_new ();
  g_autoptr (GPtrArray) lacking = compare (person, actor, spare);

  for (guint i = 0; i < spare->len; i++)
    chb_hand_over (spare->pdata[i], chb_possession_count (spare->pdata[i]), NULL, 0, NULL);
  for (guint i = 0; i < lacking->len; i++)
    give (person, lacking->pdata[i]);
}
