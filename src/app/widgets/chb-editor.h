/* The control for one field, chosen by its description.
 *
 * "edited" follows each keystroke or click, and "settled" the end of an edit: Enter, or leaving the control.
 */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_EDITOR (chb_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChbEditor, chb_editor, CHB, EDITOR, AdwBin)

/* The field must outlive it. */
ChbEditor *chb_editor_new (const ChbField *field);
const ChbField *chb_editor_get_field (ChbEditor *self);
/* Emits nothing, and clears the error. */
void chb_editor_set_value (ChbEditor *self, ChbValue value);
/* The same, from the form that chb_field_parse() reads. What that refuses is ignored. */
void chb_editor_set_text (ChbEditor *self, const char *text);
/* Other labels for the keys of an ENUM. Neighbours with the same label are one option. */
void chb_editor_set_terms (ChbEditor *self, const ChbTerm *terms);
/* In the form that chb_field_parse() reads. */
char *chb_editor_dup_text (ChbEditor *self);
/* An empty one holds 0. A fault is marked on it, and its message begins with @name. */
gboolean chb_editor_read_number (ChbEditor *self, const char *name, int *number, GError **error);
/* Ends an edit that is under way, as Enter would. */
void chb_editor_settle (ChbEditor *self);
/* NULL clears it. */
void chb_editor_set_error (ChbEditor *self, const GError *error);
/* A list row with the field's label. */
GtkWidget *chb_editor_in_row (ChbEditor *self);

/* An ENUM over terms that are known only while the program runs. It copies them; free it with g_free(). */
ChbField *chb_choice_field_new (const char *name, const char *label, const GArray *terms);
