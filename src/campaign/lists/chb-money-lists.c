#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "campaign/lists/chb-lists.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-statement.h"
#include "play/text/chb-debt-text.h"
#include "play/text/chb-wager-text.h"

typedef struct
{
  const ChbTransfer *transfer;
  gboolean is_out;
} Posting;

CHB_TEXT_CELL (purse_name, const ChbPurse *purse,
               chb_list_name (context, NULL, chb_purse_get_account (purse)))

/* The institutions first. */
static int
compare_purses (gconstpointer a, gconstpointer b)
{
  gconstpointer first = chb_purse_get_person (a), second = chb_purse_get_person (b);

  return first && second ? chb_person_compare (first, second)
                         : (int) chb_purse_get_account (a) - (int) chb_purse_get_account (b);
}

CHB_LINK_CELL (purse_link, const ChbPurse *purse, chb_purse_get_account (purse))

static char *
purse_rank (gconstpointer purse, const ChbListContext *context)
{
  const ChbKnight *person = chb_purse_get_person (purse);

  if (!person || !chb_viewer_knows (context->viewer, person))
    return g_strdup ("");
  return context->is_printed ? g_strdup (chb_viewer_rank (context->viewer, person))
                             : chb_person_rank_cell (person, context);
}

CHB_SEEN_IF (sees_purse, const ChbPurse *purse,
             chb_viewer_sees_account (context->viewer, context->campaign, chb_purse_get_account (purse)))

static ChbPurseSums
sum_up (const ChbPurse *purse, const ChbListContext *context)
{
  return chb_purse_sum_up (context->campaign, chb_purse_get_account (purse), context->first,
                           CHB_LIST_CLOSED (context));
}

CHB_NUMBER_CELL (paid_in, const ChbPurse *purse, sum_up (purse, context).in)
CHB_NUMBER_CELL (paid_out, const ChbPurse *purse, sum_up (purse, context).out)
CHB_NUMBER_CELL (balance, const ChbPurse *purse, sum_up (purse, context).balance)
CHB_NUMBER_CELL (owes, const ChbPurse *purse,
                 chb_purse_get_person (purse)
                     ? chb_debts_as_of (chb_purse_get_person (purse), CHB_LIST_CLOSED (context))
                     : 0)
CHB_TEXT_CELL (memo, const ChbTransfer *transfer, chb_transfer_describe (context->viewer, transfer))
CHB_SEEN_IF (sees_transfer, const ChbTransfer *transfer, chb_viewer_sees_transfer (context->viewer, transfer))

static GPtrArray *
gather_postings (const ChbCampaign *campaign)
{
  GPtrArray *postings = g_ptr_array_new_with_free_func (g_free);

  CHB_FOREACH (ChbTransfer, transfer, campaign)
    for (int is_out = TRUE; is_out >= FALSE; is_out--)
      g_ptr_array_add (postings, g_memdup2 (&(Posting){ transfer, is_out }, sizeof (Posting)));
  return postings;
}

CHB_NUMBER_CELL (posting_entry, const Posting *posting, chb_id (posting->transfer))
CHB_NUMBER_CELL (posting_date, const Posting *posting, posting->transfer->date)
CHB_NUMBER_CELL (posting_reason, const Posting *posting, posting->transfer->reason)
CHB_NUMBER_CELL (posting_account, const Posting *posting,
                 posting->is_out ? posting->transfer->from : posting->transfer->to)
CHB_NUMBER_CELL (posting_amount, const Posting *posting,
                 posting->is_out ? -posting->transfer->amount : posting->transfer->amount)

CHB_TEXT_CELL (posting_memo, const Posting *posting, memo (posting->transfer, context))
CHB_TEXT_CELL (wager_subject, const ChbWager *wager, chb_wager_describe_subject (context->viewer, wager))
CHB_TEXT_CELL (price, const ChbWager *wager, chb_price_describe (wager->price))
CHB_SEEN_IF (sees_wager, const ChbWager *wager, chb_viewer_sees_wager (context->viewer, wager))
CHB_NUMBER_CELL (winnings, const ChbWager *wager, chb_wager_winnings (wager))

static const ChbListColumn purse_columns[] = {
  { N_ ("Purse"), 0, purse_name, "purse", CHB_PUBLIC, .link = purse_link, .compare = compare_purses,
    .share = 1 },
  { N_ ("Rank"), 10, purse_rank, "rank", CHB_PUBLIC },
  { N_ ("Paid In"), 12, NULL, "in", paid_in, CHB_FIELD_MONEY, .is_seen = sees_purse, .omits_zero = TRUE },
  { N_ ("Paid Out"), 12, NULL, "out", paid_out, CHB_FIELD_MONEY, .is_seen = sees_purse, .omits_zero = TRUE },
  { N_ ("Balance"), 12, NULL, "balance", balance, CHB_FIELD_MONEY, .is_seen = sees_purse,
    .says_private = TRUE },
  { N_ ("Owes"), 10, NULL, "owes", owes, CHB_FIELD_MONEY, .is_seen = sees_purse, .omits_zero = TRUE },
  { 0 },
};

static const ChbListColumn transfer_columns[] = {
  { N_ ("Date"), 14, NULL, "date", CHB_PUBLIC },
  { N_ ("From"), 0, NULL, "from", CHB_PUBLIC },
  { N_ ("To"), 0, NULL, "to", CHB_PUBLIC },
  { N_ ("For"), 0, memo, "memo", .is_seen = sees_transfer },
  { N_ ("Amount"), 12, NULL, "amount", .is_seen = sees_transfer },
  { 0 },
};

static const ChbListColumn posting_columns[] = {
  { .key = "entry", posting_entry, CHB_FIELD_ID },
  { .key = "date", posting_date, CHB_FIELD_DATE },
  { .key = "kind", posting_reason, CHB_FIELD_ENUM, chb_reasons },
  { .key = "account", posting_account, CHB_FIELD_ID, chb_accounts },
  { .key = "amount", posting_amount, CHB_FIELD_MONEY },
  { .text = posting_memo, "memo" },
  { 0 },
};

CHB_NUMBER_CELL (debt_owed, const ChbDebt *debt, chb_debt_outstanding (debt))
CHB_NUMBER_CELL (debt_next_due, const ChbDebt *debt,
                 chb_debt_outstanding (debt) > 0 ? chb_obligation_read (debt).next_due : 0)
CHB_TEXT_CELL (debt_terms, const ChbDebt *debt, chb_describe_terms (context->viewer, debt))

static const ChbListColumn debt_columns[] = {
  { .key = "owed", debt_owed, CHB_FIELD_MONEY },
  { .key = "next_due", debt_next_due, CHB_FIELD_DATE, .may_be_null = TRUE },
  { .text = debt_terms, "terms", .may_be_null = TRUE },
  { 0 },
};

static const ChbListColumn wager_columns[] = {
  { N_ ("Date"), 12, NULL, "date", CHB_PUBLIC },
  { N_ ("Staked by"), 12, NULL, "backer", CHB_PUBLIC },
  { N_ ("On"), 0, wager_subject, "subject", CHB_PUBLIC },
  { N_ ("Taken by"), 12, NULL, "layer", CHB_PUBLIC },
  { N_ ("Stake"), 7, NULL, "stake", CHB_PUBLIC },
  { N_ ("Odds"), 7, price, "odds", CHB_PUBLIC },
  { N_ ("State"), 9, NULL, "state", CHB_PUBLIC },
  { .key = "to_win", winnings, CHB_FIELD_MONEY },
  CHB_EVENT_COLUMNS,
  { 0 },
};

const ChbList chb_purse_list = { .columns = purse_columns };
const ChbList chb_transfer_list = { CHB_KIND_TRANSFER, transfer_columns, .is_seen = sees_transfer };
const ChbList chb_posting_list = { .columns = posting_columns, gather_postings };
const ChbList chb_debt_list = { CHB_KIND_DEBT, debt_columns };
const ChbList chb_wager_list = { CHB_KIND_WAGER, wager_columns, .is_seen = sees_wager };
