/* An actor's armour and coins. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-stock.h"
#include "io/foundry/chb-foundry.h"
#include "model/records/chb-armour.h"

#define DEAREST_COIN 1000000 /* pence */

static int
count_bits (guint bits)
{
  return bits ? 1 + count_bits (bits & (bits - 1)) : 0;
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
    figures[aspect] = chb_foundry_whole (self, item->name, protection, chb_foundry_aspects[aspect], -1,
                                         CHB_FOUNDRY_HIGHEST_FIGURE, 0);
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

static void
convert_armour (ChbFoundryActor *self, const ChbFoundryItem *item)
{
  ChbRosterGear gear = { .quantity = 1,
                         .shelf = CHB_SHELF_ARMOUR,
                         .is_stowed = chb_foundry_is_stowed (item) };
  guint covers = covers_of (item);
  ChbMaterial material = material_of (self, item);
  int quality = chb_foundry_whole (self, item->name, item->data, "armorQuality", -CHB_FOUNDRY_HIGHEST_FIGURE,
                                   CHB_FOUNDRY_HIGHEST_FIGURE, 0);
  int copies = chb_foundry_copies (self, item);

  gear.name = chb_roster_keep (self->roster, item->name);
  gear.figures = *nearest_armour (item, material, covers);
  gear.figures.material = material;
  gear.figures.covers = covers;
  gear.figures.weight = chb_foundry_weight (self, item, CHB_HEAVIEST_ARMOUR);
  gear.figures.quality = CLAMP (quality, CHB_WORST_ARMOUR, CHB_BEST_ARMOUR);
  if (gear.figures.quality != quality)
    chb_foundry_tell (self, _ ("The quality of “%s” is held to %+d"), chb_text_isolate (item->name),
                      gear.figures.quality);
  g_array_append_val (self->row.actor->gear, gear);
  /* He wears one of them. */
  gear.is_stowed = TRUE;
  while (--copies > 0)
    g_array_append_val (self->row.actor->gear, gear);
}

/* By the noun that ends its name, before any comma: "Penny, silver" is a coin, and "Coin purse" is not. */
gboolean
chb_foundry_is_coin (const ChbFoundryItem *item)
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
    if (chb_foundry_is_coin (item))
      {
        pence += chb_foundry_number (self, item->name, item->data, "quantity", 0, G_MAXINT, 1)
                 * chb_foundry_number (self, item->name, item->data, "value", 0, DEAREST_COIN, 0);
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
  CHB_FOREACH_ITEM (item, self, "armorgear")
    convert_armour (self, item);
  convert_coins (self);
}
