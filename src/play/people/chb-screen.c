#include "play/people/chb-screen.h"

#include "campaign/chb-news-filter.h"

static gboolean
is_masked_account (const ChbCampaign *campaign, ChbId account)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  return person && chb_is_masked (person);
}

ChbViewer
chb_screen_viewer (gconstpointer record)
{
  return chb_is_veiled (record) ? (ChbViewer){ CHB_AUDIENCE_PLAYERS, .stays_today = TRUE }
                                : (ChbViewer){ CHB_AUDIENCE_GM };
}

gboolean
chb_screen_hides_purse (const ChbCampaign *campaign, ChbId account)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);
  ChbViewer viewer = chb_screen_viewer (campaign);

  return person && chb_is_veiled (campaign) && !chb_viewer_sees_purse (&viewer, person);
}

gboolean
chb_screen_hides_transfer (const ChbTransfer *transfer)
{
  return is_masked_account (chb_campaign_of (transfer), transfer->from)
         || is_masked_account (chb_campaign_of (transfer), transfer->to);
}

gboolean
chb_screen_hides_terms (const ChbRansom *ransom)
{
  ChbViewer viewer = chb_screen_viewer (ransom);

  return chb_is_veiled (ransom) && !chb_viewer_sees_terms (&viewer, ransom);
}

gboolean
chb_screen_hides_figures (const ChbKnight *person, gboolean is_asked)
{
  ChbViewer viewer = chb_screen_viewer (person);

  viewer.reader = is_asked && person->player ? chb_id (person) : 0;
  return !chb_viewer_sees_figures (&viewer, person);
}

GArray *
chb_screen_sift (const ChbCampaign *campaign, GArray *news)
{
  ChbViewer viewer = chb_screen_viewer (campaign);

  for (guint i = news->len; i > 0; i--)
    if (!chb_viewer_may_hear (&viewer, campaign, &g_array_index (news, ChbNewsItem, i - 1)))
      g_array_remove_index (news, i - 1);
  return news;
}
