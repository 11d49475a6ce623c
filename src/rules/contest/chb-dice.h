/* Every roll and choice in a contest goes through ChbDice.
 *
 * The dice first use up the answers that they were given, for as long as each fits the question. After that
 * they answer from their stream, unless the question belongs to a side that is to be asked: then they keep it
 * in @question and stop. A stopped step runs on to its end on throwaway dice, so the rules need no checks,
 * and the caller discards its state, adds the answer and runs the step again. */
#pragma once

#include "base/chb-rng.h"
#include "rules/contest/chb-line.h"

/* In a contest of teams, the bit of "asked" for the player characters' own rolls. */
#define CHB_ASK_PLAYERS CHB_BIT (CHB_N_SIDES)

/* In a bout's "asked": each player is asked as his own setting says, and not for everything. */
#define CHB_ASK_BY_SETTING CHB_BIT (CHB_N_SIDES + 1)

/* The options of a choice between FALSE and TRUE. */
#define CHB_NO_OR_YES (CHB_BIT (FALSE) | CHB_BIT (TRUE))

typedef struct ChbDice ChbDice;

struct ChbDice
{
  ChbRng rng;
  guint asked;            /* a bit for each ChbSide whose questions stop the dice */
  const ChbLine *answers; /* advances as they are used */
  guint n_answers;

  GArray *transcript;   /* of ChbLine; NULL to keep none */
  gboolean keeps_rolls; /* a roll still fits if only its target has moved */

  /* Optional: as they stop, @size bytes of the step's @state are copied, before throwaway dice spoil it. */
  struct
  {
    gconstpointer state;
    gpointer copy;
    gsize size;
  } keep;

  /* Optional: whether a question for a side that is asked is worth stopping for. It may change the value. */
  struct
  {
    gboolean (*stops) (const ChbDice *dice, ChbLine *question, gpointer data);
    gpointer data;
  } sieve;
  const int *men; /* whose choice it is, after chb_dice_hand_to_men() */
  int n_men;

  gboolean stopped;
  ChbLine question; /* its value is what the dice would have answered */
  guint n_dropped;  /* answers given up because one no longer fitted */
};

/* @figures may be NULL throughout. */
int chb_dice_roll (ChbDice *self, ChbSide who, int code, int count, int sides, const ChbFigures *figures);
/* Whether @count d6 exceed @target. */
gboolean chb_dice_exceed (ChbDice *self, ChbSide who, int code, int count, int target,
                          const ChbFigures *figures);
int chb_dice_roll_against (ChbDice *self, ChbSide who, int code, int count, int sides, int target,
                           const ChbFigures *figures);
ChbLevel chb_dice_test (ChbDice *self, ChbSide who, int code, int eml, const ChbFigures *figures);
/* The same test, for a rule that needs the roll itself. */
int chb_dice_test_roll (ChbDice *self, ChbSide who, int code, int eml, const ChbFigures *figures);
/* @options has a bit for each. With only one, nothing is asked. */
int chb_dice_choose (ChbDice *self, ChbSide who, int code, guint options, int automatic,
                     const ChbFigures *costs);
void chb_dice_note (ChbDice *self, ChbSide who, int code, const ChbFigures *figures);

/* Rolls @count d6 as one question: how many show @least or more. */
int chb_dice_count_hits (ChbDice *self, ChbSide who, int code, int count, int least,
                         const ChbFigures *figures);
/* Marks the questions that follow as a player character's own: they stop for CHB_ASK_PLAYERS, and not for
 * his @team. Returns what "asked" must be set back to. */
guint chb_dice_hand_to_player (ChbDice *self, ChbSide team);
/* Gives the choices that follow to the players of these @men, whose unit they concern, if the dice have a
 * sieve and nobody at the table commands the @team. Returns what chb_dice_hand_back() needs. */
guint chb_dice_hand_to_men (ChbDice *self, ChbSide team, const int *men, int n_men);
void chb_dice_hand_back (ChbDice *self, guint asked);
/* A number from 0 to @most that the caller has drawn or chosen, such as a card, for the table to replace. */
int chb_dice_ask_number (ChbDice *self, ChbSide who, int code, int most, int automatic,
                         const ChbFigures *figures);
/* A die that nobody is asked for and no transcript keeps. */
int chb_dice_roll_unseen (ChbDice *self, int sides);
/* Each side rolls a die until one is higher. */
ChbSide chb_dice_roll_off (ChbDice *self, int code, int sides);
