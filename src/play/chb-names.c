#include "play/chb-names.h"

#define PICK(rng, words) ((words)[chb_rng_die ((rng), G_N_ELEMENTS (words)) - 1])

static const char *const given_starts[] = { "Al",  "Ar",  "Bal", "Bor", "Bran", "Cal", "Cor", "Dag",
                                            "Dor", "Ed",  "El",  "Er",  "Fal",  "Gar", "Gor", "Hal",
                                            "Har", "Il",  "Jor", "Kar", "Kel",  "Lan", "Lor", "Mar",
                                            "Mer", "Nor", "Or",  "Pel", "Ran",  "Rol", "Sed", "Sev",
                                            "Tar", "Tor", "Ul",  "Val", "Wen",  "Yr" };

static const char *const given_ends[] = { "an",  "ald", "as",  "en",  "eth", "ic",  "in",  "is",
                                          "mar", "on",  "ric", "ryn", "und", "van", "wyn", "yn",
                                          "ath", "iel", "ard", "êl",  "âr",  "ain" };

static const char *const clan_starts[] = {
  "Ab",   "Ard",  "Bas", "Ber", "Chel", "Cur", "Dar", "Dyr", "Elen", "Eth", "Fir", "Gal",
  "Hal",  "Hir",  "Ith", "Jed", "Ked",  "Kyn", "Lar", "Lon", "Mel",  "Mir", "Ner", "Ol",
  "Pand", "Quer", "Ros", "Sel", "Teth", "Tul", "Ub",  "Val", "Ver",  "Wer", "Yal", "Zut"
};

static const char *const clan_middles[] = {
  "an", "em", "il", "os", "yr", "ar", "el", "en", "is", "or", "ul"
};

static const char *const clan_ends[] = { "ane",  "ath",  "dal", "den", "dre", "eth", "ford", "gar",
                                         "hame", "ith",  "kyn", "lyn", "mar", "nor", "ond",  "ryn",
                                         "sel",  "thar", "une", "vyn", "ôr",  "âth", "êne" };

static const char *const horse_starts[] = { "Ash",   "Black", "Bright", "Cinder", "Dun",    "Ember",
                                            "Far",   "Frost", "Gold",   "Grey",   "Iron",   "Mist",
                                            "Moon",  "Night", "Red",    "Rowan",  "Silver", "Storm",
                                            "Swift", "Thorn", "Wild",   "Winter" };

static const char *const horse_ends[] = { "bolt", "brand", "coat", "crest", "fall", "fire", "foot", "heart",
                                          "hoof", "mane",  "song", "spur",  "star", "step", "tail", "wind" };

static const char *const near_homes[] = { "Olokand", "Tashal",  "Minarsas", "Gardiren", "Qualdris",
                                          "Kiban",   "Querina", "Nenda",    "Setrew",   "Ternua",
                                          "Uldien",  "Kobing",  "Athelren", "Jedes" };

static const char *const far_homes[] = { "Burzyn", "Geda", "Onden", "Cherafir", "Thay", "Dyrisa" };

char *
chb_name_person (ChbRng *rng, gboolean gentle, int attempt)
{
  GString *name = g_string_new (PICK (rng, given_starts));

  g_string_append (name, PICK (rng, given_ends));
  g_string_append (name, gentle ? " " : " of ");
  g_string_append (name, PICK (rng, clan_starts));
  for (int i = chb_rng_die (rng, 3) / 3 + attempt / 4; i > 0; i--)
    g_string_append (name, PICK (rng, clan_middles));
  g_string_append (name, PICK (rng, clan_ends));
  return g_string_free (name, FALSE);
}

char *
chb_name_lady (ChbRng *rng)
{
  static const char *const ends[] = { "a", "aine", "ela", "enne", "ia", "isa", "wen", "yse" };
  GString *name = g_string_new (PICK (rng, given_starts));

  g_string_append (name, PICK (rng, ends));
  g_string_append_c (name, ' ');
  g_string_append (name, PICK (rng, clan_starts));
  g_string_append (name, PICK (rng, clan_ends));
  return g_string_free (name, FALSE);
}

char *
chb_name_horse (ChbRng *rng)
{
  const char *start = PICK (rng, horse_starts);

  return g_strconcat (start, PICK (rng, horse_ends), NULL);
}

const char *
chb_name_home (ChbRng *rng)
{
  return chb_rng_die (rng, 12) == 1 ? PICK (rng, far_homes) : PICK (rng, near_homes);
}

const char *
chb_name_without_title (const char *name)
{
  static const char *const titles[] = { "Sir ",   "Dame ",     "Lord ", "Lady ",  "Earl ",   "Countess ",
                                        "Baron ", "Baroness ", "King ", "Queen ", "Squire ", "Ritter " };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    if (g_ascii_strncasecmp (name, titles[i], strlen (titles[i])) == 0)
      return name + strlen (titles[i]);
  return name;
}
