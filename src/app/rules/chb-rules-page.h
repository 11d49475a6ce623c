#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbRulesPage, chb_rules_page, CHB, RULES_PAGE, ChbPage)
