/* A month of three tendays, with what stands on each day, the moon and the wind. "chosen" follows the choice
 * of a day. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_MONTH_VIEW (chb_month_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbMonthView, chb_month_view, CHB, MONTH_VIEW, ChbPage)

/* Today, until another is chosen; and again whenever time moves. */
ChbDate chb_month_view_get_day (ChbMonthView *self);
void chb_month_view_set_day (ChbMonthView *self, ChbDate day);

/* "15 Larane · wind force 1 · full moon" */
char *chb_describe_day (const ChbCampaign *campaign, ChbDate date);
