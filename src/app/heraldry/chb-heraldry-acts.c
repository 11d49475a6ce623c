#include <glib/gi18n.h>

#include "app/heraldry/chb-arms-editor.h"
#include "app/widgets/chb-acts.h"

static void
edit_arms (GtkWidget *window, gpointer bearer)
{
  if (chb_kind (bearer) != CHB_KIND_KNIGHT || chb_knight_is_gentle (bearer))
    gtk_window_present (chb_arms_editor_new (window, bearer));
  else
    chb_toast (window, _ ("A commoner bears no arms"));
}

const ChbAct chb_heraldry_acts[] = {
  { "edit-arms", CHB_KINDS (CHB_KIND_KNIGHT, CHB_KIND_HOUSE, CHB_KIND_FIEF), edit_arms },
  { 0 },
};
