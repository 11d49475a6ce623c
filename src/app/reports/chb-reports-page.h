#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbReportsPage, chb_reports_page, CHB, REPORTS_PAGE, ChbPage)

/* For "win.report", whose parameter is a report's key and perhaps the ids to print: "(smau)". */
void chb_reports_page_choose (ChbReportsPage *self, GVariant *choice);
