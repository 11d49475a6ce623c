/* The players' thread through a day that runs on between their questions. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-event.h"
#include "play/chb-viewer.h"

/* Makes untold each of the @lines before @end that names no player character, but for the heading of a turn
 * in which one is named. They keep their places, so that a ruling can still find its line. */
void chb_melee_keep_players_lines (const ChbViewer *viewer, const ChbEvent *event, GArray *lines, guint end);

/* How the players' encounters have ended since the last of their rolls and choices, or NULL if none has. The
 * day may have run on for turns since then. It is NULL too for any bout but a Melee's day. */
char *chb_melee_tell_last_encounter (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines);
