#include "io/import/chb-roster-skills.h"

#include "play/people/chb-skill-edits.h"

static gboolean
is_alike (const ChbSkillInfo *found, const ChbSkillInfo *skill)
{
  return !found->is_fixed && found->is_attribute == skill->is_attribute;
}

gboolean
chb_roster_skill_match (const ChbCampaign *campaign, const ChbSkillInfo *skill, ChbSkillInfo *found)
{
  if (chb_skill_find (campaign, skill->key, found) && is_alike (found, skill))
    return TRUE;
  return !chb_skill_find_by_name (campaign, skill->name, found) || is_alike (found, skill);
}

static ChbAbility *
define (ChbCampaign *campaign, ChbSkillInfo design)
{
  if (chb_skill_find (campaign, design.key, NULL))
    design.key = NULL;
  for (int i = 0; i < CHB_N_BASES; i++)
    {
      ChbSkillInfo base;

      if (!design.base[i] || !chb_skill_find (campaign, design.base[i], &base) || !base.is_attribute)
        design.base[i] = chb_attributes[design.is_physical ? CHB_DEXTERITY : CHB_INTELLIGENCE].key;
    }
  return chb_skill_define (campaign, &design, NULL);
}

/* Actors may disagree about a skill, and many leave its formula blank. It is physical if most of them say so,
 * and has the bases of the first that gives any. */
static ChbSkillInfo
agree_on (const ChbRoster *roster, const ChbSkillInfo *skill)
{
  ChbSkillInfo design = *skill;
  int votes = 0;

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const GArray *skills = ((const ChbRosterRow *) roster->rows->pdata[i])->skills;

      for (guint j = 0; skills && j < skills->len; j++)
        {
          const ChbSkillInfo *other = &g_array_index (skills, ChbSkillInfo, j);

          if (other->is_attribute != skill->is_attribute || g_strcmp0 (other->key, skill->key) != 0)
            continue;
          votes += other->is_physical ? 1 : -1;
          if (!design.base[0])
            memcpy (design.base, other->base, sizeof design.base);
        }
    }
  design.is_physical = votes > 0;
  return design;
}

void
chb_roster_skill_give (const ChbRoster *roster, ChbKnight *person, const ChbSkillInfo *skill, int level)
{
  ChbSkillInfo found;

  if (!chb_roster_skill_match (chb_campaign_of (person), skill, &found))
    return;
  if (!found.key)
    found.own = define (chb_campaign_of (person), agree_on (roster, skill));
  if (found.key || found.own)
    chb_skill_set_level (person, found.key ? found.key : found.own->key, level);
}

const char *
chb_roster_skill_key (const ChbCampaign *campaign, const ChbRosterRow *row, const char *key)
{
  ChbSkillInfo found;

  for (guint i = 0; row->skills && i < row->skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (row->skills, ChbSkillInfo, i);

      if (g_str_equal (skill->key, key) && !skill->is_attribute)
        return chb_roster_skill_match (campaign, skill, &found) ? found.key : NULL;
    }
  return chb_skill_find (campaign, key, &found) && !found.is_attribute ? found.key : NULL;
}
