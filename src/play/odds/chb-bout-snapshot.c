#include "play/odds/chb-bout-snapshot.h"

#include "rules/contest/chb-transcript.h"

static void
play (const ChbRules *rules, ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  while (contest->ending == CHB_ENDING_NONE)
    rules->step (contest, tables, dice);
}

ChbOutset *
chb_outset_new (const ChbRules *rules, ChbContest *state)
{
  return g_memdup2 (&(ChbOutset){ rules, state, chb_transcript_new () }, sizeof (ChbOutset));
}

ChbOutset *
chb_outset_of_sitting (const ChbSitting *sitting)
{
  ChbOutset *self =
      chb_outset_new (sitting->rules, g_memdup2 (chb_sitting_state (sitting), sitting->rules->size));
  g_autoptr (GArray) answers = chb_sitting_step_answers (sitting);

  /* The dice would decide an automatic answer afresh. */
  for (guint i = 0; i < answers->len; i++)
    g_array_index (answers, ChbLine, i).source = CHB_SOURCE_OFFERED;
  g_array_append_vals (self->answers, answers->data, answers->len);
  return self;
}

ChbOutset *
chb_outset_of_bout (ChbBout *bout)
{
  g_autoptr (ChbSitting) sitting = chb_bout_is_under_way (bout) ? chb_sitting_resume (bout, NULL) : NULL;

  return sitting ? chb_outset_of_sitting (sitting) : NULL;
}

void
chb_outset_free (ChbOutset *self)
{
  if (!self)
    return;
  g_free (self->state);
  g_array_unref (self->answers);
  g_free (self);
}

void
chb_outset_play (const ChbOutset *self, ChbContest *contest, const ChbTables *tables, ChbRng stream)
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
