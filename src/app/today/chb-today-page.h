#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_TODAY_PAGE (chb_today_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbTodayPage, chb_today_page, CHB, TODAY_PAGE, ChbPage)
