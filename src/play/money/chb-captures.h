/* Where ransoms come from. @cause is the bout in which the prisoners were taken. The functions that change
 * anything work within an open change. */
#pragma once

#include "model/records/chb-bout.h"

/* What he counts for when prisoners are traded: 3, 2 or 1. */
int chb_captive_worth (const ChbKnight *captive);
/* Enters his ransom in the ledger, by the scale. */
void chb_captures_add (ChbKnight *captive, ChbKnight *captor, const ChbBout *cause);
/* The automatic captors of the two teams offer half their prisoners, and equal values are swapped.
 * @first_team holds the ChbKnights of one of them. */
void chb_captures_trade (const ChbBout *cause, GHashTable *first_team);
/* Whether the ransoms of a bout can still be taken back: nothing has been paid on any. */
gboolean chb_captures_can_withdraw (const ChbBout *cause, GError **error);
void chb_captures_withdraw (const ChbBout *cause);
/* The marshals have freed him: pardons whatever he still owes from that bout. */
void chb_captures_release (const ChbKnight *captive, const ChbBout *cause);
