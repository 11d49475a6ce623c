/* What a kit holds: a count for each thing, and a picker that adds another. */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_KIT_EDITOR (chb_kit_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChbKitEditor, chb_kit_editor, CHB, KIT_EDITOR, AdwBin)

ChbKitEditor *chb_kit_editor_new (ChbCampaign *campaign);
/* @cells is as chb_row_read_cells() gives it. */
void chb_kit_editor_set (ChbKitEditor *self, GHashTable *cells);
gboolean chb_kit_editor_read (ChbKitEditor *self, GHashTable *cells, GError **error);
