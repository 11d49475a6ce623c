/* News as list rows, each leading to the record that it is about. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "campaign/chb-news.h"

GtkListBox *chb_boxed_list_new (const char *placeholder);

AdwActionRow *chb_news_row_new (const ChbCampaign *campaign, const ChbNewsItem *item, gboolean dated);

/* A heading and a list for each topic, in place of what @box held. */
void chb_news_show (GtkBox *box, const ChbCampaign *campaign, const GArray *news, const char *placeholder);

/* In their order, and the other way round. A long list ends in a row that shows more, and keeps a reference
 * to @news for it. */
void chb_news_list_forwards (GtkListBox *list, const ChbCampaign *campaign, const GArray *news);
void chb_news_list_backwards (GtkListBox *list, const ChbCampaign *campaign, const GArray *news);
