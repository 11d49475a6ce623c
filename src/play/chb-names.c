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

/* In Chybisa, Melderyn, Kanday and Rethem. */
static const char *const far_homes[] = { "Burzyn", "Geda",   "Onden",   "Cherafir",
                                         "Thay",   "Dyrisa", "Golotha", "Shostim" };

static const char *const womens_ends[] = { "a", "aine", "ela", "enne", "ia", "isa", "wen", "yse" };

static const char *const place_ends[] = { "by",  "combe", "dale", "den",   "fell", "field", "ford", "holt",
                                          "ley", "mere",  "moor", "stead", "ton",  "wick",  "wold", "worth" };

static char *
finish_with (ChbRng *rng, const char *start, int middles, const char *const *ends, int n_ends)
{
  GString *name = g_string_new (start);

  for (int i = 0; i < middles; i++)
    g_string_append (name, PICK (rng, clan_middles));
  g_string_append (name, ends[chb_rng_die (rng, n_ends) - 1]);
  return g_string_free (name, FALSE);
}

char *
chb_name_given (ChbRng *rng, ChbSex sex, int attempt)
{
  const char *start = PICK (rng, given_starts);

  return sex == CHB_SEX_FEMALE
             ? finish_with (rng, start, attempt / 8, womens_ends, G_N_ELEMENTS (womens_ends))
             : finish_with (rng, start, attempt / 8, given_ends, G_N_ELEMENTS (given_ends));
}

char *
chb_name_family (ChbRng *rng, int attempt)
{
  const char *start = PICK (rng, clan_starts);

  return finish_with (rng, start, chb_rng_die (rng, 3) / 3 + attempt / 4, clan_ends,
                      G_N_ELEMENTS (clan_ends));
}

char *
chb_name_place (ChbRng *rng, int attempt)
{
  const char *start = chb_rng_die (rng, 2) == 1 ? PICK (rng, clan_starts) : PICK (rng, given_starts);

  return finish_with (rng, start, chb_rng_die (rng, 2) / 2 + attempt / 4, place_ends,
                      G_N_ELEMENTS (place_ends));
}

char *
chb_name_person (ChbRng *rng, ChbSex sex, gboolean gentle, int attempt)
{
  g_autofree char *given = chb_name_given (rng, sex, 0);
  g_autofree char *family = chb_name_family (rng, attempt);

  return g_strconcat (given, gentle ? " " : " of ", family, NULL);
}

char *
chb_name_lady (ChbRng *rng)
{
  g_autofree char *given = chb_name_given (rng, CHB_SEX_FEMALE, 0);
  const char *start = PICK (rng, clan_starts);

  return g_strconcat (given, " ", start, PICK (rng, clan_ends), NULL);
}

char *
chb_name_horse (ChbRng *rng)
{
  const char *start = PICK (rng, horse_starts);

  return g_strconcat (start, PICK (rng, horse_ends), NULL);
}

const char *
chb_name_home (ChbRng *rng, gboolean abroad)
{
  return abroad ? PICK (rng, far_homes) : PICK (rng, near_homes);
}

gboolean
chb_name_is_abroad (const char *home)
{
  for (gsize i = 0; i < G_N_ELEMENTS (far_homes); i++)
    if (g_str_equal (far_homes[i], home))
      return TRUE;
  return FALSE;
}

const char *
chb_name_of_family (const char *name)
{
  const char *space = strrchr (name, ' ');

  return space && space[1] ? space + 1 : name;
}

gboolean
chb_name_is_womans (const char *name)
{
  static const char *const titles[] = { "Dame ", "Lady ", "Countess ", "Baroness ", "Queen " };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    if (g_ascii_strncasecmp (name, titles[i], strlen (titles[i])) == 0)
      return TRUE;
  return FALSE;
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
