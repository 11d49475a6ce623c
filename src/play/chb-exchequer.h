#pragma once

#include "model/chb-tournament.h"

/* The fees that a tournament has taken. */
ChbMoney chb_exchequer_revenue (const ChbTournament *tournament);
/* Within an open change: pays the churches' shares and the costs. */
gboolean chb_exchequer_settle (const ChbTournament *tournament, GError **error);
