/* Where a simulated bout starts: a plain copy of its state, with the dice that already lie on the table. */
#pragma once

#include "play/bouts/chb-live-bout.h"

typedef struct
{
  const ChbRules *rules;
  ChbContest *state;
  GArray *answers; /* of ChbLine */
} ChbOutset;

/* Takes @state. */
ChbOutset *chb_outset_new (const ChbRules *rules, ChbContest *state);
ChbOutset *chb_outset_of_sitting (const ChbSitting *sitting);
/* NULL unless the bout is being played at the table. */
ChbOutset *chb_outset_of_bout (ChbBout *bout);
/* Takes NULL too. */
void chb_outset_free (ChbOutset *self);

/* Plays it to its end in @contest. */
void chb_outset_play (const ChbOutset *self, ChbContest *contest, const ChbTables *tables, ChbRng stream);
/* The same, for a contest that the caller has filled in. */
void chb_play_out (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, ChbRng stream);
