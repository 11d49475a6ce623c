/* The armies and the terrain of a Chainmail battle: a page for each side, and one for the table. */
#include <glib/gi18n.h>

#include "app/battles/chb-battle-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-palette.h"
#include "drawing/chb-picture.h"
#include "events/chainmail/chb-chainmail-event.h"

#define COLUMN(member, name, type, label) CHB_FIELD (ChbChainmailSetup, member, name, type, label)

/* An editor of one element of an array in the set-up. */
typedef struct
{
  ChbEditor *editor;
  int index;
  char *name;
} Cell;

typedef struct
{
  ChbEvent *battle; /* the form keeps it alive */
  GArray *cells;
  GtkLabel *verdict;
  GtkWidget *table;
  GArray *preview; /* of the last set-up that was sound */
} Sheet;

static const ChbTerm starts[] = {
  { "line", N_ ("In line") },
  { "column", N_ ("In column") },
  { "ambush", N_ ("In ambush") },
  { NULL, NULL },
};

static const ChbField band_columns[] = {
  { COLUMN (armies.figures, "figures", INT, N_ ("Figures")), .max = CHB_MOST_FIGURES },
  { COLUMN (armies.troop, "troop", ENUM, N_ ("Troop type")), .terms = chb_troops },
  { COLUMN (armies.quality, "quality", ENUM, N_ ("Quality")), .terms = chb_qualities },
  { COLUMN (armies.missile, "missile", ENUM, N_ ("Missiles")), .terms = chb_missiles },
  { COLUMN (start, "start", ENUM, N_ ("Begins")), .terms = starts },
  { 0 },
};

static const ChbField patch_columns[] = {
  { COLUMN (patches.kind, "ground", ENUM, N_ ("Ground")), .terms = chb_patch_kinds },
  { COLUMN (patches.x, "x", INT, N_ ("From the west")), .max = CHB_BOARD_WIDTH },
  { COLUMN (patches.y, "y", INT, N_ ("From the north")), .max = CHB_BOARD_HEIGHT },
  { COLUMN (patches.width, "width", INT, N_ ("Inches wide")), .max = CHB_BOARD_WIDTH },
  { COLUMN (patches.height, "depth", INT, N_ ("Inches deep")), .max = CHB_BOARD_HEIGHT },
  { 0 },
};

static void
clear_cell (gpointer data)
{
  g_free (((Cell *) data)->name);
}

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  g_array_unref (sheet->cells);
  g_clear_pointer (&sheet->preview, g_array_unref);
  g_free (sheet);
}

static int *
element_of (ChbChainmailSetup *setup, const ChbField *column, int index)
{
  return (int *) ((char *) setup + column->offset) + index;
}

static gboolean
read_cells (const Sheet *sheet, ChbChainmailSetup *setup, GError **error)
{
  for (guint i = 0; i < sheet->cells->len; i++)
    {
      const Cell *cell = &g_array_index (sheet->cells, Cell, i);
      int *element = element_of (setup, chb_editor_get_field (cell->editor), cell->index);

      if (!chb_editor_read_number (cell->editor, cell->name, element, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
apply (ChbForm *form, gpointer battle, const ChbValue *values, GError **error)
{
  ChbChainmailSetup setup = { 0 };

  return read_cells (g_object_get_data (G_OBJECT (form), "sheet"), &setup, error)
         && chb_battle_set_up (battle, &setup, error);
}

static void
on_edited (Sheet *sheet)
{
  const ChbTables *tables = chb_tables_of (sheet->battle);
  g_autoptr (GError) error = NULL;
  ChbChainmailSetup setup = { 0 };
  GArray *preview =
      read_cells (sheet, &setup, &error) ? chb_chainmail_preview (&setup, tables, &error) : NULL;

  chb_set_class (sheet->verdict, "error", !preview);
  if (!preview)
    {
      gtk_label_set_text (sheet->verdict, error->message);
      return;
    }
  chb_label_take_text (
      sheet->verdict,
      g_strdup_printf (
          _ ("Points: %d against %d. Units stand in order from their own left, and one with no figures stays away."),
          chb_armies_points (&setup.armies, &tables->chainmail, CHB_SIDE_A, setup.armies.figures),
          chb_armies_points (&setup.armies, &tables->chainmail, CHB_SIDE_B, setup.armies.figures)));
  g_clear_pointer (&sheet->preview, g_array_unref);
  sheet->preview = preview;
  gtk_widget_queue_draw (sheet->table);
}

static void
draw_table (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Sheet *sheet = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  g_autoptr (GPtrArray) nobody = g_ptr_array_new ();

  if (sheet->preview && chb_campaign_of (sheet->battle))
    chb_chainmail_picture.draw (
        &(ChbPictureInput){ sheet->preview, .men = nobody, .tables = chb_tables_of (sheet->battle),
                            .palette = chb_palette_of (GTK_WIDGET (area)), .width = width, .height = height },
        cr, layout);
}

static GtkGrid *
make_grid (const ChbField *columns)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, "halign", GTK_ALIGN_CENTER, NULL);

  for (int i = 0; columns[i].name; i++)
    {
      GtkWidget *heading = chb_label_new (_ (columns[i].label), "caption");

      gtk_label_set_wrap (GTK_LABEL (heading), FALSE);
      gtk_grid_attach (grid, heading, i + 1, 0, 1, 1);
    }
  return grid;
}

static void
add_row (Sheet *sheet, GtkGrid *grid, ChbChainmailSetup *setup, const ChbField *columns, int index,
         const char *title)
{
  GtkWidget *heading = chb_label_new (title, "heading");
  int row = index % CHB_SIDE_BANDS + 1;

  gtk_label_set_wrap (GTK_LABEL (heading), FALSE);
  gtk_grid_attach (grid, heading, 0, row, 1, 1);
  for (int i = 0; columns[i].name; i++)
    {
      Cell cell = { chb_editor_new (&columns[i]), index,
                    g_strdup_printf ("%s, %s", title, _ (columns[i].label)) };

      chb_editor_set_value (cell.editor, (ChbValue){ .number = *element_of (setup, &columns[i], index) });
      chb_set_accessible_name (adw_bin_get_child (ADW_BIN (cell.editor)), cell.name);
      g_signal_connect_swapped (cell.editor, "edited", G_CALLBACK (on_edited), sheet);
      gtk_grid_attach (grid, GTK_WIDGET (cell.editor), i + 1, row, 1, 1);
      g_array_append_val (sheet->cells, cell);
    }
}

static GtkWidget *
make_terrain_page (Sheet *sheet, ChbChainmailSetup *setup)
{
  GtkGrid *grid = make_grid (patch_columns);

  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Patch %d"), patch + 1);

      add_row (sheet, grid, setup, patch_columns, patch, title);
    }
  sheet->table = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 260, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_IMG, NULL);
  chb_set_accessible_name (sheet->table, _ ("Map"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sheet->table), draw_table, sheet, NULL);
  gtk_grid_attach (grid, sheet->table, 0, CHB_N_PATCHES + 1, G_N_ELEMENTS (patch_columns), 1);
  return GTK_WIDGET (grid);
}

static void
ask (GtkWidget *window, ChbEvent *battle)
{
  g_autofree ChbChainmailSetup *setup = chb_battle_read_setup (battle, NULL);
  ChbForm *form = chb_form_new (window, _ ("Set Up the Forces"), _ ("_Apply"), apply, battle);
  GtkStack *pages = GTK_STACK (gtk_stack_new ());
  Sheet *sheet = g_new (Sheet, 1);

  *sheet =
      (Sheet){ battle, g_array_new (FALSE, FALSE, sizeof (Cell)), GTK_LABEL (chb_label_new ("", "caption")) };
  g_array_set_clear_func (sheet->cells, clear_cell);
  g_object_set_data_full (G_OBJECT (form), "sheet", sheet, free_sheet);
  CHB_FOREACH_SIDE (side)
    {
      GtkGrid *grid = make_grid (band_columns);

      for (int band = (int) side * CHB_SIDE_BANDS; band < ((int) side + 1) * CHB_SIDE_BANDS; band++)
        add_row (sheet, grid, setup, band_columns, band, chb_terms_label (chb_band_targets, band));
      gtk_stack_add_titled (pages, GTK_WIDGET (grid), NULL,
                            side == CHB_SIDE_A ? _ ("First Side, North") : _ ("Second Side, South"));
    }
  gtk_stack_add_titled (pages, make_terrain_page (sheet, setup), NULL, _ ("Terrain"));
  chb_form_add_widget (form, g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL));
  chb_form_add_widget (form, GTK_WIDGET (sheet->verdict));
  chb_form_add_widget (form, GTK_WIDGET (pages));
  on_edited (sheet);
  chb_form_present (form);
}

const ChbSetupForm chb_chainmail_form = { &chb_chainmail_event, ask };
