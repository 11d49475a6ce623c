#include "model/records/chb-veil.h"

#include "model/store/chb-store-private.h"

void
chb_campaign_set_veiled (ChbCampaign *campaign, gboolean veiled)
{
  campaign->store->veiled = veiled;
  /* Their keys for sorting and searching follow the name that is shown. */
  CHB_FOREACH (ChbKnight, person, campaign)
    chb_record_info (person)->index (CHB_RECORD (person), +1);
  campaign->store->touched_kinds = G_MAXUINT;
  chb_campaign_announce (campaign);
}

gboolean
chb_is_veiled (gconstpointer record)
{
  return chb_campaign_of (record) && chb_campaign_of (record)->store->veiled;
}

gboolean
chb_is_masked (const ChbKnight *person)
{
  return *person->alias && chb_is_veiled (person);
}

const char *
chb_shown_name (const ChbKnight *person)
{
  return chb_is_masked (person) ? person->alias : person->name;
}

const char *
chb_shown_note (gconstpointer record, const char *note)
{
  return chb_is_veiled (record) ? "" : note;
}
