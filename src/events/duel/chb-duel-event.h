/* Duels and pas d'armes, which are fought by the rules of the Joust and of Wrestling. */
#pragma once

#include "play/bouts/chb-event-kind.h"

extern const ChbEventKind chb_mounted_duel_event, chb_foot_duel_event, chb_wrestling_duel_event;
extern const ChbEventKind chb_mounted_pas_event, chb_foot_pas_event, chb_wrestling_pas_event;
