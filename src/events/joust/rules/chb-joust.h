/* The Joust. A step is one pass or, once the riding has not settled it, one round on foot. */
#pragma once

#include "rules/combat/chb-blows.h"

typedef struct
{
  ChbContest contest;
  int passes;
  int lances_broken[CHB_N_SIDES];
  gboolean on_foot;
  int rounds;
  ChbSide first_on_foot;
  ChbSidearm in_hand[CHB_N_SIDES];
  gboolean fumbled[CHB_N_SIDES]; /* he loses his next attack */

  /* In a duel */
  gboolean grounded[CHB_N_SIDES]; /* he spends his next attack in getting up */
  int blows[CHB_N_SIDES];         /* that he has landed on foot */
} ChbJoust;

typedef enum
{
  CHB_LEAN_NONE,
  CHB_LEAN_LEFT,
  CHB_LEAN_RIGHT,
  CHB_N_LEANS
} ChbLean;

typedef enum
{
  CHB_GUARD_SHIELD,
  CHB_GUARD_WEAPON,
  CHB_GUARD_COUNTERSTRIKE,
  CHB_GUARD_DODGE,
  CHB_N_GUARDS
} ChbGuard;

typedef enum
{
  CHB_JOUST_PASS = CHB_CODE_OWN,
  CHB_JOUST_INITIATIVE,
  CHB_JOUST_LEAN,
  CHB_JOUST_CALL,
  CHB_JOUST_CALLED_PLACE,
  CHB_JOUST_ATTACK,
  CHB_JOUST_COUNTER,
  CHB_JOUST_KNEES,
  CHB_JOUST_KNEE_IMPACT,
  CHB_JOUST_CRASH,
  CHB_JOUST_CRASH_IMPACT,
  CHB_JOUST_LANCE_CHECK,
  CHB_JOUST_LANCE_BROKEN,
  CHB_JOUST_LANCE_DROPPED,
  CHB_JOUST_IMPACT,
  CHB_JOUST_STRIKE,
  CHB_JOUST_STRIKE_SHIELD,
  CHB_JOUST_SHIELD_WORN,
  CHB_JOUST_SHIELD_CHECK,
  CHB_JOUST_SHIELD_BROKEN,
  CHB_JOUST_SPLINTER_IMPACT,
  CHB_JOUST_SPLINTER,
  CHB_JOUST_STAGGER,
  CHB_JOUST_KNOCKBACK,
  CHB_JOUST_SEAT,
  CHB_JOUST_SEATED,
  CHB_JOUST_UNHORSED,
  CHB_JOUST_DISMOUNT,
  CHB_FOOT_ROUND,
  CHB_FOOT_WEAPON,
  CHB_FOOT_GUARD,
  CHB_FOOT_ATTACK,
  CHB_FOOT_DEFENCE,
  CHB_FOOT_IMPACT,
  CHB_FOOT_STRIKE,
  CHB_FOOT_OPENING,
  CHB_FOOT_FUMBLED,
  CHB_FOOT_RECOVERS,
  CHB_FOOT_DOWN,
  CHB_FOOT_MARSHALS,
  CHB_FOOT_DRAWS,
  CHB_JOUST_REMOUNTS,
  CHB_JOUST_TALLY,
  CHB_FOOT_RISES,
  CHB_FOOT_TALLY,
} ChbJoustCode;

extern const ChbRules chb_joust_rules;
extern const ChbPhrase chb_joust_phrases[];

int chb_joust_initiative (const ChbFighter *knight);
/* The terms of CHB_JOUST_INITIATIVE's phrase. */
ChbFigures chb_joust_initiative_sum (const ChbFighter *knight);

static inline int
chb_joust_eml (const ChbFighter *knight)
{
  return chb_fighter_mounted_eml (knight, CHB_SKILL_LANCE) + knight->special;
}

/* The terms of CHB_JOUST_ATTACK's phrase, but for the last: what the aim costs. */
static inline ChbFigures
chb_joust_eml_sum (const ChbFighter *knight, int spent)
{
  return (ChbFigures){ { chb_fighter_eml (knight, CHB_SKILL_RIDING),
                         chb_fighter_eml (knight, CHB_SKILL_LANCE),
                         chb_fighter_mounted_eml (knight, CHB_SKILL_LANCE), knight->special, spent } };
}

void chb_joust_fight_round_on_foot (const ChbScene *scene);
