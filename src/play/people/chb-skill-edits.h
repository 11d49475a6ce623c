/* Making the GM's own skills and attributes, and giving them to people. Each function is one change. */
#pragma once

#include "play/chb-skills.h"

/* The key that a new skill of that name gets in any campaign where it is free. */
char *chb_skill_usual_key (const char *name);
/* From the name, flags, bases and multiple of @design. If its key is NULL, a new skill gets one from its
 * name. Otherwise that skill is changed, or made under that key. The fixed ones cannot be. */
ChbAbility *chb_skill_define (ChbCampaign *campaign, const ChbSkillInfo *design, GError **error);
/* Refused while anyone has it or had it in a closed year, or anything else names it. */
gboolean chb_skill_remove (ChbAbility *ability, GError **error);

/* Of any skill or attribute that there is; the level is held to its range. 0 takes one that is not fixed from
 * him. A run of changes to one level is undone as one. */
void chb_skill_set_level (ChbKnight *person, const char *key, int level);

/* Gives @person, who may be NULL, the skill that has @design's name. It is made from @design if there is
 * none. A @level of 0 is its opening level. */
gboolean chb_skill_add (ChbCampaign *campaign, ChbKnight *person, const ChbSkillInfo *design, int level,
                        GError **error);

/* For a file that has been read. */
gboolean chb_ability_audit (const ChbAbility *ability, GError **error);
gboolean chb_mastery_audit (const ChbMastery *mastery, GError **error);
