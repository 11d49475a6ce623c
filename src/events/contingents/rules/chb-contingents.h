/* The battle of contingents, after Wally Simon. The first step musters both sides, and each later one is a
 * half-bound. CP are Casualty Points, and POH is the chance of a hit. */
#pragma once

#include "rules/contest/chb-contest.h"

/* Side A begins in the first row, and side B in the last. */
#define CHB_GROUND_COLUMNS 4
#define CHB_GROUND_ROWS 10

/* A side's contingents are together: the index of one is its side * CHB_SIDE_CONTINGENTS + its number. */
#define CHB_SIDE_CONTINGENTS 4
#define CHB_N_CONTINGENTS (CHB_N_SIDES * CHB_SIDE_CONTINGENTS)
#define CHB_STANDS_OF_A_KIND 3

/* A leader is a knight of the roster, at the head of one stand of knights or men-at-arms. */
#define CHB_SIDE_LEADERS (CHB_SIDE_CONTINGENTS * CHB_STANDS_OF_A_KIND * (CHB_STAND_MA + 1))
#define CHB_MAX_LEADERS (CHB_N_SIDES * CHB_SIDE_LEADERS)
#define CHB_NO_LEADER (-1)

#define CHB_FOREACH_CONTINGENT(each, side)                                                                   \
  for (int each = (int) (side) *CHB_SIDE_CONTINGENTS; each < ((int) (side) + 1) * CHB_SIDE_CONTINGENTS;      \
       each++)

typedef enum
{
  CHB_LEADER_ABSENT,
  CHB_LEADER_WAITING, /* for the muster */
  CHB_LEADER_LEADING,
  CHB_LEADER_FALLEN, /* his stand is gone, and he is alive and free */
  CHB_LEADER_CAPTIVE,
  CHB_LEADER_DEAD
} ChbLeaderState;

/* A bit each in a leader's traits. */
typedef enum
{
  CHB_LEADER_PLAYER = 1,
  CHB_LEADER_MORTAL = 2,
  CHB_LEADER_HORSED = 4,
  CHB_LEADER_MAIL = 8, /* on the torso, as is the plate */
  CHB_LEADER_PLATE = 16,
  CHB_LEADER_PLACED = 32 /* the GM has chosen his contingent */
} ChbLeaderTrait;

typedef struct
{
  int broadsword, riding, initiative; /* Mastery Levels */
  int endurance, penalty;
  int blunt[CHB_N_PLACES];
} ChbLeaderFigures;

/* What can be seen of the contingents. One without stands is gone. */
typedef struct
{
  int stands[CHB_N_CONTINGENTS][CHB_N_STAND_KINDS];
  int casualties[CHB_N_CONTINGENTS];
  int column[CHB_N_CONTINGENTS], row[CHB_N_CONTINGENTS];

  int n_leaders;
  int contingent[CHB_MAX_LEADERS];
  int kind[CHB_MAX_LEADERS];  /* ChbStandKind */
  int state[CHB_MAX_LEADERS]; /* ChbLeaderState */
  int traits[CHB_MAX_LEADERS];
} ChbGround;

/* The caller enlists the leaders, and may give a side its stands. A side that has none musters by the dice.
 */
typedef struct
{
  ChbContest contest;
  gboolean asks_every_roll; /* a commander at the table also rolls for the muster and for each stand's hits */
  int half_bound;           /* the next, from 1; 0 is the muster */
  ChbSide first;
  int starting_points[CHB_N_SIDES];
  ChbGround ground;

  ChbLeaderFigures figures[CHB_MAX_LEADERS];
  int horse[CHB_MAX_LEADERS];          /* its tag */
  gboolean is_shamed[CHB_MAX_LEADERS]; /* failing to answer costs him renown only once */
  int captor[CHB_MAX_LEADERS];         /* a leader's index + 1; 0 is the enemy's commander */
} ChbContingents;

/* The options of a choice among contingents are their indices, and then these. */
enum
{
  CHB_OPTION_NO_CHALLENGE = CHB_N_CONTINGENTS,
  CHB_OPTION_ALL_CLOSE,
  CHB_OPTION_ALL_HOLD
};

/* Forward is towards the enemy's first row, and up towards the first column. */
typedef enum
{
  CHB_MARCH_STAY,
  CHB_MARCH_FORWARD,
  CHB_MARCH_BACK,
  CHB_MARCH_UP,
  CHB_MARCH_DOWN,
  CHB_N_MARCHES
} ChbMarch;

/* Where a figure is a contingent or a leader, it is the index. A code with OWN is the same as the one
 * before it, for a leader, who is its first figure. */
typedef enum
{
  CHB_CONTINGENTS_MUSTER = CHB_CODE_OWN,
  CHB_CONTINGENTS_HALF_BOUND,  /* bound */
  CHB_CONTINGENTS_SHOW,        /* on every change: contingent, column, row, CP, its stands packed */
  CHB_CONTINGENTS_SHOW_LEADER, /* on every change: leader, contingent, kind, state, traits */
  CHB_CONTINGENTS_KEY,
  CHB_CONTINGENTS_LEVY,
  CHB_CONTINGENTS_LEVIES,
  CHB_CONTINGENTS_FORMS, /* contingent, its stands packed, points */
  CHB_CONTINGENTS_LEADS,
  CHB_CONTINGENTS_NO_STAND,
  CHB_CONTINGENTS_FIRST_MOVE,
  CHB_CONTINGENTS_MOVES_FIRST,

  CHB_CONTINGENTS_CHALLENGER,
  CHB_CONTINGENTS_CHAMPION,
  CHB_CONTINGENTS_CHALLENGED, /* the challenger's contingent */
  CHB_CONTINGENTS_RIDE,
  CHB_CONTINGENTS_OWN_RIDE,
  CHB_CONTINGENTS_HANGS_BACK,
  CHB_CONTINGENTS_OWN_HANGS_BACK,
  CHB_CONTINGENTS_RIDES_OUT, /* from, against */
  CHB_CONTINGENTS_OWN_RIDES_OUT,
  CHB_CONTINGENTS_ANSWER,
  CHB_CONTINGENTS_OWN_ANSWER,
  CHB_CONTINGENTS_UNANSWERED,
  CHB_CONTINGENTS_OWN_UNANSWERED,
  CHB_CONTINGENTS_DRAW_STAND,
  CHB_CONTINGENTS_MEETS, /* contingent, kind */
  CHB_CONTINGENTS_OWN_MEETS,

  CHB_CONTINGENTS_ORDERS,
  CHB_CONTINGENTS_MARCH,   /* contingent */
  CHB_CONTINGENTS_MOVED,   /* a bit for each contingent */
  CHB_CONTINGENTS_CONTACT, /* the same */
  CHB_CONTINGENTS_AIM,     /* contingent */
  CHB_CONTINGENTS_ARROWS,
  CHB_CONTINGENTS_VOLLEY, /* contingent, target, hits */
  CHB_CONTINGENTS_MISSES,

  CHB_CONTINGENTS_ATTACK,  /* contingent */
  CHB_CONTINGENTS_ATTACKS, /* contingent, target */
  CHB_CONTINGENTS_HIT,     /* contingent, kind, the roll that hits twice, own points, the enemy's */
  CHB_CONTINGENTS_OWN_HIT,
  CHB_CONTINGENTS_GROUP,   /* contingent, points, POH, its rolls */
  CHB_CONTINGENTS_PRODUCT, /* contingent, stands, hits */
  CHB_CONTINGENTS_OWN_PRODUCT,
  CHB_CONTINGENTS_BEATS, /* winner, loser, their products, the CP that each takes */
  CHB_CONTINGENTS_EVEN,  /* the same */
  CHB_CONTINGENTS_PREVAILS,
  CHB_CONTINGENTS_WORSTED,
  CHB_CONTINGENTS_FALLS_BACK,

  CHB_CONTINGENTS_OWES,
  CHB_CONTINGENTS_REMOVE, /* the points of each kind, contingent */
  CHB_CONTINGENTS_WHOSE,
  CHB_CONTINGENTS_LOSES, /* contingent, the stands packed */
  CHB_CONTINGENTS_GONE,
  CHB_CONTINGENTS_STAND_FALLS,
  CHB_CONTINGENTS_FATE,
  CHB_CONTINGENTS_LOCATION,
  CHB_CONTINGENTS_POINTS,
  CHB_CONTINGENTS_TURNED,
  CHB_CONTINGENTS_WOUND, /* ChbWoundFigures */
  CHB_CONTINGENTS_MORTAL,
  CHB_CONTINGENTS_KILLED,       /* leader */
  CHB_CONTINGENTS_HORSE_KILLED, /* leader */
  CHB_CONTINGENTS_ESCAPE,
  CHB_CONTINGENTS_ESCAPES,
  CHB_CONTINGENTS_TAKEN,
  CHB_CONTINGENTS_TAKEN_BY,
  CHB_CONTINGENTS_FREED,
  CHB_CONTINGENTS_RENOWN, /* leader, what he gains */

  CHB_CONTINGENTS_WON, /* the winner's points and starting points, the loser's */
  CHB_CONTINGENTS_NEITHER,
} ChbContingentsCode;

extern const ChbRules chb_contingents_rules;
extern const ChbPhrase chb_contingents_phrases[];
extern const ChbTerm chb_stand_initials[], chb_contingent_letters[], chb_contingent_options[];

/* The words for a figure in one of the forms :letter, :letters, :stand and :stands. NULL for another form. */
char *chb_contingents_describe_figure (const char *form, int figure);

static inline ChbSide
chb_contingent_side (int contingent)
{
  return contingent < CHB_SIDE_CONTINGENTS ? CHB_SIDE_A : CHB_SIDE_B;
}

/* Adds a leader to @side, for the best kind of stand that he can lead, and returns his index. @number is his
 * contingent's, from 1; with 0 the muster places him. With no @knight he is absent. */
int chb_contingents_enlist (ChbContingents *self, ChbSide side, int number, const ChbFighter *knight,
                            guint traits, const ChbTables *tables);
int chb_leader_skill (const ChbLeaderFigures *figures, ChbStandKind kind);
/* What he adds to his stand's POH. */
int chb_leader_bonus (const ChbLeaderFigures *figures, ChbStandKind kind, const ChbTables *tables);
/* The chance that his stand rides out, or answers. */
int chb_leader_daring (const ChbLeaderFigures *figures);

int chb_contingents_hit_chance (int own_points, int enemy_points, int bonus);
int chb_contingents_count_hits (int roll, int chance);

int chb_ground_count_stands (const ChbGround *self, int contingent);
int chb_ground_count_leaders (const ChbGround *self, int contingent, ChbStandKind kind);
int chb_ground_points (const ChbGround *self, int contingent, const ChbTables *tables);
int chb_ground_side_points (const ChbGround *self, ChbSide side, const ChbTables *tables);
/* The contingent in a cell; -1 if there is none. */
int chb_ground_at (const ChbGround *self, int column, int row);
/* Where a march ends, whether or not it is legal. */
void chb_ground_march (const ChbGround *self, int contingent, ChbMarch march, int *column, int *row);
/* The ground as it was after the first @n_lines of a transcript. */
void chb_ground_read (ChbGround *self, const GArray *lines, guint n_lines);
