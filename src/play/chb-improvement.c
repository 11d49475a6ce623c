#include "play/chb-improvement.h"

#include "model/chb-change.h"
#include "model/chb-deed.h"
#include "play/chb-draw.h"
#include "play/chb-event-kind.h"

void
chb_improve_entrants (const ChbTournament *tournament)
{
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    CHB_FOREACH_OF (ChbEntrant, entrant, event)
      {
        const ChbKnight *person = chb_entrant_person (entrant);

        if (person->state == CHB_STATE_DEAD)
          continue;
        if (person->player)
          CHB_SET (entrant, owes_roll, TRUE);
        else
          chb_improve (entrant, chb_improvement_question (entrant).value);
      }
}

ChbLine
chb_improvement_question (const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  ChbSkill skill = chb_event_kind (event)->skill;
  ChbRng rng = chb_rng_branch (chb_event_stream (event, "improvement"), entrant->person);
  int level = chb_entrant_person (entrant)->skill[skill];
  int bonus = chb_tables_of (entrant)->years.improvement_bonus;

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

  CHB_SET (entrant, owes_roll, FALSE);
  if (roll <= chb_improvement_question (entrant).target
      || person->skill[skill] == chb_record_field (person, &person->skill[skill])->max)
    return FALSE;
  CHB_SET (person, skill[skill], person->skill[skill] + 1);
  chb_deed_set_figures (chb_deed_add (chb_campaign_of (person), CHB_DEED_IMPROVEMENT, person, NULL),
                        (int) skill, person->skill[skill]);
  return TRUE;
}
