/* Generates a field of knights who have houses, manors and lieges. */
#pragma once

#include "model/store/chb-campaign.h"
#include "play/realm/chb-peerage.h"

typedef enum
{
  CHB_REALM_KALDOR,
  CHB_REALM_INVENTED,
  CHB_REALM_NONE
} ChbRealmKind;

extern const ChbTerm chb_realm_kinds[];

/* NULL for no realm. */
ChbPeerage *chb_peerage_of_kind (const ChbCampaign *campaign, ChbRealmKind kind);

/* Adds exactly so many knights and commoners. If the campaign has no crown and the knights are enough, the
 * lords are among them, and the King and his court come too. Without a realm they are all strangers. */
gboolean chb_generate_field (ChbCampaign *campaign, ChbRealmKind kind, int knights, int commoners,
                             GError **error);
/* The same with these lords, however small the field; it must have room for them. Without a @peerage the
 * knights follow whatever lords there are. */
gboolean chb_generate_field_under (ChbCampaign *campaign, const ChbPeerage *peerage, int knights,
                                   int commoners, GError **error);
