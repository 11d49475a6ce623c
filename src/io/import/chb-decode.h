/* Text files, as other programs save them. */
#pragma once

#include <glib.h>

/* To UTF-8 with "\n" line ends. @guess gets the name of the encoding, or NULL if that is one of Unicode's. A
 * well-known kind of document is refused by name. @line gets the line of a fault, or 0. */
char *chb_decode_text (GBytes *bytes, const char **guess, int *line, GError **error);
