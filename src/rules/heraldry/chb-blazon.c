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

static const char *
say (const char *words)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "blazon", words);
}

static char *
with_tincture (const char *thing, ChbTincture tincture)
{
  /* Translators: a thing and its tincture */
  return g_strdup_printf (C_ ("blazon: tincture", "%s %s"), thing, say (tinctures[tincture]));
}

static char *
blazon_field (const ChbCoat *self)
{
  const char *first = say (tinctures[self->field]);
  g_autofree char *capital = g_utf8_strup (first, g_utf8_next_char (first) - first);

  if (!self->division)
    return g_strconcat (capital, g_utf8_next_char (first), NULL);
  /* Translators: a division and its two tinctures */
  return g_strdup_printf (C_ ("blazon", "%s %s and %s"), chb_terms_label (chb_divisions, self->division),
                          first, say (tinctures[self->second]));
}

static char *
name_charges (const ChbCoat *self)
{
  int count = chb_coat_count_charges (self);

  if (count == 1)
    return g_strdup (say (charges[self->charge][0]));
  /* Translators: a number and a plural */
  return g_strdup_printf (count == 2 && !self->ordinary ? C_ ("blazon", "%s %s in fess")
                                                        : C_ ("blazon: number", "%s %s"),
                          say (numbers[count]), say (charges[self->charge][1]));
}

static char *
blazon_bearings (const ChbCoat *self)
{
  g_autofree char *named = self->charge ? name_charges (self) : NULL;
  g_autofree char *charge = named ? with_tincture (named, self->charge_tincture) : NULL;
  const char *bare = self->ordinary ? say (ordinaries[self->ordinary]) : NULL;
  g_autofree char *ordinary = bare ? with_tincture (bare, self->ordinary_tincture) : NULL;
  gboolean alike = self->ordinary_tincture == self->charge_tincture;

  if (!charge || !ordinary)
    return g_strdup (charge ? charge : ordinary);
  if (self->on_ordinary)
    return g_strdup_printf (C_ ("blazon", "on %s %s"), ordinary, charge);
  if (self->ordinary == CHB_ORDINARY_CHIEF)
    return g_strdup_printf (C_ ("blazon", "%s and %s"), alike ? named : charge, ordinary);
  if (self->ordinary == CHB_ORDINARY_BORDURE)
    return g_strdup_printf (C_ ("blazon", "%s within %s"), alike ? named : charge, ordinary);
  return g_strdup_printf (C_ ("blazon", "%s between %s"), alike ? bare : ordinary, charge);
}

char *
chb_coat_blazon (const ChbCoat *self)
{
  g_autofree char *field = blazon_field (self);
  g_autofree char *bearings = blazon_bearings (self);

  return bearings ? g_strdup_printf (C_ ("blazon", "%s, %s"), field, bearings) : g_steal_pointer (&field);
}
