/* The portrait of a person or a horse, as the code that drawing/chb-image.h draws. "" is none. */

#pragma once

#include "play/chb-viewer.h"

void chb_portrait_set (gpointer subject, const char *code);

/* A disguise hides a person's, and those of his horses. It lasts until the campaign changes. */
const char *chb_viewer_portrait (const ChbViewer *self, gconstpointer subject);
