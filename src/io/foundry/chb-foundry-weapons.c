/* An actor's weapons and shields. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-stock.h"
#include "io/foundry/chb-foundry.h"
#include "model/records/chb-weapon.h"

#define HIGHEST_CLASS 9

#define BOWS "longbow|shortbow|hartbow|bow"
#define OTHER_LAUNCHERS "crossbow|sling|staffsling|blowgun"

/* The first that a name fits. */
static const struct
{
  const char *phrases, *kind;
} kinds[] = {
  { "kite shield|tower shield", "kite-shield" },
  { "round shield|roundshield|buckler", "round-shield" },
  { "shield", "knight-shield" },
  { "lance|jousting", "jousting-lance" },
  { "whalebone|blunted|rebated", "whalebone-sword" },
  { "falchion|mang|mankar", "falchion" },
  { "bastard sword|battlesword", "bastard-sword" },
  { "sword|broadsword|shortsword|longknife|estoc", "broadsword" },
  { "battleaxe|battle axe|poleaxe|glaive|bill|polearm", "battleaxe" },
  { "axe|handaxe|hatchet|shorkana|sickle|warhammer", "handaxe" },
  { "ball chain|ball and chain", "ball-and-chain" },
  { "flail|warflail|grainflail|nachakas", "warflail" },
  { "dagger|knife|keltan|taburi|toburi", "dagger" },
  { "mace|club|maul|morningstar", "mace" },
  { "spear|javelin|staff|trident|pike", "spear" },
  { "shortbow|short bow|" OTHER_LAUNCHERS, "light-longbow" },
  { BOWS, "medium-longbow" },
};

static const ChbGear *
stock (const char *kind)
{
  return chb_tables_find_gear (chb_stock_tables (), kind, NULL);
}

static char *
skill_words (const ChbFoundryItem *item)
{
  return chb_foundry_words (chb_json_text (item->data, "assocSkill"));
}

/* By its name, or else by the skill that it is used with. Any other is priced as a handaxe. */
static const ChbGear *
nearest_weapon (const ChbFoundryItem *item)
{
  g_autofree char *skill = skill_words (item);
  const char *const clues[] = { item->words, skill };

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (kinds); j++)
      if (chb_foundry_says (clues[i], kinds[j].phrases))
        return stock (kinds[j].kind);
  return stock ("handaxe");
}

static int
impact_of (ChbFoundryActor *self, const ChbFoundryItem *item, ChbAspect aspect)
{
  int impact = chb_foundry_whole (self, item->name, item->data, chb_foundry_aspects[aspect], -1,
                                  CHB_FOUNDRY_HIGHEST_FIGURE, 0);

  return MAX (impact, 0);
}

static int
class_of (ChbFoundryActor *self, const ChbFoundryItem *item, const char *member, int otherwise)
{
  int points = chb_foundry_whole (self, item->name, item->data, member, -100, 100,
                                  otherwise * CHB_FOUNDRY_POINTS_TO_A_CLASS);

  return CLAMP ((points + CHB_FOUNDRY_POINTS_TO_A_CLASS / 2) / CHB_FOUNDRY_POINTS_TO_A_CLASS, 0,
                HIGHEST_CLASS);
}

/* A shield or a lance keeps the catalogue's classes, to which the Joust is fitted. */
static void
read_figures (ChbFoundryActor *self, const ChbFoundryItem *item, ChbGear *figures)
{
  if (figures->role == CHB_ROLE_SHIELD || g_str_equal (item->type, "missilegear")
      || figures->role == CHB_ROLE_BOW)
    return;
  figures->blunt = impact_of (self, item, CHB_ASPECT_BLUNT);
  figures->edge = impact_of (self, item, CHB_ASPECT_EDGE);
  figures->point = impact_of (self, item, CHB_ASPECT_POINT);
  if (figures->role == CHB_ROLE_LANCE)
    return;
  figures->attack_class = class_of (self, item, "attack", figures->attack_class);
  figures->defence_class = class_of (self, item, "defense", figures->defence_class);
}

/* Where the actor has not opened its own, a sword or a shield takes the figure that stands for its family. */
static const char *
skill_of (ChbFoundryActor *self, const ChbFoundryItem *item, const ChbGear *kind)
{
  const ChbFoundryItem *skill = item == self->shield ? NULL : chb_foundry_skill_for (self, item);

  if (skill && skill->skill)
    return skill->skill;
  if (kind->role == CHB_ROLE_SHIELD)
    return chb_skills[CHB_SKILL_SHIELD].key;
  return kind == stock ("falchion") || kind == stock ("bastard-sword") ? chb_skills[CHB_SKILL_BROADSWORD].key
         : kind->skill                                                 ? kind->skill
                                                                       : "";
}

/* What is thrown or slung has no use in the lists, and would otherwise be drawn or shot there. */
static gboolean
is_for_the_baggage (const ChbFoundryItem *item, const ChbGear *kind)
{
  return chb_foundry_says (item->words, OTHER_LAUNCHERS)
         || (g_str_equal (item->type, "missilegear") && kind->role != CHB_ROLE_BOW);
}

static void
convert_weapon (ChbFoundryActor *self, const ChbFoundryItem *item)
{
  const ChbGear *kind = nearest_weapon (item);
  gboolean is_bundle = kind->role == CHB_ROLE_LANCE;
  ChbRosterGear gear = { chb_roster_keep (self->roster, item->name), 1, CHB_SHELF_WEAPONS,
                         chb_foundry_is_stowed (item) || is_for_the_baggage (item, kind), *kind };
  int quality =
      chb_foundry_whole (self, item->name, item->data, "weaponQuality", 0, CHB_FOUNDRY_HIGHEST_FIGURE, 0);
  int weight = chb_foundry_weight (self, item, CHB_HEAVIEST_WEAPON), copies;

  if (is_bundle && chb_json_number (item->data, chb_foundry_aspects[CHB_ASPECT_POINT], 0) > 0)
    gear.figures = *stock ("war-lance");
  if (is_bundle)
    gear.quantity = chb_foundry_whole (self, item->name, item->data, "quantity", 0, CHB_MAX_BUNDLE, 1);
  gear.figures.quality = quality > 0 ? quality : gear.figures.quality;
  gear.figures.weight = weight > 0 ? weight : gear.figures.weight;
  gear.figures.skill = skill_of (self, item, kind);
  read_figures (self, item, &gear.figures);
  for (copies = is_bundle ? MIN (gear.quantity, 1) : chb_foundry_copies (self, item); copies > 0; copies--)
    g_array_append_val (self->row.actor->gear, gear);
}

/* Foundry lists a fist or a kick among the weapons, and arrows among the missiles. */
static gboolean
is_weapon (const ChbFoundryItem *item)
{
  g_autofree char *skill = skill_words (item);

  return !chb_foundry_says (item->words,
                            "arrow|arrows|bolt|bolts|quarrel|quarrels|bullet|bullets|stone|stones")
         && !((chb_foundry_says (skill, "unarmed")
               || chb_foundry_says (item->words, "fist|punch|kick|bite|grapple|headbutt"))
              && !(chb_json_number (item->data, "weight", 0) > 0));
}

const ChbFoundryItem *
chb_foundry_shield (const ChbFoundryActor *self)
{
  const ChbFoundryItem *best = NULL;
  double best_rating = -1;

  CHB_FOREACH_ITEM (item, self, "weapongear")
    {
      const ChbGear *kind = nearest_weapon (item);
      double quality = chb_json_number (item->data, "weaponQuality", 0);
      double rating = (quality > 0 ? quality : kind->quality)
                      + (chb_foundry_is_stowed (item) ? 0 : CHB_FOUNDRY_HIGHEST_FIGURE);

      if (kind->role == CHB_ROLE_SHIELD && chb_json_number (item->data, "quantity", 1) > 0
          && rating > best_rating)
        {
          best = item;
          best_rating = rating;
        }
    }
  return best;
}

void
chb_foundry_convert_weapons (ChbFoundryActor *self)
{
  static const char *const types[] = { "weapongear", "missilegear" };
  g_autoptr (GString) skipped = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    CHB_FOREACH_ITEM (item, self, types[i])
      if (is_weapon (item))
        convert_weapon (self, item);
      else
        g_string_append (chb_text_separate (skipped, ", "), chb_text_isolate (item->name));
  if (skipped->len > 0)
    chb_foundry_tell (self, _ ("Skipped, as ammunition or no weapon: %s"), skipped->str);
}
