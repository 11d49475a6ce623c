/* An actor's wounds, of which Foundry keeps the place only in the name: "Serious Left Thigh Cut". */
#include "io/foundry/chb-foundry.h"

#define POINTS_TO_A_LEVEL 5
#define HIGHEST_LEVEL 40
#define HIGHEST_RATE 9
#define SERIOUS_FROM_LEVEL 2
#define GRIEVOUS_FROM_LEVEL 4

int
chb_foundry_find_place (const char *words)
{
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    {
      g_autofree char *phrase = g_strdelimit (g_strdup (chb_places[place].key), "-", ' ');

      if (chb_foundry_says (words, phrase))
        return (int) place;
    }
  return -1;
}

/* As its notes say, as in "Aspect: Edged", or else its name. */
static ChbAspect
aspect_of (const ChbFoundryItem *item)
{
  static const char *const noted[CHB_N_ASPECTS] = { "aspect blunt", "aspect edged|aspect edge",
                                                    "aspect piercing|aspect point" };
  static const char *const named[CHB_N_ASPECTS] = { "bruise|fracture|crush", "cut|slash|gash|edged",
                                                    "poke|stab|impale|piercing" };
  g_autofree char *member = g_strconcat ("aspect ", chb_json_text (item->data, "aspect"), NULL);
  g_autofree char *own = chb_foundry_words (member),
                  *notes = chb_foundry_words (chb_json_text (item->data, "notes"));

  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    if (chb_foundry_says (own, noted[aspect]) || chb_foundry_says (notes, noted[aspect]))
      return aspect;
  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    if (chb_foundry_says (item->words, named[aspect]))
      return aspect;
  return CHB_ASPECT_BLUNT;
}

static void
convert_wound (ChbFoundryActor *self, const ChbFoundryItem *item, int level)
{
  const char *words = item->words;
  int place = chb_foundry_find_place (words);
  ChbRosterWound wound = {
    .name = chb_roster_keep (self->roster, item->name),
    .place = place < 0 ? CHB_PLACE_THORAX : (ChbPlace) place,
    .flank = chb_foundry_says (words, "left")    ? CHB_FLANK_LEFT
             : chb_foundry_says (words, "right") ? CHB_FLANK_RIGHT
                                                 : CHB_FLANK_NONE,
    .aspect = aspect_of (item),
    .severity = level >= GRIEVOUS_FROM_LEVEL  ? CHB_SEVERITY_GRIEVOUS
                : level >= SERIOUS_FROM_LEVEL ? CHB_SEVERITY_SERIOUS
                                              : CHB_SEVERITY_MINOR,
    .points = level * POINTS_TO_A_LEVEL,
    .rate = chb_foundry_whole (self, item->name, item->data, "healRate", 0, HIGHEST_RATE, 0),
  };

  g_array_append_val (self->row.actor->wounds, wound);
}

void
chb_foundry_convert_wounds (ChbFoundryActor *self)
{
  CHB_FOREACH_ITEM (item, self, "injury")
    {
      int level = chb_foundry_whole (self, item->name, item->data, "injuryLevel", 0, HIGHEST_LEVEL, 0);

      if (level > 0)
        convert_wound (self, item, level);
    }
}
