#pragma once

#include "model/records/chb-tournament.h"
#include "play/money/chb-payments.h"

/* The fees that a tournament has taken, from everyone and from one person. */
ChbMoney chb_exchequer_revenue (const ChbTournament *tournament);
ChbMoney chb_exchequer_fees_from (const ChbTournament *tournament, gconstpointer person);
/* Those whom it has admitted. */
int chb_exchequer_count_knights (const ChbTournament *tournament);

#define CHB_N_CHARGES 5

/* The churches' shares and the costs, as they would be if it closed now. */
void chb_exchequer_charges (const ChbTournament *tournament, ChbPayment charges[CHB_N_CHARGES]);

/* Within an open change: pays them. */
gboolean chb_exchequer_settle (const ChbTournament *tournament, GError **error);
