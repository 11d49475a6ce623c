#include "play/people/chb-weapon-figure.h"

#include "rules/contest/chb-transcript.h"

/* Added to the serial number. By itself it is a weapon whose number is too large to be written. */
#define SOME_WEAPON 100

G_STATIC_ASSERT (CHB_N_SKILLS <= SOME_WEAPON);

int
chb_weapon_to_figure (const ChbWeapon *weapon)
{
  int figure = SOME_WEAPON + (int) CHB_ID_SERIAL (chb_id (weapon));

  return figure <= CHB_LARGEST_FIGURE ? figure : SOME_WEAPON;
}

const ChbWeapon *
chb_weapon_from_figure (const ChbCampaign *campaign, int figure)
{
  if (figure <= SOME_WEAPON || figure > CHB_LARGEST_FIGURE)
    return NULL;
  return CHB_FIND (ChbWeapon, campaign, CHB_ID (CHB_KIND_WEAPON, figure - SOME_WEAPON));
}
