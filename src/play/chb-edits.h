/* The GM's direct edits to records and to the rules. */
#pragma once

#include "model/chb-injury.h"
#include "model/chb-knight.h"
#include "rules/chb-cells.h"

/* Sets a field from the text that a file would hold. A run of edits to one field is undone as one. */
gboolean chb_edit (gpointer record, const ChbField *field, const char *text, GError **error);
/* Sets every field that has a label, in their order. */
gboolean chb_edit_all (gpointer record, const ChbValue *values, GError **error);

/* Whether @bearer, who may be NULL, could be called @name. */
gboolean chb_check_name (const ChbCampaign *campaign, const ChbKnight *bearer, const char *name,
                         GError **error);
void chb_set_state (ChbKnight *person, ChbState state);

/* A value that equals the stock one is no house rule. */
gboolean chb_set_house_rule (ChbCampaign *campaign, const ChbCell *cell, const char *text, GError **error);
/* Of one table, or of all if @table is NULL. */
gboolean chb_reset_house_rules (ChbCampaign *campaign, const ChbTableSpec *table, GError **error);
guint chb_count_house_rules (const ChbCampaign *campaign, const ChbTableSpec *table);
