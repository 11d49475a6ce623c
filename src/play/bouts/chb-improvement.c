#include "play/bouts/chb-improvement.h"

#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"

void
chb_improve_entrants (const ChbTournament *tournament)
{
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    CHB_FOREACH_OF (ChbEntrant, entrant, event)
      chb_improvement_grant (entrant, 1);
}

void
chb_improvement_grant (ChbEntrant *entrant, int rolls)
{
  const ChbKnight *person = chb_entrant_person (entrant);

  if (person->state == CHB_STATE_DEAD || rolls <= 0)
    return;
  CHB_SET (entrant, more_rolls, rolls - 1);
  if (chb_knight_rolls_his_own (person))
    CHB_SET (entrant, owes_roll, TRUE);
  else
    for (int i = 0; i < rolls; i++)
      chb_improve (entrant, chb_improvement_question (entrant).value);
}

ChbLine
chb_improvement_question (const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  ChbSkill skill = chb_event_kind (event)->skill;
  ChbRng rng = chb_rng_branch (chb_event_stream (event, "improvement"), entrant->person);
  int level = chb_entrant_person (entrant)->skill[skill];
  int bonus = chb_tables_of (entrant)->years.improvement_bonus;

  if (entrant->more_rolls > 0)
    rng = chb_rng_branch (rng, entrant->more_rolls);
  return (ChbLine){ .kind = CHB_LINE_ROLL,
                    .count = 1,
                    .sides = 100,
                    .target = level - bonus,
                    .value = chb_rng_die (&rng, 100),
                    .figures = { { (int) skill, level, bonus } } };
}

gboolean
chb_improve (ChbEntrant *entrant, int roll)
{
  ChbKnight *person = chb_entrant_person (entrant);
  ChbSkill skill = chb_event_kind (chb_parent (entrant))->skill;
  /* A battle can be set aside after its rolls, and a closed tournament cannot. */
  const ChbBout *cause =
      chb_belongs_to_battle (entrant) ? CHB_FIRST_OF (ChbBout, chb_parent (entrant)) : NULL;

  CHB_SET (entrant, owes_roll, entrant->owes_roll && entrant->more_rolls > 0);
  CHB_SET (entrant, more_rolls, MAX (0, entrant->more_rolls - 1));
  if (roll <= chb_improvement_question (entrant).target
      || person->skill[skill] == chb_record_field (person, &person->skill[skill])->max)
    return FALSE;
  CHB_CAUSE (cause, person, skill[skill], person->skill[skill] + 1);
  chb_deed_set_figures (chb_deed_add (chb_campaign_of (person), CHB_DEED_IMPROVEMENT, person, cause),
                        (int) skill, person->skill[skill]);
  return TRUE;
}
