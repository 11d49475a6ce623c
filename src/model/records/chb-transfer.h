/* One entry of the journal: two postings of the same amount, one out and one in, so it cannot but sum to
 * zero. */
#pragma once

#include "model/store/chb-campaign.h"

typedef enum
{
  CHB_REASON_OPENING,
  CHB_REASON_FEE,
  CHB_REASON_TITHE,
  CHB_REASON_COST,
  CHB_REASON_PRIZE,
  CHB_REASON_PURCHASE,
  CHB_REASON_SALE,
  CHB_REASON_PAYMENT,
  CHB_REASON_LOAN,
  CHB_REASON_REPAYMENT,
  CHB_REASON_CORRECTION,
  CHB_REASON_RANSOM,
  CHB_REASON_RANSOM_CHANGE,
  CHB_REASON_INCOME,
  CHB_REASON_HOUSEHOLD,
  CHB_REASON_RENT,
  CHB_REASON_WAGE,
  CHB_REASON_KEEP,
  CHB_REASON_RECURRING,
  CHB_REASON_TRAVEL,
  CHB_REASON_AWARD,
  CHB_REASON_STAKE,
  CHB_REASON_WINNINGS,
  CHB_REASON_STAKE_RETURNED,
  CHB_REASON_DUEL,
  CHB_REASON_PHYSICIAN,
  CHB_REASON_INHERITANCE,
} ChbReason;

extern const ChbTerm chb_reasons[];

CHB_DECLARE_RECORD (ChbTransfer, chb_transfer, TRANSFER)

struct _ChbTransfer
{
  ChbRecord record;

  ChbDate date;
  ChbReason reason;
  ChbId from, to; /* accounts */
  ChbMoney amount;
  ChbId cause;
  const char *subject; /* the key of the gear, the event or the cost that it paid for */
  int quantity;
  const char *note;
};
