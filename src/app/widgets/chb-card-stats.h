#pragma once

#include "app/widgets/chb-ui.h"
#include "play/bouts/chb-event-kind.h"

/* A row of a contestant's figures for an event. Each shows its sum when it is pointed at or pressed. */
GtkWidget *chb_card_stats_new (const ChbEventKind *kind, const ChbContest *contest, ChbSide side,
                               const ChbKnight *person);
