/* What the herald remembers: titles, kin, rivals, old defeats and first tournaments. He recalls only what
 * came before, so his remarks on an old bout do not change, and nothing of anyone who is or was then in
 * disguise.
 */
#pragma once

#include "model/records/chb-bout.h"
#include "play/chb-viewer.h"

typedef enum
{
  CHB_REMARKS_BEFORE, /* these never tell how it ended */
  CHB_REMARKS_AFTER,  /* none until it has been fought */
} ChbRemarksTime;

/* Whole sentences, the most telling first. Most bouts have none. */
GStrv chb_bout_remarks (const ChbViewer *viewer, const ChbBout *bout, ChbRemarksTime when);
/* The same of an event's champion, if it has one. */
GStrv chb_champion_remarks (const ChbViewer *viewer, const ChbEvent *event);
