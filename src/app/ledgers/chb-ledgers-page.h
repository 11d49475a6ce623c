#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_LEDGERS_PAGE (chb_ledgers_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbLedgersPage, chb_ledgers_page, CHB, LEDGERS_PAGE, ChbPage)
