#include <glib/gi18n.h>

#include "app/battles/chb-battle-page.h"
#include "app/chb-import-acts.h"
#include "app/chb-window-private.h"
#include "app/chronicle/chb-chronicle-page.h"
#include "app/ledgers/chb-ledgers-page.h"
#include "app/reports/chb-reports-page.h"
#include "app/roster/chb-roster-page.h"
#include "app/rules/chb-rules-page.h"
#include "app/today/chb-today-page.h"
#include "app/tournament/chb-tournament-page.h"
#include "app/widgets/chb-focus.h"
#include "base/chb-text.h"
#include "campaign/chb-recap.h"
#include "model/records/chb-turn.h"
#include "play/chb-viewer.h"

static const struct
{
  const char *name, *title, *icon;
  GType (*get_type) (void);
  const char *kinds;           /* of the records that it may be the place for */
  gboolean has_controls_below; /* at its lower right, which a toast must not cover */
} pages[] = {
  { "today", N_ ("Today"), "x-office-calendar-symbolic", chb_today_page_get_type, "t" },
  { "roster", N_ ("Roster"), "system-users-symbolic", chb_roster_page_get_type, "ahmpwFH" },
  { "tournament", N_ ("Tournament"), "chb-trophy-symbolic", chb_tournament_page_get_type, "bov", TRUE },
  { "field", N_ ("Field"), "chb-banner-symbolic", chb_battle_page_get_type, "beotv", TRUE },
  { "ledgers", N_ ("Ledgers"), "chb-coins-symbolic", chb_ledgers_page_get_type, "dijsx", TRUE },
  { "reports", N_ ("Reports"), "printer-symbolic", chb_reports_page_get_type, "" },
  { "chronicle", N_ ("Chronicle"), "document-open-recent-symbolic", chb_chronicle_page_get_type, "cgq" },
  { "rules", N_ ("House Rules"), "chb-die-symbolic", chb_rules_page_get_type, "" },
};

G_DEFINE_FINAL_TYPE (ChbWindow, chb_window, ADW_TYPE_APPLICATION_WINDOW)

/* A page is made when it is first wanted. */
static ChbPage *
page_at (ChbWindow *self, int index)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, pages[index].name);

  if (!page)
    gtk_stack_add_named (self->pages,
                         page = chb_page_new (pages[index].get_type (), chb_window_campaign (self)),
                         pages[index].name);
  return CHB_PAGE (page);
}

static void
note_journey (ChbWindow *self, ChbPlaceSeen from)
{
  if (from.page >= 0)
    chb_trail_add (self->trail, from, chb_window_get_place (self));
  chb_window_enable_place_actions (self);
}

static void
on_rail_selected (ChbWindow *self, GtkListBoxRow *row)
{
  if (row && self->open_campaign)
    {
      ChbPlaceSeen from = chb_window_get_place (self);
      int index = gtk_list_box_row_get_index (row);

      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (page_at (self, index)));
      chb_set_class (self->toast, "aside", pages[index].has_controls_below);
      if (!self->is_travelling)
        note_journey (self, from);
    }
}

static void
travel_to (ChbWindow *self, int index)
{
  self->is_travelling = TRUE;
  chb_window_turn_to (self, pages[index].name);
  self->is_travelling = FALSE;
}

/* Given all the room, the toast places itself, and is as tall as its wrapped words need. */
static gboolean
on_toast_position (GtkWidget *overlay, GtkWidget *toast, GdkRectangle *room)
{
  *room = (GdkRectangle){ 0, 0, gtk_widget_get_width (overlay), gtk_widget_get_height (overlay) };
  return TRUE;
}

static gboolean
on_escape (GtkWidget *window, GVariant *arguments, gpointer data)
{
  ChbToastBar *toast = CHB_WINDOW (window)->toast;
  gboolean was_shown = gtk_widget_get_visible (GTK_WIDGET (toast));

  chb_toast_bar_dismiss (toast);
  return was_shown;
}

static void
fill_rail (ChbWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", pages[i].icon, "pixel-size", 20, NULL));
      gtk_box_append (GTK_BOX (box), gtk_label_new (_ (pages[i].title)));
      gtk_list_box_append (self->rail, box);
      chb_set_accessible_name (gtk_widget_get_parent (box), _ (pages[i].title));
    }
}

/* Whichever act caused them. */
static void
announce_deaths (ChbWindow *self)
{
  const guint most_named = 4;
  const ChbCampaign *campaign = chb_window_campaign (self);
  g_autoptr (GArray) deaths = chb_deaths_since (campaign, &self->announced, chb_screen_viewer (campaign));
  g_autoptr (GString) text = g_string_new (NULL);
  guint unnamed = deaths->len - MIN (deaths->len, most_named);

  self->announced = chb_mark_now (campaign);
  for (guint i = 0; i < deaths->len - unnamed; i++)
    g_string_append_printf (chb_text_separate (text, "\n"), "† %s",
                            g_array_index (deaths, ChbNewsItem, i).text);
  if (unnamed > 0)
    g_string_append_printf (chb_text_separate (text, "\n"),
                            ngettext ("%d more has died", "%d more have died", unnamed), (int) unnamed);
  if (text->len > 0)
    chb_toast_bar_announce (self->toast, text->str);
}

static void
on_changed (ChbWindow *self)
{
  if (chb_toast_bar_is_perishable (self->toast))
    chb_toast_bar_dismiss (self->toast);
  announce_deaths (self);
  chb_window_update (self);
}

static void
on_trouble (ChbWindow *self, const char *message)
{
  g_autofree char *body = g_strdup_printf (
      _ ("Until the campaign is saved again, a crash would lose the latest changes.\n\n%s"), message);

  gtk_window_present (
      GTK_WINDOW (chb_window_message (self, _ ("Changes Are Not Being Kept Safe"), body, _ ("_Close"))));
}

static void
set_history_tooltip (GtkWidget *button, const char *format, const char *bare, const char *act)
{
  g_autofree char *text = act ? g_strdup_printf (format, act) : g_strdup (bare);

  chb_set_tooltip (button, text);
}

static gboolean
chb_window_close_request (GtkWindow *window)
{
  ChbWindow *self = CHB_WINDOW (window);

  /* Leaving an entry settles what was typed in it. */
  gtk_window_set_focus (window, NULL);
  if (self->open_campaign && chb_open_campaign_is_modified (self->open_campaign))
    {
      chb_window_ask_before_closing (self);
      return TRUE;
    }
  return GTK_WINDOW_CLASS (chb_window_parent_class)->close_request (window);
}

/* Not left to dispose, which a stray reference could put off until after the program has ended. */
static void
chb_window_unrealize (GtkWidget *widget)
{
  chb_window_store_state (CHB_WINDOW (widget));
  chb_window_close_screen (CHB_WINDOW (widget));
  if (CHB_WINDOW (widget)->open_campaign)
    chb_open_campaign_close (CHB_WINDOW (widget)->open_campaign);
  GTK_WIDGET_CLASS (chb_window_parent_class)->unrealize (widget);
}

static void
chb_window_dispose (GObject *object)
{
  ChbWindow *self = CHB_WINDOW (object);

  if (self->open_campaign)
    g_signal_handlers_disconnect_by_data (chb_window_campaign (self), self);
  g_signal_handlers_disconnect_by_data (gtk_recent_manager_get_default (), self);
  g_clear_object (&self->open_campaign);
  G_OBJECT_CLASS (chb_window_parent_class)->dispose (object);
}

static void
chb_window_finalize (GObject *object)
{
  chb_trail_free (CHB_WINDOW (object)->trail);
  G_OBJECT_CLASS (chb_window_parent_class)->finalize (object);
}

static void
chb_window_class_init (ChbWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chb_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = chb_window_finalize;
  widget_class->unrealize = chb_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = chb_window_close_request;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  g_type_ensure (CHB_TYPE_TOAST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("window"));
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, title);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, rail);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, recent);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, recent_group);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, start_tools);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, end_tools);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, date);
  gtk_widget_class_bind_template_child (widget_class, ChbWindow, screen_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_rail_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_toast_position);
  /* Even out of sight, a spinner has every style in the window looked at in every frame. */
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
}

static void
chb_window_init (ChbWindow *self)
{
  self->trail = chb_trail_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_tab_past_rows (self->rail);
  fill_rail (self);
  chb_window_add_actions (self);
  chb_window_add_screen_actions (self);
  chb_window_add_place_actions (self);
  chb_import_accept_drops (GTK_WIDGET (self));
  chb_window_enable_actions (self);
  chb_window_follow_recent (self);
}

ChbWindow *
chb_window_new (GtkApplication *application)
{
  ChbWindow *self = g_object_new (CHB_TYPE_WINDOW, "application", application, NULL);

  /* Not in init, after which "maximized" is given its default. */
  chb_window_restore_state (self);
  return self;
}

ChbOpenCampaign *
chb_window_get_open_campaign (ChbWindow *self)
{
  return self->open_campaign;
}

ChbCampaign *
chb_window_campaign (ChbWindow *self)
{
  return self->open_campaign ? chb_open_campaign_get_campaign (self->open_campaign) : NULL;
}

ChbWindow *
chb_window_adopt (ChbWindow *self, ChbOpenCampaign *open_campaign)
{
  if (self->open_campaign)
    self = chb_window_new (gtk_window_get_application (GTK_WINDOW (self)));
  self->open_campaign = open_campaign;
  self->announced = chb_mark_now (chb_window_campaign (self));
  chb_window_add_acts (self);
  g_signal_connect_swapped (chb_window_campaign (self), "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_object (open_campaign, "trouble", G_CALLBACK (on_trouble), self, G_CONNECT_SWAPPED);
  gtk_widget_set_visible (self->start_tools, TRUE);
  gtk_widget_set_visible (self->end_tools, TRUE);
  gtk_stack_set_visible_child_name (self->screens, "campaign");
  /* It will not be seen again, but its styles and its large icon would still be made. */
  gtk_widget_hide (gtk_stack_get_child_by_name (self->screens, "welcome"));
  chb_window_turn_to (self, pages[0].name);
  chb_window_update (self);
  chb_window_remember_file (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->rail)));
  /* A campaign that was left in the middle of a bout opens at that very roll. */
  if (CHB_FIRST (ChbTurn, chb_window_campaign (self)))
    chb_show (self, chb_parent (CHB_FIRST (ChbTurn, chb_window_campaign (self))));
  if (chb_open_campaign_is_second (open_campaign))
    chb_toast (self, _ ("This campaign is also open in another Chelebin"));
  return self;
}

const char *
chb_unsaved_name (gboolean is_sample)
{
  return is_sample ? _ ("Sample Campaign") : _ ("New Campaign");
}

char *
chb_window_dup_campaign_name (ChbWindow *self)
{
  const char *path = chb_open_campaign_get_path (self->open_campaign);
  char *name = path ? g_filename_display_basename (path)
                    : g_strdup (chb_unsaved_name (chb_open_campaign_is_sample (self->open_campaign)));

  if (g_str_has_suffix (name, ".chelebin"))
    *strrchr (name, '.') = '\0';
  return name;
}

void
chb_window_update (ChbWindow *self)
{
  const ChbCampaign *campaign = chb_window_campaign (self);
  g_autofree char *name = chb_window_dup_campaign_name (self);
  gboolean hides_secrets = !chb_viewer_sees_secrets (chb_screen_viewer (campaign));

  gtk_window_set_title (GTK_WINDOW (self), name);
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title,
                                 !chb_open_campaign_get_path (self->open_campaign)     ? _ ("Not saved yet")
                                 : chb_open_campaign_is_modified (self->open_campaign) ? _ ("Unsaved changes")
                                                                                       : _ ("Saved"));
  chb_label_take_text (self->date, chb_date_describe (campaign->today));
  set_history_tooltip (self->undo_button, _ ("Undo: %s"), _ ("Undo"),
                       hides_secrets ? NULL : chb_history_undo_name (campaign));
  set_history_tooltip (self->redo_button, _ ("Redo: %s"), _ ("Redo"),
                       hides_secrets ? NULL : chb_history_redo_name (campaign));
  chb_window_enable_actions (self);
}

void
chb_window_turn_to (ChbWindow *self, const char *page)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, page))
      {
        GtkWidget *focus;

        gtk_list_box_select_row (self->rail, gtk_list_box_get_row_at_index (self->rail, i));
        on_rail_selected (self, gtk_list_box_get_row_at_index (self->rail, i));
        /* A page gives the keyboard back to the control that had it last. From one that is now hidden, it
         * would slip on to a toast's Undo. */
        focus = gtk_window_get_focus (GTK_WINDOW (self));
        if (gtk_widget_get_focus_child (GTK_WIDGET (self->rail)) || (focus && !gtk_widget_get_mapped (focus)))
          gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->rail)));
      }
}

void
chb_window_show_record (GtkWidget *window, gpointer record)
{
  ChbPlaceSeen from = chb_window_get_place (CHB_WINDOW (window));

  for (int i = 0; i < (int) G_N_ELEMENTS (pages); i++)
    if (strchr (pages[i].kinds, (int) chb_kind (record))
        && chb_page_show (page_at (CHB_WINDOW (window), i), record))
      {
        travel_to (CHB_WINDOW (window), i);
        note_journey (CHB_WINDOW (window), from);
        return;
      }
}

ChbPlaceSeen
chb_window_get_place (ChbWindow *self)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (pages); i++)
    if (g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), pages[i].name) == 0)
      return (ChbPlaceSeen){ i, chb_page_get_subject (page_at (self, i)) };
  return (ChbPlaceSeen){ -1 };
}

void
chb_window_return_to (ChbWindow *self, ChbPlaceSeen place)
{
  ChbPage *page = page_at (self, place.page);

  /* A page that is still there keeps its tab and its scrolling. */
  if (place.record && place.record != chb_page_get_subject (page))
    chb_page_show (page, chb_campaign_find (chb_window_campaign (self), place.record));
  travel_to (self, place.page);
}

void
chb_window_forget_places (ChbWindow *self)
{
  chb_trail_clear (self->trail);
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); page;
       page = gtk_widget_get_next_sibling (page))
    chb_page_forget_subject (CHB_PAGE (page));
}

AdwMessageDialog *
chb_window_message (ChbWindow *self, const char *heading, const char *body, const char *dismissal)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  adw_message_dialog_add_response (dialog, "close", dismissal);
  adw_message_dialog_set_default_response (dialog, "close");
  return dialog;
}
