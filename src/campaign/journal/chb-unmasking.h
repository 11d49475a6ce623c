/* A true name that is typed out is the GM's own text, which no viewer can hide. This tells him of it. */
#pragma once

#include "model/store/chb-campaign.h"

/* A sentence for the GM if the players would read in @words, which are in their stored form, the name of
 * someone who is in disguise, or his given name if nobody else has it. Otherwise NULL. */
char *chb_unmasking_warning (const ChbCampaign *campaign, const char *words);
/* The same for the title of a game night, which is plain text. */
char *chb_unmasking_title_warning (const ChbCampaign *campaign, const char *title);
