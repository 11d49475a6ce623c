#include "play/money/chb-debts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-night.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"

static gboolean
check_open (gconstpointer record, GError **error)
{
  return chb_obligation_read (record).owed > 0 || chb_refuse (error, _ ("Nothing more is owed"));
}

static gboolean
check_days (int days, GError **error)
{
  return (days >= 0 && days <= CHB_MOST_DAYS_OF_CREDIT)
         || chb_refuse (error, _ ("A debt falls due in 0 to %d days"), CHB_MOST_DAYS_OF_CREDIT);
}

static gboolean
check_living (const ChbCampaign *campaign, ChbId account, GError **error)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  return !person || person->state != CHB_STATE_DEAD
         || chb_refuse (error, _ ("%s is dead"), chb_shown_name (person));
}

static gboolean
check_pledge (gconstpointer record, ChbId pledge, GError **error)
{
  gconstpointer thing = chb_campaign_find (chb_campaign_of (record), pledge);
  const ChbKnight *debtor = chb_obligation_debtor (record);

  if (!thing || !chb_is_possession (thing))
    return chb_refuse (error, _ ("Only a horse or a piece of gear can be pledged"));
  if (chb_parent (thing) != debtor || chb_possession_owner (thing) != debtor
      || chb_possession_count (thing) == 0)
    return chb_refuse (error, _ ("%s does not own %s"), chb_shown_name (debtor),
                       chb_possession_title (thing));
  if (chb_can_be_pledged (thing) || chb_pledged_for (thing) == record)
    return TRUE;
  if (chb_pledged_for (thing))
    return chb_refuse (error, _ ("%s is already pledged for another debt"), chb_possession_title (thing));
  return chb_refuse (error, _ ("A pledge is one thing that lasts, so it cannot be a lance or a bundle"));
}

static gboolean
check_surety (gconstpointer record, ChbId surety, GError **error)
{
  ChbObligation was = chb_obligation_read (record);

  if (!CHB_FIND (ChbKnight, chb_campaign_of (record), surety))
    return chb_refuse (error, _ ("Only a person can stand surety"));
  if (surety == was.debtor || surety == was.creditor)
    return chb_refuse (error, _ ("The surety must be someone other than the debtor and the creditor"));
  return check_living (chb_campaign_of (record), surety, error);
}

static gboolean
keeps_its_days (gconstpointer record, ChbDate due, const ChbDebtTerms *terms)
{
  const ChbDebtTerms *was = &chb_credit_of (record)->terms;

  return due == chb_obligation_read (record).due && MAX (1, terms->instalments) == MAX (1, was->instalments)
         && (terms->instalments <= 1 || terms->interval == was->interval);
}

static gboolean
check_instalments (gconstpointer record, ChbDate due, const ChbDebtTerms *terms, GError **error)
{
  if (terms->instalments > CHB_MOST_INSTALMENTS)
    return chb_refuse (error, _ ("There can be at most %d instalments"), CHB_MOST_INSTALMENTS);
  if (terms->interval < 1 || terms->interval > CHB_MOST_DAYS_OF_CREDIT)
    return chb_refuse (error, _ ("Instalments are 1 to %d days apart"), CHB_MOST_DAYS_OF_CREDIT);
  if (due - (terms->instalments - 1) * terms->interval < chb_campaign_of (record)->today)
    return chb_refuse (
        error,
        _ ("The first instalment would already be past. Make them fewer or closer together, or the last one later."));
  return chb_obligation_read (record).principal >= terms->instalments
         || chb_refuse (error, _ ("An instalment would be less than a farthing"));
}

static gboolean
check_terms (gconstpointer record, ChbDate due, const ChbDebtTerms *terms, GError **error)
{
  if (due < chb_campaign_of (record)->today && due != chb_obligation_read (record).due)
    return chb_refuse (error, _ ("A debt cannot be made to fall due in the past"));
  if (terms->interest < 0 || terms->interest > CHB_WHOLE)
    return chb_refuse (error, _ ("Interest is from 0 to 100 percent a month"));
  if (terms->service < 0 || terms->service > CHB_MOST_DAYS_OF_CREDIT)
    return chb_refuse (error, _ ("Service is for 0 to %d days"), CHB_MOST_DAYS_OF_CREDIT);
  if (!chb_obligation_debtor (record) && (terms->pledge || terms->surety || terms->service))
    return chb_refuse (error, _ ("Only a person can give a pledge, a surety or service"));
  if (terms->service > 0 && (terms->interest > 0 || terms->instalments > 1))
    return chb_refuse (error,
                       _ ("Service takes the place of coin, so it has no interest and no instalments"));
  if (terms->service > MAX (0, due - chb_campaign_of (record)->today)
      && (terms->service != chb_credit_of (record)->terms.service || due != chb_obligation_read (record).due))
    return chb_refuse (error, _ ("There are too few days for that service before it is due"));
  return (terms->instalments <= 1 || keeps_its_days (record, due, terms)
          || check_instalments (record, due, terms, error))
         && (!terms->pledge || check_pledge (record, terms->pledge, error))
         && (!terms->surety || check_surety (record, terms->surety, error));
}

static gboolean
set_terms (gpointer record, ChbDate due, const ChbDebtTerms *terms, GError **error)
{
  if (!check_terms (record, due, terms, error))
    return FALSE;
  if (terms->interest > 0 && chb_credit_of (record)->terms.interest == 0)
    CHB_SET_CREDIT (record, interest_from, chb_campaign_of (record)->today);
  if (!keeps_its_days (record, due, terms))
    CHB_SET_CREDIT (record, instalment,
                    terms->instalments > 1 ? chb_obligation_read (record).principal / terms->instalments : 0);
  chb_obligation_set_terms (record, terms);
  chb_obligation_set (record, "due", due);
  return TRUE;
}

gboolean
chb_interest_parse (const char *text, int *interest, GError **error)
{
  g_autofree char *number = g_strdelimit (g_strdup (text), ",", '.');

  *interest = g_regex_match_simple ("^ *(([0-9]{1,3}|[0-9]{0,3}[.][0-9]{1,2}) *%?)? *$", number, 0, 0)
                  ? (int) lround (g_ascii_strtod (number, NULL) * CHB_PERCENT)
                  : -1;
  return (*interest >= 0 && *interest <= CHB_WHOLE)
         || chb_refuse (error, _ ("“%s” is not a percentage from 0 to 100, with at most two decimals"),
                        chb_text_isolate (text));
}

char *
chb_interest_to_string (int interest)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%g", (double) interest / CHB_PERCENT));
}

gboolean
chb_can_be_pledged (gconstpointer possession)
{
  return chb_possession_owner (possession) == chb_parent (possession)
         && chb_possession_count (possession) == 1 && chb_possession_role (possession) != CHB_ROLE_LANCE
         && !chb_pledged_for (possession);
}

ChbDebt *
chb_loan_make (ChbCampaign *campaign, const ChbLoan *loan, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Loan"));
  ChbDebt *debt;

  if (!check_days (loan->days, error) || !check_living (campaign, loan->creditor, error)
      || !check_living (campaign, loan->debtor, error)
      || !chb_lend (campaign, loan->creditor, loan->debtor, loan->amount, loan->days,
                    loan->note ? loan->note : "", error))
    return NULL;
  debt = CHB_FIND (ChbDebt, campaign,
                   CHB_ID (CHB_KIND_DEBT, chb_campaign_last_serial (campaign, CHB_KIND_DEBT)));
  return set_terms (debt, debt->due, &loan->terms, error) && chb_change_commit (change) ? debt : NULL;
}

static gboolean
owe_for (const ChbKnight *buyer, ChbId seller, const char *subject, int quantity, ChbMoney price, int days,
         GError **error)
{
  ChbDebt *debt;

  if (price <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  if (price > CHB_MONEY_MAX)
    return chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
  if (!check_days (days, error) || !check_living (chb_campaign_of (buyer), chb_id (buyer), error))
    return FALSE;
  debt = chb_debt_add (chb_campaign_of (buyer), chb_id (buyer), seller, price, days);
  CHB_SET (debt, origin, CHB_DEBT_PURCHASE);
  CHB_SET_TEXT (debt, subject, subject);
  CHB_SET (debt, quantity, quantity);
  CHB_SET (debt, night, chb_night_begun_today (chb_campaign_of (buyer)));
  return TRUE;
}

gboolean
chb_buy_on_credit (ChbKnight *buyer, const ChbGear *gear, int quantity, ChbMoney price, int days,
                   GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (buyer), _ ("Purchase"));

  return chb_buy (buyer, gear, quantity, 0, NULL, error)
         && owe_for (buyer, CHB_ACCOUNT_WORLD, gear->row.key, quantity, price, days, error)
         && chb_change_commit (change);
}

gboolean
chb_sell_on_credit (gpointer possession, int quantity, ChbKnight *to, ChbMoney price, int days,
                    GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (possession), _ ("Sale"));
  ChbId seller = CHB_RECORD (possession)->parent;
  const char *subject = chb_text_intern (((ChbPossession *) possession)->kind);

  if (!to)
    return chb_refuse (error, _ ("Only a person can buy on credit"));
  return chb_hand_over (possession, quantity, to, 0, error)
         && owe_for (to, seller, subject, quantity, price, days, error) && chb_change_commit (change);
}

gboolean
chb_obligation_agree (gpointer record, ChbDate due, const ChbDebtTerms *terms, const char *note,
                      GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("New Terms"));
  ChbObligation was = chb_obligation_read (record);
  ChbDebtTerms before = was.credit->terms;

  if (g_utf8_strlen (note, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  if (!check_open (record, error) || !set_terms (record, due, terms, error))
    return FALSE;
  chb_set_field (record, chb_fields_find (chb_record_info (record)->fields, "note"),
                 (ChbValue){ .text = note });
  if (due != was.due || memcmp (&before, &was.credit->terms, sizeof before) != 0)
    {
      CHB_SET_CREDIT (record, agreed, chb_campaign_of (record)->today);
      chb_obligation_add_deed (record, CHB_DEED_NEW_TERMS, was.owed);
      chb_obligation_lift_if_put_off (record);
    }
  return chb_change_commit (change);
}

gboolean
chb_obligation_forgive (gpointer record, ChbMoney amount, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Forgive Debt"));
  ChbObligation was = chb_obligation_read (record);
  g_autofree char *owed = chb_money_describe (was.owed);

  if (!check_open (record, error))
    return FALSE;
  if (amount <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  if (amount > was.owed)
    return chb_refuse (error, _ ("Only %s is still owed"), owed);
  chb_obligation_set (record, "pardoned", was.pardoned + amount);
  chb_obligation_add_deed (record, CHB_DEED_FORGIVENESS, amount);
  return chb_change_commit (change);
}

gboolean
chb_obligation_serve (gpointer record, int days, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Service"));
  ChbObligation was = chb_obligation_read (record);
  int left = was.credit->terms.service;
  ChbMoney worth;
  ChbDeed *deed;

  if (!check_open (record, error) || !check_living (chb_campaign_of (record), was.debtor, error))
    return FALSE;
  if (left == 0)
    return chb_refuse (error, _ ("No service has been agreed for it"));
  if (days < 1 || days > left)
    return chb_refuse (
        error, ngettext ("%d day of service is owed", "From 1 to %d days of service are owed", (gulong) left),
        left);
  worth = was.owed * days / left;
  CHB_SET_CREDIT (record, served, was.credit->served + worth);
  CHB_SET_CREDIT (record, terms.service, left - days);
  deed = chb_obligation_add_deed (record, CHB_DEED_SERVICE, worth);
  if (deed)
    CHB_SET (deed, figure, days);
  return chb_change_commit (change);
}

gboolean
chb_obligation_relent (gpointer record, ChbDate due, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Relent"));
  ChbDebtTerms terms = chb_credit_of (record)->terms;

  if (!check_open (record, error))
    return FALSE;
  if (!chb_credit_of (record)->denounced)
    return chb_refuse (error, _ ("Nobody is denounced for it"));
  if (due <= chb_campaign_of (record)->today)
    return chb_refuse (error, _ ("The new day must be after today"));
  terms.instalments = 0;
  chb_obligation_set_terms (record, &terms);
  CHB_SET_CREDIT (record, instalment, 0);
  CHB_SET_CREDIT (record, agreed, chb_campaign_of (record)->today);
  chb_obligation_set (record, "due", due);
  chb_obligation_lift_if_put_off (record);
  return chb_change_commit (change);
}

gboolean
chb_obligation_pay (gpointer record, ChbId payer, ChbMoney amount, GError **error)
{
  ChbObligation was = chb_obligation_read (record);
  ChbReason reason = chb_kind (record) == CHB_KIND_RANSOM ? CHB_REASON_RANSOM : CHB_REASON_REPAYMENT;

  if (!chb_pay (chb_campaign_of (record),
                &(ChbPayment){ reason, payer, was.creditor, amount, .cause = record }, error))
    return FALSE;
  chb_obligation_set (record, "paid", was.paid + amount);
  return TRUE;
}

ChbDeed *
chb_obligation_add_deed (gconstpointer record, ChbDeedKind what, ChbMoney amount)
{
  const ChbKnight *debtor = chb_obligation_debtor (record);
  ChbDeed *deed = debtor ? chb_deed_add (chb_campaign_of (record), what, debtor, record) : NULL;

  if (deed)
    {
      CHB_SET (deed, to, chb_id (chb_obligation_creditor (record)));
      CHB_SET (deed, amount, amount);
    }
  return deed;
}

void
chb_obligation_lift_if_put_off (gpointer record)
{
  ChbObligation now = chb_obligation_read (record);

  if (!now.credit->denounced || now.owed == 0 || chb_obligation_is_due (record))
    return;
  CHB_SET_CREDIT (record, denounced, 0);
  chb_obligation_add_deed (record, CHB_DEED_RELENTING, now.owed);
}

/* The deed has its worth. */
static void
return_pledge (gconstpointer record, const ChbDeed *foreclosure)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  ChbObligation was = chb_obligation_read (record);

  CHB_FOREACH_OF (ChbForfeit, forfeit, record)
    {
      gpointer thing = chb_campaign_find (campaign, forfeit->thing);

      if (forfeit->date == foreclosure->date
          && (CHB_RECORD (thing)->parent != was.creditor
              || !chb_hand_over (thing, 1, chb_obligation_debtor (record), 0, NULL)))
        chb_pay_or_owe (
            campaign, &(ChbPayment){ CHB_REASON_CORRECTION, was.creditor, was.debtor, foreclosure->amount });
    }
}

void
chb_obligation_unwind (gpointer record)
{
  ChbKnight *debtor = chb_obligation_debtor (record);
  ChbDeed *deed;

  while ((deed = CHB_FIRST_OF (ChbDeed, record)))
    {
      ChbTransfer *change;

      if (deed->what == CHB_DEED_DENUNCIATION && debtor && !deed->waits)
        {
          CHB_SET (debtor, renown, debtor->renown + deed->figure);
          chb_rivals_withdraw_default (deed);
        }
      if (deed->what == CHB_DEED_FORECLOSURE && !deed->waits)
        return_pledge (record, deed);
      while ((change = CHB_FIRST_OF (ChbTransfer, deed)))
        {
          chb_transfer_reverse (change);
          CHB_SET (change, cause, 0);
        }
      chb_remove (deed);
    }
}
