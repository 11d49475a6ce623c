#include "play/chb-event-kind.h"

#include <glib/gi18n-lib.h>

#include "model/chb-entrant.h"

const ChbEventKind *const chb_event_kinds[] = { &chb_joust_event, NULL };

static void
clear_reading (gpointer reading)
{
  g_free (((ChbReading *) reading)->sum);
}

const ChbEventKind *
chb_event_kind_find (const char *key)
{
  const ChbEventKind *const *kind = chb_event_kinds;

  while (*kind && !g_str_equal ((*kind)->key, key))
    kind++;
  return *kind;
}

const ChbEventKind *
chb_event_kind (const ChbEvent *event)
{
  return chb_event_kind_find (event->kind);
}

const ChbProgrammeRow *
chb_event_row (const ChbEvent *event)
{
  return chb_programme_rows_find (chb_tables_of (event)->events, event->kind);
}

const char *
chb_event_title (const ChbEvent *event)
{
  return _ (chb_event_row (event)->row.name);
}

ChbKnight *
chb_event_champion (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place == 1)
      return CHB_FIND (ChbKnight, chb_campaign_of (event), entrant->person);
  return NULL;
}

ChbContest *
chb_event_kind_set_up (const ChbEventKind *self, const ChbKnight *a, const ChbKnight *b)
{
  ChbContest *contest = g_malloc0 (self->rules->size);

  CHB_FOREACH_SIDE (side)
    {
      self->arm (side == CHB_SIDE_A ? a : b, &contest->side[side]);
      self->lend (side == CHB_SIDE_A ? a : b, &contest->side[side]);
    }
  return contest;
}

GArray *
chb_event_kind_read (const ChbEventKind *self, const ChbFighter *fighter)
{
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (ChbReading));

  g_array_set_clear_func (readings, clear_reading);
  self->read (fighter, readings);
  return readings;
}
