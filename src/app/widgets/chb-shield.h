/* A person's shield, with its blazon as its tooltip and its accessible name. Its "size" is its height. */
#pragma once

#include <gtk/gtk.h>

#include "play/chb-viewer.h"
#include "play/people/chb-heraldry.h"

#define CHB_TYPE_SHIELD (chb_shield_get_type ())
G_DECLARE_FINAL_TYPE (ChbShield, chb_shield, CHB, SHIELD, GtkWidget)

GtkWidget *chb_shield_new (int size);
void chb_shield_show (ChbShield *self, const ChbBearing *bearing);

/* A person, a house or a fief, as the window may show it now. For a commoner or NULL it is empty, and keeps
 * its room. */
void chb_shield_show_on_screen (ChbShield *self, gconstpointer record);
