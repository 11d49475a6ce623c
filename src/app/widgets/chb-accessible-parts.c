#include "app/widgets/chb-accessible-parts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-ui.h"
#include "base/chb-text.h"

/* A row of a list view, a table or a drop-down. Their types are private, but their CSS name is documented. */
static gboolean
is_list_item (GtkWidget *widget)
{
  return g_str_equal (gtk_widget_get_css_name (widget), "row") && !GTK_IS_LIST_BOX_ROW (widget);
}

static void
gather_labels (GtkWidget *widget, GPtrArray *labels)
{
  if (GTK_IS_LABEL (widget))
    g_ptr_array_add (labels, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    gather_labels (child, labels);
}

static void
rename_row (GtkWidget *row)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  g_autoptr (GString) name = g_string_new (NULL);

  gather_labels (row, labels);
  for (guint i = 0; i < labels->len; i++)
    if (*gtk_label_get_text (labels->pdata[i]))
      g_string_append (chb_text_separate (name, ", "), gtk_label_get_text (labels->pdata[i]));
  chb_set_accessible_name (row, name->str);
}

/* A row is used again for other items, so its name follows its labels. */
static void
name_row (GtkWidget *row)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  gather_labels (row, labels);
  for (guint i = 0; i < labels->len; i++)
    {
      g_signal_handlers_disconnect_by_func (labels->pdata[i], rename_row, row);
      g_signal_connect_object (labels->pdata[i], "notify::label", G_CALLBACK (rename_row), row,
                               G_CONNECT_SWAPPED);
    }
  rename_row (row);
}

static GtkWidget *
find_list_item (GtkWidget *widget)
{
  GtkWidget *found = is_list_item (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_list_item (child);
  return found;
}

/* The focus rests on its button, which then says what is being chosen and what has been. */
static void
name_drop_down (GtkWidget *drop_down)
{
  GtkWidget *button = gtk_widget_get_first_child (drop_down);
  GtkWidget *choice = find_list_item (button);

  if (choice)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down,
                                    choice, NULL, -1);
}

static void
name_split_button (GtkWidget *split)
{
  const char *more = adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (split));

  /* One that has a label is named by it. */
  if (gtk_widget_get_tooltip_text (split))
    chb_set_accessible_name (gtk_widget_get_first_child (split), gtk_widget_get_tooltip_text (split));
  chb_set_accessible_name (gtk_widget_get_last_child (split), more && *more ? more : _ ("More Options"));
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (is_list_item (widget))
    name_row (widget);
  else if (GTK_IS_DROP_DOWN (widget))
    name_drop_down (widget);
  else if (ADW_IS_SPLIT_BUTTON (widget))
    name_split_button (widget);
  return TRUE;
}

void
chb_name_accessible_parts (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL, NULL);
}
