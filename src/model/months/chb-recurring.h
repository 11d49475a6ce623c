/* A payment that is made again and again. One that ends is removed: the journal keeps what it paid. */
#pragma once

#include "model/store/chb-campaign.h"

typedef enum
{
  CHB_RECURRING_RENT, /* a manor's income */
  CHB_RECURRING_WAGE,
  CHB_RECURRING_KEEP, /* a horse's */
  CHB_RECURRING_OTHER
} ChbRecurringKind;

typedef enum
{
  CHB_EVERY_MONTH,
  CHB_EVERY_SEASON,
  CHB_EVERY_YEAR
} ChbPeriod;

extern const ChbTerm chb_recurring_kinds[], chb_periods[];

CHB_DECLARE_RECORD (ChbRecurring, chb_recurring, RECURRING)

struct _ChbRecurring
{
  ChbRecord record;

  ChbRecurringKind what;
  ChbId from, to; /* accounts */
  ChbMoney amount;
  ChbPeriod period;
  ChbDate next;
  int left;          /* payments still to make; 0 if there is no end to them */
  int missed;        /* payments in a row that fell short */
  ChbId horse, fief; /* it lasts while the payer has the one, or the payee holds the other */
  const char *note;
};

#define CHB_MOST_PAYMENTS 9999

int chb_period_days (ChbPeriod period);
