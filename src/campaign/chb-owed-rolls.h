/* Rolls outside any bout that wait for the table: a wound's, one against age, or the improvement roll of an
 * entrant, of a person who practises or of one who was awarded it. The record is all the state that there is,
 * so a campaign can be saved while one waits. */
#pragma once

#include "model/records/chb-knight.h"
#include "rules/contest/chb-line.h"

typedef struct
{
  const ChbKnight *who;
  char *question; /* "Healing: d100 against 83" */
  char *subject;  /* "Serious wound to the thorax, 12 IP left" */
  char *sum;
  gboolean is_test;  /* a result such as "ms" can be asked for */
  gboolean is_grave; /* the program's own roll would kill someone starred */
} ChbOwedRoll;

void chb_owed_roll_clear (ChbOwedRoll *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbOwedRoll, chb_owed_roll_clear)

/* The record that owes the next one; NULL if none does. */
gpointer chb_owed_rolls_next (const ChbCampaign *campaign);

ChbOwedRoll chb_owed_roll_describe (gconstpointer record);

/* Makes it, from @text as chb_read_answer() reads it. Returns what came of it in words, or NULL on an error.
 */
char *chb_owed_roll_answer (gpointer record, const char *text, GError **error);

/* Within an open change: the dice make them all. */
void chb_owed_rolls_make_all (ChbCampaign *campaign);
