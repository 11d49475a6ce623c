#include "campaign/lives/chb-lenders.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "campaign/lives/chb-advancement.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-gentry.h"

#define YOUNGEST_USURER 35
#define OLDEST_USURER 50

static const ChbKnight *
living_liege (const ChbKnight *person)
{
  const ChbKnight *liege = person ? CHB_FIND (ChbKnight, chb_campaign_of (person), person->liege) : NULL;

  return liege && liege->state != CHB_STATE_DEAD ? liege : NULL;
}

static ChbKnight *
add_usurer (ChbCampaign *campaign, GError **error)
{
  ChbRng rng = chb_gentry_stream (campaign);
  ChbGentryDraft draft = { .rank = CHB_RANK_GENTLE, .home = "Olokand" };
  ChbKnight *usurer;

  draft.days_old = chb_roll_days_between (campaign, &rng, YOUNGEST_USURER, OLDEST_USURER);
  usurer = chb_gentry_add (campaign, &rng, &draft, error);
  if (usurer)
    CHB_SET (usurer, post, CHB_POST_USURER);
  return usurer;
}

ChbMoney
chb_liege_would_lend (const ChbKnight *borrower)
{
  const ChbKnight *liege = living_liege (borrower);
  ChbMoney limit = chb_tables_of (borrower)->debts.liege_incomes * chb_income_of (borrower);

  if (!liege)
    return 0;
  CHB_FOREACH_OF (ChbDebt, debt, borrower)
    if (debt->creditor == chb_id (liege) && debt->origin == CHB_DEBT_LOAN)
      limit -= chb_debt_outstanding (debt);
  return CLAMP (limit, 0, chb_knight_balance (liege));
}

ChbKnight *
chb_usurer (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->post == CHB_POST_USURER && person->state != CHB_STATE_DEAD)
      return person;
  return NULL;
}

gboolean
chb_is_usurer (const ChbCampaign *campaign, ChbId account)
{
  return account != 0 && account == chb_id (chb_usurer (campaign));
}

int
chb_usurer_interest (const ChbCampaign *campaign)
{
  return chb_campaign_tables (campaign)->debts.usury * CHB_PERCENT;
}

ChbDebt *
chb_borrow_from_liege (ChbCampaign *campaign, const ChbLoan *loan, GError **error)
{
  const ChbKnight *borrower = CHB_FIND (ChbKnight, campaign, loan->debtor), *liege = living_liege (borrower);
  g_autofree char *most = liege ? chb_money_describe (chb_liege_would_lend (borrower)) : NULL;
  ChbLoan his = *loan;

  his.creditor = chb_id (liege);
  if (!liege)
    chb_refuse (error, _ ("%s has no liege"), chb_shown_name_of (campaign, loan->debtor));
  else if (loan->terms.interest > 0)
    chb_refuse (error, _ ("A liege lends without interest"));
  else if (loan->amount > chb_liege_would_lend (borrower))
    chb_refuse (error, _ ("%s will lend %s at most %s"), chb_shown_name (liege), chb_shown_name (borrower),
                most);
  else
    return chb_loan_make (campaign, &his, error);
  return NULL;
}

ChbDebt *
chb_borrow_from_usurer (ChbCampaign *campaign, const ChbLoan *loan, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Loan"));
  const ChbKnight *usurer = chb_usurer (campaign);
  ChbLoan his = *loan;
  ChbDebt *debt;

  if (!loan->terms.pledge)
    {
      chb_refuse (error, _ ("The usurer lends only against a pledge"));
      return NULL;
    }
  usurer = usurer ? usurer : add_usurer (campaign, error);
  his.creditor = chb_id (usurer);
  if (!usurer
      || !chb_pay (campaign,
                   &(ChbPayment){ CHB_REASON_PAYMENT, CHB_ACCOUNT_WORLD, his.creditor,
                                  MAX (0, loan->amount - chb_knight_balance (usurer)) },
                   error))
    return NULL;
  debt = chb_loan_make (campaign, &his, error);
  return debt && chb_change_commit (change) ? debt : NULL;
}

ChbDebt *
chb_borrow (ChbCampaign *campaign, const ChbLoan *loan, GError **error)
{
  return (chb_is_usurer (campaign, loan->creditor) ? chb_borrow_from_usurer : chb_loan_make) (campaign, loan,
                                                                                              error);
}
