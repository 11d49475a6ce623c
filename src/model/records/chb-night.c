#include "model/records/chb-night.h"

#include <glib/gi18n-lib.h>

#include "model/store/chb-change.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbNight, mark.date, "date", DATE, NULL), .required = TRUE },
  CHB_MARK_FIELDS (ChbNight),
  { CHB_FIELD (ChbNight, title, "title", LINE, N_ ("Title")) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbNight, chb_night, .element = "night", .section = "game-nights")

ChbMark
chb_mark_now (const ChbCampaign *campaign)
{
  return (ChbMark){ campaign->today, (int) chb_campaign_last_serial (campaign, CHB_KIND_DEED),
                    (int) chb_campaign_last_serial (campaign, CHB_KIND_INJURY),
                    (int) chb_campaign_last_serial (campaign, CHB_KIND_RANSOM),
                    (int) chb_campaign_last_serial (campaign, CHB_KIND_TRANSFER) };
}

void
chb_mark_set_to_now (gpointer record, const ChbMark *mark)
{
  ChbMark now = chb_mark_now (chb_campaign_of (record));

  for (gsize offset = 0; offset < sizeof now; offset += sizeof (int))
    chb_set_field (record, chb_record_field (record, (const char *) mark + offset),
                   (ChbValue){ .number = G_STRUCT_MEMBER (int, &now, offset) });
}

int
chb_mark_compare (const ChbMark *a, const ChbMark *b)
{
  if (a->date != b->date)
    return a->date - b->date;
  /* No ledger ever goes back, so their sum orders the moments of a day. */
  return a->deeds - b->deeds + a->injuries - b->injuries + a->ransoms - b->ransoms + a->transfers
         - b->transfers;
}

ChbNight *
chb_night_nth (const ChbCampaign *campaign, guint number)
{
  ChbNight *night = CHB_FIRST (ChbNight, campaign);

  for (; night && number > 0; number--)
    night = chb_campaign_next (campaign, chb_id (night));
  return night;
}

int
chb_night_begun_today (const ChbCampaign *campaign)
{
  guint ended = chb_campaign_count (campaign, CHB_KIND_NIGHT);

  return ended > 0 && chb_night_nth (campaign, ended - 1)->mark.date == campaign->today ? (int) ended : 0;
}
