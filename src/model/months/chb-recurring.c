#include "model/months/chb-recurring.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_recurring_kinds[] = {
  { "rent", N_ ("A manor’s income") },
  { "wage", N_ ("A wage") },
  { "keep", N_ ("A horse’s keep") },
  { "other", N_ ("Something else") },
  { NULL, NULL },
};

const ChbTerm chb_periods[] = {
  { "month", N_ ("Every month") },
  { "season", N_ ("Every season") },
  { "year", N_ ("Every year") },
  { NULL, NULL },
};

static const ChbField fields[] = {
  { CHB_FIELD (ChbRecurring, what, "what", ENUM, NULL), .terms = chb_recurring_kinds, .required = TRUE },
  { CHB_FIELD (ChbRecurring, from, "from", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .terms = chb_accounts, .required = TRUE },
  { CHB_FIELD (ChbRecurring, to, "to", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .terms = chb_accounts, .required = TRUE },
  { CHB_FIELD (ChbRecurring, amount, "amount", MONEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbRecurring, period, "every", ENUM, NULL), .terms = chb_periods, .required = TRUE },
  { CHB_FIELD (ChbRecurring, next, "next", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbRecurring, left, "left", INT, NULL), .max = CHB_MOST_PAYMENTS },
  { CHB_FIELD (ChbRecurring, missed, "missed", INT, NULL), .max = CHB_MOST_PAYMENTS },
  { CHB_FIELD (ChbRecurring, horse, "horse", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HORSE) },
  { CHB_FIELD (ChbRecurring, fief, "fief", ID, NULL), .refers = CHB_KINDS (CHB_KIND_FIEF) },
  { CHB_FIELD (ChbRecurring, note, "note", LINE, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbRecurring, chb_recurring, .element = "recurring", .section = "recurring-payments")

int
chb_period_days (ChbPeriod period)
{
  static const int days[] = { CHB_DAYS_IN_MONTH, CHB_DAYS_IN_YEAR / 4, CHB_DAYS_IN_YEAR };

  return days[period];
}
