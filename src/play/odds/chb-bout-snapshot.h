/* Where a simulated bout starts: a plain copy of its state, with the dice that already lie on the table. */
#pragma once

#include "play/bouts/chb-live-bout.h"

typedef struct
{
  const ChbRules *rules;
  ChbContest *state;
  GArray *answers; /* of ChbLine */
} ChbBoutSnapshot;

/* Takes @state. */
ChbBoutSnapshot *chb_bout_snapshot_new (const ChbRules *rules, ChbContest *state);
ChbBoutSnapshot *chb_bout_snapshot_of_live (const ChbLiveBout *live);
/* NULL unless the bout is being played at the table. */
ChbBoutSnapshot *chb_bout_snapshot_of_bout (ChbBout *bout);
/* Takes NULL too. */
void chb_bout_snapshot_free (ChbBoutSnapshot *self);

/* Plays it to its end in @contest. */
void chb_bout_snapshot_play (const ChbBoutSnapshot *self, ChbContest *contest, const ChbTables *tables,
                             ChbRng stream);
/* The same, for a contest that the caller has filled in. */
void chb_play_out (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, ChbRng stream);
