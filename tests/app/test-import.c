/* Every road to the import preview, equipping a selection, and exporting. */
#include "app/widgets/chb-picker.h"
#include "chb-driver.h"
#include "model/store/chb-change.h"
#include "play/chb-skills.h"
#include "play/people/chb-fighter-builder.h"

#define ACTORS CHB_SOURCE_DIR "/tests/fuzz/inputs/foundry/"

static ChbWindow *
open_with_two (const char *name)
{
  g_autofree char *path =
      chb_drive_make_campaign (name, "name,STR,purse,notes\nBren,12,12.25,=1+1\nCerys,13,£1,\n", 0);

  return chb_drive_open (path);
}

static guint
count_people (ChbWindow *window)
{
  return chb_campaign_count (chb_drive_campaign (window), CHB_KIND_KNIGHT);
}

static void
select_row (const char *text)
{
  GtkWidget *row = gtk_widget_get_parent (gtk_widget_get_parent (chb_drive_see (text)));

  g_assert_true (gtk_widget_activate_action (row, "listitem.select", "(bb)", FALSE, FALSE));
}

static GtkWidget *
search_entry_in (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_SEARCH_ENTRY (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = search_entry_in (child);
  return found;
}

/* chb_drive_pick() would type into the list's own search. */
static void
pick (const char *shown, const char *name)
{
  GtkWidget *picker = gtk_widget_get_ancestor (chb_drive_see (shown), CHB_TYPE_PICKER);

  gtk_menu_button_popup (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (picker))));
  gtk_editable_set_text (GTK_EDITABLE (search_entry_in (picker)), name);
  chb_drive_run_out_tooltip_timer ();
  g_signal_emit_by_name (search_entry_in (picker), "activate");
}

static char *
export_as (const char *name)
{
  g_autofree char *path = chb_drive_path (name);
  char *text = NULL;

  chb_drive_press ("Export as CSV…");
  chb_drive_choose_file (path);
  chb_drive_see (name);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_drop_and_equip (void)
{
  ChbWindow *window = open_with_two ("drop.chelebin");
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbKnight *orsin;

  chb_drive_drop (
      window, (const char *const[]){ ACTORS "knight.json", ACTORS "archer.json", ACTORS "horse.json", NULL });
  chb_drive_see ("New: 2 · Skipped: 1");
  chb_drive_see ("Endurance 15 is Condition 73 / 5");
  chb_drive_see ("Nobody from Foundry comes with a horse");
  chb_drive_fill ("rank", "baron");
  chb_drive_fill ("player", "yes");
  select_row ("Ashfoot");
  pick ("Nobody: skip it", "orsin");
  chb_drive_see ("New: 2 · Horses: 1");
  g_assert_null (chb_history_undo_name (campaign));

  chb_drive_press ("Import");
  chb_drive_see ("Imported 2 people");
  orsin = chb_drive_person (window, "Orsin d'Êlm");
  g_assert_cmpint (orsin->rank, ==, CHB_RANK_BARON);
  g_assert_true (orsin->player);
  g_assert_false (chb_drive_person (window, "Tam")->player);
  g_assert_cmpstr (chb_knight_horse (orsin)->possession.name, ==, "Ashfoot");

  chb_drive_press ("Equip These 2 As…");
  chb_drive_fill ("kit", "poor");
  chb_drive_press ("Equip");
  chb_drive_see ("Equipped 2 people");
  g_assert_cmpint (chb_possessions_count_role (orsin, CHB_ROLE_LANCE), ==, 3);
  g_assert_cmpint (chb_possessions_count_role (chb_drive_person (window, "Tam"), CHB_ROLE_LANCE), ==, 3);

  chb_drive_keys ("ctrl+z");
  chb_drive_see ("Undone: Equip");
  g_assert_cmpint (orsin->kit, ==, CHB_KIT_NONE);
  g_assert_cmpint (chb_drive_person (window, "Tam")->kit, ==, CHB_KIT_NONE);
  chb_drive_keys ("ctrl+z");
  chb_drive_see ("Undone: Import");
  g_assert_cmpuint (count_people (window), ==, 2);
  g_assert_null (chb_history_undo_name (campaign));
  chb_drive_see ("Jousting EML");
  chb_drive_close (window);
}

static void
test_paste (void)
{
  ChbWindow *window = open_with_two ("paste.chelebin");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "Name\tSTR\tMotto\r\nBren\t17\tOn\r\nDunn <b>\t9\t\r\n");
  chb_drive_keys ("alt+2");
  chb_drive_see ("Jousting EML");
  chb_drive_keys ("ctrl+v");
  chb_drive_see ("New: 1 · Updated: 1");
  chb_drive_see ("strength: 12 → 17");
  chb_drive_see ("“Motto” is unknown");
  chb_drive_see ("Dunn <b>");
  chb_drive_press ("Cancel");
  chb_drive_see ("Jousting EML");
  g_assert_null (chb_history_undo_name (chb_drive_campaign (window)));
  chb_drive_close (window);
}

static void
test_faults (void)
{
  ChbWindow *window = open_with_two ("faults.chelebin");
  g_autofree char *path = chb_drive_path ("bad.csv");

  g_assert_true (g_file_set_contents (path, "name,STR,rank\nDunn,twelve,Duke\n", -1, NULL));
  chb_drive_drop (window, (const char *const[]){ path, NULL });
  chb_drive_see ("bad.csv:2: line 2, column STR");
  chb_drive_see ("bad.csv:2: line 2, column rank");
  g_assert_true (g_file_set_contents (path, "name,STR,rank\nDunn,12,commoner\n", -1, NULL));
  chb_drive_press ("Read Again");
  chb_drive_press ("Import");
  chb_drive_see ("Imported 1 person");
  g_assert_cmpuint (count_people (window), ==, 3);
  chb_drive_close (window);
}

static void
test_export (void)
{
  ChbWindow *window = open_with_two ("export.chelebin");
  g_autofree char *path = chb_drive_path ("people.csv");
  g_autofree char *roster = NULL, *purses = NULL, *wounds = NULL;

  chb_drive_keys ("alt+2");
  chb_drive_see ("Jousting EML");
  roster = export_as ("people.csv");
  g_assert_nonnull (strstr (roster, ",'=1+1,"));
  chb_drive_drop (window, (const char *const[]){ path, NULL });
  chb_drive_see ("Unchanged: 2");
  chb_drive_press ("Cancel");

  chb_drive_keys ("alt+5");
  chb_drive_see ("The Exchequer");
  chb_drive_keys ("ctrl+f");
  chb_drive_type ("bren");
  purses = export_as ("money.csv");
  g_assert_cmpstr (
      purses, ==,
      "\uFEFFPurse,Rank,Paid In (d),Paid Out (d),Balance (d),Owes (d)\nBren,Landless,12.25,0,12.25,0\n");

  chb_drive_drop (window, (const char *const[]){ ACTORS "knight.json", NULL });
  chb_drive_press ("Import");
  chb_drive_see ("Imported 1 person");
  chb_drive_keys ("alt+5");
  chb_drive_press ("Injuries");
  chb_drive_see ("15/15");
  wounds = export_as ("wounds.csv");
  g_assert_nonnull (strstr (wounds, ",Orsin d'Êlm,left thigh,Serious,15 of 15,"));
  g_assert_null (strchr (wounds, '<'));
  chb_drive_close (window);
}

static void
test_a_file_elsewhere_is_named (void)
{
  ChbWindow *window = chb_drive_new_window ();
  g_autoptr (GFile) campaign = g_file_new_for_uri ("elsewhere:///Kaldor.chelebin");

  g_application_open (g_application_get_default (), &campaign, 1, "");
  chb_drive_see ("“Kaldor.chelebin” is not on this computer");
  chb_drive_close (window);

  window = open_with_two ("elsewhere.chelebin");
  chb_drive_drop (window,
                  (const char *const[]){ "elsewhere:///the%20north.csv", ACTORS "knight.json", NULL });
  chb_drive_see ("New: 1");
  chb_drive_press ("Cancel");
  chb_drive_see ("“the north.csv” is not on this computer");
  chb_drive_close (window);
}

static void
test_sheets_and_columns (void)
{
  ChbWindow *window = open_with_two ("columns.chelebin");
  const char *const book[] = { CHB_SOURCE_DIR "/tests/fuzz/inputs/workbook/company.ods", NULL };
  g_autofree char *next = chb_drive_path ("next.csv");

  chb_drive_drop (window, book);
  chb_drive_see ("Several sheets have a roster");
  chb_drive_shoot ("import-sheets");
  pick ("Choose a sheet", "knights");
  chb_drive_see ("New: 3");
  chb_drive_see ("The column “Falconry” is unknown");
  chb_drive_shoot ("import-columns");
  pick ("Ignored", "new skill");
  chb_drive_see ("A new skill");
  chb_drive_see ("New: 3");
  chb_drive_press ("Import");
  chb_drive_see ("Imported 3 people");
  g_assert_cmpint (chb_skill_level (chb_drive_person (window, "Odo Marrel"), "falconry"), ==, 61);

  g_assert_true (g_file_set_contents (next, "Ritter;Kraft\nSir Odo Marel;17\n", -1, NULL));
  chb_drive_drop (window, (const char *const[]){ next, NULL });
  chb_drive_see ("No column is headed");
  pick ("Ignored", "name");
  chb_drive_see ("Nearly the same name as Odo Marrel");
  pick ("Ignored", "strength");
  chb_drive_see ("Generated: weight, kit, purse, endurance");
  chb_drive_shoot ("import-likeness");
  chb_drive_press ("The same person");
  chb_drive_see ("Updated: 1");
  chb_drive_press ("Import");
  chb_drive_see ("Imported 1 person");
  g_assert_cmpint (chb_drive_person (window, "Odo Marrel")->attribute[CHB_STRENGTH], ==, 17);

  chb_drive_drop (window, (const char *const[]){ next, NULL });
  chb_drive_see ("As chosen for an earlier file like it");
  chb_drive_press ("Cancel");
  chb_drive_close (window);
}

static void
test_edits_outlast_a_change_of_columns (void)
{
  ChbWindow *window = open_with_two ("edits.chelebin");
  const ChbKnight *odo;

  chb_drive_act (window, "act.paste", chb_drive_campaign (window));
  chb_drive_fill ("roster", "Vorname\tSippe\nOdo\tMarrel\nYsolde\tTarn\n");
  chb_drive_press ("Preview");
  chb_drive_see ("Which Column Has the Names?");
  chb_drive_shoot ("import-unnamed");
  pick ("Ignored", "given name");
  chb_drive_see ("New: 2");
  chb_drive_fill ("rank", "baron");
  pick ("Ignored", "family name");
  chb_drive_see ("Odo Marrel");
  chb_drive_press ("Import");
  chb_drive_see ("Imported 2 people");
  odo = chb_drive_person (window, "Odo Marrel");
  g_assert_cmpint (odo->rank, ==, CHB_RANK_BARON);
  g_assert_cmpint (chb_drive_person (window, "Ysolde Tarn")->rank, ==, CHB_RANK_LANDLESS);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/import/drop-and-equip", test_drop_and_equip);
  g_test_add_func ("/app/import/sheets-and-columns", test_sheets_and_columns);
  g_test_add_func ("/app/import/edits-outlast-a-change-of-columns", test_edits_outlast_a_change_of_columns);
  g_test_add_func ("/app/import/paste", test_paste);
  g_test_add_func ("/app/import/faults", test_faults);
  g_test_add_func ("/app/import/export", test_export);
  g_test_add_func ("/app/import/a-file-elsewhere-is-named", test_a_file_elsewhere_is_named);
  return chb_drive_run ();
}
