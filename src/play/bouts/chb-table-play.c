#include "play/bouts/chb-table-play.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-live-bout.h"
#include "play/money/chb-trade.h"

static gboolean
store (const ChbSitting *sitting, const char *name)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (sitting->bout), name);

  chb_sitting_store (sitting);
  return chb_change_commit (change);
}

static int
option_with_number (const ChbLine *question, int number)
{
  int option = -1;

  for (int i = 0; i < number && (i == 0 || option >= 0); i++)
    option = g_bit_nth_lsf ((guint) question->target, option);
  return option;
}

int
chb_option_number (const ChbLine *question, int option)
{
  int number = 1;

  for (int i = 0; i < option; i++)
    number += ((guint) question->target & CHB_BIT (i)) ? 1 : 0;
  return number;
}

gboolean
chb_read_answer (const ChbLine *question, const char *text, int *value, ChbSource *source, GError **error)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  int level = question->kind == CHB_LINE_TEST ? chb_terms_find (chb_levels, word) : -1;
  guint64 number;

  if (*word == '\0')
    {
      *value = question->value;
      *source = CHB_SOURCE_OFFERED;
    }
  else if (level >= 0)
    {
      *value = chb_test_roll_for_level ((ChbLevel) level, question->target, question->value);
      *source = CHB_SOURCE_RULING;
    }
  else if (g_ascii_string_to_unsigned (word, 10, 0, 999999, &number, NULL))
    {
      *value = question->kind == CHB_LINE_CHOICE ? option_with_number (question, (int) number) : (int) number;
      *source = CHB_SOURCE_TYPED;
      /* Percentile dice show 100 as 00, and a d10 shows 10 as 0. */
      if (question->count == 1
          && ((question->sides == 100 && g_str_equal (word, "00"))
              || (question->sides == 10 && g_str_equal (word, "0"))))
        *value = question->sides;
    }
  else
    return chb_invalid (error, _ ("“%s” is not a number"), text);
  return chb_line_allows (question, *value, error);
}

/* A card or a square is typed in its own way. */
static gboolean
read_for (const ChbSitting *sitting, const ChbLine *question, const char *text, int *value, ChbSource *source,
          GError **error)
{
  const ChbNotation *notation = chb_phrase_for_code (sitting->rules->phrases, question->code)->notation;

  if (!notation || text[strspn (text, " \t")] == '\0')
    return chb_read_answer (question, text, value, source, error);
  *source = CHB_SOURCE_TYPED;
  return notation->read (text, value, error);
}

gboolean
chb_table_answer (ChbBout *bout, const char *text, GError **error)
{
  g_autoptr (ChbSitting) sitting = chb_sitting_resume (bout, error);
  ChbSource source = CHB_SOURCE_OFFERED;
  int value = 0;

  return sitting
         && (!sitting->waiting || read_for (sitting, &sitting->question, text, &value, &source, error))
         && chb_sitting_answer (sitting, value, source, error) && store (sitting, _ ("Roll"));
}

gboolean
chb_table_answer_all (ChbBout *bout, const char *const *texts, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Move"));

  for (; *texts; texts++)
    if (!chb_table_answer (bout, *texts, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_table_take_back (ChbBout *bout, GError **error)
{
  g_autoptr (ChbSitting) sitting = chb_sitting_resume (bout, error);

  return sitting && chb_sitting_take_back (sitting, error) && store (sitting, _ ("Take Back a Roll"));
}

gboolean
chb_table_overrule (ChbBout *bout, guint line, const char *text, guint *n_dropped, GError **error)
{
  g_autoptr (ChbSitting) sitting = chb_sitting_resume (bout, error);
  g_autoptr (GArray) lines = sitting ? chb_sitting_lines (sitting) : NULL;
  ChbSource source = CHB_SOURCE_RULING;
  int value = 0;

  if (!sitting)
    return FALSE;
  if (line >= lines->len)
    return chb_refuse (error, _ ("That is neither a roll nor a choice"));
  if (!read_for (sitting, &g_array_index (lines, ChbLine, line), text, &value, &source, error)
      || !chb_sitting_overrule (sitting, line, value, error))
    return FALSE;
  *n_dropped = sitting->n_dropped;
  return store (sitting, _ ("Ruling"));
}

gboolean
chb_table_set_asked (ChbBout *bout, guint asked, GError **error)
{
  g_autoptr (ChbSitting) sitting = chb_sitting_resume (bout, error);

  if (!sitting)
    return FALSE;
  chb_sitting_set_asked (sitting, asked);
  return store (sitting, _ ("Change Who Rolls"));
}

gboolean
chb_table_accept (ChbBout *bout, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Accept the Result"));

  g_autoptr (ChbSitting) sitting = chb_sitting_resume (bout, error);

  if (!sitting)
    return FALSE;
  if (sitting->waiting)
    return chb_refuse (error, _ ("The bout is not over yet"));
  chb_sitting_accept (sitting);
  return chb_change_commit (change);
}

gboolean
chb_table_adjust (ChbBout *bout, ChbSide side, const ChbAdjustment *adjustment, guint *n_dropped,
                  GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Modifiers"));
  g_autoptr (ChbSitting) sitting = NULL;
  ChbKnight *person = chb_bout_person (bout, side);

  *n_dropped = 0;
  if (!person)
    return chb_refuse (error, _ ("Nobody stands on that side"));
  if (chb_bout_is_under_way (bout))
    {
      sitting = chb_sitting_resume (bout, error);
      if (!sitting)
        return FALSE;
      if ((adjustment->horse || adjustment->lance) && !chb_sitting_is_in_first_step (sitting))
        return chb_refuse (error, _ ("Horse and lance cannot change after the first pass"));
    }

  CHB_SET (person, special, adjustment->special);
  CHB_SET (person, fatigue, adjustment->fatigue);
  if (adjustment->horse)
    chb_prefer (adjustment->horse);
  if (adjustment->lance)
    chb_prefer (adjustment->lance);
  if (sitting)
    {
      chb_sitting_refresh (sitting);
      chb_sitting_store (sitting);
      *n_dropped = sitting->n_dropped;
    }
  return chb_change_commit (change);
}
