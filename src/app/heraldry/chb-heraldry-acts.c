#include <glib/gi18n.h>

#include "app/heraldry/chb-arms-editor.h"
#include "app/widgets/chb-acts.h"

static void
edit_arms (GtkWidget *window, gpointer person)
{
  if (chb_knight_is_gentle (person))
    gtk_window_present (chb_arms_editor_new (window, person));
  else
    chb_toast (window, _ ("A commoner bears no arms"));
}

const ChbAct chb_heraldry_acts[] = {
  { "edit-arms", CHB_KINDS (CHB_KIND_KNIGHT), edit_arms },
  { 0 },
};
