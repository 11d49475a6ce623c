#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbLedgersPage, chb_ledgers_page, CHB, LEDGERS_PAGE, ChbPage)
