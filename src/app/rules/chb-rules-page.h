#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbRulesPage, chb_rules_page, CHB, RULES_PAGE, ChbPage)

/* Turns to the table with that key, and narrows it to the rows and columns that have the @words. */
void chb_rules_page_find (ChbRulesPage *self, const char *key, const char *words);
