/* Mentions in a text buffer. Each reads "@Odo Marel", under a tag that knows its stored form. */
#pragma once

#include <gtk/gtk.h>

#include "model/store/chb-campaign.h"

/* Inserts stored words at @at, which moves to their end. */
void chb_link_tags_insert (GtkTextIter *at, const ChbCampaign *campaign, const char *words,
                           const GdkRGBA *colour);
/* Each link whose name has been typed in or cut becomes ordinary text. */
void chb_link_tags_drop_broken (GtkTextBuffer *buffer);
gboolean chb_link_tags_cover (const GtkTextIter *at);
/* The whole buffer as stored words. */
char *chb_link_tags_read (GtkTextBuffer *buffer);
