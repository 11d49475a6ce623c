#pragma once

#include "model/chb-tournament.h"

/* The fees that a tournament has taken, from everyone and from one person. */
ChbMoney chb_exchequer_revenue (const ChbTournament *tournament);
ChbMoney chb_exchequer_fees_from (const ChbTournament *tournament, gconstpointer person);
/* Within an open change: pays the churches' shares and the costs. */
gboolean chb_exchequer_settle (const ChbTournament *tournament, GError **error);
