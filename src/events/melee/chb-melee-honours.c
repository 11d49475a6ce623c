#include "events/melee/chb-melee-honours.h"

#include "events/melee/rules/chb-dusk.h"
#include "model/records/chb-effect.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-outcome.h"
#include "play/tournament/chb-rounds-format.h"

/* The bout that the title and the places hang on. */
static const ChbBout *
find_cause (const ChbEvent *event)
{
  g_autoptr (GPtrArray) dusk = chb_rounds_bouts (event, CHB_MELEE_DUSK, CHB_MELEE_DUSK);

  return dusk->len > 0 ? dusk->pdata[0] : chb_event_team_bout (event);
}

static int
worth_taken (const ChbEntrant *captor)
{
  int worth = 0;

  CHB_FOREACH_OF (ChbEntrant, captive, chb_entrant_person (captor))
    if (captive->captor == captor->person && chb_parent (captive) == chb_parent (captor))
      worth += chb_captive_worth (chb_entrant_person (captive));
  return worth;
}

static int
compare_men (gconstpointer a, gconstpointer b, gpointer data)
{
  const ChbMerit *merits = data;

  return chb_merit_compare (&merits[*(const int *) a], &merits[*(const int *) b]);
}

static void
place_the_rest (const ChbEvent *event, const ChbKnight *champion)
{
  g_autofree ChbMerit *merits = chb_melee_list_merits (event);
  g_autoptr (GArray) men = g_array_new (FALSE, FALSE, sizeof (int));
  const ChbBout *cause = find_cause (event);

  for (int man = 0; man < chb_entrants_count (event); man++)
    if (merits[man].is_free && chb_entrant_at (event, man)->person != chb_id (champion))
      g_array_append_val (men, man);
  g_array_sort_with_data (men, compare_men, merits);
  for (int i = 0; i < MIN ((int) men->len, chb_tables_of (event)->melee.placed - 1); i++)
    chb_outcome_place (cause, chb_entrant_person (chb_entrant_at (event, g_array_index (men, int, i))),
                       i + 2);
}

gboolean
chb_melee_saw_the_day_out (const ChbEntrant *entrant)
{
  return entrant->standing == CHB_STANDING_ENTERED && chb_entrant_person (entrant)->state == CHB_STATE_ACTIVE;
}

ChbMerit *
chb_melee_list_merits (const ChbEvent *event)
{
  ChbMerit *merits = g_new0 (ChbMerit, (gsize) chb_entrants_count (event)), *merit = merits;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *person = chb_entrant_person (entrant);
      const ChbBout *dusk = chb_bouts_latest_of (event, person);
      g_autofree ChbContest *contest =
          chb_event_kind_set_up (chb_event_kind (event), chb_event_conditions (event), person, NULL);

      *merit++ = (ChbMerit){ .is_free = chb_melee_saw_the_day_out (entrant) && !entrant->captor,
                             .is_acclaimed = dusk && dusk->score == CHB_ACCLAIMED,
                             .team = chb_entrant_side (entrant),
                             .worth = worth_taken (entrant),
                             .breaks = entrant->breaks,
                             .prowess = chb_dusk_eml (&contest->side[CHB_SIDE_A]) };
    }
  return merits;
}

ChbKnight *
chb_melee_nominate (const ChbEvent *event)
{
  g_autofree ChbMerit *merits = chb_melee_list_merits (event);
  int best =
      chb_merits_nominate (merits, chb_entrants_count (event), (ChbDay) chb_event_team_bout (event)->score);

  return best >= 0 ? chb_entrant_person (chb_entrant_at (event, best)) : NULL;
}

void
chb_melee_crown (const ChbEvent *event, ChbKnight *champion)
{
  const ChbBout *cause = find_cause (event);

  if (cause->round == CHB_MELEE_DUSK)
    chb_outcome_revert (cause, TRUE);
  place_the_rest (event, champion);
  chb_outcome_finish_event (cause, champion);
}

void
chb_melee_place_again (const ChbEvent *event)
{
  const ChbBout *cause = find_cause (event);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place > 1)
      CHB_CAUSE (cause, entrant, place, 0);
  place_the_rest (event, chb_event_champion (event));
}
