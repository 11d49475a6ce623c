/* Choosing a pack's actors, and sending people back to Foundry. */
#include <glib/gstdio.h>

#include "app/roster/chb-roster-page.h"
#include "app/today/chb-advance-dialog.h"
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "play/money/chb-outfit.h"

#define ACTORS CHB_SOURCE_DIR "/tests/fuzz/inputs/foundry/"

static void
export_into (const char *name, const char *outcome)
{
  g_autofree char *folder = chb_drive_path (name);
  g_autofree char *file = g_build_filename (folder, "fvtt-Actor-wystan-orle-Wy5tanOrle0a1B2c.json", NULL);

  g_mkdir_with_parents (folder, 0700);
  chb_drive_choose_file (folder);
  chb_drive_wait_for_file (file);
  if (outcome)
    chb_drive_see (outcome);
}

static void
test_there_and_back (void)
{
  g_autofree char *path = chb_drive_make_campaign ("foundry.chelebin", "name\nBren\n", 6);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  guint before = chb_campaign_count (campaign, CHB_KIND_KNIGHT);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  GtkWidget *row;

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  chb_drive_drop (window, (const char *const[]){ ACTORS "pack.db", ACTORS "baron.json", NULL });
  row = gtk_widget_get_parent (gtk_widget_get_parent (chb_drive_see ("Wystan Orle")));
  chb_drive_shoot ("actors");
  g_assert_true (gtk_widget_activate_action (row, "listitem.select", "(bb)", FALSE, FALSE));
  chb_drive_see ("Selected: 1 of");
  chb_drive_keys ("alt+p");
  chb_drive_see ("New: 1");
  chb_drive_press ("Import");
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, before + 1);

  g_ptr_array_add (people, chb_drive_person (window, "Wystan Orle"));
  g_ptr_array_add (people, chb_drive_person (window, "Bren"));
  chb_roster_show_people (GTK_WIDGET (window), people);
  chb_drive_press ("Export to Foundry…");
  export_into ("selected", "Wrote 2 actors");
  chb_drive_shoot ("selection");

  chb_outfit (people->pdata[0], CHB_KIT_WEALTHY);
  g_assert_true (chb_calendar_play_year (campaign, NULL));
  chb_advance_dialog_after_close (window, CHB_FIRST (ChbTournament, campaign));
  chb_drive_see ("The Tournament Has Closed");
  chb_drive_shoot ("closed");
  chb_drive_press ("Export 1 Entrant to Foundry…");
  export_into ("entrants", NULL);
  chb_drive_keys ("Escape");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/foundry/there-and-back", test_there_and_back);
  return chb_drive_run ();
}
