/* Delimited text as spreadsheets save it. */
#pragma once

#include <glib.h>

typedef struct
{
  int line;         /* on which the row begins */
  GPtrArray *cells; /* of strings */
} ChbCsvRow;

/* To UTF-8 with "\n" line ends, from UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
char *chb_csv_decode (GBytes *bytes, GError **error);
/* Of ChbCsvRow, without the empty ones. @open_quote gets the line of a quote that is never closed, or 0. */
GArray *chb_csv_parse (const char *text, char delimiter, int *open_quote);

/* Text that a spreadsheet would take for a formula gets an apostrophe, which chb_csv_parse() takes off. */
void chb_csv_append_text (GString *out, const char *text);
