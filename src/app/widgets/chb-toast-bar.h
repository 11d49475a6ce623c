/* The window's one toast, whose words change in place.
 *
 * AdwToastOverlay cannot be used: in libadwaita 1.2 it frees a toast that is dismissed while it is still
 * sliding in, and the program crashes. Holding down Undo is enough for that. */
#pragma once

#include <gtk/gtk.h>

#define CHB_TYPE_TOAST_BAR (chb_toast_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChbToastBar, chb_toast_bar, CHB, TOAST_BAR, GtkBox)

/* For a few seconds, and for as long as the pointer or the keyboard is on it. */
void chb_toast_bar_show (ChbToastBar *self, const char *text, gboolean can_undo);
/* For longer. Until it is dismissed, the news stays above any other words. */
void chb_toast_bar_announce (ChbToastBar *self, const char *news);
void chb_toast_bar_dismiss (ChbToastBar *self);
/* It offers Undo or has news, either of which a change to the campaign may make untrue. */
gboolean chb_toast_bar_is_perishable (ChbToastBar *self);
