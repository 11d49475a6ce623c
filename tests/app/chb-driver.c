#include "chb-driver.h"

#include "app/chb-application.h"
#include "app/screen/chb-screen-window.h"
#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-picker.h"
#include "campaign/chb-calendar.h"
#include "io/chb-file-replace.h"
#include "io/chb-stock.h"
#include "io/import/chb-roster.h"
#include "model/records/chb-bout.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-battle.h"

#define PATIENCE ((gint64) 60 * G_USEC_PER_SEC)

typedef gboolean (*Matcher) (GtkWidget *widget, const char *text);

typedef struct
{
  Matcher matches;
  const char *text;
} Search;

typedef struct
{
  GtkWidget *window;
  gint64 until;
} Patience;

static ChbApplication *application;

GtkWidget *
chb_drive_topmost (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *top = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)) && !CHB_IS_SCREEN_WINDOW (window))
        top = window;
    }
  return GTK_WIDGET (top);
}

static GtkWidget *
search_in (GtkWidget *widget, const Search *search)
{
  if (!widget || !gtk_widget_get_mapped (widget))
    return NULL;
  if (search->matches (widget, search->text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = search_in (child, search);

      if (found)
        return found;
    }
  return NULL;
}

static gboolean
is_there (gconstpointer search)
{
  return search_in (chb_drive_topmost (), search) != NULL;
}

static gboolean
print_label (GtkWidget *widget, const char *text)
{
  if (GTK_IS_LABEL (widget))
    g_printerr (" [%s]", gtk_label_get_text (GTK_LABEL (widget)));
  return FALSE;
}

static void
print_windows (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
      GtkWidget *focus = gtk_window_get_focus (window);

      g_printerr ("%s, %s, focus in %s:", G_OBJECT_TYPE_NAME (window),
                  gtk_window_is_active (window) ? "active" : "not active",
                  focus ? G_OBJECT_TYPE_NAME (focus) : "nothing");
      search_in (GTK_WIDGET (window), &(Search){ print_label });
      g_printerr ("\n");
    }
}

static GtkWidget *
find (Matcher matches, const char *text)
{
  Search search = { matches, text };

  chb_drive_wait (is_there, &search, text);
  return search_in (chb_drive_topmost (), &search);
}

static gboolean
holds_text (GtkWidget *widget, const char *text)
{
  g_autofree char *contents = NULL;

  if (GTK_IS_TEXT_VIEW (widget))
    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "text", &contents, NULL);
  return strstr (GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                 : contents            ? contents
                                       : "",
                 text)
         != NULL;
}

static gboolean
holds_anywhere (GtkWidget *widget, const char *word)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  return holds_text (widget, word) || (tooltip && strstr (tooltip, word))
         || (GTK_IS_EDITABLE (widget) && strstr (gtk_editable_get_text (GTK_EDITABLE (widget)), word));
}

static gboolean
has_label (GtkWidget *widget, const char *text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

static gboolean
is_pressable (GtkWidget *widget, const char *text)
{
  gboolean is_control =
      GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget)
      || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton")
      || (GTK_IS_LIST_BOX_ROW (widget) && gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));

  return is_control && gtk_widget_is_sensitive (widget)
         && (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0
             || search_in (widget, &(Search){ has_label, text }));
}

static gboolean
is_editor (GtkWidget *widget, const char *name)
{
  return CHB_IS_EDITOR (widget) && g_str_equal (gtk_widget_get_name (widget), name);
}

static gboolean
is_picker (GtkWidget *widget, const char *text)
{
  return CHB_IS_PICKER (widget) && search_in (widget, &(Search){ holds_text, text });
}

static guint
position_of_option (GtkWidget *widget, const char *option)
{
  GListModel *options = GTK_IS_DROP_DOWN (widget) ? gtk_drop_down_get_model (GTK_DROP_DOWN (widget)) : NULL;

  for (guint i = 0; GTK_IS_STRING_LIST (options) && i < g_list_model_get_n_items (options); i++)
    if (g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (options), i), option))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static gboolean
has_option (GtkWidget *widget, const char *option)
{
  return position_of_option (widget, option) != GTK_INVALID_LIST_POSITION;
}

static gboolean
is_of_type (GtkWidget *widget, const char *name)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), name);
}

static gboolean
has_campaign (gconstpointer window)
{
  return chb_window_get_open_campaign ((ChbWindow *) window) != NULL;
}

static gboolean
is_saved (gconstpointer window)
{
  return !chb_open_campaign_is_modified (chb_window_get_open_campaign ((ChbWindow *) window));
}

static gboolean
has_contents (gconstpointer path)
{
  return chb_file_stamp (path).size > 0;
}

static gboolean
has_passed (gconstpointer time)
{
  return g_get_monotonic_time () > *(const gint64 *) time;
}

static gboolean
is_gone_or_slow (gconstpointer data)
{
  const Patience *patience = data;

  return !gtk_widget_get_mapped (patience->window) || has_passed (&patience->until);
}

static gboolean
is_set (gconstpointer flag)
{
  return *(const gboolean *) flag;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
xdotool (const char *const *words)
{
  g_autoptr (GError) error = NULL;
  int status;

  /* No window manager is there to do this. */
  gdk_toplevel_focus (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (chb_drive_topmost ()))),
                      GDK_CURRENT_TIME);
  chb_drive_settle ();
  g_spawn_sync (NULL, (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  chb_drive_settle ();
}

/* A popover that takes the pointer starts the tooltips' timer, whose data is the display. GTK 4.8 warns if it
 * runs out after the popover's window has gone, and no person closes a window as quickly as a test does. */
void
chb_drive_run_out_tooltip_timer (void)
{
  GSource *timer;

  chb_drive_settle ();
  timer = g_main_context_find_source_by_user_data (NULL, gdk_display_get_default ());
  if (timer)
    g_source_set_ready_time (timer, 0);
  chb_drive_settle ();
}

int
chb_drive_run (void)
{
  int status;

  application = chb_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* Off the window. Over it, the pointer raises tooltips by a timer, and GTK 4.8 warns if one is pending when
   * its window goes. */
  g_assert_true (g_spawn_command_line_sync ("xdotool mousemove 1279 799", NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  status = g_test_run ();
  g_clear_object (&application);
  return status;
}

ChbWindow *
chb_drive_new_window (void)
{
  ChbWindow *window = chb_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  chb_drive_find ("AdwStatusPage");
  return window;
}

ChbWindow *
chb_drive_open (const char *path)
{
  ChbWindow *window = chb_drive_new_window ();

  chb_window_open (window, path);
  chb_drive_campaign (window);
  return window;
}

void
chb_drive_close (ChbWindow *window)
{
  chb_drive_run_out_tooltip_timer ();
  gtk_window_destroy (GTK_WINDOW (window));
  chb_drive_settle ();
}

ChbCampaign *
chb_drive_campaign (ChbWindow *window)
{
  chb_drive_wait (has_campaign, window, "a campaign");
  return chb_open_campaign_get_campaign (chb_window_get_open_campaign (window));
}

void
chb_drive_settle (void)
{
  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 1000 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

void
chb_drive_wait (gboolean (*holds) (gconstpointer data), gconstpointer data, const char *what)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  for (chb_drive_settle (); !holds (data); chb_drive_settle ())
    {
      if (has_passed (&deadline))
        {
          print_windows ();
          g_error ("Waited in vain for “%s”", what);
        }
      g_usleep (2000);
    }
}

void
chb_drive_wait_for_frame (void)
{
  gboolean ticked = FALSE;

  gtk_widget_add_tick_callback (chb_drive_topmost (), on_tick, &ticked, NULL);
  chb_drive_wait (is_set, &ticked, "a frame");
}

void
chb_drive_wait_until_saved (ChbWindow *window)
{
  chb_drive_wait (is_saved, window, "the save");
}

void
chb_drive_wait_for_file (const char *path)
{
  chb_drive_wait (has_contents, path, path);
}

gboolean
chb_drive_shows_already (const char *text)
{
  return is_there (&(Search){ holds_text, text });
}

gboolean
chb_drive_shows (const char *text)
{
  chb_drive_settle ();
  return chb_drive_shows_already (text);
}

gboolean
chb_drive_betrays (const char *word)
{
  chb_drive_settle ();
  return is_there (&(Search){ holds_anywhere, word });
}

GtkWidget *
chb_drive_see (const char *text)
{
  return find (holds_text, text);
}

GtkWidget *
chb_drive_find (const char *type)
{
  return find (is_of_type, type);
}

GtkWidget *
chb_drive_first (Matcher matches)
{
  return search_in (chb_drive_topmost (), &(Search){ matches });
}

void
chb_drive_press (const char *label)
{
  g_autoptr (GtkWidget) control = g_object_ref (find (is_pressable, label));

  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
  chb_drive_settle ();
}

void
chb_drive_fill (const char *name, const char *text)
{
  GtkWidget *editor = find (is_editor, name);
  GtkWidget *control = adw_bin_get_child (ADW_BIN (editor));

  if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), g_str_equal (text, "yes"));
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (
        GTK_DROP_DOWN (control),
        (guint) chb_terms_find (chb_editor_get_field (CHB_EDITOR (editor))->terms, text));
  else if (GTK_IS_SCROLLED_WINDOW (control))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (
                                  gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (control)))),
                              text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (control), text);
  chb_editor_settle (CHB_EDITOR (editor));
  chb_drive_settle ();
}

/* A table has a search entry too. */
static gboolean
is_in_a_popover (GtkWidget *widget, const char *name)
{
  return is_of_type (widget, name) && gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);
}

void
chb_drive_pick (const char *shown, const char *search)
{
  GtkWidget *picker = find (is_picker, shown);
  GtkWidget *entry;

  gtk_menu_button_popup (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (picker))));
  entry = find (is_in_a_popover, "GtkSearchEntry");
  gtk_editable_set_text (GTK_EDITABLE (entry), search);
  g_signal_emit_by_name (entry, "activate");
  chb_drive_run_out_tooltip_timer ();
}

void
chb_drive_choose (const char *option)
{
  GtkWidget *drop_down = find (has_option, option);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), position_of_option (drop_down, option));
  chb_drive_settle ();
}

void
chb_drive_act (ChbWindow *window, const char *act, gconstpointer record)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), act, "u", chb_id (record)));
  chb_drive_settle ();
}

void
chb_drive_keys (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (int i = 0; names[i]; i++)
    xdotool ((const char *const[]){ "xdotool", "key", names[i], NULL });
}

void
chb_drive_type (const char *text)
{
  xdotool ((const char *const[]){ "xdotool", "type", "--delay", "4", text, NULL });
}

void
chb_drive_click_side_button (int button)
{
  g_autofree char *number = g_strdup_printf ("%d", button);

  xdotool ((const char *const[]){ "xdotool", "mousemove", "500", "400", "click", number, "mousemove", "1279",
                                  "799", NULL });
}

/* With no window manager, every window is at the corner of the screen. */
void
chb_drive_click (GtkWidget *widget, double x, double y)
{
  GtkNative *window = gtk_widget_get_native (widget);
  g_autofree char *across = NULL, *down = NULL;
  double left, top;

  gtk_native_get_surface_transform (window, &left, &top);
  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (window), x, y, &x, &y));
  across = g_strdup_printf ("%d", (int) (left + x));
  down = g_strdup_printf ("%d", (int) (top + y));
  xdotool ((const char *const[]){ "xdotool", "mousemove", across, down, "click", "1", "mousemove", "1279",
                                  "799", NULL });
}

void
chb_drive_choose_file (const char *path)
{
  g_autoptr (GtkWidget) chooser = g_object_ref (find (is_of_type, "GtkFileChooserDialog"));
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) != GTK_FILE_CHOOSER_ACTION_SAVE)
    chb_drive_keys ("ctrl+l");
  gtk_editable_set_text (GTK_EDITABLE (find (is_of_type, "GtkFileChooserEntry")), path);
  /* The chooser ignores a response until it has looked at the folder, so it is given again and again. An
   * Enter key would not do: one too many would reach whichever window comes next. */
  while (gtk_widget_get_mapped (chooser))
    {
      Patience patience = { chooser, g_get_monotonic_time () + G_USEC_PER_SEC / 2 };

      g_assert_false (has_passed (&deadline));
      gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
      chb_drive_wait (is_gone_or_slow, &patience, "the file chooser");
    }
}

void
chb_drive_drop (ChbWindow *window, const char *const *paths)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_autoslist (GFile) files = NULL;
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  for (; *paths; paths++)
    files = g_slist_append (files, g_file_new_for_commandline_arg (*paths));
  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

char *
chb_drive_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

char *
chb_drive_make_campaign (const char *name, const char *roster, int knights)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_start (chb_stock_tables (), 1, CHB_USUAL_YEAR);
  g_autoptr (ChbRoster) people = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = NULL;
  char *path = chb_drive_path (name);

  chb_roster_read_text (people, name, roster);
  chb_roster_import (people, campaign, FALSE, report, &error);
  g_assert_no_error (error);
  g_assert_true (chb_generate_people (campaign, knights, 0, NULL));
  xml = chb_xml_write (campaign);
  g_assert_true (chb_file_replace (path, xml, NULL));
  return path;
}

ChbKnight *
chb_drive_person (ChbWindow *window, const char *name)
{
  ChbKnight *person = chb_knight_lookup (chb_drive_campaign (window), name, NULL);

  g_assert_nonnull (person);
  return person;
}

ChbBout *
chb_drive_latest_bout (ChbWindow *window, const char *name)
{

  return chb_bouts_latest_of (CHB_FIRST (ChbEvent, chb_drive_campaign (window)),
                              chb_drive_person (window, name));
}

void
chb_drive_answer (const char *question, const char *digits)
{
  chb_drive_see (question);
  if (*digits)
    chb_drive_type (digits);
  chb_drive_keys ("Return");
}

void
chb_drive_roll_everything (ChbWindow *window, const char *name)
{
  ChbKnight *person = chb_drive_person (window, name);

  g_assert_true (chb_edit (person, chb_record_field (person, &person->rolls), "everything", NULL));
}

void
chb_drive_finish_bout (const ChbBout *bout)
{
  for (int i = 0; i < 400 && !chb_bout_has_ended (bout); i++)
    if (chb_drive_shows ("Accepting this kills"))
      chb_drive_press ("Accept the Result");
    else
      chb_drive_keys ("Return");
  g_assert_true (chb_bout_has_ended (bout));
}

ChbEvent *
chb_drive_battle (ChbWindow *window)
{
  g_autoptr (GPtrArray) battles = chb_battles_list (chb_drive_campaign (window));

  g_assert_cmpuint (battles->len, ==, 1);
  return battles->pdata[0];
}

void
chb_drive_shoot (const char *name)
{
  static int count;
  const char *folder = g_getenv ("CHB_SCREENSHOTS");
  g_autofree char *path = folder ? g_strdup_printf ("%s/%03d-%s.png", folder, ++count, name) : NULL;
  const char *words[] = { "import",
                          "-window",
                          "root",
                          "-crop",
                          G_STRINGIFY (CHB_DRIVE_WIDTH) "x" G_STRINGIFY (CHB_DRIVE_HEIGHT) "+0+0",
                          path,
                          NULL };

  g_test_message ("%s", name);
  if (!folder)
    return;
  for (int i = 0; i < 3; i++)
    chb_drive_wait_for_frame ();
  chb_drive_settle ();
  g_assert_true (
      g_spawn_sync (NULL, (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}
