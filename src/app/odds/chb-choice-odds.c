#include "app/odds/chb-choice-odds.h"

#include <glib/gi18n.h>

#include "app/odds/chb-simulation-progress.h"
#include "play/odds/chb-odds.h"

static GtkWidget *
figure_of (GtkWidget *cell)
{
  return gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (gtk_widget_get_first_child (cell))));
}

static void
show_chances (gpointer options, const ChbSimulation *simulation)
{
  for (GtkWidget *cell = gtk_widget_get_first_child (options); cell;
       cell = gtk_widget_get_next_sibling (cell))
    {
      GtkWidget *figure = figure_of (cell);
      ChbChance chance =
          chb_choices_read (simulation, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (figure), "option")));
      g_autofree char *exact = chb_chance_describe (chance);
      g_autofree char *tooltip =
          g_strdup_printf (_ ("The chance of winning the bout after this choice: %s"), exact);

      chb_label_take_text (GTK_LABEL (figure),
                           g_strdup_printf (_ ("%.0f%%"), 100 * chb_chance_share (chance)));
      gtk_widget_set_tooltip_text (gtk_widget_get_first_child (cell), tooltip);
    }
}

static void
give_up (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

GtkWidget *
chb_choice_odds_wrap (GtkWidget *label, int option)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *figure = gtk_label_new (NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_hexpand (box, FALSE);
  gtk_widget_set_css_classes (figure, (const char *[]){ "caption", "accent", NULL });
  g_object_set_data (G_OBJECT (figure), "option", GINT_TO_POINTER (option));
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), figure);
  return box;
}

gboolean
chb_choice_odds_simulate (GtkFlowBox *options, const ChbLiveBout *live)
{
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (options));
  g_autoptr (ChbSimulation) simulation = cell ? chb_choices_simulate (live) : NULL;
  GCancellable *cancellable = g_cancellable_new ();

  g_object_set_data_full (G_OBJECT (options), "cancellable", cancellable, give_up);
  if (!simulation)
    return FALSE;
  /* The room is kept now, so that no button moves from under the pointer. */
  for (; cell; cell = gtk_widget_get_next_sibling (cell))
    gtk_label_set_width_chars (GTK_LABEL (figure_of (cell)), 4);
  chb_simulate_for (options, simulation, cancellable, show_chances);
  return TRUE;
}
