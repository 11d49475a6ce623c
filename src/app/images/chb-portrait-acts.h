#pragma once

#include <gtk/gtk.h>

/* Makes a picture that was dropped or pasted the portrait of @subject. With NULL it says where to put one. */
void chb_portrait_take_value (GtkWidget *window, gpointer subject, const GValue *value);
