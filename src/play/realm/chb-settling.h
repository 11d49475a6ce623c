/* Gives a place in a realm to people who are in the campaign already. */
#pragma once

#include "play/realm/chb-founding.h"

/* One change that gives the living whatever they lack of an age, a house, a fief and a liege. Nobody is
 * renamed, no arms change and no knight is added. Without a crown, the King and his court come too, and the
 * earls and barons take the fiefs of that @kind of realm. It is refused if there is nothing to give. */
gboolean chb_realm_settle_people (ChbCampaign *campaign, ChbRealmKind kind, GError **error);
