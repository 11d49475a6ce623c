/* Moving money. A person's purse never goes below nothing. */
#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-transfer.h"
#include "play/chb-viewer.h"

#define CHB_USUAL_CREDIT_DAYS 60

typedef struct
{
  ChbReason reason;
  ChbId from, to;
  ChbMoney amount;
  gconstpointer cause; /* this and the rest may be left out */
  const char *subject;
  const char *note;
  int quantity;
} ChbPayment;

/* A payment of nothing succeeds and leaves no entry. */
gboolean chb_pay (ChbCampaign *campaign, const ChbPayment *payment, GError **error);
/* Pays what the purse holds; the rest becomes a debt. */
void chb_pay_or_owe (ChbCampaign *campaign, const ChbPayment *payment);
/* Within an open change: a debt that is due in so many days. No money moves. */
ChbDebt *chb_debt_add (ChbCampaign *campaign, ChbId debtor, ChbId creditor, ChbMoney amount, int days);
/* Posts the opposite entry, dated today, unless that has been done. */
void chb_transfer_reverse (const ChbTransfer *transfer);
gboolean chb_transfer_is_reversed (const ChbTransfer *transfer);
/* The name of the gear, the event or the cost that has that key. */
const char *chb_subject_name (const ChbTables *tables, const char *subject);

/* "Purchase: 3 × Jousting lance" */
char *chb_transfer_describe (const ChbViewer *viewer, const ChbTransfer *transfer);

/* The GM's own acts. */
gboolean chb_pay_by_hand (ChbCampaign *campaign, ChbId from, ChbId to, ChbMoney amount, const char *note,
                          GError **error);
gboolean chb_lend (ChbCampaign *campaign, ChbId creditor, ChbId debtor, ChbMoney amount, int days,
                   const char *note, GError **error);
gboolean chb_repay (ChbDebt *debt, ChbMoney amount, GError **error);
