#include "report/screen/chb-bout-watch.h"

#include "model/records/chb-entrant.h"
#include "model/records/chb-turn.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"

static const ChbLine *
line_at (const GArray *lines, guint index)
{
  return &g_array_index (lines, ChbLine, index);
}

/* The bout that was played last; or else the one being followed, or any that is under way. */
static ChbBout *
find_bout (ChbBoutWatch *self, const ChbCampaign *campaign)
{
  g_autoptr (GHashTable) before = g_steal_pointer (&self->prints);
  ChbBout *followed = CHB_FIND (ChbBout, campaign, self->bout), *played = NULL;

  self->prints = g_hash_table_new (NULL, NULL);
  CHB_FOREACH (ChbTurn, turn, campaign)
    g_hash_table_insert (self->prints, GUINT_TO_POINTER (turn->record.parent),
                         GUINT_TO_POINTER (g_str_hash (turn->lines) + chb_id (turn)));
  CHB_FOREACH (ChbTurn, turn, campaign)
    {
      gpointer key = GUINT_TO_POINTER (turn->record.parent);

      if (!before || g_hash_table_lookup (before, key) != g_hash_table_lookup (self->prints, key))
        played = chb_parent (turn);
    }
  return played ? played : followed && chb_bout_is_under_way (followed) ? followed : NULL;
}

static gboolean
are_alike (const ChbLine *a, const ChbLine *b)
{
  return chb_line_asks_the_same (a, b) && a->value == b->value && a->source == b->source
         && memcmp (a->figures.n, b->figures.n, sizeof a->figures.n) == 0;
}

static guint
count_alike (const GArray *a, const GArray *b)
{
  guint count = 0;

  while (count < MIN (a->len, b->len) && are_alike (line_at (a, count), line_at (b, count)))
    count++;
  return count;
}

static gboolean
is_answer (const ChbLine *line)
{
  return line->source == CHB_SOURCE_TYPED || line->source == CHB_SOURCE_OFFERED;
}

/* How many lines came before the last answer. */
static guint
count_answered (const GArray *lines)
{
  guint count = lines->len;

  while (count > 0 && !is_answer (line_at (lines, count - 1)))
    count--;
  return count > 0 ? count - 1 : 0;
}

/* Whether the program has rolled nothing and nothing has happened, so that there is nothing to overrule. */
static gboolean
is_uneventful (const ChbLiveBout *live, const GArray *lines, guint first)
{
  for (guint i = first; i < lines->len; i++)
    {
      const ChbLine *line = line_at (lines, i);
      ChbTone tone = chb_phrase_for_code (live->rules->phrases, line->code)->tone;

      if (line->kind == CHB_LINE_NOTE ? tone != CHB_TONE_HEADING && tone != CHB_TONE_ARITHMETIC
                                      : line->count > 0 && line->source != CHB_SOURCE_TYPED)
        return FALSE;
    }
  return live->waiting;
}

static int
count_dead (const ChbLiveBout *live, const GArray *lines)
{
  const ChbEvent *event = chb_parent (live->bout);
  const ChbBattleSystem *system = chb_event_kind (event)->system;
  int count = 0;

  for (guint i = 0; i < lines->len; i++)
    count += line_at (lines, i)->code == CHB_CODE_KILLED;
  for (int man = 0; system && man < chb_entrants_count (event); man++)
    count += system->is_slain (chb_live_bout_state_now (live), man);
  return count;
}

static ChbWatchNews
follow (ChbBoutWatch *self, const ChbLiveBout *live, gboolean is_undone)
{
  g_autoptr (GArray) seen = g_steal_pointer (&self->lines);
  gboolean is_new = self->bout != chb_id (live->bout);
  guint alike, before = self->n_cleared;
  gboolean went_on;

  self->bout = chb_id (live->bout);
  self->lines = chb_live_bout_lines (live);
  self->is_over = !live->waiting;
  alike = is_new ? 0 : count_alike (seen, self->lines);
  went_on = !is_new && !is_undone && alike == seen->len && alike < self->lines->len
            && count_answered (self->lines) >= alike
            && is_answer (line_at (self->lines, count_answered (self->lines)));
  if (is_new)
    {
      self->n_cleared = count_answered (self->lines);
      self->n_dead = 0;
    }
  else
    self->n_cleared = went_on ? alike : MIN (self->n_cleared, alike);
  if (is_new || went_on)
    self->n_dead_cleared = self->n_dead;
  self->n_dead = count_dead (live, self->lines);
  self->n_dead_cleared = MIN (self->n_dead_cleared, self->n_dead);
  if ((is_new || went_on) && !chb_bout_watch_is_grave (self)
      && is_uneventful (live, self->lines, self->n_cleared))
    self->n_cleared = self->lines->len;
  return is_new || went_on || self->n_cleared > before ? CHB_WATCH_CLEARED : CHB_WATCH_NOTHING;
}

void
chb_bout_watch_clear (ChbBoutWatch *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_pointer (&self->prints, g_hash_table_unref);
}

ChbWatchNews
chb_bout_watch_update (ChbBoutWatch *self, const ChbCampaign *campaign, gboolean is_undone)
{
  const ChbBout *followed = CHB_FIND (ChbBout, campaign, self->bout);
  gboolean is_accepted = !is_undone && self->is_over && followed && chb_bout_was_fought (followed);
  ChbBout *bout = find_bout (self, campaign);
  g_autoptr (ChbLiveBout) live = bout ? chb_live_bout_resume (bout, NULL) : NULL;
  ChbWatchNews news = CHB_WATCH_NOTHING;

  if (live)
    news = follow (self, live, is_undone);
  else
    {
      g_clear_pointer (&self->lines, g_array_unref);
      *self = (ChbBoutWatch){ .prints = self->prints };
    }
  return is_accepted ? CHB_WATCH_ACCEPTED : news;
}

gboolean
chb_bout_watch_is_grave (const ChbBoutWatch *self)
{
  return self->lines && self->n_cleared < self->lines->len
         && (self->is_over || self->n_dead > self->n_dead_cleared);
}

void
chb_bout_watch_release (ChbBoutWatch *self)
{
  self->n_cleared = self->lines ? self->lines->len : 0;
  self->n_dead_cleared = self->n_dead;
}
