/* Where ransoms come from. @cause is the bout in which the prisoners were taken. The functions that change
 * anything work within an open change. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-ransom.h"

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

/* What the scale asks for him. */
ChbMoney chb_ransom_by_the_scale (const ChbKnight *captive);
/* When the ransom of someone who is taken today falls due. */
ChbDate chb_ransom_usual_due (const ChbCampaign *campaign);
