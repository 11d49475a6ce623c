#pragma once

#include <glib.h>

/* Valid UTF-8 that XML can hold, with line ends as "\n". Unless @multiline, tabs and line ends become spaces.
 */
char *chb_text_clean (const char *text, gboolean multiline);
/* One line in composed Unicode, with plain spaces, and none at either end. */
char *chb_text_tidy (const char *text);
/* The tidy beginning of a text of any length, to quote in a message. */
char *chb_text_excerpt (const char *text);
/* Without case or accents, for searching: "Hârn" becomes "harn". */
char *chb_text_fold (const char *text);
/* What two spellings of one name share: they may differ in case, spacing and Unicode form, but not accents.
 */
char *chb_text_name_key (const char *name);
/* For strcmp(). Accents do not send a name to the end, even in a locale that collates by bytes. */
char *chb_text_sort_key (const char *text);

/* One copy of it, which lasts as long as the program. GLib's own table leaks its index each time that it
 * grows, and a campaign has thousands of names. */
const char *chb_text_intern (const char *text);
/* The same, and frees it. Both give NULL for NULL. */
const char *chb_text_intern_take (char *text);

/* A user's line, fit to stand in a sentence. If it has right-to-left letters or direction controls, it is
 * wrapped in marks that keep them from reordering anything else, and interned. Otherwise it is @text itself.
 */
const char *chb_text_isolate (const char *text);
/* Without those marks, for whatever is stored, edited, compared or read by a script. */
char *chb_text_bare (const char *text);

/* Several times faster than printf, which matters for saves and transcripts. */
void chb_text_append_number (GString *out, gint64 number);
/* Appends @separator unless the list is empty, and returns the list. */
GString *chb_text_separate (GString *list, const char *separator);

/* Those of two texts that are not empty, with " · " between. */
char *chb_text_join (const char *first, const char *second);

/* A sentence that says "{he|she}" or "{his|her}" wherever it needs to, with the first or the second of each
 * pair. The result lives as long as @text. Choose before filling in names, so that they stay text. */
const char *chb_text_choose (const char *text, gboolean second) G_GNUC_FORMAT (1);
