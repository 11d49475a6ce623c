/* Reading what the table types. */

#pragma once

#include "rules/contest/chb-line.h"

/* The number under which a choice offers @option, counting only those that are offered. */
int chb_option_number (const ChbLine *question, int option);
/* Reads what was typed for a question. "00" is 100 on a d100, options count from 1, and "cs", "ms", "mf" or
 * "cf" asks a test for that result, which is a ruling. Several dice may be given one by one, as "3+4+2" or "3
 * 4 2". Nothing at all takes the program's roll. */
gboolean chb_read_answer (const ChbLine *question, const char *text, int *value, ChbSource *source,
                          GError **error);
