/* What comes round once a year: incomes, and the turnover of knights before the invitations.  */
#pragma once

#include "model/records/chb-tournament.h"
#include "play/chb-attendance.h"

/* These two work within an open change. */

/* If today is their day. Debtors then pay what they can. */
void chb_year_pay_incomes (ChbCampaign *campaign, ChbAttendance attendance);

/* People age and squires are knighted. Automatic knights refit or retire, and newcomers bring their number
 * back. */
gboolean chb_year_turn (const ChbTournament *coming, ChbAttendance attendance, GError **error);

ChbDate chb_year_income_day (const ChbCampaign *campaign, int year);
