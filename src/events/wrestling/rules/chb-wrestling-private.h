#pragma once

#include "events/wrestling/rules/chb-wrestling.h"

typedef struct
{
  ChbScene scene;
  ChbWrestling *state;
  gboolean wounded[CHB_N_SIDES]; /* since last asked about yielding */
} ChbMat;

/* Who has earned a Tactical Advantage, if anyone has. */
typedef struct
{
  gboolean earned;
  ChbSide by;
} ChbAdvantage;

#define CHB_NO_ADVANTAGE ((ChbAdvantage){ FALSE, CHB_SIDE_A })

static inline ChbFighter *
chb_mat_wrestler (const ChbMat *mat, ChbSide side)
{
  return chb_scene_fighter (&mat->scene, side);
}

static inline void
chb_mat_note (const ChbMat *mat, ChbSide who, int code, const ChbFigures *figures)
{
  chb_dice_note (mat->scene.dice, who, code, figures);
}

static inline int
chb_mat_gap (const ChbMat *mat)
{
  return chb_hex_distance (mat->state->hex[CHB_SIDE_A], mat->state->hex[CHB_SIDE_B]);
}

static inline gboolean
chb_mat_has_hold (const ChbMat *mat)
{
  return mat->state->holds[CHB_SIDE_A] || mat->state->holds[CHB_SIDE_B];
}

/* chb-wrestling-mat.c */
void chb_mat_show (const ChbMat *mat);
void chb_mat_put (const ChbMat *mat, ChbSide who, int hex);
void chb_mat_move (const ChbMat *mat, ChbSide who);
void chb_mat_step_in (const ChbMat *mat, ChbSide who);
/* If they share a hex without a hold, the one who entered it leaves: back the way he came, unless he
 * @may_choose. */
void chb_mat_separate (const ChbMat *mat, gboolean may_choose);
void chb_mat_push (const ChbMat *mat, ChbSide pusher);
void chb_mat_fall (const ChbMat *mat, ChbSide who);
void chb_mat_stumble (const ChbMat *mat, ChbSide who, int dice);
/* A contest of Strength, which @who loses on a tie. */
gboolean chb_mat_overpowers (const ChbMat *mat, ChbSide who);
/* @who rolls the impact. The note @code has the place, the flank and the impact. */
void chb_mat_hurt (ChbMat *mat, ChbSide who, int code, ChbSpot spot, ChbAspect aspect, int dice, int added);

/* chb-wrestling-exchange.c */
ChbAdvantage chb_wrestling_attack (ChbMat *mat, ChbSide attacker, gboolean has_run_up);
ChbAdvantage chb_wrestling_strike_held (ChbMat *mat, ChbSide holder);

/* chb-wrestling-holds.c */
ChbZone chb_grip_zone (ChbGrip grip);
void chb_wrestling_take_hold (const ChbMat *mat, ChbSide who, ChbGrip grip);
void chb_wrestling_let_go (const ChbMat *mat, ChbSide who);
ChbSpot chb_wrestling_part_held (const ChbMat *mat, ChbSide holder);
ChbAdvantage chb_wrestling_exploit (ChbMat *mat, ChbSide holder);
/* The turn of one who is held. */
ChbAdvantage chb_wrestling_struggle (const ChbMat *mat, ChbSide who);
