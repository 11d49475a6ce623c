#include "campaign/months/chb-recurring-payments.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"

static ChbKnight *
person_at (const ChbRecurring *self, ChbId account)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (self), account);
}

static gboolean
is_dead (const ChbKnight *person)
{
  return person && person->state == CHB_STATE_DEAD;
}

/* A horse on loan is both its owner's and its borrower's to feed. */
static gboolean
has_horse (const ChbKnight *person, const ChbHorse *horse)
{
  return person && !horse->dead && (chb_parent (horse) == person || chb_possession_owner (horse) == person);
}

static gboolean
check_terms (const ChbRecurring *self, GError **error)
{
  if (self->next <= chb_campaign_of (self)->today)
    return chb_refuse (error, _ ("The next payment must be tomorrow or later"));
  if (self->from == 0 || self->to == 0 || self->from == self->to)
    return chb_refuse (error, _ ("Choose two different purses"));
  if (!chb_recurring_person (self))
    return chb_refuse (error, _ ("One of the two must be a person"));
  if (self->what == CHB_RECURRING_KEEP && !self->horse)
    return chb_refuse (error, _ ("Choose a horse that the payer has"));
  switch (chb_recurring_obstacle (self))
    {
    case CHB_PAYDAY_DEATH:
      return chb_refuse (error, _ ("%s is dead"),
                         chb_shown_name_of (chb_campaign_of (self),
                                            is_dead (person_at (self, self->from)) ? self->from : self->to));
    case CHB_PAYDAY_NO_HORSE:
      return chb_refuse (error, _ ("Choose a horse that the payer has"));
    default:
      return TRUE;
    }
}

static gboolean
set_terms (ChbRecurring *self, const ChbRecurringTerms *terms, GError **error)
{
  const ChbKnight *payee = person_at (self, terms->to);

  if (terms->amount <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  if (terms->amount > CHB_MONEY_MAX)
    return chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
  if (g_utf8_strlen (terms->note, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  CHB_SET (self, what, terms->what);
  CHB_SET (self, from, terms->from);
  CHB_SET (self, to, terms->to);
  CHB_SET (self, amount, terms->amount);
  CHB_SET (self, period, terms->period);
  CHB_SET (self, next, MIN (terms->next, CHB_LAST_DATE));
  CHB_SET (self, left, terms->left);
  CHB_SET (self, missed, 0);
  CHB_SET (self, horse, terms->what == CHB_RECURRING_KEEP ? terms->horse : 0);
  CHB_SET (self, fief, terms->what == CHB_RECURRING_RENT && payee ? payee->fief : 0);
  CHB_SET_TEXT (self, note, terms->note);
  return check_terms (self, error);
}

static void
record_payday (const ChbRecurring *self, ChbPayday payday, ChbMoney amount)
{
  ChbCampaign *campaign = chb_campaign_of (self);
  const ChbKnight *payer = person_at (self, self->from), *payee = person_at (self, self->to);
  ChbDeed *deed = chb_deed_add (campaign, CHB_DEED_RECURRING, chb_recurring_person (self),
                                chb_campaign_find (campaign, self->horse));

  CHB_SET (deed, from, chb_id (payer));
  CHB_SET (deed, to, chb_id (payee));
  CHB_SET (deed, fief, self->fief);
  CHB_SET (deed, amount, amount);
  chb_deed_set_figures (deed, (int) payday, (int) self->what);
}

/* Returns why that was the last, or else CHB_PAYDAY_USUAL. */
static ChbPayday
pay (ChbRecurring *self)
{
  static const ChbReason reasons[] = { CHB_REASON_RENT, CHB_REASON_WAGE, CHB_REASON_KEEP,
                                       CHB_REASON_RECURRING };
  const ChbKnight *payer = person_at (self, self->from);
  ChbMoney lacking = payer ? MAX (0, self->amount - chb_knight_balance (payer)) : 0;
  int days = chb_period_days (self->period);

  chb_pay_or_owe (chb_campaign_of (self), &(ChbPayment){ reasons[self->what], self->from, self->to,
                                                         self->amount, .note = self->note });
  if (lacking > 0)
    record_payday (self, CHB_PAYDAY_SHORT, lacking);
  CHB_SET (self, missed, lacking > 0 ? MIN (self->missed + 1, CHB_MOST_PAYMENTS) : 0);
  if (self->left == 1 || chb_campaign_of (self)->today + days > CHB_LAST_DATE)
    return CHB_PAYDAY_LAST;
  CHB_SET (self, left, MAX (0, self->left - 1));
  CHB_SET (self, next, chb_campaign_of (self)->today + days);
  return self->missed >= chb_tables_of (self)->months.missed ? CHB_PAYDAY_UNPAID : CHB_PAYDAY_USUAL;
}

static void
hold_payday (ChbRecurring *self)
{
  ChbPayday payday = chb_recurring_obstacle (self);

  if (payday == CHB_PAYDAY_USUAL)
    payday = pay (self);
  if (payday == CHB_PAYDAY_USUAL)
    return;
  record_payday (self, payday, self->amount);
  chb_remove (self);
}

ChbRecurring *
chb_recurring_add (ChbCampaign *campaign, const ChbRecurringTerms *terms, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Recurring Payment"));
  ChbRecurring *self = CHB_ADD (ChbRecurring, campaign, NULL);

  return set_terms (self, terms, error) && chb_change_commit (change) ? self : NULL;
}

gboolean
chb_recurring_change (ChbRecurring *self, const ChbRecurringTerms *terms, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (self), _ ("Recurring Payment"));

  return set_terms (self, terms, error) && chb_change_commit (change);
}

void
chb_recurring_end (ChbRecurring *self)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (self), _ ("End the Payments"));

  chb_remove (self);
  chb_change_commit (change);
}

ChbDate
chb_recurring_usual_start (const ChbCampaign *campaign)
{
  return MIN ((campaign->today / CHB_DAYS_IN_MONTH + 1) * CHB_DAYS_IN_MONTH, CHB_LAST_DATE);
}

ChbKnight *
chb_recurring_person (const ChbRecurring *self)
{
  return person_at (self, person_at (self, self->from) ? self->from : self->to);
}

ChbPayday
chb_recurring_obstacle (const ChbRecurring *self)
{
  const ChbKnight *payer = person_at (self, self->from), *payee = person_at (self, self->to);
  const ChbHorse *horse = CHB_FIND (ChbHorse, chb_campaign_of (self), self->horse);

  if (is_dead (payer) || is_dead (payee))
    return CHB_PAYDAY_DEATH;
  if (horse && !has_horse (payer, horse))
    return CHB_PAYDAY_NO_HORSE;
  return self->fief && (!payee || payee->fief != self->fief) ? CHB_PAYDAY_NO_FIEF : CHB_PAYDAY_USUAL;
}

gboolean
chb_recurring_falls_on (const ChbRecurring *self, ChbDate date)
{
  int days = chb_period_days (self->period), later = date - self->next;

  return later >= 0 && later % days == 0 && (self->left == 0 || later / days < self->left)
         && chb_recurring_obstacle (self) == CHB_PAYDAY_USUAL;
}

gboolean
chb_recurring_audit (const ChbRecurring *self, GError **error)
{
  return (self->from != self->to && self->amount > 0 && chb_recurring_person (self))
         || chb_invalid (
             error, _ ("A recurring payment needs an amount, and two purses of which one is a person’s"));
}

void
chb_recurring_pass_day (ChbCampaign *campaign)
{
  /* What comes in on a day is there for what goes out on it. */
  for (int is_a_persons = FALSE; is_a_persons <= TRUE; is_a_persons++)
    for (ChbRecurring *each = CHB_FIRST (ChbRecurring, campaign), *next; each; each = next)
      {
        next = chb_campaign_next (campaign, chb_id (each));
        if (each->next <= campaign->today && (person_at (each, each->from) != NULL) == is_a_persons)
          hold_payday (each);
      }
}
