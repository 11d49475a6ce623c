/* Moving men and units about, with the notes that the map and the players read. */
#include "events/melee/rules/chb-melee-private.h"

void
chb_melee_show_unit (const ChbMeleeScene *scene, int unit)
{
  const ChbUnit *shown = &scene->melee->units[unit];

  chb_dice_note (scene->dice, chb_unit_team (unit), CHB_MELEE_UNIT,
                 CHB_FIGURES (unit, shown->stand.column, shown->stand.row, shown->stand.facing,
                              shown->heavy ? -shown->men : shown->men, shown->casualties));
}

void
chb_melee_put_man (const ChbMeleeScene *scene, int man, int where)
{
  scene->melee->where[man] = where;
  chb_dice_note (scene->dice, chb_man_team (scene->melee->traits[man]), CHB_MELEE_PLACE,
                 CHB_FIGURES (man, where, scene->melee->traits[man]));
}

int
chb_melee_unit_of (const ChbMelee *melee, int man)
{
  int unit = melee->where[man] - CHB_IN_UNIT;

  return unit >= 0 && melee->units[unit].men > 0 ? unit : -1;
}

void
chb_melee_remove_man (const ChbMeleeScene *scene, int man, int where)
{
  int index = chb_melee_unit_of (scene->melee, man);
  ChbUnit *unit;

  chb_melee_put_man (scene, man, where);
  if (index < 0)
    return;
  unit = &scene->melee->units[index];
  unit->men--;
  /* Only an enemy can break it, and take its prisoners. */
  unit->casualties = CLAMP (chb_unit_breakpoint (unit, scene->tables) - 1, 0, unit->casualties);
  chb_melee_show_unit (scene, index);
}

void
chb_melee_note_man (const ChbMeleeScene *scene, int code, const ChbFigures *figures)
{
  chb_dice_note (scene->dice, chb_man_team (scene->melee->traits[figures->subject]), code, figures);
}

void
chb_melee_tell_unit (const ChbMeleeScene *scene, int unit, int code, int enemy)
{
  const ChbMelee *melee = scene->melee;

  for (int man = 0; scene->dice->transcript && man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + unit && (melee->traits[man] & CHB_TRAIT_TOLD))
      chb_melee_note_man (scene, code, CHB_FIGURES (man, unit, enemy, melee->unit_lord[enemy]));
}

guint
chb_melee_hand_to (const ChbMeleeScene *scene, int man)
{
  guint asked = chb_dice_hand_to_player (scene->dice, chb_man_team (scene->melee->traits[man]));

  if (!(scene->melee->traits[man] & CHB_TRAIT_PLAYER))
    scene->dice->asked = 0;
  return asked;
}
