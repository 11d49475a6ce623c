/* The debts: a table with its filters and totals, and beneath it the chosen debt and what can be done
 * with it. */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbDebtLedger, chb_debt_ledger, CHB, DEBT_LEDGER, ChbPage)
