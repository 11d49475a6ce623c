#include "app/widgets/chb-form.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-page.h"

struct _ChbForm
{
  AdwWindow parent_instance;

  GtkButton *confirm;
  GtkLabel *description, *refusal;
  GtkListBox *rows;
  GtkBox *body;

  ChbFormApply apply;
  ChbRecord *record;
  GPtrArray *controls;
};

G_DEFINE_FINAL_TYPE (ChbForm, chb_form, ADW_TYPE_WINDOW)

static gboolean
read_editor (ChbEditor *editor, GPtrArray *texts, ChbValue *value, GError **error)
{
  const ChbField *field = chb_editor_get_field (editor);
  char *text = chb_editor_dup_text (editor);
  gboolean ok =
      chb_field_parse (field, chb_field_is_multiline (field) ? text : g_strstrip (text), value, error);

  g_ptr_array_add (texts, text);
  /* The window takes more forms of a date than a file does, and its message should say so. */
  if (!ok && field->type == CHB_FIELD_DATE)
    {
      g_clear_error (error);
      chb_date_read (text, &(ChbDate){ 0 }, error);
    }
  chb_editor_set_error (editor, *error);
  if (!ok)
    {
      g_prefix_error (error, "%s: ", _ (field->label));
      gtk_widget_grab_focus (GTK_WIDGET (editor));
    }
  return ok;
}

static void
on_confirm (ChbForm *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree ChbValue *values = g_new0 (ChbValue, self->controls->len + 1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->controls->len && !error; i++)
    if (CHB_IS_PICKER (self->controls->pdata[i]))
      values[i].number = chb_picker_get_value (self->controls->pdata[i]);
    else
      read_editor (self->controls->pdata[i], texts, &values[i], &error);

  /* A record can only have gone if something outside the window undid it. */
  if (!error
      && ((self->record && !self->record->campaign) || self->apply (self, self->record, values, &error)))
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }
  chb_form_refuse (self, error);
}

static void
add_row (ChbForm *self, GtkWidget *row)
{
  gtk_list_box_append (self->rows, row);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), TRUE);
}

static void
chb_form_finalize (GObject *object)
{
  g_clear_object (&CHB_FORM (object)->record);
  g_ptr_array_unref (CHB_FORM (object)->controls);
  G_OBJECT_CLASS (chb_form_parent_class)->finalize (object);
}

static void
chb_form_class_init (ChbFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_form_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("form"));
  gtk_widget_class_bind_template_child (widget_class, ChbForm, confirm);
  gtk_widget_class_bind_template_child (widget_class, ChbForm, description);
  gtk_widget_class_bind_template_child (widget_class, ChbForm, refusal);
  gtk_widget_class_bind_template_child (widget_class, ChbForm, rows);
  gtk_widget_class_bind_template_child (widget_class, ChbForm, body);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
chb_form_init (ChbForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->controls = g_ptr_array_new ();
}

ChbForm *
chb_form_new (gpointer parent, const char *title, const char *confirm, ChbFormApply apply, gpointer record)
{
  ChbForm *self =
      g_object_new (CHB_TYPE_FORM, "title", title, "transient-for", gtk_widget_get_root (parent), NULL);

  gtk_button_set_label (self->confirm, confirm);
  self->apply = apply;
  g_set_object (&self->record, record);
  return self;
}

void
chb_form_set_description (ChbForm *self, const char *text)
{
  gtk_label_set_text (self->description, text);
  gtk_widget_set_visible (GTK_WIDGET (self->description), TRUE);
}

ChbEditor *
chb_form_add (ChbForm *self, const ChbField *field, ChbValue value)
{
  ChbEditor *editor = chb_editor_new (field);

  chb_editor_set_value (editor, value);
  g_ptr_array_add (self->controls, editor);
  if (chb_field_is_multiline (field))
    {
      chb_form_add_widget (self, chb_label_new (_ (field->label), "heading"));
      chb_form_add_widget (self, GTK_WIDGET (editor));
    }
  else
    add_row (self, chb_editor_in_row (editor));
  return editor;
}

void
chb_form_add_all (ChbForm *self, const ChbField *fields)
{
  for (const ChbField *field = fields; field->name; field++)
    chb_form_add (self, field, chb_field_initial (field));
}

ChbPicker *
chb_form_add_picker (ChbForm *self, const char *label)
{
  AdwActionRow *row = chb_row_new (label, NULL, NULL);
  ChbPicker *picker = chb_picker_new (label);

  chb_row_add_suffix (row, GTK_WIDGET (picker));
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  g_ptr_array_add (self->controls, picker);
  add_row (self, GTK_WIDGET (row));
  return picker;
}

void
chb_form_add_widget (ChbForm *self, GtkWidget *widget)
{
  gtk_box_append (self->body, widget);
}

void
chb_form_add_lead (ChbForm *self, GtkWidget *widget)
{
  gtk_widget_insert_after (widget, gtk_widget_get_parent (GTK_WIDGET (self->refusal)),
                           GTK_WIDGET (self->refusal));
}

void
chb_form_begin_group (ChbForm *self)
{
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-top", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  chb_form_add_widget (self, GTK_WIDGET (self->rows));
}

gpointer
chb_form_get_control (ChbForm *self, guint index)
{
  return self->controls->pdata[index];
}

void
chb_form_show_row (ChbForm *self, guint index, gboolean is_shown)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->controls->pdata[index], GTK_TYPE_LIST_BOX_ROW),
                          is_shown);
}

void
chb_form_refuse (ChbForm *self, const GError *error)
{
  chb_label_set_line (self->refusal, error ? error->message : NULL);
}

void
chb_form_present (ChbForm *self)
{
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->controls->len > 0 ? self->controls->pdata[0] : self->confirm);
}

ChbKnight *
chb_picked_person (gconstpointer record, ChbValue value)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (record), (ChbId) value.number);
}
