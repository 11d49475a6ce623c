#include "play/tournament/chb-pairings.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-registration.h"
#include "rules/contest/chb-knockout.h"

ChbPairing *
chb_pairing_find (const ChbEvent *event, const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbPairing, pairing, person)
    if (chb_parent (pairing) == event)
      return pairing;
  return NULL;
}

gboolean
chb_pairing_fix (ChbEvent *event, const ChbKnight *a, const ChbKnight *b, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Fix a Pairing"));
  const ChbKnight *people[CHB_N_SIDES] = { a, b };
  ChbPairing *pairing;

  if (!chb_event_is_paired (event))
    return chb_refuse (error, _ ("%s has no pairings"), chb_event_title (event));
  if (event->stage != CHB_STAGE_OPEN)
    return chb_refuse (error, _ ("The draw has been made: swap places instead"));
  if (!a || !b || a == b)
    return chb_refuse (error, _ ("Choose two different entrants"));
  pairing = CHB_ADD (ChbPairing, chb_campaign_of (event), event);
  CHB_FOREACH_SIDE (side)
    {
      if (people[side]->state != CHB_STATE_ACTIVE)
        return chb_refuse (error, _ ("%s is dead or retired"), chb_shown_name (people[side]));
      if (chb_pairing_find (event, people[side]))
        chb_remove (chb_pairing_find (event, people[side]));
      if (((const ChbTournament *) chb_parent (event))->lesser)
        chb_invite (chb_parent (event), people[side]);
      CHB_SET (pairing, side[side], chb_id (people[side]));
    }
  return chb_change_commit (change);
}

void
chb_pairing_remove (ChbPairing *pairing)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (pairing), _ ("Remove the Pairing"));

  chb_remove (pairing);
  chb_change_commit (change);
}

/* In either format the seeds at the two ends of a full field meet first, and so on inwards. The byes are at
 * the outside, so the pairs go in the middle. */
void
chb_pairings_seat (const ChbEvent *event, GPtrArray *seeds)
{
  int count = (int) seeds->len, n_pairs = 0;
  g_autoptr (GPtrArray) paired = NULL;
  int middle;

  if (count < 2 || !CHB_FIRST_OF (ChbPairing, event))
    return;
  middle = chb_event_is_knockout (event) ? 1 << (chb_knockout_rounds (count) - 1) : (count + 1) / 2;
  paired = g_ptr_array_new ();
  CHB_FOREACH_OF (ChbPairing, pairing, event)
    {
      gpointer a = chb_campaign_find (chb_campaign_of (event), pairing->side[CHB_SIDE_A]);
      gpointer b = chb_campaign_find (chb_campaign_of (event), pairing->side[CHB_SIDE_B]);

      if (a == b || middle + n_pairs == count || !g_ptr_array_find (seeds, a, NULL)
          || !g_ptr_array_remove (seeds, b))
        continue;
      g_ptr_array_remove (seeds, a);
      g_ptr_array_insert (paired, 0, a);
      g_ptr_array_add (paired, b);
      n_pairs++;
    }
  for (guint i = 0; i < paired->len; i++)
    g_ptr_array_insert (seeds, middle - n_pairs + (int) i, paired->pdata[i]);
}
