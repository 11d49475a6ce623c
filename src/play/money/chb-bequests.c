#include "play/money/chb-bequests.h"

#include "model/realm/chb-fief.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-possession.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-payments.h"

/* All that he owes or is owed, the ransoms first and then the oldest. */
static GPtrArray *
list_obligations (const ChbKnight *person)
{
  GPtrArray *all = chb_obligations_of (person);

  for (guint i = all->len; i > 0; i--)
    if (chb_obligation_read (all->pdata[i - 1]).owed == 0)
      g_ptr_array_remove_index (all, i - 1);
  return all;
}

/* An heir does not take over a dead man's shame, and has the usual days before he is in default. */
static void
pass_terms (ChbDebt *debt, const ChbObligation *was)
{
  chb_obligation_set_terms (debt, &was->credit->terms);
  CHB_SET (debt, credit.agreed, was->credit->agreed);
  CHB_SET (debt, credit.instalment, was->credit->instalment);
  CHB_SET (debt, credit.interest_from, was->credit->interest_from);
  CHB_SET (debt, credit.accrued_part, was->credit->accrued_part);
  CHB_SET (debt, credit.denounced, debt->debtor == was->debtor ? was->credit->denounced : 0);
  CHB_SET (debt, credit.reprieved, debt->debtor == was->debtor ? was->credit->reprieved : debt->date);
}

static void
add_debt (const ChbDeed *estate, gconstpointer record, ChbId debtor, ChbId creditor, ChbMoney amount)
{
  ChbObligation was = chb_obligation_read (record);
  ChbDebt *debt;

  if (amount == 0 || debtor == creditor)
    return;
  debt = CHB_ADD (ChbDebt, chb_campaign_of (estate), NULL);
  CHB_SET (debt, date, estate->date);
  CHB_SET (debt, debtor, debtor);
  CHB_SET (debt, creditor, creditor);
  CHB_SET (debt, origin,
           chb_kind (record) == CHB_KIND_RANSOM ? CHB_DEBT_RANSOM : ((const ChbDebt *) record)->origin);
  CHB_SET (debt, amount, MIN (amount, was.principal));
  CHB_SET (debt, credit.accrued, amount - debt->amount);
  CHB_SET (debt, due, was.due);
  CHB_SET (debt, cause, chb_id (estate));
  CHB_SET (debt, in_place_of, chb_id (record));
  CHB_SET_TEXT (debt, note, was.note);
  pass_terms (debt, &was);
}

static void
pay (const ChbDeed *estate, ChbId from, ChbId to, ChbMoney amount)
{
  for (ChbMoney part; (part = MIN (amount, CHB_MONEY_MAX)) > 0 && from != to; amount -= part)
    chb_pay (chb_campaign_of (estate), &(ChbPayment){ CHB_REASON_INHERITANCE, from, to, part, estate }, NULL);
}

/* Out of @means, which it uses up. */
static void
pass_debt (const ChbDeed *estate, gconstpointer record, ChbMoney *means)
{
  ChbCampaign *campaign = chb_campaign_of (estate);
  ChbObligation was = chb_obligation_read (record);
  ChbMoney met = MIN (was.owed, *means);
  ChbDeed *loss;

  *means -= met;
  if (estate->to)
    add_debt (estate, record, estate->to, was.creditor, met);
  else
    pay (estate, CHB_ACCOUNT_WORLD, was.creditor, met);
  if (met == was.owed)
    return;
  loss = chb_deed_add (campaign, CHB_DEED_WRITE_OFF, chb_campaign_find (campaign, estate->subject), estate);
  CHB_SET (loss, to, chb_id (CHB_FIND (ChbKnight, campaign, was.creditor)));
  CHB_SET (loss, amount, was.owed - met);
}

/* The heir has his own harness on his back, so the gear goes into his baggage. */
static void
pass_thing (const ChbDeed *estate, ChbPossession *thing)
{
  ChbCampaign *campaign = chb_campaign_of (estate);

  chb_set_parent (thing, chb_campaign_find (campaign, thing->lender ? thing->lender : estate->to));
  chb_possession_set_worn (thing, FALSE);
  if (chb_kind (thing) == CHB_KIND_HORSE && !thing->lender)
    {
      ChbDeed *deed = chb_deed_add (campaign, CHB_DEED_NEW_OWNER, thing, estate);

      CHB_SET (deed, from, estate->subject);
      CHB_SET (deed, to, estate->to);
    }
  CHB_SET (thing, lender, 0);
}

ChbBequest
chb_bequest_of (const ChbKnight *person)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (person);
  g_autoptr (GPtrArray) obligations = list_obligations (person);
  ChbBequest bequest = { chb_knight_balance (person) };

  g_ptr_array_extend_and_steal (things, chb_possessions_lent_by (person));
  for (guint i = 0; i < things->len; i++)
    if (chb_possession_owner (things->pdata[i]) == person)
      bequest.goods += chb_possession_count (things->pdata[i]) * chb_possession_price (things->pdata[i]);
  for (guint i = 0; i < obligations->len; i++)
    {
      ChbObligation each = chb_obligation_read (obligations->pdata[i]);

      *(each.debtor == chb_id (person) ? &bequest.debts : &bequest.claims) += each.owed;
    }
  return bequest;
}

gboolean
chb_bequest_remains (const ChbKnight *person)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (person), lent = chb_possessions_lent_by (person);
  g_autoptr (GPtrArray) obligations = list_obligations (person);

  return chb_knight_balance (person) > 0 || things->len + lent->len + obligations->len > 0;
}

void
chb_bequeath (ChbDeed *estate)
{
  const ChbKnight *dead = CHB_FIND (ChbKnight, chb_campaign_of (estate), estate->subject);
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (estate), "");
  g_autoptr (GPtrArray) things = chb_possessions_of (dead), lent = chb_possessions_lent_by (dead);
  g_autoptr (GPtrArray) obligations = list_obligations (dead);
  ChbBequest bequest = chb_bequest_of (dead);
  ChbMoney means = bequest.purse + bequest.goods + bequest.claims;
  ChbId heir = estate->to ? estate->to : CHB_ACCOUNT_WORLD;

  pay (estate, estate->subject, heir, bequest.purse);
  for (guint i = 0; i < things->len; i++)
    pass_thing (estate, things->pdata[i]);
  for (guint i = 0; i < lent->len; i++)
    {
      ChbPossession *thing = lent->pdata[i];

      CHB_SET (thing, lender, thing->record.parent == estate->to ? 0 : estate->to);
    }
  for (guint i = 0; i < obligations->len; i++)
    {
      ChbObligation each = chb_obligation_read (obligations->pdata[i]);

      if (each.debtor == estate->subject)
        pass_debt (estate, obligations->pdata[i], &means);
      else
        add_debt (estate, obligations->pdata[i], each.debtor, heir, each.owed);
      chb_obligation_set (obligations->pdata[i], "ended", TRUE);
    }
  chb_effects_commit (change, estate);
}

ChbDeed *
chb_estate_of (const ChbKnight *dead)
{
  CHB_FOREACH_NEWEST_OF (ChbDeed, deed, dead)
    if (deed->subject == chb_id (dead) && (deed->what == CHB_DEED_ESTATE || deed->what == CHB_DEED_DEATH))
      return deed->what == CHB_DEED_ESTATE ? deed : NULL;
  return NULL;
}

static void
remove_effects_on (gconstpointer target)
{
  while (CHB_FIRST_OF (ChbEffect, target))
    chb_remove (CHB_FIRST_OF (ChbEffect, target));
}

/* What has been paid on it is paid back. One that the journal or a closed year knows of can only end. */
static void
withdraw_debt (ChbDebt *debt)
{
  const ChbTournament *closed = chb_tournament_last_closed (chb_campaign_of (debt));

  chb_bequests_forget (debt);
  CHB_FOREACH_OF (ChbTransfer, transfer, debt)
    chb_transfer_reverse (transfer);
  CHB_SET (debt, cause, 0);
  CHB_SET (debt, in_place_of, 0);
  CHB_SET (debt, ended, TRUE);
  if (!CHB_FIRST_OF (ChbTransfer, debt) && !(closed && chb_existed_at (debt, closed)))
    chb_remove (debt);
}

static void take_back (ChbDeed *estate);

/* An heir who has died in his turn has passed it on. His own estate then waits to be settled again. */
static void
recall_from_heir (const ChbDeed *estate)
{
  const ChbKnight *heir = CHB_FIND (ChbKnight, chb_campaign_of (estate), estate->to);
  ChbDeed *later;

  while (heir && heir->state == CHB_STATE_DEAD && chb_id (later = chb_estate_of (heir)) > chb_id (estate))
    {
      ChbDeed *death = chb_deed_latest (heir, CHB_DEED_DEATH);

      take_back (later);
      if (death)
        CHB_SET (death, waits, TRUE);
    }
}

static void
take_back (ChbDeed *estate)
{
  ChbTransfer *transfer;
  ChbEffect *effect;

  recall_from_heir (estate);
  while (CHB_FIRST_OF (ChbDebt, estate))
    withdraw_debt (CHB_FIRST_OF (ChbDebt, estate));
  while ((transfer = CHB_FIRST_OF (ChbTransfer, estate)))
    {
      chb_transfer_reverse (transfer);
      CHB_SET (transfer, cause, 0);
    }
  while ((effect = chb_record_previous_referrer (estate, CHB_ID (CHB_KIND_EFFECT, CHB_LAST_SERIAL))))
    {
      chb_effect_revert (effect);
      chb_remove (effect);
    }
  while (CHB_FIRST_OF (ChbDeed, estate))
    chb_remove (CHB_FIRST_OF (ChbDeed, estate));
  chb_remove (estate);
}

/* It may have gone further than an estate can be followed. */
static void
yield_fief_to_its_holder (ChbKnight *person)
{
  const ChbFief *fief = CHB_FIND (ChbFief, chb_campaign_of (person), person->fief);
  gboolean is_taken = fief && fief->keeper;

  if (fief)
    CHB_FOREACH_OF (ChbKnight, other, fief)
      is_taken |= other != person && other->state != CHB_STATE_DEAD;
  if (is_taken)
    {
      CHB_SET (person, fief, 0);
      CHB_SET (person, rank, CHB_RANK_LANDLESS);
    }
}

void
chb_bequests_give_back (ChbKnight *person)
{
  ChbDeed *estate, *death = chb_deed_latest (person, CHB_DEED_DEATH);

  while ((estate = chb_estate_of (person))
         && chb_campaign_of (person)->today - estate->date < CHB_DAYS_IN_YEAR)
    take_back (estate);
  if (death)
    CHB_SET (death, waits, FALSE);
  yield_fief_to_its_holder (person);
}

static void
give_back_to_the_dead_of (gconstpointer cause)
{
  CHB_FOREACH_OF (ChbDeed, deed, cause)
    {
      ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);

      if (deed->what == CHB_DEED_DEATH && person && person->state == CHB_STATE_DEAD)
        chb_bequests_give_back (person);
    }
}

void
chb_bequests_give_back_for (const ChbBout *bout)
{
  CHB_FOREACH_OF (ChbInjury, injury, bout)
    give_back_to_the_dead_of (injury);
  give_back_to_the_dead_of (bout);
}

void
chb_bequests_forget (gpointer record)
{
  while (CHB_FIRST_OF (ChbDebt, record))
    withdraw_debt (CHB_FIRST_OF (ChbDebt, record));
  remove_effects_on (record);
  chb_obligation_unwind (record);
}
