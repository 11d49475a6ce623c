#include "model/records/chb-entrant.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_standings[] = {
  { "entered", N_ ("Entered") },
  { "withdrawn", N_ ("Withdrawn") },
  { "disqualified", N_ ("Disqualified") },
  { NULL, NULL },
};

const ChbTerm chb_teams[] = {
  { "none", NULL },
  { "north", N_ ("The North") },
  { "south", N_ ("The South") },
  { NULL, NULL },
};

static void
index_open (ChbRecord *record, int sign)
{
  const ChbEntrant *self = (ChbEntrant *) record;

  if (sign > 0)
    chb_record_set_open (record, self->owes_roll);
}

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_EVENT),
  { CHB_FIELD (ChbEntrant, person, "person", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { CHB_FIELD (ChbEntrant, standing, "standing", ENUM, NULL), .terms = chb_standings },
  { CHB_FIELD (ChbEntrant, place, "place", INT, NULL), .min = 0, .max = 99999 },
  { CHB_FIELD (ChbEntrant, team, "team", ENUM, NULL), .terms = chb_teams },
  { CHB_FIELD (ChbEntrant, captor, "captor", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbEntrant, breaks, "breaks", INT, NULL), .max = 99 },
  { CHB_FIELD (ChbEntrant, owes_roll, "owes-roll", BOOL, NULL) },
  { CHB_FIELD (ChbEntrant, more_rolls, "more-rolls", INT, NULL), .max = 99 },
  { CHB_FIELD (ChbEntrant, post, "post", INT, NULL), .max = 99 },
  { CHB_FIELD (ChbEntrant, unit, "unit", INT, NULL), .max = CHB_MOST_MELEE_UNITS },
  { CHB_FIELD (ChbEntrant, aim, "aim", ENUM, NULL), .terms = chb_melee_aims },
  { CHB_FIELD (ChbEntrant, mark, "mark", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .is_unlinked = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbEntrant, chb_entrant, .element = "entrant", .index = index_open)

ChbEntrant *
chb_entrant_find (const ChbEvent *event, const ChbKnight *person)
{
  if (person)
    CHB_FOREACH_NEWEST_OF (ChbEntrant, entrant, person)
      if (entrant->record.parent == chb_id (event) && entrant->person == chb_id (person))
        return entrant;
  return NULL;
}

int
chb_entrants_count (const ChbEvent *event)
{
  return (int) chb_record_count_referrers (event, CHB_KIND_ENTRANT);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (*(const ChbEntrant *const *) a)->place - (*(const ChbEntrant *const *) b)->place;
}

void
chb_entrants_sort_by_place (GPtrArray *entrants)
{
  g_ptr_array_sort (entrants, compare_places);
}

GPtrArray *
chb_entrants_by_place (const ChbEvent *event)
{
  GPtrArray *placed = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place > 0)
      g_ptr_array_add (placed, entrant);
  chb_entrants_sort_by_place (placed);
  return placed;
}

ChbKnight *
chb_entrant_person (const ChbEntrant *self)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (self), self->person);
}

ChbSide
chb_entrant_side (const ChbEntrant *self)
{
  return self->team == CHB_TEAM_SOUTH ? CHB_SIDE_B : CHB_SIDE_A;
}

int
chb_entrant_index (const ChbEntrant *self)
{
  int index = 0;

  CHB_FOREACH_OF (ChbEntrant, other, chb_parent (self))
    index += chb_id (other) < chb_id (self) ? 1 : 0;
  return index;
}

ChbEntrant *
chb_entrant_at (const ChbEvent *event, int man)
{
  return man >= 0 ? chb_record_nth_referrer (event, CHB_KIND_ENTRANT, (guint) man) : NULL;
}

ChbKnight *
chb_event_champion (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place == 1)
      return chb_entrant_person (entrant);
  return NULL;
}

ChbKnight *
chb_entrant_person_at (const ChbEvent *event, int man)
{
  const ChbEntrant *entrant = chb_entrant_at (event, man);

  return entrant ? chb_entrant_person (entrant) : NULL;
}
