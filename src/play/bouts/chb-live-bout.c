#include "play/bouts/chb-live-bout.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-turn.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-outcome.h"
#include "rules/contest/chb-prompts.h"
#include "rules/contest/chb-transcript.h"

typedef struct
{
  ChbContest *state; /* as the step began; the last step of a finished contest has only this */
  GArray *lines;
} Step;

static void
clear_step (gpointer data)
{
  Step *step = data;

  g_free (step->state);
  g_clear_pointer (&step->lines, g_array_unref);
}

static Step *
step_at (const ChbLiveBout *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

static guint
last_step (const ChbLiveBout *self)
{
  return self->steps->len - 1;
}

static void
push_step (ChbLiveBout *self, ChbContest *state)
{
  Step step = { state, chb_transcript_new () };

  g_array_append_val (self->steps, step);
}

static ChbLiveBout *
live_bout_new (ChbBout *bout, guint asked)
{
  ChbLiveBout *self = g_new0 (ChbLiveBout, 1);

  self->bout = bout;
  self->asked = asked;
  self->rules = chb_bout_rules (bout);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

static ChbRng
step_stream (const ChbBout *bout, guint step)
{
  ChbRng rng = chb_event_stream (chb_parent (bout), "bout");

  return chb_rng_branch (
      chb_rng_branch (chb_rng_branch (chb_rng_branch (rng, bout->round), bout->slot), bout->attempt), step);
}

static GArray *
answers_from (const ChbLiveBout *self, guint first)
{
  GArray *answers = chb_transcript_new ();

  for (guint i = first; i < self->steps->len; i++)
    for (guint j = 0; j < step_at (self, i)->lines->len; j++)
      if (g_array_index (step_at (self, i)->lines, ChbLine, j).kind != CHB_LINE_NOTE)
        g_array_append_val (answers, g_array_index (step_at (self, i)->lines, ChbLine, j));
  return answers;
}

/* Makes @state the start of the step after @index. The GM may have set modifiers there, and they stay. */
static void
follow_with (ChbLiveBout *self, guint index, ChbContest *state)
{
  if (index == last_step (self))
    {
      push_step (self, state);
      return;
    }
  CHB_FOREACH_SIDE (side)
    {
      state->side[side].special = step_at (self, index + 1)->state->side[side].special;
      state->side[side].fatigue = step_at (self, index + 1)->state->side[side].fatigue;
    }
  g_free (step_at (self, index + 1)->state);
  step_at (self, index + 1)->state = state;
}

/* A unit's choice falls to the first player in it who is there to make it. */
static gboolean
is_worth_asking (const ChbDice *dice, ChbLine *question, gpointer data)
{
  ChbLiveBout *self = data;
  const ChbKnight *person = chb_bout_person_asked (self->bout, question);

  for (int i = 0; i < dice->n_men && !(person && chb_knight_rolls_his_own (person)); i++)
    person = chb_entrant_person_at (chb_parent (self->bout), dice->men[i]);
  self->person = person;
  if (!person || !person->player)
    return dice->n_men == 0;
  return person->rolls == CHB_ROLLS_WHAT_MATTERS
             ? chb_prompt_matters (self->rules, dice->transcript, question)
             : person->rolls == CHB_ROLLS_EVERYTHING;
}

/* Plays from the start of a step, on the answers that it and the later steps hold. When it is the GM who
 * moves a target, the dice that lie on the table stay as they fell. */
static void
play_from (ChbLiveBout *self, guint index)
{
  g_autoptr (GArray) answers = answers_from (self, index);
  ChbDice dice = { .asked = self->asked & ~CHB_ASK_BY_SETTING,
                   .sieve = { self->asked & CHB_ASK_BY_SETTING ? is_worth_asking : NULL, self },
                   .answers = (const ChbLine *) answers->data,
                   .n_answers = answers->len,
                   .keeps_rolls = self->is_current };

  if (self->asked && !self->at_question)
    self->at_question = g_malloc (self->rules->size);
  dice.keep.copy = self->at_question;
  dice.keep.size = self->rules->size;
  for (;; index++)
    {
      const Step *step = step_at (self, index);
      g_autofree ChbContest *state = g_memdup2 (step->state, self->rules->size);

      dice.transcript = g_array_set_size (step->lines, 0);
      if (state->ending != CHB_ENDING_NONE)
        break;
      dice.rng = step_stream (self->bout, index);
      dice.keep.state = state;
      self->rules->step (state, chb_tables_of (self->bout), &dice);
      if (dice.stopped)
        break;
      follow_with (self, index, g_steal_pointer (&state));
    }
  g_array_set_size (self->steps, index + 1);
  self->waiting = dice.stopped;
  self->question = dice.question;
  if (!dice.stopped || !dice.sieve.stops)
    self->person = dice.stopped ? chb_bout_person_asked (self->bout, &dice.question) : NULL;
  self->n_dropped = dice.n_dropped + dice.n_answers;
}

/* Finds a line of the whole transcript, and leaves in @index its position in its step. */
static gboolean
locate (const ChbLiveBout *self, guint *index, guint *step)
{
  for (*step = 0; *step < self->steps->len; (*step)++)
    {
      if (*index < step_at (self, *step)->lines->len)
        return TRUE;
      *index -= step_at (self, *step)->lines->len;
    }
  return FALSE;
}

/* Plays on from just before a line. Returns whether it has stopped there. */
static gboolean
rewind_to (ChbLiveBout *self, guint step, guint line)
{
  g_array_set_size (step_at (self, step)->lines, line);
  g_array_set_size (self->steps, step + 1);
  play_from (self, step);
  return self->waiting && last_step (self) == step && step_at (self, step)->lines->len == line;
}

const ChbKnight *
chb_bout_person_asked (const ChbBout *bout, const ChbLine *line)
{
  const ChbPhrase *phrase = chb_phrase_for_code (chb_bout_rules (bout)->phrases, line->code);

  if (!chb_bout_is_between_teams (bout))
    return chb_bout_person (bout, line->who);
  return phrase->manned || phrase->personal ? chb_entrant_person_at (chb_parent (bout), line->figures.subject)
                                            : NULL;
}

gboolean
chb_bout_rolled_for_player (const ChbBout *bout, const ChbLine *line)
{
  const ChbKnight *person =
      line->count > 0 && line->source == CHB_SOURCE_AUTOMATIC ? chb_bout_person_asked (bout, line) : NULL;

  return person && person->player;
}

ChbLiveBout *
chb_live_bout_begin (ChbBout *bout, guint asked)
{
  ChbLiveBout *self = live_bout_new (bout, asked);

  push_step (self, chb_bout_set_up (bout));
  self->is_current = TRUE;
  play_from (self, 0);
  return self;
}

ChbLiveBout *
chb_live_bout_resume (ChbBout *bout, GError **error)
{
  g_autoptr (ChbLiveBout) self = live_bout_new (bout, bout->asked);

  if (!chb_bout_is_under_way (bout))
    {
      chb_refuse (error, _ ("The bout is not being played"));
      return NULL;
    }
  CHB_FOREACH_OF (ChbTurn, turn, bout)
    {
      Step step = { chb_contest_parse (self->rules, turn->state, error), NULL };

      if (step.state)
        step.lines = chb_transcript_parse (self->rules->phrases, turn->lines, error);
      g_array_append_val (self->steps, step);
      if (!step.lines)
        return NULL;
    }
  play_from (self, last_step (self));
  self->is_current = TRUE;
  return g_steal_pointer (&self);
}

void
chb_live_bout_free (ChbLiveBout *self)
{
  g_array_unref (self->steps);
  g_free (self->at_question);
  g_free (self);
}

const ChbContest *
chb_live_bout_state (const ChbLiveBout *self)
{
  return step_at (self, last_step (self))->state;
}

const ChbContest *
chb_live_bout_state_now (const ChbLiveBout *self)
{
  return self->waiting ? self->at_question : chb_live_bout_state (self);
}

GArray *
chb_live_bout_lines (const ChbLiveBout *self)
{
  GArray *lines = chb_transcript_new ();

  for (guint i = 0; i < self->steps->len; i++)
    g_array_append_vals (lines, step_at (self, i)->lines->data, step_at (self, i)->lines->len);
  return lines;
}

GArray *
chb_live_bout_step_answers (const ChbLiveBout *self)
{
  return answers_from (self, last_step (self));
}

gboolean
chb_live_bout_uses_forms (const ChbLiveBout *self, const ChbKnight *person)
{
  return (self->asked & CHB_ASK_BY_SETTING) && person && person->player
         && person->rolls == CHB_ROLLS_WHAT_MATTERS;
}

gboolean
chb_live_bout_form_goes_on (const ChbLiveBout *self)
{
  const GArray *lines = step_at (self, last_step (self))->lines;

  return self->waiting && chb_live_bout_uses_forms (self, self->person)
         && chb_prompt_follows (self->rules, lines, lines->len, &self->question) >= 0;
}

GPtrArray *
chb_live_bout_list_dead (const ChbLiveBout *self)
{
  const ChbEvent *event = chb_parent (self->bout);
  const ChbBattleSystem *system = chb_event_kind (event)->system;
  GPtrArray *dead = g_ptr_array_new ();
  int man = 0;

  CHB_FOREACH_SIDE (side)
    if (chb_live_bout_state (self)->side[side].dead)
      g_ptr_array_add (dead, chb_bout_person (self->bout, side));
  if (system)
    CHB_FOREACH_OF (ChbEntrant, entrant, event)
      if (system->is_slain (chb_live_bout_state (self), man++))
        g_ptr_array_add (dead, chb_entrant_person (entrant));
  return dead;
}

gboolean
chb_live_bout_is_in_first_step (const ChbLiveBout *self)
{
  return last_step (self) == 0;
}

int
chb_live_bout_last_given (const ChbLiveBout *self)
{
  g_autoptr (GArray) lines = chb_live_bout_lines (self);
  int last = (int) lines->len - 1;

  while (last >= 0 && g_array_index (lines, ChbLine, last).source == CHB_SOURCE_AUTOMATIC)
    last--;
  return last;
}

gboolean
chb_live_bout_answer (ChbLiveBout *self, int value, ChbSource source, GError **error)
{
  ChbLine answer = self->question;

  if (!self->waiting)
    return chb_refuse (error, _ ("The bout is over: nothing is being asked"));
  if (!chb_line_allows (&answer, value, error))
    return FALSE;
  answer.value = value;
  answer.source = source;
  g_array_append_val (step_at (self, last_step (self))->lines, answer);
  play_from (self, last_step (self));
  return TRUE;
}

gboolean
chb_live_bout_overrule (ChbLiveBout *self, guint line, int value, ChbSource source, GError **error)
{
  ChbLine *answer;
  guint step;

  if (!locate (self, &line, &step))
    return chb_refuse (error, _ ("That is neither a roll nor a choice"));
  answer = &g_array_index (step_at (self, step)->lines, ChbLine, line);
  if (!chb_line_allows (answer, value, error))
    return FALSE;
  answer->value = value;
  answer->source = source;
  play_from (self, step);
  return TRUE;
}

gboolean
chb_live_bout_take_back (ChbLiveBout *self, GError **error)
{
  guint line = (guint) chb_live_bout_last_given (self);
  const ChbKnight *person;
  const GArray *lines;
  ChbLine given;
  guint step;

  if (!locate (self, &line, &step))
    return chb_refuse (error, _ ("No roll has been given yet"));
  lines = step_at (self, step)->lines;
  given = g_array_index (lines, ChbLine, line);
  person = chb_bout_person_asked (self->bout, &given);
  for (int before;
       chb_live_bout_uses_forms (self, person)
       && (before = chb_prompt_follows (self->rules, lines, line, &g_array_index (lines, ChbLine, line)))
              >= 0;)
    line = (guint) before;
  if (rewind_to (self, step, line))
    return TRUE;
  self->asked |= self->rules->massed && person && person->player ? CHB_ASK_PLAYERS : CHB_BIT (given.who);
  rewind_to (self, step, line);
  return TRUE;
}

void
chb_live_bout_set_asked (ChbLiveBout *self, guint asked)
{
  self->asked = asked;
  play_from (self, last_step (self));
}

void
chb_live_bout_refresh (ChbLiveBout *self)
{
  Step *step = step_at (self, last_step (self));
  g_autofree ChbContest *fresh = chb_bout_set_up (self->bout);

  if (chb_live_bout_is_in_first_step (self))
    {
      g_free (step->state);
      step->state = g_memdup2 (fresh, self->rules->size);
    }
  CHB_FOREACH_SIDE (side)
    if (self->bout->side[side])
      {
        step->state->side[side].special = fresh->side[side].special;
        step->state->side[side].fatigue = chb_bout_person (self->bout, side)->fatigue;
      }
  play_from (self, last_step (self));
}

void
chb_live_bout_store (const ChbLiveBout *self)
{
  ChbTurn *turn = NULL;
  ChbId last = CHB_ID (CHB_KIND_TURN, 0);

  CHB_SET (self->bout, asked, self->asked);
  for (guint i = 0; i < self->steps->len; i++)
    {
      g_autofree char *state = chb_contest_to_string (self->rules, step_at (self, i)->state);
      g_autoptr (GString) lines = g_string_new (NULL);

      turn = chb_record_next_referrer (self->bout, last);
      turn = turn ? turn : CHB_ADD (ChbTurn, chb_campaign_of (self->bout), self->bout);
      last = chb_id (turn);
      chb_transcript_append_text (self->rules->phrases, step_at (self, i)->lines, lines);
      CHB_SET_TEXT (turn, state, state);
      CHB_SET_TEXT (turn, lines, lines->str);
    }
  while ((turn = chb_record_next_referrer (self->bout, last)))
    chb_remove (turn);
}

void
chb_live_bout_record (const ChbLiveBout *self)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (self->bout));

  for (guint i = 0; i < last_step (self); i++)
    chb_outcome_record (self->bout, step_at (self, i)->lines, chb_live_bout_state (self));
  if (kind->settle)
    kind->settle (self->bout, step_at (self, 0)->state, chb_live_bout_state (self));
}

void
chb_live_bout_accept (const ChbLiveBout *self)
{
  const ChbContest *result = chb_live_bout_state (self);

  g_return_if_fail (!self->waiting);

  chb_live_bout_record (self);
  CHB_SET (self->bout, score, result->score);
  chb_outcome_conclude (self->bout,
                        result->ending == CHB_ENDING_SCORED || result->ending == CHB_ENDING_DRAWN
                            ? NULL
                            : chb_bout_person (self->bout, result->winner),
                        result->ending);
}

ChbContest *
chb_live_bout_reopen_step (ChbLiveBout *self)
{
  if (!self->waiting && last_step (self) > 0)
    g_array_set_size (self->steps, last_step (self));
  return step_at (self, last_step (self))->state;
}
