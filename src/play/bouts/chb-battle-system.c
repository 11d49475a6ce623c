#include "play/bouts/chb-battle-system.h"

const ChbBattleSystem *
chb_battle_system (const ChbEvent *battle)
{
  return chb_event_kind (battle)->system;
}

ChbKnight *
chb_battle_man_asked (const ChbBout *bout, const ChbLine *line)
{
  const ChbEntrant *entrant = chb_phrase_for_code (chb_bout_rules (bout)->phrases, line->code)->manned
                                  ? chb_entrant_at (chb_parent (bout), line->figures.subject)
                                  : NULL;

  return entrant ? chb_entrant_person (entrant) : NULL;
}

gboolean
chb_battle_takes_part (const ChbEntrant *entrant)
{
  return entrant->standing == CHB_STANDING_ENTERED
         && (chb_bout_has_ended (chb_event_team_bout (chb_parent (entrant)))
             || chb_entrant_person (entrant)->state == CHB_STATE_ACTIVE);
}
