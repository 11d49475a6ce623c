/* The rolls of chb-skill-rolls.h in words. */
#pragma once

#include "play/people/chb-skill-rolls.h"

/* "62 + 10 (modifier)" */
char *chb_describe_test_sum (const ChbLine *test);
/* "Heraldry, 37 against 62: marginal success" */
char *chb_describe_test (const ChbKnight *person, const char *key, const ChbLine *result);

/* "Improvement: d100, over 49" */
char *chb_describe_improvement_question (const ChbLine *question);
/* "Heraldry 62 − 13" */
char *chb_describe_improvement_sum (const ChbKnight *person, const char *key, const ChbLine *question);
/* Once it has been made: "Improvement, 80: Heraldry rises to 63". */
char *chb_describe_improvement (const ChbKnight *person, const char *key, const ChbLine *result);

/* "Practising Heraldry: 12 of 30 days", or "". */
char *chb_describe_practice (const ChbKnight *person);
