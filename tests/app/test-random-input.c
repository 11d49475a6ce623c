/* Presses, types and picks at random in the real window, between steps that carry the game on. GTK's warnings
 * are fatal, and the campaign must stay sound. "-m thorough" tries more seeds, for longer. */
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-table-play.h"
#include "play/tournament/chb-battle.h"
#include "support/chb-test-io.h"

#define BURST 4 /* random inputs between two steps of the game */

static const char roster[] = "name,kit,player,alias,purse\n"
                             "Aldo,bachelor,yes,,900d\n"
                             "Bren,wealthy,yes,The Grey Knight,4000d\n"
                             "Cerys,poor,yes,,30d\n";

typedef struct
{
  ChbWindow *window;
  GRand *rand;
  ChbId bout; /* that the game is to come back to, if any */
} Run;

static gboolean
is_open_to_typing (GtkWidget *widget)
{
  return (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget)))
         || (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)));
}

/* These lead out of the campaign, or to another program. */
static gboolean
leads_away (GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  return action
         && g_regex_match_simple ("^(app\\.|window\\.|win\\.(new|open|sample|screen))|\\.print$", action, 0,
                                  0);
}

/* Nobody can press one that is scrolled away, and GTK would find no monitor for its menu. */
static gboolean
is_a_menu_out_of_sight (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds, whole;

  return GTK_IS_MENU_BUTTON (widget)
         && !(gtk_widget_compute_bounds (widget, window, &bounds)
              && gtk_widget_compute_bounds (window, window, &whole)
              && graphene_rect_contains_rect (&whole, &bounds));
}

static void
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) || leads_away (widget)
      || is_a_menu_out_of_sight (widget))
    return;
  if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
      || GTK_IS_DROP_DOWN (widget) || GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_LIST_VIEW (widget)
      || is_open_to_typing (widget))
    g_ptr_array_add (controls, g_object_ref (widget));
  /* Its item is picked without opening it. */
  if (GTK_IS_DROP_DOWN (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect_controls (child, controls);
}

static guint
pick (Run *run, guint count)
{
  return (guint) g_rand_int_range (run->rand, 0, (int) MAX (count, 1));
}

static guint
pick_item (Run *run, gpointer model)
{
  return pick (run, model ? g_list_model_get_n_items (model) : 0);
}

static void
type_into (Run *run, GtkWidget *widget)
{
  const char *const texts[] = { "",      "0",    "1",          "2",    "3",
                                "7",     "12",   "55",         "-1",   "999999999999",
                                "£2 3s", "Aldo", "@Bren <b>&", "%s%n", "30 Morgat 720",
                                "אב" };
  const char *text = texts[pick (run, G_N_ELEMENTS (texts))];

  gtk_widget_grab_focus (widget);
  if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), text, -1);
  else
    {
      gtk_editable_set_text (GTK_EDITABLE (widget), text);
      if (g_rand_boolean (run->rand))
        g_signal_emit_by_name (widget, "activate");
    }
}

static void
use (Run *run, GtkWidget *control)
{
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), !gtk_switch_get_active (GTK_SWITCH (control)));
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control),
                                pick_item (run, gtk_drop_down_get_model (GTK_DROP_DOWN (control))));
  else if (GTK_IS_LIST_VIEW (control))
    {
      guint position = pick_item (run, gtk_list_view_get_model (GTK_LIST_VIEW (control)));

      gtk_widget_activate_action (control, "list.select-item", "(ubb)", position, FALSE, FALSE);
      if (g_rand_boolean (run->rand))
        gtk_widget_activate_action (control, "list.activate-item", "u", position);
    }
  else if (is_open_to_typing (control))
    type_into (run, control);
  else
    gtk_widget_activate (control);
}

static gboolean
is_a_modal_popover (GtkWidget *widget, const char *unused)
{
  return GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));
}

/* An open popover takes all input, as a dialog does. */
static GtkWidget *
find_front (void)
{
  GtkWidget *popover = chb_drive_first (is_a_modal_popover);

  return popover ? popover : chb_drive_topmost ();
}

static void
dismiss (GtkWidget *front)
{
  if (GTK_IS_POPOVER (front))
    gtk_popover_popdown (GTK_POPOVER (front));
  else
    gtk_window_close (GTK_WINDOW (front));
}

static void
give_random_input (Run *run)
{
  const char *const actions[] = { "undo", "undo", "redo", "hide-secrets", "save" };
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_object_unref);
  GtkWidget *top;

  /* Until then, a new control does not know where it is. */
  chb_drive_wait_for_frame ();
  top = find_front ();
  collect_controls (top, controls);
  if (GTK_IS_DIALOG (top) || controls->len == 0)
    dismiss (top);
  else if (top == GTK_WIDGET (run->window) && pick (run, 8) == 0)
    g_action_group_activate_action (G_ACTION_GROUP (top), actions[pick (run, G_N_ELEMENTS (actions))], NULL);
  else
    use (run, controls->pdata[pick (run, controls->len)]);
  chb_drive_run_out_tooltip_timer ();
}

static gboolean
closes_dialogs (gconstpointer window)
{
  if (chb_drive_shows ("Discard What You Have Written?"))
    chb_drive_press ("Discard");
  else if (find_front () != window)
    dismiss (find_front ());
  return find_front () == window;
}

/* Takes what the program offers for a few of the bout's questions, or else does the next thing. */
static void
carry_on (Run *run)
{
  ChbCampaign *campaign = chb_drive_campaign (run->window);
  ChbBout *bout = CHB_FIND (ChbBout, campaign, run->bout);

  chb_drive_wait (closes_dialogs, run->window, "the dialogs to close");
  if (bout && !chb_bout_has_ended (bout))
    {
      chb_drive_act (run->window, "act.show", bout);
      if (!chb_bout_is_under_way (bout))
        chb_drive_act (run->window, "act.ask-both", bout);
      for (guint left = pick (run, 12); left > 0 && chb_table_answer (bout, "", NULL); left--)
        chb_drive_settle ();
    }
  else
    {
      chb_drive_act (run->window, "act.make-rolls", campaign);
      chb_drive_act (run->window, "act.next", campaign);
    }
  chb_drive_wait_for_frame ();
}

static void
hold_until (ChbCampaign *campaign, const ChbOccasion *occasion)
{
  while (chb_calendar_next (campaign) != occasion)
    CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (campaign), CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  CHB_ASSERT_OK (chb_calendar_reach, occasion, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
}

/* Brings the campaign to the Melee, to a battle under that system, or to the eve of the next year's entries.
 */
static void
prepare (Run *run, const char *scene)
{
  ChbCampaign *campaign = chb_drive_campaign (run->window);
  ChbTournament *royal = CHB_FIRST (ChbTournament, campaign);
  ChbEvent *event = chb_event_find (royal, scene);

  if (g_str_equal (scene, "year"))
    {
      hold_until (campaign, chb_calendar_find (royal, CHB_BUSINESS_CLOSE, NULL));
      return;
    }
  if (event)
    {
      hold_until (campaign, chb_calendar_find (royal, CHB_BUSINESS_EVENT, event));
      chb_drive_act (run->window, "act.draw-at-random", event);
    }
  else
    {
      CHB_ASSERT_OK (event = chb_battle_plan, campaign, chb_battle_kind_find (scene), "Ford",
                     campaign->today);
      CHB_ASSERT_OK (chb_battle_place_players, event);
    }
  run->bout = chb_id (chb_event_team_bout (event));
  chb_drive_act (run->window, "act.ask-both", chb_event_team_bout (event));
  g_assert_true (chb_bout_is_under_way (chb_event_team_bout (event)));
}

static void
try_seed (const char *scene, guint32 seed, int steps)
{
  g_autofree char *name = g_strdup_printf ("%s-%u.chelebin", scene, seed);
  g_autofree char *path = chb_drive_make_campaign (name, roster, 40);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Run run = { chb_drive_open (path), rand };
  ChbCampaign *campaign = chb_drive_campaign (run.window);
  g_autoptr (ChbCampaign) reopened = NULL;
  g_autofree char *xml = NULL;

  prepare (&run, scene);
  for (int step = 0; step < steps; step++)
    {
      carry_on (&run);
      for (int i = 0; i < BURST || (i < 4 * BURST && chb_drive_topmost () != GTK_WIDGET (run.window)); i++)
        give_random_input (&run);
      chb_test_assert_sound (campaign);
    }
  chb_drive_wait (closes_dialogs, run.window, "the dialogs to close");
  g_test_message ("Seed %u ended in %d, after %u bouts", seed, chb_date_year (campaign->today),
                  chb_campaign_count (campaign, CHB_KIND_BOUT));

  xml = chb_test_xml (campaign);
  CHB_ASSERT_OK (reopened = chb_test_load_xml, xml);
  CHB_ASSERT_GIVES (chb_test_xml (reopened), xml);
  chb_drive_close (run.window);
}

static void
random_input_leaves_the_campaign_sound (gconstpointer scene)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 4 : 1); seed++)
    try_seed (scene, seed, g_test_thorough () ? 60 : 8);
}

int
main (int argc, char **argv)
{
  const char *const scenes[] = { "melee", "heroes", "contingents", "chainmail", "chase", "year" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/app/random-input/", scenes[i], NULL);

      g_test_add_data_func (path, scenes[i], random_input_leaves_the_campaign_sound);
    }
  return chb_drive_run ();
}
