#pragma once

#include "events/chase/rules/chb-chase-route.h"
#include "events/chase/rules/chb-chase.h"

/* What the playing of one card needs to hand. */
typedef struct
{
  ChbChase *chase;
  ChbChaseGround *ground;
  const ChbTables *tables;
  const ChbChaseTables *rules;
  ChbDice *dice;
  ChbCountry country;
  ChbRoute route;
} ChbDeal;

/* The leader comes first. */
typedef struct
{
  ChbRider *members[CHB_MAX_RIDERS];
  int size;
} ChbBand;

/* One rider's part of a card. */
typedef struct
{
  ChbDeal *deal;
  ChbRider *rider;
  ChbMovement movement;
  int halves; /* of MP, left */
  int toll;   /* that his first stride will cost, to leave a fight */
  int untold; /* ridden since the story last said so */
  gboolean has_acted, has_slowed, is_over;
} ChbRide;

/* A change of gait in mid-move. */
typedef struct
{
  ChbGait to;
  gboolean is_emergency, turns_about;
} ChbGaitChange;

/* chb-chase-asking.c. The rider's badge is put before @figures, and a player character's questions go to his
 * player. */
#define CHB_NO_FIGURES CHB_FIGURES (0)
int chb_deal_roll (ChbDeal *self, const ChbRider *rider, int code, int count, int sides,
                   const ChbFigures *figures);
int chb_deal_choose (ChbDeal *self, const ChbRider *rider, int code, guint options, int automatic,
                     const ChbFigures *figures);
int chb_deal_ask_number (ChbDeal *self, const ChbRider *rider, int code, int most, int automatic,
                         const ChbFigures *figures);
/* Among the first few of @band, whose leader is the automatic choice. */
ChbRider *chb_deal_choose_rider (ChbDeal *self, const ChbRider *rider, int code, const ChbBand *band);
int chb_deal_draw (ChbDeal *self);
void chb_deal_tell (ChbDeal *self, const ChbRider *rider, int code, const ChbFigures *figures);
void chb_deal_show_landmark (ChbDeal *self, const ChbLandmark *landmark);
void chb_deal_show_pose (ChbDeal *self, const ChbRider *rider);
void chb_deal_set_state (ChbDeal *self, ChbRider *rider, ChbRiderState state);

/* chb-chase-riders.c */
void chb_deal_play_joker (ChbDeal *self, ChbSide side);

/* chb-chase-company.c */
void chb_deal_gain_renown (ChbDeal *self, const ChbRider *rider, int renown);
void chb_rider_halt (ChbRider *self);
/* Whether the two ride as one group. */
gboolean chb_deal_are_together (const ChbDeal *self, const ChbRider *a, const ChbRider *b);
/* His foes within @halves whom he can see: the quarry first, and then the nearest. */
ChbBand chb_deal_find_foes (const ChbDeal *self, const ChbRider *rider, int halves);

/* chb-chase-riding.c */
void chb_ride_begin (ChbRide *self, ChbDeal *deal, ChbRider *rider, int pips);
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
void chb_deal_activate (ChbDeal *self, ChbSide side, int pips);

/* chb-chase-automatic.c */
/* Where he would go, if his group's @leader has moved; NULL if he leads. @course is for a pursuer who has
 * nothing to go on. */
ChbAim chb_deal_find_aim (ChbDeal *self, const ChbRider *rider, const ChbRider *leader, int course);
void chb_ride_towards (ChbRide *self, ChbAim aim);
void chb_ride_automatically (ChbRide *self, ChbAim aim);
ChbGait chb_deal_suggest_gait (ChbDeal *self, const ChbRider *rider);

/* chb-chase-search.c */
/* Before a pursuing group moves. Returns the course that the dice steer, if it needs one, and gives the man
 * whom the lord sends off, or NULL. */
int chb_deal_cast_about (ChbDeal *self, const ChbBand *band, ChbRider **sent);
void chb_deal_look_out (ChbDeal *self, const ChbBand *band);
void chb_deal_make_din (ChbDeal *self, int square);

/* chb-chase-fight.c */
/* If he has ended beside a foe. */
void chb_deal_fight (ChbDeal *self, ChbRider *rider);
/* Whom he could shoot: those in sight whom his dice can reach. */
ChbBand chb_deal_find_marks (const ChbDeal *self, const ChbRider *rider);
void chb_ride_shoot (ChbRide *self);
/* @code says how it came about. */
void chb_deal_fall (ChbDeal *self, ChbRider *rider, int code);
void chb_deal_hurt_horse (ChbDeal *self, ChbRider *rider);
