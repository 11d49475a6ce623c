/* Text files, as other programs save them. */
#pragma once

#include <glib.h>

/* To UTF-8 with "\n" line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252; @guessed tells of the last. A
 * workbook or another well-known kind of file is refused by name. @line gets the line of a fault, or 0. */
char *chb_decode_text (GBytes *bytes, gboolean *guessed, int *line, GError **error);
