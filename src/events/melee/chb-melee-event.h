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
/* The highest in rank, and then in renown. NULL for a team with nobody in it. */
ChbKnight *chb_melee_commander (const ChbEvent *event, ChbTeam team);
int chb_melee_count_prisoners (const ChbEvent *event, ChbTeam captors);

/* As the captive or the captor. That ties him to his team. */
gboolean chb_melee_is_in_a_capture (const ChbEntrant *entrant);
/* Before the day begins. */
gboolean chb_melee_change_team (ChbEntrant *entrant, GError **error);
/* For a day fought on a real table, before its outcome is entered. @captor may be NULL. */
gboolean chb_melee_record_fate (ChbEntrant *entrant, const ChbKnight *captor, int breaks, GError **error);
/* During the day, from the start of the present turn; afterwards, his ransom is pardoned. */
gboolean chb_melee_free_prisoner (ChbEntrant *entrant, GError **error);
/* Replaces the Grand Champion, as the winning commander may. */
gboolean chb_melee_name_champion (ChbEntrant *entrant, GError **error);

extern const ChbEventKind chb_melee_event;
extern const ChbPicture chb_melee_picture;
extern const ChbEventFormat chb_melee_format;
extern const ChbForecaster chb_melee_forecaster;
