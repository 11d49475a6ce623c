/* One page of a report, as wide as there is room for. */
#pragma once

#include <gtk/gtk.h>

#include "report/layout/chb-pages.h"

#define CHB_TYPE_PREVIEW (chb_preview_get_type ())
G_DECLARE_FINAL_TYPE (ChbPreview, chb_preview, CHB, PREVIEW, GtkWidget)

/* Takes the pages. */
void chb_preview_set_pages (ChbPreview *self, ChbPages *pages);
ChbPages *chb_preview_get_pages (ChbPreview *self);
void chb_preview_turn_to (ChbPreview *self, int page);
