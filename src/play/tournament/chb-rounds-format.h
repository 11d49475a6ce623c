/* Rounds of bouts for one, which the battle's order has too. */
#pragma once

#include "model/records/chb-bout.h"

void chb_rounds_add_bout (ChbEvent *event, int round, int slot, ChbId person);
/* The live bouts of those rounds. */
GPtrArray *chb_rounds_bouts (const ChbEvent *event, int first_round, int last_round);
gboolean chb_rounds_others_are_to_go (const ChbBout *bout);
/* Takes back what the end of that round brought, the later rounds' bouts included. */
void chb_rounds_reopen (ChbEvent *event, int round);

/* Below every score. */
#define CHB_MERIT_ABSENT (-1)
#define CHB_MERIT_DISQUALIFIED (-2)

/* What a finished bout counts for: its score, or one of those. */
int chb_rounds_merit (const ChbBout *bout);
