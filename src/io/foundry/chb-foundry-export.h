/* People as files for Foundry's Import Data, and for its command-line packer. The campaign is unchanged. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"

/* One file for each of @people in @folder, which is made if need be. @report, which may be NULL, gets a line
 * for each. */
gboolean chb_foundry_export (const GPtrArray *people, const char *folder, GString *report, GError **error);

/* He came from Foundry, but his actor was not kept, so that his file would replace it with a new one. */
gboolean chb_foundry_lacks_actor (const ChbKnight *person);
/* Those from Foundry who entered it. */
GPtrArray *chb_foundry_people_of (const ChbTournament *tournament);
