/* A round on foot, seen from nearer. Each attack is a wind-up and a blow, and its last moment is held. */
#include <math.h>

#include "drawing/figures/chb-cast.h"
#include "drawing/figures/chb-man-figure.h"
#include "drawing/figures/chb-marks.h"
#include "events/joust/chb-joust-scenes.h"
#include "events/joust/rules/chb-joust.h"

#define MOST_ATTACKS 4 /* one each, and each may leave an opening */
#define ZOOM 1.42
#define APART 56 /* how far each stands from the middle */

/* Seconds into an attack */
#define WOUND_UP 0.38
#define LANDED 0.55
#define ATTACK 0.9
#define FALL 0.6 /* after the last */

/* One man's part in an attack. */
typedef struct
{
  gboolean is_struck, is_wounded, is_unarmed;
  ChbPlace place;
  ChbFlank flank;
} Part;

typedef struct
{
  ChbSide attacker;
  ChbGuard guard;
  gboolean awaits_blow;
  Part part[CHB_N_SIDES];
} Attack;

typedef struct
{
  ChbWeaponShape weapon[CHB_N_SIDES];
  gboolean has_shield[CHB_N_SIDES], is_unarmed[CHB_N_SIDES], falls[CHB_N_SIDES], yields[CHB_N_SIDES];
  ChbGuard guard; /* for the attack that is being read */
  int n_attacks;
  Attack attacks[MOST_ATTACKS];
} Round;

static const ChbManPose on_guard = { { 0 }, 5, 0, { 26, 2 }, { -12, -28 }, { 268, 200 }, { 32, 112 }, 196 };
static const ChbManPose wound_up = { { -5 }, -8, 6, { 30, 14 }, { -4, -30 }, { 228, 222 }, { 46, 108 }, 282 };
static const ChbManPose lunging = { { 0 }, 19, -10, { 54, 4 }, { -28, -46 }, { 100, 100 }, { -14, 62 }, 100 };
static const ChbManPose hit = { { -8 }, -21, -14, { 30, 18 }, { -2, -34 }, { 280, 235 }, { 4, 62 }, 205 };
static const ChbManPose kneeling = { { -6 }, 10, 20, { 86, -4 }, { -6, -96 }, { 50, 70 }, { 4, 40 }, 50 };
static const ChbManPose triumphant = {
  { -4 }, -3, -6, { 16, 2 }, { -12, -18 }, { 128, 165 }, { 8, 76 }, 158
};
static const ChbManPose defending[CHB_N_GUARDS] = {
  [CHB_GUARD_SHIELD] = { { -3 }, -4, 12, { 36, 10 }, { -6, -40 }, { 275, 200 }, { 78, 138 }, 175 },
  [CHB_GUARD_WEAPON] = { { -3 }, -6, 4, { 30, 10 }, { -8, -34 }, { 78, 112 }, { 4, 70 }, 165 },
  [CHB_GUARD_COUNTERSTRIKE] = { { -3 }, 6, 0, { 36, 6 }, { -18, -36 }, { 90, 118 }, { 4, 70 }, 148 },
  [CHB_GUARD_DODGE] = { { -30 }, -22, 14, { 44, 36 }, { 4, -44 }, { 262, 196 }, { 26, 100 }, 170 },
};

static void
read_weapon (Round *round, const ChbCast *cast, const ChbLine *line)
{
  ChbWeaponShape shape = chb_cast_weapon (cast, line->figures.n[0]);

  if (line->code == CHB_FOOT_WEAPON && line->value != CHB_SIDEARM_OTHER)
    shape = line->value == CHB_SIDEARM_MACE ? CHB_SHAPE_MACE : CHB_SHAPE_SWORD;
  if (shape != CHB_SHAPE_NONE)
    round->weapon[line->who] = shape;
}

/* What lasts from one round to the next. */
static void
read_state (Round *round, const ChbCast *cast, const ChbLine *line)
{
  if (line->code == CHB_FOOT_WEAPON || line->code == CHB_FOOT_DRAWS || line->code == CHB_FOOT_ATTACK
      || line->code == CHB_FOOT_DEFENCE)
    read_weapon (round, cast, line);
  if (line->code == CHB_JOUST_SHIELD_BROKEN)
    round->has_shield[line->who] = FALSE;
  if (line->code == CHB_FOOT_GUARD)
    {
      round->has_shield[line->who] = (line->target & (int) CHB_BIT (CHB_GUARD_SHIELD)) != 0;
      round->guard = (ChbGuard) CLAMP (line->value, 0, CHB_N_GUARDS - 1);
    }
  if (line->code == CHB_FOOT_FUMBLED || line->code == CHB_FOOT_RECOVERS)
    round->is_unarmed[line->who] = line->code == CHB_FOOT_FUMBLED;
}

static void
read_action (Round *round, const ChbLine *line)
{
  Attack *attack;

  if (line->code == CHB_CODE_RESULT && round->n_attacks < MOST_ATTACKS)
    round->attacks[round->n_attacks++] =
        (Attack){ line->who, round->guard, chb_result_kind (line->figures.n[2]) == CHB_RESULT_STRIKE };
  if (round->n_attacks == 0)
    return;
  attack = &round->attacks[round->n_attacks - 1];
  if (line->code == CHB_FOOT_STRIKE)
    {
      attack->awaits_blow = FALSE;
      attack->part[chb_other (line->who)] =
          (Part){ TRUE, .place = (ChbPlace) CLAMP (line->figures.n[0], 0, CHB_N_PLACES - 1),
                  .flank = (ChbFlank) CLAMP (line->figures.n[1], 0, CHB_N_FLANKS - 1) };
    }
  attack->part[line->who].is_wounded |= line->code == CHB_CODE_WOUND;
  if (line->code == CHB_CODE_RESULT || line->code == CHB_FOOT_FUMBLED)
    CHB_FOREACH_SIDE (side)
      attack->part[side].is_unarmed = round->is_unarmed[side];
  round->falls[line->who] |=
      line->code == CHB_FOOT_DOWN || line->code == CHB_CODE_SENSELESS || line->code == CHB_CODE_KILLED;
  round->falls[line->who] &= line->code != CHB_FOOT_RISES;
  round->yields[line->who] |= line->code == CHB_CODE_YIELDED;
  round->yields[chb_other (line->who)] |= line->code == CHB_FOOT_MARSHALS;
}

static Round
read_round (const ChbPictureInput *subject, guint first)
{
  Round round = { { CHB_SHAPE_MACE, CHB_SHAPE_MACE }, { TRUE, TRUE } };

  for (guint i = 0; i < subject->lines->len; i++)
    {
      read_state (&round, subject->cast, &g_array_index (subject->lines, ChbLine, i));
      if (i >= first)
        read_action (&round, &g_array_index (subject->lines, ChbLine, i));
    }
  return round;
}

static gboolean
is_beaten (const Round *round, ChbSide side)
{
  return round->falls[side] || round->yields[side];
}

static double
measure (const ChbPictureInput *subject, guint first)
{
  Round round = read_round (subject, first);

  if (round.n_attacks > 0 && round.attacks[round.n_attacks - 1].awaits_blow)
    return (round.n_attacks - 1) * ATTACK + WOUND_UP;
  return round.n_attacks * ATTACK
         + (is_beaten (&round, CHB_SIDE_A) || is_beaten (&round, CHB_SIDE_B) ? FALL : 0);
}

static double
find_climax (const ChbPictureInput *subject, guint first)
{
  return measure (subject, first);
}

/* From one man's own ground, on which he faces right, to the other's. */
static ChbPoint
across (ChbPoint point)
{
  return (ChbPoint){ 2 * APART - point.x, point.y };
}

static ChbManPose
stand (const ChbManPose *stance, ChbWeaponShape weapon)
{
  ChbManPose pose = *stance;

  chb_man_stand (&pose);
  if (weapon == CHB_SHAPE_SPEAR && (stance == &on_guard || stance == &wound_up))
    pose.weapon = 86;
  return pose;
}

/* He steps in until his weapon reaches @mark. */
static ChbManPose
strike_at (ChbPoint mark, ChbWeaponShape weapon)
{
  ChbManPose pose = stand (&lunging, weapon);
  double reach = chb_weapon_shape_reach (weapon);
  double arm = chb_point_angle (chb_man_locate (&pose, CHB_PLACE_SHOULDER), mark);
  ChbPoint hand;
  double rise;

  pose.weapon_arm = (ChbLimb){ arm - 8, arm + 10 };
  hand = chb_man_hand (&pose);
  rise = CLAMP (mark.y - hand.y, -0.9 * reach, 0.9 * reach);
  pose.hips.x = mark.x - hand.x - sqrt (reach * reach - rise * rise);
  pose.weapon = chb_point_angle (chb_man_hand (&pose), mark);
  return pose;
}

static gboolean
swings (const Attack *attack, ChbSide side)
{
  return attack->attacker == side || attack->part[chb_other (side)].is_struck;
}

/* As he would stand if he were not striking himself. */
static ChbManPose
receive (const Round *round, const Attack *attack, ChbSide side)
{
  return stand (attack->part[side].is_struck ? &hit : &defending[attack->guard], round->weapon[side]);
}

/* Where the blow that is aimed at him ends, on his own ground. */
static ChbPoint
find_mark (const Round *round, const Attack *attack, ChbSide side)
{
  ChbManPose pose =
      swings (attack, side) ? stand (&lunging, round->weapon[side]) : receive (round, attack, side);
  ChbPoint shield = chb_man_shield (&pose);

  if (attack->part[side].is_struck)
    return chb_man_locate (&pose, attack->part[side].place);
  if (swings (attack, side) || attack->guard == CHB_GUARD_DODGE)
    return (ChbPoint){ 26, -34 };
  if (attack->guard == CHB_GUARD_SHIELD)
    return (ChbPoint){ shield.x + 11, shield.y - 15 };
  return chb_point_reach (chb_man_hand (&pose), pose.weapon, 20);
}

static ChbManPose
pose_at_blow (const Round *round, const Attack *attack, ChbSide side)
{
  if (!swings (attack, side))
    return receive (round, attack, side);
  return strike_at (across (find_mark (round, attack, chb_other (side))), round->weapon[side]);
}

static int
attack_at (const Round *round, double time)
{
  return CLAMP ((int) ceil (time / ATTACK - 1e-6) - 1, 0, MAX (round->n_attacks - 1, 0));
}

static void
end_fight (const Round *round, ChbSide side, double share, ChbManPose *pose)
{
  ChbManPose last =
      round->falls[side] ? chb_man_supine : stand (round->yields[side] ? &kneeling : &triumphant, 0);

  if (round->falls[side])
    last.hips.x = -40;
  CHB_BLEND (pose, &last, round->falls[side] ? share * share : chb_ease (share));
}

static ChbManPose
pose_at (const Round *round, ChbSide side, double time)
{
  int index = attack_at (round, time);
  const Attack *attack = &round->attacks[index];
  double since = time - index * ATTACK;
  ChbWeaponShape weapon = round->weapon[side];
  ChbManPose pose = index > 0 ? pose_at_blow (round, attack - 1, side) : stand (&on_guard, weapon);
  ChbManPose ready = stand (swings (attack, side) ? &wound_up : &on_guard, weapon), blow;

  if (round->n_attacks == 0)
    return pose;
  blow = pose_at_blow (round, attack, side);
  CHB_BLEND (&pose, &ready, chb_ease (chb_progress (since, 0, WOUND_UP)));
  CHB_BLEND (&pose, &blow,
             chb_progress (since,
                           attack->part[side].is_struck && !swings (attack, side) ? LANDED - 0.05 : WOUND_UP,
                           LANDED));
  chb_man_stand (&pose);
  end_fight (round, side, chb_progress (since, ATTACK, ATTACK + FALL), &pose);
  return pose;
}

static ChbPoint
in_arena (ChbSide side, ChbPoint point)
{
  return (ChbPoint){ ZOOM * (side == CHB_SIDE_A ? point.x - APART : APART - point.x), ZOOM * point.y };
}

static void
draw_man (const ChbArena *arena, const Round *round, ChbSide side)
{
  double time = arena->subject->time;
  int index = attack_at (round, time);
  const Attack *attack = &round->attacks[index];
  ChbLivery *livery = &arena->subject->cast->look[side].livery;
  ChbMan man = { pose_at (round, side, time), round->weapon[side], round->has_shield[side] };
  double drop = attack->part[side].is_unarmed && round->n_attacks > 0
                    ? chb_progress (time - index * ATTACK, LANDED, ATTACK)
                    : 0;

  chb_pen_enter (arena->cr, in_arena (side, (ChbPoint){ 0, 0 }), 0);
  cairo_scale (arena->cr, side == CHB_SIDE_A ? ZOOM : -ZOOM, ZOOM);
  chb_mark_shadow (arena->cr, man.pose.hips.x, 42);
  if (drop > 0)
    {
      chb_weapon_shape_draw (man.weapon, arena->cr,
                             chb_point_mix (chb_man_hand (&man.pose), (ChbPoint){ -30, 5 }, drop * drop),
                             chb_mix (man.pose.weapon, 272, drop), livery);
      man.weapon = CHB_SHAPE_NONE;
    }
  chb_man_draw (&man, arena->cr, livery);
  cairo_restore (arena->cr);
}

/* The last blow that he has taken in the round stays marked on him. */
static void
draw_blow (const ChbArena *arena, const Round *round, ChbSide side)
{
  double time = arena->subject->time;
  ChbManPose pose = pose_at (round, side, time);

  for (int i = round->n_attacks - 1; i >= 0; i--)
    {
      const Attack *attack = &round->attacks[i];
      const Part *part = &attack->part[side];
      double since = time - i * ATTACK, age = chb_progress (since, LANDED, ATTACK);
      ChbPoint mark = in_arena (side, chb_man_locate (&pose, part->place));

      if (since < LANDED)
        continue;
      if (part->is_struck)
        {
          chb_mark_blow (arena->cr, mark, 13, age, part->is_wounded);
          chb_arena_label (arena, chb_place_name (part->place, part->flank), side);
          return;
        }
      if (since <= ATTACK + 0.01 && !swings (attack, side) && attack->guard != CHB_GUARD_DODGE)
        chb_mark_blow (arena->cr, in_arena (side, find_mark (round, attack, side)), 7, age, FALSE);
    }
}

static void
draw (const ChbArena *arena, guint first)
{
  Round round = read_round (arena->subject, first);
  ChbSide attacker = round.attacks[attack_at (&round, arena->subject->time)].attacker;

  draw_man (arena, &round, chb_other (attacker));
  draw_man (arena, &round, attacker);
  CHB_FOREACH_SIDE (side)
    draw_blow (arena, &round, side);
}

const ChbJoustScene chb_foot_scene = { measure, find_climax, draw };
