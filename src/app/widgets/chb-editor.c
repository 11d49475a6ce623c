#include "app/widgets/chb-editor.h"

#include <glib/gi18n.h>

struct _ChbEditor
{
  AdwBin parent_instance;

  const ChbField *field;
  GtkWidget *control;
  const ChbTerm *terms;
  int term; /* the last that was set */
  gboolean is_being_set, is_unsettled;
};

static guint edited_signal, settled_signal;

G_DEFINE_FINAL_TYPE (ChbEditor, chb_editor, ADW_TYPE_BIN)

void
chb_editor_settle (ChbEditor *self)
{
  if (self->is_unsettled && gtk_widget_get_root (GTK_WIDGET (self)))
    {
      self->is_unsettled = FALSE;
      g_signal_emit (self, settled_signal, 0);
    }
}

static void
on_typed (ChbEditor *self)
{
  if (self->is_being_set)
    return;
  self->is_unsettled = TRUE;
  g_signal_emit (self, edited_signal, 0);
}

static void
on_picked (ChbEditor *self)
{
  on_typed (self);
  chb_editor_settle (self);
}

/* Neighbours with the same label are one option. */
static gboolean
begins_option (const ChbTerm *terms, int term)
{
  return term == 0 || !g_str_equal (terms[term].label, terms[term - 1].label);
}

static guint
option_of (const ChbTerm *terms, int term)
{
  guint option = 0;

  for (int i = 1; i <= term; i++)
    option += begins_option (terms, i) ? 1 : 0;
  return option;
}

static int
chosen_term (ChbEditor *self)
{
  guint option = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));

  if (option != option_of (self->terms, self->term))
    for (int term = 0; self->terms[term].key; term++)
      if (option_of (self->terms, term) == option)
        return term;
  return self->term;
}

static GListModel *
list_options (const ChbTerm *terms)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (int term = 0; terms[term].key; term++)
    if (begins_option (terms, term))
      gtk_string_list_append (labels, _ (terms[term].label));
  return G_LIST_MODEL (labels);
}

static GtkWidget *
make_drop_down (ChbEditor *self)
{
  GtkWidget *drop_down = gtk_drop_down_new (list_options (self->terms), NULL);

  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  return drop_down;
}

static GtkWidget *
make_entry (ChbEditor *self)
{
  static const int widths[] = { [CHB_FIELD_INT] = 3,    [CHB_FIELD_FLAGS] = 44, [CHB_FIELD_WEIGHT] = 4,
                                [CHB_FIELD_RESULT] = 4, [CHB_FIELD_DATE] = 15,  [CHB_FIELD_MONEY] = 9,
                                [CHB_FIELD_SEED] = 12,  [CHB_FIELD_LINE] = 20,  [CHB_FIELD_CODES] = 0 };
  int width = self->field->type == CHB_FIELD_INT && self->field->max > 999 ? 5 : widths[self->field->type];
  gboolean is_words = self->field->type == CHB_FIELD_LINE || self->field->type == CHB_FIELD_FLAGS;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars",
                                   is_words ? MAX (width, 28) : width, "xalign", is_words ? 0.0 : 1.0,
                                   "activates-default", TRUE, NULL);

  g_signal_connect_object (entry, "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "activate", G_CALLBACK (chb_editor_settle), self, G_CONNECT_SWAPPED);
  return entry;
}

static GtkWidget *
make_control (ChbEditor *self)
{
  GtkWidget *control;

  if (self->field->type == CHB_FIELD_ENUM)
    return make_drop_down (self);
  if (self->field->type == CHB_FIELD_BOOL)
    {
      control = gtk_switch_new ();
      g_signal_connect_object (control, "notify::active", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
    }
  else if (chb_field_is_multiline (self->field))
    {
      control =
          g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                        "top-margin", 10, "bottom-margin", 10, "left-margin", 12, "right-margin", 12, NULL);
      g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (control)), "changed",
                               G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
    }
  else
    control = make_entry (self);
  return control;
}

static gboolean
chb_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CHB_EDITOR (widget)->control);
}

static void
chb_editor_class_init (ChbEditorClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = chb_editor_grab_focus;
  edited_signal =
      g_signal_new ("edited", CHB_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  settled_signal =
      g_signal_new ("settled", CHB_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chb_editor_init (ChbEditor *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (chb_editor_settle), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

ChbEditor *
chb_editor_new (const ChbField *field)
{
  ChbEditor *self = g_object_new (CHB_TYPE_EDITOR, "name", field->name, NULL);
  GtkWidget *child;

  self->field = field;
  self->terms = field->terms;
  child = self->control = make_control (self);
  chb_set_accessible_name (self->control, _ (field->label));
  if (chb_field_is_multiline (field))
    {
      child = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "min-content-height", 150,
                            "hscrollbar-policy", GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
      gtk_widget_add_css_class (child, "card");
    }
  else
    gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  adw_bin_set_child (ADW_BIN (self), child);
  chb_editor_set_value (self, chb_field_initial (field));
  return self;
}

const ChbField *
chb_editor_get_field (ChbEditor *self)
{
  return self->field;
}

void
chb_editor_set_value (ChbEditor *self, ChbValue value)
{
  g_autofree char *now = chb_editor_dup_text (self);
  g_autofree char *text = chb_field_to_string (self->field, value);

  chb_editor_set_error (self, NULL);
  /* Setting the same text again would move the cursor of someone who is typing. */
  if (g_str_equal (now, text))
    return;
  if (self->field->type == CHB_FIELD_DATE && value.number != 0)
    {
      g_free (text);
      text = chb_date_describe ((ChbDate) value.number);
    }
  self->is_being_set = TRUE;
  if (GTK_IS_SWITCH (self->control))
    gtk_switch_set_active (GTK_SWITCH (self->control), value.number != 0);
  else if (GTK_IS_DROP_DOWN (self->control))
    {
      self->term = (int) value.number;
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), option_of (self->terms, self->term));
    }
  else if (GTK_IS_TEXT_VIEW (self->control))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  self->is_being_set = FALSE;
  self->is_unsettled = FALSE;
}

void
chb_editor_set_text (ChbEditor *self, const char *text)
{
  ChbValue value;

  if (chb_field_parse (self->field, text, &value, NULL))
    chb_editor_set_value (self, value);
}

void
chb_editor_set_terms (ChbEditor *self, const ChbTerm *terms)
{
  g_autoptr (GListModel) options = list_options (terms);

  self->term = chosen_term (self);
  self->terms = terms;
  self->is_being_set = TRUE;
  gtk_drop_down_set_model (GTK_DROP_DOWN (self->control), options);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), option_of (terms, self->term));
  self->is_being_set = FALSE;
}

char *
chb_editor_dup_text (ChbEditor *self)
{
  char *text;
  ChbDate date;

  if (GTK_IS_SWITCH (self->control))
    return chb_field_to_string (self->field,
                                (ChbValue){ .number = gtk_switch_get_active (GTK_SWITCH (self->control)) });
  if (GTK_IS_DROP_DOWN (self->control))
    return g_strdup (self->terms[chosen_term (self)].key);
  g_object_get (GTK_IS_TEXT_VIEW (self->control)
                    ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)))
                    : G_OBJECT (self->control),
                "text", &text, NULL);
  if (self->field->type == CHB_FIELD_DATE
      && (self->field->is_birth ? chb_birth_date_read : chb_date_read) (text, &date, NULL))
    {
      g_free (text);
      return chb_date_to_string (date);
    }
  return text;
}

gboolean
chb_editor_read_number (ChbEditor *self, const char *name, int *number, GError **error)
{
  g_autofree char *text = g_strstrip (chb_editor_dup_text (self));
  GError *fault = NULL;
  ChbValue value = { 0 };
  gboolean ok = !*text || chb_field_parse (self->field, text, &value, &fault);

  chb_editor_set_error (self, fault);
  if (ok)
    *number = (int) value.number;
  else
    g_propagate_prefixed_error (error, fault, "%s: ", name);
  return ok;
}

void
chb_editor_set_error (ChbEditor *self, const GError *error)
{
  chb_set_class (self->control, "error", error != NULL);
  chb_set_tooltip (self->control, error ? error->message : NULL);
}

GtkWidget *
chb_editor_in_row (ChbEditor *self)
{
  AdwActionRow *row = chb_row_new (_ (self->field->label), NULL, NULL);

  adw_action_row_add_suffix (row, GTK_WIDGET (self));
  adw_action_row_set_activatable_widget (row, self->control);
  /* It has its name already, and a screen reader would say it twice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return GTK_WIDGET (row);
}

ChbField *
chb_choice_field_new (const char *name, const char *label, const GArray *terms)
{
  struct
  {
    ChbField field;
    ChbTerm terms[];
  } *block = g_malloc0 (sizeof *block + (terms->len + 1) * sizeof (ChbTerm));

  for (guint i = 0; i < terms->len; i++)
    block->terms[i] = (ChbTerm){ g_intern_string (g_array_index (terms, ChbTerm, i).key),
                                 g_intern_string (g_array_index (terms, ChbTerm, i).label) };
  block->field = (ChbField){ .name = name, .label = label, .type = CHB_FIELD_ENUM, .terms = block->terms };
  return &block->field;
}
