#include "app/widgets/chb-picker.h"

#include "app/widgets/chb-page.h"
#include "model/chb-knight.h"
#include "model/chb-purse.h"
#include "model/chb-veil.h"
#include "rules/chb-text.h"

typedef struct
{
  gint64 value;
  char *folded;
} Option;

struct _ChbPicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkEditable *search;
  GtkListView *list;

  GtkStringList *options;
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
free_option (gpointer option)
{
  g_free (((Option *) option)->folded);
  g_free (option);
}

static void
choose (ChbPicker *self, GtkStringObject *item)
{
  self->value = option_of (item)->value;
  gtk_label_set_text (self->label, gtk_string_object_get_string (item));
}

static gboolean
matches (gpointer item, gpointer picker)
{
  const char *wanted = CHB_PICKER (picker)->wanted;

  return !wanted || strstr (option_of (item)->folded, wanted);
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
  choose (self, item);
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, picked_signal, 0);
}

static void
on_search_activate (ChbPicker *self)
{
  on_activate (self, 0);
}

static int
compare_people (gconstpointer a, gconstpointer b)
{
  return chb_knight_compare_names (*(ChbKnight *const *) a, *(ChbKnight *const *) b);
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
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
chb_picker_init (ChbPicker *self)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->options = gtk_string_list_new (NULL);
  self->filter = gtk_custom_filter_new (matches, self, NULL);
  selection = gtk_no_selection_new (
      G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (self->options), GTK_FILTER (self->filter))));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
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
  guint position = g_list_model_get_n_items (G_LIST_MODEL (self->options));
  g_autoptr (GtkStringObject) item = NULL;
  Option option = { value, chb_text_fold (search_text) };

  gtk_string_list_append (self->options, label);
  item = g_list_model_get_item (G_LIST_MODEL (self->options), position);
  g_object_set_data_full (G_OBJECT (item), "option", g_memdup2 (&option, sizeof option), free_option);
  if (position == 0)
    choose (self, item);
}

void
chb_picker_add_people (ChbPicker *self, const ChbCampaign *campaign, gconstpointer except)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person != except && person->state != CHB_STATE_DEAD)
      g_ptr_array_add (people, person);
  g_ptr_array_sort (people, compare_people);
  for (guint i = 0; i < people->len; i++)
    chb_picker_add (self, chb_id (people->pdata[i]), chb_shown_name (people->pdata[i]));
}

void
chb_picker_set_value (ChbPicker *self, gint64 value)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->options)); i++)
    {
      g_autoptr (GtkStringObject) item = g_list_model_get_item (G_LIST_MODEL (self->options), i);

      if (option_of (item)->value == value)
        choose (self, item);
    }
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
    chb_picker_add (self, account, chb_account_name (campaign, account));
  chb_picker_add_people (self, campaign, NULL);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_DEAD)
      chb_picker_add (self, chb_id (person), chb_shown_name (person));
  chb_picker_set_value (self, chosen);
}
