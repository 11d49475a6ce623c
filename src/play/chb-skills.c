#include "play/chb-skills.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-former.h"

#define AVERAGE_ATTRIBUTE 10

/* A ChbAbility with the same key takes the place of one of these. */
static const struct
{
  ChbTerm term;
  ChbAttribute base[CHB_N_BASES];
  int multiple;
} weapon_skills[] = {
  { { "axe", N_ ("Axe") }, { CHB_STRENGTH, CHB_STRENGTH, CHB_DEXTERITY }, 3 },
  { { "bastard-sword", N_ ("Bastard Sword") }, { CHB_STRENGTH, CHB_DEXTERITY, CHB_DEXTERITY }, 3 },
  { { "dagger", N_ ("Dagger") }, { CHB_DEXTERITY, CHB_DEXTERITY, CHB_EYESIGHT }, 3 },
  { { "falchion", N_ ("Falchion") }, { CHB_STRENGTH, CHB_DEXTERITY, CHB_DEXTERITY }, 3 },
  { { "flail", N_ ("Flail") }, { CHB_DEXTERITY, CHB_DEXTERITY, CHB_DEXTERITY }, 2 },
  { { "polearm", N_ ("Polearm") }, { CHB_STRENGTH, CHB_STRENGTH, CHB_DEXTERITY }, 2 },
  { { "round-shield", N_ ("Round Shield") }, { CHB_STRENGTH, CHB_DEXTERITY, CHB_DEXTERITY }, 3 },
};

static ChbSkillInfo
describe_stock (const ChbTerm *term, const ChbAttribute *base, int multiple)
{
  ChbSkillInfo info = { term->key, _ (term->label), .is_physical = TRUE, .multiple = multiple };

  for (int i = 0; i < CHB_N_BASES; i++)
    info.base[i] = base ? chb_attributes[base[i]].key : "";
  return info;
}

static ChbSkillInfo
describe_attribute (ChbAttribute attribute)
{
  ChbSkillInfo info = describe_stock (&chb_attributes[attribute], NULL, 0);

  info.is_attribute = info.is_fixed = info.is_common = TRUE;
  info.is_physical = attribute == CHB_STRENGTH || attribute == CHB_DEXTERITY || attribute == CHB_AGILITY;
  return info;
}

static ChbSkillInfo
describe_skill (const ChbCampaign *campaign, ChbSkill skill)
{
  const struct ChbSkillRow *row = &chb_campaign_tables (campaign)->skills[skill];
  ChbSkillInfo info = describe_stock (&chb_skills[skill], row->base, row->commoner);

  info.is_fixed = info.is_common = TRUE;
  return info;
}

static ChbSkillInfo
describe_own (ChbAbility *ability, const ChbTournament *closed)
{
  g_autofree ChbAbility *former = closed ? chb_record_as_of (ability, closed) : NULL;
  const ChbAbility *then = former ? former : ability;

  return (ChbSkillInfo){ .key = then->key,
                         .name = then->name,
                         .is_attribute = then->is_attribute,
                         .is_physical = then->is_physical,
                         .is_common = then->is_common,
                         .base = { then->base[0], then->base[1], then->base[2] },
                         .multiple = then->multiple,
                         .own = ability };
}

/* The key is NULL if there is none. */
static ChbSkillInfo
find (const ChbCampaign *campaign, const char *key, const ChbTournament *closed)
{
  int skill = chb_terms_find (chb_skills, key), attribute = chb_terms_find (chb_attributes, key);

  if (skill >= 0)
    return describe_skill (campaign, (ChbSkill) skill);
  if (attribute >= 0)
    return describe_attribute ((ChbAttribute) attribute);
  CHB_FOREACH (ChbAbility, ability, campaign)
    if (g_str_equal (ability->key, key) && chb_existed_at (ability, closed))
      return describe_own (ability, closed);
  for (gsize i = 0; i < G_N_ELEMENTS (weapon_skills); i++)
    if (g_str_equal (weapon_skills[i].term.key, key))
      return describe_stock (&weapon_skills[i].term, weapon_skills[i].base, weapon_skills[i].multiple);
  return (ChbSkillInfo){ 0 };
}

static int
compare_skills (gconstpointer first, gconstpointer second)
{
  const ChbSkillInfo *a = first, *b = second;
  g_autofree char *a_key = NULL, *b_key = NULL;

  if (a->is_attribute != b->is_attribute)
    return b->is_attribute - a->is_attribute;
  if (a->is_fixed || b->is_fixed)
    return b->is_fixed - a->is_fixed;
  a_key = chb_text_sort_key (a->name);
  b_key = chb_text_sort_key (b->name);
  return strcmp (a_key, b_key);
}

static GArray *
list_unsorted (const ChbCampaign *campaign, const ChbTournament *closed)
{
  GArray *skills = g_array_new (FALSE, FALSE, sizeof (ChbSkillInfo));

  for (ChbAttribute attribute = 0; attribute < CHB_N_ATTRIBUTES; attribute++)
    g_array_append_vals (skills, (ChbSkillInfo[]){ describe_attribute (attribute) }, 1);
  for (ChbSkill skill = 0; skill < CHB_N_SKILLS; skill++)
    g_array_append_vals (skills, (ChbSkillInfo[]){ describe_skill (campaign, skill) }, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (weapon_skills); i++)
    {
      ChbSkillInfo info = find (campaign, weapon_skills[i].term.key, closed);

      if (!info.own)
        g_array_append_val (skills, info);
    }
  CHB_FOREACH (ChbAbility, ability, campaign)
    if (chb_existed_at (ability, closed))
      g_array_append_vals (skills, (ChbSkillInfo[]){ describe_own (ability, closed) }, 1);
  return skills;
}

/* 0 if he has not been given it. */
static int
given_level (const ChbKnight *person, const char *key, const ChbTournament *closed)
{
  int skill = chb_terms_find (chb_skills, key), attribute = chb_terms_find (chb_attributes, key);
  const ChbMastery *mastery;

  if (skill >= 0)
    return (int) CHB_AS_OF (person, skill[skill], closed).number;
  if (attribute >= 0)
    return (int) CHB_AS_OF (person, attribute[attribute], closed).number;
  mastery = chb_skill_mastery (person, key);
  return mastery && chb_existed_at (mastery, closed) ? (int) CHB_AS_OF (mastery, level, closed).number : 0;
}

/* The mean of the skill's attributes times its multiple, or 10 for an attribute. */
static int
opening_level (const ChbKnight *person, const ChbSkillInfo *skill, const ChbTournament *closed)
{
  int sum = 0;

  if (skill->is_attribute)
    return AVERAGE_ATTRIBUTE;
  for (int i = 0; i < CHB_N_BASES; i++)
    {
      int score = given_level (person, skill->base[i], closed);

      sum += score > 0 ? score : AVERAGE_ATTRIBUTE;
    }
  return MIN ((sum + 1) / CHB_N_BASES * skill->multiple, CHB_GREATEST_MASTERY);
}

gboolean
chb_skill_find (const ChbCampaign *campaign, const char *key, ChbSkillInfo *info)
{
  ChbSkillInfo found = find (campaign, key, NULL);

  if (info)
    *info = found;
  return found.key != NULL;
}

gboolean
chb_skill_find_by_name (const ChbCampaign *campaign, const char *name, ChbSkillInfo *info)
{
  g_autoptr (GArray) skills = list_unsorted (campaign, NULL);
  g_autofree char *tidy = chb_text_tidy (name);
  g_autofree char *wanted = chb_text_fold (tidy);

  for (guint i = 0; i < skills->len; i++)
    {
      g_autofree char *shown = chb_text_fold (g_array_index (skills, ChbSkillInfo, i).name);

      if (g_str_equal (shown, wanted))
        return chb_skill_find (campaign, g_array_index (skills, ChbSkillInfo, i).key, info);
    }
  /* A stock key is its English name. */
  return chb_skill_find (campaign, g_strdelimit (wanted, " ", '-'), info);
}

const char *
chb_skill_name (const ChbCampaign *campaign, const char *key, const ChbTournament *closed)
{
  ChbSkillInfo info = find (campaign, key, closed);

  return info.key ? info.name : key;
}

GArray *
chb_skills_all (const ChbCampaign *campaign)
{
  GArray *skills = list_unsorted (campaign, NULL);

  g_array_sort (skills, compare_skills);
  return skills;
}

GArray *
chb_skills_of (const ChbKnight *person, const ChbTournament *closed)
{
  GArray *skills = list_unsorted (chb_campaign_of (person), closed);

  for (guint i = skills->len; i-- > 0;)
    {
      ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);

      skill->level = given_level (person, skill->key, closed);
      if (skill->level > 0 || skill->is_fixed)
        continue;
      if (skill->is_common)
        skill->level = opening_level (person, skill, closed);
      else
        g_array_remove_index (skills, i);
    }
  g_array_sort (skills, compare_skills);
  return skills;
}

int
chb_skill_level (const ChbKnight *person, const char *key)
{
  int level = given_level (person, key, NULL);
  ChbSkillInfo skill;

  if (level > 0 || !chb_skill_find (chb_campaign_of (person), key, &skill) || skill.is_fixed)
    return level;
  return opening_level (person, &skill, NULL);
}

int
chb_skill_penalty (const ChbSkillInfo *skill, const ChbFighter *fighter)
{
  int fixed = chb_terms_find (chb_skills, skill->key);

  if (fixed >= 0)
    return fighter->skill[fixed] - chb_fighter_eml (fighter, (ChbSkill) fixed);
  if (!skill->is_physical)
    return 0;
  return skill->is_attribute ? chb_fighter_endurance_index (fighter) : chb_fighter_penalty (fighter);
}

ChbMastery *
chb_skill_mastery (const ChbKnight *person, const char *key)
{
  CHB_FOREACH_OF (ChbMastery, mastery, person)
    if (g_str_equal (mastery->skill, key))
      return mastery;
  return NULL;
}
