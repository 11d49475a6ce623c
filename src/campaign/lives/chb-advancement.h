/* How people rise: a squire's knighting, a place in the King's household, the grant of a manor. What is
 * proposed to a player character or his squire is a deed that waits; anyone else says yes at once. All of it
 * works within an open change. */
#pragma once

#include "model/realm/chb-fief.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"

/* At the turn of the year, for the squires and young heirs who have come of age. */
void chb_propose_knightings (ChbCampaign *campaign);
/* At the close: the King's, to the landless knights who gained most renown there. */
void chb_propose_places (const ChbTournament *tournament);
/* At the close: of a manor that is in a lord's hand, to the most renowned landless knight of his following
 * who has not declined it. */
void chb_propose_grant (ChbFief *fief);

/* Whether it could still be carried out. */
gboolean chb_proposal_stands (const ChbDeed *proposal);
/* Both remove it, and leave a deed of today in its place. A knighting is only put off, and leaves none. */
void chb_proposal_accept (ChbDeed *proposal);
void chb_proposal_decline (ChbDeed *proposal);

/* By his rank, or what the King pays him. */
ChbMoney chb_income_of (const ChbKnight *person);
