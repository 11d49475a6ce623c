#include "rules/contest/chb-fighter.h"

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

gboolean
chb_fighter_is_unfit (const ChbFighter *self, const ChbTables *tables)
{
  return self->grievous || self->injury_points >= tables->harm.unfit_points;
}

int
chb_mount_penalty (const ChbMount *self)
{
  return chb_load_penalty (self->overload, self->endurance) + self->injury_points;
}

gboolean
chb_mount_is_unfit (const ChbMount *self, const ChbTables *tables)
{
  return self->dead || self->grievous || self->injury_points >= tables->harm.lame_points;
}
