/* The ransoms: a table with its filters and totals, and beneath it the chosen ransom and what can be done
 * with it. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_RANSOM_LEDGER (chb_ransom_ledger_get_type ())
G_DECLARE_FINAL_TYPE (ChbRansomLedger, chb_ransom_ledger, CHB, RANSOM_LEDGER, ChbPage)
