/* The table of reports. */
#pragma once

#include "report/chb-document.h"

typedef struct
{
  const char *key;
  const char *title;
  ChbDocument *(*build) (const ChbTournament *tournament, ChbAudience audience);
} ChbReport;

/* Ends with a NULL key. */
extern const ChbReport chb_reports[];

/* NULL for an unknown key. */
const ChbReport *chb_report_find (const char *key);

ChbDocument *chb_report_results (const ChbTournament *tournament, ChbAudience audience);
ChbDocument *chb_report_ransoms (const ChbTournament *tournament, ChbAudience audience);
