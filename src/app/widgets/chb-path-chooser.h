#pragma once

#include <gtk/gtk.h>

typedef void (*ChbPathChosen) (GtkWidget *widget, const char *path);

/* With a @suggested name it saves, and otherwise opens. @suffixes are separated by spaces. */
void chb_choose_path (gpointer widget, const char *title, const char *suggested, const char *filter_name,
                      const char *suffixes, ChbPathChosen chosen);

/* The file's path. If it has none, a toast says so. */
const char *chb_local_path (gpointer widget, GFile *file);
