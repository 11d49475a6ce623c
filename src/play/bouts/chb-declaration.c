#include "play/bouts/chb-declaration.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "rules/contest/chb-answer.h"
#include "rules/contest/chb-prompts.h"
#include "rules/contest/chb-transcript.h"

/* The last of the @lines, which may be NULL, in which the table answered the same thing for the same man. */
static const ChbLine *
find_answer (const ChbRules *rules, const GArray *lines, const ChbLine *question)
{
  for (guint i = lines ? lines->len : 0; i > 0; i--)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i - 1);

      if (line->code == question->code && line->source != CHB_SOURCE_AUTOMATIC
          && chb_prompt_same_man (rules, line, question))
        return line;
    }
  return NULL;
}

static gboolean
adopt (ChbLine *question, const ChbLine *answer)
{
  if (!answer || answer->source == CHB_SOURCE_OFFERED || !chb_line_allows (question, answer->value, NULL))
    return FALSE;
  question->value = answer->value;
  question->source = CHB_SOURCE_TYPED;
  return TRUE;
}

/* The last step of an ended bout that is of the same kind as its first: its last pass, and no round on foot.
 */
static GArray *
read_last_step (const ChbRules *rules, const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_transcript_parse (rules->phrases, bout->transcript, NULL);
  GArray *step = chb_transcript_new ();
  int kind = -1;

  for (guint i = 0; lines && i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (chb_phrase_for_code (rules->phrases, line->code)->tone == CHB_TONE_HEADING)
        {
          if (kind >= 0 && line->code != kind)
            break;
          kind = line->code;
          g_array_set_size (step, 0);
        }
      g_array_append_vals (step, line, 1);
    }
  return step;
}

static void
recall_last_bout (const ChbLiveBout *live, ChbLine *question)
{
  g_autoptr (GArray) lines = NULL;
  const ChbBout *last = NULL;
  ChbLine then = *question;

  CHB_FOREACH_OF (ChbBout, bout, chb_parent (live->bout))
    CHB_FOREACH_SIDE (side)
      if (bout->side[side] == chb_id (live->person) && chb_bout_was_fought (bout))
        {
          last = bout;
          then.who = side;
        }
  lines = last ? read_last_step (live->rules, last) : NULL;
  adopt (question, find_answer (live->rules, lines, &then));
}

static void
recall (const ChbLiveBout *live, ChbLine *question)
{
  g_autoptr (GArray) lines = chb_live_bout_lines (live);
  const ChbLine *last = find_answer (live->rules, lines, question);

  if (last)
    adopt (question, last);
  else if (!live->rules->massed)
    recall_last_bout (live, question);
}

static gboolean
decide (const ChbLiveBout *live, const GArray *wishes, const char *word, ChbLine *choice, GError **error)
{
  *choice = live->question;
  choice->source = CHB_SOURCE_OFFERED;
  if (word)
    return chb_read_answer (&live->question, word, &choice->value, &choice->source, error);
  if (!adopt (choice, find_answer (live->rules, wishes, choice))
      && chb_phrase_for_code (live->rules->phrases, choice->code)->prompt != CHB_PROMPT_AFRESH)
    recall (live, choice);
  return TRUE;
}

static ChbDeclaration *
draft (ChbBout *bout, const GArray *wishes, char **words, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);
  g_autoptr (ChbDeclaration) self = g_new0 (ChbDeclaration, 1);

  self->bout = bout;
  self->choices = chb_transcript_new ();
  if (!live)
    return NULL;
  self->has_roll = TRUE;
  while (self->has_roll && chb_declaration_is_asked (live))
    {
      ChbLine choice;

      if (!decide (live, wishes, words && *words ? *words++ : NULL, &choice, error)
          || !chb_live_bout_answer (live, choice.value, choice.source, error))
        return NULL;
      g_array_append_val (self->choices, choice);
      self->has_roll = chb_live_bout_form_goes_on (live);
    }
  if (words && *words)
    {
      chb_refuse (error, _ ("There are more numbers than choices"));
      return NULL;
    }
  self->roll = live->question;
  return g_steal_pointer (&self);
}

gboolean
chb_declaration_is_asked (const ChbLiveBout *live)
{
  return live->waiting && chb_live_bout_uses_forms (live, live->person)
         && chb_prompt_is_declared (live->rules, &live->question);
}

ChbDeclaration *
chb_declaration_draft (ChbBout *bout, const GArray *wishes, const char *text, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autoptr (ChbDeclaration) plain = draft (bout, wishes, NULL, error);
  g_auto (GStrv) words = NULL;
  ChbDeclaration *typed;

  if (!plain || plain->has_roll || *stripped == '\0')
    return g_steal_pointer (&plain);
  words = g_regex_split_simple ("\\s+", stripped, 0, 0);
  typed = draft (bout, wishes, words, error);
  /* The text is spent, so a roll that these choices lead to is asked next. */
  if (typed)
    typed->has_roll = FALSE;
  return typed;
}

void
chb_declaration_free (ChbDeclaration *self)
{
  g_array_unref (self->choices);
  g_free (self);
}

ChbLiveBout *
chb_declaration_play (const ChbDeclaration *self, guint count, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (self->bout, error);

  for (guint i = 0; live && i < count; i++)
    {
      const ChbLine *choice = &g_array_index (self->choices, ChbLine, i);

      if (!chb_live_bout_answer (live, choice->value, choice->source, error))
        return NULL;
    }
  return g_steal_pointer (&live);
}
