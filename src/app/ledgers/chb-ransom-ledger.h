/* The ransoms: a table with its filters and totals, and beneath it the chosen ransom and what can be done
 * with it. */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbRansomLedger, chb_ransom_ledger, CHB, RANSOM_LEDGER, ChbPage)
