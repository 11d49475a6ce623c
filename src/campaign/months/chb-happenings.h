/* What comes to the player characters between tournaments. A happening is a deed that waits, whose subject
 * is the player character and whose "from" is the other party:
 *
 *   CHB_DEED_INVITATION  from a lord, to a tourney at his fief, `value` days after the deed. Its figure is a
 *                        ChbFeast, and "to" is the child whom he honours. Once taken, its cause is the
 *                        tourney's registration.
 *   CHB_DEED_DEMAND      from a creditor, for the amount that is overdue. Once taken, its figure is a
 *                        ChbDemandMet.
 *   CHB_DEED_CHALLENGE   from a rival.
 *   CHB_DEED_OFFER       from a buyer, of the amount, for the horse that is its cause.
 *
 * They arise only with the table present, from dice of their own. One that is dropped, or is left for too
 * long, leaves no record. One that is taken gives way to a new deed that does not wait; for a horse, the deed
 * of its new owner is enough. */
#pragma once

#include "campaign/months/chb-demands.h"
#include "campaign/months/chb-invitations.h"
#include "play/challenge/chb-challenge.h"

/* Whether or not it waits. */
gboolean chb_deed_is_happening (const ChbDeed *deed);
/* It waits, it has not lapsed, and it could still be done. */
gboolean chb_happening_stands (const ChbDeed *deed);
/* The last day on which it can be taken. */
ChbDate chb_happening_last_day (const ChbDeed *deed);
/* The first day of an invitation's tourney. */
ChbDate chb_invitation_day (const ChbDeed *invitation);
/* What taking a demand would make the debtor pay today. */
ChbMoney chb_demand_payable (const ChbDeed *demand);
/* What the rival proposes. */
ChbChallengeTerms chb_challenge_proposed (const ChbDeed *challenge);

/* They are turned on, and no tournament is being held. The Royal one counts from its invitations. */
gboolean chb_happenings_are_in_season (const ChbCampaign *campaign);
/* Within an open change: today's. */
void chb_happenings_arise (ChbCampaign *campaign);

/* One change, which removes the deed. It puts the tourney on the calendar, pays the creditor what the purse
 * holds, issues the challenge or sells the horse. @terms may be NULL, and only a challenge reads them.
 * Returns the tourney, the new deed of the demand, the duel's bout or the horse; NULL if it is refused. */
gpointer chb_happening_take (ChbDeed *deed, const ChbChallengeTerms *terms, GError **error);
/* One change. */
void chb_happening_drop (ChbDeed *deed);
