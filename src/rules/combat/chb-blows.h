/* The rules that events share: where a blow lands, wounds, fumbles, stumbles and falls. */
#pragma once

#include "rules/contest/chb-contest.h"

typedef struct
{
  ChbPlace place;
  ChbFlank flank;
} ChbSpot;

/* @who chooses a zone; an automatic contestant takes @automatic. */
ChbZone chb_choose_zone (const ChbScene *scene, ChbSide who, ChbZone automatic);
/* Left with a chance of @left_chance in 100, where the place has flanks. */
ChbSpot chb_roll_flank (const ChbScene *scene, ChbSide who, ChbPlace place, int left_chance);
ChbSpot chb_roll_spot (const ChbScene *scene, ChbSide who, ChbZone zone);

/* A blunt blow on an eye that armour covers strikes the face. The blows and falls below see to this. */
ChbSpot chb_spot_struck (const ChbFighter *victim, ChbSpot spot, ChbAspect aspect);
/* Takes @shield and the armour off @impact. Returns whether the rest made a wound. */
gboolean chb_suffer_blow (const ChbScene *scene, ChbSide who, ChbSpot spot, ChbAspect aspect, int impact,
                          int shield);
void chb_horse_suffer_blow (const ChbScene *scene, ChbSide rider, ChbSpot spot, int impact);
void chb_fall_from_horse (const ChbScene *scene, ChbSide who, int dice);
void chb_fall_on_foot (const ChbScene *scene, ChbSide who, int dice);

/* What a lead in weapon class adds to an EML. Being behind costs nothing. */
int chb_class_bonus (int classes_ahead);
ChbLevel chb_test_riding (const ChbScene *scene, ChbSide who, int code);
gboolean chb_fumbles (const ChbScene *scene, ChbSide who, int dice);
gboolean chb_stumbles (const ChbScene *scene, ChbSide who, int dice, int bonus);
gboolean chb_stumbles_in_saddle (const ChbScene *scene, ChbSide who, int dice);
/* Whether he cannot or will not go on. An automatic contestant gives up when he is unfit. */
gboolean chb_gives_up (const ChbScene *scene, ChbSide who);

/* The higher Initiative; on a tie, the first named. */
ChbSide chb_quicker (const ChbContest *contest);
/* Its figures are the skill, the Mastery Level, the penalty, @bonus, the special modifier and @cost. */
ChbLevel chb_test_skill (const ChbScene *scene, ChbSide who, int code, ChbSkill skill, int bonus, int cost);

/* In a battle: where a @roll of d100 lands. The flank is rolled unseen. */
ChbSpot chb_spot_at (const ChbTables *tables, ChbDice *dice, int roll);
/* In a battle: the severity of a wound, from a d6 with its modifier. */
ChbSeverity chb_fate_severity (int total);
