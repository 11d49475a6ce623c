#pragma once

#include "events/chase/rules/chb-chase-route.h"
#include "events/chase/rules/chb-chase.h"

/* The state of one card's turn. */
typedef struct
{
  ChbChase *chase;
  ChbChaseGround *ground;
  const ChbTables *tables;
  const ChbChaseTables *rules;
  ChbDice *dice;
  ChbCountry country;
  ChbRoute route;
} ChbCardTurn;

/* The leader comes first. */
typedef struct
{
  ChbRider *members[CHB_MAX_RIDERS];
  int size;
} ChbGroup;

/* One rider's part of a card. */
typedef struct
{
  ChbCardTurn *turn;
  ChbRider *rider;
  ChbMovement movement;
  int halves;  /* of MP, left */
  int toll;    /* that his first stride will cost, to leave a fight */
  int unnoted; /* half inches ridden since the last note of his move */
  gboolean has_acted, has_slowed, is_over;
} ChbRide;

typedef struct
{
  ChbGait to;
  gboolean is_emergency, turns_about;
} ChbGaitChange;

/* chb-chase-asking.c. The rider's badge is put before @figures, and a player character's questions go to his
 * player. */
#define CHB_NO_FIGURES CHB_FIGURES (0)
int chb_chase_roll (ChbCardTurn *self, const ChbRider *rider, int code, int count, int sides,
                    const ChbFigures *figures);
int chb_chase_choose (ChbCardTurn *self, const ChbRider *rider, int code, guint options, int automatic,
                      const ChbFigures *figures);
int chb_chase_ask_number (ChbCardTurn *self, const ChbRider *rider, int code, int most, int automatic,
                          const ChbFigures *figures);
/* Among the first few of @group, whose leader is the automatic choice. */
ChbRider *chb_chase_choose_rider (ChbCardTurn *self, const ChbRider *rider, int code, const ChbGroup *group);
int chb_chase_draw (ChbCardTurn *self);
void chb_chase_tell (ChbCardTurn *self, const ChbRider *rider, int code, const ChbFigures *figures);
void chb_chase_show_landmark (ChbCardTurn *self, const ChbLandmark *landmark);
void chb_chase_show_pose (ChbCardTurn *self, const ChbRider *rider);
void chb_chase_set_state (ChbCardTurn *self, ChbRider *rider, ChbRiderState state);

/* chb-chase-riders.c */
void chb_chase_play_joker (ChbCardTurn *self, ChbSide side);

/* chb-chase-company.c */
void chb_chase_gain_renown (ChbCardTurn *self, const ChbRider *rider, int renown);
void chb_rider_halt (ChbRider *self);
/* Whether the two ride as one group. */
gboolean chb_chase_are_together (const ChbCardTurn *self, const ChbRider *a, const ChbRider *b);
/* His foes within @halves whom he can see: the quarry first, and then the nearest. */
ChbGroup chb_chase_find_foes (const ChbCardTurn *self, const ChbRider *rider, int halves);

/* chb-chase-riding.c */
void chb_ride_begin (ChbRide *self, ChbCardTurn *turn, ChbRider *rider, int pips);
/* Brings the transcript up to where he is. */
void chb_ride_note_progress (ChbRide *self);
/* In MP. */
int chb_ride_change_cost (const ChbRide *self, ChbGaitChange change);
int chb_ride_change_gain (const ChbRide *self, ChbGaitChange change);
/* The chance in 6 that it throws him. */
int chb_ride_change_risk (const ChbRide *self, ChbGaitChange change);
gboolean chb_ride_can_change (const ChbRide *self, ChbGaitChange change);
void chb_ride_change (ChbRide *self, ChbGaitChange change);
void chb_ride_follow (ChbRide *self, const ChbPath *path);
/* Until his MP are spent or something stops him. */
void chb_ride_straight_on (ChbRide *self);
void chb_ride_turn_about (ChbRide *self);
/* The gate beside him that is shut, or @land CHB_LAND_OPEN_GATE and free to swing; NULL if there is none. */
ChbLandmark *chb_ride_find_gate (const ChbRide *self, ChbLand land);
void chb_ride_swing_gate (ChbRide *self, ChbLandmark *gate);
gboolean chb_ride_can_remount (const ChbRide *self);
void chb_ride_remount (ChbRide *self);

/* chb-chase-orders.c */
void chb_chase_activate (ChbCardTurn *self, ChbSide side, int pips);

/* chb-chase-automatic.c */
/* Where an automatic rider heads. @leader is his group's, who has moved, or NULL if he leads. @course is for
 * a pursuer who has seen and heard nothing. */
ChbAim chb_chase_find_aim (ChbCardTurn *self, const ChbRider *rider, const ChbRider *leader, int course);
void chb_ride_towards (ChbRide *self, ChbAim aim);
void chb_ride_automatically (ChbRide *self, ChbAim aim);
ChbGait chb_chase_suggest_gait (ChbCardTurn *self, const ChbRider *rider);

/* chb-chase-search.c */
/* Before a pursuing group moves. Returns the course that the dice steer, if it needs one, and gives the man
 * whom the lord sends off, or NULL. */
int chb_chase_choose_course (ChbCardTurn *self, const ChbGroup *group, ChbRider **sent);
void chb_chase_look_out (ChbCardTurn *self, const ChbGroup *group);
void chb_chase_make_noise (ChbCardTurn *self, int square);

/* chb-chase-fight.c */
/* If he has ended beside a foe. */
void chb_chase_fight (ChbCardTurn *self, ChbRider *rider);
/* Whom he could shoot: those in sight whom his dice can reach. */
ChbGroup chb_chase_find_targets (const ChbCardTurn *self, const ChbRider *rider);
void chb_ride_shoot (ChbRide *self);
/* @code says how it came about. */
void chb_chase_fall (ChbCardTurn *self, ChbRider *rider, int code);
void chb_chase_hurt_horse (ChbCardTurn *self, ChbRider *rider);
