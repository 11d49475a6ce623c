#include "play/tournament/chb-event-parts.h"

#include <glib/gi18n-lib.h>

#include "play/text/chb-transcript-text.h"

#define SKILL_TO_ENTER 50

guint
chb_inspect_fitness (const ChbKnight *person)
{
  return chb_refusal_if (chb_knight_is_unfit (person), CHB_REFUSAL_UNFIT);
}

gboolean
chb_is_skilled_commoner (const ChbKnight *person, ChbSkill skill)
{
  return !chb_knight_is_gentle (person) && person->skill[skill] >= SKILL_TO_ENTER;
}

void
chb_arm_rider (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  chb_harness_for_the_lists (person, &contest->side[side]);
  chb_harness_lend (person, &contest->side[side]);
}

void
chb_arm_on_foot (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  chb_harness_on_foot (person, conditions->armoured, &contest->side[side]);
}

void
chb_read_figure (GArray *readings, const char *label, int value, const ChbRules *rules, int code,
                 ChbFigures sum)
{
  ChbReading reading = { label, value,
                         chb_story_fill (chb_phrase_for_code (rules->phrases, code)->sum, &sum, "", "") };

  g_array_append_val (readings, reading);
}

void
chb_read_penalty (GArray *readings, const ChbFighter *fighter)
{
  ChbReading reading = { _ ("Penalty"), chb_fighter_penalty (fighter), chb_story_penalty_sum (fighter) };

  g_array_append_val (readings, reading);
}

int
chb_measure_first_wins (const ChbContest *contest)
{
  return contest->winner == CHB_SIDE_A ? 1 : 0;
}
