/* The two who lend on terms of their own: a borrower's liege, and the usurer of Olokand. */
#pragma once

#include "play/money/chb-debts.h"

/* What his liege would still lend him; nothing if he has none who is alive. */
ChbMoney chb_liege_would_lend (const ChbKnight *borrower);
/* NULL until somebody has borrowed from him, and again after his death. */
ChbKnight *chb_usurer (const ChbCampaign *campaign);
gboolean chb_is_usurer (const ChbCampaign *campaign, ChbId account);
/* In CHB_PERCENTs a month. */
int chb_usurer_interest (const ChbCampaign *campaign);

/* As chb_loan_make(), whatever creditor @loan names. The usurer is made if need be, and never runs short. */
ChbDebt *chb_borrow_from_liege (ChbCampaign *campaign, const ChbLoan *loan, GError **error);
ChbDebt *chb_borrow_from_usurer (ChbCampaign *campaign, const ChbLoan *loan, GError **error);
/* From the creditor that @loan names, who keeps to the usurer's terms if he is the usurer. */
ChbDebt *chb_borrow (ChbCampaign *campaign, const ChbLoan *loan, GError **error);
