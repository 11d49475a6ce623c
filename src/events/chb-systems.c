/* Every system that the program has. */

#include "events/archery/chb-archery-event.h"
#include "events/chainmail/chb-chainmail-event.h"
#include "events/chase/chb-chase-event.h"
#include "events/contingents/chb-contingents-event.h"
#include "events/duel/chb-duel-event.h"
#include "events/heroes/chb-heroes-event.h"
#include "events/joust/chb-joust-event.h"
#include "events/log/chb-log-event.h"
#include "events/melee/chb-melee-event.h"
#include "events/quintain/chb-quintain-event.h"
#include "events/ring/chb-ring-event.h"
#include "events/wrestling/chb-wrestling-event.h"

const ChbEventKind *const chb_event_kinds[] = {
  &chb_joust_event,    &chb_archery_event,       &chb_wrestling_event,
  &chb_quintain_event, &chb_foot_quintain_event, &chb_ring_event,
  &chb_log_event,      &chb_melee_event,         NULL,
};

const ChbEventKind *const chb_battle_kinds[] = {
  &chb_heroes_event, &chb_contingents_event, &chb_chainmail_event, &chb_chase_event, NULL,
};

const ChbEventKind *const chb_challenge_kinds[] = {
  &chb_mounted_duel_event,
  &chb_foot_duel_event,
  &chb_wrestling_duel_event,
  &chb_mounted_pas_event,
  &chb_foot_pas_event,
  &chb_wrestling_pas_event,
  NULL,
};
