/* Which questions a player who rolls what matters is stopped for, and which of them share a form. A prompt is
 * one stop: a question, or a form. Throughout, @lines is the transcript of one step so far. */
#pragma once

#include "rules/contest/chb-contest.h"

/* Whether it is a choice that belongs in a form. */
gboolean chb_prompt_is_declared (const ChbRules *rules, const ChbLine *question);
/* Whether the two are put to the same man. */
gboolean chb_prompt_same_man (const ChbRules *rules, const ChbLine *a, const ChbLine *b);
/* The line that @question would follow in one form, if it came after the first @count of @lines; or else -1.
 */
int chb_prompt_follows (const ChbRules *rules, const GArray *lines, guint count, const ChbLine *question);
/* Nobody gives up unasked, so for that choice it may change the value. */
gboolean chb_prompt_matters (const ChbRules *rules, const GArray *lines, ChbLine *question);
