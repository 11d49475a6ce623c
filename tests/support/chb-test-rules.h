/* What the tests of every layer share. It needs the rules layer only. */
#pragma once

#include "rules/contest/chb-contest.h"

/* The stock tables, read from data/tables.xml. */
const ChbTables *chb_test_tables (void);

/* One answer of a script: the code of the question that it expects, and the value to give. */
typedef struct
{
  int code;
  int value;
} ChbCue;

#define CHB_END_OF_SCRIPT (-1)
#define CHB_SCRIPT(...) ((const ChbCue[]){ __VA_ARGS__, { CHB_END_OF_SCRIPT, 0 } })

/* Plays one step by stopping at every question, as the table would. A choice that the script does not mention
 * is made automatically. It fails unless the rolls asked for are just the script's. Returns the transcript.
 */
GArray *chb_test_play_step (const ChbRules *rules, ChbContest *contest, const ChbTables *tables,
                            const ChbCue *script);
/* The same, but the dice make the rolls that the script does not mention. */
GArray *chb_test_play_step_loosely (const ChbRules *rules, ChbContest *contest, const ChbTables *tables,
                                    const ChbCue *script);
/* Stops at every question, and makes every choice at random. */
GArray *chb_test_step_at_random (const ChbRules *rules, ChbContest *contest, const ChbTables *tables,
                                 ChbRng *rng);

/* The @nth line, from 0, with that code; NULL if there is none. */
const ChbLine *chb_test_find_line (const GArray *transcript, int code, int nth);
