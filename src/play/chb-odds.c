#include "play/chb-odds.h"

/* All that a worker reads: plain copies, never the model. */
typedef struct
{
  const ChbEventKind *kind;
  const ChbTables *tables;
  const ChbContest *start;
  ChbRng stream;
  int first_run, end_run;
  ChbOdds tally;
  GThread *thread;
} Share;

static gpointer
simulate (gpointer data)
{
  Share *share = data;
  g_autofree ChbContest *contest = g_malloc (share->kind->rules->size);
  ChbOdds tally = { 0 };

  for (int run = share->first_run; run < share->end_run; run++)
    {
      ChbDice dice = { .rng = chb_rng_branch (share->stream, run) };

      memcpy (contest, share->start, share->kind->rules->size);
      while (contest->ending == CHB_ENDING_NONE)
        share->kind->rules->step (contest, share->tables, &dice);
      tally.total += share->kind->odds.measure (contest);
      tally.endings[contest->ending]++;
    }
  share->tally = tally;
  return NULL;
}

ChbOdds
chb_odds (const ChbEventKind *kind, const ChbKnight *a, const ChbKnight *b, int runs, int threads)
{
  g_autofree ChbContest *start = chb_event_kind_set_up (kind, (ChbConditions){ 0 }, a, b);
  g_autofree ChbTables *tables = g_memdup2 (chb_tables_of (a), sizeof (ChbTables));
  g_autofree Share *shares = g_new0 (Share, threads);
  ChbOdds odds = { .runs = runs };

  for (int i = 0; i < threads; i++)
    {
      shares[i] = (Share){ kind,
                           tables,
                           start,
                           chb_rng_new (chb_campaign_of (a)->seed, "odds"),
                           (int) ((gint64) runs * i / threads),
                           (int) ((gint64) runs * (i + 1) / threads) };
      shares[i].thread = g_thread_new ("odds", simulate, &shares[i]);
    }
  for (int i = 0; i < threads; i++)
    {
      g_thread_join (shares[i].thread);
      odds.total += shares[i].tally.total;
      for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
        odds.endings[ending] += shares[i].tally.endings[ending];
    }
  return odds;
}

double
chb_odds_mean (const ChbEventKind *kind, const ChbOdds *odds)
{
  return (double) odds->total / odds->runs / kind->odds.divisor;
}
