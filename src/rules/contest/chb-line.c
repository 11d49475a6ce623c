#include "rules/contest/chb-line.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

int
chb_test_roll_for_level (ChbLevel level, int eml, int near)
{
  int best = 0;

  for (int roll = 1; roll <= 100; roll++)
    if (chb_test_level (roll, eml) == level && (best == 0 || ABS (roll - near) < ABS (best - near)))
      best = roll;
  return best;
}

gboolean
chb_line_asks_the_same (const ChbLine *a, const ChbLine *b)
{
  return a->kind == b->kind && a->code == b->code && a->who == b->who && a->count == b->count
         && a->sides == b->sides && a->target == b->target;
}

gboolean
chb_wound_figures_are_valid (const ChbWoundFigures *self)
{
  return (guint) self->place < CHB_N_PLACES && (guint) self->flank < CHB_N_FLANKS
         && (guint) self->severity < CHB_N_SEVERITIES && (guint) self->aspect < CHB_N_ASPECTS;
}

gboolean
chb_line_allows (const ChbLine *question, int value, GError **error)
{
  switch (question->kind)
    {
    case CHB_LINE_ROLL:
    case CHB_LINE_TEST:
      return (value >= question->count && value <= question->count * question->sides)
             || chb_refuse (error, _ ("%dd%d cannot roll %d: it gives %d to %d"), question->count,
                            question->sides, value, question->count, question->count * question->sides);
    case CHB_LINE_CHOICE:
      return (value >= 0 && value < 31 && ((guint) question->target & CHB_BIT (value)))
             || chb_refuse (error, _ ("That is not one of the choices"));
    case CHB_LINE_NUMBER:
      return (value >= 0 && value <= question->target)
             || chb_refuse (error, _ ("Choose from 0 to %d"), question->target);
    case CHB_LINE_NOTE:
      break;
    }
  return chb_refuse (error, _ ("That is neither a roll nor a choice"));
}
