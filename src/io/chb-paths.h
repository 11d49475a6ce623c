#pragma once

#include <glib.h>

/* A folder in the build tree, if the program runs from there, and otherwise @installed. @in_tree is relative
 * to the program. */
char *chb_path_beside_program (const char *in_tree, const char *installed);
/* Sets up the locale and the translations. */
void chb_start_i18n (void);
