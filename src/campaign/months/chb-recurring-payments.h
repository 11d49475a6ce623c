/* Payments that come round by themselves. Each is looked at only on its day, so a death or a sale that is
 * taken back before then ends nothing. */
#pragma once

#include "model/months/chb-recurring.h"
#include "model/records/chb-knight.h"

/* The figure of a CHB_DEED_RECURRING. All but the first two end the payment. */
typedef enum
{
  CHB_PAYDAY_USUAL,
  CHB_PAYDAY_SHORT, /* the deed's amount is owed */
  CHB_PAYDAY_LAST,
  CHB_PAYDAY_UNPAID, /* it has fallen short too often */
  CHB_PAYDAY_DEATH,
  CHB_PAYDAY_NO_HORSE,
  CHB_PAYDAY_NO_FIEF,
  CHB_N_PAYDAYS
} ChbPayday;

typedef struct
{
  ChbRecurringKind what;
  ChbId from, to; /* accounts, of which one at least is a person */
  ChbMoney amount;
  ChbPeriod period;
  ChbDate next;
  int left;
  ChbId horse; /* read only for a horse's keep */
  const char *note;
} ChbRecurringTerms;

/* Each of these is one change. A manor's income is tied to the fief that the payee holds, if he holds one. */
ChbRecurring *chb_recurring_add (ChbCampaign *campaign, const ChbRecurringTerms *terms, GError **error);
gboolean chb_recurring_change (ChbRecurring *self, const ChbRecurringTerms *terms, GError **error);
void chb_recurring_end (ChbRecurring *self);

/* The first of next month. */
ChbDate chb_recurring_usual_start (const ChbCampaign *campaign);
/* The payer, if he is a person, or else the payee. */
ChbKnight *chb_recurring_person (const ChbRecurring *self);
/* Why it would end unpaid if today were its day, or else CHB_PAYDAY_USUAL. */
ChbPayday chb_recurring_obstacle (const ChbRecurring *self);
gboolean chb_recurring_falls_on (const ChbRecurring *self, ChbDate date);
gboolean chb_recurring_audit (const ChbRecurring *self, GError **error);

/* Within an open change: makes those that are due. */
void chb_recurring_pass_day (ChbCampaign *campaign);
