/* The papers of a debt or a ransom, which is the @obligation. They tell how it stands today. */
#pragma once

#include "model/records/chb-transfer.h"
#include "report/papers/chb-handout.h"

/* These two need something to be owed. */
ChbHandout *chb_word_bond (gconstpointer obligation);
ChbHandout *chb_word_demand (gconstpointer obligation);
/* For all that has been paid, served or forgiven. */
ChbHandout *chb_word_receipt (gconstpointer obligation);
ChbHandout *chb_word_receipt_for_payment (const ChbTransfer *transfer);
/* For several that have fallen due together. @record gives its day. */
ChbHandout *chb_word_demand_for_sum (gconstpointer record, ChbId creditor, ChbId debtor, ChbMoney sum);
