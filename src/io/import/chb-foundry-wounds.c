/* An actor's wounds, of which Foundry keeps the place and the aspect only in the name: "Serious Left Thigh
 * Cut". */
#include "io/import/chb-foundry.h"

#define POINTS_TO_A_LEVEL 5
#define HIGHEST_LEVEL 40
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

static void
convert_wound (ChbFoundryActor *self, const ChbFoundryItem *item, int level)
{
  g_autofree char *aspect = chb_foundry_words (chb_json_text (item->data, "aspect"));
  g_autofree char *words = g_strconcat (item->words, aspect, NULL);
  int place = chb_foundry_find_place (words);
  ChbRosterWound wound = {
    .name = chb_roster_keep (self->roster, item->name),
    .place = place < 0 ? CHB_PLACE_THORAX : (ChbPlace) place,
    .flank = chb_foundry_says (words, "left")    ? CHB_FLANK_LEFT
             : chb_foundry_says (words, "right") ? CHB_FLANK_RIGHT
                                                 : CHB_FLANK_NONE,
    .aspect = chb_foundry_says (words, "cut|edged")       ? CHB_ASPECT_EDGE
              : chb_foundry_says (words, "stab|piercing") ? CHB_ASPECT_POINT
                                                          : CHB_ASPECT_BLUNT,
    .severity = level >= GRIEVOUS_FROM_LEVEL  ? CHB_SEVERITY_GRIEVOUS
                : level >= SERIOUS_FROM_LEVEL ? CHB_SEVERITY_SERIOUS
                                              : CHB_SEVERITY_MINOR,
    .points = level * POINTS_TO_A_LEVEL,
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
