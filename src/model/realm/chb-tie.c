#include "model/realm/chb-tie.h"

#include "model/store/chb-change.h"

static const ChbTerm kinds[] = {
  { "rivals", NULL },     { "beaten", NULL },    { "captured", NULL }, { "bested", NULL }, { "maimed", NULL },
  { "kin-killed", NULL }, { "defaulted", NULL }, { "named", NULL },    { NULL, NULL },
};

static const ChbField fields[] = {
  { CHB_FIELD (ChbTie, what, "what", ENUM, NULL), .terms = kinds, .required = TRUE },
  { CHB_FIELD (ChbTie, one, "one", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT), .required = TRUE },
  { CHB_FIELD (ChbTie, other, "other", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT), .required = TRUE },
  { CHB_FIELD (ChbTie, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbTie, name, "name", LINE, NULL) },
  { CHB_FIELD (ChbTie, secret, "secret", BOOL, NULL) },
  { CHB_FIELD (ChbTie, cause, "cause", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_BOUT, CHB_KIND_INJURY, CHB_KIND_RANSOM) },
  { CHB_FIELD (ChbTie, earlier, "earlier", ID, NULL), .refers = CHB_KINDS (CHB_KIND_BOUT, CHB_KIND_RANSOM) },
  { CHB_FIELD (ChbTie, victim, "victim", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbTie, ended, "ended", DATE, NULL) },
  { CHB_FIELD (ChbTie, made_after, "made-after", INT, NULL), .max = CHB_LAST_SERIAL },
  { CHB_FIELD (ChbTie, ended_after, "ended-after", INT, NULL), .max = CHB_LAST_SERIAL },
  { 0 },
};

CHB_DEFINE_RECORD (ChbTie, chb_tie, .element = "tie", .section = "ties")

ChbId
chb_tie_partner (const ChbTie *self, gconstpointer person)
{
  return self->one == chb_id (person) ? self->other : self->one;
}

gboolean
chb_tie_joins (const ChbTie *self, gconstpointer a, gconstpointer b)
{
  return (self->one == chb_id (a) && self->other == chb_id (b))
         || (self->one == chb_id (b) && self->other == chb_id (a));
}

gboolean
chb_are_rivals (gconstpointer a, gconstpointer b)
{
  if (a && b)
    CHB_FOREACH_OF (ChbTie, tie, a)
      if (chb_tie_joins (tie, a, b) && tie->what != CHB_TIE_NAMED && !tie->ended)
        return TRUE;
  return FALSE;
}

void
chb_ties_withdraw (gconstpointer cause)
{
  while (CHB_FIRST_OF (ChbTie, cause))
    chb_remove (CHB_FIRST_OF (ChbTie, cause));
}
