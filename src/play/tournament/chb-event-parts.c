#include "play/tournament/chb-event-parts.h"

#include <glib/gi18n-lib.h>

#include "play/text/chb-transcript-text.h"

#define SKILL_TO_ENTER 50

guint
chb_inspect_fitness (const ChbKnight *person)
{
  return chb_refusal_if (chb_knight_is_unfit (person), CHB_REFUSAL_UNFIT);
}

guint
chb_inspect_rider (const ChbKnight *person)
{
  return chb_inspect_fitness (person) | chb_refusal_if (!chb_knight_horse (person), CHB_REFUSAL_HORSE)
         | chb_refusal_if (!chb_knight_lance (person), CHB_REFUSAL_NO_LANCE);
}

gboolean
chb_is_skilled_commoner (const ChbEvent *event, const ChbKnight *person)
{
  return !chb_knight_is_gentle (person) && person->skill[chb_event_kind (event)->skill] >= SKILL_TO_ENTER;
}

gboolean
chb_is_keen_knight (const ChbEvent *event, const ChbKnight *person, int one_in)
{
  ChbRng rng = chb_rng_branch (chb_event_stream (event, "entry"), chb_id (person));

  return chb_knight_is_knighted (person) && !person->player && one_in > 0 && chb_rng_die (&rng, one_in) == 1;
}

void
chb_arm_rider (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  chb_build_rider (person, &contest->side[side]);
  chb_lend_missing_gear (person, &contest->side[side]);
}

void
chb_arm_on_foot (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  chb_build_footman (person, conditions->armoured, &contest->side[side]);
}

void
chb_stats_add (GArray *stats, const char *label, int value, const ChbRules *rules, int code, ChbFigures sum)
{
  ChbCardStat stat = { label, value,
                       chb_fill_phrase (chb_phrase_for_code (rules->phrases, code)->sum, &sum, "", "") };

  g_array_append_val (stats, stat);
}

void
chb_stats_add_skill (GArray *stats, const char *label, const ChbFighter *fighter, ChbSkill skill,
                     const ChbRules *rules, int code)
{
  chb_stats_add (
      stats, label, chb_fighter_eml (fighter, skill) + fighter->special, rules, code,
      *CHB_FIGURES (skill, fighter->skill[skill], chb_fighter_penalty (fighter), 0, fighter->special));
}

void
chb_stats_add_penalty (GArray *stats, const ChbFighter *fighter)
{
  ChbCardStat stat = { _ ("Penalty"), chb_fighter_penalty (fighter), chb_describe_penalty (fighter) };

  g_array_append_val (stats, stat);
}

int
chb_measure_first_wins (const ChbContest *contest)
{
  return contest->winner == CHB_SIDE_A ? 1 : 0;
}
