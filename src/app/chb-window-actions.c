#include <glib/gi18n.h>

#include "app/chb-window-private.h"
#include "app/reports/chb-reports-page.h"
#include "app/today/chb-advance-dialog.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-editor.h"
#include "play/chb-viewer.h"

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_window_ask_for_new (self);
}

static void
on_sample (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_window_open_sample (self);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_window_ask_to_open (self);
}

static void
on_open_path (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_window_open (self, g_variant_get_bytestring (parameter));
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CHB_WINDOW (self)->close_after_save = FALSE;
  chb_window_save (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CHB_WINDOW (self)->close_after_save = FALSE;
  chb_window_save_as (self);
}

/* An act's name can give away a ruling or a secret. */
static char *
describe_step (const ChbCampaign *campaign, const char *format, const char *bare, const char *act)
{
  return !chb_viewer_sees_secrets (chb_screen_viewer (campaign)) ? g_strdup (bare)
                                                                 : g_strdup_printf (format, act);
}

static void
clear_searches (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), "");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    clear_searches (child);
}

static void
on_hide_secrets (GSimpleAction *action, GVariant *state, gpointer window)
{
  ChbWindow *self = window;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *editor = focus ? gtk_widget_get_ancestor (focus, CHB_TYPE_EDITOR) : NULL;

  /* Left until later, its refusal could quote a secret. */
  if (editor)
    chb_editor_settle (CHB_EDITOR (editor));
  chb_toast_bar_dismiss (self->toast);
  /* A true name in one would stand above the alias that it had found, and Back would lead from one to the
   * other. */
  if (g_variant_get_boolean (state))
    {
      clear_searches (window);
      chb_window_forget_places (self);
      self->hidden_since = chb_window_campaign (self)->today;
    }
  g_simple_action_set_state (action, state);
  chb_campaign_set_screen_audience (chb_window_campaign (self),
                                    g_variant_get_boolean (state) ? CHB_AUDIENCE_PLAYERS : CHB_AUDIENCE_GM);
  if (!g_variant_get_boolean (state) && self->hidden_since)
    {
      chb_advance_dialog_catch_up (self, chb_window_campaign (self), self->hidden_since);
      self->hidden_since = 0;
    }
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = describe_step (chb_window_campaign (self), _ ("Undone: %s"), _ ("Undone"),
                                         chb_history_undo_name (chb_window_campaign (self)));

  chb_history_undo (chb_window_campaign (self));
  chb_toast (self, text);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = describe_step (chb_window_campaign (self), _ ("Redone: %s"), _ ("Redone"),
                                         chb_history_redo_name (chb_window_campaign (self)));

  chb_history_redo (chb_window_campaign (self));
  chb_toast (self, text);
}

static void
on_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  chb_window_turn_to (self, g_variant_get_string (parameter, NULL));
}

static gboolean
focus_search_entry (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && focus_search_entry (child))
      return TRUE;
  return FALSE;
}

static void
on_search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  focus_search_entry (self);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ChbWindow *self = window;

  chb_window_turn_to (self, "reports");
  gtk_widget_activate_action (gtk_stack_get_visible_child (self->pages), "report.print", NULL);
}

static void
on_report (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ChbWindow *self = window;

  if (!chb_window_campaign (self))
    return;
  chb_window_turn_to (self, "reports");
  chb_reports_page_choose (CHB_REPORTS_PAGE (gtk_stack_get_visible_child (self->pages)), parameter);
}

static void
on_toast (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *text;
  gboolean can_undo;

  g_variant_get (parameter, "(&sb)", &text, &can_undo);
  chb_toast_bar_show (CHB_WINDOW (self)->toast, text, can_undo);
}

static void
on_act (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const ChbAct *act = g_object_get_data (G_OBJECT (action), "act");
  const ChbCampaign *campaign = chb_window_campaign (self);
  ChbId id = g_variant_get_uint32 (parameter);
  /* An act on the whole campaign needs no id. */
  gpointer record = campaign ? chb_campaign_find (campaign, id ? id : chb_id (campaign)) : NULL;

  if (record && strchr (act->kinds, (int) chb_kind (record))
      && (act->is_public || chb_check_secrets_shown (self, record)))
    act->run (self, record);
}

void
chb_window_enable (ChbWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)),
                               enabled);
}

void
chb_window_add_actions (ChbWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", on_new },
    { "hide-secrets", .state = "false", .change_state = on_hide_secrets },
    { "open", on_open },
    { "sample", on_sample },
    { "open-path", on_open_path, "ay" },
    { "save", on_save },
    { "save-as", on_save_as },
    { "undo", on_undo },
    { "redo", on_redo },
    { "page", on_page, "s" },
    { "print", on_print },
    { "search", on_search },
    { "toast", on_toast, "(sb)" },
    { "report", on_report, "(smau)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

static const ChbAct window_acts[] = {
  { "show",
    CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_BOUT, CHB_KIND_CAMPAIGN, CHB_KIND_DEBT, CHB_KIND_HORSE,
               CHB_KIND_INJURY, CHB_KIND_TRANSFER, CHB_KIND_ITEM, CHB_KIND_OCCASION, CHB_KIND_KNIGHT,
               CHB_KIND_NOTE, CHB_KIND_RANSOM, CHB_KIND_TOURNAMENT, CHB_KIND_EVENT, CHB_KIND_WEAPON,
               CHB_KIND_WAGER, CHB_KIND_HOUSE, CHB_KIND_FIEF, CHB_KIND_NIGHT),
    chb_window_show_record, TRUE },
  { 0 },
};

void
chb_window_add_acts (ChbWindow *self)
{
  static const ChbAct *const lists[] = {
    chb_screen_acts,
    /* clang-format off */
    window_acts,
    chb_calendar_acts,
    chb_programme_acts, chb_matter_acts,
    chb_chronicle_acts,
    chb_journal_acts,
    chb_injury_acts,
    chb_handout_acts,
    chb_people_acts,
    chb_kin_acts,
    chb_house_and_fief_acts,
    chb_roster_acts,
    chb_heraldry_acts,
    chb_import_acts,
    chb_foundry_acts,
    chb_gear_acts,
    chb_rules_acts,
    chb_money_acts,
    chb_debt_acts,
    chb_wager_acts,
    chb_ransom_acts,
    chb_entry_acts,
    chb_melee_acts,
    chb_battle_acts,
    chb_challenge_acts,
    chb_tourney_acts,
    chb_guest_acts,
    chb_bout_acts,
    chb_portrait_acts,
    chb_skill_acts,
    chb_roll_acts,
    chb_month_acts,
    chb_recurring_acts,
    chb_fair_acts,
    /* clang-format on */
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const ChbAct *act = lists[i]; act->name; act++)
      {
        g_autoptr (GSimpleAction) action = g_simple_action_new (act->name, G_VARIANT_TYPE_UINT32);

        g_warn_if_fail (!g_action_map_lookup_action (G_ACTION_MAP (group), act->name));
        g_object_set_data (G_OBJECT (action), "act", (gpointer) act);
        g_signal_connect (action, "activate", G_CALLBACK (on_act), self);
        g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
      }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "act", G_ACTION_GROUP (group));
}

void
chb_window_enable_actions (ChbWindow *self)
{
  const ChbCampaign *campaign = chb_window_campaign (self);

  chb_window_enable_screen_actions (self);
  chb_window_enable_place_actions (self);
  chb_window_enable (self, "save", campaign != NULL);
  chb_window_enable (self, "save-as", campaign != NULL);
  chb_window_enable (self, "hide-secrets", campaign != NULL);
  chb_window_enable (self, "page", campaign != NULL);
  chb_window_enable (self, "print", campaign != NULL);
  chb_window_enable (self, "undo", campaign && chb_history_undo_name (campaign));
  chb_window_enable (self, "redo", campaign && chb_history_redo_name (campaign));
}
