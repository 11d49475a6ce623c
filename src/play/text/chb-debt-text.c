#include "play/text/chb-debt-text.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-forfeit.h"
#include "model/records/chb-possession.h"
#include "play/chb-titles.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-defaults.h"
#include "play/text/chb-ransom-text.h"

static const char *
name_of (const ChbViewer *viewer, gconstpointer record, ChbId account)
{
  return chb_viewer_styled_name_of (viewer, chb_campaign_of (record), account);
}

/* The name of a horse or a sword would give away its old owner, or its new. */
static char *
describe_thing (const ChbViewer *viewer, gconstpointer record, ChbId id)
{
  gconstpointer thing = chb_campaign_find (chb_campaign_of (record), id);

  return chb_viewer_knows (viewer, chb_obligation_debtor (record))
                 && chb_viewer_knows (viewer, chb_parent (thing))
             ? chb_describe_goods (thing, 1)
             : g_strdup (_ (chb_possession_gear (thing)->row.name));
}

const char *
chb_describe_obligation_kind (gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_RANSOM
             ? _ ("Ransom")
             : chb_terms_label (chb_debt_origins, ((const ChbDebt *) record)->origin);
}

GStrv
chb_list_terms (const ChbViewer *viewer, gconstpointer record)
{
  const ChbDebtTerms *terms = &chb_credit_of (record)->terms;
  GPtrArray *phrases = g_ptr_array_new ();
  g_autofree char *interest = chb_interest_to_string (terms->interest);
  g_autofree char *pledge = terms->pledge ? describe_thing (viewer, record, terms->pledge) : NULL;

  if (terms->interest > 0)
    g_ptr_array_add (phrases, g_strdup_printf (_ ("%s%% a month"), interest));
  if (terms->instalments > 1)
    g_ptr_array_add (phrases,
                     g_strdup_printf (ngettext ("%d instalments, %d day apart",
                                                "%d instalments, %d days apart", (gulong) terms->interval),
                                      terms->instalments, terms->interval));
  if (terms->service > 0)
    g_ptr_array_add (phrases, g_strdup_printf (ngettext ("%d day of service", "%d days of service",
                                                         (gulong) terms->service),
                                               terms->service));
  if (pledge)
    g_ptr_array_add (phrases, g_strdup_printf (_ ("%s as a pledge"), pledge));
  if (terms->surety)
    g_ptr_array_add (phrases,
                     chb_viewer_knows (viewer, CHB_FIND (ChbKnight, chb_campaign_of (record), terms->surety))
                         ? g_strdup_printf (_ ("%s as surety"), name_of (viewer, record, terms->surety))
                         : g_strdup (_ ("a surety")));
  g_ptr_array_add (phrases, NULL);
  return (GStrv) g_ptr_array_free (phrases, FALSE);
}

char *
chb_describe_terms (const ChbViewer *viewer, gconstpointer record)
{
  g_auto (GStrv) phrases = chb_list_terms (viewer, record);

  return g_strjoinv (", ", phrases);
}

char *
chb_describe_next_due (gconstpointer record)
{
  ChbObligation self = chb_obligation_read (record);
  g_autoptr (GArray) schedule = chb_obligation_schedule (record);
  g_autofree char *next = chb_date_describe (self.next_due), *last = chb_date_describe (self.due);
  g_autofree char *sum = NULL;
  gboolean is_late = self.next_due < chb_campaign_of (record)->today;

  if (schedule->len == 0)
    return g_strdup (_ ("Nothing more is owed"));
  sum = chb_money_describe (g_array_index (schedule, ChbInstalment, 0).sum);
  if (schedule->len > 1)
    return g_strdup_printf (is_late ? _ ("%s was due on %s, and the rest by %s")
                                    : _ ("%s is due on %s, and the rest by %s"),
                            sum, next, last);
  if (is_late)
    return g_strdup_printf (_ ("Overdue since %s"), next);
  return g_array_index (schedule, ChbInstalment, 0).sum > self.owed
             ? g_strdup_printf (_ ("Due %s, when it will be %s"), next, sum)
             : g_strdup_printf (_ ("Due %s"), next);
}

char *
chb_describe_default_to_come (gconstpointer record)
{
  ChbDeedKind step;
  ChbDate day = chb_default_day (record, &step);
  g_autofree char *date = NULL;

  if (day == 0 || day > CHB_LAST_DATE)
    return NULL;
  date = chb_date_describe (day);
  return g_strdup_printf (
      step == CHB_DEED_FORECLOSURE ? _ ("Unless it is paid, the pledge is forfeit from %s")
      : step == CHB_DEED_SURETY    ? _ ("Unless it is paid, the surety must pay from %s")
                                   : _ ("Unless it is paid, the debtor can be denounced from %s"),
      date);
}

static char *
describe_forfeit (const ChbViewer *viewer, gconstpointer record, const ChbDeed *foreclosure)
{
  CHB_FOREACH_NEWEST_OF (ChbForfeit, forfeit, record)
    if (forfeit->date == foreclosure->date && forfeit->value <= foreclosure->amount
        && (forfeit->value == foreclosure->amount || chb_obligation_read (record).owed == 0))
      return describe_thing (viewer, record, forfeit->thing);
  return g_strdup (_ ("a pledge"));
}

char *
chb_describe_debt_deed (const ChbViewer *viewer, const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  gconstpointer record = chb_campaign_find (campaign, deed->cause);
  const char *debtor = name_of (viewer, deed, deed->subject);
  const char *creditor = name_of (viewer, deed, deed->to ? deed->to : chb_obligation_read (record).creditor);
  g_autofree char *sum = chb_money_describe (deed->amount), *pledge = NULL;

  if (!chb_viewer_sees_obligation (viewer, record)
      || !chb_viewer_knows (viewer, CHB_FIND (ChbKnight, campaign, deed->subject))
      || !chb_viewer_knows (viewer, CHB_FIND (ChbKnight, campaign, deed->to))
      || !chb_viewer_knows (viewer, CHB_FIND (ChbKnight, campaign, deed->from)))
    return NULL;
  switch (deed->what)
    {
    case CHB_DEED_NEW_TERMS:
      return g_strdup_printf (_ ("%s agrees new terms with %s for %s"), debtor, creditor, sum);
    case CHB_DEED_HAGGLING:
      return g_strdup_printf (_ ("%s haggles with %s, and the ransom is %s"), debtor, creditor, sum);
    case CHB_DEED_FORGIVENESS:
      return g_strdup_printf (_ ("%s forgives %s a debt of %s"), creditor, debtor, sum);
    case CHB_DEED_SERVICE:
      return g_strdup_printf (ngettext ("%s serves %s for %d day, in place of %s",
                                        "%s serves %s for %d days, in place of %s", (gulong) deed->figure),
                              debtor, creditor, deed->figure, sum);
    case CHB_DEED_ARREARS:
      return g_strdup_printf (_ ("%s pays %s the %s that is overdue, rather than default"), debtor, creditor,
                              sum);
    case CHB_DEED_FORECLOSURE:
      pledge = describe_forfeit (viewer, record, deed);
      return g_strdup_printf (_ ("%s forfeits %s, worth %s, to %s"), debtor, pledge, sum, creditor);
    case CHB_DEED_SURETY:
      return deed->amount > 0
                 ? g_strdup_printf (_ ("%s pays %s to %s, as surety for %s"),
                                    name_of (viewer, deed, deed->from), sum, creditor, debtor)
                 : g_strdup_printf (_ ("%s is called on as surety for %s, and has nothing to pay with"),
                                    name_of (viewer, deed, deed->from), debtor);
    case CHB_DEED_DENUNCIATION:
      return g_strdup_printf (_ ("%s is denounced by %s for a debt of %s"), debtor, creditor, sum);
    default:
      return g_strdup_printf (_ ("%s relents, and gives %s more time to pay"), creditor, debtor);
    }
}

char *
chb_describe_default_offer (const ChbViewer *viewer, const ChbDeed *offer)
{
  gconstpointer record = chb_campaign_find (chb_campaign_of (offer), offer->cause);
  ChbObligation self = chb_obligation_read (record);
  const char *debtor = name_of (viewer, offer, self.debtor),
             *creditor = name_of (viewer, offer, self.creditor);
  gconstpointer pledge = chb_obligation_pledge (record);
  g_autofree char *owed = chb_money_describe (self.owed), *thing = NULL, *worth = NULL;

  if (pledge)
    {
      thing = chb_describe_goods (pledge, 1);
      worth = chb_money_describe (chb_possession_price (pledge));
      return g_strdup_printf (_ ("%s has not paid %s, and %s would take the pledge: %s, worth %s"), debtor,
                              owed, creditor, thing, worth);
    }
  if (chb_obligation_surety (record))
    return g_strdup_printf (_ ("%s has not paid %s, and %s would call on the surety, %s"), debtor, owed,
                            creditor, name_of (viewer, offer, self.credit->terms.surety));
  return g_strdup_printf (
      chb_viewer_pronouns (viewer, chb_obligation_debtor (record),
                           _ ("%s has not paid %s, and %s would denounce {him|her} at the lists")),
      debtor, owed, creditor);
}
