#include "rules/contest/chb-prompts.h"

static const ChbPhrase *
phrase_of (const ChbRules *rules, const ChbLine *line)
{
  return chb_phrase_for_code (rules->phrases, line->code);
}

static gboolean
was_given (const ChbLine *line)
{
  return line->source != CHB_SOURCE_AUTOMATIC;
}

/* A roll that was typed over afterwards was no prompt. */
static gboolean
can_be_asked (const ChbRules *rules, const ChbLine *line)
{
  const ChbPhrase *phrase = phrase_of (rules, line);

  return phrase->prompt == CHB_PROMPT_USUAL ? line->count == 0 || phrase->personal
                                            : phrase->prompt != CHB_PROMPT_NEVER;
}

static gboolean
is_in_his_form (const ChbRules *rules, const GArray *lines, guint count, const ChbLine *question)
{
  int before = chb_prompt_follows (rules, lines, count, question);

  return before >= 0 && chb_prompt_same_man (rules, &g_array_index (lines, ChbLine, before), question);
}

static gboolean
has_room (const ChbRules *rules, const GArray *lines, const ChbLine *question)
{
  int prompts = 0;

  if (rules->most_prompts == 0 || is_in_his_form (rules, lines, lines->len, question))
    return TRUE;
  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (was_given (line) && can_be_asked (rules, line) && chb_prompt_same_man (rules, line, question)
          && !is_in_his_form (rules, lines, i, line))
        prompts++;
    }
  return prompts < rules->most_prompts;
}

static gboolean
was_wounded (const GArray *lines, ChbSide who)
{
  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, ChbLine, i).code == CHB_CODE_WOUND
        && g_array_index (lines, ChbLine, i).who == who)
      return TRUE;
  return FALSE;
}

gboolean
chb_prompt_is_declared (const ChbRules *rules, const ChbLine *question)
{
  return phrase_of (rules, question)->prompt >= CHB_PROMPT_DECLARED;
}

gboolean
chb_prompt_same_man (const ChbRules *rules, const ChbLine *a, const ChbLine *b)
{
  return a->who == b->who && (!rules->massed || a->figures.subject == b->figures.subject);
}

/* A form ends once something has come of the dice, since it would let him choose with that in sight. */
int
chb_prompt_follows (const ChbRules *rules, const GArray *lines, guint count, const ChbLine *question)
{
  gboolean is_told = FALSE;

  if (!chb_prompt_is_declared (rules, question)
      && phrase_of (rules, question)->prompt != CHB_PROMPT_WITH_FORM)
    return -1;
  for (int i = (int) count - 1; i >= 0; i--)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      ChbTone tone = phrase_of (rules, line)->tone;

      if (was_given (line))
        return chb_prompt_is_declared (rules, line)
                       && (!rules->massed || chb_prompt_same_man (rules, line, question))
                   ? i
                   : -1;
      if (tone == CHB_TONE_ARITHMETIC || (is_told && line->count > 0))
        return -1;
      is_told |= line->kind == CHB_LINE_NOTE && tone != CHB_TONE_UNTOLD;
    }
  return -1;
}

gboolean
chb_prompt_matters (const ChbRules *rules, const GArray *lines, ChbLine *question)
{
  ChbPrompt prompt = phrase_of (rules, question)->prompt;

  if (prompt == CHB_PROMPT_VITAL)
    return TRUE;
  if (!can_be_asked (rules, question)
      || (prompt == CHB_PROMPT_IF_HURT && !question->value && !was_wounded (lines, question->who))
      || (prompt == CHB_PROMPT_IF_CHOSEN
          && (lines->len == 0 || g_array_index (lines, ChbLine, lines->len - 1).source < CHB_SOURCE_TYPED)))
    return FALSE;
  if (has_room (rules, lines, question))
    return TRUE;
  if (prompt == CHB_PROMPT_IF_HURT)
    question->value = FALSE;
  return FALSE;
}
