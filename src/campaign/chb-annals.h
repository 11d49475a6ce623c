/* The long view of the realm: what became of its people in one year, and of one house over all the years. */
#pragma once

#include "campaign/chb-news.h"
#include "model/realm/chb-house.h"

/* The year of the campaign's first tournament. */
int chb_annals_first_year (const ChbCampaign *campaign);
/* Of ChbNewsItem, the oldest first and the counts last: the dead, their heirs, the champions, and those who
 * came and went. */
GArray *chb_annals_of_year (const ChbCampaign *campaign, int year, const ChbViewer *viewer);

/* Of ChbNewsItem, the oldest first. */
GArray *chb_annals_of_house (const ChbHouse *house, const ChbViewer *viewer);
/* Who heads it and what it holds, and how many of it live and have died. */
char *chb_annals_sum_up_house (const ChbHouse *house, const ChbViewer *viewer);
/* Those of which the viewer knows a member, by name. */
GPtrArray *chb_annals_houses (const ChbCampaign *campaign, const ChbViewer *viewer);
