/* A dialog that edits a knight's arms beside their picture and their blazon. */
#pragma once

#include <adwaita.h>

#include "model/records/chb-knight.h"

#define CHB_TYPE_ARMS_EDITOR (chb_arms_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChbArmsEditor, chb_arms_editor, CHB, ARMS_EDITOR, AdwWindow)

GtkWindow *chb_arms_editor_new (GtkWidget *parent, const ChbKnight *person);
