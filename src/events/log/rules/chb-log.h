/* Log-hurling: three throws by one thrower, a step each. The score is the longest, in feet. The rules add the
 * log to the thrower's load. */
#pragma once

#include "rules/contest/chb-contest.h"

#define CHB_N_THROWS 3

typedef struct
{
  ChbContest contest;
  int throws; /* made so far */
  int total;  /* of their lengths, in feet */
} ChbLog;

typedef enum
{
  CHB_LOG_RUN_UP = CHB_CODE_OWN,
  CHB_LOG_HURL,
  CHB_LOG_FUMBLED,
  CHB_LOG_SIGN,
  CHB_LOG_SCATTER,
  CHB_LOG_THROW, /* ends each step: ChbThrowFigures */
} ChbLogCode;

CHB_NAME_FIGURES (ChbThrowFigures, feet /* 0 for a fumble */, best);

extern const ChbRules chb_log_rules;

int chb_log_eml (const ChbFighter *thrower, const ChbTables *tables);
/* The terms of CHB_LOG_HURL's phrase. */
ChbFigures chb_log_eml_sum (const ChbFighter *thrower, const ChbTables *tables);
