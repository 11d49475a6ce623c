#include "play/money/chb-obligation.h"

#include "model/records/chb-possession.h"
#include "model/store/chb-change.h"

/* The principal that may be left once the instalment that has @later after it is met. */
static ChbMoney
left_after (const ChbObligation *self, int later)
{
  return later * self->credit->instalment;
}

static ChbDate
day_of (const ChbObligation *self, int later)
{
  return MAX (1, self->due - later * self->credit->terms.interval);
}

/* How many instalments come after the first that has not been met. */
static int
count_later (const ChbObligation *self)
{
  int later = MAX (0, self->credit->terms.instalments - 1);

  while (later > 0 && self->principal <= left_after (self, later))
    later--;
  return later;
}

static int
months_by (const ChbCredit *credit, ChbDate date)
{
  return MAX (0, date - credit->interest_from) / CHB_DAYS_IN_MONTH;
}

/* The parts of a farthing are carried, so that it is the total that is rounded down. */
static void
add_interest (ChbCredit *credit, ChbMoney amount, ChbMoney principal, int months)
{
  const int whole = CHB_WHOLE;
  gint64 month = principal * credit->terms.interest;
  gint64 parts = credit->accrued_part + month % whole * months;
  ChbMoney accrued = credit->accrued + month / whole * months + parts / whole;

  credit->accrued = MAX (credit->accrued, MIN (accrued, CHB_MONEY_MAX - amount));
  credit->accrued_part = (int) (parts % whole);
}

gboolean
chb_is_obligation (gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_DEBT || chb_kind (record) == CHB_KIND_RANSOM;
}

const ChbCredit *
chb_credit_of (gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_RANSOM ? &((const ChbRansom *) record)->credit
                                              : &((const ChbDebt *) record)->credit;
}

ChbObligation
chb_obligation_read (gconstpointer record)
{
  const ChbRansom *ransom = record;
  const ChbDebt *debt = record;
  ChbObligation self =
      chb_kind (record) == CHB_KIND_RANSOM
          ? (ChbObligation){ ransom->captive,     ransom->captor,
                             ransom->date,        ransom->due,
                             ransom->amount,      ransom->paid,
                             ransom->pardoned,    chb_ransom_outstanding (ransom),
                             .note = ransom->note }
          : (ChbObligation){ debt->debtor,      debt->creditor, debt->date,     debt->due,
                             debt->amount,      debt->paid,     debt->pardoned, chb_debt_outstanding (debt),
                             .note = debt->note };
  int later;

  self.credit = chb_credit_of (record);
  self.principal = MAX (0, self.owed - self.credit->accrued);
  later = count_later (&self);
  self.next_due = day_of (&self, later);
  self.next_sum = later > 0 ? self.principal - left_after (&self, later) : self.owed;
  return self;
}

GArray *
chb_obligation_schedule (gconstpointer record)
{
  GArray *schedule = g_array_new (FALSE, FALSE, sizeof (ChbInstalment));
  ChbObligation self = chb_obligation_read (record);
  ChbCredit then = *self.credit;
  ChbDate reckoned = chb_campaign_of (record)->today;
  ChbMoney principal = self.principal;

  for (int later = count_later (&self); later >= 0 && self.owed > 0; later--)
    {
      ChbInstalment each = { day_of (&self, later), principal - left_after (&self, later) };
      ChbDate paid_on = MAX (reckoned, each.date);

      add_interest (&then, self.amount, principal, months_by (&then, paid_on) - months_by (&then, reckoned));
      reckoned = paid_on;
      principal -= each.sum;
      if (later == 0)
        each.sum += self.owed - self.principal + then.accrued - self.credit->accrued;
      g_array_append_val (schedule, each);
    }
  return schedule;
}

gboolean
chb_obligation_is_due (gconstpointer record)
{
  ChbObligation self = chb_obligation_read (record);

  return self.owed > 0 && self.next_due <= chb_campaign_of (record)->today;
}

ChbKnight *
chb_obligation_debtor (gconstpointer record)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (record), chb_obligation_read (record).debtor);
}

ChbKnight *
chb_obligation_creditor (gconstpointer record)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (record), chb_obligation_read (record).creditor);
}

gpointer
chb_obligation_pledge (gconstpointer record)
{
  ChbId id = chb_credit_of (record)->terms.pledge;
  ChbPossession *thing = id ? chb_campaign_find (chb_campaign_of (record), id) : NULL;

  return thing && thing->record.parent == chb_obligation_read (record).debtor && !thing->lender
                 && chb_possession_count (thing) > 0
             ? thing
             : NULL;
}

ChbKnight *
chb_obligation_surety (gconstpointer record)
{
  ChbId id = chb_credit_of (record)->terms.surety;
  ChbKnight *surety = id ? CHB_FIND (ChbKnight, chb_campaign_of (record), id) : NULL;

  return surety && surety->state != CHB_STATE_DEAD && surety != chb_obligation_debtor (record)
                 && surety != chb_obligation_creditor (record)
             ? surety
             : NULL;
}

gboolean
chb_viewer_sees_obligation (const ChbViewer *self, gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_RANSOM ? chb_viewer_sees_terms (self, record)
                                              : chb_viewer_sees_debt (self, record);
}

/* Of those that refer to a person or a thing. */
static gpointer
next_of (gconstpointer subject, gconstpointer after)
{
  gpointer next = chb_record_next_referrer (subject, after ? chb_id (after) : CHB_ID (CHB_KIND_RANSOM, 0));

  return next || chb_kind (after) == CHB_KIND_DEBT ? next : CHB_FIRST_OF (ChbDebt, subject);
}

GPtrArray *
chb_obligations_of (const ChbKnight *person)
{
  GPtrArray *all = g_ptr_array_new ();

  for (gpointer record = next_of (person, NULL); record; record = next_of (person, record))
    g_ptr_array_add (all, record);
  return all;
}

static int
compare_next_due (gconstpointer a, gconstpointer b)
{
  return chb_obligation_read (*(gconstpointer const *) a).next_due
         - chb_obligation_read (*(gconstpointer const *) b).next_due;
}

GPtrArray *
chb_open_obligations_of (const ChbKnight *person)
{
  GPtrArray *all = g_ptr_array_new ();

  CHB_FOREACH_OBLIGATION (record, chb_campaign_of (person))
  {
    ChbObligation each = chb_obligation_read (record);

    if (each.debtor == chb_id (person) || each.creditor == chb_id (person)
        || chb_obligation_surety (record) == person)
      g_ptr_array_add (all, record);
  }
  g_ptr_array_sort (all, compare_next_due);
  return all;
}

gpointer
chb_obligation_next_open (const ChbCampaign *campaign, gconstpointer after)
{
  gpointer next = chb_campaign_next_open (campaign, after ? chb_id (after) : CHB_ID (CHB_KIND_RANSOM, 0));

  return next || chb_kind (after) == CHB_KIND_DEBT
             ? next
             : chb_campaign_next_open (campaign, CHB_ID (CHB_KIND_DEBT, 0));
}

gpointer
chb_pledged_for (gconstpointer possession)
{
  for (gpointer record = next_of (possession, NULL); record; record = next_of (possession, record))
    if (chb_obligation_pledge (record) == possession && chb_obligation_read (record).owed > 0)
      return record;
  return NULL;
}

gpointer
chb_denounced_for (const ChbKnight *person)
{
  for (gpointer record = next_of (person, NULL); record; record = next_of (person, record))
    if (chb_credit_of (record)->denounced && chb_obligation_debtor (record) == person
        && chb_obligation_read (record).owed > 0)
      return record;
  return NULL;
}

void
chb_obligation_set (gpointer record, const char *field, gint64 value)
{
  chb_set_field (record, chb_fields_find (chb_record_info (record)->fields, field),
                 (ChbValue){ .number = value });
}

void
chb_obligation_set_terms (gpointer record, const ChbDebtTerms *terms)
{
  CHB_SET_CREDIT (record, terms.interest, terms->interest);
  CHB_SET_CREDIT (record, terms.instalments, terms->instalments > 1 ? terms->instalments : 0);
  CHB_SET_CREDIT (record, terms.interval, terms->instalments > 1 ? terms->interval : 0);
  CHB_SET_CREDIT (record, terms.service, terms->service);
  CHB_SET_CREDIT (record, terms.pledge, terms->pledge);
  CHB_SET_CREDIT (record, terms.surety, terms->surety);
}

void
chb_obligation_accrue (gpointer record)
{
  ChbDate today = chb_campaign_of (record)->today;
  const ChbCredit *credit = chb_credit_of (record);
  ChbObligation self;
  ChbCredit then;

  if (credit->terms.interest == 0 || months_by (credit, today) == months_by (credit, today - 1))
    return;
  self = chb_obligation_read (record);
  then = *credit;
  add_interest (&then, self.amount, self.principal, 1);
  CHB_SET_CREDIT (record, accrued, then.accrued);
  CHB_SET_CREDIT (record, accrued_part, then.accrued_part);
}
