#include "play/money/chb-defaults.h"
#include "model/records/chb-night.h"

#include "model/records/chb-forfeit.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"

static gboolean
is_player (const ChbKnight *person)
{
  return person && person->player;
}

static gboolean
is_between_automatic_people (gconstpointer record)
{
  const ChbKnight *creditor = chb_obligation_creditor (record);

  return !is_player (chb_obligation_debtor (record)) && !is_player (creditor)
         && !(creditor && creditor->post == CHB_POST_USURER);
}

static gboolean
is_for_the_gm (gconstpointer record)
{
  return is_player (chb_obligation_debtor (record)) || is_player (chb_obligation_creditor (record))
         || is_player (chb_obligation_surety (record));
}

/* Nothing is paid to or pressed on an estate. */
static gboolean
is_among_the_living (gconstpointer record)
{
  const ChbKnight *debtor = chb_obligation_debtor (record), *creditor = chb_obligation_creditor (record);

  return debtor && debtor->state != CHB_STATE_DEAD && !(creditor && creditor->state == CHB_STATE_DEAD);
}

static void
pay_what_is_due (gpointer record)
{
  const ChbKnight *debtor = chb_obligation_debtor (record);
  const ChbCredit *credit = chb_credit_of (record);

  if (!is_among_the_living (record) || debtor->player)
    return;
  if (credit->terms.service > 0)
    chb_obligation_serve (record, credit->terms.service, NULL);
  while (chb_obligation_is_due (record) && chb_knight_balance (debtor) > 0)
    {
      ChbObligation now = chb_obligation_read (record);

      if (!chb_obligation_pay (record, now.debtor, MIN (now.next_sum, chb_knight_balance (debtor)), NULL))
        break;
    }
}

/* The field's ransoms are paid at the close, from each income and before each refit. */
static gboolean
waits_for_income (gconstpointer record)
{
  const ChbCredit *credit = chb_credit_of (record);

  return chb_kind (record) == CHB_KIND_RANSOM && !credit->agreed && !credit->denounced
         && is_between_automatic_people (record);
}

void
chb_debts_pay_in_the_evening (ChbCampaign *campaign)
{
  CHB_FOREACH_OBLIGATION (record, campaign)
  if (chb_obligation_is_due (record) && !waits_for_income (record))
    pay_what_is_due (record);
}

ChbDate
chb_default_day (gconstpointer record, ChbDeedKind *step)
{
  const struct ChbDebtFigures *rules = &chb_tables_of (record)->debts;
  ChbObligation now = chb_obligation_read (record);
  int days = rules->default_days;

  *step = chb_obligation_pledge (record)   ? CHB_DEED_FORECLOSURE
          : chb_obligation_surety (record) ? CHB_DEED_SURETY
                                           : CHB_DEED_DENUNCIATION;
  if (now.owed == 0 || !is_among_the_living (record))
    return 0;
  if (*step == CHB_DEED_DENUNCIATION)
    {
      /* One who has left the lists cannot be shut out of them. */
      if (now.credit->denounced || chb_obligation_debtor (record)->state != CHB_STATE_ACTIVE)
        return 0;
      if (is_between_automatic_people (record))
        days = MAX (days, rules->grace_years * CHB_DAYS_IN_YEAR);
    }
  return MAX (now.next_due, now.credit->reprieved) + days;
}

static gboolean
is_in_default (gconstpointer record, ChbDeedKind *step)
{
  ChbDate day = chb_default_day (record, step);

  return day != 0 && day <= chb_campaign_of (record)->today;
}

/* What it is worth beyond the debt, the creditor pays for. */
static void
foreclose (gpointer record, ChbDeed *deed)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  ChbObligation was = chb_obligation_read (record);
  ChbPossession *pledge = chb_obligation_pledge (record);
  ChbMoney worth = chb_possession_price (pledge);
  ChbForfeit *forfeit = CHB_ADD (ChbForfeit, campaign, record);

  CHB_SET_CREDIT (record, terms.pledge, 0);
  chb_hand_over (pledge, 1, chb_obligation_creditor (record), 0, NULL);
  /* The creditor does not put it on over his own. */
  if (chb_kind (pledge) == CHB_KIND_ARMOUR)
    chb_possession_set_worn (pledge, FALSE);
  CHB_SET (forfeit, date, campaign->today);
  CHB_SET (forfeit, night, chb_night_begun_today (campaign));
  CHB_SET (forfeit, thing, chb_id (pledge));
  CHB_SET (forfeit, value, MIN (worth, was.owed));
  chb_obligation_set (record, "paid", was.paid + forfeit->value);
  CHB_SET (deed, amount, worth);
  chb_pay_or_owe (campaign, &(ChbPayment){ CHB_REASON_SALE, was.creditor, was.debtor, worth - forfeit->value,
                                           deed, pledge->kind });
}

static void
call_on_surety (gpointer record, ChbDeed *deed)
{
  const ChbKnight *surety = chb_obligation_surety (record);
  ChbMoney sum = MIN (chb_obligation_read (record).owed, chb_knight_balance (surety));
  ChbDebt *debt;

  CHB_SET_CREDIT (record, terms.surety, 0);
  CHB_SET (deed, from, chb_id (surety));
  CHB_SET (deed, amount, sum);
  if (sum == 0 || !chb_obligation_pay (record, chb_id (surety), sum, NULL))
    return;
  debt = chb_debt_add (chb_campaign_of (record), deed->subject, chb_id (surety), sum, CHB_USUAL_CREDIT_DAYS);
  CHB_SET (debt, origin, CHB_DEBT_SURETY);
  CHB_SET (debt, in_place_of, chb_id (record));
}

static void
denounce (gpointer record, ChbDeed *deed)
{
  ChbKnight *debtor = chb_obligation_debtor (record);

  CHB_SET_CREDIT (record, denounced, chb_campaign_of (record)->today);
  CHB_SET (deed, amount, chb_obligation_read (record).owed);
  CHB_SET (deed, figure, chb_tables_of (record)->debts.denounced_renown);
  CHB_SET (debtor, renown, debtor->renown - deed->figure);
  chb_rivals_note_default (debtor, chb_obligation_creditor (record));
}

static void
take_step (gpointer record, ChbDeedKind step)
{
  ChbDeed *deed = chb_obligation_add_deed (record, step, 0);

  (step == CHB_DEED_FORECLOSURE ? foreclose
   : step == CHB_DEED_SURETY    ? call_on_surety
                                : denounce) (record, deed);
}

static gboolean
has_an_offer (gconstpointer record)
{
  CHB_FOREACH_OF (ChbDeed, deed, record)
    if (deed->waits && chb_default_stands (deed))
      return TRUE;
  return FALSE;
}

static void
press (gpointer record)
{
  ChbDeedKind step;

  if (!is_in_default (record, &step))
    return;
  pay_what_is_due (record);
  while (is_in_default (record, &step) && !has_an_offer (record))
    if (is_for_the_gm (record))
      {
        ChbDeed *offer = chb_obligation_add_deed (record, step, 0);

        CHB_SET (offer, waits, TRUE);
      }
    else
      take_step (record, step);
}

void
chb_debts_reckon_at_dawn (ChbCampaign *campaign)
{
  CHB_FOREACH_OBLIGATION (record, campaign)
  {
    chb_obligation_accrue (record);
    if (chb_obligation_is_due (record))
      press (record);
  }
}

gboolean
chb_default_stands (const ChbDeed *offer)
{
  ChbDeedKind step;

  return is_in_default (chb_campaign_find (chb_campaign_of (offer), offer->cause), &step)
         && step == offer->what;
}

void
chb_default_accept (ChbDeed *offer)
{
  gpointer record = chb_campaign_find (chb_campaign_of (offer), offer->cause);
  ChbDeedKind step = offer->what;

  chb_remove (offer);
  take_step (record, step);
  press (record);
}

void
chb_default_decline (ChbDeed *offer)
{
  gpointer record = chb_campaign_find (chb_campaign_of (offer), offer->cause);

  chb_remove (offer);
  CHB_SET_CREDIT (record, reprieved, chb_campaign_of (record)->today);
}

ChbMoney
chb_obligation_overdue (gconstpointer record)
{
  g_autoptr (GArray) schedule = chb_obligation_schedule (record);
  ChbMoney sum = 0;

  for (guint i = 0; i < schedule->len; i++)
    if (g_array_index (schedule, ChbInstalment, i).date <= chb_campaign_of (record)->today)
      sum += g_array_index (schedule, ChbInstalment, i).sum;
  return MIN (sum, chb_obligation_read (record).owed);
}

static gboolean
make_good (gpointer record)
{
  const ChbKnight *debtor = chb_obligation_debtor (record);
  int service = chb_credit_of (record)->terms.service;
  ChbMoney overdue = chb_obligation_overdue (record);

  if (service > 0)
    return chb_obligation_serve (record, service, NULL);
  if (overdue == 0 || overdue > chb_knight_balance (debtor)
      || !chb_obligation_pay (record, chb_id (debtor), overdue, NULL))
    return FALSE;
  chb_obligation_add_deed (record, CHB_DEED_ARREARS, overdue);
  return TRUE;
}

static gboolean
lost_its_security_today (gconstpointer record)
{
  CHB_FOREACH_OF (ChbDeed, deed, record)
    if (!deed->waits && deed->date == chb_campaign_of (record)->today
        && (deed->what == CHB_DEED_FORECLOSURE || deed->what == CHB_DEED_SURETY))
      return TRUE;
  return FALSE;
}

void
chb_default_settle_unasked (ChbDeed *offer)
{
  gpointer record = chb_campaign_find (chb_campaign_of (offer), offer->cause);

  if (offer->what == CHB_DEED_DENUNCIATION && !lost_its_security_today (record)
      && is_player (chb_obligation_debtor (record)) && make_good (record))
    chb_remove (offer);
  else
    chb_default_accept (offer);
}
