/* A coat in the words of the heralds. A tincture that two things share is named once, after the second. */
#include <glib/gi18n-lib.h>

#include "rules/heraldry/chb-coat.h"

static const char *const tinctures[] = {
  NC_ ("blazon", "Or"),      NC_ ("blazon", "argent"),         NC_ ("blazon", "gules"),
  NC_ ("blazon", "azure"),   NC_ ("blazon", "vert"),           NC_ ("blazon", "sable"),
  NC_ ("blazon", "purpure"), NC_ ("blazon", "counterchanged"),
};

static const char *const ordinaries[CHB_N_ORDINARIES] = {
  NULL,
  NC_ ("blazon", "a chief"),
  NC_ ("blazon", "a fess"),
  NC_ ("blazon", "a pale"),
  NC_ ("blazon", "a bend"),
  NC_ ("blazon", "a chevron"),
  NC_ ("blazon", "a cross"),
  NC_ ("blazon", "a saltire"),
  NC_ ("blazon", "a pile"),
  NC_ ("blazon", "a bordure"),
};

/* One, and several after their number. */
static const char *const charges[CHB_N_CHARGE_KINDS][2] = {
  { NULL, NULL },
  { NC_ ("blazon", "a lion rampant"), NC_ ("blazon", "lions rampant") },
  { NC_ ("blazon", "an eagle displayed"), NC_ ("blazon", "eagles displayed") },
  { NC_ ("blazon", "a stag’s head caboshed"), NC_ ("blazon", "stags’ heads caboshed") },
  { NC_ ("blazon", "a horse’s head couped"), NC_ ("blazon", "horses’ heads couped") },
  { NC_ ("blazon", "a tower"), NC_ ("blazon", "towers") },
  { NC_ ("blazon", "a sword"), NC_ ("blazon", "swords") },
  { NC_ ("blazon", "a key"), NC_ ("blazon", "keys") },
  { NC_ ("blazon", "a crown"), NC_ ("blazon", "crowns") },
  { NC_ ("blazon", "a fleur-de-lis"), NC_ ("blazon", "fleurs-de-lis") },
  { NC_ ("blazon", "a rose"), NC_ ("blazon", "roses") },
  { NC_ ("blazon", "a mullet"), NC_ ("blazon", "mullets") },
  { NC_ ("blazon", "a crescent"), NC_ ("blazon", "crescents") },
  { NC_ ("blazon", "a sun"), NC_ ("blazon", "suns") },
  { NC_ ("blazon", "an escallop"), NC_ ("blazon", "escallops") },
  { NC_ ("blazon", "a cross formy"), NC_ ("blazon", "crosses formy") },
  { NC_ ("blazon", "a horseshoe"), NC_ ("blazon", "horseshoes") },
};

static const char *const numbers[] = {
  [2] = NC_ ("blazon", "two"),  [3] = NC_ ("blazon", "three"), [4] = NC_ ("blazon", "four"),
  [5] = NC_ ("blazon", "five"), [8] = NC_ ("blazon", "eight"),
};

static const char *const differences[CHB_N_DIFFERENCES] = {
  NULL,
  NC_ ("blazon", "a label"),
  NC_ ("blazon", "a crescent"),
  NC_ ("blazon", "a mullet"),
  NC_ ("blazon", "a martlet"),
  NC_ ("blazon", "an annulet"),
  NC_ ("blazon", "a fleur-de-lis"),
  NC_ ("blazon", "a rose"),
  NC_ ("blazon", "a cross moline"),
  NC_ ("blazon", "an octofoil"),
};

typedef enum
{
  ENGLISH,
  TRANSLATED,
} Language;

#define SAY(language, words)                                                                                 \
  ((language) == ENGLISH ? (words) : g_dpgettext2 (GETTEXT_PACKAGE, "blazon", words))

static char *
with_tincture (Language language, const char *thing, ChbTincture tincture)
{
  /* Translators: a thing and its tincture */
  return g_strdup_printf (language == ENGLISH ? "%s %s" : C_ ("blazon: tincture", "%s %s"), thing,
                          SAY (language, tinctures[tincture]));
}

static char *
blazon_field (const ChbCoat *self, Language language)
{
  const char *first = SAY (language, tinctures[self->field]);
  g_autofree char *capital = g_utf8_strup (first, g_utf8_next_char (first) - first);

  if (!self->division)
    return g_strconcat (capital, g_utf8_next_char (first), NULL);
  /* Translators: a division and its two tinctures */
  return g_strdup_printf (SAY (language, NC_ ("blazon", "%s %s and %s")),
                          language == ENGLISH ? chb_divisions[self->division].label
                                              : chb_terms_label (chb_divisions, self->division),
                          first, SAY (language, tinctures[self->second]));
}

static char *
name_charges (const ChbCoat *self, Language language)
{
  int count = chb_coat_count_charges (self);
  /* Translators: a number and a plural */
  const char *counted = language == ENGLISH ? "%s %s" : C_ ("blazon: number", "%s %s");

  if (count == 1)
    return g_strdup (SAY (language, charges[self->charge][0]));
  return g_strdup_printf (count == 2 && !self->ordinary ? SAY (language, NC_ ("blazon", "%s %s in fess"))
                                                        : counted,
                          SAY (language, numbers[count]), SAY (language, charges[self->charge][1]));
}

static char *
blazon_bearings (const ChbCoat *self, Language language)
{
  g_autofree char *named = self->charge ? name_charges (self, language) : NULL;
  g_autofree char *charge = named ? with_tincture (language, named, self->charge_tincture) : NULL;
  const char *bare = self->ordinary ? SAY (language, ordinaries[self->ordinary]) : NULL;
  g_autofree char *ordinary = bare ? with_tincture (language, bare, self->ordinary_tincture) : NULL;
  gboolean alike = self->ordinary_tincture == self->charge_tincture;

  if (!charge || !ordinary)
    return g_strdup (charge ? charge : ordinary);
  if (self->on_ordinary)
    return g_strdup_printf (SAY (language, NC_ ("blazon", "on %s %s")), ordinary, charge);
  if (self->ordinary == CHB_ORDINARY_CHIEF)
    return g_strdup_printf (SAY (language, NC_ ("blazon", "%s and %s")), alike ? named : charge, ordinary);
  if (self->ordinary == CHB_ORDINARY_BORDURE)
    return g_strdup_printf (SAY (language, NC_ ("blazon", "%s within %s")), alike ? named : charge, ordinary);
  return g_strdup_printf (SAY (language, NC_ ("blazon", "%s between %s")), alike ? bare : ordinary, charge);
}

static char *
add_difference (const char *blazon, ChbDifference mark, ChbTincture tincture, Language language)
{
  g_autofree char *named = with_tincture (language, SAY (language, differences[mark]), tincture);

  /* Translators: a blazon, and the mark that a son adds to it */
  return g_strdup_printf (SAY (language, NC_ ("blazon", "%s, %s for difference")), blazon, named);
}

static char *
blazon_coat (const ChbCoat *self, Language language)
{
  g_autofree char *field = blazon_field (self, language);
  g_autofree char *bearings = blazon_bearings (self, language);
  g_autofree char *plain = bearings
                               ? g_strdup_printf (SAY (language, NC_ ("blazon", "%s, %s")), field, bearings)
                               : g_strdup (field);

  return self->difference ? add_difference (plain, self->difference, self->difference_tincture, language)
                          : g_steal_pointer (&plain);
}

char *
chb_coat_blazon (const ChbCoat *self)
{
  return blazon_coat (self, TRANSLATED);
}

char *
chb_coat_english_blazon (const ChbCoat *self)
{
  return blazon_coat (self, ENGLISH);
}

char *
chb_blazon_add_difference (const char *blazon, ChbDifference mark, ChbTincture tincture)
{
  return add_difference (blazon, mark, tincture, ENGLISH);
}
