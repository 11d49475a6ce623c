/* Who is invited to a lesser tourney. The player characters need no invitation. Each act is one change. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"

/* Of ChbKnight: all in play who fit the rule and have no invitation yet, in the order that they would be
 * asked. @tourney may be NULL. */
GPtrArray *chb_guests_matching (const ChbCampaign *campaign, const ChbTournament *tourney,
                                const ChbGuestRule *rule);
/* Of ChbKnight: those who are invited and have not yet been admitted. */
GPtrArray *chb_guests_awaited (const ChbTournament *tourney);

/* At @most so many more; with @afresh, in place of the knights who are awaited. The tourney keeps the rule.
 */
gboolean chb_guests_invite (ChbTournament *tourney, const ChbGuestRule *rule, int most, gboolean afresh,
                            GError **error);
gboolean chb_guest_invite (ChbTournament *tourney, const ChbKnight *person, GError **error);
gboolean chb_guest_dismiss (ChbTournament *tourney, const ChbKnight *person, GError **error);
