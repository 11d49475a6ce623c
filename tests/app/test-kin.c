#include "chb-driver.h"

#include "campaign/chb-calendar.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-rivals.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-draw.h"

static const char roster[] = "name,rank,alias\n"
                             "Bren,landed,\n"
                             "Odo,landless,\n"
                             "Cerys,landless,Grey\n";

static gboolean
is_topmost (gconstpointer window)
{
  return chb_drive_topmost () == window;
}

static ChbWindow *
open_small (const char *path)
{
  ChbWindow *window = chb_drive_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  return window;
}

static void
confirm (ChbWindow *window, const char *button)
{
  chb_drive_press (button);
  chb_drive_wait (is_topmost, window, "the form to close");
}

static void
open_kin (ChbWindow *window, const ChbKnight *person)
{
  chb_drive_act (window, "act.show", person);
  chb_drive_press ("Kin");
  chb_drive_see ("In the Realm");
}

static guint
count_rows (void)
{
  chb_drive_settle ();
  return g_list_model_get_n_items (
      G_LIST_MODEL (gtk_column_view_get_model (GTK_COLUMN_VIEW (chb_drive_find ("GtkColumnView")))));
}

static void
test_a_house_is_made_by_hand (void)
{
  g_autofree char *path = chb_drive_make_campaign ("house.chelebin", roster, 0);
  ChbWindow *window = open_small (path);
  ChbKnight *bren = chb_drive_person (window, "Bren"), *odo = chb_drive_person (window, "Odo");
  ChbKnight *cerys = chb_drive_person (window, "Cerys");

  open_kin (window, bren);
  chb_drive_shoot ("kin-empty");
  chb_drive_press ("Houses");
  chb_drive_see ("No Realm Yet");
  chb_drive_shoot ("realm-empty");
  chb_drive_press ("New House…");
  chb_drive_fill ("name", "Marel <b>");
  chb_drive_pick ("Nobody", "bren");
  confirm (window, "Add");
  chb_drive_see ("House Marel <b>");
  chb_drive_press ("Add a Member…");
  chb_drive_pick ("Bren", "cerys");
  chb_drive_pick ("Nobody of this house", "bren");
  chb_drive_shoot ("add-member");
  confirm (window, "Add");
  g_assert_true (chb_parent_of (cerys) == bren && cerys->house == bren->house);

  chb_drive_act (window, "act.edit-arms", chb_house_of (bren));
  chb_drive_see ("Kind of charge");
  chb_drive_type ("Gules, a bend argent");
  confirm (window, "Grant");
  g_assert_cmpstr (bren->arms, ==, "gules/bend:argent/");
  g_assert_true (g_str_has_prefix (cerys->arms, "gules/bend:argent//"));

  open_kin (window, bren);
  chb_drive_press ("Change the Parent");
  chb_drive_pick ("Nobody", "cerys");
  chb_drive_press ("Apply");
  chb_drive_see ("That would make a loop");
  chb_drive_shoot ("loop");
  confirm (window, "Cancel");
  chb_drive_press ("Change the Fief");
  chb_drive_fill ("name", "Ashwell");
  confirm (window, "Apply");
  chb_drive_see ("Manor of Ashwell");
  chb_drive_act (window, "act.add-squire", bren);
  chb_drive_fill ("name", "Wat");
  confirm (window, "Add");
  g_assert_true (chb_master_of (chb_drive_person (window, "Wat")) == bren);
  chb_drive_act (window, "act.add-tie", bren);
  chb_drive_pick ("Nobody", "odo");
  chb_drive_fill ("name", "A disputed mill");
  chb_drive_shoot ("add-tie");
  confirm (window, "Add");
  chb_drive_see ("A disputed mill");
  chb_drive_shoot ("kin-by-hand");

  chb_drive_keys ("ctrl+h");
  g_assert_false (chb_drive_betrays ("Cerys") || chb_drive_shows ("Daughter") || chb_drive_shows ("Son"));
  chb_drive_act (window, "act.show", chb_house_of (bren));
  chb_drive_see ("Family Tree");
  g_assert_false (chb_drive_betrays ("Cerys") || chb_drive_betrays ("Grey"));
  chb_drive_act (window, "act.list-people", chb_house_of (bren));
  chb_drive_see ("In the Realm");
  g_assert_false (chb_drive_betrays ("Grey"));
  chb_drive_keys ("ctrl+h");

  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);
  window = chb_drive_open (path);
  odo = chb_drive_person (window, "Odo");
  bren = chb_drive_person (window, "Bren");
  open_kin (window, odo);
  chb_drive_press ("End the Rivalry");
  chb_drive_see ("The rivalry has ended");
  g_assert_false (chb_are_rivals (odo, bren));
  chb_drive_close (window);
}

static const ChbHouse *
find_largest_house (const ChbCampaign *campaign)
{
  const ChbHouse *largest = CHB_FIRST (ChbHouse, campaign);

  CHB_FOREACH (ChbHouse, house, campaign)
    if (chb_record_count_referrers (house, CHB_KIND_KNIGHT)
        > chb_record_count_referrers (largest, CHB_KIND_KNIGHT))
      largest = house;
  return largest;
}

static void
test_the_realm_is_browsed_and_the_roster_narrowed (void)
{
  g_autofree char *path = chb_drive_make_campaign ("realm.chelebin", roster, 0);
  ChbWindow *window = open_small (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbKnight *earl;
  const ChbHouse *house;

  g_assert_true (chb_generate_field (campaign, CHB_REALM_KALDOR, 300, 0, NULL));
  earl = chb_drive_person (window, "Troda Dariune");
  house = find_largest_house (campaign);
  chb_drive_act (window, "act.show", chb_realm_crown (campaign));
  chb_drive_see ("Baron of Tonot");
  chb_drive_shoot ("realm");
  chb_drive_act (window, "act.show", chb_fief_of (earl));
  chb_drive_see ("Seat at Kiban");
  g_assert_true (chb_drive_shows ("Baron of Tonot") && !chb_drive_shows ("Baron of Esenor"));
  chb_drive_shoot ("earldom");
  chb_drive_press ("Troda Dariune");
  chb_drive_press ("Kin");
  chb_drive_see ("Miginath");
  chb_drive_shoot ("kin");

  chb_drive_act (window, "act.show", house);
  chb_drive_see ("Family Tree");
  chb_drive_shoot ("house");
  chb_drive_act (window, "act.list-people", house);
  g_assert_cmpuint (count_rows (), ==, chb_record_count_referrers (house, CHB_KIND_KNIGHT));
  chb_drive_act (window, "act.list-people", chb_fief_of (earl));
  chb_drive_choose ("By House");
  chb_drive_see ("Following of Balim");
  chb_drive_shoot ("by-house");
  chb_drive_act (window, "act.show", chb_drive_person (window, "Odo"));
  chb_drive_see ("Everyone");
  chb_drive_choose ("By Following");
  chb_drive_see ("Sir Odo");
  chb_drive_shoot ("by-following");
  chb_history_undo (campaign);
  g_assert_cmpuint (count_rows (), ==, 3);
  chb_drive_close (window);
}

static void
test_a_bout_tells_of_a_rivalry (void)
{
  g_autofree char *path = chb_drive_make_campaign ("bout.chelebin", "name\nBren\nOdo\n", 0);
  ChbWindow *window = open_small (path);
  ChbEvent *joust = chb_event_find (chb_tournament_coming (chb_drive_campaign (window)), "joust");
  ChbKnight *bren = chb_drive_person (window, "Bren"), *odo = chb_drive_person (window, "Odo");

  g_assert_nonnull (chb_tie_make (CHB_TIE_RIVALS, bren, odo, "a <disputed> mill", FALSE, NULL));
  g_assert_true (
      chb_calendar_reach (CHB_FIRST_OF (ChbOccasion, joust), CHB_TABLE_ABSENT, &(ChbRecord *){ NULL }, NULL));
  g_assert_true (chb_draw (joust, CHB_DRAW_RANDOM, NULL));
  chb_drive_act (window, "act.show", chb_bouts_first_open (joust));
  chb_drive_see ("These two are rivals: a <disputed> mill.");
  chb_drive_see ("Rival");
  chb_drive_shoot ("bout");
  chb_tie_end (CHB_FIRST_OF (ChbTie, odo));
  g_assert_false (chb_drive_shows ("These two") || chb_drive_shows ("Rival"));
  chb_drive_close (window);
}

static void
test_an_empty_realm_offers_to_fill_itself (void)
{
  g_autofree char *path = chb_drive_make_campaign ("strangers.chelebin", roster, 20);
  ChbWindow *window = open_small (path);

  chb_drive_act (window, "act.show", chb_drive_person (window, "Bren"));
  chb_drive_press ("Houses");
  chb_drive_press ("Give Them Houses and Lieges…");
  confirm (window, "Give");
  chb_drive_see ("Family Tree");
  chb_history_undo (chb_drive_campaign (window));
  chb_drive_see ("No Realm Yet");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/kin/a-house-is-made-by-hand", test_a_house_is_made_by_hand);
  g_test_add_func ("/app/kin/the-realm-is-browsed-and-the-roster-narrowed",
                   test_the_realm_is_browsed_and_the_roster_narrowed);
  g_test_add_func ("/app/kin/a-bout-tells-of-a-rivalry", test_a_bout_tells_of_a_rivalry);
  g_test_add_func ("/app/kin/an-empty-realm-offers-to-fill-itself",
                   test_an_empty_realm_offers_to_fill_itself);
  return chb_drive_run ();
}
