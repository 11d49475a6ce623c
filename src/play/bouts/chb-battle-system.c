#include "play/bouts/chb-battle-system.h"

const ChbBattleSystem *
chb_battle_system (const ChbEvent *battle)
{
  return chb_event_kind (battle)->system;
}

gboolean
chb_battle_takes_part (const ChbEntrant *entrant)
{
  return entrant->standing == CHB_STANDING_ENTERED
         && (chb_bout_has_ended (chb_event_team_bout (chb_parent (entrant)))
             || chb_entrant_person (entrant)->state == CHB_STATE_ACTIVE);
}
