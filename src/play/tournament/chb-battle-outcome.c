#include "play/tournament/chb-battle-outcome.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-horse.h"
#include "play/bouts/chb-improvement.h"
#include "play/bouts/chb-outcome.h"
#include "play/money/chb-captures.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle.h"

/* NULL if the roster is full. */
static ChbKnight *
meet_stranger (const ChbEvent *battle, ChbSide side, ChbRank rank)
{
  ChbKnight *stranger = chb_add_person (chb_campaign_of (battle), "", rank, FALSE, NULL);
  g_autofree char *title = chb_event_full_title (battle);
  g_autofree char *notes =
      g_strdup_printf (_ ("Met in the field: %s. Side: %s."), title, chb_event_team_name (battle, side));
  g_autofree char *bare = chb_text_bare (notes);

  if (stranger)
    {
      CHB_SET (stranger, state, CHB_STATE_RETIRED);
      CHB_SET_TEXT (stranger, notes, bare);
    }
  return stranger;
}

static ChbKnight *
find_commander (ChbEvent *battle, ChbSide side)
{
  ChbKnight *commander = CHB_FIND (ChbKnight, chb_campaign_of (battle), battle->commanders[side]);

  if (!commander || commander->state == CHB_STATE_DEAD)
    commander = meet_stranger (battle, side, CHB_RANK_LANDED);
  CHB_SET (battle, commanders[side], chb_id (commander));
  return commander;
}

void
chb_battle_outcome_absent (const ChbBout *bout, int man)
{
  ChbEntrant *entrant = chb_entrant_at (chb_parent (bout), man);

  if (entrant)
    CHB_CAUSE (bout, entrant, standing, CHB_STANDING_WITHDRAWN);
}

void
chb_battle_outcome_wound (const ChbBout *bout, const ChbWoundFigures *wound)
{
  ChbKnight *person = chb_entrant_person_at (chb_parent (bout), wound->man);

  if (person && wound->points > 0 && chb_wound_figures_are_valid (wound))
    chb_add_injury (person, wound->place, wound->flank, wound->aspect, wound->severity, wound->points, bout);
}

void
chb_battle_outcome_kill (const ChbBout *bout, int man)
{
  chb_outcome_kill (bout, chb_entrant_person_at (chb_parent (bout), man));
}

void
chb_battle_outcome_kill_horse (const ChbBout *bout, ChbId horse)
{
  chb_outcome_kill_horse (bout, CHB_FIND (ChbHorse, chb_campaign_of (bout), horse));
}

void
chb_battle_outcome_lame_horse (const ChbBout *bout, ChbId horse, int days)
{
  ChbHorse *mount = CHB_FIND (ChbHorse, chb_campaign_of (bout), horse);

  if (mount)
    CHB_CAUSE (bout, mount, lame_until, MIN (chb_campaign_of (bout)->today + days, CHB_LAST_DATE));
}

void
chb_battle_outcome_capture (const ChbBout *bout, int captive, int captor)
{
  ChbEntrant *entrant = chb_entrant_at (chb_parent (bout), captive);
  ChbKnight *holder;

  if (!entrant)
    return;
  /* A captor who was killed later in the day leaves his prisoner to the commander. */
  holder = captor != captive && chb_entrant_person_at (chb_parent (bout), captor)
                   && chb_entrant_person_at (chb_parent (bout), captor)->state != CHB_STATE_DEAD
               ? chb_entrant_person_at (chb_parent (bout), captor)
               : find_commander (chb_parent (bout), chb_other (chb_entrant_side (entrant)));
  if (!holder || holder == chb_entrant_person (entrant))
    return;
  CHB_CAUSE (bout, entrant, captor, chb_id (holder));
  chb_captures_add (chb_entrant_person (entrant), holder, bout);
}

void
chb_battle_outcome_take_stranger (const ChbBout *bout, int captor, ChbRank rank)
{
  const ChbEntrant *entrant = chb_entrant_at (chb_parent (bout), captor);
  ChbKnight *stranger =
      entrant ? meet_stranger (chb_parent (bout), chb_other (chb_entrant_side (entrant)), rank) : NULL;

  if (stranger)
    chb_captures_add (stranger, chb_entrant_person (entrant), bout);
}

void
chb_battle_outcome_renown (const ChbBout *bout, int man, int renown)
{
  ChbKnight *person = chb_entrant_person_at (chb_parent (bout), man);

  if (person)
    CHB_CAUSE (bout, person, renown, person->renown + renown);
}

void
chb_battle_outcome_improve (const ChbBout *bout, int man, int rolls)
{
  if (chb_entrant_person_at (chb_parent (bout), man))
    chb_improvement_grant (chb_entrant_at (chb_parent (bout), man), rolls);
}

CHB_NAME_FIGURES (RenownNote, man, renown);

void
chb_battle_outcome_settle (const ChbBout *bout, const ChbBattleOutcome *outcome)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  g_autofree int *renown = g_new0 (int, outcome->n_men);

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      RenownNote note = CHB_FIGURES_AS (RenownNote, line->figures);

      if (line->code == outcome->wound)
        chb_battle_outcome_wound (bout, &line->figures.wound);
      else if (line->code == outcome->horse_killed && note.man >= 0 && note.man < outcome->n_men)
        chb_battle_outcome_kill_horse (bout, (ChbId) outcome->horse[note.man]);
      else if (line->code == outcome->renown && note.man >= 0 && note.man < outcome->n_men)
        renown[note.man] += note.renown;
    }
  /* The dead come first, since a commander who has fallen holds no prisoners. */
  for (int man = 0; man < outcome->n_men; man++)
    if (outcome->state[man] == outcome->dead)
      chb_battle_outcome_kill (bout, man);
  for (int man = 0; man < outcome->n_men; man++)
    {
      if (outcome->state[man] == outcome->absent)
        chb_battle_outcome_absent (bout, man);
      else if (outcome->state[man] == outcome->captive)
        chb_battle_outcome_capture (bout, man, outcome->captor[man] - 1);
      chb_battle_outcome_renown (bout, man, renown[man]);
    }
}
