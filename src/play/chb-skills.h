/* Every skill and attribute, by its key: those that the rules name (chb_skills and chb_attributes), the stock
 * weapon skills ("axe", "flail", "dagger", "falchion", "bastard-sword", "round-shield" and others) and the
 * GM's own. No two have the same key. A NULL @closed means now. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"
#include "model/skills/chb-ability.h"
#include "model/skills/chb-mastery.h"
#include "rules/contest/chb-fighter.h"

#define CHB_SKILL_KEY_SIZE 32 /* with its NUL */

/* Its texts last until the campaign changes. */
typedef struct
{
  const char *key;
  const char *name; /* as shown; in a sentence it needs chb_text_isolate() */
  gboolean is_attribute, is_physical, is_common;
  const char *base[CHB_N_BASES];
  int multiple;

  gboolean is_fixed; /* the rules name it, and ChbKnight has a member for it */
  ChbAbility *own;   /* the GM's record of it, if there is one */
  int level;         /* from chb_skills_of() only */
} ChbSkillInfo;

/* FALSE if there is none. @info may be NULL. */
gboolean chb_skill_find (const ChbCampaign *campaign, const char *key, ChbSkillInfo *info);
/* By the name that is shown, the English one or the key, in any case and with or without accents. */
gboolean chb_skill_find_by_name (const ChbCampaign *campaign, const char *name, ChbSkillInfo *info);
/* The key itself, if there is none. */
const char *chb_skill_name (const ChbCampaign *campaign, const char *key, const ChbTournament *closed);

/* These two give a ChbSkillInfo for each: the attributes, then the skills, each with the fixed ones first and
 * the others by name. */
GArray *chb_skills_all (const ChbCampaign *campaign);
/* Those that he has. */
GArray *chb_skills_of (const ChbKnight *person, const ChbTournament *closed);

/* His Mastery Level in any skill, or his score in any attribute. One that he has not learnt stands at its
 * opening level. 0 for a key that names nothing. */
int chb_skill_level (const ChbKnight *person, const char *key);
/* What @fighter's Physical Penalty takes from a skill, or his Endurance Index from an attribute. */
int chb_skill_penalty (const ChbSkillInfo *skill, const ChbFighter *fighter);
/* NULL for a fixed one, and for one that he has never been given. */
ChbMastery *chb_skill_mastery (const ChbKnight *person, const char *key);

static inline int
chb_skill_greatest_level (const ChbSkillInfo *skill)
{
  return skill->is_attribute ? CHB_GREATEST_ATTRIBUTE : CHB_GREATEST_MASTERY;
}
