/* One line of a transcript: a question with its answer, or a note of something that happened. */
#pragma once

#include "rules/chb-body.h"
#include "rules/chb-game.h"

#define CHB_N_FIGURES 6
#define CHB_NO_TARGET G_MININT

typedef enum
{
  CHB_LINE_NOTE,
  CHB_LINE_ROLL,   /* count dice of so many sides, perhaps against a target that they must not exceed */
  CHB_LINE_TEST,   /* d100 against the EML in target */
  CHB_LINE_CHOICE, /* one of the options whose bits are set in target */
  CHB_LINE_NUMBER, /* a choice from 0 to target */
} ChbLineKind;

typedef enum
{
  CHB_SOURCE_AUTOMATIC, /* nobody was asked */
  CHB_SOURCE_OFFERED,   /* the table was asked, and took the program's roll or suggestion */
  CHB_SOURCE_TYPED,
  CHB_SOURCE_RULING,
} ChbSource;

/* Every note of a wound has these figures. The man is given only in a battle. */
typedef struct
{
  ChbPlace place;
  ChbFlank flank;
  ChbSeverity severity;
  int points;
  ChbAspect aspect;
  int man;
} ChbWoundFigures;

/* The terms of a sum, a choice's costs or a note's facts. The line's phrase says which. Those from a file are
 * unchecked. */
typedef union
{
  int n[CHB_N_FIGURES];
  int subject; /* in a battle, the man or the unit that most lines are about */
  ChbWoundFigures wound;
} ChbFigures;

/* Names the figures of one kind of line, in their order; and reads a line's under those names. */
#define CHB_NAME_FIGURES(Type, ...)                                                                          \
  typedef struct                                                                                             \
  {                                                                                                          \
    int __VA_ARGS__;                                                                                         \
  } Type
#define CHB_FIGURES_AS(Type, figures)                                                                        \
  (((const union {                                                                                           \
     ChbFigures all;                                                                                         \
     Type named;                                                                                             \
   }){ (figures) })                                                                                          \
       .named)
#define CHB_FIGURES(...) (&(const ChbFigures){ { __VA_ARGS__ } })

typedef struct
{
  ChbLineKind kind;
  int code; /* a ChbCode, or one of the rules' own */
  ChbSide who;
  int count, sides, target;
  int value;
  ChbSource source;
  ChbFigures figures;
} ChbLine;

/* An EML clamped to a test's range of 5 to 95. */
static inline int
chb_test_target (int eml)
{
  return CLAMP (eml, 5, 95);
}

static inline ChbLevel
chb_test_level (int roll, int eml)
{
  gboolean critical = roll % 5 == 0;

  if (roll <= chb_test_target (eml))
    return critical ? CHB_CS : CHB_MS;
  return critical ? CHB_CF : CHB_MF;
}

/* The roll nearest to @near that gives @level against @eml; 0 if there is none. */
int chb_test_roll_for_level (ChbLevel level, int eml, int near);

/* Whether the two ask the same: who, what for, which dice and against what. */
gboolean chb_line_asks_the_same (const ChbLine *a, const ChbLine *b);
gboolean chb_wound_figures_are_valid (const ChbWoundFigures *self);
gboolean chb_line_allows (const ChbLine *question, int value, GError **error);
