#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbTodayPage, chb_today_page, CHB, TODAY_PAGE, ChbPage)
