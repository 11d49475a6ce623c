/* The Chainmail battle. The first step deploys both sides, and each later one is a turn. It ends with a
 * ChbDay as its score. */
#pragma once

#include "events/chainmail/rules/chb-chainmail-board.h"
#include "rules/contest/chb-contest.h"

#define CHB_CHAINMAIL_MEN 48
#define CHB_NO_MAN (-1)

/* How a band begins. The first two are its formation. */
typedef enum
{
  CHB_START_LINE,
  CHB_START_COLUMN,
  CHB_START_AMBUSH,
  CHB_N_STARTS
} ChbStart;

typedef enum
{
  CHB_BAND_STAND,
  CHB_BAND_ADVANCE,
  CHB_BAND_WHEEL_LEFT,
  CHB_BAND_WHEEL_RIGHT,
  CHB_BAND_MANOEUVRE
} ChbBandOrder;

typedef enum
{
  CHB_DRILL_NONE,
  CHB_DRILL_FACE_LEFT,
  CHB_DRILL_FACE_RIGHT,
  CHB_DRILL_FACE_REAR,
  CHB_DRILL_STEP_LEFT,
  CHB_DRILL_STEP_RIGHT,
  CHB_DRILL_LINE, /* these three are in the order of ChbFormation */
  CHB_DRILL_COLUMN,
  CHB_DRILL_SQUARE,
  CHB_N_DRILLS
} ChbDrill;

/* The options of a choice of target are the bands, and then this. */
#define CHB_NO_TARGET_BAND CHB_N_BANDS

typedef enum
{
  CHB_MAN_ABSENT,
  CHB_MAN_IN_THE_RANKS,
  CHB_MAN_FELLED,
  CHB_MAN_FLED,
  CHB_MAN_CAPTIVE,
  CHB_MAN_SLAIN
} ChbManState;

/* The armour on his torso. */
typedef enum
{
  CHB_TORSO_BARE,
  CHB_TORSO_LEATHER,
  CHB_TORSO_MAIL,
  CHB_TORSO_PLATE
} ChbTorso;

/* Where the GM places a knight: one of these, or the second plus a band's number from 1. */
enum
{
  CHB_POST_AS_ARMED,
  CHB_POST_ON_FOOT
};

typedef struct
{
  const ChbFighter *fighter; /* NULL: he is absent */
  ChbSide side;
  int post;
  ChbTorso torso;
  gboolean has_full_mail, has_war_horse, is_player;
} ChbRecruit;

typedef struct
{
  int count;
  int state[CHB_CHAINMAIL_MEN], band[CHB_CHAINMAIL_MEN];
  int broadsword[CHB_CHAINMAIL_MEN], riding[CHB_CHAINMAIL_MEN], initiative[CHB_CHAINMAIL_MEN]; /* EMLs */
  int endurance[CHB_CHAINMAIL_MEN], armour[CHB_CHAINMAIL_MEN];
  gboolean is_player[CHB_CHAINMAIL_MEN], can_die[CHB_CHAINMAIL_MEN];
  int horse[CHB_CHAINMAIL_MEN];  /* its tag */
  int foes[CHB_CHAINMAIL_MEN];   /* the set that he fell to or fled from, if that was in melee */
  int captor[CHB_CHAINMAIL_MEN]; /* a man's index + 1; 0 is the enemy's commander */
} ChbChainmailMen;

/* The caller gives the board its patches and its raised bands, and enlists the knights. */
typedef struct
{
  ChbContest contest;
  int turn; /* the next, from 1; 0 is the deployment */
  ChbBoard board;
  int start[CHB_N_BANDS]; /* ChbStart */
  int drill[CHB_N_BANDS]; /* the ChbDrill that is half done */
  int tested;             /* the set that has had its morale test */
  ChbChainmailMen men;
} ChbChainmail;

/* A band in the figures is its badge. Unless said otherwise, the first is the one that acts or is asked, and
 * the second its target. */
typedef enum
{
  CHB_CHAINMAIL_DEPLOYMENT = CHB_CODE_OWN,
  CHB_CHAINMAIL_TURN,
  CHB_CHAINMAIL_SHOW,       /* on every change: band, x, y, heading, figures, the rest packed */
  CHB_CHAINMAIL_SHOW_PATCH, /* patch, kind, x, y, width, height */
  CHB_CHAINMAIL_RAISED,     /* band, figures, quality, missile */
  CHB_CHAINMAIL_ARMY,
  CHB_CHAINMAIL_AMBUSH,
  CHB_CHAINMAIL_JOINS, /* man, band */
  CHB_CHAINMAIL_INITIATIVE,
  CHB_CHAINMAIL_WHO_FIRST,
  CHB_CHAINMAIL_GOES_FIRST,

  CHB_CHAINMAIL_CHARGE, /* band, its reach */
  CHB_CHAINMAIL_CHARGES,
  CHB_CHAINMAIL_CHARGE_FAILS,
  CHB_CHAINMAIL_ORDER,   /* band, most inches, most degrees to the left and to the right */
  CHB_CHAINMAIL_DEGREES, /* band, 1 to the right or -1 */
  CHB_CHAINMAIL_INCHES,  /* band, least, most, the degrees that it wheels first */
  CHB_CHAINMAIL_DRILL,
  CHB_CHAINMAIL_WHEELS_LEFT,
  CHB_CHAINMAIL_WHEELS_RIGHT,
  CHB_CHAINMAIL_ADVANCES,
  CHB_CHAINMAIL_RIDES,
  CHB_CHAINMAIL_BEGINS_DRILL,
  CHB_CHAINMAIL_DRILLS,
  CHB_CHAINMAIL_NO_ROOM,
  CHB_CHAINMAIL_LEAVES,

  CHB_CHAINMAIL_AIM,
  CHB_CHAINMAIL_SPLIT_MOVE,
  CHB_CHAINMAIL_PASS_THROUGH,
  CHB_CHAINMAIL_SPANNING,
  CHB_CHAINMAIL_UNSPANNED,
  CHB_CHAINMAIL_SHOTS, /* band, target, shots, score, inches, armour class */
  CHB_CHAINMAIL_SHOTS_AT_MOUNTS,
  CHB_CHAINMAIL_SHOT_AT_KNIGHT,
  CHB_CHAINMAIL_VOLLEY, /* band, target, kills, inches */
  CHB_CHAINMAIL_INDIRECT_VOLLEY,

  CHB_CHAINMAIL_CAUGHT,
  CHB_CHAINMAIL_FLANKS,
  CHB_CHAINMAIL_BLOWS, /* band, target, dice, the roll that kills, men */
  CHB_CHAINMAIL_MELEE, /* band, foe, the losses of each */
  CHB_CHAINMAIL_DESTROYED,
  CHB_CHAINMAIL_AFTER_MELEE,
  CHB_CHAINMAIL_TOTALS,
  CHB_CHAINMAIL_RECOILS,
  CHB_CHAINMAIL_SURRENDERS,
  CHB_CHAINMAIL_MORALE,
  CHB_CHAINMAIL_STANDS_FIRM,
  CHB_CHAINMAIL_ROUTS,

  /* The first figure of these is a man, except in a wound. */
  CHB_CHAINMAIL_COMRADE,
  CHB_CHAINMAIL_SPARED,
  CHB_CHAINMAIL_FELLED,
  CHB_CHAINMAIL_HORSE_KILLED,
  CHB_CHAINMAIL_FATE,
  CHB_CHAINMAIL_POINTS,
  CHB_CHAINMAIL_WOUND, /* ChbWoundFigures */
  CHB_CHAINMAIL_MORTAL,
  CHB_CHAINMAIL_KILLED,
  CHB_CHAINMAIL_FLIGHT,
  CHB_CHAINMAIL_ESCAPES,
  CHB_CHAINMAIL_TAKEN,
  CHB_CHAINMAIL_TAKEN_BY,
  CHB_CHAINMAIL_RENOWN, /* man, what he gains */

  CHB_CHAINMAIL_WON, /* the winner's points and starting points, the loser's */
  CHB_CHAINMAIL_NEITHER,
} ChbChainmailCode;

extern const ChbRules chb_chainmail_rules;
extern const ChbPhrase chb_chainmail_phrases[];
extern const ChbTerm chb_band_targets[];

/* The words for a figure in one of the forms :band, :quality, :bows, :gait, :drill and :recoil; NULL for any
 * other. */
char *chb_chainmail_describe_figure (const char *form, int figure);

/* Both sides get the stock army, on the stock ground. */
void chb_chainmail_stock (ChbArmies *armies, ChbPatches *patches);
/* He takes the place of a figure in a band of his troop type, or raises one if his side has none. */
void chb_chainmail_enlist (ChbChainmail *self, const ChbRecruit *recruit, const ChbTables *tables);
