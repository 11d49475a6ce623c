/* Rounds of bouts for one, which the Melee has too. */
#pragma once

#include "model/records/chb-bout.h"
#include "play/bouts/chb-event-format.h"
#include "rules/contest/chb-round.h"

void chb_rounds_add_bout (ChbEvent *event, int round, int slot, ChbId person);
/* The live bouts of those rounds. */
GPtrArray *chb_rounds_bouts (const ChbEvent *event, int first_round, int last_round);
gboolean chb_rounds_others_are_to_go (const ChbBout *bout);
/* Takes back what the end of that round brought, the later rounds' bouts included. */
void chb_rounds_reopen (ChbEvent *event, int round);

/* What a finished bout counts for: its score, or one of the merits of chb-round.h. */
int chb_rounds_merit (const ChbBout *bout);

/* In both of these, those with a round's best score go on until one is left. By scores, the rest are placed
 * by what they scored; otherwise all who go out in a round share a place. */
extern const ChbEventFormat chb_scores_format;
extern const ChbEventFormat chb_last_left_format;
