/* Rolls of one person's skills and attributes outside any bout: tests, improvement and practice. Each takes
 * the key of one that exists, and an @answer as chb_read_answer() reads it. */
#pragma once

#include "play/chb-attendance.h"
#include "play/chb-skills.h"
#include "rules/contest/chb-line.h"

#define CHB_USUAL_ATTRIBUTE_MULTIPLE 5

typedef enum
{
  CHB_BURDEN_ARMED, /* as for the Joust */
  CHB_BURDEN_ARMOUR,
  CHB_BURDEN_NONE
} ChbBurden;

extern const ChbTerm chb_burdens[];

typedef struct
{
  ChbBurden burden;
  int modifier;
  int multiple; /* of an attribute */
} ChbTestTerms;

/* The penalty is taken before the multiple, which is 1 for a skill. */
CHB_NAME_FIGURES (ChbTestFigures, level, penalty, multiple, special, modifier);

/* A test, whose target is the EML and whose value is the program's roll. */
ChbLine chb_skill_test_question (const ChbKnight *person, const char *key, const ChbTestTerms *terms);
/* One change, which uses up the roll. @result gets the question as it was answered. */
gboolean chb_skill_test (ChbKnight *person, const char *key, const ChbTestTerms *terms, const char *answer,
                         ChbLine *result, GError **error);

/* The bonus is the skill's, and the handicap an attribute's. */
CHB_NAME_FIGURES (ChbImprovementFigures, level, bonus, handicap);

/* A d100, which must exceed its target. */
ChbLine chb_skill_improvement_question (const ChbKnight *person, const char *key);
/* One change. */
gboolean chb_skill_improve (ChbKnight *person, const char *key, const char *answer, ChbLine *result,
                            GError **error);

/* One change, which begins the count of days anew unless he practises that already. "" ends his practice. */
gboolean chb_practice_begin (ChbKnight *person, const char *key, GError **error);
/* Within an open change: counts a day for everyone who practises and is fit. With the table present, a player
 * character's rolls are left owing. */
void chb_practice_pass_day (ChbCampaign *campaign, ChbAttendance attendance);
/* The first who owes a roll, or NULL. */
ChbKnight *chb_practice_next_owing (const ChbCampaign *campaign);
/* Makes one that he owes, as one change. */
gboolean chb_practice_roll (ChbKnight *person, const char *answer, ChbLine *result, GError **error);
