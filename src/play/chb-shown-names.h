/* Names as the window's viewer gives them, for widgets and for the messages of refused acts. */

#pragma once

#include "play/chb-viewer.h"

const char *chb_shown_name (const ChbKnight *person);
/* Of a person, a horse or a ChbAccount. */
const char *chb_shown_name_of (const ChbCampaign *campaign, ChbId id);

int chb_knight_compare_names (ChbKnight *a, ChbKnight *b);
void chb_knights_sort_by_name (GPtrArray *people);
/* What is shown of his name, alias and home, as chb_text_fold() leaves it. */
const char *chb_knight_search_text (gpointer person);
