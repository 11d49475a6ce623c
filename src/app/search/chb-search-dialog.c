#include "app/search/chb-search-dialog.h"

#include <glib/gi18n.h>

#include "app/search/chb-commands.h"
#include "app/search/chb-hit-row.h"
#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-page.h"
#include "campaign/search/chb-search.h"

#define MOST_HITS 30
/* Those that are out of sight follow once the typing has paused. */
#define FIRST_HITS 9
#define PAUSE 100 /* milliseconds */

struct _ChbSearchDialog
{
  AdwWindow parent_instance;

  /* Template */
  GtkEditable *entry;
  GtkStack *stack;
  GtkListBox *list;
  GtkAdjustment *scroll;
  GtkLabel *more;

  /* Owned */
  ChbCampaign *campaign;
  GArray *commands;
  GArray *hits;
  guint idle;

  ChbAudience audience; /* for whom the words were typed */
};

G_DEFINE_FINAL_TYPE (ChbSearchDialog, chb_search_dialog, ADW_TYPE_WINDOW)

static GtkWindow *
window_of (ChbSearchDialog *self)
{
  return gtk_window_get_transient_for (GTK_WINDOW (self));
}

static ChbWindowCommand *
command_at (ChbSearchDialog *self, guint index)
{
  return &g_array_index (self->commands, ChbWindowCommand, index);
}

static char *
find_action (ChbSearchDialog *self, const ChbHit *hit)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (hit->kind == CHB_HIT_COMMAND)
    return g_strdup (command_at (self, hit->number)->action);
  if (hit->kind != CHB_HIT_RULE)
    return g_strdup_printf ("act.%s(uint32 %u)", hit->kind == CHB_HIT_SECRET ? "show-secret" : "show",
                            chb_id (hit->record));
  name = chb_hit_dup_cell_name (hit, self->campaign);
  target = g_variant_ref_sink (g_variant_new ("(ss)", hit->cell.table->key, name));
  return g_action_print_detailed_name ("win.rule", target);
}

/* Rows are kept from one search to the next, and the spare ones hidden. */
static void
show_hits (ChbSearchDialog *self, guint first, guint end)
{
  GtkListBoxRow *row;

  end = MIN (end, self->hits->len);
  for (guint i = first; i < end; i++)
    {
      ChbHit *hit = &g_array_index (self->hits, ChbHit, i);

      row = gtk_list_box_get_row_at_index (self->list, (int) i);
      if (!row)
        gtk_list_box_append (self->list, GTK_WIDGET (row = g_object_new (CHB_TYPE_HIT_ROW, NULL)));
      if (hit->kind == CHB_HIT_COMMAND)
        {
          g_free (hit->detail);
          hit->detail = chb_command_describe_keys (command_at (self, hit->number), window_of (self));
        }
      chb_hit_row_show (CHB_HIT_ROW (row), hit, find_action (self, hit));
      gtk_widget_show (GTK_WIDGET (row));
    }
  for (guint i = end; (row = gtk_list_box_get_row_at_index (self->list, (int) i)); i++)
    gtk_widget_hide (GTK_WIDGET (row));
}

static void
show_the_rest (ChbSearchDialog *self)
{
  if (self->idle == 0)
    return;
  g_clear_handle_id (&self->idle, g_source_remove);
  show_hits (self, FIRST_HITS, MOST_HITS);
}

static void
search (ChbSearchDialog *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autofree const char **titles = g_new0 (const char *, self->commands->len + 1);
  guint count, more;

  for (guint i = 0; i < self->commands->len; i++)
    titles[i] = command_at (self, i)->title;
  g_clear_pointer (&self->hits, g_array_unref);
  self->hits = chb_search (
      &(ChbSearch){ self->campaign, chb_screen_viewer (self->campaign), MOST_HITS, titles }, text, &count);
  show_hits (self, 0, FIRST_HITS);
  g_clear_handle_id (&self->idle, g_source_remove);
  if (self->hits->len > FIRST_HITS)
    self->idle = g_timeout_add_once (PAUSE, (GSourceOnceFunc) show_the_rest, self);
  gtk_list_box_select_row (self->list, count > 0 ? gtk_list_box_get_row_at_index (self->list, 0) : NULL);
  gtk_adjustment_set_value (self->scroll, 0);

  more = count - self->hits->len;
  chb_label_take_text (self->more,
                       g_strdup_printf (ngettext ("%'u more. Add a word to narrow the search.",
                                                  "%'u more. Add a word to narrow the search.", more),
                                        more));
  gtk_widget_set_visible (GTK_WIDGET (self->more), more > 0);
  gtk_stack_set_visible_child_name (self->stack, count > 0                  ? "hits"
                                                 : text[strspn (text, " ")] ? "nothing"
                                                                            : "hint");
}

/* A true name in the entry would stand above the alias that it had found. */
static void
on_campaign_changed (ChbSearchDialog *self)
{
  ChbAudience audience = chb_screen_viewer (self->campaign)->audience;

  if (audience != self->audience)
    gtk_editable_set_text (self->entry, "");
  self->audience = audience;
  search (self);
}

static void
close_and_activate (ChbSearchDialog *self, const char *action)
{
  GtkWidget *window = GTK_WIDGET (window_of (self));
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  gboolean is_parsed = g_action_parse_detailed_name (action, &name, &target, NULL);

  g_return_if_fail (is_parsed);

  gtk_window_destroy (GTK_WINDOW (self));
  if (!gtk_widget_activate_action_variant (window, name, target))
    g_critical ("There is no action %s", name);
}

static void
on_row_activated (ChbSearchDialog *self, GtkListBoxRow *row)
{
  close_and_activate (self, chb_hit_row_get_action (CHB_HIT_ROW (row)));
}

static void
on_entry_activated (ChbSearchDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row)
    on_row_activated (self, row);
}

/* The keyboard stays in the entry, so that typing can go on. */
static void
on_move (GtkWidget *widget, const char *name, GVariant *steps)
{
  ChbSearchDialog *self = CHB_SEARCH_DIALOG (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int index = row ? gtk_list_box_row_get_index (row) + g_variant_get_int32 (steps) : 0;
  graphene_rect_t bounds;

  if (!row)
    return;
  show_the_rest (self);
  row = gtk_list_box_get_row_at_index (self->list, CLAMP (index, 0, (int) self->hits->len - 1));
  gtk_list_box_select_row (self->list, row);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)))
    gtk_widget_grab_focus (GTK_WIDGET (row));
  if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.y, bounds.origin.y + 1.25F * bounds.size.height);
}

static void
on_row_selected (ChbSearchDialog *self, GtkListBoxRow *row)
{
  if (row)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT,
                                    row, -1);
}

static void
on_hide_secrets (GtkWidget *widget, const char *name, GVariant *parameter)
{
  close_and_activate (CHB_SEARCH_DIALOG (widget), "win.hide-secrets");
}

static void
chb_search_dialog_unrealize (GtkWidget *widget)
{
  ChbSearchDialog *self = CHB_SEARCH_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->campaign, self);
  g_clear_handle_id (&self->idle, g_source_remove);
  GTK_WIDGET_CLASS (chb_search_dialog_parent_class)->unrealize (widget);
}

static void
chb_search_dialog_finalize (GObject *object)
{
  ChbSearchDialog *self = CHB_SEARCH_DIALOG (object);

  g_clear_pointer (&self->hits, g_array_unref);
  g_clear_pointer (&self->commands, g_array_unref);
  g_clear_object (&self->campaign);
  G_OBJECT_CLASS (chb_search_dialog_parent_class)->finalize (object);
}

static void
chb_search_dialog_class_init (ChbSearchDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_search_dialog_finalize;
  widget_class->unrealize = chb_search_dialog_unrealize;
  gtk_widget_class_install_action (widget_class, "search.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "search.hide-secrets", NULL, on_hide_secrets);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "search.hide-secrets",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_k, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("search-dialog"));
  gtk_widget_class_bind_template_child (widget_class, ChbSearchDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, ChbSearchDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbSearchDialog, list);
  gtk_widget_class_bind_template_child (widget_class, ChbSearchDialog, scroll);
  gtk_widget_class_bind_template_child (widget_class, ChbSearchDialog, more);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

/* Before the window can take the arrows to move the focus. */
static void
add_moves (ChbSearchDialog *self)
{
  static const struct
  {
    guint key;
    int steps;
  } moves[] = { { GDK_KEY_Up, -1 },     { GDK_KEY_Down, 1 },     { GDK_KEY_KP_Up, -1 },
                { GDK_KEY_KP_Down, 1 }, { GDK_KEY_Page_Up, -7 }, { GDK_KEY_Page_Down, 7 } };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (moves[i].key, 0),
                                         gtk_named_action_new ("search.move"), "i", moves[i].steps));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
chb_search_dialog_init (ChbSearchDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->entry), GTK_WIDGET (self->list));
  chb_tab_past_rows (self->list);
  add_moves (self);
}

/* While the GM has yet to type. */
static gboolean
make_first_rows (gpointer dialog)
{
  ChbSearchDialog *self = dialog;

  while (gtk_widget_get_realized (dialog) && !gtk_list_box_get_row_at_index (self->list, FIRST_HITS - 1))
    {
      GtkWidget *row = g_object_new (CHB_TYPE_HIT_ROW, NULL);

      gtk_list_box_append (self->list, row);
      gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_hide (row);
    }
  return G_SOURCE_REMOVE;
}

void
chb_search_dialog_present (GtkWindow *window, ChbCampaign *campaign)
{
  ChbSearchDialog *self = g_object_new (CHB_TYPE_SEARCH_DIALOG, "transient-for", window, NULL);

  self->campaign = g_object_ref (campaign);
  self->audience = chb_screen_viewer (campaign)->audience;
  self->commands = chb_commands_list (window);
  g_signal_connect_swapped (campaign, "changed", G_CALLBACK (on_campaign_changed), self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->entry));
  gtk_window_present (GTK_WINDOW (self));
  g_idle_add_full (G_PRIORITY_LOW, make_first_rows, g_object_ref (self), g_object_unref);
}
