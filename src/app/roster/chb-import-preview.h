/* Shows who an import would add or update, and what it assumed or skipped, or else its faults. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "io/import/chb-roster.h"

#define CHB_TYPE_IMPORT_PREVIEW (chb_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (ChbImportPreview, chb_import_preview, CHB, IMPORT_PREVIEW, AdwWindow)

/* Reads @paths, or @text if they are NULL, off the main thread. */
void chb_import_preview_present (GtkWindow *window, ChbCampaign *campaign, GStrv paths, const char *text);
/* The same for @paths, of whose Foundry actors it takes those with these ids; or all, with NULL. */
void chb_import_preview_present_actors (GtkWindow *window, ChbCampaign *campaign, GStrv paths, GStrv actors);
