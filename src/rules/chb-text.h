#pragma once

#include <glib.h>

/* Valid UTF-8 that XML can hold, with line ends as "\n". Unless @multiline, tabs and line ends become spaces.
 */
char *chb_text_clean (const char *text, gboolean multiline);
/* Without case or accents, for searching: "Hârn" becomes "harn". */
char *chb_text_fold (const char *text);
/* What two spellings of one name share: they may differ in case, spacing and Unicode form, but not accents.
 */
char *chb_text_name_key (const char *name);
/* For strcmp(). Accents do not send a name to the end, even in a locale that collates by bytes. */
char *chb_text_sort_key (const char *text);
