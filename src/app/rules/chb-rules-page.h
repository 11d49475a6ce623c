#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_RULES_PAGE (chb_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbRulesPage, chb_rules_page, CHB, RULES_PAGE, ChbPage)
