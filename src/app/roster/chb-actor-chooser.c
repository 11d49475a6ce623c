#include "app/roster/chb-actor-chooser.h"

#include <glib/gi18n.h>

#include "app/roster/chb-import-preview.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-page.h"
#include "base/chb-text.h"
#include "io/foundry/chb-foundry-choice.h"

struct _ChbActorChooser
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *confirm;
  GtkStack *stack;
  AdwBin *list;

  ChbRecordView *view;

  ChbCampaign *campaign;
  GStrv paths;
  GPtrArray *offers;
};

G_DEFINE_FINAL_TYPE (ChbActorChooser, chb_actor_chooser, ADW_TYPE_WINDOW)

/* An item of the list is a bare object that knows its offer. */
static const ChbActorOffer *
offer_of (gconstpointer item)
{
  return g_object_get_data (G_OBJECT (item), "offer");
}

CHB_TEXT_CELL (name_cell, gconstpointer item, g_strdup (chb_text_isolate (offer_of (item)->name)))
CHB_TEXT_CELL (occupation_cell, gconstpointer item,
               g_strdup (offer_of (item)->is_creature ? _ ("Creature") : offer_of (item)->occupation))
CHB_TEXT_CELL (place_cell, gconstpointer item, g_strdup (offer_of (item)->place))

static const ChbListColumn columns[] = {
  { N_ ("Name"), 0, name_cell, CHB_PUBLIC },
  { N_ ("Occupation"), 20, occupation_cell, CHB_PUBLIC },
  { N_ ("Folder"), 20, place_cell, CHB_PUBLIC },
  { 0 },
};

static const ChbViewSpec spec = { columns, .selects_many = TRUE, .hides_export = TRUE };

static void
go_on (ChbActorChooser *self, GStrv actors)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));

  g_object_ref (self);
  gtk_window_destroy (GTK_WINDOW (self));
  chb_import_preview_present_actors (window, self->campaign, self->paths, actors);
  g_object_unref (self);
}

static void
on_confirm (ChbActorChooser *self)
{
  g_autoptr (GPtrArray) items = chb_record_view_dup_selection (self->view);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) actors = NULL;

  for (guint i = 0; i < items->len; i++)
    g_strv_builder_add (builder, offer_of (items->pdata[i])->id);
  actors = g_strv_builder_end (builder);
  go_on (self, items->len < self->offers->len ? actors : NULL);
}

static void
on_selected (ChbActorChooser *self)
{
  guint count = chb_record_view_count_selected (self->view);
  g_autofree char *text = g_strdup_printf (_ ("Selected: %u of %u"), count, self->offers->len);

  adw_window_title_set_subtitle (self->title, text);
  gtk_widget_set_sensitive (self->confirm, count > 0);
}

/* Of those that a search has left. */
static void
select_all (ChbActorChooser *self)
{
  GListModel *rows = chb_record_view_get_rows (self->view);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    g_ptr_array_add (items, g_list_model_get_item (rows, i));
  if (items->len > 0)
    chb_record_view_select_many (self->view, items);
  on_selected (self);
}

static void
show_offers (ChbActorChooser *self)
{
  g_autoptr (GListStore) items = g_list_store_new (G_TYPE_OBJECT);
  GtkWidget *all = gtk_button_new_with_mnemonic (_ ("Select _All"));

  for (guint i = 0; i < self->offers->len; i++)
    {
      g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (item, "offer", self->offers->pdata[i]);
      g_list_store_append (items, item);
    }
  self->view = chb_record_view_new (self->campaign, G_LIST_MODEL (items), &spec, self);
  chb_record_view_add_tool (self->view, all);
  adw_bin_set_child (self->list, GTK_WIDGET (self->view));
  g_signal_connect_swapped (all, "clicked", G_CALLBACK (select_all), self);
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  chb_record_view_refresh (self->view);
  select_all (self);
  gtk_stack_set_visible_child_name (self->stack, "actors");
  gtk_widget_grab_focus (self->confirm);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer paths, GCancellable *cancellable)
{
  g_task_return_pointer (task, chb_foundry_list_actors (paths, NULL), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChbActorChooser) self = data;

  self->offers = g_task_propagate_pointer (G_TASK (result), NULL);
  /* It has been cancelled. */
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  /* The preview shows any faults. */
  if (self->offers && self->offers->len > 1)
    show_offers (self);
  else
    go_on (self, NULL);
}

static void
chb_actor_chooser_finalize (GObject *object)
{
  ChbActorChooser *self = CHB_ACTOR_CHOOSER (object);

  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_object (&self->campaign);
  g_strfreev (self->paths);
  G_OBJECT_CLASS (chb_actor_chooser_parent_class)->finalize (object);
}

static void
chb_actor_chooser_class_init (ChbActorChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_actor_chooser_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("actor-chooser"));
  gtk_widget_class_bind_template_child (widget_class, ChbActorChooser, title);
  gtk_widget_class_bind_template_child (widget_class, ChbActorChooser, confirm);
  gtk_widget_class_bind_template_child (widget_class, ChbActorChooser, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbActorChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
chb_actor_chooser_init (ChbActorChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
chb_actor_chooser_present (GtkWindow *window, ChbCampaign *campaign, GStrv paths)
{
  g_autoptr (GTask) task = NULL;
  gboolean has_packs = FALSE;
  ChbActorChooser *self;

  for (char **path = paths; path && *path && !has_packs; path++)
    has_packs = chb_foundry_has_packs (*path);
  if (!has_packs)
    return FALSE;
  self = g_object_new (CHB_TYPE_ACTOR_CHOOSER, "transient-for", window, NULL);
  self->campaign = g_object_ref (campaign);
  self->paths = g_strdupv (paths);
  g_signal_connect_object (campaign, "changed", G_CALLBACK (gtk_window_close), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  task = g_task_new (NULL, NULL, on_listed, g_object_ref (self));
  g_task_set_task_data (task, g_strdupv (paths), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, list_in_thread);
  return TRUE;
}
