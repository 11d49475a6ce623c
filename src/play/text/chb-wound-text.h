/* A wound's care, in words. */
#pragma once

#include "model/records/chb-injury.h"
#include "play/chb-viewer.h"
#include "rules/contest/chb-line.h"

/* Of ChbLine, the oldest first. NULL if a file has spoilt them. */
GArray *chb_wound_rolls (const ChbInjury *injury, GError **error);

/* "Healing, 37, marginal success: 7 IP left" */
char *chb_describe_wound_roll (const ChbInjury *injury, const ChbLine *roll);

/* "The Church of Peoni", a name, or "Nobody" */
const char *chb_describe_physician (const ChbViewer *viewer, const ChbInjury *injury);

/* "Closes about 9 Agrazhar", "Closed 24 Larane 720" or "Infected, at rate 3" */
char *chb_describe_prognosis (const ChbInjury *injury);
