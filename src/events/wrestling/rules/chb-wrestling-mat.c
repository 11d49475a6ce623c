/* The wrestlers' moves, pushes, falls and wounds. */
#include "events/wrestling/rules/chb-wrestling-private.h"

#define STRENGTH_DICE 3

static int
roll_strength (const ChbMat *mat, ChbSide who, int code, int to_meet)
{
  int strength = chb_fighter_effective (chb_mat_wrestler (mat, who), CHB_STRENGTH);

  return strength
         + chb_dice_roll (mat->scene.dice, who, code, STRENGTH_DICE, 6, CHB_FIGURES (strength, to_meet));
}

void
chb_mat_show (const ChbMat *mat)
{
  const ChbWrestling *state = mat->state;

  chb_mat_note (mat, CHB_SIDE_A, CHB_WRESTLING_POSITIONS,
                CHB_FIGURES (state->hex[CHB_SIDE_A], state->hex[CHB_SIDE_B], state->prone[CHB_SIDE_A],
                             state->prone[CHB_SIDE_B], state->holds[CHB_SIDE_A], state->holds[CHB_SIDE_B]));
}

void
chb_mat_put (const ChbMat *mat, ChbSide who, int hex)
{
  mat->state->hex[who] = hex;
  chb_mat_show (mat);
  if (hex == CHB_HEX_OUTSIDE)
    chb_mat_note (mat, who, CHB_WRESTLING_OUT, NULL);
}

/* An automatic wrestler closes. */
void
chb_mat_move (const ChbMat *mat, ChbSide who)
{
  int here = mat->state->hex[who], opponent = mat->state->hex[chb_other (who)];
  guint hexes;

  if (mat->state->prone[who]
      || !chb_dice_choose (mat->scene.dice, who, CHB_WRESTLING_MOVE, CHB_NO_OR_YES, chb_mat_gap (mat) > 1,
                           NULL))
    return;
  hexes = chb_hex_reach (here, mat->scene.tables->wrestling.move, opponent) & ~CHB_BIT (here);
  if (hexes != 0)
    chb_mat_put (mat, who,
                 chb_dice_choose (mat->scene.dice, who, CHB_WRESTLING_MOVE_TO, hexes,
                                  chb_hexes_nearest (hexes, opponent), NULL));
}

void
chb_mat_step_in (const ChbMat *mat, ChbSide who)
{
  if (chb_mat_gap (mat) == 0)
    return;
  mat->state->visitor = who;
  mat->state->came_from = mat->state->hex[who];
  chb_mat_put (mat, who, mat->state->hex[chb_other (who)]);
}

void
chb_mat_separate (const ChbMat *mat, gboolean may_choose)
{
  ChbSide who = mat->state->visitor;
  guint hexes;
  int hex;

  if (chb_mat_gap (mat) > 0 || chb_mat_has_hold (mat))
    return;
  hexes = chb_hex_neighbours (mat->state->hex[who]) & CHB_HEXES_INSIDE;
  hex = chb_hexes_nearest (hexes, mat->state->came_from);
  if (may_choose && !mat->state->prone[who] && !chb_fighter_is_senseless (chb_mat_wrestler (mat, who)))
    hex = chb_dice_choose (mat->scene.dice, who, CHB_WRESTLING_WITHDRAW_TO, hexes, hex, NULL);
  chb_mat_put (mat, who, hex);
}

/* For one who has stepped in, "away" is away from where he came. */
void
chb_mat_push (const ChbMat *mat, ChbSide pusher)
{
  ChbSide pushed = chb_other (pusher);
  gboolean stepped_in = chb_mat_gap (mat) == 0 && mat->state->visitor == pusher;
  guint hexes = chb_hex_neighbours_away (mat->state->hex[pushed],
                                         stepped_in ? mat->state->came_from : mat->state->hex[pusher]);

  chb_mat_note (mat, pusher, CHB_WRESTLING_PUSHES, NULL);
  chb_mat_put (mat, pushed,
               chb_dice_choose (mat->scene.dice, pushed, CHB_WRESTLING_PUSHED_TO, hexes,
                                chb_hexes_nearest (hexes, CHB_HEX_CENTRE), NULL));
}

void
chb_mat_fall (const ChbMat *mat, ChbSide who)
{
  mat->state->prone[who] = TRUE;
  mat->state->falls[who]++;
  chb_mat_note (mat, who, CHB_WRESTLING_FALLS, CHB_FIGURES (mat->state->falls[who]));
  chb_mat_show (mat);
}

void
chb_mat_stumble (const ChbMat *mat, ChbSide who, int dice)
{
  if (dice > 0 && chb_stumbles (&mat->scene, who, dice, 0))
    chb_mat_fall (mat, who);
}

gboolean
chb_mat_overpowers (const ChbMat *mat, ChbSide who)
{
  int effort = roll_strength (mat, who, CHB_WRESTLING_STRENGTH, 0);

  return effort > roll_strength (mat, chb_other (who), CHB_WRESTLING_RESIST, effort);
}

void
chb_mat_hurt (ChbMat *mat, ChbSide who, int code, ChbSpot spot, ChbAspect aspect, int dice, int added)
{
  ChbSide victim = chb_other (who);
  int impact =
      added + chb_dice_roll (mat->scene.dice, who, CHB_WRESTLING_IMPACT, dice, 6, CHB_FIGURES (added));

  chb_mat_note (mat, who, code, CHB_FIGURES (spot.place, spot.flank, impact));
  if (chb_suffer_blow (&mat->scene, victim, spot, aspect, impact, 0))
    mat->wounded[victim] = TRUE;
}
