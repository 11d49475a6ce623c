/* The ways that a picture of the GM's comes into the window: chosen, pasted or dropped. It is read off the
 * main thread. */

#pragma once

#include <gtk/gtk.h>

/* One of @code and @error is NULL. It is not called once the widget has left the screen. */
typedef void (*ChbImageTaken) (GtkWidget *widget, gpointer subject, const char *code, const GError *error);

typedef struct
{
  GtkWidget *widget;
  gpointer subject; /* a record, which undo may take away meanwhile */
  ChbImageTaken taken;
} ChbImageTaker;

void chb_image_choose (ChbImageTaker taker, const char *title);
void chb_image_paste (ChbImageTaker taker);

/* Whether what was dropped or pasted is meant as a picture: a texture, or one file that is named like one. */
gboolean chb_image_is_in_value (const GValue *value);
void chb_image_take_value (ChbImageTaker taker, const GValue *value);

/* For a dialog, which the main window's drop target does not reach. */
void chb_image_accept_drops (ChbImageTaker taker);
