#include "model/records/chb-horse.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"

static const ChbTerm sexes[] = {
  { "unknown", N_ ("Not known") },
  { "stallion", N_ ("Stallion") },
  { "gelding", N_ ("Gelding") },
  { "mare", N_ ("Mare") },
  { NULL, NULL },
};

static const ChbTerm colours[] = {
  { "unknown", N_ ("Not known") }, { "bay", N_ ("Bay") },         { "chestnut", N_ ("Chestnut") },
  { "grey", N_ ("Grey") },         { "black", N_ ("Black") },     { "dun", N_ ("Dun") },
  { "roan", N_ ("Roan") },         { "piebald", N_ ("Piebald") }, { NULL, NULL },
};

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbHorse, load, "load", INT, N_ ("Load (lb)")), .min = 1, .max = 2000, .initial = 220,
    .required = TRUE },
  { CHB_FIELD (ChbHorse, initiative, "initiative", INT, N_ ("Initiative")), .min = 0, .max = 200,
    .required = TRUE },
  { CHB_FIELD (ChbHorse, endurance, "endurance", INT, N_ ("Endurance")), .min = 1, .max = 50, .initial = 16,
    .required = TRUE },
  { CHB_FIELD (ChbHorse, dodge, "dodge", INT, N_ ("Dodge")), .min = 0, .max = 200, .required = TRUE },
  { CHB_FIELD (ChbHorse, born, "born", DATE, N_ ("Born")), .is_birth = TRUE },
  { CHB_FIELD (ChbHorse, sex, "sex", ENUM, N_ ("Sex")), .terms = sexes },
  { CHB_FIELD (ChbHorse, colour, "colour", ENUM, N_ ("Colour")), .terms = colours },
  { CHB_FIELD (ChbHorse, is_at_fair, "at-fair", BOOL, NULL) },
  { CHB_FIELD (ChbHorse, lame_until, "lame-until", DATE, N_ ("Lame until")) },
  { CHB_FIELD (ChbHorse, dead, "dead", BOOL, N_ ("Dead")) },
  { CHB_FIELD (ChbHorse, notes, "notes", TEXT, N_ ("Notes")) },
  { CHB_FIELD (ChbHorse, portrait, "portrait", CODES, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbHorse, chb_horse, .element = "horse", .section = "ostlers",
                   .index = chb_possession_index)

int
chb_horse_age (const ChbHorse *self)
{
  return self->born == 0
             ? -1
             : MAX (0, chb_date_year (chb_campaign_of (self)->today) - chb_date_year (self->born));
}

gboolean
chb_horse_is_at_pasture (const ChbHorse *self)
{
  return chb_horse_age (self) >= chb_tables_of (self)->stable.pasture;
}

gboolean
chb_horse_is_of_working_age (const ChbHorse *self)
{
  return self->born == 0
         || (chb_horse_age (self) >= chb_tables_of (self)->stable.ridden && !chb_horse_is_at_pasture (self));
}

char *
chb_horse_describe (const ChbHorse *self)
{
  g_autofree char *sex = self->sex && self->colour ? chb_terms_label_within (sexes, self->sex) : NULL;
  GString *text = g_string_new (NULL);

  if (sex)
    /* Translators: a horse's colour and its sex, as in "Bay mare". */
    g_string_printf (text, C_ ("horse", "%s %s"), chb_terms_label (colours, self->colour), sex);
  else if (self->sex || self->colour)
    g_string_assign (text, self->sex ? chb_terms_label (sexes, self->sex)
                                     : chb_terms_label (colours, self->colour));
  if (self->born != 0 && !self->dead)
    g_string_append_printf (chb_text_separate (text, ", "), _ ("aged %d"), chb_horse_age (self));
  return g_string_free (text, FALSE);
}
