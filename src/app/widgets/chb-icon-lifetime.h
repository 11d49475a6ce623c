#pragma once

/* GTK loads icons in worker threads. If a worker drops the last reference to one, the icon theme's cache can
 * hand it to the main thread while it is being freed. This keeps such an icon alive, and in the cache. */
void chb_keep_icons_from_workers (void);
