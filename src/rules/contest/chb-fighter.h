/* One contestant as the rules see him: figures only, frozen when the contest begins. */
#pragma once

#include "rules/tables/chb-tables.h"

/* The unrebated weapons of a fight on foot. */
typedef enum
{
  CHB_SIDEARM_MACE,
  CHB_SIDEARM_SWORD,
  CHB_SIDEARM_OTHER, /* an axe, say, which brings its own skill */
  CHB_N_SIDEARMS
} ChbSidearm;

/* A tag is the caller's name for the thing, so that it can tell afterwards what was damaged. The rules read
 * only whether a horse's is 0, which means that he has none. */
typedef struct
{
  int tag;
  int quality; /* 0: he has none, or it is broken */
  int attack_class, defence_class, impact;
  ChbAspect aspect;
} ChbArms;

typedef struct
{
  int tag;
  int initiative, endurance, dodge;
  int overload; /* tenths of a pound beyond its load */
  int protection, injury_points;
  gboolean grievous, dead, war_saddle;
} ChbMount;

typedef struct
{
  int attribute[CHB_N_ATTRIBUTES];
  int skill[CHB_N_SKILLS];
  int load; /* tenths of a pound */
  int fatigue, special;
  int helm;          /* what a great helm costs him on foot in a duel */
  int injury_points; /* all that are open */
  int points_taken;  /* those of this contest */
  gboolean grievous, unconscious, dead;
  gboolean can_die;
  int armour[CHB_N_ASPECTS][CHB_N_PLACES];
  ChbArms lance, shield, sidearm[CHB_N_SIDEARMS];
  ChbSidearm favourite; /* the one that he draws first, if he has it */
  int other_skill;      /* his ML with CHB_SIDEARM_OTHER */
  guint shield_covers;
  ChbMount horse;
} ChbFighter;

/* For the battles and the chase, in which Riding too loses the whole penalty. */
int chb_fighter_battle_skill (const ChbFighter *self, ChbSkill skill);
/* His ML with it; and what a transcript calls that skill, which is a ChbSkill or else the weapon's tag. */
int chb_fighter_sidearm_skill (const ChbFighter *self, ChbSidearm sidearm, int *name);
gboolean chb_fighter_is_unfit (const ChbFighter *self, const ChbTables *tables);

int chb_mount_penalty (const ChbMount *self);
gboolean chb_mount_is_unfit (const ChbMount *self, const ChbTables *tables);

/* The rest are inline, because a simulated bout needs them for nearly every roll. */

static inline int
chb_skill_index (int mastery)
{
  return mastery / 10;
}

/* Pounds / (Endurance / 2), rounded half up. */
static inline int
chb_load_penalty (int tenths, int endurance)
{
  return (2 * tenths + 5 * endurance) / (10 * endurance);
}

static inline int
chb_fighter_encumbrance (const ChbFighter *self)
{
  return chb_load_penalty (self->load, self->attribute[CHB_ENDURANCE]);
}

/* The Physical Penalty. */
static inline int
chb_fighter_penalty (const ChbFighter *self)
{
  return self->injury_points + chb_fighter_encumbrance (self) + self->fatigue;
}

static inline int
chb_fighter_endurance_index (const ChbFighter *self)
{
  return chb_fighter_penalty (self) / 10;
}

static inline int
chb_fighter_effective (const ChbFighter *self, ChbAttribute attribute)
{
  return self->attribute[attribute] - chb_fighter_endurance_index (self);
}

/* This and chb_fighter_battle_skill() leave out the special modifier, which a test adds once. */
static inline int
chb_fighter_eml (const ChbFighter *self, ChbSkill skill)
{
  int penalty = chb_fighter_penalty (self);

  return self->skill[skill] - (skill == CHB_SKILL_RIDING ? penalty / 2 : penalty);
}

static inline int
chb_mean_of_skills (int first, int second)
{
  int sum = first + second;

  /* Half up on both sides of zero. */
  return sum > 0 ? (sum + 1) / 2 : sum / 2;
}

static inline int
chb_fighter_mounted_eml (const ChbFighter *self, ChbSkill weapon)
{
  return chb_mean_of_skills (chb_fighter_eml (self, CHB_SKILL_RIDING), chb_fighter_eml (self, weapon));
}

static inline gboolean
chb_fighter_is_senseless (const ChbFighter *self)
{
  return self->unconscious || self->dead;
}
