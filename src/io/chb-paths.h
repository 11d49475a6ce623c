#pragma once

#include <glib.h>

/* A folder that came with this copy of the program, wherever it was put: @installed under its prefix's
 * "share", or else @in_tree under its build folder. NULL if there is neither. */
char *chb_path_beside_program (const char *installed, const char *in_tree);
/* Sets up the locale and the translations. */
void chb_start_i18n (void);
