/* The GM's rulings on one knight in the Grand Melee. Each is one change. */
#pragma once

#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-entrant.h"

/* While the day is under way, these three take effect as the present turn ends. @mark is the foe or the
 * friend, and NULL for any other aim. */
gboolean chb_melee_set_aim (ChbEntrant *entrant, ChbMeleeAim aim, const ChbKnight *mark, GError **error);
/* He attacks first. A day that has not begun does. */
gboolean chb_melee_arrange (ChbEntrant *entrant, const ChbKnight *foe, GError **error);
/* At any time until the close. After the day his ransom follows, unless something has been done about it. */
gboolean chb_melee_name_captor (ChbEntrant *entrant, ChbKnight *captor, GError **error);

/* His aim as it stands or has been ordered, and its @mark. @day is the state of a day under way, or NULL. */
ChbMeleeAim chb_melee_read_aim (const ChbEntrant *entrant, const ChbMelee *day, const ChbKnight **mark);

/* For a day fought on a real table, before its outcome is entered. @captor may be NULL. */
gboolean chb_melee_record_fate (ChbEntrant *entrant, const ChbKnight *captor, int breaks, GError **error);
/* During the day, from the start of the present turn; afterwards, his ransom is pardoned. */
gboolean chb_melee_free_prisoner (ChbEntrant *entrant, GError **error);
/* Within an open change, while the day is under way. */
gboolean chb_melee_send_off (const ChbEntrant *entrant, GError **error);
/* Replaces the Grand Champion, as the winning commander may. */
gboolean chb_melee_name_champion (ChbEntrant *entrant, GError **error);
