#include "model/records/chb-horse.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbHorse, load, "load", INT, N_ ("Load (lb)")), .min = 1, .max = 2000, .initial = 220,
    .required = TRUE },
  { CHB_FIELD (ChbHorse, initiative, "initiative", INT, N_ ("Initiative")), .min = 0, .max = 200,
    .required = TRUE },
  { CHB_FIELD (ChbHorse, endurance, "endurance", INT, N_ ("Endurance")), .min = 1, .max = 50, .initial = 16,
    .required = TRUE },
  { CHB_FIELD (ChbHorse, dodge, "dodge", INT, N_ ("Dodge")), .min = 0, .max = 200, .required = TRUE },
  { CHB_FIELD (ChbHorse, lame_until, "lame-until", DATE, N_ ("Lame until")) },
  { CHB_FIELD (ChbHorse, dead, "dead", BOOL, N_ ("Dead")) },
  { CHB_FIELD (ChbHorse, notes, "notes", TEXT, N_ ("Notes")) },
  { CHB_FIELD (ChbHorse, portrait, "portrait", CODES, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbHorse, chb_horse, .element = "horse", .section = "ostlers",
                   .index = chb_possession_index)
