/* Debts and ransoms in words. A @record is as in play/money/chb-obligation.h, and the caller has asked
 * chb_viewer_sees_obligation(), but for the two that take a deed. */
#pragma once

#include "model/records/chb-deed.h"
#include "play/money/chb-obligation.h"

/* "Ransom", "Loan" */
const char *chb_describe_obligation_kind (gconstpointer record);
/* A phrase for each term beyond its day, such as "2% a month" or "Sir Odo as surety". It may be empty. */
GStrv chb_list_terms (const ChbViewer *viewer, gconstpointer record);
/* The same, with commas between. */
char *chb_describe_terms (const ChbViewer *viewer, gconstpointer record);
/* As of today: "£1 is due on 16 Larane 720, and the rest by 16 Halane 720", "Overdue since 16 Larane 720". */
char *chb_describe_next_due (gconstpointer record);
/* "Unless it is paid, the pledge is forfeit on 16 Agrazhar 720"; NULL if nothing more will come of it. */
char *chb_describe_default_to_come (gconstpointer record);

/* One of which chb_deed_is_of_a_debt() holds. NULL if the viewer may not know of it. */
char *chb_describe_debt_deed (const ChbViewer *viewer, const ChbDeed *deed);
/* What a step of a default that waits would do. It is for the GM. */
char *chb_describe_default_offer (const ChbViewer *viewer, const ChbDeed *offer);
