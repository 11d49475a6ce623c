/* The turns of a life, in words: coming to the lists and leaving them, rising, dying and inheriting. */
#pragma once

#include "model/records/chb-deed.h"
#include "play/chb-viewer.h"

gboolean chb_deed_is_of_a_life (const ChbDeed *deed);

/* With the title that he had in the year of the deed, and his lordship: "Earl Troda Dariune of Balim".
 * Interned. */
const char *chb_name_at_deed (const ChbViewer *viewer, const ChbDeed *deed, ChbId person);

/* A death is told without its bout or its wound. NULL if another deed tells the same, or if it would give a
 * disguise away. */
char *chb_describe_life (const ChbViewer *viewer, const ChbDeed *deed);
/* What a deed that waits for the GM asks. */
char *chb_describe_matter (const ChbViewer *viewer, const ChbDeed *deed);
