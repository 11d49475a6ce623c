#include "rules/heraldry/chb-coat.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

#define N_METALS 2
#define N_COLOURS 5

#define TRUE_TINCTURES                                                                                       \
  { "or", N_ ("Or (gold)") }, { "argent", N_ ("Argent (silver)") }, { "gules", N_ ("Gules (red)") },         \
      { "azure", N_ ("Azure (blue)") }, { "vert", N_ ("Vert (green)") }, { "sable", N_ ("Sable (black)") },  \
  {                                                                                                          \
    "purpure", N_ ("Purpure (purple)")                                                                       \
  }

const ChbTerm chb_plain_tinctures[] = { TRUE_TINCTURES, { NULL, NULL } };
const ChbTerm chb_tinctures[] = { TRUE_TINCTURES,
                                  { "counterchanged", N_ ("Counterchanged") },
                                  { NULL, NULL } };

const ChbTerm chb_divisions[] = {
  { "none", N_ ("Undivided") },
  { "pale", N_ ("Per pale") },
  { "fess", N_ ("Per fess") },
  { "bend", N_ ("Per bend") },
  { "chevron", N_ ("Per chevron") },
  { "quarterly", N_ ("Quarterly") },
  { "saltire", N_ ("Per saltire") },
  { "gyronny", N_ ("Gyronny") },
  { "barry", N_ ("Barry") },
  { "paly", N_ ("Paly") },
  { "chequy", N_ ("Chequy") },
  { "lozengy", N_ ("Lozengy") },
  { NULL, NULL },
};

const ChbTerm chb_ordinaries[] = {
  { "none", N_ ("No ordinary") },
  { "chief", N_ ("Chief") },
  { "fess", N_ ("Fess") },
  { "pale", N_ ("Pale") },
  { "bend", N_ ("Bend") },
  { "chevron", N_ ("Chevron") },
  { "cross", N_ ("Cross") },
  { "saltire", N_ ("Saltire") },
  { "pile", N_ ("Pile") },
  { "bordure", N_ ("Bordure") },
  { NULL, NULL },
};

const ChbTerm chb_charges[] = {
  { "none", N_ ("No charge") },      { "lion", N_ ("Lion") },
  { "eagle", N_ ("Eagle") },         { "stag", N_ ("Stag’s head") },
  { "horse", N_ ("Horse’s head") },  { "tower", N_ ("Tower") },
  { "sword", N_ ("Sword") },         { "key", N_ ("Key") },
  { "crown", N_ ("Crown") },         { "fleur", N_ ("Fleur-de-lis") },
  { "rose", N_ ("Rose") },           { "mullet", N_ ("Mullet (star)") },
  { "crescent", N_ ("Crescent") },   { "sun", N_ ("Sun") },
  { "escallop", N_ ("Escallop") },   { "cross", N_ ("Cross formy") },
  { "horseshoe", N_ ("Horseshoe") }, { NULL, NULL },
};

const ChbTerm chb_differences[] = {
  { "none", N_ ("No mark") },
  { "label", N_ ("Label of three points") },
  { "crescent", N_ ("Crescent") },
  { "mullet", N_ ("Mullet (star)") },
  { "martlet", N_ ("Martlet") },
  { "annulet", N_ ("Annulet") },
  { "fleur", N_ ("Fleur-de-lis") },
  { "rose", N_ ("Rose") },
  { "cross", N_ ("Cross moline") },
  { "octofoil", N_ ("Octofoil") },
  { NULL, NULL },
};

/* What something is painted on: a plain ground has the same tincture twice. */
typedef struct
{
  ChbTincture first, second;
} Ground;

static gboolean
is_metal (ChbTincture tincture)
{
  return tincture < N_METALS;
}

static gboolean
charges_lie_on_ordinary (const ChbCoat *self)
{
  return self->charge && self->ordinary && self->on_ordinary;
}

static Ground
field_of (const ChbCoat *self)
{
  return (Ground){ self->field, self->division ? self->second : self->field };
}

static Ground
ground_of_charges (const ChbCoat *self)
{
  return charges_lie_on_ordinary (self) ? (Ground){ self->ordinary_tincture, self->ordinary_tincture }
                                        : field_of (self);
}

static gboolean
check_layer (ChbTincture tincture, Ground ground, GError **error)
{
  if (tincture == CHB_TINCTURE_COUNTERCHANGED && ground.first == ground.second)
    return chb_refuse (error, _ ("Only what lies on a divided field can be counterchanged"));
  return (tincture != ground.first && tincture != ground.second)
         || chb_refuse (error, _ ("Nothing shows against its own tincture"));
}

static gboolean
stands_out (ChbTincture tincture, Ground ground)
{
  if (is_metal (ground.first) != is_metal (ground.second))
    return tincture != ground.first && tincture != ground.second;
  return tincture != CHB_TINCTURE_COUNTERCHANGED && is_metal (tincture) != is_metal (ground.first);
}

/* 0 for a word that is missing or unknown; the code then fails to come out the same. */
static int
read_word (const ChbTerm *terms, GStrv words, guint index)
{
  int value = index < g_strv_length (words) ? chb_terms_find (terms, words[index]) : 0;

  return MAX (0, value);
}

static ChbCoat
read_parts (GStrv parts)
{
  static const ChbTerm places[] = { { "1" }, { "2" }, { "3" }, { "on" }, { NULL } };
  g_auto (GStrv) field = g_strsplit (parts[0], ":", -1);
  g_auto (GStrv) ordinary = g_strsplit (parts[1], ":", -1);
  g_auto (GStrv) charges = g_strsplit (parts[2], ":", -1);
  g_auto (GStrv) mark = g_strsplit (parts[3] ? parts[3] : "", ":", -1);
  ChbDivision division = (ChbDivision) read_word (chb_divisions, field, 0);
  int place = read_word (places, charges, 2);

  return (ChbCoat){ division,
                    (ChbTincture) read_word (chb_plain_tinctures, field, division ? 1 : 0),
                    (ChbTincture) read_word (chb_plain_tinctures, field, 2),
                    (ChbOrdinary) read_word (chb_ordinaries, ordinary, 0),
                    (ChbTincture) read_word (chb_tinctures, ordinary, 1),
                    (ChbCoatCharge) read_word (chb_charges, charges, 0),
                    (ChbTincture) read_word (chb_tinctures, charges, 1),
                    1 + place % CHB_MOST_FREE_CHARGES,
                    place == CHB_MOST_FREE_CHARGES,
                    (ChbDifference) read_word (chb_differences, mark, 0),
                    (ChbTincture) read_word (chb_plain_tinctures, mark, 1) };
}

static int
roll_between (ChbRng *rng, int first, int last)
{
  return first + chb_rng_die (rng, last - first + 1) - 1;
}

static ChbTincture
roll_tincture (ChbRng *rng, gboolean metal)
{
  /* Purple is the rare one. */
  return (ChbTincture) (metal ? roll_between (rng, 0, N_METALS - 1)
                              : N_METALS + roll_between (rng, 0, 3 * (N_COLOURS - 1)) / 3);
}

static ChbTincture
roll_against (ChbRng *rng, Ground ground)
{
  for (;;)
    {
      ChbTincture tincture = roll_tincture (rng, chb_rng_die (rng, 2) == 1);

      if (stands_out (tincture, ground))
        return tincture;
    }
}

char *
chb_coat_to_string (const ChbCoat *self)
{
  GString *code = g_string_new (NULL);

  if (self->division)
    g_string_append_printf (code, "%s:%s:", chb_divisions[self->division].key,
                            chb_tinctures[self->field].key);
  g_string_append_printf (code, "%s/", chb_tinctures[field_of (self).second].key);
  if (self->ordinary)
    g_string_append_printf (code, "%s:%s", chb_ordinaries[self->ordinary].key,
                            chb_tinctures[self->ordinary_tincture].key);
  g_string_append_c (code, '/');
  if (self->charge)
    g_string_append_printf (code, "%s:%s", chb_charges[self->charge].key,
                            chb_tinctures[self->charge_tincture].key);
  if (self->charge && !self->ordinary)
    g_string_append_printf (code, ":%d", self->count);
  if (charges_lie_on_ordinary (self))
    g_string_append (code, ":on");
  if (self->difference)
    g_string_append_printf (code, "/%s:%s", chb_differences[self->difference].key,
                            chb_tinctures[self->difference_tincture].key);
  return g_string_free (code, FALSE);
}

gboolean
chb_coat_parse (const char *code, ChbCoat *self)
{
  g_auto (GStrv) parts = g_strsplit (code, "/", -1);
  g_autofree char *again = NULL;
  ChbCoat coat;

  if (g_strv_length (parts) < 3)
    return FALSE;
  coat = read_parts (parts);
  again = chb_coat_to_string (&coat);
  if (!g_str_equal (again, code) || !chb_coat_check (&coat, NULL))
    return FALSE;
  *self = coat;
  return TRUE;
}

gboolean
chb_coat_check (const ChbCoat *self, GError **error)
{
  if (self->division && self->field == self->second)
    return chb_refuse (error, _ ("A divided field needs two different tinctures"));
  return (!self->ordinary || check_layer (self->ordinary_tincture, field_of (self), error))
         && (!self->charge || check_layer (self->charge_tincture, ground_of_charges (self), error));
}

gboolean
chb_coat_keeps_the_rule (const ChbCoat *self)
{
  if (charges_lie_on_ordinary (self) && self->ordinary_tincture == CHB_TINCTURE_COUNTERCHANGED)
    return stands_out (self->ordinary_tincture, field_of (self))
           && stands_out (self->charge_tincture, field_of (self));
  return (!self->ordinary || stands_out (self->ordinary_tincture, field_of (self)))
         && (!self->charge || stands_out (self->charge_tincture, ground_of_charges (self)));
}

int
chb_coat_count_charges (const ChbCoat *self)
{
  /* Around each ordinary, and on it. */
  static const int places[CHB_N_ORDINARIES][2] = {
    [CHB_ORDINARY_CHIEF] = { 1, 3 },   [CHB_ORDINARY_FESS] = { 3, 3 },    [CHB_ORDINARY_PALE] = { 2, 3 },
    [CHB_ORDINARY_BEND] = { 2, 3 },    [CHB_ORDINARY_CHEVRON] = { 3, 3 }, [CHB_ORDINARY_CROSS] = { 4, 5 },
    [CHB_ORDINARY_SALTIRE] = { 4, 5 }, [CHB_ORDINARY_PILE] = { 2, 1 },    [CHB_ORDINARY_BORDURE] = { 1, 8 },
  };

  if (!self->charge)
    return 0;
  return self->ordinary ? places[self->ordinary][self->on_ordinary ? 1 : 0] : self->count;
}

ChbCoat
chb_coat_roll (ChbRng *rng)
{
  int style = chb_rng_die (rng, 20);
  ChbCoat coat = { 0 };

  coat.field = roll_tincture (rng, chb_rng_die (rng, 5) <= 2);
  coat.second = roll_against (rng, field_of (&coat));
  coat.charge = (ChbCoatCharge) roll_between (rng, CHB_CHARGE_LION, CHB_N_CHARGE_KINDS - 1);
  coat.count = chb_rng_die (rng, 2) == 1 ? 1 : CHB_MOST_FREE_CHARGES;
  if (style <= 3)
    {
      coat.division = (ChbDivision) roll_between (rng, CHB_DIVISION_PALE, CHB_DIVISION_QUARTERLY);
      coat.charge_tincture = CHB_TINCTURE_COUNTERCHANGED;
      return coat;
    }

  /* On a busy field the ordinary carries the charges. */
  if (style > 8)
    coat.ordinary = (ChbOrdinary) roll_between (rng, CHB_ORDINARY_CHIEF, CHB_N_ORDINARIES - 1);
  if (style > 17)
    coat.division = (ChbDivision) roll_between (rng, CHB_DIVISION_PALE, CHB_N_DIVISIONS - 1);
  if (style > 17 && chb_rng_die (rng, 2) == 1)
    coat.charge = CHB_CHARGE_NONE;
  coat.on_ordinary = style > 14;
  coat.ordinary_tincture = roll_against (rng, field_of (&coat));
  coat.charge_tincture = roll_against (rng, ground_of_charges (&coat));
  return coat;
}
