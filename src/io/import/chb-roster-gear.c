#include "io/import/chb-roster-gear.h"

#include "io/import/chb-roster-skills.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-trade.h"

static void
add_number (json_object *object, const char *name, gint64 number)
{
  json_object_object_add (object, name, json_object_new_int64 (number));
}

static json_object *
piece_to_json (const ChbRosterGear *gear)
{
  json_object *piece = json_object_new_object ();

  json_object_object_add (piece, "kind", json_object_new_string (gear->figures.row.key));
  json_object_object_add (piece, "name", json_object_new_string (gear->name));
  add_number (piece, "quality", gear->figures.quality);
  add_number (piece, "weight", gear->figures.weight);
  add_number (piece, "stowed", gear->is_stowed);
  if (gear->shelf == CHB_SHELF_ARMOUR)
    {
      add_number (piece, "material", gear->figures.material);
      add_number (piece, "covers", gear->figures.covers);
    }
  else
    {
      add_number (piece, "quantity", gear->quantity);
      add_number (piece, "blunt", gear->figures.blunt);
      add_number (piece, "edge", gear->figures.edge);
      add_number (piece, "point", gear->figures.point);
      add_number (piece, "attack", gear->figures.attack_class);
      add_number (piece, "defence", gear->figures.defence_class);
      json_object_object_add (piece, "skill", json_object_new_string (gear->figures.skill));
    }
  return piece;
}

static gint64
number_of (json_object *piece, const char *name)
{
  return json_object_get_int64 (chb_json_member (piece, name));
}

static gboolean
is_armour (json_object *piece)
{
  return chb_json_member (piece, "covers") != NULL;
}

/* Its figures may have changed here, so they only choose among things of one name. */
static ChbPossession *
find_piece (const ChbKnight *person, json_object *piece)
{
  g_autoptr (GPtrArray) held = chb_possessions_of (person);
  ChbPossession *found = NULL;

  for (guint i = 0; i < held->len; i++)
    {
      ChbPossession *thing = held->pdata[i];

      if (!chb_possession_is_converted (thing) || thing->lender
          || !g_str_equal (thing->kind, chb_json_text (piece, "kind"))
          || !g_str_equal (thing->name, chb_json_text (piece, "name")))
        continue;
      if (chb_possession_is_worn (thing) == !number_of (piece, "stowed")
          && number_of (piece, "quality")
                 == (chb_kind (thing) == CHB_KIND_ARMOUR ? ((ChbArmour *) thing)->quality
                                                         : ((ChbWeapon *) thing)->quality))
        return thing;
      found = thing;
    }
  return found;
}

static void
give (ChbKnight *person, const ChbRosterRow *row, json_object *piece)
{
  const char *skill = chb_roster_skill_key (chb_campaign_of (person), row, chb_json_text (piece, "skill"));
  ChbPossession *thing =
      chb_add (chb_campaign_of (person), is_armour (piece) ? CHB_KIND_ARMOUR : CHB_KIND_WEAPON, person);
  ChbArmour *armour = (ChbArmour *) thing;
  ChbWeapon *weapon = (ChbWeapon *) thing;

  CHB_SET_TEXT (thing, kind, chb_json_text (piece, "kind"));
  CHB_SET_TEXT (thing, name, chb_json_text (piece, "name"));
  chb_possession_set_worn (thing, !number_of (piece, "stowed"));
  if (is_armour (piece))
    {
      CHB_SET (armour, converted, TRUE);
      CHB_SET (armour, material, number_of (piece, "material"));
      CHB_SET (armour, covers, number_of (piece, "covers"));
      CHB_SET (armour, weight, number_of (piece, "weight"));
      CHB_SET (armour, quality, number_of (piece, "quality"));
    }
  else
    {
      CHB_SET (weapon, converted, TRUE);
      CHB_SET (weapon, quantity, number_of (piece, "quantity"));
      CHB_SET (weapon, quality, number_of (piece, "quality"));
      CHB_SET (weapon, blunt, number_of (piece, "blunt"));
      CHB_SET (weapon, edge, number_of (piece, "edge"));
      CHB_SET (weapon, point, number_of (piece, "point"));
      CHB_SET (weapon, attack_class, number_of (piece, "attack"));
      CHB_SET (weapon, defence_class, number_of (piece, "defence"));
      CHB_SET_TEXT (weapon, skill, skill ? skill : "");
      CHB_SET (weapon, weight, number_of (piece, "weight"));
    }
}

gboolean
chb_gear_follows_actor (const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbArmour, piece, person)
    if (!piece->converted)
      return FALSE;
  return chb_knight_kit (person) == CHB_KIT_NONE;
}

json_object *
chb_gear_to_json (const ChbRosterActor *actor)
{
  json_object *pieces = json_object_new_array ();

  for (guint i = 0; i < actor->gear->len; i++)
    json_object_array_add (pieces, piece_to_json (&g_array_index (actor->gear, ChbRosterGear, i)));
  return pieces;
}

json_object *
chb_gear_subtract (json_object *all, json_object *some)
{
  g_autoptr (GPtrArray) unmatched = g_ptr_array_new ();
  json_object *left = json_object_new_array ();

  for (gsize i = 0; i < chb_json_length (some); i++)
    g_ptr_array_add (unmatched, json_object_array_get_idx (some, i));
  for (gsize i = 0; i < chb_json_length (all); i++)
    {
      json_object *piece = json_object_array_get_idx (all, i);
      guint index;

      if (g_ptr_array_find_with_equal_func (unmatched, piece, (GEqualFunc) json_object_equal, &index))
        g_ptr_array_remove_index (unmatched, index);
      else
        json_object_array_add (left, json_object_get (piece));
    }
  return left;
}

static gboolean
is_only_moved (gconstpointer first, gconstpointer second)
{
  json_object *now = (json_object *) first, *before = (json_object *) second;

  json_object_object_foreach (
      now, name, value) if (!g_str_equal (name, "stowed")
                            && !json_object_equal (value, chb_json_member (before, name))) return FALSE;
  return TRUE;
}

void
chb_gear_exchange (ChbKnight *person, const ChbRosterRow *row, json_object *lost, json_object *gained)
{
  g_autoptr (GPtrArray) new_pieces = g_ptr_array_new ();

  for (gsize i = 0; i < chb_json_length (gained); i++)
    g_ptr_array_add (new_pieces, json_object_array_get_idx (gained, i));
  for (gsize i = 0; i < chb_json_length (lost); i++)
    {
      json_object *piece = json_object_array_get_idx (lost, i);
      ChbPossession *thing = find_piece (person, piece);
      guint index;

      if (g_ptr_array_find_with_equal_func (new_pieces, piece, is_only_moved, &index))
        {
          piece = g_ptr_array_steal_index (new_pieces, index);
          if (thing)
            chb_possession_set_worn (thing, !number_of (piece, "stowed"));
        }
      else if (thing)
        chb_hand_over (thing, chb_possession_count (thing), NULL, 0, NULL);
    }
  for (guint i = 0; i < new_pieces->len; i++)
    give (person, row, new_pieces->pdata[i]);
}
