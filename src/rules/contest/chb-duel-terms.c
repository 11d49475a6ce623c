#include "rules/contest/chb-duel-terms.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_duel_forms[] = {
  { "joust", N_ ("With the lance") },
  { "foot", N_ ("On foot") },
  { "both", N_ ("With the lance, then on foot") },
  { "wrestling", N_ ("Wrestling") },
  { NULL, NULL },
};

const ChbTerm chb_duel_arms[] = {
  { "peace", N_ ("Of peace: blunted") },
  { "war", N_ ("Of war: edge and point") },
  { NULL, NULL },
};

const ChbTerm chb_duel_ends[] = {
  { "courses", N_ ("A number of courses or rounds") },
  { "fall", N_ ("The first fall") },
  { "blood", N_ ("First blood") },
  { "yield", N_ ("One of them yields") },
  { "death", N_ ("Death") },
  { NULL, NULL },
};
