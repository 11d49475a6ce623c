#include "events/melee/chb-melee-teams.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/rules/chb-unit-plan.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-fighter-builder.h"
#include "play/realm/chb-succession.h"

static int
serial_of (const ChbKnight *person)
{
  return person ? (int) CHB_ID_SERIAL (chb_id (person)) : 0;
}

static void
plan_team (const ChbEvent *event, ChbSide team, int *letters)
{
  g_autoptr (GArray) men = g_array_new (FALSE, FALSE, sizeof (ChbPlannedMan));
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (int));
  int index = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      if (chb_entrant_side (entrant) == team && chb_melee_takes_part (entrant) && !entrant->captor)
        {
          ChbPlannedMan man = { serial_of (chb_melee_following (entrant)),
                                serial_of (chb_melee_banner (entrant)),
                                chb_melee_is_heavy (chb_entrant_person (entrant)), entrant->unit };

          g_array_append_val (men, man);
          g_array_append_val (indices, index);
        }
      index++;
    }
  chb_plan_units ((ChbPlannedMan *) men->data, (int) men->len, chb_tables_of (event));
  for (guint i = 0; i < men->len; i++)
    letters[g_array_index (indices, int, i)] = g_array_index (men, ChbPlannedMan, i).unit;
}

ChbKnight *
chb_melee_following (const ChbEntrant *entrant)
{
  const ChbKnight *person = chb_entrant_person (entrant);

  return chb_melee_is_disguised (entrant) ? NULL : chb_following_lord (person);
}

ChbKnight *
chb_melee_banner (const ChbEntrant *entrant)
{
  ChbKnight *person = chb_entrant_person (entrant);
  ChbKnight *lord = chb_is_lord (person) ? person : chb_liege_of (person);

  if (chb_melee_is_disguised (entrant))
    return NULL;
  if (!lord || !chb_is_lord (lord) || *lord->alias)
    lord = chb_following_lord (person);
  return lord && !*lord->alias ? lord : NULL;
}

GPtrArray *
chb_melee_list_following (ChbEntrant *entrant)
{
  const ChbKnight *lord = chb_melee_following (entrant);
  GPtrArray *entrants = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntrant, other, chb_parent (entrant))
    if (other == entrant || (lord && other->team == entrant->team && chb_melee_following (other) == lord))
      g_ptr_array_add (entrants, other);
  return entrants;
}

gboolean
chb_melee_is_heavy (const ChbKnight *knight)
{
  const ChbHorse *horse = chb_knight_horse (knight);

  return horse && chb_possession_role (horse) == CHB_ROLE_WAR_HORSE && chb_knight_has_full_mail (knight);
}

/* A guard rides with his friend, unless the GM has put him elsewhere. */
int *
chb_melee_plan_units (const ChbEvent *event)
{
  int *letters = g_new0 (int, (gsize) chb_entrants_count (event) + 1), man = 0;

  CHB_FOREACH_SIDE (team)
    plan_team (event, team, letters);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbEntrant *ward = entrant->aim == CHB_MELEE_AIM_GUARD ? chb_melee_mark (entrant) : NULL;

      if (ward && entrant->unit == 0 && letters[man] > 0 && letters[chb_entrant_index (ward)] > 0)
        letters[man] = letters[chb_entrant_index (ward)];
      man++;
    }
  return letters;
}

/* The heir of a lord who has given up the lists leads in his place. */
static ChbRank
rank_in_the_field (const ChbEntrant *entrant)
{
  const ChbKnight *knight = chb_entrant_person (entrant), *lord = chb_melee_banner (entrant);

  return lord && lord->state == CHB_STATE_RETIRED
                 && (knight->house == lord->house || lord->heir == chb_id (knight))
                 && chb_following_leader (lord) == knight
             ? MIN (lord->rank, knight->rank)
             : chb_knight_seeming_rank (knight);
}

ChbKnight *
chb_melee_commander (const ChbEvent *event, ChbTeam team)
{
  ChbKnight *best = CHB_FIND (ChbKnight, chb_campaign_of (event),
                              event->commanders[team == CHB_TEAM_NORTH ? CHB_SIDE_A : CHB_SIDE_B]);
  const ChbEntrant *chosen = chb_entrant_find (event, best);
  const ChbBout *day_bout = chb_event_team_bout (event);
  ChbRank best_rank = CHB_RANK_COMMONER;

  if (chosen && chosen->team == team
      && ((day_bout && chb_bout_has_ended (day_bout)) || chb_melee_takes_part (chosen)))
    return best;
  best = NULL;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      ChbKnight *knight = chb_entrant_person (entrant);
      ChbRank rank = rank_in_the_field (entrant);

      if (entrant->team == team
          && (!best || rank < best_rank || (rank == best_rank && knight->renown > best->renown))
          && chb_melee_takes_part (entrant))
        {
          best = knight;
          best_rank = rank;
        }
    }
  return best;
}

gboolean
chb_melee_is_in_a_capture (const ChbEntrant *entrant)
{
  CHB_FOREACH_OF (ChbEntrant, captive, chb_entrant_person (entrant))
    if (chb_parent (captive) == chb_parent (entrant) && captive->captor)
      return TRUE;
  return FALSE;
}

int
chb_melee_count_prisoners (const ChbEvent *event, ChbTeam captors)
{
  int count = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    count += entrant->team != captors && entrant->captor ? 1 : 0;
  return count;
}

gboolean
chb_melee_check_unfought (const ChbEvent *event, GError **error)
{
  const ChbBout *day_bout = chb_event_team_bout (event);

  if (!day_bout)
    return chb_refuse (error, _ ("The teams have not been dealt"));
  return !chb_bout_has_begun (day_bout) || chb_refuse (error, _ ("The day has begun"));
}

gboolean
chb_melee_move (const GPtrArray *entrants, ChbTeam team, GError **error)
{
  g_autoptr (ChbChange) change = NULL;

  g_return_val_if_fail (entrants->len > 0 && team != CHB_TEAM_NONE, FALSE);

  if (!chb_melee_check_unfought (chb_parent (entrants->pdata[0]), error))
    return FALSE;
  change = chb_change_begin (chb_campaign_of (entrants->pdata[0]), _ ("Change Team"));
  for (guint i = 0; i < entrants->len; i++)
    {
      ChbEntrant *entrant = entrants->pdata[i];

      if (entrant->team == team)
        continue;
      if (chb_melee_is_in_a_capture (entrant))
        return chb_refuse (error, _ ("A capture is recorded for %s. Change that fate first."),
                           chb_shown_name (chb_entrant_person (entrant)));
      CHB_SET (entrant, team, team);
      CHB_SET (entrant, unit, 0);
    }
  return chb_change_commit (change);
}

gboolean
chb_melee_change_team (ChbEntrant *entrant, GError **error)
{
  g_autoptr (GPtrArray) one = g_ptr_array_new ();

  g_ptr_array_add (one, entrant);
  return chb_melee_move (one, entrant->team == CHB_TEAM_NORTH ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH, error);
}

gboolean
chb_melee_post (const GPtrArray *entrants, int letter, GError **error)
{
  g_autoptr (ChbChange) change = NULL;

  g_return_val_if_fail (entrants->len > 0 && letter >= 0 && letter <= CHB_MOST_MELEE_UNITS, FALSE);

  if (!chb_melee_check_unfought (chb_parent (entrants->pdata[0]), error))
    return FALSE;
  change = chb_change_begin (chb_campaign_of (entrants->pdata[0]), _ ("Change Unit"));
  for (guint i = 0; i < entrants->len; i++)
    {
      ChbEntrant *entrant = entrants->pdata[i];

      CHB_SET (entrant, unit, letter);
    }
  return chb_change_commit (change);
}

gboolean
chb_melee_appoint (const ChbEntrant *commander, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (commander), _ ("Choose a Commander"));
  ChbEvent *event = chb_parent (commander);

  if (!chb_melee_check_unfought (event, error) || !chb_melee_check_rides (commander, error))
    return FALSE;
  CHB_SET (event, commanders[chb_entrant_side (commander)], commander->person);
  return chb_change_commit (change);
}
