/* Six game nights of one campaign, from an empty window to the next year's entries. The players have Sir
 * Aldo, who is poor, Sir Bren, who is rich, Dame Cerys, who rides in disguise, and Dunn, a common archer. */
#include "walkthrough/chb-walk.h"

static void
test_six_game_nights (void)
{
  ChbWalk walk = { 0 };

  chb_walk_open_window (&walk);
  chb_walk_preparation (&walk);
  chb_walk_registration (&walk);
  chb_walk_joust (&walk);
  chb_walk_games_and_melee (&walk);
  chb_walk_ransoms (&walk);
  chb_walk_aftermath (&walk);
  chb_drive_close (walk.window);
  g_free (walk.results);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/walkthrough/six-game-nights", test_six_game_nights);
  return chb_drive_run ();
}
