/* The forces of a battle of contingents. */
#include <glib/gi18n.h>

#include "app/battles/chb-battle-acts.h"
#include "app/widgets/chb-form.h"
#include "events/contingents/chb-contingents-event.h"

/* The form's values. The first two are by ChbSide. */
enum
{
  EVERY_ROLL = CHB_N_SIDES
};

#define STANDS(name, label)                                                                                  \
  {                                                                                                          \
    CHB_ASK (name, INT, label), .max = CHB_STANDS_OF_A_KIND                                                  \
  }

static const ChbTerm forces[] = {
  { "stock", N_ ("Muster by the dice") },
  { "own", N_ ("Have the stands below") },
  { NULL, NULL },
};

static const ChbField fields[] = {
  [CHB_SIDE_A] = { CHB_ASK ("first-side", ENUM, N_ ("Contingents A to D")), .terms = forces },
  [CHB_SIDE_B] = { CHB_ASK ("second-side", ENUM, N_ ("Contingents E to H")), .terms = forces },
  [EVERY_ROLL] = { CHB_ASK ("every-roll", BOOL, N_ ("Ask a commander for every stand’s roll")) },
};

static const ChbField stand_fields[CHB_N_STAND_KINDS] = {
  STANDS ("mk", N_ ("Mounted knights")), STANDS ("fk", N_ ("Foot knights")),
  STANDS ("ma", N_ ("Men-at-arms")),     STANDS ("ta", N_ ("Trained archers")),
  STANDS ("uf", N_ ("Untrained foot")),
};

static ChbEditor *
editor_at (ChbForm *form, int contingent, ChbStandKind kind)
{
  return CHB_EDITOR (
      gtk_grid_get_child_at (g_object_get_data (G_OBJECT (form), "stands"), (int) kind + 1, contingent + 1));
}

static char *
name_cell (int contingent, ChbStandKind kind)
{
  return g_strdup_printf ("%s, %s", chb_terms_label (chb_contingent_options, contingent),
                          _ (stand_fields[kind].label));
}

static gboolean
read_stands (ChbForm *form, int contingent, int stands[CHB_N_STAND_KINDS], GError **error)
{
  CHB_FOREACH_STAND_KIND (kind)
    {
      ChbEditor *editor = editor_at (form, contingent, kind);
      g_autofree char *name = name_cell (contingent, kind);

      if (!chb_editor_read_number (editor, name, &stands[kind], error))
        {
          gtk_widget_grab_focus (GTK_WIDGET (editor));
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
apply (ChbForm *form, gpointer battle, const ChbValue *values, GError **error)
{
  g_autofree ChbContingentsSetup *setup = chb_battle_read_setup (battle, error);

  if (!setup)
    return FALSE;
  setup->asks_every_roll = values[EVERY_ROLL].number != 0;
  CHB_FOREACH_SIDE (side)
    {
      setup->is_own[side] = values[side].number != 0;
      CHB_FOREACH_CONTINGENT (contingent, side)
        if (setup->is_own[side] && !read_stands (form, contingent, setup->stands[contingent], error))
          return FALSE;
    }
  return chb_battle_set_up (battle, setup, error);
}

static void
on_forces_chosen (ChbForm *form)
{
  CHB_FOREACH_SIDE (side)
    {
      g_autofree char *chosen = chb_editor_dup_text (chb_form_get_control (form, side));

      CHB_FOREACH_CONTINGENT (contingent, side)
        CHB_FOREACH_STAND_KIND (kind)
          gtk_widget_set_sensitive (GTK_WIDGET (editor_at (form, contingent, kind)),
                                    chb_terms_find (forces, chosen) > 0);
    }
}

static void
add_contingent (GtkGrid *grid, int contingent, const int stands[CHB_N_STAND_KINDS])
{
  int gap = contingent == CHB_SIDE_CONTINGENTS ? 10 : 0;
  GtkWidget *letter = chb_label_new (chb_contingent_letters[contingent].label, "heading");

  gtk_widget_set_margin_top (letter, gap);
  gtk_grid_attach (grid, letter, 0, contingent + 1, 1, 1);
  CHB_FOREACH_STAND_KIND (kind)
    {
      ChbEditor *editor = chb_editor_new (&stand_fields[kind]);
      g_autofree char *name = name_cell (contingent, kind);

      chb_editor_set_value (editor, (ChbValue){ .number = stands[kind] });
      chb_set_accessible_name (adw_bin_get_child (ADW_BIN (editor)), name);
      g_object_set (editor, "margin-top", gap, "halign", GTK_ALIGN_CENTER, NULL);
      gtk_grid_attach (grid, GTK_WIDGET (editor), (int) kind + 1, contingent + 1, 1, 1);
    }
}

static void
ask (GtkWidget *window, ChbEvent *battle)
{
  g_autofree ChbContingentsSetup *setup = chb_battle_read_setup (battle, NULL);
  ChbForm *form = chb_form_new (window, _ ("Set Up the Forces"), _ ("_Apply"), apply, battle);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, NULL);

  CHB_FOREACH_SIDE (side)
    g_signal_connect_swapped (chb_form_add (form, &fields[side], (ChbValue){ .number = setup->is_own[side] }),
                              "edited", G_CALLBACK (on_forces_chosen), form);
  chb_form_add (form, &fields[EVERY_ROLL], (ChbValue){ .number = setup->asks_every_roll });
  CHB_FOREACH_STAND_KIND (kind)
    {
      GtkWidget *heading = chb_label_new (_ (stand_fields[kind].label), "caption");

      g_object_set (heading, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 9, "hexpand",
                    TRUE, NULL);
      gtk_grid_attach (grid, heading, (int) kind + 1, 0, 1, 1);
    }
  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    add_contingent (grid, contingent, setup->stands[contingent]);
  g_object_set_data (G_OBJECT (form), "stands", grid);
  chb_form_add_widget (form, GTK_WIDGET (grid));
  on_forces_chosen (form);
  chb_form_present (form);
}

const ChbSetupForm chb_contingents_form = { &chb_contingents_event, ask };
