#include "report/papers/chb-money-papers.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-forfeit.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-defaults.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-payments.h"
#include "play/text/chb-ransom-text.h"
#include "report/papers/chb-handout-draft.h"

static gboolean
is_ransom (gconstpointer obligation)
{
  return chb_kind (obligation) == CHB_KIND_RANSOM;
}

static void
set_debtor (ChbHandoutDraft *draft, guint index, gconstpointer obligation)
{
  chb_handout_draft_set_party (draft, index, is_ransom (obligation) ? _ ("The captive") : _ ("The debtor"),
                               chb_obligation_read (obligation).debtor);
}

static void
set_creditor (ChbHandoutDraft *draft, guint index, gconstpointer obligation)
{
  chb_handout_draft_set_party (draft, index, is_ransom (obligation) ? _ ("The captor") : _ ("The creditor"),
                               chb_obligation_read (obligation).creditor);
}

/* A horse's name would give its master away. */
static const char *
name_pledge (ChbHandoutDraft *draft, gconstpointer obligation)
{
  gconstpointer pledge = chb_obligation_pledge (obligation);

  if (chb_handout_draft_knows (draft, chb_obligation_read (obligation).debtor))
    return chb_handout_draft_keep (draft, chb_describe_goods (pledge, 1));
  return chb_kind (pledge) == CHB_KIND_HORSE ? _ ("a horse known to us both") : _ ("goods known to us both");
}

static void
tell_of_capture (ChbHandoutDraft *draft, const ChbRansom *ransom)
{
  const ChbBout *bout = CHB_FIND (ChbBout, draft->campaign, ransom->cause);
  const char *captive = chb_handout_draft_formal_name (draft, ransom->captive);
  const char *captor = chb_handout_draft_name (draft, ransom->captor),
             *day = chb_handout_draft_date (draft, ransom->date);

  if (!bout)
    chb_handout_draft_say (draft, _ ("Be it known that I, %s, yielded myself prisoner to %s on %s."), captive,
                           captor, day);
  else if (chb_belongs_to_challenge (bout))
    chb_handout_draft_say (draft, _ ("Be it known that I, %s, was overcome in single combat by %s on %s."),
                           captive, captor, day);
  else if (chb_belongs_to_battle (bout))
    chb_handout_draft_say (draft, _ ("Be it known that I, %s, was taken in battle by %s on %s."), captive,
                           captor, day);
  else
    chb_handout_draft_say (draft, _ ("Be it known that I, %s, was fairly taken in the tourney by %s on %s."),
                           captive, captor, day);
  chb_handout_draft_say (
      draft,
      chb_handout_draft_about (draft, ransom->captor,
                               _ ("{He|She} has set my ransom at %s, and lets me go free on my word.")),
      chb_handout_draft_money (draft, ransom->amount));
}

static void
tell_of_debt (ChbHandoutDraft *draft, const ChbDebt *debt)
{
  static const char *const origins[] = {
    [CHB_DEBT_OTHER] = N_ ("Be it known that I, %s, am in debt to %s for %s, since %s."),
    [CHB_DEBT_LOAN] = N_ ("Be it known that I, %s, have had of %s the loan of %s in good coin, on %s."),
    [CHB_DEBT_PURCHASE] =
        N_ ("Be it known that I, %s, have had of %s goods on credit to the worth of %s, on %s."),
    [CHB_DEBT_SURETY] =
        N_ ("Be it known that I, %s, am in debt to %s, who as my surety paid %s for me on %s."),
    [CHB_DEBT_RANSOM] =
        N_ ("Be it known that I, %s, owe to %s a ransom of %s, which passed by inheritance on %s."),
  };

  chb_handout_draft_say (
      draft, _ (origins[debt->origin]), chb_handout_draft_formal_name (draft, debt->debtor),
      chb_handout_draft_name (draft, debt->creditor), chb_handout_draft_money (draft, debt->amount),
      chb_handout_draft_date (draft, debt->date));
}

static void
promise_payment (ChbHandoutDraft *draft, gconstpointer obligation)
{
  ChbObligation owing = chb_obligation_read (obligation);
  const ChbDebtTerms *terms = &owing.credit->terms;
  g_autoptr (GArray) schedule = chb_obligation_schedule (obligation);
  const ChbInstalment *first = &g_array_index (schedule, ChbInstalment, 0), *last = first + schedule->len - 1;

  if (terms->service > 0)
    chb_handout_draft_say (
        draft,
        ngettext ("In place of %s in coin I bind myself to %d day of faithful service, by %s.",
                  "In place of %s in coin I bind myself to %d days of faithful service, by %s.",
                  (gulong) terms->service),
        chb_handout_draft_money (draft, owing.owed), terms->service,
        chb_handout_draft_date (draft, owing.due));
  else if (first == last)
    chb_handout_draft_say (draft, _ ("I bind myself and my heirs to pay %s by %s."),
                           chb_handout_draft_money (draft, last->sum),
                           chb_handout_draft_date (draft, last->date));
  else
    chb_handout_draft_say (
        draft,
        ngettext ("I bind myself and my heirs to pay in %u part: first %s on %s, and last %s on %s.",
                  "I bind myself and my heirs to pay in %u parts: first %s on %s, and last %s on %s.",
                  schedule->len),
        schedule->len, chb_handout_draft_money (draft, first->sum),
        chb_handout_draft_date (draft, first->date), chb_handout_draft_money (draft, last->sum),
        chb_handout_draft_date (draft, last->date));
  if (terms->service == 0 && schedule->len > 2)
    chb_handout_draft_say (draft,
                           ngettext ("Between them I shall pay %s, with %d day from each to the next.",
                                     "Between them I shall pay %s every %d days.", (gulong) terms->interval),
                           chb_handout_draft_money (draft, first[1].sum), terms->interval);
  if (terms->interest > 0)
    chb_handout_draft_say (
        draft, _ ("That counts interest of %g in the hundred for each month, which runs on if I am late."),
        (double) terms->interest / CHB_PERCENT);
}

ChbHandout *
chb_word_bond (gconstpointer obligation)
{
  ChbObligation owing = chb_obligation_read (obligation);
  const ChbKnight *debtor = chb_obligation_debtor (obligation), *surety = chb_obligation_surety (obligation);
  ChbHandoutDraft draft = chb_handout_draft_begin (
      obligation, is_ransom (obligation) ? _ ("Bond of Ransom") : _ ("Bond of Debt"), CHB_WAX_RED);
  gboolean is_knight =
      debtor && (!chb_handout_draft_knows (&draft, owing.debtor) || chb_knight_is_knighted (debtor));

  set_debtor (&draft, 0, obligation);
  set_creditor (&draft, 1, obligation);
  if (is_ransom (obligation))
    tell_of_capture (&draft, obligation);
  else
    tell_of_debt (&draft, obligation);
  if (owing.paid + owing.credit->served > 0)
    chb_handout_draft_say (&draft, _ ("Of this I have made good %s."),
                           chb_handout_draft_money (&draft, owing.paid + owing.credit->served));
  if (owing.pardoned > 0)
    chb_handout_draft_say (&draft, _ ("I am forgiven %s."), chb_handout_draft_money (&draft, owing.pardoned));
  chb_handout_draft_end_paragraph (&draft);

  promise_payment (&draft, obligation);
  if (chb_obligation_pledge (obligation))
    chb_handout_draft_say (&draft, _ ("I pledge %s, to be forfeit if I fail."),
                           name_pledge (&draft, obligation));
  if (surety)
    chb_handout_draft_say (
        &draft,
        chb_handout_draft_about (&draft, chb_id (surety),
                                 _ ("%s stands surety for me, and what I do not pay, {he|she} will.")),
        chb_handout_draft_name (&draft, chb_id (surety)));
  chb_handout_draft_end_paragraph (&draft);

  if (!chb_handout_draft_knows (&draft, owing.debtor))
    chb_handout_draft_say (&draft, "%s", _ ("Though I keep my name to myself, my word is no less mine."));
  chb_handout_draft_say (
      &draft, "%s",
      is_knight ? _ (
          "This I swear on my honour as a knight. If I break faith, let the heralds cry it aloud and the lists be shut against me.")
                : _ ("This I swear on my good name. If I break faith, let it be cried in every market."));
  return chb_handout_draft_finish (&draft, "", draft.campaign->today);
}

static void
greet_debtor (ChbHandoutDraft *draft, ChbId creditor, ChbId debtor)
{
  chb_handout_draft_say (draft, _ ("To %s, from %s, such greeting as is due."),
                         chb_handout_draft_formal_name (draft, debtor),
                         chb_handout_draft_formal_name (draft, creditor));
  chb_handout_draft_end_paragraph (draft);
}

static void
warn_of_default (ChbHandoutDraft *draft, gconstpointer obligation)
{
  ChbDeedKind step;
  ChbDate day = chb_default_day (obligation, &step);
  const char *date = day ? chb_handout_draft_date (draft, MAX (day, draft->campaign->today)) : NULL;

  if (chb_credit_of (obligation)->denounced)
    chb_handout_draft_say (
        draft, "%s",
        _ ("The heralds have cried your name already, and the lists are shut to you until you pay."));
  else if (day && step == CHB_DEED_FORECLOSURE && chb_obligation_pledge (obligation))
    chb_handout_draft_say (draft, _ ("Fail, and on %s I shall take what you pledged: %s."), date,
                           name_pledge (draft, obligation));
  else if (day && step == CHB_DEED_SURETY && chb_obligation_surety (obligation))
    chb_handout_draft_say (
        draft,
        chb_handout_draft_about (
            draft, chb_id (chb_obligation_surety (obligation)),
            _ ("Fail, and on %s I shall go to %s, your surety, and {he|she} will learn what your word is worth.")),
        date, chb_handout_draft_name (draft, chb_id (chb_obligation_surety (obligation))));
  else if (day)
    chb_handout_draft_say (
        draft, _ ("Fail, and on %s I shall have you denounced at the lists, before all who ride there."),
        date);
  else
    chb_handout_draft_say (draft, "%s", _ ("I should be sorry to have to speak of it to others."));
}

ChbHandout *
chb_word_demand (gconstpointer obligation)
{
  ChbObligation owing = chb_obligation_read (obligation);
  ChbHandoutDraft draft = chb_handout_draft_begin (obligation, _ ("Letter of Demand"), CHB_WAX_BLACK);
  int late = draft.campaign->today - owing.next_due;
  const char *due = chb_handout_draft_date (&draft, owing.next_due);

  set_creditor (&draft, 0, obligation);
  set_debtor (&draft, 1, obligation);
  greet_debtor (&draft, owing.creditor, owing.debtor);
  chb_handout_draft_say (
      &draft,
      is_ransom (obligation) ? _ ("On %s I let you go free, on your word for a ransom of %s.")
                             : _ ("On %s you became my debtor for %s."),
      chb_handout_draft_date (&draft, owing.date), chb_handout_draft_money (&draft, owing.amount));
  chb_handout_draft_say (&draft,
                         owing.credit->accrued > 0 ? _ ("With the interest, you owe me %s today.")
                                                   : _ ("You owe me %s today."),
                         chb_handout_draft_money (&draft, owing.owed));
  if (late > 0)
    chb_handout_draft_say (&draft,
                           ngettext ("Payment fell due on %s. I have waited %d day, and I require it now.",
                                     "Payment fell due on %s. I have waited %d days, and I require it now.",
                                     (gulong) late),
                           due, late);
  else if (owing.credit->terms.service > 0)
    chb_handout_draft_say (&draft, _ ("I look for your service by %s."), due);
  else
    chb_handout_draft_say (&draft,
                           _ ("I look for %s by %s, and write so that the day does not slip your mind."),
                           chb_handout_draft_money (&draft, owing.next_sum), due);
  chb_handout_draft_end_paragraph (&draft);
  warn_of_default (&draft, obligation);
  return chb_handout_draft_finish (&draft, "", draft.campaign->today);
}

ChbHandout *
chb_word_demand_for_sum (gconstpointer record, ChbId creditor, ChbId debtor, ChbMoney sum)
{
  ChbHandoutDraft draft = chb_handout_draft_begin (record, _ ("Letter of Demand"), CHB_WAX_BLACK);

  chb_handout_draft_set_party (&draft, 0, _ ("The creditor"), creditor);
  chb_handout_draft_set_party (&draft, 1, _ ("The debtor"), debtor);
  greet_debtor (&draft, creditor, debtor);
  chb_handout_draft_say (
      &draft,
      _ ("I have cast up what stands between us, and find %s past its day. I have been patient, and I require it now, by the hand of the one who brings this."),
      chb_handout_draft_money (&draft, sum));
  chb_handout_draft_end_paragraph (&draft);
  chb_handout_draft_say (&draft, "%s", _ ("I should be sorry to have to speak of it to others."));
  return chb_handout_draft_finish (&draft, "", draft.campaign->today);
}

ChbHandout *
chb_word_receipt (gconstpointer obligation)
{
  ChbObligation owing = chb_obligation_read (obligation);
  const ChbRansom *ransom = is_ransom (obligation) ? obligation : NULL;
  gboolean has_ended = ransom ? ransom->ended : ((const ChbDebt *) obligation)->ended;
  ChbHandoutDraft draft = chb_handout_draft_begin (
      obligation, owing.owed > 0 || has_ended ? _ ("Receipt") : _ ("Receipt and Release"), CHB_WAX_GREEN);

  set_creditor (&draft, 0, obligation);
  set_debtor (&draft, 1, obligation);
  chb_handout_draft_say (
      &draft,
      ransom ? _ ("Let all know that I, %s, took the word of %s on %s for a ransom of %s.")
             : _ ("Let all know that I, %s, took the word of %s on %s for a debt of %s."),
      chb_handout_draft_formal_name (&draft, owing.creditor), chb_handout_draft_name (&draft, owing.debtor),
      chb_handout_draft_date (&draft, owing.date), chb_handout_draft_money (&draft, owing.amount));
  if (owing.paid > 0)
    chb_handout_draft_say (&draft,
                           chb_handout_draft_about (&draft, owing.debtor,
                                                    _ ("I have had %s of {him|her}, and have counted it.")),
                           chb_handout_draft_money (&draft, owing.paid));
  CHB_FOREACH_OF (ChbForfeit, forfeit, obligation)
    if (chb_handout_draft_knows (&draft, owing.debtor) && chb_handout_draft_knows (&draft, owing.creditor))
      chb_handout_draft_say (
          &draft, _ ("Towards that I took %s, at %s."),
          chb_handout_draft_keep (
              &draft,
              chb_describe_goods (chb_campaign_find (draft.campaign, forfeit->thing), forfeit->quantity)),
          chb_handout_draft_money (&draft, forfeit->value));
  if (owing.credit->served > 0)
    chb_handout_draft_say (
        &draft,
        chb_handout_draft_about (&draft, owing.debtor, _ ("{He|She} has served me to the worth of %s.")),
        chb_handout_draft_money (&draft, owing.credit->served));
  if (owing.pardoned > 0)
    chb_handout_draft_say (
        &draft,
        chb_handout_draft_about (&draft, owing.debtor, _ ("Of my own free will I forgive {him|her} %s.")),
        chb_handout_draft_money (&draft, owing.pardoned));
  if (ransom && ransom->traded)
    chb_handout_draft_say (
        &draft, "%s",
        chb_handout_draft_about (&draft, owing.debtor,
                                 _ ("{He|She} has been exchanged, prisoner for prisoner.")));
  chb_handout_draft_end_paragraph (&draft);
  if (owing.owed > 0)
    chb_handout_draft_say (&draft, _ ("There remains %s, the last of it due on %s."),
                           chb_handout_draft_money (&draft, owing.owed),
                           chb_handout_draft_date (&draft, owing.due));
  else if (has_ended)
    chb_handout_draft_say (&draft, "%s", _ ("What was left is a matter for the heirs."));
  else
    chb_handout_draft_say (
        &draft, "%s",
        chb_handout_draft_about (
            &draft, owing.debtor,
            _ ("Nothing more is owed. I release {him|her} from {his|her} word, and neither I nor my heirs shall ask it of {him|her} again.")));
  return chb_handout_draft_finish (&draft, "", draft.campaign->today);
}

ChbHandout *
chb_word_receipt_for_payment (const ChbTransfer *transfer)
{
  ChbHandoutDraft draft = chb_handout_draft_begin (transfer, _ ("Receipt"), CHB_WAX_GREEN);

  chb_handout_draft_set_party (&draft, 0, _ ("Received by"), transfer->to);
  chb_handout_draft_set_party (&draft, 1, _ ("Paid by"), transfer->from);
  chb_handout_draft_say (
      &draft,
      _ ("Let all know that %s has this day had from %s the sum of %s, in good coin, counted before witnesses."),
      chb_handout_draft_name (&draft, transfer->to), chb_handout_draft_name (&draft, transfer->from),
      chb_handout_draft_money (&draft, transfer->amount));
  chb_handout_draft_end_paragraph (&draft);
  if (chb_viewer_sees_transfer (&draft.viewer, transfer))
    chb_handout_draft_say (&draft, _ ("It is entered thus: “%s”."),
                           chb_handout_draft_keep (&draft, chb_transfer_describe (&draft.viewer, transfer)));
  chb_handout_draft_say (&draft, "%s", _ ("Whoever holds this paper shall not be asked for that sum again."));
  return chb_handout_draft_finish (&draft, "", transfer->date);
}
