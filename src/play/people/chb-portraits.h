/* The portrait of a person or a horse, as the code that drawing/chb-image.h draws. "" is none. */

#pragma once

#include "model/records/chb-horse.h"
#include "play/chb-viewer.h"

void chb_portrait_set (gpointer subject, const char *code);

/* FALSE while someone who is disguised from this viewer owns it or has borrowed it. */
gboolean chb_viewer_knows_horse (const ChbViewer *self, const ChbHorse *horse);

/* A disguise hides a person's, and those of his horses. It lasts until the campaign changes. */
const char *chb_viewer_portrait (const ChbViewer *self, gconstpointer subject);
