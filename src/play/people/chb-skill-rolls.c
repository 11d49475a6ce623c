#include "play/people/chb-skill-rolls.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-rng.h"
#include "base/chb-text.h"
#include "model/records/chb-deed.h"
#include "model/store/chb-change.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-skill-edits.h"
#include "rules/contest/chb-answer.h"

const ChbTerm chb_burdens[] = {
  { "armed", N_ ("Armour and arms") },
  { "armour", N_ ("Armour") },
  { "none", N_ ("Nothing") },
  { NULL, NULL },
};

static ChbSkillInfo
skill_of (const ChbKnight *person, const char *key)
{
  ChbSkillInfo skill;

  if (!chb_skill_find (chb_campaign_of (person), key, &skill))
    g_assert_not_reached ();
  return skill;
}

static ChbLine
next_d100 (const ChbKnight *person, ChbLineKind kind, int target, const ChbFigures *figures)
{
  ChbRng own = chb_rng_branch (chb_rng_new (chb_campaign_of (person)->seed, "skill rolls"), chb_id (person));
  ChbRng rng = chb_rng_branch (own, person->skill_rolls);

  return (ChbLine){ .kind = kind,
                    .count = 1,
                    .sides = 100,
                    .target = target,
                    .value = chb_rng_die (&rng, 100),
                    .figures = *figures };
}

/* Within an open change. */
static gboolean
roll (ChbKnight *person, ChbLine *question, const char *answer, GError **error)
{
  if (!chb_read_answer (question, answer, &question->value, &question->source, error))
    return FALSE;
  CHB_SET (person, skill_rolls, (gint64) person->skill_rolls + 1);
  return TRUE;
}

ChbLine
chb_skill_test_question (const ChbKnight *person, const char *key, const ChbTestTerms *terms)
{
  ChbSkillInfo skill = skill_of (person, key);
  int level = chb_skill_level (person, key), multiple = skill.is_attribute ? terms->multiple : 1, penalty;
  ChbFighter fighter;

  if (terms->burden == CHB_BURDEN_ARMED)
    chb_build_rider (person, &fighter);
  else
    chb_build_footman (person, terms->burden == CHB_BURDEN_ARMOUR, &fighter);
  penalty = chb_skill_penalty (&skill, &fighter);
  return next_d100 (person, CHB_LINE_TEST, (level - penalty) * multiple + person->special + terms->modifier,
                    CHB_FIGURES (level, penalty, multiple, person->special, terms->modifier));
}

gboolean
chb_skill_test (ChbKnight *person, const char *key, const ChbTestTerms *terms, const char *answer,
                ChbLine *result, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Skill Test"));

  *result = chb_skill_test_question (person, key, terms);
  return roll (person, result, answer, error) && chb_change_commit (change);
}

ChbLine
chb_skill_improvement_question (const ChbKnight *person, const char *key)
{
  const struct ChbYearFigures *rules = &chb_tables_of (person)->years;
  gboolean is_attribute = skill_of (person, key).is_attribute;
  int level = chb_skill_level (person, key), bonus = is_attribute ? 0 : rules->improvement_bonus;
  int handicap = is_attribute ? rules->attribute_improvement : 0;

  return next_d100 (person, CHB_LINE_ROLL, level - bonus + handicap, CHB_FIGURES (level, bonus, handicap));
}

gboolean
chb_skill_improve (ChbKnight *person, const char *key, const char *answer, ChbLine *result, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Improvement Roll"));
  ChbSkillInfo skill = skill_of (person, key);
  int level = chb_skill_level (person, key);

  *result = chb_skill_improvement_question (person, key);
  if (!roll (person, result, answer, error))
    return FALSE;
  if (result->value > result->target && level < chb_skill_greatest_level (&skill))
    {
      ChbDeed *deed = chb_deed_add (chb_campaign_of (person), CHB_DEED_IMPROVEMENT, person, NULL);

      chb_skill_set_level (person, key, level + 1);
      CHB_SET_TEXT (deed, skill, key);
      CHB_SET (deed, value, level + 1);
    }
  return chb_change_commit (change);
}

gboolean
chb_practice_begin (ChbKnight *person, const char *key, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Practice"));

  if (g_str_equal (person->practice, key))
    return TRUE;
  if (person->practice_rolls > 0)
    return chb_refuse (error, _ ("%s has a roll to make"), chb_text_isolate (person->name));
  CHB_SET_TEXT (person, practice, key);
  CHB_SET (person, pastime, CHB_PASTIME_NONE);
  CHB_SET (person, practice_days, 0);
  return chb_change_commit (change);
}

static void
practise (ChbKnight *person, ChbAttendance attendance)
{
  ChbLine result;

  if (person->practice_days + 1 < chb_tables_of (person)->years.practice_days)
    {
      CHB_SET (person, practice_days, person->practice_days + 1);
      return;
    }
  CHB_SET (person, practice_days, 0);
  CHB_SET (person, practice_rolls, person->practice_rolls + 1);
  if (person->player)
    {
      ChbDeed *month = chb_deed_add (chb_campaign_of (person), CHB_DEED_MONTH, person, NULL);

      CHB_SET (month, figure, CHB_PASTIME_PRACTICE);
      CHB_SET_TEXT (month, skill, person->practice);
    }
  if (!chb_knight_rolls_his_own (person) || person->practises_unasked || attendance == CHB_TABLE_ABSENT)
    chb_practice_roll (person, "", &result, NULL);
}

void
chb_practice_pass_day (ChbCampaign *campaign, ChbAttendance attendance)
{
  CHB_FOREACH_OPEN (ChbKnight, person, campaign)
    if (*person->practice && person->state == CHB_STATE_ACTIVE && !chb_knight_is_unfit (person))
      practise (person, attendance);
}

ChbKnight *
chb_practice_next_owing (const ChbCampaign *campaign)
{
  CHB_FOREACH_OPEN (ChbKnight, person, campaign)
    if (person->practice_rolls > 0 && person->state != CHB_STATE_DEAD)
      return person;
  return NULL;
}

gboolean
chb_practice_roll (ChbKnight *person, const char *answer, ChbLine *result, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Improvement Roll"));

  CHB_SET (person, practice_rolls, person->practice_rolls - 1);
  return chb_skill_improve (person, person->practice, answer, result, error) && chb_change_commit (change);
}
