#include "app/widgets/chb-picker.h"

#include "app/widgets/chb-page.h"
#include "base/chb-text.h"
#include "model/records/chb-knight.h"
#include "play/chb-shown-names.h"

typedef struct
{
  gint64 value;
  char *label, *search_text;
} Option;

struct _ChbPicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkEditable *search;
  GtkListView *list;

  GArray *options;
  GtkCustomFilter *filter;
  char *wanted;
  gint64 value;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (ChbPicker, chb_picker, ADW_TYPE_BIN)

static const Option *
option_of (gpointer item)
{
  return g_object_get_data (item, "option");
}

static void
clear_option (gpointer option)
{
  g_free (((Option *) option)->label);
  g_free (((Option *) option)->search_text);
}

static void
choose (ChbPicker *self, const Option *option)
{
  self->value = option->value;
  gtk_label_set_text (self->label, option->label);
}

static gboolean
matches (gpointer item, gpointer picker)
{
  const char *wanted = CHB_PICKER (picker)->wanted;

  return !wanted || strstr (g_object_get_data (item, "folded"), wanted);
}

static void
on_search_changed (ChbPicker *self)
{
  g_free (self->wanted);
  self->wanted = chb_text_fold (gtk_editable_get_text (self->search));
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

static void
on_activate (ChbPicker *self, guint position)
{
  g_autoptr (GtkStringObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);

  if (!item)
    return;
  choose (self, option_of (item));
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, picked_signal, 0);
}

static void
on_search_activate (ChbPicker *self)
{
  on_activate (self, 0);
}

/* The search entry keeps Escape from the popover. */
static void
on_search_stopped (ChbPicker *self)
{
  gtk_menu_button_popdown (self->button);
}

/* Most pickers are never opened, and a list of thousands is slow to make. */
static void
on_opening (GtkMenuButton *button, gpointer picker)
{
  ChbPicker *self = picker;
  g_autoptr (GtkNoSelection) selection = NULL;
  GListStore *items;

  if (gtk_list_view_get_model (self->list))
    return;
  items = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  for (guint i = 0; i < self->options->len; i++)
    {
      Option *option = &g_array_index (self->options, Option, i);
      g_autoptr (GObject) item = G_OBJECT (gtk_string_object_new (option->label));

      g_object_set_data (item, "option", option);
      g_object_set_data_full (item, "folded", chb_text_fold (option->search_text), g_free);
      g_list_store_append (items, item);
    }
  selection = gtk_no_selection_new (G_LIST_MODEL (
      gtk_filter_list_model_new (G_LIST_MODEL (items), GTK_FILTER (g_object_ref (self->filter)))));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
}

static gboolean
chb_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHB_PICKER (widget)->button));
}

static void
chb_picker_finalize (GObject *object)
{
  g_free (CHB_PICKER (object)->wanted);
  g_array_unref (CHB_PICKER (object)->options);
  g_object_unref (CHB_PICKER (object)->filter);
  G_OBJECT_CLASS (chb_picker_parent_class)->finalize (object);
}

static void
chb_picker_class_init (ChbPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_picker_finalize;
  widget_class->grab_focus = chb_picker_grab_focus;
  picked_signal =
      g_signal_new ("picked", CHB_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("picker"));
  gtk_widget_class_bind_template_child (widget_class, ChbPicker, button);
  gtk_widget_class_bind_template_child (widget_class, ChbPicker, label);
  gtk_widget_class_bind_template_child (widget_class, ChbPicker, search);
  gtk_widget_class_bind_template_child (widget_class, ChbPicker, list);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
chb_picker_init (ChbPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->options = g_array_new (FALSE, FALSE, sizeof (Option));
  g_array_set_clear_func (self->options, clear_option);
  self->filter = gtk_custom_filter_new (matches, self, NULL);
  gtk_menu_button_set_create_popup_func (self->button, on_opening, self, NULL);
}

ChbPicker *
chb_picker_new (const char *name)
{
  ChbPicker *self = g_object_new (CHB_TYPE_PICKER, NULL);

  chb_set_accessible_name (self->button, name);
  return self;
}

void
chb_picker_add (ChbPicker *self, gint64 value, const char *label)
{
  chb_picker_add_found_by (self, value, label, label);
}

void
chb_picker_add_found_by (ChbPicker *self, gint64 value, const char *label, const char *search_text)
{
  Option option = { value, g_strdup (label), g_strdup (search_text) };

  gtk_list_view_set_model (self->list, NULL);
  g_array_append_val (self->options, option);
  if (self->options->len == 1)
    choose (self, &option);
}

void
chb_picker_clear (ChbPicker *self)
{
  gtk_list_view_set_model (self->list, NULL);
  g_array_set_size (self->options, 0);
}

void
chb_picker_add_people (ChbPicker *self, const ChbCampaign *campaign, gconstpointer except)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person != except && person->state != CHB_STATE_DEAD)
      g_ptr_array_add (people, person);
  chb_knights_sort_by_name (people);
  for (guint i = 0; i < people->len; i++)
    chb_picker_add (self, chb_id (people->pdata[i]), chb_shown_name (people->pdata[i]));
}

void
chb_picker_set_value (ChbPicker *self, gint64 value)
{
  for (guint i = 0; i < self->options->len; i++)
    if (g_array_index (self->options, Option, i).value == value)
      choose (self, &g_array_index (self->options, Option, i));
}

gint64
chb_picker_get_value (ChbPicker *self)
{
  return self->value;
}

void
chb_picker_add_accounts (ChbPicker *self, const ChbCampaign *campaign, ChbId chosen)
{
  for (ChbId account = CHB_ACCOUNT_WORLD; account >= CHB_ACCOUNT_EXCHEQUER; account--)
    chb_picker_add (self, account, chb_shown_name_of (campaign, account));
  chb_picker_add_people (self, campaign, NULL);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_DEAD)
      chb_picker_add (self, chb_id (person), chb_shown_name (person));
  chb_picker_set_value (self, chosen);
}
