#include "rules/contest/chb-answer.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

static int
option_with_number (const ChbLine *question, int number)
{
  int option = -1;

  for (int i = 0; i < number && (i == 0 || option >= 0); i++)
    option = g_bit_nth_lsf ((guint) question->target, option);
  return option;
}

static gboolean
is_sum (const char *word)
{
  return g_regex_match_simple ("^[0-9]{1,4}((\\s*\\+\\s*|\\s+)[0-9]{1,4})+$", word, 0, 0);
}

/* Fewer terms than dice must have a subtotal among them, or else a die has been left out. */
static gboolean
read_sum (const ChbLine *question, const char *word, int *value, GError **error)
{
  g_auto (GStrv) terms = g_regex_split_simple ("[\\s+]+", word, 0, 0);
  int count = (int) g_strv_length (terms), least = G_MAXINT, most = 0;

  if (question->kind == CHB_LINE_CHOICE || question->count == 1)
    return chb_refuse (error, _ ("This takes a single number"));
  *value = 0;
  for (int i = 0; i < count; i++)
    {
      int term = (int) g_ascii_strtoll (terms[i], NULL, 10);

      term = term == 0 && question->sides == 10 ? 10 : term;
      least = MIN (least, term);
      most = MAX (most, term);
      *value += term;
    }
  if (question->kind == CHB_LINE_NUMBER)
    return TRUE;
  if (count > question->count || (count < question->count && most <= question->sides))
    return chb_refuse (error,
                       ngettext ("That is %d die, and the roll is %dd%d",
                                 "That is %d dice, and the roll is %dd%d", (gulong) count),
                       count, question->count, question->sides);
  if (least < 1 || (count == question->count && most > question->sides))
    return chb_refuse (error, _ ("A d%d cannot show %d"), question->sides, least < 1 ? least : most);
  return TRUE;
}

int
chb_option_number (const ChbLine *question, int option)
{
  return 1 + __builtin_popcount ((guint) question->target & (CHB_BIT (option) - 1));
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
  else if (is_sum (word))
    {
      *source = CHB_SOURCE_TYPED;
      if (!read_sum (question, word, value, error))
        return FALSE;
    }
  else
    return chb_invalid (error, _ ("“%s” is not a number"), text);
  return chb_line_allows (question, *value, error);
}
