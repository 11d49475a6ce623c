/* The format in which everyone meets everyone once, and most wins take the prize. */
#pragma once

#include "play/bouts/chb-event-kind.h"
#include "rules/contest/chb-all-play-all.h"

extern const ChbEventFormat chb_all_play_all_format;

/* As things stand, with the entrants in the order of their entries. A walkover is a win. */
ChbScoreTable chb_all_play_all_table (const ChbEvent *event);
