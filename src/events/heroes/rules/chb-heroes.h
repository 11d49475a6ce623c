/* Named characters inside a big battle. Side A is their unit, and makes their choices. Side B is the enemy,
 * and its questions are the GM's: each turn's situation, the losses, and where each man is ordered to stand.
 * The first step draws them up, the last ends the day, and each between is a turn. Values and results are in
 * half points. */
#pragma once

#include "rules/contest/chb-contest.h"

#define CHB_MAX_HEROES 12
#define CHB_MOST_HERO_TURNS 24

typedef struct
{
  int turns;
  int breakpoint[CHB_N_SIDES]; /* percent */
  int veterans;                /* the chance in 6, each turn */
  int armour;                  /* the unit's average, in whole points */
} ChbHeroesSetup;

typedef enum
{
  CHB_HERO_ABSENT,
  CHB_HERO_FIGHTING,
  CHB_HERO_DOWN,
  CHB_HERO_SAFE, /* rescued or recovered */
  CHB_HERO_CAPTIVE,
  CHB_HERO_DEAD
} ChbHeroState;

typedef enum
{
  CHB_SITUATION_MISSILES,
  CHB_SITUATION_MELEE,
  CHB_SITUATION_CHARGE
} ChbSituation;

typedef enum
{
  CHB_STYLE_NORMAL,
  CHB_STYLE_ALL_OUT,
  CHB_STYLE_DEFENSIVE,
  CHB_STYLE_RAGING /* which is all-out too */
} ChbStyle;

/* The options of how many dice to risk: the first is one die, so that each is typed as its number. */
enum
{
  CHB_RISK_MOST = 4,
  CHB_RISK_NONE = CHB_RISK_MOST,
  CHB_RISK_SKIP
};

/* The caller gives the set-up, n_men, and each man's figures, position, worst wound and state. The score is a
 * ChbDay. */
typedef struct
{
  ChbContest contest;
  ChbHeroesSetup setup;
  int turn; /* the next */
  int losses[CHB_N_SIDES];
  int turns_in_contact;

  int n_men;
  gboolean player[CHB_MAX_HEROES], can_die[CHB_MAX_HEROES];
  int tactics[CHB_MAX_HEROES];       /* Tactics + IQ */
  int glory[CHB_MAX_HEROES];         /* Melee + CO, and his weapon */
  int glory_mounted[CHB_MAX_HEROES]; /* the same while he has a horse */
  int combat[CHB_MAX_HEROES];        /* Combat + ST */
  int armour[CHB_MAX_HEROES];
  int horse[CHB_MAX_HEROES]; /* the caller's tag; 0 for none */

  int state[CHB_MAX_HEROES], position[CHB_MAX_HEROES], worst[CHB_MAX_HEROES];
  gboolean is_escorting[CHB_MAX_HEROES]; /* he rescued someone in the last turn */
  int feats[CHB_MAX_HEROES], poor_turns[CHB_MAX_HEROES];
  int renown[CHB_MAX_HEROES], experience[CHB_MAX_HEROES];
} ChbHeroes;

/* Figure 0 is the man, unless something else is said. Each choice of dice is followed by its roll. */
typedef enum
{
  CHB_HEROES_MUSTER = CHB_CODE_OWN, /* turns, and each side's breakpoint */
  CHB_HEROES_POSTED,                /* position */
  CHB_HEROES_MOVES,                 /* position */
  CHB_HEROES_TURN,                  /* the turn alone */
  CHB_HEROES_SITUATION,
  CHB_HEROES_VETERANS,
  CHB_HEROES_MISSILES,
  CHB_HEROES_MELEE, /* whether against veterans */
  CHB_HEROES_CHARGE,
  CHB_HEROES_OWN_LOSS,
  CHB_HEROES_ENEMY_LOSS,
  CHB_HEROES_LOSSES, /* this turn's and the total, for each side */
  CHB_HEROES_ORDERS,
  CHB_HEROES_FIGHT_ON_RISK,
  CHB_HEROES_FIGHT_ON,
  CHB_HEROES_FALTERS,
  CHB_HEROES_ESCORTS,
  CHB_HEROES_STYLE,
  CHB_HEROES_RAGES,
  CHB_HEROES_TACTICS_RISK,
  CHB_HEROES_TACTICS,
  CHB_HEROES_SHIFT,
  CHB_HEROES_STANDS, /* position, style */
  CHB_HEROES_RESULT, /* result, value, and the code of its roll */
  CHB_HEROES_GLORY_RISK,
  CHB_HEROES_GLORY,
  CHB_HEROES_POOR, /* these four: a number that picks among the wordings */
  CHB_HEROES_QUIET,
  CHB_HEROES_IMPRESSIVE,
  CHB_HEROES_FEAT,
  CHB_HEROES_SURVIVAL_RISK,
  CHB_HEROES_SURVIVAL,
  CHB_HEROES_LOCATION,
  CHB_HEROES_SHOCK_RISK,
  CHB_HEROES_SHOCK,
  CHB_HEROES_WORSENS,
  CHB_HEROES_POINTS,
  CHB_HEROES_SCRATCH, /* these three: ChbWoundFigures, with a grade for a severity */
  CHB_HEROES_WOUND,
  CHB_HEROES_GRAVE_WOUND,
  CHB_HEROES_USELESS,
  CHB_HEROES_HORSE,
  CHB_HEROES_HORSE_KILLED,
  CHB_HEROES_DOWN,
  CHB_HEROES_KILLED,
  CHB_HEROES_RESCUES, /* the man who is rescued */
  CHB_HEROES_PRISONER,
  CHB_HEROES_TAKES_PRISONER,
  CHB_HEROES_DUSK,
  CHB_HEROES_BREAKS,
  CHB_HEROES_WON,
  CHB_HEROES_DRAWN,
  CHB_HEROES_RECOVERED,
  CHB_HEROES_FATE,
  CHB_HEROES_CAPTURED,
  CHB_HEROES_EXPERIENCE,
} ChbHeroesCode;

extern const ChbRules chb_heroes_rules;
extern const ChbPhrase chb_heroes_phrases[];

static inline gboolean
chb_heroes_code_is_wound (int code)
{
  return code >= CHB_HEROES_SCRATCH && code <= CHB_HEROES_GRAVE_WOUND;
}

/* For the phrases' own forms, such as {1:grade}; NULL for any other. */
char *chb_heroes_describe_figure (const char *form, int figure);

/* What his worst wound and his tiredness take from every value. */
int chb_hero_penalty (const ChbHeroes *self, int man, const ChbTables *tables);

/* Fills in a man from his figures in the campaign. @weapon is +1, 0 or -1 against his unit's. */
void chb_heroes_enlist (ChbHeroes *self, int man, const ChbFighter *fighter, int weapon,
                        gboolean on_war_horse, const ChbTables *tables);
