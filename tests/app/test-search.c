/* The one search, Back and Forward, and the search of a long table. */
#include "chb-driver.h"

#include "app/roster/chb-roster-page.h"
#include "app/search/chb-commands.h"
#include "app/tables/chb-record-view.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-change.h"
#include "support/chb-test-play.h"

static const char roster[] = "name,rank,kit,alias,secret\n"
                             "Bren <b>,landed,bachelor,,Stole a relic\n"
                             "Zyxa Ôdo,landless,bachelor,,\n"
                             "Cerys,landless,bachelor,Greycloak,\n";

static gboolean
is_topmost (gconstpointer window)
{
  return chb_drive_topmost () == window;
}

static ChbWindow *
open_small (const char *name, int knights)
{
  g_autofree char *path = chb_drive_make_campaign (name, roster, knights);
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  return window;
}

static void
look_for (const char *text, const char *expected)
{
  chb_drive_keys ("ctrl+k");
  chb_drive_see ("Find Anything");
  chb_drive_type (text);
  chb_drive_see (expected);
}

static void
go_to (ChbWindow *window, const char *text, const char *expected)
{
  look_for (text, expected);
  chb_drive_shoot (text);
  chb_drive_keys ("Return");
  chb_drive_wait (is_topmost, window, "the search to close");
}

static gboolean
is_in_view (gconstpointer record)
{
  return chb_roster_sheet_in_view (chb_drive_topmost ()) == record;
}

static gboolean
can (ChbWindow *window, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), action);
}

static void
test_a_hit_is_gone_to_or_run (void)
{
  ChbWindow *window = open_small ("hits.chelebin", 0);
  ChbKnight *odo = chb_drive_person (window, "Zyxa Ôdo");
  ChbDate today = chb_drive_campaign (window)->today;

  go_to (window, "odo zyax", "Sir Zyxa Ôdo");
  chb_drive_wait (is_in_view, odo, "his sheet");
  go_to (window, "relic", "Sir Bren <b>");
  chb_drive_see ("Stole a relic");
  go_to (window, "earl entry fee", "Fees and Purses, Earl, Entry fee");
  chb_drive_see ("Entry fee");
  g_assert_false (chb_drive_shows ("Baron"));
  chb_drive_shoot ("rule");
  go_to (window, "advance tenday", "Advance a Tenday");
  g_assert_cmpint (chb_drive_campaign (window)->today, ==, today + 10);
  go_to (window, "report champions", "Report: Roll of Champions");
  chb_drive_find ("ChbReportsPage");

  look_for ("zyxa", "Horse");
  chb_drive_keys ("Down");
  chb_drive_shoot ("second-hit");
  chb_drive_keys ("Return");
  chb_drive_wait (is_topmost, window, "the search to close");
  g_assert_cmpint (chb_kind (chb_roster_sheet_in_view (GTK_WIDGET (window))), ==, CHB_KIND_HORSE);
  look_for ("qqqq", "Nothing Found");
  chb_drive_shoot ("nothing");
  chb_drive_keys ("Return Escape");
  chb_drive_wait (is_topmost, window, "the search to close");
  chb_drive_close (window);
}

static void
test_every_command_has_its_action (void)
{
  ChbWindow *window = open_small ("commands.chelebin", 0);
  g_autoptr (GArray) commands = chb_commands_list (GTK_WINDOW (window));
  GtkBox *content = GTK_BOX (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)));

  /* A button is sensitive only if its action is there, and takes its target. */
  for (guint i = 0; i < commands->len; i++)
    {
      const ChbWindowCommand *command = &g_array_index (commands, ChbWindowCommand, i);
      GtkWidget *button = gtk_button_new ();

      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), command->action);
      gtk_box_append (content, button);
      if (!gtk_widget_get_sensitive (button))
        g_test_fail_printf ("%s does nothing", command->title);
      gtk_box_remove (content, button);
    }
  chb_drive_close (window);
}

static void
test_back_and_forward_retrace_links (void)
{
  ChbWindow *window = open_small ("trail.chelebin", 0);
  ChbKnight *odo = chb_drive_person (window, "Zyxa Ôdo"), *bren = chb_drive_person (window, "Bren <b>");
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, bren);

  g_assert_false (can (window, "back"));
  chb_drive_act (window, "act.show", odo);
  /* The place that he leaves is where he is, and not where the link led. */
  chb_record_view_select (CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView")), bren);
  chb_drive_act (window, "act.show", horse);
  chb_drive_keys ("alt+5 alt+Left");
  chb_drive_wait (is_in_view, horse, "the horse");
  chb_drive_press ("Go Back");
  chb_drive_wait (is_in_view, bren, "Bren");
  chb_drive_click_side_button (8);
  chb_drive_find ("ChbTodayPage");
  g_assert_false (can (window, "back"));
  chb_drive_click_side_button (9);
  chb_drive_keys ("alt+Right");
  chb_drive_wait (is_in_view, horse, "the horse again");

  /* A new link ends the way forward, and someone who has been undone is passed over. */
  chb_drive_act (window, "act.show", chb_test_plain (chb_drive_campaign (window), "Newcomer"));
  g_assert_false (can (window, "forward"));
  chb_drive_act (window, "act.show", odo);
  while (chb_history_undo_name (chb_drive_campaign (window)))
    chb_history_undo (chb_drive_campaign (window));
  chb_drive_keys ("alt+Left");
  chb_drive_wait (is_in_view, horse, "the horse at last");
  chb_drive_close (window);
}

static void
test_hiding_secrets_leaves_no_way_to_a_true_name (void)
{
  ChbWindow *window = open_small ("secrets.chelebin", 0);

  go_to (window, "cerys", "Cerys (as Greycloak)");
  look_for ("cerys", "Cerys (as Greycloak)");
  chb_drive_keys ("ctrl+h");
  chb_drive_wait (is_topmost, window, "the search to close");
  g_assert_false (can (window, "back"));
  look_for ("cerys", "Nothing Found");
  chb_drive_keys ("ctrl+a");
  chb_drive_type ("greycloak");
  chb_drive_see ("Greycloak");
  g_assert_false (chb_drive_betrays ("Cerys"));
  g_assert_false (chb_drive_shows ("Horse"));
  chb_drive_keys ("Escape");
  chb_drive_wait (is_topmost, window, "the search to close");
  chb_drive_close (window);
}

static gboolean
has_every_place (gconstpointer view)
{
  GtkSelectionModel *places = gtk_column_view_get_model (GTK_COLUMN_VIEW (chb_drive_find ("GtkColumnView")));

  return g_list_model_get_n_items (G_LIST_MODEL (places)) == chb_record_view_count ((gpointer) view);
}

/* Its cell is within the table's bounds. */
static gboolean
is_in_sight (gconstpointer text, GtkWidget *widget, GtkWidget *table)
{
  graphene_rect_t bounds;

  if (GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget)
      && strstr (gtk_label_get_text (GTK_LABEL (widget)), text))
    return gtk_widget_compute_bounds (widget, table, &bounds) && bounds.origin.y >= 0
           && bounds.origin.y < (float) gtk_widget_get_height (table);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (is_in_sight (text, child, table))
      return TRUE;
  return FALSE;
}

static gboolean
table_shows (gconstpointer text)
{
  GtkWidget *table = chb_drive_find ("GtkColumnView");

  return is_in_sight (text, table, table);
}

static void
test_a_row_far_down_stays_chosen_and_in_sight (void)
{
  ChbWindow *window = open_small ("long.chelebin", 400);
  ChbKnight *odo = chb_drive_person (window, "Zyxa Ôdo");
  ChbRecordView *view;

  chb_drive_keys ("alt+2");
  view = CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView"));
  for (const char *const *name = CHB_ARGV ("Zyxa Ôdo", "Mmmm Ôdo", "Cc Ôdo"); *name; name++)
    {
      GtkEditable *search = GTK_EDITABLE (chb_drive_find ("GtkSearchEntry"));
      g_autofree char *mistyped = g_strdup_printf ("oddo %.2s", *name);

      chb_test_edit (odo, "name", *name);
      chb_drive_settle ();
      gtk_editable_set_text (search, mistyped);
      chb_drive_wait (table_shows, *name, "him to be found");
      chb_record_view_select (view, odo);
      g_assert_cmpuint (chb_record_view_count (view), <, 10);
      chb_drive_wait_for_frame ();
      gtk_editable_set_text (search, "");
      chb_drive_wait (has_every_place, view, "the whole table");
      chb_drive_wait_for_frame ();
      chb_drive_shoot ("far-down");
      g_assert_true (table_shows (*name));
      g_assert_true (chb_record_view_get_selected (view) == odo);
      g_assert_cmpuint (chb_record_view_count_selected (view), ==, 1);
    }
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/search/a-hit-is-gone-to-or-run", test_a_hit_is_gone_to_or_run);
  g_test_add_func ("/app/search/every-command-has-its-action", test_every_command_has_its_action);
  g_test_add_func ("/app/search/back-and-forward-retrace-links", test_back_and_forward_retrace_links);
  g_test_add_func ("/app/search/hiding-secrets-leaves-no-way-to-a-true-name",
                   test_hiding_secrets_leaves_no_way_to_a_true_name);
  g_test_add_func ("/app/search/a-row-far-down-stays-chosen-and-in-sight",
                   test_a_row_far_down_stays_chosen_and_in_sight);
  return chb_drive_run ();
}
