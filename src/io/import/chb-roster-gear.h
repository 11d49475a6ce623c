/* Keeping a person's converted armour and weapons in step with his Foundry actor's. */
#pragma once

#include "io/import/chb-roster.h"

/* Until he is given a kit or armour here. */
gboolean chb_gear_follows_actor (const ChbKnight *person);
gboolean chb_gear_differs_from_actor (const ChbKnight *person, const ChbRosterActor *actor);
/* Within an open change. What the actor no longer has goes to the outside world. */
void chb_gear_take_from_actor (ChbKnight *person, const ChbRosterActor *actor);
