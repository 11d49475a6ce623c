#include "app/rules/chb-design-form.h"

#include <glib/gi18n.h>

#include "app/rules/chb-cell-field.h"
#include "app/rules/chb-kit-editor.h"
#include "app/widgets/chb-form.h"
#include "base/chb-text.h"
#include "campaign/chb-catalogue.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-trade.h"

#define PLACES_ACROSS 4

typedef struct
{
  ChbCampaign *campaign;
  const ChbTableSpec *table;
  int row; /* -1 for a new one */

  ChbEditor *editors[CHB_MAX_COLUMNS]; /* by column; NULL where it has none */
  ChbEditor *role;
  GtkWidget *covers;
  GtkCheckButton *places[CHB_N_PLACES];
  ChbKitEditor *kit;

  GPtrArray *fields;
  GHashTable *cells;
} Design;

static const ChbField name_field = { CHB_ASK ("name", LINE, N_ ("Name")), .required = TRUE };

static void
design_free (gpointer data)
{
  Design *self = data;

  g_ptr_array_unref (self->fields);
  g_clear_pointer (&self->cells, g_hash_table_unref);
  g_free (self);
}

static Design *
design_of (ChbForm *form)
{
  return g_object_get_data (G_OBJECT (form), "design");
}

static ChbEditor *
editor_of (const Design *self, const char *name)
{
  const ChbField *column = chb_fields_find (self->table->columns, name);

  return column ? self->editors[column - self->table->columns] : NULL;
}

static ChbRole
chosen_role (const Design *self)
{
  g_autofree char *key = chb_editor_dup_text (self->role);

  return (ChbRole) chb_terms_find (chb_roles, key);
}

/* A shield is not asked for its impact. */
static void
show_what_suits (Design *self)
{
  for (int i = 0; self->role && self->table->columns[i].name; i++)
    {
      const ChbField *column = &self->table->columns[i];
      gboolean suits = chb_column_suits_role (chb_campaign_tables (self->campaign), self->table, column,
                                              chosen_role (self));

      if (self->editors[i])
        gtk_widget_set_visible (
            gtk_widget_get_ancestor (GTK_WIDGET (self->editors[i]), GTK_TYPE_LIST_BOX_ROW), suits);
      else if (column->terms == chb_places)
        gtk_widget_set_visible (self->covers, suits);
    }
}

static void
show_covers (const Design *self, guint covers)
{
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    gtk_check_button_set_active (self->places[place], (covers & CHB_BIT (place)) != 0);
}

static void
on_role_chosen (Design *self)
{
  const ChbGear *usual =
      chb_tables_first_with_role (chb_campaign_tables (self->campaign), chosen_role (self));

  if (editor_of (self, "skill"))
    chb_editor_set_text (editor_of (self, "skill"), usual->skill);
  if (usual->role == CHB_ROLE_SHIELD)
    show_covers (self, usual->covers);
  show_what_suits (self);
}

/* Takes the cells. */
static void
show_cells (Design *self, GHashTable *cells)
{
  g_clear_pointer (&self->cells, g_hash_table_unref);
  self->cells = cells;
  for (int i = 0; self->table->columns[i].name; i++)
    {
      const ChbField *column = &self->table->columns[i];
      const char *text = g_hash_table_lookup (cells, column->name);
      ChbValue covers;

      if (self->editors[i])
        chb_editor_set_text (self->editors[i], text);
      else if (column->terms == chb_places && chb_field_parse (column, text, &covers, NULL))
        show_covers (self, (guint) covers.number);
    }
  if (self->kit)
    chb_kit_editor_set (self->kit, cells);
  show_what_suits (self);
}

static char *
read_covers (const Design *self)
{
  guint covers = 0;

  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    covers |= gtk_check_button_get_active (self->places[place]) ? CHB_BIT (place) : 0;
  return chb_terms_join_keys (chb_places, covers, " ");
}

static gboolean
read_cells (Design *self, GError **error)
{
  for (int i = 0; self->table->columns[i].name; i++)
    if (self->editors[i] || self->table->columns[i].terms == chb_places)
      g_hash_table_insert (self->cells, g_strdup (self->table->columns[i].name),
                           self->editors[i] ? chb_editor_dup_text (self->editors[i]) : read_covers (self));
  return !self->kit || chb_kit_editor_read (self->kit, self->cells, error);
}

static void
on_model_picked (ChbPicker *picker, Design *self)
{
  show_cells (self, chb_row_copy_cells (chb_campaign_tables (self->campaign), self->table,
                                        (int) chb_picker_get_value (picker)));
}

static gboolean
apply (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  Design *self = design_of (form);
  g_autoptr (ChbChange) change =
      chb_change_begin (self->campaign, self->row < 0 ? _ (self->table->new_row) : _ ("Edit"));
  int row = read_cells (self, error) ? chb_catalogue_save (self->campaign, self->table, self->row,
                                                           values[0].text, self->cells, error)
                                     : -1;

  if (row < 0)
    return FALSE;
  if (chb_kind (record) == CHB_KIND_KNIGHT)
    chb_grant (record, chb_table_gear (chb_campaign_tables (self->campaign), self->table, row), 1, NULL);
  return chb_change_commit (change);
}

static void
add_model_picker (Design *self, ChbForm *form, int model)
{
  const ChbTables *tables = chb_campaign_tables (self->campaign);
  ChbPicker *picker = chb_form_add_picker (form, _ ("Copy of"));

  chb_picker_add (picker, -1, _ ("Nothing"));
  for (int row = chb_table_is_kits (self->table) ? CHB_KIT_POOR : 0;
       row < chb_table_count_rows (tables, self->table); row++)
    chb_picker_add (picker, row, chb_table_row_label (tables, self->table, row));
  chb_picker_set_value (picker, model);
  g_signal_connect (picker, "picked", G_CALLBACK (on_model_picked), self);
}

static void
add_editor (Design *self, ChbForm *form, const ChbField *column)
{
  ChbField *field = chb_cell_field_new (self->campaign, self->table, column);

  g_ptr_array_add (self->fields, field);
  self->editors[column - self->table->columns] = chb_form_add (form, field, chb_field_initial (field));
}

static void
add_covers (Design *self, ChbForm *form)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_grid_attach (grid, chb_label_new (_ ("Covers"), "heading"), 0, 0, PLACES_ACROSS, 1);
  for (int place = 0; place < CHB_N_PLACES; place++)
    {
      self->places[place] =
          GTK_CHECK_BUTTON (gtk_check_button_new_with_label (chb_terms_label (chb_places, place)));
      gtk_grid_attach (grid, GTK_WIDGET (self->places[place]), place % PLACES_ACROSS,
                       1 + place / PLACES_ACROSS, 1, 1);
    }
  self->covers = GTK_WIDGET (grid);
  chb_form_add_widget (form, self->covers);
}

/* The stock kits' columns are left out: the GM puts his own gear into kits of his own. */
static void
add_controls (Design *self, ChbForm *form)
{
  const ChbField *role = chb_fields_find (self->table->columns, "role");
  const ChbField *skill = chb_fields_find (self->table->columns, "skill");

  if (role)
    {
      add_editor (self, form, role);
      self->role = editor_of (self, role->name);
      g_signal_connect_swapped (self->role, "settled", G_CALLBACK (on_role_chosen), self);
    }
  if (skill)
    add_editor (self, form, skill);
  for (const ChbField *column = self->table->columns; column->name; column++)
    if (column->terms == chb_places)
      add_covers (self, form);
    else if (column != role && column != skill && chb_terms_find (chb_kits, column->name) < 0)
      add_editor (self, form, column);
  if (chb_table_is_kits (self->table))
    {
      self->kit = chb_kit_editor_new (self->campaign);
      chb_form_add_widget (form, GTK_WIDGET (self->kit));
    }
}

/* @record is the campaign, or the person who is to have one. */
static ChbForm *
make_form (GtkWidget *widget, gpointer record, const ChbTableSpec *table, int row, int model)
{
  const ChbTables *tables = chb_tables_of (record);
  const char *title = row < 0 ? _ (table->new_row) : chb_table_row_label (tables, table, row);
  g_autofree char *name = row < 0 ? g_strdup ("") : chb_text_bare (title);
  ChbForm *form = chb_form_new (widget, title, row < 0 ? _ ("_Add") : _ ("_Apply"), apply, record);
  Design *self = g_new (Design, 1);

  *self = (Design){ chb_campaign_of (record), table, row, .fields = g_ptr_array_new_with_free_func (g_free) };
  g_object_set_data_full (G_OBJECT (form), "design", self, design_free);
  chb_form_add (form, &name_field, (ChbValue){ .text = name });
  if (row < 0)
    add_model_picker (self, form, model);
  add_controls (self, form);
  show_cells (self,
              row < 0 ? chb_row_copy_cells (tables, table, model) : chb_row_read_cells (tables, table, row));
  return form;
}

void
chb_ask_to_design (GtkWidget *widget, ChbCampaign *campaign, const ChbTableSpec *table, int model)
{
  chb_form_present (make_form (widget, campaign, table, -1, model));
}

void
chb_ask_to_redesign (GtkWidget *widget, ChbCampaign *campaign, const ChbTableSpec *table, int row)
{
  ChbForm *form = make_form (widget, campaign, table, row, -1);

  if (table == chb_shelf_table (CHB_SHELF_WEAPONS) || table == chb_shelf_table (CHB_SHELF_HORSES))
    chb_form_set_description (form, _ (table->hint));
  chb_form_present (form);
}

void
chb_ask_to_design_for (GtkWidget *widget, ChbKnight *person, ChbShelf shelf)
{
  ChbForm *form = make_form (widget, person, chb_shelf_table (shelf), -1, -1);
  g_autofree char *description =
      g_strdup_printf (_ ("It joins the catalogue, and %s gets one for nothing."), chb_shown_name (person));

  chb_form_set_description (form, description);
  chb_form_present (form);
}
