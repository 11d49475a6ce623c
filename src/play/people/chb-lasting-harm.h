/* Lasting harm is a deed that took 1 from an attribute. It stands until a later deed mends it. */
#pragma once

#include "model/records/chb-deed.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-tournament.h"

/* Whether it is a harm that had been done and not mended at that close, or today for NULL. */
gboolean chb_harm_stands (const ChbDeed *deed, const ChbTournament *closed);
/* Of ChbDeed, the oldest first: those that a person or a horse bears today. */
GPtrArray *chb_harms_of (gconstpointer patient);

/* Within an open change. @wound may be NULL. Gives NULL if the attribute can fall no further. A horse has
 * only its Endurance. */
ChbDeed *chb_harm_leave (gpointer patient, ChbAttribute attribute, const ChbInjury *wound);
/* Within an open change: as if it had never been done. */
void chb_harm_erase (ChbDeed *harm);

/* The GM's acts. Removing one gives the point back, and leaves what was recorded before today as it was. */
ChbDeed *chb_harm_enter (gpointer patient, ChbAttribute attribute, const ChbInjury *wound, GError **error);
gboolean chb_harm_remove (ChbDeed *harm, GError **error);
