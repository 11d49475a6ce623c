/* The GM's direct edits to records. */
#pragma once

#include "model/records/chb-injury.h"
#include "model/records/chb-knight.h"

/* Sets a field from the text that a file would hold. A run of edits to one field is undone as one. */
gboolean chb_edit (gpointer record, const ChbField *field, const char *text, GError **error);
/* Sets every field that has a label, in their order. */
gboolean chb_edit_all (gpointer record, const ChbValue *values, GError **error);

/* Whether @bearer, who may be NULL, could be called @name. */
gboolean chb_check_name (const ChbCampaign *campaign, const ChbKnight *bearer, const char *name,
                         GError **error);
/* A death settles the estate, and a return from the dead within a year gives it back. */
void chb_set_state (ChbKnight *person, ChbState state);

/* What follows a death by the GM's hand. It is defined with the rules of succession, in play/realm. */
void chb_follow_death (ChbKnight *dead);
