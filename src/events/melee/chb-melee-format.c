/* A battle of two teams, and then a round in which each who took part has a bout of his own. */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-honours.h"
#include "events/melee/chb-melee-teams.h"
#include "model/records/chb-effect.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-rounds-format.h"

static void
lay_out (ChbEvent *event, const GPtrArray *people)
{
  chb_melee_deal (event, people);
  chb_rounds_add_bout (event, 1, 0, 0);
}

static gboolean
admit_late (ChbEvent *event, const ChbKnight *person, GError **error)
{
  if (chb_draw_has_begun (event))
    return chb_refuse (error, _ ("The day has begun"));
  chb_melee_deal_latecomer (chb_entrant_find (event, person));
  return TRUE;
}

static void
end_battle (const ChbBout *day_bout)
{
  g_autoptr (GHashTable) north = g_hash_table_new (NULL, NULL);
  ChbEvent *event = chb_parent (day_bout);
  int slot = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      if (entrant->team == CHB_TEAM_NORTH)
        g_hash_table_add (north, chb_entrant_person (entrant));
      if (chb_melee_saw_the_day_out (entrant) && entrant->captor)
        chb_melee_take_prisoner (day_bout, chb_entrant_person (entrant),
                                 CHB_FIND (ChbKnight, chb_campaign_of (event), entrant->captor));
      if (chb_melee_saw_the_day_out (entrant))
        chb_rounds_add_bout (event, CHB_MELEE_DUSK, slot, entrant->person);
      slot++;
    }
  chb_captures_trade (day_bout, north);
  if (!chb_bouts_first_open (event))
    chb_melee_crown (event, NULL);
}

static void
advance (ChbBout *bout)
{
  if (bout->round < CHB_MELEE_DUSK)
    end_battle (bout);
  else if (!chb_rounds_others_are_to_go (bout))
    chb_melee_crown (chb_parent (bout), chb_melee_nominate (chb_parent (bout)));
}

static void
retreat (ChbBout *bout)
{
  if (bout->round < CHB_MELEE_DUSK)
    chb_captures_withdraw (bout);
  chb_rounds_reopen (chb_parent (bout), bout->round);
}

static GPtrArray *
dependents (const ChbBout *bout)
{
  return chb_rounds_bouts (chb_parent (bout), bout->round + 1, CHB_MELEE_DUSK);
}

static char *
round_name (const ChbEvent *event, int round)
{
  return g_strdup (round < CHB_MELEE_DUSK ? _ ("The day") : _ ("Dusk"));
}

static gboolean
audit (const ChbEvent *event, GError **error)
{
  const ChbBout *day_bout = chb_event_team_bout (event);

  CHB_FOREACH_OF (ChbBout, bout, event)
    if (bout->round > CHB_MELEE_DUSK || bout->side[CHB_SIDE_B]
        || (bout->round == CHB_MELEE_DUSK) != (bout->side[CHB_SIDE_A] != 0)
        || (!bout->voided && bout->round < CHB_MELEE_DUSK) != (bout == day_bout))
      return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *captor = CHB_FIND (ChbKnight, chb_campaign_of (event), entrant->captor);

      if (captor
          && (!chb_entrant_find (event, captor) || chb_entrant_find (event, captor)->team == entrant->team))
        return chb_invalid (error, _ ("%s is not on the other team"), chb_shown_name (captor));
    }
  return TRUE;
}

const ChbEventFormat chb_melee_format = { lay_out, admit_late, NULL,       advance,
                                          retreat, dependents, round_name, audit };

void
chb_melee_take_prisoner (const ChbBout *day_bout, ChbKnight *captive, ChbKnight *captor)
{
  const struct ChbMeleeFigures *figures = &chb_tables_of (day_bout)->melee;

  CHB_CAUSE (day_bout, captor, renown, captor->renown + figures->captor_renown);
  CHB_CAUSE (day_bout, captive, renown, captive->renown + figures->captive_renown);
  chb_captures_add (captive, captor, day_bout);
}
