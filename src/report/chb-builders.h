/* The reports' builders, and what they share. */
#pragma once

#include "model/chb-entrant.h"
#include "report/chb-reports.h"

ChbDocument *chb_report_results (const ChbReportRequest *request);
ChbDocument *chb_report_bracket (const ChbReportRequest *request);
ChbDocument *chb_report_entries (const ChbReportRequest *request);
ChbDocument *chb_report_ransoms (const ChbReportRequest *request);
ChbDocument *chb_report_bout_sheets (const ChbReportRequest *request);

/* A document for the request's viewer, with the tournament's name under @title. */
ChbDocument *chb_report_begin (const ChbReportRequest *request, const char *title);
ChbViewer chb_report_viewer (const ChbReportRequest *request);
gboolean chb_report_covers (const ChbReportRequest *request, const ChbEvent *event);
/* The records of one kind among those that the request names, in the order of their ids. */
GPtrArray *chb_report_chosen (const ChbReportRequest *request, ChbKind kind);

/* What befell in an event, as a herald would tell it. */
void chb_write_account (ChbDocument *document, const ChbEvent *event);
/* Every entrant, the best first. */
void chb_write_placings (ChbDocument *document, const ChbEvent *event);

int chb_report_count_wins (const ChbEvent *event, const ChbKnight *person);
/* "£2", "a brooch worth £10"; "—" if none was paid. */
const char *chb_report_prize (ChbDocument *document, const ChbEvent *event);
