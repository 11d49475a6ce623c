/* A campaign file, read whole: what a ChbOpenCampaign starts from. */
#pragma once

#include "io/campaign/chb-campaign-file.h"

typedef struct
{
  ChbStamp stamp; /* without its digest */
  GBytes *xml;
  ChbCampaign *campaign;
} ChbPreload;

/* Begins to read on a thread, so that it can be done while the toolkit starts. It takes no lock and writes
 * nothing. The next reading of that path uses the result, if the file is still the same. */
void chb_file_read_ahead (const char *path);
/* On any thread. */
gboolean chb_preload_make (ChbPreload *self, const char *path, GError **error);
void chb_preload_clear (ChbPreload *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbPreload, chb_preload_clear)
