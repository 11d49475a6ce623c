/* Holds: taking one, exploiting it and breaking it. */
#include "events/wrestling/rules/chb-wrestling-private.h"

static const struct
{
  ChbZone zone;
  ChbPlace place;
} grips[CHB_N_GRIPS] = {
  [CHB_GRIP_BODY] = { CHB_ZONE_BODY, CHB_PLACE_THORAX },
  [CHB_GRIP_HEAD] = { CHB_ZONE_HEAD, CHB_PLACE_SKULL },
  [CHB_GRIP_NECK] = { CHB_ZONE_HEAD, CHB_PLACE_NECK },
  [CHB_GRIP_ARM] = { CHB_ZONE_ARMS, CHB_PLACE_FOREARM },
  [CHB_GRIP_HAND] = { CHB_ZONE_ARMS, CHB_PLACE_HAND },
  [CHB_GRIP_LEG] = { CHB_ZONE_LEGS, CHB_PLACE_CALF },
};

static void
squeeze (ChbMat *mat, ChbSide holder)
{
  int strength = chb_mat_wrestler (mat, holder)->attribute[CHB_STRENGTH];

  chb_mat_hurt (mat, holder, CHB_WRESTLING_SQUEEZES, chb_wrestling_part_held (mat, holder), CHB_ASPECT_BLUNT,
                1, strength / mat->scene.tables->wrestling.squeeze_divisor);
}

/* An automatic wrestler throws outward. */
static void
throw_down (ChbMat *mat, ChbSide holder)
{
  ChbSide thrown = chb_other (holder);
  guint hexes = chb_hex_neighbours (mat->state->hex[holder]);
  gboolean wins = chb_mat_overpowers (mat, holder);

  chb_wrestling_let_go (mat, holder);
  if (!wins)
    {
      chb_mat_note (mat, thrown, CHB_WRESTLING_STANDS_FIRM, NULL);
      chb_mat_separate (mat, TRUE);
      return;
    }
  chb_mat_put (mat, thrown,
               chb_dice_choose (mat->scene.dice, holder, CHB_WRESTLING_THROW_TO, hexes,
                                chb_hexes_outermost (hexes), NULL));
  chb_mat_fall (mat, thrown);
  chb_mat_hurt (mat, holder, CHB_WRESTLING_THROWS, chb_roll_spot (&mat->scene, holder, CHB_ZONE_BODY),
                CHB_ASPECT_BLUNT, mat->scene.tables->wrestling.throw_dice, 0);
}

ChbZone
chb_grip_zone (ChbGrip grip)
{
  return grips[grip].zone;
}

void
chb_wrestling_take_hold (const ChbMat *mat, ChbSide who, ChbGrip grip)
{
  mat->state->holds[who] = TRUE;
  mat->state->grip[who] = grip;
  mat->state->grip_flank[who] = CHB_FLANK_NONE;
  chb_mat_note (mat, who, CHB_WRESTLING_HOLDS, CHB_FIGURES (grips[grip].place));
  chb_mat_show (mat);
}

void
chb_wrestling_let_go (const ChbMat *mat, ChbSide who)
{
  mat->state->holds[who] = FALSE;
  chb_mat_show (mat);
}

ChbSpot
chb_wrestling_part_held (const ChbMat *mat, ChbSide holder)
{
  ChbPlace place = grips[mat->state->grip[holder]].place;
  ChbFlank *flank = &mat->state->grip_flank[holder];

  if (*flank == CHB_FLANK_NONE)
    *flank = chb_roll_flank (&mat->scene, holder, place, 50).flank;
  return (ChbSpot){ place, *flank };
}

ChbAdvantage
chb_wrestling_exploit (ChbMat *mat, ChbSide holder)
{
  ChbExploit exploit = (ChbExploit) chb_dice_choose (mat->scene.dice, holder, CHB_WRESTLING_EXPLOIT,
                                                     CHB_BIT (CHB_N_EXPLOITS) - 1, CHB_EXPLOIT_THROW, NULL);

  if (exploit == CHB_EXPLOIT_STRIKE)
    return chb_wrestling_strike_held (mat, holder);
  if (exploit == CHB_EXPLOIT_SQUEEZE)
    squeeze (mat, holder);
  else
    throw_down (mat, holder);
  return CHB_NO_ADVANTAGE;
}

ChbAdvantage
chb_wrestling_struggle (const ChbMat *mat, ChbSide who)
{
  gboolean both_hold = mat->state->holds[who];
  ChbSide winner = chb_mat_overpowers (mat, who) ? who : chb_other (who);

  if (!both_hold && winner != who)
    {
      chb_mat_note (mat, winner, CHB_WRESTLING_KEEPS_HOLD, NULL);
      return CHB_NO_ADVANTAGE;
    }
  chb_mat_note (mat, winner, CHB_WRESTLING_BREAKS_HOLD, NULL);
  chb_wrestling_let_go (mat, chb_other (winner));
  chb_mat_separate (mat, TRUE);
  return (ChbAdvantage){ both_hold, winner };
}
