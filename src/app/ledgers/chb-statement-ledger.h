/* Any one purse's statement, with its running balance. */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbStatementLedger, chb_statement_ledger, CHB, STATEMENT_LEDGER, ChbPage)

void chb_statement_ledger_set_account (ChbStatementLedger *self, ChbId account);
