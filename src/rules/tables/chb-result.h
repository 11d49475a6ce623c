/* One cell of an attack table, written as in the rule book: "A*2", "DF4", "BS3", "Ah", "TA" or "-". */
#pragma once

#include <glib.h>

typedef enum
{
  CHB_RESULT_NOTHING,
  CHB_RESULT_STRIKE,
  CHB_RESULT_FUMBLE,
  CHB_RESULT_STUMBLE,
  CHB_RESULT_ADVANTAGE,
  CHB_RESULT_HOLD
} ChbResultKind;

typedef enum
{
  CHB_ATTACKER = 1,
  CHB_DEFENDER = 2,
  CHB_BOTH = 3
} ChbParty;

/* A number, so that tables and transcripts hold it like any other: its decimal digits are the kind, the
 * party that strikes, holds or must roll, and the dice. */
typedef int ChbResult;

#define CHB_RESULT(party, kind, dice) ((ChbResult) (100 * (kind) + 10 * (party) + (dice)))

static inline ChbResultKind
chb_result_kind (ChbResult result)
{
  return (ChbResultKind) (result / 100);
}

static inline gboolean
chb_result_names (ChbResult result, ChbParty party)
{
  return (result / 10 % 10 & (int) party) != 0;
}

static inline int
chb_result_dice (ChbResult result)
{
  return result % 10;
}

char *chb_result_to_string (ChbResult result);
gboolean chb_result_parse (const char *text, ChbResult *result, GError **error);
