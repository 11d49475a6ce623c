/* A contest is a plain struct that begins with ChbContest, and a function that plays one step of it. */
#pragma once

#include "rules/contest/chb-dice.h"
#include "rules/contest/chb-duel-terms.h"
#include "rules/contest/chb-fighter.h"
#include "rules/contest/chb-phrases.h"

typedef struct
{
  ChbFighter side[CHB_N_SIDES];
  ChbEnding ending; /* CHB_ENDING_NONE while it goes on */
  ChbSide winner;
  int score; /* of a contest for one, so far; of a battle or a chase, how it ended */
  ChbDuelTerms terms;
} ChbContest;

/* The score of a battle. Side A is the north. */
typedef enum
{
  CHB_DAY_UNDECIDED,
  CHB_DAY_NORTH,
  CHB_DAY_SOUTH,
  CHB_DAY_DRAWN
} ChbDay;

/* A run of ints in a contest's state, named so that an unfinished contest can be saved. */
typedef struct
{
  const char *name;
  gsize offset, size;
  int min, max;
  gboolean is_optional; /* it is left out while it is all zeros */
} ChbSlot;

#define CHB_SLOT(Struct, member, name, min, max)                                                             \
  {                                                                                                          \
    name, offsetof (Struct, member), sizeof ((Struct *) NULL)->member, min, max                              \
  }

#define CHB_OPTIONAL_SLOT(Struct, member, name, max)                                                         \
  {                                                                                                          \
    name, offsetof (Struct, member), sizeof (int), 0, max, TRUE                                              \
  }

typedef struct
{
  gsize size;
  const ChbSlot *slots;     /* what follows the ChbContest; ends with a NULL name */
  const ChbPhrase *phrases; /* for its own codes */
  void (*step) (ChbContest *contest, const ChbTables *tables, ChbDice *dice);
  gboolean solo;    /* side B is neither read nor saved */
  gboolean massed;  /* nor is side A: the sides are teams */
  int most_prompts; /* in one step, for a player who rolls what matters; 0 for no limit */
} ChbRules;

/* What the shared rules are passed during a step. */
typedef struct
{
  ChbContest *contest;
  const ChbTables *tables;
  ChbDice *dice;
  int minor_wound_die; /* its sides, where the event has its own; otherwise 0 */
} ChbScene;

static inline ChbFighter *
chb_scene_fighter (const ChbScene *scene, ChbSide side)
{
  return &scene->contest->side[side];
}

void chb_contest_finish (ChbContest *self, ChbSide winner, ChbEnding ending);
/* Ends the contest if either is @out. If both are, the living beat the dead, then fewer IP win, then the
 * first named. */
gboolean chb_contest_finish_if_out (ChbContest *self, const gboolean out[CHB_N_SIDES], ChbEnding ending);

/* "name=1,2,3 name=4" */
void chb_slots_append (const ChbSlot *slots, gconstpointer base, GString *out);
/* Returns the first slot that @text has no good value for, or NULL. */
const ChbSlot *chb_slots_parse (const ChbSlot *slots, const char *text, gpointer base);

char *chb_contest_to_string (const ChbRules *rules, const ChbContest *self);
/* Free it with g_free(). */
ChbContest *chb_contest_parse (const ChbRules *rules, const char *text, GError **error);
