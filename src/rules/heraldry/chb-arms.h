/* Arms as a campaign keeps them: a text that is either the code of a ChbCoat or a blazon as it was typed. */
#pragma once

#include "rules/heraldry/chb-blazon-parser.h"

/* Whether they have the form of a code, be it a good one or not. */
gboolean chb_arms_is_code (const char *arms);
/* FALSE if @arms are neither. A blazon may leave @doubts, which can be NULL, and is painted without them. */
gboolean chb_arms_read (const char *arms, ChbDesign *design, ChbDoubts *doubts, GError **error);
gboolean chb_arms_check (const char *arms, GError **error);
/* What to tell of the words in doubt; NULL if there are none, or if the arms cannot be read at all. */
char *chb_arms_describe_doubts (const char *arms);

/* The text to keep for what was typed: one line, or the code if it is just that code's blazon. */
char *chb_arms_tidy (const char *typed);
/* The typed words, or a code's blazon in the user's language. */
char *chb_arms_blazon (const char *arms);
/* The same in English, to be edited and read again. */
char *chb_arms_english_blazon (const char *arms);
/* Whether a simple coat is painted just like them. */
gboolean chb_arms_to_coat (const char *arms, ChbCoat *coat);

/* The arms of a son, counted from 0 for the eldest: @arms with a label, a crescent, a mullet and so on, in a
 * tincture that stands out. The tenth has a label again, in another tincture. NULL if @arms cannot be read,
 * or have no room for more. */
char *chb_arms_add_difference (const char *arms, guint son);

gboolean chb_design_equal (const ChbDesign *a, const ChbDesign *b);
/* No metal on metal, and no colour on colour. Furs and divided fields take either. */
gboolean chb_design_keeps_the_rule (const ChbDesign *self);
