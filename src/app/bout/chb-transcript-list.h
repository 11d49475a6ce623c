#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-bout.h"

/* Fills a list with some lines of a bout's transcript: its story between the herald's remarks and, if
 * @with_rolls, every roll and sum. While the bout is under way, activating a roll or a choice asks for a
 * ruling. */
void chb_transcript_list_fill (GtkListBox *list, ChbBout *bout, const GArray *lines, guint first, guint end,
                               gboolean with_rolls);
