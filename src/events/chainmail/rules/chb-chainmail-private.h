/* The state of one turn of a Chainmail battle. A set has a bit for each band. */
#pragma once

#include "events/chainmail/rules/chb-chainmail.h"

#define CHB_FARTHEST (200 * CHB_INCH)
#define CHB_MOST_WHEEL 90

typedef struct
{
  ChbChainmail *battle;
  ChbBoard *board;
  const ChbTables *tables;
  const ChbChainmailTables *charts;
  ChbDice *dice;

  guint moved;               /* or manoeuvred, or declared a charge */
  guint hurried;             /* moved over half its move */
  guint must_stand;          /* shot at a passing enemy, and so stands still */
  guint unformed;            /* in a manoeuvre that can be caught */
  guint flanks[CHB_N_BANDS]; /* those whom it has in the flank for this round */
  int shots[CHB_N_BANDS];
} ChbTurnState;

typedef struct
{
  guint orders;            /* a bit for each ChbBandOrder */
  int inches, left, right; /* the most that it can advance, and wheel */
} ChbMoveLimits;

/* How far a band may advance after a wheel. */
typedef struct
{
  int least, most; /* inches */
} ChbAdvance;

typedef struct
{
  int inches;
  gboolean is_indirect;
  int worth; /* the points that it should kill, times 36; 0 if it cannot be shot */
} ChbVolley;

/* chb-chainmail-board.c */
void chb_board_place (ChbBoard *self, int band, const ChbFootprint *footprint);
void chb_board_show (const ChbBoard *self, int band, ChbDice *dice);

/* chb-chainmail-bands.c */
ChbFootprint chb_band_footprint (const ChbTurnState *self, int band);
int chb_band_badge (const ChbTurnState *self, int band);
void chb_band_tell (const ChbTurnState *self, int band, int code, int first, int second);
/* Places it, and notes the new place for the map. */
void chb_band_put (const ChbTurnState *self, int band, const ChbFootprint *footprint);
/* Takes it off the table if the middle of its front has left. */
void chb_band_check_edge (const ChbTurnState *self, int band);
void chb_band_unlock (const ChbTurnState *self, int band);
/* @code tells why. Its knights who are still in the ranks flee. */
void chb_band_remove (const ChbTurnState *self, int band, int code);
/* A band's own choices, which fall to its commander or else to a player whose knight is in it. */
int chb_band_choose (const ChbTurnState *self, int band, int code, guint options, int automatic,
                     const ChbFigures *figures);
int chb_band_measure (const ChbTurnState *self, int band, int code, int most, int automatic,
                      const ChbFigures *figures);
/* CHB_NO_BAND for none. */
int chb_band_ask_target (const ChbTurnState *self, int band, int code, guint targets, int automatic,
                         int figure);
/* Whether any third band lies across the line. */
gboolean chb_band_is_screened (const ChbTurnState *self, int band, int target, ChbPoint from, ChbPoint to);
/* Each side rolls a d6, and a tie is a loss. */
gboolean chb_band_outrolls_enemy (const ChbTurnState *self, int band, int code);

/* chb-chainmail-movement.c: which moves are legal */
gboolean chb_movement_has_room (const ChbTurnState *self, int band, const ChbFootprint *footprint);
/* Before it would touch anything, or come within an inch of an enemy. */
int chb_movement_clear_inches (const ChbTurnState *self, int band, const ChbFootprint *from);
ChbAdvance chb_movement_advance (const ChbTurnState *self, int band, int degrees);
/* The hundredths of its allowance that a move uses up. */
int chb_movement_cost (const ChbTurnState *self, int band, int degrees, int inches);
ChbMoveLimits chb_movement_limits (const ChbTurnState *self, int band);
/* Where a manoeuvre would leave it. FALSE if it cannot be made. */
gboolean chb_movement_drill (const ChbTurnState *self, int band, ChbDrill drill, ChbFootprint *after);
gboolean chb_movement_forbids_charge (const ChbTurnState *self, ChbPoint from, ChbPoint to);

/* chb-chainmail-move.c */
void chb_move_band (ChbTurnState *self, int band);
/* For horse who gallop on when their charge comes to nothing. */
void chb_move_run_on (ChbTurnState *self, int band);

/* chb-chainmail-charge.c */
/* Returns its target, or CHB_NO_BAND. */
int chb_charge_declare (ChbTurnState *self, int band);
void chb_charge_complete (ChbTurnState *self, int band, int target);
/* The face that a charge from where @band stands would strike. */
ChbFace chb_charge_face (const ChbTurnState *self, int band, int target);

/* chb-chainmail-shooting.c */
ChbVolley chb_shooting_plan (const ChbTurnState *self, int band, int target);
/* Offers a shot to each band of @side that has one left and has shot no more than @times. */
void chb_shooting_phase (ChbTurnState *self, ChbSide side, int times);
/* Split-move and pass-through fire, with @band halfway through its move. */
void chb_shooting_halfway (ChbTurnState *self, int band, const ChbFootprint *halfway, gboolean charges);

/* chb-chainmail-melee.c */
void chb_fighting_phase (ChbTurnState *self);

/* chb-chainmail-morale.c */
/* The optional rule. @before has each band's figures before the round. */
void chb_morale_after_melee (ChbTurnState *self, const int *before);
void chb_morale_phase (ChbTurnState *self);

/* chb-chainmail-knights.c */
int chb_knights_count (const ChbChainmailMen *men, int band);
/* The @nth, from 0, of those in its ranks; CHB_NO_MAN beyond the last. */
int chb_knights_find (const ChbChainmailMen *men, int band, int nth);
/* Gives a band's choices to the players whose knights are in it, as chb_dice_hand_to_men() does. */
guint chb_knights_take_command (const ChbTurnState *self, int band, int players[CHB_CHAINMAIL_MEN]);
int chb_knights_count_champions (const ChbTurnState *self, int band);
/* Takes one figure off: @man's, or a nameless one for CHB_NO_MAN. */
void chb_knights_take_loss (const ChbTurnState *self, int band, int man, ChbAspect aspect, gboolean is_mount);
void chb_knights_flee (const ChbTurnState *self, int band, gboolean surrenders);
/* For each who is in the ranks of @bands. */
void chb_knights_gain_renown (const ChbTurnState *self, guint bands, int renown);
void chb_knights_end_the_day (const ChbTurnState *self, ChbSide winner);

/* chb-chainmail-muster.c */
void chb_muster_deploy (ChbTurnState *self);

/* chb-chainmail-general.c: the automatic side */
typedef struct
{
  ChbBandOrder order;
  ChbDrill drill;
  int degrees, inches; /* that it would like */
} ChbIntention;

ChbIntention chb_general_intend (const ChbTurnState *self, int band, const ChbMoveLimits *limits);
int chb_general_choose_charge (const ChbTurnState *self, int band, guint targets);
