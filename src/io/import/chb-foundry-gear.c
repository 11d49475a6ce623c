/* An actor's armour, weapons and coins. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-stock.h"
#include "io/import/chb-foundry.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-weapon.h"

#define HIGHEST_FIGURE 30
#define MOST_COINS 1000000
/* Of weapons that are not kept in bundles. */
#define MOST_OF_ONE_WEAPON 12

/* The first that a name fits. Foundry's lances of war become jousting lances that are too strong. */
static const struct
{
  const char *phrases, *kind;
} weapon_kinds[] = {
  { "kite shield|tower shield", "kite-shield" },
  { "shield|buckler", "knight-shield" },
  { "lance|jousting", "jousting-lance" },
  { "whalebone|blunted|rebated", "whalebone-sword" },
  { "sword|broadsword|battlesword|shortsword|falchion|estoc", "broadsword" },
  { "mace|club|maul|morningstar", "mace" },
  { "spear|javelin", "spear" },
  { "shortbow|short bow", "light-longbow" },
  { "longbow|long bow|hartbow", "medium-longbow" },
};

static const char *const aspect_members[CHB_N_ASPECTS] = { "blunt", "edged", "piercing" };

static void
list_name (GString *list, const char *name)
{
  g_string_append (chb_text_separate (list, ", "), chb_text_isolate (name));
}

static int
count_bits (guint bits)
{
  return bits ? 1 + count_bits (bits & (bits - 1)) : 0;
}

static int
tenths_of (ChbFoundryActor *self, const ChbFoundryItem *item, int most)
{
  return (int) (10 * chb_foundry_number (self, item->name, item->data, "weight", 0, most / 10, 0) + 0.5);
}

static int
quantity_of (ChbFoundryActor *self, const ChbFoundryItem *item, int most)
{
  return chb_foundry_whole (self, item->name, item->data, "quantity", 0, most, 1);
}

static guint
covers_of (const ChbFoundryItem *item)
{
  json_object *locations = chb_json_array (item->data, "locations");
  guint covers = 0;

  for (gsize i = 0; i < chb_json_length (locations); i++)
    {
      g_autofree char *words =
          chb_foundry_words (chb_json_as_text (json_object_array_get_idx (locations, i)));
      int place = chb_foundry_find_place (words);

      covers |= place < 0 ? 0 : CHB_BIT (place);
    }
  return covers & CHB_BIT (CHB_PLACE_FACE) ? covers | CHB_BIT (CHB_PLACE_EYE) : covers;
}

/* The one that it names, or else the one that protects most alike. */
static ChbMaterial
material_of (ChbFoundryActor *self, const ChbFoundryItem *item)
{
  g_autofree char *words = chb_foundry_words (chb_json_text (item->data, "material"));
  json_object *protection = chb_json_object (item->data, "protection");
  int figures[CHB_N_ASPECTS], least = G_MAXINT;
  ChbMaterial nearest = 0;

  for (ChbMaterial material = 0; material < CHB_N_MATERIALS; material++)
    if (chb_foundry_says (words, chb_materials[material].key))
      return material;
  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    figures[aspect] =
        chb_foundry_whole (self, item->name, protection, aspect_members[aspect], -1, HIGHEST_FIGURE, 0);
  for (ChbMaterial material = 0; material < CHB_N_MATERIALS; material++)
    {
      int distance = 0;

      for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
        distance += ABS (figures[aspect] - chb_stock_tables ()->materials[material].protection[aspect]);
      nearest = distance < least ? material : nearest;
      least = MIN (least, distance);
    }
  chb_foundry_tell (self, _ ("The material of “%s” is taken as %s"), chb_text_isolate (item->name),
                    chb_terms_label (chb_materials, nearest));
  return nearest;
}

/* Inspection asks for a great helm and a surcoat, so only what is called so may be one. */
static const ChbGear *
nearest_armour (const ChbFoundryItem *item, ChbMaterial material, guint covers)
{
  ChbRole role = chb_foundry_says (item->words, "great helm|greathelm") ? CHB_ROLE_GREAT_HELM
                 : chb_foundry_says (item->words, "surcoat")            ? CHB_ROLE_SURCOAT
                                                                        : CHB_ROLE_NONE;
  const ChbGear *nearest = NULL;
  int least = G_MAXINT;

  for (const ChbGear *gear = chb_stock_tables ()->gear[CHB_SHELF_ARMOUR]; *gear->row.key; gear++)
    {
      int distance = count_bits (gear->covers ^ covers) + ABS ((int) gear->material - (int) material);

      if (gear->role == role && distance < least)
        {
          nearest = gear;
          least = distance;
        }
    }
  return nearest;
}

static gboolean
convert_armour (ChbFoundryActor *self, const ChbFoundryItem *item)
{
  ChbRosterGear gear = { .quantity = 1, .shelf = CHB_SHELF_ARMOUR };
  guint covers = covers_of (item);
  ChbMaterial material;
  int quality;

  if (covers == 0 || !chb_json_flag (item->data, "isCarried", TRUE)
      || !chb_json_flag (item->data, "isEquipped", TRUE))
    return FALSE;
  material = material_of (self, item);
  quality =
      chb_foundry_whole (self, item->name, item->data, "armorQuality", -HIGHEST_FIGURE, HIGHEST_FIGURE, 0);
  gear.name = chb_roster_keep (self->roster, item->name);
  gear.figures = *nearest_armour (item, material, covers);
  gear.figures.material = material;
  gear.figures.covers = covers;
  gear.figures.weight = tenths_of (self, item, CHB_HEAVIEST_ARMOUR);
  gear.figures.quality = CLAMP (quality, CHB_WORST_ARMOUR, CHB_BEST_ARMOUR);
  if (gear.figures.quality != quality)
    chb_foundry_tell (self, _ ("The quality of “%s” is held to %+d"), chb_text_isolate (item->name),
                      gear.figures.quality);
  g_array_append_val (self->row.actor->gear, gear);
  return TRUE;
}

/* By its name, or else by the skill that it is used with. */
static const ChbGear *
nearest_weapon (const ChbFoundryItem *item)
{
  g_autofree char *skill = chb_foundry_words (chb_json_text (item->data, "assocSkill"));
  const char *const clues[] = { item->words, skill };

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (weapon_kinds); j++)
      if (chb_foundry_says (clues[i], weapon_kinds[j].phrases))
        return chb_tables_find_gear (chb_stock_tables (), weapon_kinds[j].kind, NULL);
  return NULL;
}

static int
impact_of (ChbFoundryActor *self, const ChbFoundryItem *item, ChbAspect aspect)
{
  int impact =
      chb_foundry_whole (self, item->name, item->data, aspect_members[aspect], -1, HIGHEST_FIGURE, 0);

  return MAX (impact, 0);
}

static gboolean
convert_weapon (ChbFoundryActor *self, const ChbFoundryItem *item)
{
  const ChbGear *kind = nearest_weapon (item);
  ChbRosterGear gear = { NULL, kind ? quantity_of (self, item, CHB_MAX_BUNDLE) : 0, CHB_SHELF_WEAPONS };
  int quality, weight, copies;

  if (!kind || gear.quantity == 0)
    return FALSE;
  quality = chb_foundry_whole (self, item->name, item->data, "weaponQuality", 0, HIGHEST_FIGURE, 0);
  weight = tenths_of (self, item, CHB_HEAVIEST_WEAPON);
  gear.name = chb_roster_keep (self->roster, item->name);
  gear.figures = *kind;
  gear.figures.quality = quality > 0 ? quality : kind->quality;
  gear.figures.weight = weight > 0 ? weight : kind->weight;
  if (kind->role != CHB_ROLE_SHIELD && kind->role != CHB_ROLE_BOW)
    gear.figures.blunt = impact_of (self, item, CHB_ASPECT_BLUNT);
  if (kind->role == CHB_ROLE_SWORD)
    gear.figures.edge = impact_of (self, item, CHB_ASPECT_EDGE);

  copies = kind->role == CHB_ROLE_LANCE ? 1 : MIN (gear.quantity, MOST_OF_ONE_WEAPON);
  if (kind->role != CHB_ROLE_LANCE && copies < gear.quantity)
    chb_foundry_tell (self, _ ("Only %d of “%s” are taken"), copies, chb_text_isolate (item->name));
  gear.quantity = kind->role == CHB_ROLE_LANCE ? gear.quantity : 1;
  while (copies-- > 0)
    g_array_append_val (self->row.actor->gear, gear);
  return TRUE;
}

/* By the noun that ends its name, before any comma: "Penny, silver" is a coin, and "Coin purse" is not. */
static gboolean
is_coin (const ChbFoundryItem *item)
{
  g_autofree char *head = g_strndup (item->name, strcspn (item->name, ",("));
  g_autofree char *words = chb_foundry_words (head);
  const char *noun = g_strrstr_len (words, (gssize) strlen (words) - 1, " ");

  return noun
         && (chb_foundry_says (
                 noun,
                 "pence|penny|pennies|halfpenny|halfpennies|farthing|farthings|shilling|shillings|coin|coins")
             || (chb_foundry_says (noun, "crown|crowns") && chb_foundry_says (item->words, "gold|khuzan")));
}

static void
convert_coins (ChbFoundryActor *self)
{
  double pence = 0;
  gboolean has_coins = FALSE;

  CHB_FOREACH_ITEM (item, self, "miscgear")
    if (is_coin (item))
      {
        pence += chb_foundry_number (self, item->name, item->data, "quantity", 0, MOST_COINS, 1)
                 * chb_foundry_number (self, item->name, item->data, "value", 0, MOST_COINS, 0);
        has_coins = TRUE;
      }
  if (pence * CHB_PENNY > (double) CHB_MONEY_MAX)
    chb_foundry_fault (self, "miscgear", _ ("The coins are over the limit of £100,000,000"));
  else if (has_coins)
    chb_roster_row_give (&self->row, CHB_COLUMN_PURSE, (ChbMoney) (pence * CHB_PENNY + 0.5));
  else
    self->row.assumed |= CHB_COLUMN_BIT (CHB_COLUMN_PURSE);
}

void
chb_foundry_convert_gear (ChbFoundryActor *self)
{
  g_autoptr (GString) unworn = g_string_new (NULL);
  g_autoptr (GString) unused = g_string_new (NULL);

  CHB_FOREACH_ITEM (item, self, "armorgear")
    if (!convert_armour (self, item))
      list_name (unworn, item->name);
  CHB_FOREACH_ITEM (item, self, "weapongear")
    if (!convert_weapon (self, item))
      list_name (unused, item->name);
  CHB_FOREACH_ITEM (item, self, "missilegear")
    if (!chb_foundry_says (item->words, "longbow|shortbow|hartbow|bow")
        || chb_foundry_says (item->words, "arrow|arrows") || !convert_weapon (self, item))
      list_name (unused, item->name);
  convert_coins (self);

  if (unworn->len > 0)
    chb_foundry_tell (self, _ ("Skipped, as not worn: %s"), unworn->str);
  if (unused->len > 0)
    chb_foundry_tell (self, _ ("Skipped, as no tournament uses them: %s"), unused->str);
}
