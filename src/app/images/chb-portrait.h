/* The portrait of a person or a horse, as the window may show it now. It is hidden
 * while there is none. */

#pragma once

#include <gtk/gtk.h>

#define CHB_TYPE_PORTRAIT (chb_portrait_get_type ())
G_DECLARE_FINAL_TYPE (ChbPortrait, chb_portrait, CHB, PORTRAIT, GtkWidget)

GtkWidget *chb_portrait_new (gconstpointer subject, int height);

/* Makes @button a sheet's portrait. It opens on a larger one, with the acts that change it. */
void chb_portrait_button_show (GtkMenuButton *button, gconstpointer subject);
