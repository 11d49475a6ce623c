/* The Grand Melee. Sides A and B are the teams of the north and the south. The first step forms the units,
 * and each later one is a turn. What happens to each knight at dusk is a contest of its own: see chb-dusk.h.
 */
#pragma once

#include "rules/contest/chb-contest.h"
#include "rules/contest/chb-knockout.h"

/* Flat-topped hexes; odd columns lie half a hex to the south. Facings run clockwise from the north. */
#define CHB_MELEE_COLUMNS 21
#define CHB_MELEE_ROWS 20
#define CHB_N_FACINGS 6
#define CHB_FACING_NORTH 0
#define CHB_FACING_SOUTH 3

#define CHB_TEAM_UNITS 20
#define CHB_N_UNITS (CHB_N_SIDES * CHB_TEAM_UNITS)
#define CHB_LONGEST_MOVE 5
/* The turn by which a man who stays in the Lists is rested. */
#define CHB_NEVER_RESTED 9999

typedef struct
{
  int column, row, facing;
} ChbStand;

/* A team's units are together: the index of one is its team * CHB_TEAM_UNITS + its letter. */
typedef struct
{
  int men; /* 0: there is no such unit */
  ChbStand stand;
  int casualties;
  gboolean heavy, has_moved, in_reserve;
} ChbUnit;

/* A man's place is one of these, or CHB_IN_UNIT + the unit's index. */
typedef enum
{
  CHB_ABSENT,
  CHB_MUSTERED,
  CHB_RESTING,
  CHB_CAPTIVE,
  CHB_IN_UNIT
} ChbWhere;

/* What the marshals have ordered for a man. It is carried out as a turn begins. */
typedef enum
{
  CHB_MARSHALS_SILENT,
  CHB_MARSHALS_SEND_OFF,
  CHB_MARSHALS_FREE
} ChbMarshals;

/* A bit each in a man's traits. */
typedef enum
{
  CHB_TRAIT_SOUTH = 1,
  CHB_TRAIT_HEAVY = 2,
  CHB_TRAIT_PLAYER = 4,
  CHB_TRAIT_HURT = 8, /* as the day began, enough to ride in one unit only */
  CHB_TRAIT_BARON = 16,
  CHB_TRAIT_EARL = 32,
  CHB_TRAIT_TOLD = 64,      /* what befalls his unit is noted under his name */
  CHB_TRAIT_UNDECIDED = 128 /* he is to be asked for his aim */
} ChbTrait;

/* What the GM has ordered. It is carried out as the turn ends, so that the turn's rolls stand. */
typedef enum
{
  CHB_ORDER_NONE,
  CHB_ORDER_AIM, /* the other is his mark, or himself for none */
  CHB_ORDER_ENCOUNTER,
  CHB_ORDER_CAPTURE, /* by the other */
} ChbOrderKind;

typedef struct
{
  ChbOrderKind kind;
  int man, other;
  ChbMeleeAim aim;
} ChbMeleeOrder;

/* A friend's one chance to free a prisoner. */
typedef struct
{
  int until; /* the turn at whose end the prisoner is led off; 0: there is no such chance */
  int rescuer, prisoner;
  int column, row;  /* where he was taken */
  gboolean is_near; /* the friend's unit is or was there or beside it */
} ChbRescue;

#define CHB_N_ORDERS 32
#define CHB_N_RESCUES 64

/* The caller gives n_men, and each man's traits, EML, worth and place: mustered, absent, or captive with his
 * captor. His unit, lord, Initiative and aim may be left out. */
typedef struct
{
  ChbContest contest;
  int turn; /* the next */
  ChbSide last_winner;
  int wins_running;
  int units_lost[CHB_N_SIDES];
  ChbUnit units[CHB_N_UNITS];

  int n_men;
  int traits[CHB_MAX_ENTRANTS];
  int eml[CHB_MAX_ENTRANTS];   /* mounted Broadsword */
  int worth[CHB_MAX_ENTRANTS]; /* as a prisoner */
  int where[CHB_MAX_ENTRANTS];
  int captor[CHB_MAX_ENTRANTS]; /* a man's index + 1 */
  int breaks[CHB_MAX_ENTRANTS]; /* the Broken units that he was in */
  int rested_at[CHB_MAX_ENTRANTS];
  int marshals[CHB_MAX_ENTRANTS];

  int posted[CHB_MAX_ENTRANTS]; /* until the muster: the letter of his unit, from 1 */
  int lord[CHB_MAX_ENTRANTS];   /* the caller's number for the lord under whose banner he rides */
  int unit_lord[CHB_N_UNITS];

  int initiative[CHB_MAX_ENTRANTS]; /* an EML */
  ChbMeleeAim aim[CHB_MAX_ENTRANTS];
  int mark[CHB_MAX_ENTRANTS];     /* a man's index + 1 */
  int fresh_at[CHB_MAX_ENTRANTS]; /* the turn at which he is no longer winded */
  ChbRescue rescues[CHB_N_RESCUES];
  ChbMeleeOrder orders[CHB_N_ORDERS];
} ChbMelee;

/* The options of a move. The wheels are followed by 0 to CHB_LONGEST_MOVE - 1 hexes straight on. */
enum
{
  CHB_MOVE_STAND,
  CHB_MOVE_AHEAD,
  CHB_MOVE_WHEEL_LEFT = CHB_MOVE_AHEAD + CHB_LONGEST_MOVE,
  CHB_MOVE_WHEEL_RIGHT = CHB_MOVE_WHEEL_LEFT + CHB_LONGEST_MOVE,
  CHB_MOVE_TURN_LEFT = CHB_MOVE_WHEEL_RIGHT + CHB_LONGEST_MOVE,
  CHB_MOVE_TURN_RIGHT,
  CHB_N_MOVES
};

/* Where a figure is a unit or a man, it is the index. */
typedef enum
{
  CHB_MELEE_MUSTER = CHB_CODE_OWN,
  CHB_MELEE_TURN,
  CHB_MELEE_UNIT,  /* on every change: unit, column, row, facing, men (negative if heavy), casualties */
  CHB_MELEE_PLACE, /* on every change: man, his place, his traits */
  CHB_MELEE_FORMS, /* unit, men, dice, Breakpoint, lord */
  CHB_MELEE_INITIATIVE,
  CHB_MELEE_LEADS,
  CHB_MELEE_ORDER,
  CHB_MELEE_WHICH,
  CHB_MELEE_MOVE,         /* unit */
  CHB_MELEE_BREAKTHROUGH, /* unit */
  CHB_MELEE_DIRECTION,
  CHB_MELEE_AREA,  /* the northern unit, the southern */
  CHB_MELEE_FLANK, /* the flanker, the flanked */
  CHB_MELEE_ODD_DIE,
  CHB_MELEE_HITS, /* unit, target, Fighting Value, dice */
  CHB_MELEE_CASUALTIES,
  CHB_MELEE_BROKEN,
  CHB_MELEE_ESCAPE,
  CHB_MELEE_TAKEN, /* captive, captor */
  CHB_MELEE_SENT_OFF,
  CHB_MELEE_FREED,
  CHB_MELEE_WON,
  CHB_MELEE_DRAWN,
  CHB_MELEE_RIDES_AGAIN,

  /* What befalls a man's unit: he, the unit, and then a lord or the enemy's unit and lord. */
  CHB_MELEE_RIDES_WITH,
  CHB_MELEE_CHARGES,
  CHB_MELEE_IS_CHARGED,
  CHB_MELEE_SEES_BREAK,
  CHB_MELEE_GETS_AWAY,
  CHB_MELEE_SEES_IT_OUT,

  /* Encounters: a man, and then the other. */
  CHB_MELEE_AIM,
  CHB_MELEE_SEARCH,
  CHB_MELEE_MISSES,
  CHB_MELEE_MEETS,
  CHB_MELEE_CORNERED,
  CHB_MELEE_SEES_TAKEN, /* and the prisoner */
  CHB_MELEE_FIGHT,      /* these three have ChbOfferFigures */
  CHB_MELEE_RESIST,
  CHB_MELEE_RESCUE,
  CHB_MELEE_TURNS_ASIDE,
  CHB_MELEE_ATTACK, /* these three have ChbExchangeFigures */
  CHB_MELEE_COUNTER,
  CHB_MELEE_SCORES,
  CHB_MELEE_NO_SCORE,
  CHB_MELEE_PARTED,
  CHB_MELEE_YIELDS,
  CHB_MELEE_RESCUES,
  CHB_MELEE_CANNOT_MEET,
} ChbMeleeCode;

CHB_NAME_FIGURES (ChbOfferFigures, man, foe, wins, loses /* both in 100 */, prisoner);
CHB_NAME_FIGURES (ChbExchangeFigures, man, foe, score, foes_score, exchange, exchanges);

extern const ChbRules chb_melee_rules;
extern const ChbPhrase chb_melee_phrases[];
extern const ChbTerm chb_melee_moves[], chb_days[];

static inline ChbSide
chb_unit_team (int unit)
{
  return unit < CHB_TEAM_UNITS ? CHB_SIDE_A : CHB_SIDE_B;
}

static inline ChbSide
chb_man_team (int traits)
{
  return traits & CHB_TRAIT_SOUTH ? CHB_SIDE_B : CHB_SIDE_A;
}

/* In a unit or resting. */
static inline gboolean
chb_where_is_free (int where)
{
  return where != CHB_ABSENT && where != CHB_CAPTIVE;
}

/* "North C" */
char *chb_unit_name (int unit);
int chb_unit_strength (const ChbUnit *unit, const ChbTables *tables);
int chb_unit_dice (const ChbUnit *unit, const ChbTables *tables);
int chb_unit_breakpoint (const ChbUnit *unit, const ChbTables *tables);

/* Where a move ends, whether or not it is legal. */
ChbStand chb_stand_after (ChbStand stand, int move);
int chb_stand_distance (ChbStand a, ChbStand b);
gboolean chb_stand_is_on_ground (ChbStand stand);
/* In the other's rear, with the other in its own front. */
gboolean chb_stand_flanks (ChbStand stand, ChbStand other);

/* A bit for each move that a unit may make in its team's movement; 0 if it is engaged. */
guint chb_units_legal_moves (const ChbUnit *units, int unit, const ChbTables *tables);

/* The ground after the first lines of a transcript. */
typedef struct
{
  ChbUnit units[CHB_N_UNITS];
  int lords[CHB_N_UNITS];
  int where[CHB_MAX_ENTRANTS];
} ChbMeleeMap;

void chb_melee_map_read (ChbMeleeMap *map, const GArray *lines, guint n_lines);
