/* A battle has one bout from the day that it is planned, and gives no places. */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-occasion.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-outcome.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-rounds-format.h"

static void
lay_out (ChbEvent *event, const GPtrArray *people)
{
  chb_rounds_add_bout (event, 1, 0, 0);
}

static gboolean
admit_late (ChbEvent *event, const ChbKnight *person, GError **error)
{
  return chb_battle_can_change (event, error);
}

static gboolean
is_ready (const ChbBout *bout)
{
  return chb_event_date (chb_parent (bout)) <= chb_campaign_of (bout)->today;
}

static void
advance (ChbBout *bout)
{
  chb_deed_add (chb_campaign_of (bout), CHB_DEED_HELD, NULL, CHB_FIRST_OF (ChbOccasion, chb_parent (bout)));
  chb_outcome_finish_event (bout, NULL);
}

static void
retreat (ChbBout *bout)
{
  const ChbOccasion *occasion = CHB_FIRST_OF (ChbOccasion, chb_parent (bout));

  chb_captures_withdraw (bout);
  while (CHB_FIRST_OF (ChbDeed, occasion))
    chb_remove (CHB_FIRST_OF (ChbDeed, occasion));
  CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (bout))
    {
      CHB_SET (entrant, owes_roll, FALSE);
      CHB_SET (entrant, more_rolls, 0);
    }
}

static GPtrArray *
dependents (const ChbBout *bout)
{
  return g_ptr_array_new ();
}

static char *
round_name (const ChbEvent *event, int round)
{
  return chb_date_describe_day (chb_event_date (event));
}

static gboolean
audit (const ChbEvent *event, GError **error)
{
  const ChbBattleSystem *system = chb_battle_system (event);
  g_autofree gpointer setup = NULL;

  if (event->stage == CHB_STAGE_OPEN)
    return chb_invalid (error, _ ("The event’s stage does not agree with its bouts"));
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (bout->round != 1 || bout->side[CHB_SIDE_A] || bout->side[CHB_SIDE_B]
        || bout->voided == (bout == chb_event_team_bout (event)))
      return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
  if (chb_entrants_count (event) > system->most_men)
    return chb_invalid (error, _ ("%s takes at most %d knights"), _ (system->title), system->most_men);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->team == CHB_TEAM_NONE || (system->is_one_sided && entrant->team != CHB_TEAM_NORTH)
        || entrant->post >= (system->posts ? chb_terms_count (system->posts) : 1) || entrant->place != 0)
      return chb_invalid (error, _ ("%s cannot be placed there"),
                          chb_shown_name (chb_entrant_person (entrant)));
  setup = chb_battle_read_setup (event, error);
  return setup != NULL;
}

const ChbEventFormat chb_battle_format = { lay_out, admit_late, is_ready,   advance,
                                           retreat, dependents, round_name, audit };
