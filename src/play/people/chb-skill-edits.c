#include "play/people/chb-skill-edits.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-former.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"

#define LONGEST_STEM 20

char *
chb_skill_usual_key (const char *name)
{
  g_autofree char *folded = chb_text_fold (name);
  GString *key = g_string_new (NULL);
  const char *p;

  for (p = folded; *p && key->len < LONGEST_STEM; p++)
    if (g_ascii_isalnum (*p))
      g_string_append_c (key, *p);
    else if (key->len > 0 && g_ascii_isalnum (p[1]))
      g_string_append_c (key, '-');
  /* What the letters leave out still tells two names apart. */
  if (*p || key->len == 0 || !g_str_is_ascii (folded))
    g_string_append_printf (chb_text_separate (key, "-"), "%06x", g_str_hash (folded) % 0xFFFFFF);
  return g_string_free (key, FALSE);
}

static char *
make_key (const ChbCampaign *campaign, const char *name)
{
  g_autofree char *stem = chb_skill_usual_key (name);
  char *key = g_strdup (stem);

  for (int n = 2; chb_skill_find (campaign, key, NULL); n++)
    {
      g_free (key);
      key = g_strdup_printf ("%s-%d", stem, n);
    }
  return key;
}

static gboolean
check_key (const ChbCampaign *campaign, const char *key, GError **error)
{
  gsize length = strlen (key);
  ChbSkillInfo present;

  if (length == 0 || length >= CHB_SKILL_KEY_SIZE
      || strspn (key, "abcdefghijklmnopqrstuvwxyz0123456789-") < length)
    return chb_invalid (error, _ ("A skill’s key has up to %d small letters, digits and hyphens"),
                        CHB_SKILL_KEY_SIZE - 1);
  return !chb_skill_find (campaign, key, &present) || !present.is_fixed
         || chb_invalid (error, _ ("The rules define %s, and it cannot be replaced"), present.name);
}

static gboolean
check_bases (const ChbCampaign *campaign, const char *const *bases, GError **error)
{
  ChbSkillInfo base;

  for (int i = 0; i < CHB_N_BASES; i++)
    if (!chb_skill_find (campaign, bases[i], &base) || !base.is_attribute)
      return chb_invalid (error, _ ("There is no attribute “%s”"), bases[i]);
  return TRUE;
}

static gboolean
check_name (const ChbCampaign *campaign, const char *key, const char *name, GError **error)
{
  ChbSkillInfo other;

  if (*name == '\0')
    return chb_refuse (error, _ ("A skill or an attribute needs a name"));
  if (g_utf8_strlen (name, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  return !chb_skill_find_by_name (campaign, name, &other) || g_str_equal (other.key, key)
         || chb_refuse (error, _ ("There is already a skill or an attribute called %s"),
                        chb_text_isolate (other.name));
}

ChbAbility *
chb_skill_define (ChbCampaign *campaign, const ChbSkillInfo *design, GError **error)
{
  g_autofree char *name = chb_text_tidy (design->name);
  g_autofree char *key = design->key ? g_strdup (design->key) : make_key (campaign, name);
  ChbSkillInfo present;
  gboolean exists = chb_skill_find (campaign, key, &present);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, exists ? _ ("Edit Skill") : _ ("New Skill"));
  ChbAbility *ability;

  if (!check_name (campaign, key, name, error) || !check_key (campaign, key, error)
      || !(design->is_attribute || check_bases (campaign, design->base, error)))
    return NULL;
  if (exists && present.is_attribute != design->is_attribute)
    {
      chb_refuse (error, _ ("%s cannot change between a skill and an attribute"),
                  chb_text_isolate (present.name));
      return NULL;
    }
  ability = present.own ? present.own : CHB_ADD (ChbAbility, campaign, NULL);
  CHB_SET_TEXT (ability, key, key);
  CHB_SET_TEXT (ability, name, name);
  CHB_SET (ability, is_attribute, design->is_attribute);
  CHB_SET (ability, is_physical, design->is_physical);
  CHB_SET (ability, is_common, design->is_common);
  for (int i = 0; i < CHB_N_BASES && !design->is_attribute; i++)
    CHB_SET_TEXT (ability, base[i], design->base[i]);
  CHB_SET (ability, multiple, design->is_attribute ? 0 : design->multiple);
  chb_change_commit (change);
  return ability;
}

static gboolean
check_unused (const ChbCampaign *campaign, const char *key, GError **error)
{
  CHB_FOREACH (ChbMastery, mastery, campaign)
    if (g_str_equal (mastery->skill, key))
      return chb_refuse (error, mastery->level > 0 ? _ ("%s still has it") : _ ("%s had it in a closed year"),
                         chb_text_isolate (((const ChbKnight *) chb_parent (mastery))->name));
  CHB_FOREACH (ChbKnight, person, campaign)
    if (g_str_equal (person->practice, key))
      return chb_refuse (error, _ ("%s is practising it"), chb_text_isolate (person->name));
  CHB_FOREACH_OPEN (ChbDeed, deed, campaign)
    if (g_str_equal (deed->skill, key))
      return chb_refuse (error, _ ("%s has a roll to make"),
                         chb_text_isolate (CHB_FIND (ChbKnight, campaign, deed->subject)->name));
  CHB_FOREACH (ChbAbility, other, campaign)
    for (int i = 0; i < CHB_N_BASES; i++)
      if (g_str_equal (other->base[i], key))
        return chb_refuse (error, _ ("%s rests on it"), chb_text_isolate (other->name));
  for (const ChbGear *gear = chb_campaign_tables (campaign)->gear[CHB_SHELF_WEAPONS]; *gear->row.key; gear++)
    if (g_str_equal (gear->skill, key))
      return chb_refuse (error, _ ("%s is used with it"), _ (gear->row.name));
  CHB_FOREACH (ChbWeapon, weapon, campaign)
    if (g_str_equal (weapon->skill, key))
      return chb_refuse (error, _ ("%s is used with it"), chb_possession_title (weapon));
  return TRUE;
}

static gboolean
was_common_in_a_closed_year (const ChbAbility *ability)
{
  CHB_FOREACH (ChbTournament, tournament, chb_campaign_of (ability))
    if (tournament->closed && chb_existed_at (ability, tournament)
        && CHB_AS_OF (ability, is_common, tournament).number)
      return TRUE;
  return FALSE;
}

gboolean
chb_skill_remove (ChbAbility *ability, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (ability);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Remove Skill"));

  if (was_common_in_a_closed_year (ability))
    return chb_refuse (error, _ ("Everyone had it in a closed year"));
  if (!check_unused (campaign, ability->key, error))
    return FALSE;
  chb_remove (ability);
  return chb_change_commit (change);
}

static void
set_mastery (ChbKnight *person, const char *key, int level)
{
  const ChbTournament *closed = chb_tournament_last_closed (chb_campaign_of (person));
  ChbMastery *mastery = chb_skill_mastery (person, key);

  if (!mastery && level > 0)
    {
      mastery = CHB_ADD (ChbMastery, chb_campaign_of (person), person);
      CHB_SET_TEXT (mastery, skill, key);
    }
  if (mastery && level == 0 && !(closed && chb_existed_at (mastery, closed)))
    chb_remove (mastery);
  else if (mastery)
    CHB_SET (mastery, level, level);
}

void
chb_skill_set_level (ChbKnight *person, const char *key, int level)
{
  g_autofree char *name = NULL;
  g_autoptr (ChbChange) change = NULL;
  ChbSkillInfo skill;

  if (!chb_skill_find (chb_campaign_of (person), key, &skill))
    g_return_if_reached ();

  name = g_strdup_printf (_ ("Edit “%s”"), chb_text_isolate (skill.name));
  change = chb_change_begin (chb_campaign_of (person), name);
  if (skill.is_fixed)
    chb_set_field (person, chb_fields_find (chb_record_info (person)->fields, skill.key),
                   (ChbValue){ .number = level });
  else
    set_mastery (person, skill.key, CLAMP (level, 0, chb_skill_greatest_level (&skill)));
  chb_change_commit_merging (change);
}

static gboolean
learn (ChbKnight *person, const ChbSkillInfo *skill, int level, GError **error)
{
  if (level > chb_skill_greatest_level (skill))
    return chb_refuse (error, _ ("An attribute is at most %d"), CHB_GREATEST_ATTRIBUTE);
  chb_skill_set_level (person, skill->key, level > 0 ? level : MAX (1, chb_skill_level (person, skill->key)));
  return TRUE;
}

gboolean
chb_skill_add (ChbCampaign *campaign, ChbKnight *person, const ChbSkillInfo *design, int level,
               GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Skill"));
  ChbSkillInfo skill;

  if (!person || !chb_skill_find_by_name (campaign, design->name, &skill))
    {
      const ChbAbility *made = chb_skill_define (campaign, design, error);

      if (!made)
        return FALSE;
      chb_skill_find (campaign, made->key, &skill);
    }
  return (!person || learn (person, &skill, level, error)) && chb_change_commit (change);
}

gboolean
chb_ability_audit (const ChbAbility *ability, GError **error)
{
  const ChbCampaign *campaign = chb_campaign_of (ability);
  ChbSkillInfo first;

  if (!check_key (campaign, ability->key, error))
    return FALSE;
  if (chb_skill_find (campaign, ability->key, &first) && first.own != ability)
    return chb_invalid (error, _ ("The skill “%s” is given twice"), ability->key);
  return ability->is_attribute || check_bases (campaign, ability->base, error);
}

gboolean
chb_mastery_audit (const ChbMastery *mastery, GError **error)
{
  ChbSkillInfo skill;

  if (!chb_skill_find (chb_campaign_of (mastery), mastery->skill, &skill))
    return chb_invalid (error, _ ("There is no skill “%s”"), mastery->skill);
  if (skill.is_fixed || chb_skill_mastery (chb_parent (mastery), mastery->skill) != mastery)
    return chb_invalid (error, _ ("The skill “%s” is given twice"), mastery->skill);
  return mastery->level <= chb_skill_greatest_level (&skill)
         || chb_invalid (error, _ ("An attribute is at most %d"), CHB_GREATEST_ATTRIBUTE);
}
