/* Where Foundry keeps its packs of actors. */
#pragma once

#include <glib.h>

/* The paths of the packs that @path stands for: each a LevelDB's folder or a ".db" file. @path may be a
 * LevelDB or one of its files, or a world's or a module's folder or manifest. NULL if it is none of these. */
GPtrArray *chb_foundry_find_packs (const char *path);
