/* An actor's attributes and skills that the tournament's rules do not name. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/foundry/chb-foundry.h"
#include "play/people/chb-skill-edits.h"

/* Of its base, for someone else who is given the skill. */
#define OPENING_MULTIPLE 2

/* With the short names that a skill's formula has. Those without a label have columns of their own. */
static const struct
{
  const char *brief, *key, *label;
} abilities[] = {
  { "str", "strength" },
  { "end", "endurance" },
  { "dex", "dexterity" },
  { "agl", "agility" },
  { "eye", "eyesight" },
  { "int", "intelligence" },
  { "wil", "will" },
  { "sta", "stamina", N_ ("Stamina") },
  { "aur", "aura", N_ ("Aura") },
  { "hrg", "hearing", N_ ("Hearing") },
  { "sml", "smell", N_ ("Smell") },
  { "voi", "voice", N_ ("Voice") },
  { "cml", "comeliness", N_ ("Comeliness") },
  { "mor", "morality", N_ ("Morality") },
  { "spd", "speed", N_ ("Speed") },
  { "tch", "touch", N_ ("Touch") },
  { "frm", "frame", N_ ("Frame") },
};

static const char weapon_families[] =
    "axe|blowgun|bow|club|dagger|flail|net|polearm|shield|sling|spear|sword|whip";

/* The words of "Axe" in "Battleaxe (Axe)"; none if it names no family of weapons. */
static char *
family_of (const char *name)
{
  char *words = chb_foundry_words (strrchr (name, '(') ? strrchr (name, '(') : "");

  if (!chb_foundry_says (words, weapon_families))
    words[1] = '\0';
  return words;
}

/* "Battleaxe (Axe)" is Battleaxe, but "Script (Lakise)" is not Script. */
static char *
short_name (const char *name)
{
  g_autofree char *family = family_of (name);

  return family[1] && name[0] != '(' ? g_strchomp (g_strndup (name, (gsize) (strrchr (name, '(') - name)))
                                     : g_strdup (name);
}

/* From "@str, @dex, @agl, Ulandus:2". */
static void
read_bases (const ChbFoundryItem *item, ChbSkillInfo *skill)
{
  const char *formula = chb_json_text (chb_json_object (item->data, "skillBase"), "formula");
  int count = 0;

  for (const char *at = strchr (formula, '@'); at && count < CHB_N_BASES; at = strchr (at + 1, '@'))
    for (gsize i = 0; i < G_N_ELEMENTS (abilities); i++)
      if (g_ascii_strncasecmp (at + 1, abilities[i].brief, strlen (abilities[i].brief)) == 0)
        skill->base[count++] = abilities[i].key;
}

static void
convert_skill (ChbFoundryActor *self, ChbFoundryItem *item)
{
  g_autofree char *type = chb_foundry_words (chb_json_text (item->data, "type"));
  g_autofree char *name = short_name (item->name);
  g_autofree char *key = chb_skill_usual_key (name);
  ChbSkillInfo skill = { chb_roster_keep (self->roster, key), chb_roster_keep (self->roster, name),
                         .is_physical = chb_foundry_says (type, "combat|physical"),
                         .multiple = OPENING_MULTIPLE, .level = item->mastery };

  if (item->mastery == chb_json_number (self->assumed, key, 0))
    return;
  /* Its name is that of a figure which has come from elsewhere. */
  if (chb_terms_find (chb_skills, key) >= 0 || chb_terms_find (chb_attributes, key) >= 0)
    {
      chb_foundry_tell (self, _ ("The skill “%s”, at %d, is not used"), chb_text_isolate (item->name),
                        item->mastery);
      return;
    }
  read_bases (item, &skill);
  chb_roster_row_add_skill (&self->row, &skill);
  item->skill = skill.key;
}

static ChbFoundryItem *
find_opened (const ChbFoundryActor *self, const char *words)
{
  ChbFoundryItem *found = NULL;

  CHB_FOREACH_ITEM (item, self, "skill")
    {
      if (item->mastery == 0 || !words[1])
        continue;
      if (g_str_equal (item->words, words))
        return item;
      /* With or without its family. */
      if (!found && g_str_has_prefix (item->words, words))
        {
          g_autofree char *family = family_of (item->name);

          found = g_str_equal (item->words + strlen (words) - 1, family) ? item : NULL;
        }
    }
  return found;
}

ChbFoundryItem *
chb_foundry_skill_for (const ChbFoundryActor *self, const ChbFoundryItem *weapon)
{
  g_autofree char *named = chb_text_excerpt (chb_json_text (weapon->data, "assocSkill"));
  g_autofree char *clean = chb_foundry_clean_name (named);
  g_autofree char *brief = short_name (clean);
  g_autofree char *whole = chb_foundry_words (clean), *specialty = chb_foundry_words (brief),
                  *family = family_of (clean);
  const char *const clues[] = { whole, specialty, weapon->words, family };
  ChbFoundryItem *found = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (clues) && !found; i++)
    found = find_opened (self, clues[i]);
  return found;
}

void
chb_foundry_convert_other_figures (ChbFoundryActor *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (abilities); i++)
    {
      int score = abilities[i].label ? chb_foundry_ability (self, abilities[i].key) : 0;

      if (score > 0 && score != chb_json_number (self->assumed, abilities[i].key, 0))
        chb_roster_row_add_skill (&self->row, &(ChbSkillInfo){ abilities[i].key, _ (abilities[i].label),
                                                               .is_attribute = TRUE, .level = score });
    }
  CHB_FOREACH_ITEM (item, self, "skill")
    if (item->mastery > 0 && !item->skill && *item->name)
      convert_skill (self, item);
}
