/* The GM's wording of a paper, which the campaign keeps. @kind, @record and @guest are as for
 * chb_word_handout(). */
#pragma once

#include "report/papers/chb-handouts.h"

/* Whether he wrote its text when the program's was other than that of @stock, as after a payment. */
gboolean chb_rewording_is_stale (const ChbHandout *stock, ChbHandoutKind kind, gconstpointer record,
                                 const ChbKnight *guest);
/* Puts whatever he has written in place of the program's words. */
void chb_rewording_apply (ChbHandout *handout, ChbHandoutKind kind, gconstpointer record,
                          const ChbKnight *guest);
/* One change: keeps those of the title, the wording and the dating that differ from the program's today. */
gboolean chb_rewording_keep (const ChbHandout *edited, ChbHandoutKind kind, gconstpointer record,
                             const ChbKnight *guest, GError **error);
