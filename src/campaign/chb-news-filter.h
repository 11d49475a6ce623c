/* Keeps secrets out of the news. Every public list of news is made through this. */

#pragma once

#include "campaign/chb-news.h"

/* For a source that covers a run of days. */
typedef struct
{
  const ChbCampaign *campaign;
  ChbDate first, last;
} ChbNewsSpan;

/* Of ChbNewsItem, under the names that @viewer knows. */
typedef GArray *(*ChbNewsSource) (const ChbViewer *viewer, gconstpointer data);

/* Those of @source's lines that @viewer may see. Each names people as they were known at the tournament that
 * it is about, so that no line ties an alias to a name. That keeps the source's order only for the GM and for
 * a viewer who stays in today. */
GArray *chb_news_gather (const ChbViewer *viewer, const ChbCampaign *campaign, ChbNewsSource source,
                         gconstpointer data);

/* One of several sources. Saying what all its lines are about spares it the wording of them for each of the
 * other tournaments. */
typedef struct
{
  ChbNewsSource source;
  gconstpointer data;
  gconstpointer about; /* NULL if that is not known */
} ChbNewsPart;

/* The same, of sources that follow each other. */
GArray *chb_news_gather_parts (const ChbViewer *viewer, const ChbCampaign *campaign, const ChbNewsPart *parts,
                               guint n_parts);
