#include "app/rules/chb-kit-editor.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-picker.h"

#define NOTHING_PICKED (-1)

/* Its field has the gear's key as its name, and the gear's name as its label. */
typedef struct
{
  ChbField field;
  ChbEditor *editor; /* NULL until it is in the list */
} Count;

struct _ChbKitEditor
{
  AdwBin parent_instance;

  GtkListBox *list;
  ChbPicker *picker;

  GArray *counts; /* one for each piece of gear; it never grows, so the fields stay where they are */
};

G_DEFINE_FINAL_TYPE (ChbKitEditor, chb_kit_editor, ADW_TYPE_BIN)

static void
show_count (ChbKitEditor *self, Count *count, const char *text)
{
  if (!count->editor)
    {
      count->editor = chb_editor_new (&count->field);
      gtk_list_box_append (self->list, chb_editor_in_row (count->editor));
    }
  chb_editor_set_text (count->editor, text);
}

static void
on_picked (ChbKitEditor *self)
{
  gint64 index = chb_picker_get_value (self->picker);

  if (index == NOTHING_PICKED)
    return;
  if (!g_array_index (self->counts, Count, index).editor)
    show_count (self, &g_array_index (self->counts, Count, index), "1");
  chb_picker_set_value (self->picker, NOTHING_PICKED);
  gtk_widget_grab_focus (GTK_WIDGET (g_array_index (self->counts, Count, index).editor));
}

static void
chb_kit_editor_finalize (GObject *object)
{
  g_array_unref (CHB_KIT_EDITOR (object)->counts);
  G_OBJECT_CLASS (chb_kit_editor_parent_class)->finalize (object);
}

static void
chb_kit_editor_class_init (ChbKitEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_kit_editor_finalize;
}

static void
chb_kit_editor_init (ChbKitEditor *self)
{
  AdwActionRow *row = chb_row_new (_ ("What it holds"), _ ("A count of 0 takes a thing out"), NULL);

  self->counts = g_array_new (FALSE, FALSE, sizeof (Count));
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->picker = chb_picker_new (_ ("Add Gear"));
  chb_picker_add (self->picker, NOTHING_PICKED, _ ("Add Gear"));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  chb_row_add_suffix (row, GTK_WIDGET (self->picker));
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

ChbKitEditor *
chb_kit_editor_new (ChbCampaign *campaign)
{
  ChbKitEditor *self = g_object_new (CHB_TYPE_KIT_EDITOR, NULL);

  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = chb_campaign_tables (campaign)->gear[shelf]; *gear->row.key; gear++)
      {
        Count count = { { .name = g_intern_string (gear->row.key),
                          .label = gear->row.name,
                          .type = CHB_FIELD_INT,
                          .max = CHB_MOST_IN_KIT } };

        chb_picker_add (self->picker, self->counts->len, _ (gear->row.name));
        g_array_append_val (self->counts, count);
      }
  return self;
}

void
chb_kit_editor_set (ChbKitEditor *self, GHashTable *cells)
{
  while (gtk_list_box_get_row_at_index (self->list, 1))
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 1)));
  for (guint i = 0; i < self->counts->len; i++)
    {
      Count *count = &g_array_index (self->counts, Count, i);

      count->editor = NULL;
      if (g_hash_table_contains (cells, count->field.name))
        show_count (self, count, g_hash_table_lookup (cells, count->field.name));
    }
}

gboolean
chb_kit_editor_read (ChbKitEditor *self, GHashTable *cells, GError **error)
{
  for (guint i = 0; i < self->counts->len; i++)
    {
      const Count *count = &g_array_index (self->counts, Count, i);
      int number = 0;

      if (count->editor && !chb_editor_read_number (count->editor, _ (count->field.label), &number, error))
        return FALSE;
      g_hash_table_insert (cells, g_strdup (count->field.name), g_strdup_printf ("%d", number));
    }
  return TRUE;
}
