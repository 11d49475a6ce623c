/* An actor's wounds, of which Foundry keeps the place only in the name: "Serious Left Thigh Cut". */
#include "base/chb-text.h"
#include "io/foundry/chb-foundry.h"

#define HIGHEST_LEVEL 40
#define HIGHEST_RATE 9
#define SERIOUS_FROM_LEVEL 2
#define GRIEVOUS_FROM_LEVEL 4

static const struct
{
  const char *word;                    /* in notes, after "Aspect:" */
  const char *nouns[CHB_N_SEVERITIES]; /* that end a name */
  const char *noted, *named;           /* what is read as it */
} aspects[] = {
  [CHB_ASPECT_BLUNT] = { "Blunt",
                         { "Bruise", "Fracture", "Crush" },
                         "aspect blunt",
                         "bruise|fracture|crush" },
  [CHB_ASPECT_EDGE] = { "Edged",
                        { "Cut", "Slash", "Gash" },
                        "aspect edged|aspect edge",
                        "cut|slash|gash|edged" },
  [CHB_ASPECT_POINT] = { "Piercing",
                         { "Poke", "Stab", "Impale" },
                         "aspect piercing|aspect point",
                         "poke|stab|impale|piercing" },
  [CHB_ASPECT_BURN] = { "Fire",
                        { "Singe", "Burn", "Scorch" },
                        "aspect fire|aspect frost|aspect burn",
                        "singe|burn|scorch|scald|frostbite" },
  [CHB_ASPECT_ILLNESS] = { "Illness",
                           { "Illness", "Illness", "Illness" },
                           "aspect illness",
                           "illness|sickness|disease|fever|plague|flux|poison|poisoned|poisoning|infection|shock" },
};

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

/* As its notes say, as in "Aspect: Edged", or else its name. "Left Thigh Infection" is no illness. */
static ChbAspect
aspect_of (const ChbFoundryItem *item, gboolean has_place)
{
  g_autofree char *member = g_strconcat ("aspect ", chb_json_text (item->data, "aspect"), NULL);
  g_autofree char *own = chb_foundry_words (member),
                  *notes = chb_foundry_words (chb_json_text (item->data, "notes"));

  if (!has_place && chb_foundry_says (item->words, "bloodloss|blood loss"))
    return CHB_ASPECT_ILLNESS;
  for (ChbAspect aspect = 0; aspect < G_N_ELEMENTS (aspects); aspect++)
    if (chb_foundry_says (own, aspects[aspect].noted) || chb_foundry_says (notes, aspects[aspect].noted))
      return aspect;
  for (ChbAspect aspect = 0; aspect < G_N_ELEMENTS (aspects); aspect++)
    if (chb_foundry_says (item->words, aspects[aspect].named) && (aspect != CHB_ASPECT_ILLNESS || !has_place))
      return aspect;
  return CHB_ASPECT_BLUNT;
}

ChbSeverity
chb_foundry_severity (int level)
{
  return level >= GRIEVOUS_FROM_LEVEL  ? CHB_SEVERITY_GRIEVOUS
         : level >= SERIOUS_FROM_LEVEL ? CHB_SEVERITY_SERIOUS
                                       : CHB_SEVERITY_MINOR;
}

static const char *
id_of (ChbFoundryActor *self, const ChbFoundryItem *item, GHashTable *taken)
{
  const char *own = chb_json_text (item->document, "_id");
  g_autofree char *stem = chb_text_excerpt (*own ? own : item->name);
  g_autofree char *id = *stem && !g_hash_table_contains (taken, stem)
                            ? g_strdup (stem)
                            : g_strdup_printf ("%s#%u", stem, g_hash_table_size (taken));

  while (g_hash_table_contains (taken, id))
    {
      g_autofree char *last = id;

      id = g_compute_checksum_for_string (G_CHECKSUM_MD5, last, -1);
    }
  g_hash_table_add (taken, g_strdup (id));
  return chb_roster_keep (self->roster, id);
}

static void
convert_wound (ChbFoundryActor *self, const ChbFoundryItem *item, int level)
{
  const char *words = item->words;
  int place = chb_foundry_find_place (words);
  ChbRosterWound wound = {
    .id = item->wound_id,
    .name = chb_roster_keep (self->roster, item->name),
    .place = place < 0 ? CHB_PLACE_THORAX : (ChbPlace) place,
    .flank = chb_foundry_says (words, "left")    ? CHB_FLANK_LEFT
             : chb_foundry_says (words, "right") ? CHB_FLANK_RIGHT
                                                 : CHB_FLANK_NONE,
    .aspect = aspect_of (item, place >= 0),
    .severity = chb_foundry_severity (level),
    .points = level * CHB_POINTS_TO_A_LEVEL,
    .rate = chb_foundry_whole (self, item->name, item->data, "healRate", 0, HIGHEST_RATE, 0),
  };

  g_array_append_val (self->row.actor->wounds, wound);
}

void
chb_foundry_convert_wounds (ChbFoundryActor *self)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_FOREACH_ITEM (item, self, "injury")
    {
      int level = chb_foundry_whole (self, item->name, item->data, "injuryLevel", 0, HIGHEST_LEVEL, 0);

      if (level == 0)
        continue;
      item->wound_id = id_of (self, item, taken);
      convert_wound (self, item, level);
    }
}

char *
chb_foundry_wound_name (const ChbInjury *injury)
{
  const char *noun = aspects[injury->aspect].nouns[injury->severity];
  g_autofree char *place = chb_foundry_name_for (chb_places[injury->place].key);
  const char *side = injury->flank == CHB_FLANK_LEFT    ? "Left "
                     : injury->flank == CHB_FLANK_RIGHT ? "Right "
                                                        : "";

  return chb_injury_has_place (injury) ? g_strdup_printf ("%s%s %s", side, place, noun) : g_strdup (noun);
}

char *
chb_foundry_wound_notes (const ChbInjury *injury)
{
  return g_strconcat ("Aspect: ", aspects[injury->aspect].word, NULL);
}
