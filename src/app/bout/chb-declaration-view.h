/* The choices of a form, for one player or for both in a bout. It emits "wished" when one is changed, and
 * must then be shown the form as that has left it. */
#pragma once

#include <gtk/gtk.h>

#include "play/bouts/chb-declaration.h"

#define CHB_TYPE_DECLARATION_VIEW (chb_declaration_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbDeclarationView, chb_declaration_view, CHB, DECLARATION_VIEW, GtkBox)

/* The controls of the choices that have not changed stay as they are. With NULL they all go. */
void chb_declaration_view_show (ChbDeclarationView *self, const ChbDeclaration *form);
/* What has been picked, for chb_declaration_draft(). Empty it for a new form. */
GArray *chb_declaration_view_wishes (ChbDeclarationView *self);
/* Moves the main choice to its next option, or back. Returns whether there is one. */
gboolean chb_declaration_view_step (ChbDeclarationView *self, gboolean is_forward);
