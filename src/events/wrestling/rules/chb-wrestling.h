/* Wrestling. A step is one round: both move, then each takes a turn. All but the ChbContest starts as zero.
 */
#pragma once

#include "events/wrestling/rules/chb-hex.h"
#include "rules/combat/chb-blows.h"

typedef enum
{
  CHB_GRIP_BODY,
  CHB_GRIP_HEAD,
  CHB_GRIP_NECK,
  CHB_GRIP_ARM,
  CHB_GRIP_HAND,
  CHB_GRIP_LEG,
  CHB_N_GRIPS
} ChbGrip;

typedef struct
{
  ChbContest contest;
  int rounds;
  int hex[CHB_N_SIDES];
  gboolean prone[CHB_N_SIDES];
  int falls[CHB_N_SIDES];
  gboolean holds[CHB_N_SIDES]; /* he has a hold on the other */
  ChbGrip grip[CHB_N_SIDES];
  ChbFlank grip_flank[CHB_N_SIDES]; /* none until it matters */
  ChbSide visitor;                  /* while they share a hex: who entered it, and from where */
  int came_from;
} ChbWrestling;

/* The options of CHB_WRESTLING_ATTACK are the ChbStrikes and these. */
enum
{
  CHB_ATTACK_GRAPPLE = CHB_N_STRIKES,
  CHB_ATTACK_NONE
};

typedef enum
{
  CHB_PARRY_BLOCK,
  CHB_PARRY_COUNTERSTRIKE,
  CHB_PARRY_DODGE,
  CHB_PARRY_GRAPPLE,
  CHB_N_PARRIES
} ChbParry;

typedef enum
{
  CHB_EXPLOIT_STRIKE,
  CHB_EXPLOIT_SQUEEZE,
  CHB_EXPLOIT_THROW,
  CHB_N_EXPLOITS
} ChbExploit;

typedef enum
{
  CHB_WRESTLING_ROUND = CHB_CODE_OWN,
  /* At the start and on every change: A's hex, B's hex, whether A is prone, whether B is, whether A has a
   * hold, whether B has. A hex may be CHB_HEX_OUTSIDE. */
  CHB_WRESTLING_POSITIONS,
  CHB_WRESTLING_ORDER,
  CHB_WRESTLING_MOVE,
  /* The options of these four are chb_hexes. */
  CHB_WRESTLING_MOVE_TO,
  CHB_WRESTLING_WITHDRAW_TO,
  CHB_WRESTLING_PUSHED_TO,
  CHB_WRESTLING_THROW_TO,
  CHB_WRESTLING_ATTACK,
  CHB_WRESTLING_STRIKE_WITH,
  CHB_WRESTLING_STEP_IN,
  CHB_WRESTLING_GRIP,
  CHB_WRESTLING_HANDS,
  CHB_WRESTLING_PARRY,
  CHB_WRESTLING_ATTACK_ROLL,
  CHB_WRESTLING_DEFENCE_ROLL,
  CHB_WRESTLING_IGNORED,
  CHB_WRESTLING_NOTHING,
  CHB_WRESTLING_IMPACT,
  CHB_WRESTLING_STRIKES,
  CHB_WRESTLING_BITES,
  CHB_WRESTLING_SWEEPS,
  CHB_WRESTLING_BLOCKS,
  CHB_WRESTLING_PUSH,
  CHB_WRESTLING_PUSHES,
  CHB_WRESTLING_STRENGTH,
  CHB_WRESTLING_RESIST,
  CHB_WRESTLING_STANDS_FIRM,
  CHB_WRESTLING_ADVANTAGE,
  CHB_WRESTLING_HOLDS,
  CHB_WRESTLING_BREAKS_HOLD,
  CHB_WRESTLING_KEEPS_HOLD,
  CHB_WRESTLING_EXPLOIT,
  CHB_WRESTLING_SQUEEZES,
  CHB_WRESTLING_THROWS,
  CHB_WRESTLING_FALLS, /* the falls so far */
  CHB_WRESTLING_RISES,
  CHB_WRESTLING_WAITS,
  CHB_WRESTLING_OUT,
  CHB_WRESTLING_YIELD,
  CHB_WRESTLING_YIELDED,
  CHB_WRESTLING_DECISION,
} ChbWrestlingCode;

extern const ChbRules chb_wrestling_rules;
extern const ChbPhrase chb_wrestling_phrases[];
