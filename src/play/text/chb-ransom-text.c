#include "play/text/chb-ransom-text.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "model/records/chb-possession.h"
#include "play/bouts/chb-event-kind.h"

const char *
chb_describe_ransom_cause (const ChbRansom *ransom)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (ransom), ransom->cause);

  return bout ? chb_event_title (chb_parent (bout)) : _ ("Capture");
}

char *
chb_describe_goods (gconstpointer thing, int quantity)
{
  if (quantity > 1)
    return g_strdup_printf (_ ("%d × %s"), quantity, chb_possession_title (thing));
  if (*((const ChbPossession *) thing)->name)
    return g_strdup_printf (_ ("%s (%s)"), chb_possession_title (thing),
                            _ (chb_possession_gear (thing)->row.name));
  return g_strdup (chb_possession_title (thing));
}

char *
chb_describe_ransom_payments (const ChbRansom *ransom)
{
  return chb_ransom_payments_as_of (ransom, CHB_LAST_DATE);
}
