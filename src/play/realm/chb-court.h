/* The King, his lords and his officers. These need an open change. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"
#include "play/realm/chb-peerage.h"

/* Makes the peer's fief for @lord, whatever he is called. */
gboolean chb_court_give_fief (ChbKnight *lord, const ChbPeer *peer, const ChbKnight *liege, GError **error);
/* Makes the fief and gives it to the living person of the holder's name, who is generated if there is none.
 */
ChbKnight *chb_court_seat_peer (ChbCampaign *campaign, const ChbPeer *peer, const ChbKnight *liege,
                                GError **error);
/* Makes the chief herald and the marshals, and a sheriff of that name unless it is NULL. They and the King
 * fill the posts of the coming tournament. */
gboolean chb_court_appoint (ChbCampaign *campaign, const char *sheriff, GError **error);
/* Names today's King and officers in a Royal tournament's empty posts, and replaces officers who are gone.
 * Without a King it does nothing. */
gboolean chb_court_fill_posts (ChbTournament *tournament, GError **error);
