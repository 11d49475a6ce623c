#include "model/records/chb-transfer.h"

#include <glib/gi18n-lib.h>

#include "model/store/chb-store-private.h"

const ChbTerm chb_reasons[] = {
  { "opening", N_ ("Opening balance") },
  { "fee", N_ ("Entry fee") },
  { "tithe", N_ ("Share of the revenue") },
  { "cost", N_ ("Cost of the tournament") },
  { "prize", N_ ("Prize") },
  { "purchase", N_ ("Purchase") },
  { "sale", N_ ("Sale") },
  { "payment", N_ ("Payment") },
  { "loan", N_ ("Loan") },
  { "repayment", N_ ("Repayment") },
  { "correction", N_ ("Correction") },
  { "ransom", N_ ("Ransom") },
  { "ransom-change", N_ ("Change from a ransom") },
  { "income", N_ ("Income") },
  { "household", N_ ("Household") },
  { "rent", N_ ("Income of a manor") },
  { "wage", N_ ("Wage") },
  { "keep", N_ ("Keep of a horse") },
  { "recurring", N_ ("Recurring payment") },
  { "travel", N_ ("Journey to a tourney") },
  { "award", N_ ("Reward") },
  { "stake", N_ ("Stake") },
  { "winnings", N_ ("Wager won") },
  { "stake-returned", N_ ("Stake returned") },
  { "duel", N_ ("Stake of a duel") },
  { "physician", N_ ("Physician’s fee") },
  { "inheritance", N_ ("Inheritance") },
  { NULL, NULL },
};

static void
post (ChbRecord *record, int sign)
{
  const ChbTransfer *self = (ChbTransfer *) record;

  if (self->from != 0 && self->to != 0)
    {
      chb_purse_post (chb_campaign_purse (record->campaign, self->from), 0, sign * self->amount);
      chb_purse_post (chb_campaign_purse (record->campaign, self->to), sign * self->amount, 0);
    }
}

static const ChbField fields[] = {
  { CHB_FIELD (ChbTransfer, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbTransfer, reason, "kind", ENUM, NULL), .terms = chb_reasons, .required = TRUE },
  { CHB_FIELD (ChbTransfer, from, "from", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .terms = chb_accounts, .required = TRUE },
  { CHB_FIELD (ChbTransfer, to, "to", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT), .terms = chb_accounts,
    .required = TRUE },
  { CHB_FIELD (ChbTransfer, amount, "amount", MONEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbTransfer, cause, "cause", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_BOUT, CHB_KIND_DEBT, CHB_KIND_DEED, CHB_KIND_TRANSFER, CHB_KIND_RANSOM,
                         CHB_KIND_TOURNAMENT, CHB_KIND_WAGER) },
  { CHB_FIELD (ChbTransfer, subject, "subject", KEY, NULL) },
  { CHB_FIELD (ChbTransfer, quantity, "quantity", INT, NULL), .min = 1, .max = 9999, .initial = 1 },
  { CHB_FIELD (ChbTransfer, note, "note", LINE, N_ ("Note")) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbTransfer, chb_transfer, .element = "transfer", .section = "journal", .index = post)
