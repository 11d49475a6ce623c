/* A cell's number as its format shows it: rounded, with its unit, or as a date. Whatever the workbook's
 * language, the decimal mark is a point and thousands are not grouped. */
#pragma once

#include <glib.h>

/* The code of one of the formats that an .xlsx file knows by number. */
const char *chb_builtin_format (int id);
/* By a format's code, such as "0%" or "d-mmm-yy". A date counts days from the end of 1899, or @from_1904. */
char *chb_number_by_format (double number, const char *code, gboolean from_1904);
/* By the text that an .ods file has beside the number, such as "2.400 d". */
char *chb_number_by_example (double number, const char *shown);
/* "690-05-16" if the ISO 8601 date is before 1900, and so one of the game's; otherwise NULL. */
char *chb_early_date (const char *iso);
