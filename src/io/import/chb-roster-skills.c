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

void
chb_roster_skill_give (ChbKnight *person, const ChbSkillInfo *skill, int level)
{
  ChbSkillInfo found;

  if (!chb_roster_skill_match (chb_campaign_of (person), skill, &found))
    return;
  if (!found.key)
    found.own = define (chb_campaign_of (person), *skill);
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
