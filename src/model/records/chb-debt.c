#include "model/records/chb-debt.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-ransom.h"

const ChbTerm chb_debt_origins[] = {
  { "other", N_ ("Debt") },
  { "loan", N_ ("Loan") },
  { "purchase", N_ ("Bought on credit") },
  { "surety", N_ ("Paid as surety") },
  { "ransom", N_ ("Inherited ransom") },
  { NULL, NULL },
};

static void
index_open (ChbRecord *record, int sign)
{
  const ChbDebt *self = (ChbDebt *) record;

  if (sign > 0)
    chb_record_set_open (record, chb_debt_outstanding (self) > 0);
}

static const ChbField fields[] = {
  { CHB_FIELD (ChbDebt, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbDebt, debtor, "debtor", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .terms = chb_accounts, .required = TRUE },
  { CHB_FIELD (ChbDebt, creditor, "creditor", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .terms = chb_accounts, .required = TRUE },
  { CHB_FIELD (ChbDebt, amount, "amount", MONEY, NULL), .is_kept = TRUE, .required = TRUE },
  { CHB_FIELD (ChbDebt, paid, "paid", MONEY, NULL) },
  { CHB_FIELD (ChbDebt, pardoned, "pardoned", MONEY, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbDebt, origin, "origin", ENUM, NULL), .terms = chb_debt_origins },
  { CHB_FIELD (ChbDebt, subject, "subject", KEY, NULL) },
  { CHB_FIELD (ChbDebt, quantity, "quantity", INT, NULL), .min = 1, .max = 9999, .initial = 1 },
  { CHB_FIELD (ChbDebt, night, "night", INT, NULL), .max = CHB_LAST_SERIAL },
  CHB_CREDIT_FIELDS (ChbDebt),
  { CHB_FIELD (ChbDebt, cause, "cause", ID, NULL), .refers = CHB_KINDS (CHB_KIND_DEED) },
  { CHB_FIELD (ChbDebt, in_place_of, "in-place-of", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_DEBT, CHB_KIND_RANSOM) },
  { CHB_FIELD (ChbDebt, ended, "ended", BOOL, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbDebt, due, "due", DATE, N_ ("Due")), .is_kept = TRUE, .required = TRUE },
  { CHB_FIELD (ChbDebt, note, "note", LINE, N_ ("Note")), .is_kept = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbDebt, chb_debt, .element = "debt", .index = index_open, .section = "debts")

ChbMoney
chb_debt_outstanding (const ChbDebt *self)
{
  return self->ended
             ? 0
             : self->amount + self->credit.accrued - self->paid - self->pardoned - self->credit.served;
}
