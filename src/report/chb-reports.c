#include "report/chb-reports.h"

#include <glib/gi18n-lib.h>

const ChbReport chb_reports[] = {
  { "results", N_ ("Results"), chb_report_results },
  { "ransoms", N_ ("Ransoms"), chb_report_ransoms },
  { 0 },
};

const ChbReport *
chb_report_find (const char *key)
{
  for (const ChbReport *report = chb_reports; report->key; report++)
    if (g_str_equal (report->key, key))
      return report;
  return NULL;
}
