#pragma once

#include "events/heroes/rules/chb-heroes.h"

#define CHB_USUAL_RISK 2

typedef struct
{
  ChbHeroes *battle;
  const ChbTables *tables;
  ChbDice *dice;
  ChbSituation situation;
  gboolean veterans;
  int loss; /* the unit's, in percent */
} ChbHeroTurn;

static inline void
chb_hero_note (const ChbHeroTurn *turn, int code, const ChbFigures *figures)
{
  chb_dice_note (turn->dice, CHB_SIDE_A, code, figures);
}

/* A die or dice of his own, which his player is asked for. Figure 0 is the man. */
int chb_hero_roll (const ChbHeroTurn *turn, int code, int count, const ChbFigures *figures);
/* Whether Combat + ST, less his penalty, reaches a difficulty in whole points. He risks dice only if the
 * value falls short. The value and the difficulty become figures 4 and 5. */
gboolean chb_hero_endures (const ChbHeroTurn *turn, int code, ChbFigures figures, int difficulty);

/* Returns whether he did a major feat. */
gboolean chb_hero_fight (const ChbHeroTurn *turn, int man);
/* The wounds of a survival result, their shock, and what they do to him and his horse. */
void chb_hero_suffer (const ChbHeroTurn *turn, int man, int result);
