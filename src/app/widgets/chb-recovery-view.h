/* The chart of a patient's recovery, under a line that says when he should be fit. */
#pragma once

#include <gtk/gtk.h>

/* Of a person or a horse, as he stands now. NULL if there is nothing to chart. */
GtkWidget *chb_recovery_view_new (gconstpointer patient);
