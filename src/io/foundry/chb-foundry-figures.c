/* An actor's figures for the attributes and skills that the rules name. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-stock.h"
#include "io/foundry/chb-foundry.h"

#define USUAL_ATTRIBUTE 10
/* A creature may be far stronger than a man. */
#define HIGHEST_CREATURE_ATTRIBUTE 200
/* Of its base, for a skill that the actor has never opened. */
#define UNTRAINED_MULTIPLE 2

typedef enum
{
  KINSHIP_NONE,
  KINSHIP_SIBLING,
  KINSHIP_PARENT,
  KINSHIP_SAME
} Kinship;

/* A specialty is written "Longbow (Bow)", but often without its parent. */
typedef struct
{
  const char *specialty, *parent, *siblings;
} Family;

static const Family families[CHB_N_SKILLS] = {
  [CHB_SKILL_INITIATIVE] = { "initiative", "", "" },
  [CHB_SKILL_RIDING] = { "horse riding|riding horse", "riding", "" },
  [CHB_SKILL_LANCE] = { "lance", "polearm", "" },
  [CHB_SKILL_BROADSWORD] = { "broadsword", "sword",
                             "battlesword|shortsword|longknife|falchion|estoc|mang|mankar" },
  [CHB_SKILL_MACE] = { "mace", "club", "maul|morningstar" },
  [CHB_SKILL_SHIELD] = { "knight shield|knight s shield", "shield", "buckler" },
  [CHB_SKILL_DODGE] = { "dodge", "", "" },
  [CHB_SKILL_UNARMED] = { "", "unarmed", "" },
  [CHB_SKILL_LONGBOW] = { "longbow", "bow", "shortbow|hartbow" },
  [CHB_SKILL_SPEAR] = { "spear spear", "spear", "javelin" },
  [CHB_SKILL_THROWING] = { "", "throwing", "" },
  [CHB_SKILL_PHYSICIAN] = { "", "physician", "" },
};

static const Family condition = { "condition", "", "" };

static Kinship
kinship (const ChbFoundryItem *item, const Family *family)
{
  if (chb_foundry_says (item->words, family->specialty))
    return KINSHIP_SAME;
  if (chb_foundry_says (item->words, family->parent))
    return strlen (item->words) == strlen (family->parent) + 2 ? KINSHIP_PARENT : KINSHIP_SIBLING;
  return chb_foundry_says (item->words, family->siblings) ? KINSHIP_SIBLING : KINSHIP_NONE;
}

/* NULL if the actor has opened nothing of the family. */
static ChbFoundryItem *
find_closest (ChbFoundryActor *self, const Family *family)
{
  ChbFoundryItem *found = NULL;
  Kinship closest = KINSHIP_NONE;
  int best = 0;

  CHB_FOREACH_ITEM (item, self, "skill")
    {
      Kinship kin = kinship (item, family);

      if (kin != KINSHIP_NONE && item->mastery > 0
          && (kin > closest || (kin == closest && item->mastery > best)))
        {
          closest = kin;
          best = item->mastery;
          found = item;
        }
    }
  return found;
}

int
chb_foundry_ability (ChbFoundryActor *self, const char *name)
{
  json_object *abilities = chb_json_object (self->data, "abilities");
  json_object *parts = chb_json_object (abilities, name);
  int most = chb_roster_row_is_creature (&self->row) ? HIGHEST_CREATURE_ATTRIBUTE : CHB_GREATEST_ATTRIBUTE;

  return chb_foundry_whole (self, name, parts ? parts : abilities, parts ? "base" : name, 0, most, 0);
}

static void
assume (ChbFoundryActor *self, ChbColumn column, int value, GString *list)
{
  self->row.values[column].number = value;
  self->row.assumed |= CHB_COLUMN_BIT (column);
  g_string_append_printf (chb_text_separate (list, ", "), "%s %d", _ (chb_column_field (column)->label),
                          value);
}

static int
attribute (const ChbFoundryActor *self, ChbAttribute which)
{
  return (int) self->row.values[CHB_COLUMN_ATTRIBUTES + which].number;
}

/* Foundry's own "endurance" is not kept up to date. */
static void
convert_endurance (ChbFoundryActor *self)
{
  const ChbFoundryItem *item = find_closest (self, &condition);
  int mastery = item ? item->mastery : 0;
  int stamina = mastery > 0 ? 0 : chb_foundry_ability (self, "stamina");
  int endurance = mastery > 0 ? (mastery + 2) / 5
                              : (attribute (self, CHB_STRENGTH) + (stamina > 0 ? stamina : USUAL_ATTRIBUTE)
                                 + attribute (self, CHB_WILL) + 1)
                                    / 3;

  endurance = MAX (endurance, 1);
  if (!chb_roster_row_is_creature (&self->row))
    endurance = MIN (endurance, chb_column_field (CHB_COLUMN_ATTRIBUTES)->max);
  chb_roster_row_give (&self->row, CHB_COLUMN_ATTRIBUTES + CHB_ENDURANCE, endurance);
  if (mastery > 0)
    chb_foundry_tell (self, _ ("Endurance %d is Condition %d / 5"), endurance, mastery);
  else
    chb_foundry_tell (self, _ ("Endurance %d is the mean of Strength, Stamina and Will"), endurance);
}

static void
convert_attributes (ChbFoundryActor *self, GString *missing)
{
  for (ChbAttribute i = 0; i < CHB_N_ATTRIBUTES; i++)
    {
      int value = i == CHB_ENDURANCE ? 0 : chb_foundry_ability (self, chb_attributes[i].key);

      if (value > 0)
        chb_roster_row_give (&self->row, CHB_COLUMN_ATTRIBUTES + i, value);
      else if (i != CHB_ENDURANCE)
        assume (self, CHB_COLUMN_ATTRIBUTES + i, USUAL_ATTRIBUTE, missing);
    }
  convert_endurance (self);
}

static int
untrained (const ChbFoundryActor *self, ChbSkill skill)
{
  const struct ChbSkillRow *row = &chb_stock_tables ()->skills[skill];
  int base =
      (attribute (self, row->base[0]) + attribute (self, row->base[1]) + attribute (self, row->base[2]) + 1)
      / 3;

  return base * MIN (row->commoner, UNTRAINED_MULTIPLE);
}

static void
convert_skill (ChbFoundryActor *self, ChbSkill skill, GString *missing)
{
  ChbColumn column = CHB_COLUMN_SKILLS + skill;
  const char *label = _ (chb_column_field (column)->label);
  ChbFoundryItem *item =
      skill == CHB_SKILL_SHIELD && self->shield ? chb_foundry_skill_for (self, self->shield) : NULL;
  int mastery;

  if (!item)
    item = find_closest (self, &families[skill]);
  mastery = item ? item->mastery : 0;
  /* A sibling only stands in, and comes across under its own name too. */
  if (item && kinship (item, &families[skill]) >= KINSHIP_PARENT)
    item->skill = chb_skills[skill].key;
  if (item && (skill == CHB_SKILL_SHIELD || kinship (item, &families[skill]) >= KINSHIP_PARENT))
    self->skills[skill] = item;
  if (item && kinship (item, &families[skill]) != KINSHIP_SAME
      && g_ascii_strcasecmp (item->name, chb_skills[skill].key) != 0)
    chb_foundry_tell (self, _ ("%s %d is the skill “%s”"), label, mastery, chb_text_isolate (item->name));
  else if (mastery == 0 && skill == CHB_SKILL_DODGE)
    {
      mastery = MIN (5 * attribute (self, CHB_AGILITY), CHB_GREATEST_MASTERY);
      chb_foundry_tell (self, _ ("Dodge %d is Agility × 5"), mastery);
    }
  if (mastery > 0)
    chb_roster_row_give (&self->row, column, mastery);
  else
    assume (self, column, untrained (self, skill), missing);
}

void
chb_foundry_convert_figures (ChbFoundryActor *self)
{
  g_autoptr (GString) missing = g_string_new (NULL);
  gboolean is_creature = chb_roster_row_is_creature (&self->row);

  CHB_FOREACH_ITEM (item, self, "skill")
    item->mastery =
        chb_foundry_whole (self, item->name, item->data, "masteryLevel", 0, CHB_GREATEST_MASTERY, 0);
  convert_attributes (self, missing);
  for (ChbSkill skill = 0; skill < CHB_N_SKILLS; skill++)
    if (!is_creature || skill == CHB_SKILL_INITIATIVE || skill == CHB_SKILL_DODGE)
      convert_skill (self, skill, missing);
  if (!is_creature)
    self->row.actor->defaults = chb_roster_keep (self->roster, missing->str);
}
