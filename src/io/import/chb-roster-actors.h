/* Knowing an actor again: by the ids that an export gives, and by its document. */
#pragma once

#include "io/import/chb-roster.h"
#include "model/records/chb-injury.h"

/* Foundry's ids have 16 letters and digits. The same words make the same one. */
char *chb_actor_make_id (const char *format, ...) G_GNUC_PRINTF (1, 2);
gboolean chb_actor_is_id (const char *text);
/* The one that it came with, or else the one that it is exported under. */
char *chb_actor_id_for (const ChbKnight *person);
char *chb_actor_wound_id (const ChbInjury *injury);

ChbActorNews chb_actor_news (ChbRosterActor *actor, const ChbKnight *person);
