/* A Chainmail battle, its map and the referee's panel through the real window. */
#include "app/bout/chb-picture-view.h"
#include "chb-driver.h"
#include "drawing/chb-map.h"
#include "play/bouts/chb-battle-system.h"
#include "play/tournament/chb-battle.h"

static ChbWindow *
open_the_field (const char *path)
{
  ChbWindow *window = chb_drive_open (path);

  g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string ("field"));
  return window;
}

static GtkWidget *
find_map (GtkWidget *widget)
{
  GtkWidget *found = CHB_IS_PICTURE_VIEW (widget) && gtk_widget_get_mapped (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_map (child);
  return found;
}

static ChbMapView
plan_of (gconstpointer map)
{
  ChbPictureInput subject;
  const ChbPicture *picture = chb_picture_view_get_subject ((ChbPictureView *) map, &subject);

  return chb_map_lay_out (picture->map, &subject).view;
}

static gboolean
is_zoomed (gconstpointer map)
{
  return plan_of (map).zoom > 2;
}

static gboolean
is_whole (gconstpointer map)
{
  return plan_of (map).zoom <= 1;
}

static gboolean
looks_west (gconstpointer map)
{
  return plan_of (map).centre.x < 36;
}

/* With the real pointer, so many inches from the north-west corner. */
static void
press_the_map (ChbWindow *window, double x, double y)
{
  GtkWidget *view = find_map (GTK_WIDGET (window));
  ChbPictureInput subject;
  const ChbPicture *picture = chb_picture_view_get_subject (CHB_PICTURE_VIEW (view), &subject);
  ChbMap map = chb_map_lay_out (picture->map, &subject);
  ChbMapPoint at = chb_map_to_pixels (&map, (ChbMapPoint){ x, y });

  chb_drive_click (view, at.x, at.y);
}

static void
set_up (ChbWindow *window)
{
  chb_drive_press ("Chainmail Battle");
  chb_drive_press ("Plan");
  chb_drive_see ("Terrain: Woods");
  chb_drive_act (window, "act.set-up-battle", chb_drive_battle (window));
  chb_drive_fill ("figures", "37");
  chb_drive_see ("Unit A, Figures: ");
  chb_drive_fill ("figures", "9");
  chb_drive_see ("Points: 173 against 168.");
  chb_drive_fill ("figures", "8");
  chb_drive_press ("Terrain");
  chb_drive_fill ("x", "70");
  chb_drive_see ("Patch 1 runs off the table");
  chb_drive_fill ("ground", "none");
  chb_drive_press ("Apply");
  chb_drive_see ("Terrain: Woods · Gentle hill");
}

/* Heavy Horse A stand with the middle of their front at 62, 6, and Heavy Horse J at 10, 42. */
static void
use_the_map (ChbWindow *window)
{
  GtkWidget *map;

  chb_drive_wait_for_frame ();
  map = find_map (GTK_WIDGET (window));
  press_the_map (window, 10, 43);
  chb_drive_see ("Heavy Horse J: 8 of 8 · Elite · in line · at a walk");
  chb_drive_keys ("Escape plus plus");
  chb_drive_wait (is_zoomed, map, "zooming in");
  chb_drive_keys ("Left Left Left Left Left Left Left Left Left Left");
  chb_drive_wait (looks_west, map, "panning");
  chb_drive_press ("Show the Whole Table");
  chb_drive_wait (is_whole, map, "zooming out");
  chb_drive_keys ("space space Return");
  chb_drive_see ("Inches that Heavy Horse A advance");
  chb_drive_wait_for_frame ();
  press_the_map (window, 62, 18);
  chb_drive_see ("Heavy Horse A ride 12″ at a canter.");
}

static void
test_commanding_with_typed_dice (void)
{
  g_autofree char *path =
      chb_drive_make_campaign ("field.chelebin", "name,player,kit,riding\nAldo,yes,bachelor,80\n", 0);
  ChbWindow *window = open_the_field (path);

  set_up (window);
  chb_drive_act (window, "act.ask-both", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_answer ("Initiative: 1d6", "5");
  chb_drive_answer ("Initiative: 1d6", "2");
  chb_drive_answer ("The initiative is won", "1");
  chb_drive_see ("Order for Heavy Horse A");
  use_the_map (window);
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  for (int band = 0; band < 8; band++)
    chb_drive_answer ("Order for", "1");
  chb_drive_answer ("Order for Medium Horse N", "2");
  chb_drive_answer ("Inches that Medium Horse N advance", "16");
  chb_drive_answer ("Initiative: 1d6", "6");
  chb_drive_answer ("Initiative: 1d6", "1");
  chb_drive_answer ("The initiative is won", "1");
  chb_drive_answer ("Whom Heavy Horse A charge", "1");
  for (int band = 0; band < 8; band++)
    chb_drive_answer ("Order for", "1");
  chb_drive_see ("Heavy Horse A charge Medium Horse N from 8″.");
  chb_drive_see ("8d6 for a rank of 8: count those that show 5 or more");
  chb_drive_answer ("Kills by Heavy Horse A", "1");
  chb_drive_see ("4d6 for a rank of 8: count those that show 6 or more");
  chb_drive_keys ("ctrl+z");
  chb_drive_see ("8d6 for a rank of 8");
  chb_drive_answer ("Kills by Heavy Horse A", "3");
  chb_drive_answer ("Kills by Medium Horse N", "0");
  chb_drive_answer ("Morale of Medium Horse N: 2d6", "5");
  chb_drive_see ("Medium Horse N break and flee, with 3 of 8 lost.");
  chb_drive_act (window, "act.ask-nobody", chb_event_team_bout (chb_drive_battle (window)));
  chb_drive_press ("Accept the Result");
  chb_drive_see ("won the day");
  g_assert_cmpint (chb_drive_battle (window)->stage, ==, CHB_STAGE_FINISHED);
  chb_drive_close (window);
}

static void
test_refereeing_without_a_battle (void)
{
  g_autofree char *path = chb_drive_make_campaign ("referee.chelebin", "name\nAldo\n", 0);
  ChbWindow *window = open_the_field (path);

  chb_drive_press ("Referee for Miniatures…");
  chb_drive_see ("The attackers throw 24d6, and kill on 5 or more.");
  chb_drive_fill ("attacking", "2");
  chb_drive_fill ("attack-dice", "6 5 4");
  chb_drive_press ("Resolve");
  chb_drive_see ("This needs 6 rolls, not 3");
  chb_drive_fill ("attack-dice", "6 5 4 3 2 1");
  chb_drive_press ("Resolve");
  chb_drive_see ("Rolled 6, 5, 4, 3, 2, 1: 2 kills.");
  chb_drive_press ("Volley");
  chb_drive_see ("At the men: 12 × 2d6, killing on 10 or more.");
  chb_drive_press ("Morale");
  chb_drive_fill ("roll", "6");
  chb_drive_press ("Resolve");
  chb_drive_see ("Rolled 6: the unit is removed.");
  chb_drive_keys ("Escape");
  chb_drive_see ("Beyond the Lists");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/chainmail/commanding-with-typed-dice", test_commanding_with_typed_dice);
  g_test_add_func ("/app/chainmail/refereeing-without-a-battle", test_refereeing_without_a_battle);
  return chb_drive_run ();
}
