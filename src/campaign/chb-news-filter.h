/* Tidings through the filter of secrets. */
#pragma once

#include "campaign/chb-news.h"
#include "play/people/chb-viewer.h"

typedef GArray *(*ChbTell) (const ChbListener *listener, gconstpointer data);

/* Of ChbNewsItem, by date: those of @tell that @viewer may hear. Each names people as they were known at the
 * tournament that it is about, so that no line ties an alias to a name. */
GArray *chb_viewer_hear (const ChbViewer *viewer, const ChbCampaign *campaign, ChbTell tell,
                         gconstpointer data);

/* Whether a line that names people as they are known today gives nothing else away. */
gboolean chb_viewer_may_hear (const ChbViewer *viewer, const ChbCampaign *campaign, const ChbNewsItem *item);
