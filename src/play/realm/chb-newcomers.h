/* People who join a realm one at a time. Each is one change, and gives NULL on an error. */
#pragma once

#include "model/records/chb-knight.h"

/* A landless knight of 21 to 25 with a liege, unless he is a foreigner. Two in three are of a known house.
 * In a campaign without a realm he is a stranger, of any rank. */
ChbKnight *chb_realm_add_newcomer (ChbCampaign *campaign, GError **error);
/* A landless knight of 21 or more, of @parent's house and following: his son or daughter, or, if he is too
 * young to have one so old, his brother, sister or cousin. @parent may be dead. */
ChbKnight *chb_realm_add_child (ChbKnight *parent, GError **error);
/* A squire of 14 to 20 in the service of @master. An empty @name is generated, and he is of a known house. */
ChbKnight *chb_realm_add_squire (ChbKnight *master, const char *name, GError **error);
/* An unattached lady of a known house. */
ChbKnight *chb_realm_add_lady (ChbCampaign *campaign, GError **error);
