#include "campaign/chb-horse-fair.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/store/chb-change.h"
#include "play/money/chb-breeding.h"
#include "play/money/chb-payments.h"
#include "play/tournament/chb-programme.h"

static gboolean
could_be_sold (const ChbHorse *horse)
{
  return !horse->possession.record.parent && !horse->dead && chb_horse_is_of_working_age (horse);
}

/* 0 for a dealer's horse. */
static ChbDate
day_sold (const ChbHorse *horse)
{
  CHB_FOREACH_NEWEST_OF (ChbDeed, deed, horse)
    if (deed->what == CHB_DEED_NEW_OWNER)
      return deed->date;
  return 0;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return day_sold (*(const ChbHorse *const *) b) - day_sold (*(const ChbHorse *const *) a);
}

static void
bring_dealers_horse (ChbCampaign *campaign, ChbRole role)
{
  ChbHorse *horse =
      chb_horse_breed (campaign, chb_tables_first_with_role (chb_campaign_tables (campaign), role));

  chb_horse_vary (horse);
  CHB_SET (horse, is_at_fair, TRUE);
}

void
chb_fair_open (ChbCampaign *campaign)
{
  /* A third of the places are the dealers' whatever has been sold. */
  static const ChbRole dealers[] = { CHB_ROLE_WAR_HORSE, CHB_ROLE_RIDING_HORSE, CHB_ROLE_WAR_HORSE,
                                     CHB_ROLE_BAGGAGE_HORSE };
  guint places = (guint) chb_campaign_tables (campaign)->stable.fair, taken;
  g_autoptr (GPtrArray) sold = g_ptr_array_new ();

  CHB_FOREACH (ChbHorse, horse, campaign)
    if (could_be_sold (horse) && day_sold (horse) > 0)
      g_ptr_array_add (sold, horse);
  g_ptr_array_sort (sold, compare_latest_first);
  taken = MIN (sold->len, places - places / 3);
  for (guint i = 0; i < taken; i++)
    CHB_SET ((ChbHorse *) sold->pdata[i], is_at_fair, TRUE);
  for (guint i = 0; i < places - taken; i++)
    bring_dealers_horse (campaign, dealers[i % G_N_ELEMENTS (dealers)]);
}

void
chb_fair_close (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbHorse, horse, campaign)
    if (horse->is_at_fair)
      CHB_SET (horse, is_at_fair, FALSE);
}

ChbDate
chb_fair_open_since (const ChbCampaign *campaign)
{
  const ChbTournament *royal = chb_tournament_coming (campaign);
  const ChbOccasion *registration = royal ? chb_calendar_find (royal, CHB_BUSINESS_REGISTRATION, NULL) : NULL;

  return registration && registration->done ? registration->date : 0;
}

static gboolean
is_offered (const ChbHorse *horse, ChbDate since)
{
  return since > 0 && could_be_sold (horse) && (horse->is_at_fair || day_sold (horse) >= since);
}

GPtrArray *
chb_fair_horses (const ChbCampaign *campaign)
{
  ChbDate since = chb_fair_open_since (campaign);
  GPtrArray *horses = g_ptr_array_new ();

  CHB_FOREACH (ChbHorse, horse, campaign)
    if (is_offered (horse, since))
      g_ptr_array_add (horses, horse);
  return horses;
}

gboolean
chb_fair_buy (ChbHorse *horse, ChbKnight *buyer, ChbMoney price, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (horse);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Purchase"));
  ChbPayment payment = {
    CHB_REASON_PURCHASE, chb_id (buyer), CHB_ACCOUNT_WORLD, price, .subject = horse->possession.kind,
    .quantity = 1
  };
  ChbDeed *deed;

  if (!is_offered (horse, chb_fair_open_since (campaign)))
    return chb_refuse (error, _ ("%s is not for sale at the fair"), chb_possession_title (horse));
  if (!buyer || buyer->state == CHB_STATE_DEAD)
    return chb_refuse (error, _ ("Choose a living person to buy it"));
  if (!chb_pay (campaign, &payment, error))
    return FALSE;
  chb_set_parent (horse, buyer);
  CHB_SET (horse, is_at_fair, FALSE);
  deed = chb_deed_add (campaign, CHB_DEED_NEW_OWNER, horse, NULL);
  CHB_SET (deed, to, chb_id (buyer));
  return chb_change_commit (change);
}
