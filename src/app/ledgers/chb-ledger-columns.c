#include "app/ledgers/chb-ledger-columns.h"

#include <glib/gi18n.h>

#include "app/tables/chb-people-columns.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-wagers.h"
#include "play/people/chb-screen.h"

/* The cell, the order and the link of a member that is a date, an account or an amount. */
#define DATE_CELL(name, Type, member)                                                                        \
  static char *name (gpointer item, gpointer campaign)                                                       \
  {                                                                                                          \
    return chb_date_describe (((const Type *) item)->member);                                                \
  }                                                                                                          \
  static gint64 name##_order (gpointer item, gpointer campaign)                                              \
  {                                                                                                          \
    return (gint64) ((const Type *) item)->member << 32 | chb_id (item);                                     \
  }
#define ACCOUNT_CELL(name, Type, member)                                                                     \
  static char *name (gpointer item, gpointer campaign)                                                       \
  {                                                                                                          \
    return g_strdup (chb_account_name (campaign, ((const Type *) item)->member));                            \
  }                                                                                                          \
  static ChbId name##_link (gpointer item, gpointer campaign) { return ((const Type *) item)->member; }
#define NUMBER_CELL(name, Type, member)                                                                      \
  static gint64 name (gpointer item, gpointer campaign) { return ((const Type *) item)->member; }

DATE_CELL (transfer_date, ChbTransfer, date)
ACCOUNT_CELL (payer, ChbTransfer, from)
ACCOUNT_CELL (payee, ChbTransfer, to)
NUMBER_CELL (transfer_amount, ChbTransfer, amount)
DATE_CELL (due, ChbDebt, due)
ACCOUNT_CELL (debtor, ChbDebt, debtor)
ACCOUNT_CELL (creditor, ChbDebt, creditor)
NUMBER_CELL (debt_amount, ChbDebt, amount)
DATE_CELL (wager_date, ChbWager, date)
ACCOUNT_CELL (backer, ChbWager, backer)
ACCOUNT_CELL (layer, ChbWager, layer)
NUMBER_CELL (stake, ChbWager, stake)

static char *
purse_name (gpointer purse, gpointer campaign)
{
  return g_strdup (chb_purse_get_name (purse));
}

/* The institutions first. */
static int
compare_purses (gconstpointer a, gconstpointer b)
{
  gconstpointer first = chb_purse_get_person (a), second = chb_purse_get_person (b);

  return first && second ? chb_person_compare (first, second)
                         : (int) chb_purse_get_account (a) - (int) chb_purse_get_account (b);
}

static ChbId
purse_link (gpointer purse, gpointer campaign)
{
  return chb_purse_get_account (purse);
}

static char *
purse_rank (gpointer purse, gpointer campaign)
{
  ChbKnight *person = chb_purse_get_person (purse);

  return person && !chb_is_masked (person) ? chb_person_rank_cell (person, NULL) : g_strdup ("");
}

static gboolean
hides_purse (gpointer purse, gpointer campaign)
{
  return chb_screen_hides_purse (campaign, chb_purse_get_account (purse));
}

static gboolean
hides_transfer (gpointer transfer, gpointer campaign)
{
  return chb_screen_hides_transfer (transfer);
}

static ChbMoney
paid_in (gpointer purse, gpointer campaign)
{
  return chb_purse_get_paid_in (purse);
}

static ChbMoney
paid_out (gpointer purse, gpointer campaign)
{
  return chb_purse_get_paid_out (purse);
}

static ChbMoney
balance (gpointer purse, gpointer campaign)
{
  return chb_purse_get_balance (purse);
}

static ChbMoney
owes (gpointer purse, gpointer campaign)
{
  const ChbKnight *person = chb_purse_get_person (purse);

  return person ? chb_debts_of (person) : 0;
}

static char *
memo (gpointer transfer, gpointer campaign)
{
  return chb_transfer_describe (transfer);
}

static char *
debt_note (gpointer debt, gpointer campaign)
{
  return g_strdup (chb_shown_note (debt, ((const ChbDebt *) debt)->note));
}

static ChbMoney
outstanding (gpointer debt, gpointer campaign)
{
  return chb_debt_outstanding (debt);
}

static char *
wager_subject (gpointer wager, gpointer campaign)
{
  return chb_wager_describe_subject (wager);
}

static char *
price (gpointer wager, gpointer campaign)
{
  return chb_price_describe (((const ChbWager *) wager)->price);
}

static char *
wager_state (gpointer wager, gpointer campaign)
{
  return g_strdup (chb_terms_label (chb_wager_states, ((const ChbWager *) wager)->state));
}

const ChbViewColumn chb_purse_columns[] = {
  { N_ ("Purse"), 0, purse_name, .link = purse_link, .compare = compare_purses },
  { N_ ("Rank"), 10, purse_rank },
  { N_ ("Paid In"), 12, .money = paid_in, .withheld = hides_purse },
  { N_ ("Paid Out"), 12, .money = paid_out, .withheld = hides_purse },
  { N_ ("Balance"), 12, .money = balance, .withheld = hides_purse },
  { N_ ("Owes"), 10, .money = owes, .withheld = hides_purse },
  { 0 },
};

const ChbViewColumn chb_journal_columns[] = {
  { N_ ("Date"), 14, transfer_date, .number = transfer_date_order },
  { N_ ("From"), 0, payer, .link = payer_link },
  { N_ ("To"), 0, payee, .link = payee_link },
  { N_ ("For"), 0, memo, .withheld = hides_transfer },
  { N_ ("Amount"), 12, .money = transfer_amount, .withheld = hides_transfer },
  { 0 },
};

const ChbViewColumn chb_debt_columns[] = {
  { N_ ("Due"), 14, due, .number = due_order },
  { N_ ("Debtor"), 0, debtor, .link = debtor_link },
  { N_ ("Creditor"), 0, creditor, .link = creditor_link },
  { N_ ("Note"), 0, debt_note },
  { N_ ("Amount"), 10, .money = debt_amount },
  { N_ ("Still Owed"), 10, .money = outstanding },
  { 0 },
};

const ChbViewColumn chb_wager_columns[] = {
  { N_ ("Date"), 12, wager_date, .number = wager_date_order },
  { N_ ("Staked by"), 12, backer, .link = backer_link },
  { N_ ("On"), 0, wager_subject },
  { N_ ("Taken by"), 12, layer, .link = layer_link },
  { N_ ("Stake"), 7, .money = stake },
  { N_ ("Odds"), 7, price },
  { N_ ("State"), 9, wager_state },
  { 0 },
};
