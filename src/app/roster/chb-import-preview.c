#include "app/roster/chb-import-preview.h"

#include <glib/gi18n.h>

#include "app/roster/chb-import-columns.h"
#include "app/roster/chb-import-edits.h"
#include "app/roster/chb-roster-page.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-picker.h"
#include "base/chb-text.h"
#include "io/foundry/chb-foundry-choice.h"
#include "io/import/chb-roster-choices.h"
#include "io/import/chb-roster-plan.h"

/* The owner picker's values are this, a person's id, or a row's index counted down from -1. */
#define NO_OWNER 0
#define MOST_REMARKS 300

struct _ChbImportPreview
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *confirm, *read_again, *remarks_box;
  ChbImportColumns *strip;
  GtkStack *stack;
  GtkPaned *paned;
  GtkLabel *headline, *source, *verdict, *advice, *remarks;
  GtkListBox *choices;
  GtkBox *explanation;
  GtkTextBuffer *faults;

  ChbRecordView *view;
  ChbEditor *rank, *player;
  ChbPicker *owner;
  GtkWidget *owner_row;
  GtkCheckButton *same;

  ChbCampaign *campaign;
  GStrv paths, actors;
  char *text;
  ChbRoster *unread; /* until the worker takes it */
  ChbRoster *roster;
  ChbRosterPlan *plan;
  ChbImportEdits *edits;
  gboolean is_reading, is_outdated; /* the latter if the GM has chosen again meanwhile */
};

G_DEFINE_FINAL_TYPE (ChbImportPreview, chb_import_preview, ADW_TYPE_WINDOW)

/* An item of the list is a bare object that knows its row's index. */
static guint
index_of (gconstpointer item)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (item), "index"));
}

static ChbRosterRow *
row_of (gconstpointer item, gpointer self)
{
  return CHB_IMPORT_PREVIEW (self)->roster->rows->pdata[index_of (item)];
}

static const ChbKnight *
known_of (gconstpointer item, gpointer self)
{
  return CHB_IMPORT_PREVIEW (self)->plan->known->pdata[index_of (item)];
}

static const ChbLikeness *
likeness_of (gconstpointer item, gpointer self)
{
  return &g_array_index (CHB_IMPORT_PREVIEW (self)->plan->likenesses, ChbLikeness, index_of (item));
}

/* What the person will have. */
static ChbValue
value_of (gconstpointer item, gpointer self, ChbColumn column)
{
  const ChbRosterRow *row = row_of (item, self);
  const ChbKnight *known = known_of (item, self);

  if (known && !(row->given & CHB_COLUMN_BIT (column)))
    return chb_field_get (chb_column_field (column), known);
  return chb_roster_row_has (row, column) ? row->values[column]
                                          : chb_field_initial (chb_column_field (column));
}

CHB_TEXT_CELL (name_cell, gconstpointer item,
               g_strconcat (value_of (item, context->data, CHB_COLUMN_PLAYER).number ? "◆ " : "",
                            chb_text_isolate (chb_roster_row_final_name (row_of (item, context->data),
                                                                         known_of (item, context->data))),
                            NULL))
CHB_TEXT_CELL (rank_cell, gconstpointer item,
               g_strdup (chb_roster_row_is_creature (row_of (item, context->data))
                             ? _ ("Creature")
                             : chb_terms_label (
                                 chb_ranks, (int) value_of (item, context->data, CHB_COLUMN_RANK).number)))
CHB_NUMBER_CELL (fate_order, gconstpointer item,
                 chb_roster_row_fate (row_of (item, context->data), known_of (item, context->data)))
CHB_TEXT_CELL (fate_cell, gconstpointer item,
               g_strdup (likeness_of (item, context->data)->person || likeness_of (item, context->data)->row
                             ? _ ("New?")
                             : chb_terms_label (chb_fates, (int) fate_order (item, context))))

static const ChbListColumn columns[] = {
  { N_ ("Name"), 0, name_cell, CHB_PUBLIC },
  { N_ ("Rank"), 13, rank_cell, CHB_PUBLIC },
  { N_ ("Change"), 10, fate_cell, .number = fate_order, CHB_PUBLIC },
  { 0 },
};

static const ChbViewSpec spec = { columns, .selects_many = TRUE, .hides_export = TRUE };

/* Returns how many rows would change the campaign. */
static guint
show_counts (ChbImportPreview *self)
{
  static const char *const formats[CHB_N_FATES] = { N_ ("New: %u"), N_ ("Updated: %u"), N_ ("Unchanged: %u"),
                                                    N_ ("Horses: %u"), N_ ("Skipped: %u") };
  g_autoptr (GString) summary = g_string_new (NULL);
  guint counts[CHB_N_FATES] = { 0 };

  for (guint i = 0; i < self->roster->rows->len; i++)
    counts[chb_roster_row_fate (self->roster->rows->pdata[i], self->plan->known->pdata[i])]++;
  for (ChbFate fate = 0; fate < CHB_N_FATES; fate++)
    if (counts[fate] > 0)
      {
        chb_text_separate (summary, " · ");
        g_string_append_printf (summary, _ (formats[fate]), counts[fate]);
      }
  adw_window_title_set_subtitle (self->title, summary->str);
  return counts[CHB_FATE_NEW] + counts[CHB_FATE_UPDATED] + counts[CHB_FATE_HORSE];
}

static void
show_row_of (gpointer control, gboolean visible)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW), visible);
}

static void
show_explanation (ChbImportPreview *self, gpointer item)
{
  const ChbRosterRow *row = row_of (item, self);
  g_autoptr (GPtrArray) lines = chb_roster_row_explain (row, known_of (item, self));
  g_autofree char *likeness = chb_roster_plan_describe_likeness (self->plan, index_of (item));
  guint others = chb_record_view_count_selected (self->view) - 1;

  chb_label_take_text (self->headline, chb_roster_row_headline (row, known_of (item, self)));
  chb_label_take_text (
      self->source,
      others > 0 ? g_strdup_printf (ngettext ("A choice here holds for %u more who is selected",
                                              "A choice here holds for %u more who are selected", others),
                                    others)
                 : g_strdup_printf (row->is_in_sheet ? _ ("%s, row %d") : _ ("%s, line %d"),
                                    chb_text_isolate (row->file), row->line));
  if (lines->len == 0)
    g_ptr_array_add (lines,
                     g_strdup (known_of (item, self) ? _ ("The campaign already has all that this says")
                                                     : _ ("Nothing is assumed")));
  chb_box_clear (self->explanation);
  if (likeness)
    gtk_box_append (self->explanation, chb_label_new (likeness, "warning"));
  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (self->explanation, chb_label_new (lines->pdata[i], NULL));
}

static void
on_selected (ChbImportPreview *self)
{
  gpointer item = chb_record_view_get_selected (self->view);
  const ChbRosterRow *row = item ? row_of (item, self) : NULL;
  guint owner_index = 0;

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->choices)), row != NULL);
  if (!row)
    return;
  show_row_of (self->rank, !chb_roster_row_is_creature (row));
  show_row_of (self->player, !chb_roster_row_is_creature (row));
  gtk_widget_set_visible (self->owner_row, chb_roster_row_is_creature (row));
  show_row_of (self->same, row->same_as || likeness_of (item, self)->person);
  gtk_check_button_set_active (self->same, row->same_as != 0);
  chb_editor_set_value (self->rank, value_of (item, self, CHB_COLUMN_RANK));
  chb_editor_set_value (self->player, value_of (item, self, CHB_COLUMN_PLAYER));
  if (chb_roster_row_is_creature (row))
    chb_picker_set_value (
        self->owner, row->owner_row && g_ptr_array_find (self->roster->rows, row->owner_row, &owner_index)
                         ? -1 - (gint64) owner_index
                         : (gint64) row->owner);
  show_explanation (self, item);
}

static void
follow_choice (ChbImportPreview *self)
{
  gtk_widget_set_sensitive (self->confirm, show_counts (self) > 0);
  chb_record_view_refresh (self->view);
  on_selected (self);
}

static void
on_edited (ChbImportPreview *self, ChbEditor *editor)
{
  g_autoptr (GPtrArray) items = chb_record_view_dup_selection (self->view);
  g_autofree char *text = chb_editor_dup_text (editor);
  ChbColumn column = editor == self->rank ? CHB_COLUMN_RANK : CHB_COLUMN_PLAYER;
  ChbValue value;

  if (!chb_field_parse (chb_editor_get_field (editor), text, &value, NULL))
    return;
  for (guint i = 0; i < items->len; i++)
    {
      ChbRosterRow *row = row_of (items->pdata[i], self);

      if (chb_roster_row_is_creature (row))
        continue;
      chb_roster_row_give (row, column, value.number);
      chb_import_edits_note (self->edits, row, CHB_COLUMN_BIT (column));
    }
  follow_choice (self);
}

static void
on_owner_picked (ChbImportPreview *self)
{
  g_autoptr (GPtrArray) items = chb_record_view_dup_selection (self->view);
  gint64 owner = chb_picker_get_value (self->owner);

  for (guint i = 0; i < items->len; i++)
    {
      ChbRosterRow *row = row_of (items->pdata[i], self);

      if (!chb_roster_row_is_creature (row))
        continue;
      row->owner = owner > NO_OWNER ? (ChbId) owner : 0;
      row->owner_row = owner < NO_OWNER ? self->roster->rows->pdata[-1 - owner] : NULL;
      chb_import_edits_note (self->edits, row, 0);
    }
  follow_choice (self);
}

static void
list_owners (ChbImportPreview *self)
{
  const GPtrArray *rows = self->roster->rows;
  gboolean has_creature = FALSE;

  for (guint i = 0; i < rows->len; i++)
    has_creature |= chb_roster_row_is_creature (rows->pdata[i]);
  if (!has_creature)
    return;
  if (self->owner)
    adw_action_row_remove (ADW_ACTION_ROW (self->owner_row), GTK_WIDGET (self->owner));
  self->owner = chb_picker_new (_ ("Horse of"));
  chb_row_add_suffix (ADW_ACTION_ROW (self->owner_row), GTK_WIDGET (self->owner));
  g_signal_connect_swapped (self->owner, "picked", G_CALLBACK (on_owner_picked), self);
  chb_picker_add (self->owner, NO_OWNER, _ ("Nobody: skip it"));
  for (guint i = 0; i < rows->len; i++)
    if (chb_roster_row_fate (rows->pdata[i], self->plan->known->pdata[i]) == CHB_FATE_NEW)
      chb_picker_add (self->owner, -1 - (gint64) i, chb_roster_row_name (rows->pdata[i]));
  chb_picker_add_people (self->owner, self->campaign, NULL);
}

static void
show_remarks (ChbImportPreview *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint horseless = 0, doubtful = 0;

  for (guint i = 0; i < self->roster->rows->len; i++)
    {
      const ChbRosterRow *row = self->roster->rows->pdata[i];
      const ChbLikeness *like = &g_array_index (self->plan->likenesses, ChbLikeness, i);

      doubtful += like->person || like->row ? 1 : 0;
      horseless +=
          row->actor && chb_roster_row_fate (row, self->plan->known->pdata[i]) == CHB_FATE_NEW ? 1 : 0;
    }
  if (horseless > 0)
    g_string_append (
        text, _ ("Nobody from Foundry comes with a horse. After the import, “Equip As…” gives a whole kit."));
  if (doubtful > 0)
    g_string_append_printf (chb_text_separate (text, "\n"),
                            ngettext ("%u newcomer, marked “New?”, has nearly the name of someone else.",
                                      "%u newcomers, marked “New?”, have nearly the name of someone else.",
                                      doubtful),
                            doubtful);
  for (guint i = 0; i < self->plan->remarks->len; i++)
    g_string_append (chb_text_separate (text, "\n"), (const char *) self->plan->remarks->pdata[i]);
  for (guint i = 0; i < MIN (self->roster->remarks->len, MOST_REMARKS); i++)
    g_string_append (chb_text_separate (text, "\n"), (const char *) self->roster->remarks->pdata[i]);
  if (self->roster->remarks->len > MOST_REMARKS)
    g_string_append (chb_text_separate (text, "\n"), _ ("Yet more is ignored, which is not listed"));
  gtk_label_set_text (self->remarks, text->str);
  gtk_widget_set_visible (self->remarks_box, text->len > 0);
}

static void
on_same_toggled (ChbImportPreview *self)
{
  gpointer item = self->view ? chb_record_view_get_selected (self->view) : NULL;
  ChbRosterRow *row = item ? row_of (item, self) : NULL;

  if (!row || gtk_check_button_get_active (self->same) == (row->same_as != 0))
    return;
  row->same_as = row->same_as ? 0 : chb_id (likeness_of (item, self)->person);
  chb_import_edits_note (self->edits, row, 0);
  chb_roster_plan_free (self->plan);
  self->plan = chb_roster_plan_new (self->roster, self->campaign);
  show_remarks (self);
  follow_choice (self);
}

/* The list reads the roster, so it goes first. */
static void
clear_plan (ChbImportPreview *self)
{
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  self->view = NULL;
  gtk_paned_set_start_child (self->paned, NULL);
  adw_window_title_set_subtitle (self->title, "");
  g_clear_pointer (&self->plan, chb_roster_plan_free);
}

static void
show_plan (ChbImportPreview *self)
{
  g_autoptr (GListStore) items = g_list_store_new (G_TYPE_OBJECT);

  for (guint i = 0; i < self->roster->rows->len; i++)
    {
      g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (item, "index", GUINT_TO_POINTER (i));
      g_list_store_append (items, item);
    }
  self->view = chb_record_view_new (self->campaign, G_LIST_MODEL (items), &spec, self);
  gtk_paned_set_start_child (self->paned, GTK_WIDGET (self->view));
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  list_owners (self);
  show_remarks (self);
  follow_choice (self);
  gtk_stack_set_visible_child_name (self->stack, "plan");
  gtk_widget_set_visible (self->confirm, TRUE);
}

static void
show_faults (ChbImportPreview *self, const GError *error)
{
  gboolean waits = FALSE;
  gboolean lacks_names = self->roster->tables->len > 0 && !chb_roster_has_name_column (self->roster);

  for (guint i = 0; i < self->roster->books->len; i++)
    waits |= ((const ChbRosterBook *) self->roster->books->pdata[i])->taken < 0;
  gtk_label_set_text (self->verdict, waits         ? _ ("Which Sheet?")
                                     : lacks_names ? _ ("Which Column Has the Names?")
                                                   : _ ("This Cannot Be Imported"));
  gtk_label_set_text (
      self->advice,
      waits ? _ ("Choose one above.")
      : self->roster->tables->len > 0
          ? _ ("The campaign is unchanged. Mend what is listed, or say above what a column means.")
          : _ ("The campaign is unchanged. Mend what is listed, and try again."));
  gtk_text_buffer_set_text (self->faults, error->message, -1);
  gtk_stack_set_visible_child_name (self->stack, "faults");
  gtk_widget_set_visible (self->confirm, FALSE);
  gtk_widget_set_visible (self->read_again, self->paths && !self->view);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ChbImportPreview *self = data;
  ChbRoster *roster = g_steal_pointer (&self->unread);

  roster->short_paths = TRUE;
  chb_roster_recall_columns (roster);
  if (self->text)
    chb_roster_read_text (roster, _ ("Pasted text"), self->text);
  for (char **path = self->paths; path && *path; path++)
    chb_roster_read_path (roster, *path);
  g_task_return_pointer (task, roster, (GDestroyNotify) chb_roster_free);
}

static void start_reading (ChbImportPreview *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChbImportPreview) self = data;
  g_autoptr (ChbRoster) roster = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (ChbRoster) earlier = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_choosing = gtk_widget_get_focus_child (GTK_WIDGET (self->strip)) != NULL;

  /* It has been cancelled. */
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  self->is_reading = FALSE;
  if (self->is_outdated)
    {
      start_reading (self);
      return;
    }
  clear_plan (self);
  earlier = g_steal_pointer (&self->roster);
  self->roster = g_steal_pointer (&roster);
  chb_import_edits_apply (self->edits, self->roster);
  self->plan = chb_roster_plan_new (self->roster, self->campaign);
  chb_import_columns_show (self->strip, self->roster, self->campaign);
  if ((self->plan->faults->len > 0 || self->roster->rows->len == 0)
      && !chb_roster_import (self->roster, self->campaign, TRUE, NULL, &error))
    show_faults (self, error);
  else
    show_plan (self);
  if (!is_choosing)
    gtk_widget_grab_focus (error ? self->read_again : self->confirm);
}

static void
start_reading (ChbImportPreview *self)
{
  g_autoptr (GTask) task = NULL;

  self->is_outdated = self->is_reading;
  if (self->is_reading)
    return;
  self->is_reading = TRUE;
  /* Not as the source object, which the worker might be the last to let go of. */
  task = g_task_new (NULL, NULL, on_read, g_object_ref (self));
  self->unread = chb_roster_new ();
  if (self->roster)
    chb_roster_copy_choices (self->unread, self->roster);
  chb_roster_learn_skills (self->unread, self->campaign);
  chb_roster_choose_actors (self->unread, (const char *const *) self->actors);
  g_task_set_task_data (task, self, NULL);
  gtk_widget_set_visible (self->read_again, FALSE);
  gtk_widget_set_sensitive (self->confirm, FALSE);
  gtk_stack_set_visible_child_name (self->stack, "reading");
  g_task_run_in_thread (task, read_in_thread);
}

/* The rows' people once they are imported, and whoever was given a horse. */
static GPtrArray *
find_imported (ChbImportPreview *self, const GArray *indices)
{
  g_autoptr (ChbRosterPlan) after = chb_roster_plan_new (self->roster, self->campaign);
  GPtrArray *people = g_ptr_array_new ();

  for (guint i = 0; i < indices->len; i++)
    {
      guint index = g_array_index (indices, guint, i);
      const ChbRosterRow *row = self->roster->rows->pdata[index];
      gpointer person =
          row->owner ? CHB_FIND (ChbKnight, self->campaign, row->owner) : after->known->pdata[index];

      if (person)
        g_ptr_array_add (people, person);
    }
  return people;
}

static void
on_confirm (ChbImportPreview *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autoptr (GArray) changing = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) people = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *done = NULL;
  guint count = 0;

  for (guint i = 0; i < self->roster->rows->len; i++)
    {
      ChbFate fate = chb_roster_row_fate (self->roster->rows->pdata[i], self->plan->known->pdata[i]);

      if (fate != CHB_FATE_UNCHANGED && fate != CHB_FATE_SKIPPED)
        g_array_append_val (changing, i);
      count += fate == CHB_FATE_NEW || fate == CHB_FATE_UPDATED ? 1 : 0;
    }
  g_signal_handlers_disconnect_by_data (self->campaign, self);
  if (!chb_roster_import (self->roster, self->campaign, FALSE, NULL, &error))
    {
      show_faults (self, error);
      return;
    }
  chb_roster_remember_columns (self->roster);
  people = find_imported (self, changing);
  done = count > 0 ? g_strdup_printf (ngettext ("Imported %u person", "Imported %u people", count), count)
                   : g_strdup_printf (ngettext ("Imported %u horse", "Imported %u horses", changing->len),
                                      changing->len);
  chb_roster_show_people (window, people);
  chb_toast_done (window, done);
  gtk_window_close (GTK_WINDOW (self));
}

static void
chb_import_preview_finalize (GObject *object)
{
  ChbImportPreview *self = CHB_IMPORT_PREVIEW (object);

  g_clear_pointer (&self->plan, chb_roster_plan_free);
  g_clear_pointer (&self->roster, chb_roster_free);
  chb_import_edits_free (self->edits);
  g_clear_object (&self->campaign);
  g_strfreev (self->paths);
  g_strfreev (self->actors);
  g_free (self->text);
  G_OBJECT_CLASS (chb_import_preview_parent_class)->finalize (object);
}

static void
chb_import_preview_class_init (ChbImportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_import_preview_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (CHB_TYPE_IMPORT_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("import-preview"));
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, title);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, confirm);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, read_again);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, remarks_box);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, strip);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, paned);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, headline);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, source);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, verdict);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, advice);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, choices);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, explanation);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, faults);
  gtk_widget_class_bind_template_child (widget_class, ChbImportPreview, remarks);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, start_reading);
}

static ChbEditor *
add_editor (ChbImportPreview *self, ChbColumn column)
{
  ChbEditor *editor = chb_editor_new (chb_column_field (column));

  gtk_list_box_append (self->choices, chb_editor_in_row (editor));
  g_signal_connect_swapped (editor, "edited", G_CALLBACK (on_edited), self);
  return editor;
}

static void
chb_import_preview_init (ChbImportPreview *self)
{
  AdwActionRow *same_row = chb_row_new (_ ("The same person"), _ ("Update the one in the campaign"), NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->edits = chb_import_edits_new ();
  self->rank = add_editor (self, CHB_COLUMN_RANK);
  self->player = add_editor (self, CHB_COLUMN_PLAYER);
  self->owner_row = GTK_WIDGET (chb_row_new (_ ("Horse of"), NULL, NULL));
  gtk_widget_set_focusable (self->owner_row, FALSE);
  gtk_list_box_append (self->choices, self->owner_row);
  self->same = GTK_CHECK_BUTTON (gtk_check_button_new ());
  chb_set_accessible_name (self->same, _ ("The same person"));
  chb_row_add_suffix (same_row, GTK_WIDGET (self->same));
  adw_action_row_set_activatable_widget (same_row, GTK_WIDGET (self->same));
  gtk_widget_set_focusable (GTK_WIDGET (same_row), FALSE);
  gtk_list_box_prepend (self->choices, GTK_WIDGET (same_row));
  g_signal_connect_swapped (self->same, "toggled", G_CALLBACK (on_same_toggled), self);
}

static void
present (GtkWindow *window, ChbCampaign *campaign, GStrv paths, const char *text, GStrv actors)
{
  ChbImportPreview *self = g_object_new (CHB_TYPE_IMPORT_PREVIEW, "transient-for", window, NULL);

  self->campaign = g_object_ref (campaign);
  self->paths = g_strdupv (paths);
  self->text = g_strdup (text);
  self->actors = g_strdupv (actors);
  /* The plan holds only until then. */
  g_signal_connect_object (campaign, "changed", G_CALLBACK (gtk_window_close), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  start_reading (self);
}

void
chb_import_preview_present (GtkWindow *window, ChbCampaign *campaign, GStrv paths, const char *text)
{
  present (window, campaign, paths, text, NULL);
}

void
chb_import_preview_present_actors (GtkWindow *window, ChbCampaign *campaign, GStrv paths, GStrv actors)
{
  present (window, campaign, paths, NULL, actors);
}
