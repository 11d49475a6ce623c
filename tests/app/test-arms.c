#include "chb-driver.h"

static const char roster[] = "name,rank,alias,arms\n"
                             "Bren,landed,,or/fess:gules/\n"
                             "Cerys,landed,Grey,\"Vert, a wyvern erminois\"\n";

static gboolean
is_topmost (gconstpointer window)
{
  return chb_drive_topmost () == window;
}

static void
retype (const char *blazon)
{
  chb_drive_keys ("alt+b ctrl+a");
  chb_drive_type (blazon);
}

static void
test_a_blazon_is_typed_and_granted_by_keyboard (void)
{
  g_autofree char *path = chb_drive_make_campaign ("typed.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbKnight *bren = chb_drive_person (window, "Bren");

  chb_drive_act (window, "act.edit-arms", bren);
  chb_drive_see ("Kind of charge");
  chb_drive_shoot ("arms-simple");
  chb_drive_type ("Argnet");
  chb_drive_see ("Did you mean “argent”?");
  chb_drive_keys ("Return");
  chb_drive_shoot ("arms-refused");
  g_assert_cmpstr (bren->arms, ==, "or/fess:gules/");

  retype ("vert a wivern erminois");
  chb_drive_see ("Cerys already bears these arms");
  retype ("Argent, a cross engrailed sable between 4 basilisks");
  chb_drive_see ("“basilisks” is not understood");
  chb_drive_see ("water bouget");
  chb_drive_shoot ("arms-doubted");
  chb_drive_keys ("Return");
  chb_drive_wait (is_topmost, window, "the editor to close");
  g_assert_cmpstr (bren->arms, ==, "Argent, a cross engrailed sable between 4 basilisks");

  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);
  window = chb_drive_open (path);
  chb_drive_act (window, "act.edit-arms", chb_drive_person (window, "Bren"));
  chb_drive_see ("“basilisks” is not understood");
  chb_drive_keys ("Escape");
  chb_drive_close (window);
}

static void
test_the_lists_go_on_from_a_simple_blazon (void)
{
  g_autofree char *path = chb_drive_make_campaign ("lists.chelebin", roster, 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbKnight *cerys = chb_drive_person (window, "Cerys");

  chb_drive_act (window, "act.edit-arms", cerys);
  chb_drive_see ("water bouget");
  retype ("az. 3 keys or");
  chb_drive_see ("Kind of charge");
  chb_drive_fill ("difference", "label");
  chb_drive_fill ("difference-tincture", "gules");
  chb_drive_shoot ("arms-difference");
  chb_drive_press ("Grant");
  g_assert_cmpstr (cerys->arms, ==, "azure//key:or:3/label:gules");
  chb_drive_press ("Undo: Edit Arms");
  g_assert_cmpstr (cerys->arms, ==, "Vert, a wyvern erminois");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/arms/a-blazon-is-typed-and-granted-by-keyboard",
                   test_a_blazon_is_typed_and_granted_by_keyboard);
  g_test_add_func ("/app/arms/the-lists-go-on-from-a-simple-blazon",
                   test_the_lists_go_on_from_a_simple_blazon);
  return chb_drive_run ();
}
