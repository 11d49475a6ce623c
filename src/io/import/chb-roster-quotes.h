/* Quotation marks in a table that may be plain text. Two of them can enclose other cells or other people's
 * rows. */
#pragma once

#include "io/chb-csv.h"

typedef struct
{
  char delimiter;
  gboolean is_spaced;    /* the header has a space after its separator */
  const GArray *columns; /* a ChbColumn for each heading */
} ChbTableShape;

/* Whether @row would also make sense with the marks around one of its cells taken for text. */
gboolean chb_row_reads_two_ways (const ChbCsvRow *row, const ChbTableShape *shape);
