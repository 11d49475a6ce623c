#include "model/records/chb-night.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbNight, mark.date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbNight, mark.deeds, "deeds", INT, NULL), .max = CHB_LAST_SERIAL },
  { CHB_FIELD (ChbNight, mark.injuries, "injuries", INT, NULL), .max = CHB_LAST_SERIAL },
  { CHB_FIELD (ChbNight, mark.ransoms, "ransoms", INT, NULL), .max = CHB_LAST_SERIAL },
  { CHB_FIELD (ChbNight, mark.transfers, "transfers", INT, NULL), .max = CHB_LAST_SERIAL },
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
