#include "rules/contest/chb-fighter.h"

/* Pounds / (Endurance / 2), rounded half up. */
static int
load_penalty (int tenths, int endurance)
{
  return (2 * tenths + 5 * endurance) / (10 * endurance);
}

int
chb_fighter_encumbrance (const ChbFighter *self)
{
  return load_penalty (self->load, self->attribute[CHB_ENDURANCE]);
}

int
chb_fighter_penalty (const ChbFighter *self)
{
  return self->injury_points + chb_fighter_encumbrance (self) + self->fatigue;
}

int
chb_fighter_endurance_index (const ChbFighter *self)
{
  return chb_fighter_penalty (self) / 10;
}

int
chb_fighter_effective (const ChbFighter *self, ChbAttribute attribute)
{
  return self->attribute[attribute] - chb_fighter_endurance_index (self);
}

int
chb_fighter_eml (const ChbFighter *self, ChbSkill skill)
{
  int penalty = chb_fighter_penalty (self);

  return self->skill[skill] - (skill == CHB_SKILL_RIDING ? penalty / 2 : penalty);
}

int
chb_fighter_battle_skill (const ChbFighter *self, ChbSkill skill)
{
  return self->skill[skill] - chb_fighter_penalty (self);
}

int
chb_fighter_sidearm_skill (const ChbFighter *self, ChbSidearm sidearm, int *name)
{
  ChbSkill skill = sidearm == CHB_SIDEARM_MACE ? CHB_SKILL_MACE : CHB_SKILL_BROADSWORD;

  *name = sidearm == CHB_SIDEARM_OTHER ? self->sidearm[sidearm].tag : (int) skill;
  return sidearm == CHB_SIDEARM_OTHER ? self->other_skill : self->skill[skill];
}

int
chb_mean_of_skills (int first, int second)
{
  int sum = first + second;

  /* Half up on both sides of zero. */
  return sum > 0 ? (sum + 1) / 2 : sum / 2;
}

int
chb_fighter_mounted_eml (const ChbFighter *self, ChbSkill weapon)
{
  return chb_mean_of_skills (chb_fighter_eml (self, CHB_SKILL_RIDING), chb_fighter_eml (self, weapon));
}

gboolean
chb_fighter_is_senseless (const ChbFighter *self)
{
  return self->unconscious || self->dead;
}

gboolean
chb_fighter_is_unfit (const ChbFighter *self, const ChbTables *tables)
{
  return self->grievous || self->injury_points >= tables->harm.unfit_points;
}

int
chb_mount_penalty (const ChbMount *self)
{
  return load_penalty (self->overload, self->endurance) + self->injury_points;
}

gboolean
chb_mount_is_unfit (const ChbMount *self, const ChbTables *tables)
{
  return self->dead || self->grievous || self->injury_points >= tables->harm.lame_points;
}
