/* The Ring: one run at it, as chb-run.h describes. Nobody is hit, so the score is clean or missed. */
#pragma once

#include "events/quintain/rules/chb-run.h"

extern const ChbRules chb_ring_rules;

int chb_ring_eml (const ChbFighter *rider, const ChbTables *tables);
/* The terms of CHB_RUN_RING's phrase. */
ChbFigures chb_ring_eml_sum (const ChbFighter *rider, const ChbTables *tables);
