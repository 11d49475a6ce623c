#include "app/search/chb-commands.h"

#include <glib/gi18n.h>

#include "report/documents/chb-reports.h"

#define ACT(name) "act." name "(uint32 0)"

/* A title stands alone here, so it says more than the button that does the same. */
static const struct
{
  const char *title, *action;
} commands[] = {
  { N_ ("Do the Next Thing"), ACT ("next") },
  { N_ ("Advance One Day"), ACT ("advance-day") },
  { N_ ("Advance a Tenday"), ACT ("advance-tenday") },
  { N_ ("Advance to a Date…"), ACT ("advance-to-date") },
  { N_ ("Advance to the Next Entry in the Calendar"), ACT ("advance-to-next") },
  { N_ ("Make the Players’ Rolls"), ACT ("make-rolls") },
  { N_ ("Show the Recap Since Last Time"), ACT ("recap") },
  { N_ ("End the Game Night…"), ACT ("end-night") },
  { N_ ("Write a Note in the Journal…"), ACT ("write-entry") },
  { N_ ("Add a Person…"), ACT ("add-person") },
  { N_ ("Generate People…"), ACT ("generate") },
  { N_ ("Give Houses and Lieges…"), ACT ("settle-people") },
  { N_ ("New House…"), ACT ("add-house") },
  { N_ ("New Fief…"), ACT ("add-fief") },
  { N_ ("Add a Skill or Attribute…"), ACT ("add-skill") },
  { N_ ("Edit a Skill or Attribute…"), ACT ("edit-skills") },
  { N_ ("Import a Roster…"), ACT ("import") },
  { N_ ("Import a Folder…"), ACT ("import-folder") },
  { N_ ("Paste Names…"), ACT ("paste") },
  { N_ ("Go to the Horse Fair…"), ACT ("horse-fair") },
  { N_ ("Make a Payment…"), ACT ("pay") },
  { N_ ("Make a Loan…"), ACT ("borrow") },
  { N_ ("Add a Recurring Payment…"), ACT ("add-recurring") },
  { N_ ("Make an Award…"), ACT ("award") },
  { N_ ("Turn Happenings On or Off"), ACT ("switch-happenings") },
  { N_ ("New Ransom…"), ACT ("new-ransom") },
  { N_ ("Settle the Rest of the Ransoms"), ACT ("settle-ransoms") },
  { N_ ("Add a Wound…"), ACT ("wound") },
  { N_ ("Add Lasting Harm…"), ACT ("harm") },
  { N_ ("See Who Is Fit By a Date…"), ACT ("fit-by") },
  { N_ ("New Tourney…"), ACT ("plan-tourney") },
  { N_ ("New Duel…"), ACT ("challenge") },
  { N_ ("New Pas d’Armes…"), ACT ("plan-pas") },
  { N_ ("New Battle or Chase…"), ACT ("plan-battle") },
  { N_ ("Referee for Miniatures…"), ACT ("referee") },
  { N_ ("Go to Today"), "win.page::today" },
  { N_ ("Go to the Roster"), "win.page::roster" },
  { N_ ("Go to the Tournament"), "win.page::tournament" },
  { N_ ("Go to the Field"), "win.page::field" },
  { N_ ("Go to the Ledgers"), "win.page::ledgers" },
  { N_ ("Go to the Reports"), "win.page::reports" },
  { N_ ("Go to the Chronicle"), "win.page::chronicle" },
  { N_ ("Go to the House Rules"), "win.page::rules" },
  { N_ ("Hide or Show Secrets"), "win.hide-secrets" },
  { N_ ("Open the Players’ Screen"), "win.screen" },
  { N_ ("Blank or Restore the Players’ Screen"), "win.screen-blank" },
  { N_ ("Show a Sheet on the Players’ Screen…"), "win.screen-sheet" },
  { N_ ("Show a Report on the Players’ Screen…"), "win.screen-report" },
  { N_ ("Close the Players’ Screen"), "win.screen-close" },
  { N_ ("Undo"), "win.undo" },
  { N_ ("Redo"), "win.redo" },
  { N_ ("Save"), "win.save" },
  { N_ ("Save As…"), "win.save-as" },
  { N_ ("Print a Report…"), "win.print" },
  { N_ ("New Campaign…"), "win.new" },
  { N_ ("Open a Campaign…"), "win.open" },
  { N_ ("Try the Sample"), "win.sample" },
  { N_ ("Keyboard Shortcuts"), "app.shortcuts" },
  { N_ ("Help"), "app.help" },
  { N_ ("About Chelebin"), "app.about" },
  { N_ ("Close the Window"), "window.close" },
  { N_ ("Quit"), "app.quit" },
};

static void
clear_command (gpointer command)
{
  g_free (((ChbWindowCommand *) command)->title);
  g_free (((ChbWindowCommand *) command)->action);
}

static gboolean
is_disabled (GtkWindow *window, const char *action)
{
  const char *name = action + strlen ("win.");

  return g_str_has_prefix (action, "win.") && g_action_group_has_action (G_ACTION_GROUP (window), name)
         && !g_action_group_get_action_enabled (G_ACTION_GROUP (window), name);
}

GArray *
chb_commands_list (GtkWindow *window)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (ChbWindowCommand));

  g_array_set_clear_func (list, clear_command);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (!is_disabled (window, commands[i].action))
      g_array_append_vals (
          list, &(ChbWindowCommand){ g_strdup (_ (commands[i].title)), g_strdup (commands[i].action) }, 1);
  for (const ChbReport *report = chb_reports; report->key; report++)
    g_array_append_vals (
        list,
        &(ChbWindowCommand){ g_strdup_printf (_ ("Report: %s"), _ (report->title)),
                             g_strdup_printf ("win.report(('%s', @mau nothing))", report->key) },
        1);
  return list;
}

char *
chb_command_describe_keys (const ChbWindowCommand *self, GtkWindow *window)
{
  g_auto (GStrv) keys =
      gtk_application_get_accels_for_action (gtk_window_get_application (window), self->action);
  GdkModifierType modifiers;
  guint key;

  return keys[0] && gtk_accelerator_parse (keys[0], &key, &modifiers)
             ? gtk_accelerator_get_label (key, modifiers)
             : g_strdup ("");
}
