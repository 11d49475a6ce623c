#pragma once

#include "events/melee/rules/chb-melee.h"

typedef struct
{
  ChbMelee *melee;
  const ChbTables *tables;
  ChbDice *dice;
  gboolean *victors; /* for each unit, whether an opponent has broken in this turn */
} ChbMeleeScene;

#define CHB_FOREACH_UNIT(unit, units, team)                                                                  \
  for (int unit = (int) (team) *CHB_TEAM_UNITS; unit < ((int) (team) + 1) * CHB_TEAM_UNITS; unit++)          \
    if ((units)[unit].men > 0)

/* The unit on that hex, or -1. */
int chb_units_at (const ChbUnit *units, ChbStand stand);
/* How many of a team's units are next to that hex. */
int chb_units_touching (const ChbUnit *units, ChbSide team, ChbStand stand);
guint chb_units_breakthrough_moves (const ChbUnit *units, int unit);

void chb_melee_show_unit (const ChbMeleeScene *scene, int unit);
void chb_melee_put_man (const ChbMeleeScene *scene, int man, int where);
/* -1 if he is in none. */
int chb_melee_unit_of (const ChbMelee *melee, int man);
/* His unit is the smaller for it, but does not break. */
void chb_melee_remove_man (const ChbMeleeScene *scene, int man, int where);
/* A note under his team. */
void chb_melee_note_man (const ChbMeleeScene *scene, int code, const ChbFigures *figures);
/* A line for each man of @unit who is told what befalls it. */
void chb_melee_tell_unit (const ChbMeleeScene *scene, int unit, int code, int enemy);
/* The questions that follow stop only if they are a player character's. Returns what "asked" must be set back
 * to. */
guint chb_melee_hand_to (const ChbMeleeScene *scene, int man);

void chb_melee_muster (const ChbMeleeScene *scene, ChbSide team);
void chb_melee_regroup (const ChbMeleeScene *scene, ChbSide team);

/* The automatic commander's choice among @moves. */
int chb_melee_choose_move (const ChbMeleeScene *scene, int unit, guint moves);
/* Fights every Melee Area. */
void chb_melee_fight (const ChbMeleeScene *scene);

/* A unit breaks in two parts, so that two which break each other both take prisoners. */
void chb_melee_take_prisoners (const ChbMeleeScene *scene, int broken, int breaker);
void chb_melee_disband (const ChbMeleeScene *scene, int unit);
/* After an encounter. The loser's unit takes a Casualty, and @may_break of it. */
void chb_melee_take_loser (const ChbMeleeScene *scene, int winner, int loser, gboolean may_break);

/* Asks @man whether he fights, with the odds. @code has ChbOfferFigures. */
gboolean chb_melee_offer (const ChbMeleeScene *scene, int code, int man, int foe, int prisoner);
/* Returns the winner, or -1 if the press parts them. */
int chb_melee_encounter (const ChbMeleeScene *scene, int first, int second);

/* Each seeker whose unit touches an enemy looks for a foe. */
void chb_melee_seek (const ChbMeleeScene *scene);
/* Gives the friends of a man who is being taken out of his unit their chance. */
void chb_melee_alert_friends (const ChbMeleeScene *scene, int prisoner);
void chb_melee_try_rescues (const ChbMeleeScene *scene);
void chb_melee_ask_aims (const ChbMeleeScene *scene);

void chb_melee_obey_marshals (const ChbMeleeScene *scene);
void chb_melee_carry_out_orders (const ChbMeleeScene *scene);
