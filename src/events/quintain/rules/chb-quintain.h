/* The Quintain, mounted and on foot: one run at it, as chb-run.h describes. */
#pragma once

#include "events/quintain/rules/chb-run.h"

extern const ChbRules chb_quintain_rules;
extern const ChbRules chb_foot_quintain_rules;

int chb_foot_quintain_eml (const ChbFighter *footman);
/* The terms of CHB_RUN_SPEAR's phrase. */
ChbFigures chb_foot_quintain_eml_sum (const ChbFighter *footman);
