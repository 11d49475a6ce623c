/* Who is named in the news where the crowd is counted. */
#pragma once

#include "model/records/chb-deed.h"
#include "play/chb-viewer.h"

/* A player character, someone starred, or a horse of theirs: all that befalls them is told. */
gboolean chb_is_notable (gconstpointer person_or_horse);
/* The same for this viewer. To the players, being singled out would give away a disguise or a star. */
gboolean chb_viewer_singles_out (const ChbViewer *self, gconstpointer person_or_horse);

/* A living player character's kinsman, liege, master, squire, heir or rival, as far as the viewer knows. */
gboolean chb_is_close_to_the_players (const ChbViewer *viewer, const ChbKnight *person);

/* For a deed of a life: whether it is rare, or about any of those, a lord or a champion. */
gboolean chb_deed_is_prominent (const ChbViewer *viewer, const ChbDeed *deed);
