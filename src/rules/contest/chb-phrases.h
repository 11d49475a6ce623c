/* The words for a transcript's codes. These are the codes that events share; an event's own follow them, from
 * CHB_CODE_OWN.
 *
 * In a phrase, {who} and {other} are the contestants and {0} to {5} the line's figures. A figure may take a
 * form: {0:signed}, {0:level}, {0:result}, {0:severity}, {0:skill}, {0:weapon}, {0:refusals}, {0:man}, a
 * man's {0:ransom}, {0:lord} for the men of the person with that serial, or
 * {0:place} or {0:horse-place}, which read the flank from the next figure. A term in [brackets] is left out
 * when its figure is zero. For half points, {1:halves} is "8½", {1:bonus} is "+8½", and {1:total} adds up
 * that figure and all that follow it. A ChbEventKind may add forms of its own. {he|she} follows the first man
 * that the phrase names, or else {who}. */
#pragma once

#include "base/chb-terms.h"
#include "rules/contest/chb-line.h"

typedef enum
{
  CHB_TONE_PLAIN,
  CHB_TONE_HEADING,
  CHB_TONE_GRAVE,
  CHB_TONE_ARITHMETIC,
  CHB_TONE_UNTOLD, /* never shown as text; only pictures read it */

} ChbTone;

/* When a question is put to a player who rolls what matters. See chb-prompts.h. */
typedef enum
{
  CHB_PROMPT_USUAL,     /* a choice is asked; a roll is made for him, unless it is personal */
  CHB_PROMPT_NEVER,     /* a choice too small to stop for */
  CHB_PROMPT_MATTERS,   /* a roll that he makes: his attack, his defence, his seat */
  CHB_PROMPT_VITAL,     /* a roll for his life, which he makes however many he has made */
  CHB_PROMPT_IF_HURT,   /* giving up: after a wound, or when the program would */
  CHB_PROMPT_IF_CHOSEN, /* only when he himself made the choice before it */
  CHB_PROMPT_WITH_FORM, /* a roll that matters, and is typed in the form that declares it */
  /* A run of these is one form. */
  CHB_PROMPT_DECLARED, /* its main choice */
  CHB_PROMPT_DETAIL,
  CHB_PROMPT_AFRESH, /* a detail that the next form does not remember */
} ChbPrompt;

/* How the answer to a CHB_LINE_NUMBER is typed and shown, where it stands for a card or the like. */
typedef struct
{
  const char *hint;
  gboolean (*read) (const char *text, int *value, GError **error);
  char *(*write) (int value);
} ChbNotation;

typedef struct
{
  const char *key;        /* in files; never changes */
  const char *text;       /* a note's sentence, or what a question is for */
  const char *sum;        /* how the target, or what is added to the roll, comes about */
  const ChbTerm *options; /* their labels may hold figures too */
  ChbTone tone;
  gboolean routine;  /* a choice whose first option is not worth keeping */
  gboolean costless; /* a choice whose figures are not its options' costs */
  gboolean measured; /* in a battle, a number that is chosen rather than counted on the dice */
  gboolean personal; /* a player character's own roll in a contest of teams */
  gboolean manned;   /* a question for the man in figure 0, who may be a player character or not */
  gboolean slight;   /* a note that a printed account does without */
  ChbPrompt prompt;
  /* Optional: what an option would give, for whoever is choosing. It may rework @figures for its phrase. */
  const char *(*gloss) (int option, ChbFigures *figures);
  const ChbNotation *notation;
  const int *stored_order; /* optional: the index of each figure in turn as files hold them */
} ChbPhrase;

typedef enum
{
  CHB_CODE_AIM,
  CHB_CODE_LOCATION,
  CHB_CODE_FLANK,
  CHB_CODE_RESULT,
  CHB_CODE_MISS,
  CHB_CODE_ARMOUR,
  CHB_CODE_NO_WOUND,
  CHB_CODE_POINTS,
  CHB_CODE_WOUND, /* ChbWoundFigures */
  CHB_CODE_MORTAL,
  CHB_CODE_SHOCK,
  CHB_CODE_SENSELESS,
  CHB_CODE_KILLED,
  CHB_CODE_HORSE_POINTS,
  CHB_CODE_HORSE_WOUND, /* as CHB_CODE_WOUND */
  CHB_CODE_HORSE_MORTAL,
  CHB_CODE_HORSE_KILLED,
  CHB_CODE_FUMBLE,
  CHB_CODE_STUMBLE,
  CHB_CODE_YIELD,
  CHB_CODE_YIELDED,
  CHB_CODE_FALL_RIDING,
  CHB_CODE_FALL_PLACES,
  CHB_CODE_FALL_IMPACT,
  CHB_CODE_LANDS,
  CHB_CODE_LOT,
  CHB_CODE_UNREADY,
  CHB_CODE_WITHDREW,
  CHB_CODE_DISQUALIFIED,
  CHB_CODE_AWARDED,
  CHB_CODE_GLANCES,
  CHB_CODE_FIRST_BLOOD,
  CHB_CODE_MERCY,
  CHB_CODE_SPARED,
  CHB_CODE_DEATH_BLOW,
  CHB_CODE_PARTED,
  CHB_CODE_OWN
} ChbCode;

extern const ChbTerm chb_move_order[];

/* Designates the phrase for a code in an event's own list. */
#define CHB_OWN(code) [(code) -CHB_CODE_OWN]

/* @own is the event's own list, ended by a NULL key. */
const ChbPhrase *chb_phrase_for_code (const ChbPhrase *own, int code);
/* -1 for an unknown key. */
int chb_phrase_find_code (const ChbPhrase *own, const char *key);
