/* A dialog that edits the arms of a knight, a house or a fief beside their picture and their blazon. */
#pragma once

#include <adwaita.h>

#include "model/records/chb-knight.h"

#define CHB_TYPE_ARMS_EDITOR (chb_arms_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChbArmsEditor, chb_arms_editor, CHB, ARMS_EDITOR, AdwWindow)

GtkWindow *chb_arms_editor_new (GtkWidget *parent, gconstpointer bearer);
