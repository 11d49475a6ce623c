/* The rows of a form that ask for a challenge's terms. Those that do not apply are hidden. */
#pragma once

#include "app/widgets/chb-form.h"
#include "play/challenge/chb-challenge.h"

/* They give the form's values from index @first on, and are its last. */
void chb_terms_rows_add (ChbForm *form, guint first, const ChbCampaign *campaign,
                         const ChbChallengeTerms *terms);
/* @values begins with the first of them. */
ChbChallengeTerms chb_terms_rows_read (const ChbValue *values);
