/* The wounds of men and horses: a table with its filters, and beneath it the chosen wound's care and rolls.
 */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbInjuryLedger, chb_injury_ledger, CHB, INJURY_LEDGER, ChbPage)
