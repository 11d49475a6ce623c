/* Reading what one account owes another, whether it is a ChbDebt or a ChbRansom. A @record is either, or a
 * copy of one as it stood at a close (campaign/chb-ledger-as-of.h). play/text/chb-debt-text.h has the words.
 *
 * Whatever is paid, served or forgiven comes off the principal first, and only the principal bears interest.
 */
#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-ransom.h"
#include "play/chb-viewer.h"

typedef struct
{
  ChbId debtor, creditor; /* accounts; a ransom's captive and captor */
  ChbDate date, due;      /* when it was made, and when the last of it is due */
  ChbMoney amount;        /* without interest */
  ChbMoney paid, pardoned;
  ChbMoney owed;      /* today, with interest */
  ChbMoney principal; /* of that */
  ChbDate next_due;   /* of the first instalment that has not been met, or else the same as due */
  ChbMoney next_sum;  /* what is to be paid by then, with the interest so far if it is the last */
  const ChbCredit *credit;
  const char *note; /* the GM's: see chb_viewer_note() */
} ChbObligation;

typedef struct
{
  ChbDate date;
  ChbMoney sum;
} ChbInstalment;

gboolean chb_is_obligation (gconstpointer record);
ChbObligation chb_obligation_read (gconstpointer record);
const ChbCredit *chb_credit_of (gconstpointer record);
/* Of ChbInstalment: what is still to be paid and when, with the interest that will accrue if each is paid on
 * its day, or today if that has passed. */
GArray *chb_obligation_schedule (gconstpointer record);
/* Something is owed, and the day for it has come. */
gboolean chb_obligation_is_due (gconstpointer record);
/* These two are NULL for an institution. */
ChbKnight *chb_obligation_debtor (gconstpointer record);
ChbKnight *chb_obligation_creditor (gconstpointer record);
/* NULL if there is none, or it has died, broken or left the debtor. */
gpointer chb_obligation_pledge (gconstpointer record);
/* NULL if there is none who is alive. */
ChbKnight *chb_obligation_surety (gconstpointer record);
/* Its sums and its terms. */
gboolean chb_viewer_sees_obligation (const ChbViewer *self, gconstpointer record);

/* All that he owes or is owed, or ever did: the ransoms, and then the debts. */
GPtrArray *chb_obligations_of (const ChbKnight *person);
/* Those that are open and that he owes, is owed or stands surety for, the first to fall due first. */
GPtrArray *chb_open_obligations_of (const ChbKnight *person);
/* The open ransoms, and then the open debts. NULL begins and ends them. */
gpointer chb_obligation_next_open (const ChbCampaign *campaign, gconstpointer after);
#define CHB_FOREACH_OBLIGATION(item, campaign)                                                               \
  for (gpointer item = chb_obligation_next_open ((campaign), NULL); item;                                    \
       item = chb_obligation_next_open ((campaign), item))

/* The open one that a horse or a piece of gear is pledged for; NULL if it is free. */
gpointer chb_pledged_for (gconstpointer possession);
/* The open one that he is denounced for; NULL if he is not. */
gpointer chb_denounced_for (const ChbKnight *person);

/* Within an open change. The first takes "amount", "paid", "pardoned", "due" or "ended". */
void chb_obligation_set (gpointer record, const char *field, gint64 value);
#define CHB_SET_CREDIT(record, member, value)                                                                \
  chb_set_field ((record), chb_record_field ((record), &chb_credit_of (record)->member),                     \
                 (ChbValue){ .number = (value) })
void chb_obligation_set_terms (gpointer record, const ChbDebtTerms *terms);
/* Within an open change, at dawn: adds a month's interest if one has just run. */
void chb_obligation_accrue (gpointer record);
