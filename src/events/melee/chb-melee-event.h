/* The Grand Melee in a campaign. Its first bout is the battle, which has teams in place of sides; the men of
 * its state are the event's entrants, in order. Then each knight has a bout of his own at dusk. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"

/* The refusals that would keep an automatic knight from riding on the day. */
guint chb_melee_hindrances (const ChbEntrant *entrant);
/* FALSE for one who has left the event, or is hindered. A living player character decides for himself. */
gboolean chb_melee_takes_part (const ChbEntrant *entrant);
gboolean chb_melee_check_rides (const ChbEntrant *entrant, GError **error);
gboolean chb_melee_is_disguised (const ChbEntrant *entrant);
/* The foe whom he seeks or the friend whom he guards. NULL unless that knight is on the right team. */
ChbEntrant *chb_melee_mark (const ChbEntrant *entrant);

/* Within an open change: the ransom and the renown of a capture. */
void chb_melee_take_prisoner (const ChbBout *day_bout, ChbKnight *captive, ChbKnight *captor);

extern const ChbEventKind chb_melee_event;
extern const ChbPicture chb_melee_picture;
extern const ChbEventFormat chb_melee_format;
extern const ChbForecaster chb_melee_forecaster;
