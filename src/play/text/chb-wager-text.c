#include "play/text/chb-wager-text.h"

#include <glib/gi18n-lib.h>

#include "play/bouts/chb-event-kind.h"

char *
chb_wager_describe_subject (const ChbViewer *viewer, const ChbWager *wager)
{
  const ChbCampaign *campaign = chb_campaign_of (wager);

  if (wager->opponent)
    return g_strdup_printf (_ ("%s to beat %s"), chb_viewer_name_of (viewer, campaign, wager->backed),
                            chb_viewer_name_of (viewer, campaign, wager->opponent));
  /* Translators: a person, then a title such as “Champion of the Joust”. */
  return g_strdup_printf (_ ("%s to be %s"), chb_viewer_name_of (viewer, campaign, wager->backed),
                          _ (chb_event_kind (chb_parent (wager))->champion));
}

char *
chb_wager_describe (const ChbViewer *viewer, const ChbWager *wager)
{
  static const char *const sentences[] = {
    /* Translators: a person, an amount, what it is staked on, and the odds. */
    [CHB_WAGER_OPEN] = N_ ("%s has %s on %s, at %s."),
    [CHB_WAGER_WON] = N_ ("%s staked %s on %s, at %s, and won."),
    [CHB_WAGER_LOST] = N_ ("%s staked %s on %s, at %s, and lost."),
    [CHB_WAGER_RETURNED] = N_ ("%s staked %s on %s, at %s. The stake was returned."),
  };
  g_autofree char *stake = chb_money_describe (wager->stake);
  g_autofree char *subject = chb_wager_describe_subject (viewer, wager);
  g_autofree char *price = chb_price_describe (wager->price);

  return g_strdup_printf (_ (sentences[wager->state]),
                          chb_viewer_name_of (viewer, chb_campaign_of (wager), wager->backer), stake, subject,
                          price);
}
