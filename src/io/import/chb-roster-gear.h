/* Keeping a person's converted armour and weapons in step with his Foundry actor's. */
#pragma once

#include "io/chb-json.h"
#include "io/import/chb-roster.h"

/* Until he is given a kit or armour here. */
gboolean chb_gear_follows_actor (const ChbKnight *person);
/* An array with an object for each piece. */
json_object *chb_gear_to_json (const ChbRosterActor *actor);
/* Of two such arrays, which may be NULL: the pieces of @all that are left once those of @some are taken out.
 */
json_object *chb_gear_subtract (json_object *all, json_object *some);
/* Within an open change, once he has @row's skills. What he still has of @lost goes to the outside world,
 * unless the actor has only put it on or away. */
void chb_gear_exchange (ChbKnight *person, const ChbRosterRow *row, json_object *lost, json_object *gained);
