/* A campaign's house rules, catalogue and skills in a file of their own. data/README.md describes the format.
 */
#pragma once

#include "model/store/chb-campaign.h"

#define CHB_RULES_SUFFIXES "chelebin-rules rules xml"

GBytes *chb_rules_write (const ChbCampaign *campaign);
/* It refuses to write over a campaign. */
gboolean chb_rules_export (const ChbCampaign *campaign, const char *path, GError **error);

/* Whether a file that was given for importing is meant as one, by its name or by how it begins. */
gboolean chb_is_rules_file (const char *path);
/* Lays the file over what the campaign has, all or nothing and as one change. Errors begin with @name.
 * Returns a sentence about what the file held. */
char *chb_rules_import_bytes (ChbCampaign *campaign, GBytes *bytes, const char *name, GError **error);
char *chb_rules_import (ChbCampaign *campaign, const char *path, GError **error);
