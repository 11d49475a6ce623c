/* Keeping a person's wounds in step with his Foundry actor's. */
#pragma once

#include "io/chb-json.h"
#include "io/import/chb-roster.h"
#include "model/records/chb-injury.h"

typedef struct
{
  const ChbRosterWound *wound; /* NULL if the actor no longer has it */
  ChbInjury *injury;           /* NULL if it is new here */
  int points, rate;            /* that it is to have */
} ChbWoundUpdate;

/* What the next import is compared with. */
json_object *chb_wounds_to_json (const ChbRosterActor *actor);
/* Of ChbWoundUpdate. @last is from the last import. If that is NULL, a wound that he lacks is added only with
 * @takes_all. */
GArray *chb_wounds_compare (const ChbRosterActor *actor, const ChbKnight *person, json_object *last,
                            gboolean takes_all);
/* Within an open change. */
void chb_wounds_update (ChbKnight *person, const GArray *updates);
