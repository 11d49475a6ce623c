/* Entries of the ledgers as they stood when a tournament closed, or now if @closed is NULL. Each copy is as
 * chb_record_as_of() gives it, with later payments and rolls taken back too. */

#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-former.h"
#include "model/records/chb-ransom.h"
#include "play/people/chb-wound-care.h"

ChbRansom *chb_ransom_as_of (const ChbRansom *ransom, const ChbTournament *closed);
ChbDebt *chb_debt_as_of (const ChbDebt *debt, const ChbTournament *closed);
/* Either of those two. */
gpointer chb_obligation_as_of (gconstpointer record, const ChbTournament *closed);
ChbInjury *chb_wound_as_of (const ChbInjury *injury, const ChbTournament *closed);
/* Of such a copy. */
ChbWoundState chb_wound_state_as_of (const ChbInjury *then, const ChbTournament *closed);

/* All that he owed, ransoms included. */
ChbMoney chb_debts_as_of (const ChbKnight *person, const ChbTournament *closed);
/* Of a person or a horse. */
gboolean chb_was_dead (gconstpointer patient, const ChbTournament *closed);
