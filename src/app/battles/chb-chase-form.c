/* The riders and the terrain of a mounted chase. */
#include <glib/gi18n.h>

#include "app/battles/chb-battle-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-palette.h"
#include "drawing/chb-picture.h"
#include "events/chase/chb-chase-event.h"
#include "events/chase/rules/chb-chase.h"
#include "play/tournament/chb-battle.h"
#include "rules/contest/chb-transcript.h"

/* The editors. The first are by ChbRetinue. */
enum
{
  START = CHB_N_RETINUES,
  TERRAIN = START + CHB_N_SIDES,
  N_EDITORS
};

#define COUNT(name, label)                                                                                   \
  {                                                                                                          \
    CHB_ASK (name, INT, label), .max = CHB_SIDE_RIDERS - 1                                                   \
  }

static const ChbField fields[N_EDITORS] = {
  [CHB_RETINUE_MAIDS] = COUNT ("maids", N_ ("Maids")),
  [CHB_RETINUE_GUARDS] = COUNT ("guards", N_ ("Guards")),
  [CHB_RETINUE_MEN_AT_ARMS] = COUNT ("men-at-arms", N_ ("Men-at-arms")),
  [CHB_RETINUE_FOOTMEN] = COUNT ("footmen", N_ ("Footmen")),
  [CHB_RETINUE_SCOUTS] = COUNT ("scouts", N_ ("Scouts")),
  [CHB_RETINUE_PRIESTS] = COUNT ("priests", N_ ("Priests")),
  [START + CHB_SIDE_A] = { CHB_ASK ("quarry-start", LINE, N_ ("Starts at")) },
  [START + CHB_SIDE_B] = { CHB_ASK ("pursuers-start", LINE, N_ ("Starts at")) },
  [TERRAIN] = { CHB_ASK ("terrain", TEXT, N_ ("Terrain")) },
};

typedef struct
{
  ChbEditor *editors[N_EDITORS];
  GtkWidget *preview;
  ChbTables tables;
  GArray *lines; /* the start of the last set-up that made sense */
} Parts;

static void
free_parts (gpointer data)
{
  Parts *parts = data;

  g_array_unref (parts->lines);
  g_free (parts);
}

static Parts *
parts_of (gpointer form)
{
  return g_object_get_data (form, "parts");
}

static gboolean
read_editor (const Parts *parts, int index, ChbChaseSetup *setup, GError **error)
{
  g_autofree char *text = chb_editor_dup_text (parts->editors[index]);

  if (index == TERRAIN)
    return chb_landmarks_parse (text, setup->landmarks, error);
  if (index >= START)
    return chb_square_notation.read (text, &setup->start[index - START], error);
  return chb_editor_read_number (parts->editors[index], _ (fields[index].label), &setup->retinue[index],
                                 error);
}

static gboolean
read_setup (const Parts *parts, ChbChaseSetup *setup, GError **error)
{
  for (int i = 0; i < N_EDITORS; i++)
    {
      gboolean ok = read_editor (parts, i, setup, error);

      chb_editor_set_error (parts->editors[i], *error);
      if (!ok)
        return FALSE;
    }
  return chb_chase_check (setup, error);
}

static gboolean
apply (ChbForm *form, gpointer battle, const ChbValue *values, GError **error)
{
  ChbChaseSetup setup = { .asks_for_cards = values[0].number != 0 };

  return read_setup (parts_of (form), &setup, error) && chb_battle_set_up (battle, &setup, error);
}

static void
on_edited (ChbForm *form)
{
  Parts *parts = parts_of (form);
  g_autofree ChbChase *chase = g_new0 (ChbChase, 1);
  g_autoptr (GError) error = NULL;
  ChbChaseSetup setup = { 0 };

  if (!read_setup (parts, &setup, &error))
    return;
  chb_chase_set_out (chase, &setup, &parts->tables);
  chb_chase_rules.step (&chase->contest, &parts->tables,
                        &(ChbDice){ .transcript = g_array_set_size (parts->lines, 0) });
  gtk_widget_queue_draw (parts->preview);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Parts *parts = data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  const ChbPictureInput subject = { parts->lines, .tables = &parts->tables,
                                    .palette = chb_palette_of (GTK_WIDGET (area)), .width = width,
                                    .height = height };

  chb_chase_picture.draw (&subject, cr, layout);
}

static GtkWidget *
add_editor (ChbForm *form, int index, ChbValue value)
{
  ChbEditor *editor = parts_of (form)->editors[index] = chb_editor_new (&fields[index]);

  chb_editor_set_value (editor, value);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), form, G_CONNECT_SWAPPED);
  return GTK_WIDGET (editor);
}

static void
attach (GtkGrid *grid, GtkWidget *editor, int column, ChbSide side, const char *side_name)
{
  const char *label = _ (chb_editor_get_field (CHB_EDITOR (editor))->label);
  g_autofree char *name = g_strdup_printf ("%s, %s", side_name, label);
  GtkWidget *entry = adw_bin_get_child (ADW_BIN (editor));
  GtkWidget *caption = chb_label_new (label, "caption");

  chb_set_accessible_name (entry, name);
  g_object_set (entry, "width-chars", 5, "max-width-chars", 5, NULL);
  g_object_set (caption, "wrap-mode", PANGO_WRAP_WORD, "valign", GTK_ALIGN_END, NULL);
  gtk_grid_attach (grid, caption, column, 2 * (int) side, 1, 1);
  gtk_grid_attach (grid, editor, column, 2 * (int) side + 1, 1, 1);
}

static GtkWidget *
make_forces (ChbForm *form, const ChbEvent *battle, const ChbChaseSetup *setup)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 8, NULL);

  CHB_FOREACH_SIDE (side)
    {
      g_autofree char *start = chb_square_notation.write (setup->start[side]);
      const char *name = chb_event_team_name (battle, side);
      GtkWidget *heading = chb_label_new (name, "heading");
      int column = 1;

      g_object_set (heading, "hexpand", TRUE, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                    14, NULL);
      gtk_grid_attach (grid, heading, 0, 2 * (int) side + 1, 1, 1);
      attach (grid, add_editor (form, START + (int) side, (ChbValue){ .text = start }), column++, side, name);
      for (ChbRetinue retinue = 0; retinue < CHB_N_RETINUES; retinue++)
        if (chb_retinue_side (retinue) == side)
          attach (grid, add_editor (form, (int) retinue, (ChbValue){ .number = setup->retinue[retinue] }),
                  column++, side, name);
    }
  return GTK_WIDGET (grid);
}

static GtkWidget *
make_terrain (ChbForm *form, const ChbChaseSetup *setup)
{
  g_autofree char *text = chb_landmarks_to_string (setup->landmarks);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  Parts *parts = parts_of (form);

  parts->preview = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 360, "content-height", 272, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (parts->preview), draw_preview, parts, NULL);
  chb_set_accessible_name (parts->preview, _ ("The table as it would be set out"));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                                add_editor (form, TERRAIN, (ChbValue){ .text = text }), "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", TRUE, "width-request", 170, NULL));
  gtk_box_append (box, parts->preview);
  return GTK_WIDGET (box);
}

static void
ask (GtkWidget *window, ChbEvent *battle)
{
  static const ChbField cards = { CHB_ASK ("cards", BOOL,
                                           N_ ("Ask for each card, so that a real pack can be used")) };
  g_autofree ChbChaseSetup *setup = chb_battle_read_setup (battle, NULL);
  ChbForm *form = chb_form_new (window, _ ("Set Up the Chase"), _ ("_Apply"), apply, battle);
  Parts *parts = g_new0 (Parts, 1);

  parts->tables = *chb_tables_of (battle);
  parts->lines = chb_transcript_new ();
  g_object_set_data_full (G_OBJECT (form), "parts", parts, free_parts);
  chb_form_add (form, &cards, (ChbValue){ .number = setup->asks_for_cards });
  chb_form_add_widget (form, make_forces (form, battle, setup));
  chb_form_add_widget (
      form,
      chb_label_new (
          _ ("Terrain: on each line Wood, Hedge, Wall or Gate, and two corners. 2407 is column 24, row 7."),
          "caption"));
  chb_form_add_widget (form, make_terrain (form, setup));
  on_edited (form);
  chb_form_present (form);
}

const ChbSetupForm chb_chase_form = { &chb_chase_event, ask };
