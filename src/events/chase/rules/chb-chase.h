/* The card-driven mounted chase. Side A is the quarry's, and side B the pursuers. The first step sets out the
 * table, and each later one is a card. */
#pragma once

#include "events/chase/rules/chb-cards.h"
#include "events/chase/rules/chb-chase-movement.h"
#include "rules/contest/chb-contest.h"

#define CHB_CHASE_KNIGHTS 10

/* The contest's score. */
typedef enum
{
  CHB_CHASE_UNDECIDED,
  CHB_CHASE_ESCAPED,
  CHB_CHASE_CAUGHT,
  CHB_CHASE_PERISHED
} ChbChaseScore;

/* Who rides with the quarry and with the lord. */
typedef enum
{
  CHB_RETINUE_MAIDS,
  CHB_RETINUE_GUARDS,
  CHB_RETINUE_MEN_AT_ARMS,
  CHB_RETINUE_FOOTMEN,
  CHB_RETINUE_SCOUTS,
  CHB_RETINUE_PRIESTS,
  CHB_N_RETINUES
} ChbRetinue;

static inline ChbSide
chb_retinue_side (ChbRetinue retinue)
{
  return retinue <= CHB_RETINUE_GUARDS ? CHB_SIDE_A : CHB_SIDE_B;
}

typedef struct
{
  gboolean asks_for_cards; /* of whoever rides at the table, so that a real pack can be used */
  int retinue[CHB_N_RETINUES];
  int start[CHB_N_SIDES];
  ChbLandmark landmarks[CHB_CHASE_FEATURES];
} ChbChaseSetup;

typedef struct
{
  ChbContest contest;
  gboolean asks_for_cards;
  int card; /* the number of the next, from 1; 0 is the start */
  int n_ignored;
  ChbPack pack;
  ChbChaseGround ground;

  int horse[CHB_CHASE_KNIGHTS]; /* its tag */
  int renown[CHB_CHASE_KNIGHTS];
} ChbChase;

/* What the rules need to know of a roster knight, beyond his ChbFighter. */
typedef struct
{
  ChbSide side;
  gboolean would_lead; /* the first who would is the quarry, or the lord */
  gboolean is_player, is_armoured, has_bow;
  ChbGait fastest; /* of his horse, before its load and wounds; CHB_GAIT_HALT if he has none */
} ChbChaseKnight;

typedef enum
{
  CHB_RIDE_AUTOMATIC,
  CHB_RIDE_TO,
  CHB_RIDE_STRAIGHT_ON,
  CHB_RIDE_END,
  CHB_RIDE_CHANGE_GAIT,
  CHB_RIDE_EMERGENCY,
  CHB_RIDE_TURN_ABOUT,
  CHB_RIDE_OPEN_GATE,
  CHB_RIDE_SHUT_GATE,
  CHB_RIDE_REMOUNT,
  CHB_RIDE_SHOOT
} ChbRideOrder;

/* The options of a change of gait are the gaits, and then these. */
enum
{
  CHB_CHANGE_STOP_AND_TURN = CHB_N_GAITS,
  CHB_CHANGE_NOTHING
};

/* The options of a split are one attack die, two and so on, and then this. */
#define CHB_SPLIT_ALL_DEFEND CHB_MOST_FIGHT_DICE

/* The figures of CHB_CHASE_ORDERS and CHB_CHASE_WHITHER, after the badge. */
enum
{
  CHB_ORDERS_HALVES = 1,
  CHB_ORDERS_PACE, /* his gait, or CHB_N_GAITS on foot */
  CHB_ORDERS_INDEX,
  CHB_ORDERS_TOLL, /* the halves that leaving a fight will cost */
  CHB_ORDERS_NO_TURN
};

/* A line about a rider has his badge as its first figure. Those that show him have his index instead. */
typedef enum
{
  CHB_CHASE_START = CHB_CODE_OWN,
  CHB_CHASE_NEXT_CARD,     /* its number */
  CHB_CHASE_SHOW_LANDMARK, /* index, land, from, to */
  CHB_CHASE_SHOW_RIDER,    /* index, badge, part, state, whether he rides poorly, bow */
  CHB_CHASE_SHOW_POSE,     /* ChbPoseFigures */
  CHB_CHASE_SHOW_WHEEL,    /* index, square: a corner of his track */
  CHB_CHASE_FLEES,
  CHB_CHASE_FOLLOWS,

  CHB_CHASE_DRAW,
  CHB_CHASE_DRAWN, /* card, pips */
  CHB_CHASE_IGNORED,
  CHB_CHASE_JOKER,
  CHB_CHASE_HOW_MANY,
  CHB_CHASE_PURSUER_KIND,
  CHB_CHASE_HELPER_KIND,
  CHB_CHASE_WHERE_FROM,
  CHB_CHASE_WHICH_WOOD,
  CHB_CHASE_WHICH_EDGE,
  CHB_CHASE_WHERE_ALONG,
  CHB_CHASE_RIDES_IN,
  CHB_CHASE_WALKS_IN,
  CHB_CHASE_BOWMAN_IN,
  CHB_CHASE_NO_ROOM,
  CHB_CHASE_WHICH_GROUP,
  CHB_CHASE_GROUP, /* badge, its number */

  CHB_CHASE_MOVE, /* badge, MP, pips, bonus, pace */
  CHB_CHASE_ORDERS,
  CHB_CHASE_WHITHER,
  CHB_CHASE_NEW_GAIT,
  CHB_CHASE_EMERGENCY,
  CHB_CHASE_CHANGES, /* badge, gait, MP paid, MP gained */
  CHB_CHASE_WRENCHES,
  CHB_CHASE_PULLS_UP,
  CHB_CHASE_RISK, /* badge, modifier, the least that keeps his seat */
  CHB_CHASE_TURNS_ABOUT,
  CHB_CHASE_JUMP, /* badge, the least that clears it, gait, land */
  CHB_CHASE_CLEARS_HEDGE,
  CHB_CHASE_CLEARS_WALL,
  CHB_CHASE_CLEARS_GATE,
  CHB_CHASE_WOODS,
  CHB_CHASE_WHO_FALLS,
  CHB_CHASE_OPENS,
  CHB_CHASE_SHUTS,
  CHB_CHASE_AT_THE_EDGE,
  CHB_CHASE_THROWN,
  CHB_CHASE_REFUSED,
  CHB_CHASE_SWEPT_OFF,
  CHB_CHASE_HORSE_FALLS,
  CHB_CHASE_CRASHES,
  CHB_CHASE_SHOT_DOWN,
  CHB_CHASE_REMOUNTS,
  CHB_CHASE_BREAKS_OFF,
  CHB_CHASE_MOVED, /* badge, halves, pace, square */
  CHB_CHASE_GETS_AWAY,
  CHB_CHASE_DECLARE,

  CHB_CHASE_SPLIT,
  CHB_CHASE_SENDS, /* the lord, the man */
  CHB_CHASE_STEER,
  CHB_CHASE_SPOT,
  CHB_CHASE_SPOTS, /* the spotter, whom he sees */
  CHB_CHASE_LOSES_SIGHT,
  CHB_CHASE_SHOUT,
  CHB_CHASE_HEARS, /* the hearer, the shouter */
  CHB_CHASE_UNHEARD,

  CHB_CHASE_FOE,
  CHB_CHASE_FIGHTS,
  CHB_CHASE_DIVIDE,
  CHB_CHASE_ATTACK_DICE,
  CHB_CHASE_ATTACK,
  CHB_CHASE_DEFEND,
  CHB_CHASE_HITS, /* one, the other, the hits that each takes */
  CHB_CHASE_PARRIED,
  CHB_CHASE_MARK,
  CHB_CHASE_BOW,
  CHB_CHASE_MISSES,
  CHB_CHASE_MAN_OR_HORSE,
  CHB_CHASE_SHOOTS,
  CHB_CHASE_SHOOTS_HORSE,
  CHB_CHASE_HORSE,
  CHB_CHASE_HORSE_LOST,
  CHB_CHASE_HORSE_LAMED,
  CHB_CHASE_HORSE_SOUND,
  CHB_CHASE_HARM,
  CHB_CHASE_FALL_HARM,
  CHB_CHASE_UNHURT,
  CHB_CHASE_LIGHT,
  CHB_CHASE_SERIOUS,
  CHB_CHASE_POINTS,
  CHB_CHASE_WOUND, /* ChbWoundFigures */
  CHB_CHASE_MORTAL,
  CHB_CHASE_COLLAPSES,
  CHB_CHASE_KILLED,

  CHB_CHASE_SEIZES,
  CHB_CHASE_OUTLASTS,
  CHB_CHASE_TAKEN,
} ChbChaseCode;

CHB_NAME_FIGURES (ChbPoseFigures, index, square, heading, run, gait, seat);

extern const ChbRules chb_chase_rules;
extern const ChbPhrase chb_chase_phrases[];

/* The words for a figure in one of the forms :card, :pace and :square, and for :man if the badge is not a
 * knight's; {0:man-within} is for the middle of a sentence. NULL for anything else. */
char *chb_chase_describe_figure (const char *form, int figure);
/* "hunted · at a canter", "collapsed". It holds none of his figures. */
char *chb_rider_describe (const ChbRider *self);

void chb_chase_stock (ChbChaseSetup *setup, const ChbTables *tables);
gboolean chb_chase_check (const ChbChaseSetup *setup, GError **error);
/* One to a line, as "Wood 0510 1216". */
char *chb_landmarks_to_string (const ChbLandmark landmarks[CHB_CHASE_FEATURES]);
gboolean chb_landmarks_parse (const char *text, ChbLandmark landmarks[CHB_CHASE_FEATURES], GError **error);

/* First enlist the knights, of whom one with no @fighter is absent. Then set out the rest, once. */
void chb_chase_enlist (ChbChase *self, const ChbChaseKnight *knight, const ChbFighter *fighter,
                       const ChbTables *tables);
void chb_chase_set_out (ChbChase *self, const ChbChaseSetup *setup, const ChbTables *tables);

/* How many of the @attack dice hit. It sorts both. */
int chb_chase_count_hits (int *attack, int n_attack, int *defence, int n_defence);
