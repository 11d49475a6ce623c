/* Setting upright a table that lies on its side. */
#pragma once

#include "io/import/chb-roster-header.h"

/* So many of chb_heading_is_no_name() among the names show that they are headings. */
#define CHB_SURE_HEADINGS 2
#define CHB_SIDE_HEADINGS_WITHIN 60 /* lines of the header */

/* A workbook of one sheet that has the rows of @source as its columns, and the headings in its first row.
 * NULL unless the table surely has a person to a column. @source has not been read from. */
ChbWorkbook *chb_row_source_turn (const ChbRowSource *source, ChbHeader header);
