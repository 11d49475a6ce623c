/* The months between tournaments, in words. Whatever words a deed gives NULL if that would give away someone
 * in disguise. */
#pragma once

#include "model/months/chb-recurring.h"
#include "model/records/chb-deed.h"
#include "play/chb-viewer.h"

/* A month, an award, a payday or a happening. */
gboolean chb_deed_is_of_the_months (const ChbDeed *deed);
/* One of those. A happening that waits is worded as what would happen. */
char *chb_describe_deed_of_the_months (const ChbViewer *viewer, const ChbDeed *deed);
/* A run of chb_months_ending_with(), as one sentence. */
char *chb_describe_months (const ChbViewer *viewer, const GPtrArray *months);

/* For the GM: what taking a happening that stands would do. */
char *chb_explain_happening (const ChbViewer *viewer, const ChbDeed *deed);

/* "Serving Earl Troda Dariune: 12 of 30 days". Empty if he has chosen nothing. */
char *chb_describe_pastime (const ChbViewer *viewer, const ChbKnight *person);
/* What it would bring him, by the campaign's rules. */
char *chb_explain_pastime (const ChbViewer *viewer, const ChbKnight *person, ChbPastime pastime);

/* "A wage from Sir Odo to Wat", and "2s every month · next on 1 Halane". */
char *chb_recurring_title (const ChbViewer *viewer, const ChbRecurring *payment);
char *chb_recurring_describe_terms (const ChbRecurring *payment);
