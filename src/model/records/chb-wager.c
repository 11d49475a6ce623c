#include "model/records/chb-wager.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_wager_states[] = {
  { "open", N_ ("Undecided") },    { "won", N_ ("Won") }, { "lost", N_ ("Lost") },
  { "returned", N_ ("Returned") }, { NULL, NULL },
};

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_EVENT),
  { CHB_FIELD (ChbWager, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbWager, backer, "backer", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { CHB_FIELD (ChbWager, layer, "layer", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .terms = chb_accounts, .required = TRUE },
  { CHB_FIELD (ChbWager, backed, "on", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT), .required = TRUE },
  { CHB_FIELD (ChbWager, opponent, "against", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbWager, round, "round", INT, NULL), .max = 999 },
  { CHB_FIELD (ChbWager, stake, "stake", MONEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbWager, price.wins, "wins", INT, NULL), .min = 1, .max = CHB_PRICE_LIMIT, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbWager, price.staked, "for-each", INT, NULL), .min = 1, .max = CHB_PRICE_LIMIT, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbWager, state, "state", ENUM, NULL), .terms = chb_wager_states, .required = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbWager, chb_wager, .element = "wager")

ChbMoney
chb_wager_winnings (const ChbWager *self)
{
  return chb_price_winnings (self->price, self->stake);
}

ChbMoney
chb_wager_held (const ChbWager *self)
{
  return self->stake + (self->layer == CHB_ACCOUNT_BOOKMAKER ? 0 : chb_wager_winnings (self));
}
