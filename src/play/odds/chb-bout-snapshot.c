#include "play/odds/chb-bout-snapshot.h"

#include "rules/contest/chb-transcript.h"

static void
play (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  while (contest->ending == CHB_ENDING_NONE)
    rules->step (contest, tables, dice);
}

ChbBoutSnapshot *
chb_bout_snapshot_new (const ChbRules *rules, ChbContest *state)
{
  return g_memdup2 (&(ChbBoutSnapshot){ rules, state, chb_transcript_new () }, sizeof (ChbBoutSnapshot));
}

ChbBoutSnapshot *
chb_bout_snapshot_of_live (const ChbLiveBout *live)
{
  ChbBoutSnapshot *self =
      chb_bout_snapshot_new (live->rules, g_memdup2 (chb_live_bout_state (live), live->rules->size));
  g_autoptr (GArray) answers = chb_live_bout_step_answers (live);

  /* The dice would decide an automatic answer afresh. */
  for (guint i = 0; i < answers->len; i++)
    g_array_index (answers, ChbLine, i).source = CHB_SOURCE_OFFERED;
  g_array_append_vals (self->answers, answers->data, answers->len);
  return self;
}

ChbBoutSnapshot *
chb_bout_snapshot_of_bout (ChbBout *bout)
{
  g_autoptr (ChbLiveBout) live = chb_bout_is_under_way (bout) ? chb_live_bout_resume (bout, NULL) : NULL;

  return live ? chb_bout_snapshot_of_live (live) : NULL;
}

void
chb_bout_snapshot_free (ChbBoutSnapshot *self)
{
  if (!self)
    return;
  g_free (self->state);
  g_array_unref (self->answers);
  g_free (self);
}

void
chb_bout_snapshot_play (const ChbBoutSnapshot *self, ChbContest *contest, const ChbTables *tables,
                        ChbRng stream)
{
  memcpy (contest, self->state, self->rules->size);
  play (self->rules, contest, tables,
        &(ChbDice){ stream, .answers = (const ChbLine *) self->answers->data,
                    .n_answers = self->answers->len });
}

void
chb_play_out (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, ChbRng stream)
{
  play (rules, contest, tables, &(ChbDice){ stream });
}
