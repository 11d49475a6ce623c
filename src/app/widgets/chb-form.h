/* A dialog that gathers values for one act. If the act is refused, it shows why and stays open. */
#pragma once

#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-picker.h"
#include "model/records/chb-knight.h"

#define CHB_TYPE_FORM (chb_form_get_type ())
G_DECLARE_FINAL_TYPE (ChbForm, chb_form, CHB, FORM, AdwWindow)

/* @values has one for each field and picker, in the order that they were added. */
typedef gboolean (*ChbFormApply) (ChbForm *form, gpointer record, const ChbValue *values, GError **error);

/* @record, which may be NULL, is what the act is about. */
ChbForm *chb_form_new (gpointer parent, const char *title, const char *confirm, ChbFormApply apply,
                       gpointer record);
void chb_form_set_description (ChbForm *self, const char *text);
ChbEditor *chb_form_add (ChbForm *self, const ChbField *field, ChbValue value);
/* Each at its initial value. */
void chb_form_add_all (ChbForm *self, const ChbField *fields);
ChbPicker *chb_form_add_picker (ChbForm *self, const char *label);
/* Whom a picker's @value stands for, in @record's campaign; NULL if it is no person. */
ChbKnight *chb_picked_person (gconstpointer record, ChbValue value);
/* Something to read, below the fields. */
void chb_form_add_widget (ChbForm *self, GtkWidget *widget);
/* The main thing, above the fields. */
void chb_form_add_lead (ChbForm *self, GtkWidget *widget);
/* The rows that are added from now on stand below all that is there. */
void chb_form_begin_group (ChbForm *self);
/* The control that gives one of the values. */
gpointer chb_form_get_control (ChbForm *self, guint index);
/* A hidden row still gives its value. */
void chb_form_show_row (ChbForm *self, guint index, gboolean is_shown);
/* Shows why something other than its own act was refused. */
void chb_form_refuse (ChbForm *self, const GError *error);
void chb_form_present (ChbForm *self);

/* Opens a ChbField initialiser, for a field that belongs to no struct. */
#define CHB_ASK(name_, type_, label_) .name = (name_), .label = (label_), .type = CHB_FIELD_##type_
