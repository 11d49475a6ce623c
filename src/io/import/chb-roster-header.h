/* Finding a table's header, and understanding each heading in it. */
#pragma once

#include "io/import/chb-roster-choices.h"
#include "io/import/chb-row-source.h"

typedef struct
{
  char delimiter;
  int line;  /* 0 if no row has several cells */
  int score; /* 0 if the row is only the fullest, and none of its headings is known */
  int known;
  gboolean has_name;
} ChbHeader;

/* In the text or the sheet of @source, which has not been read from. */
ChbHeader chb_header_find (ChbRoster *roster, const char *file, const ChbRowSource *source);
/* A ChbHeading for each of @row's cells, or for @width of them if that is more. */
GArray *chb_header_read (ChbRoster *roster, const char *file, const ChbCsvRow *row, guint width);

/* The key of a heading as the GM types it: "Notes#2" is the second of that name, and "#3" the third column if
 * it has none. */
char *chb_heading_key (const char *text);
/* Whether the GM may give a column that meaning. It may be any heading that is known. */
gboolean chb_roster_knows_meaning (ChbRoster *roster, const char *meaning);
