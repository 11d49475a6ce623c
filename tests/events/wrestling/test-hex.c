#include "events/wrestling/rules/chb-hex.h"

static int
at (int q, int r)
{
  return chb_hex_at ((ChbAxial){ q, r });
}

static void
test_the_ring_is_nineteen_hexes_in_three_circles (void)
{
  g_assert_cmpint (chb_terms_count (chb_hexes), ==, 20);
  for (int hex = 0; hex < 19; hex++)
    {
      g_assert_cmpint (chb_hex_at (chb_hex_axial (hex)), ==, hex);
      g_assert_cmpint (chb_hex_distance (hex, CHB_HEX_CENTRE), ==, (hex > 0) + (hex > 6));
      g_assert_cmpint ((chb_hex_neighbours (hex) & CHB_BIT (CHB_HEX_OUTSIDE)) != 0, ==, hex > 6);
    }
  g_assert_cmpint (at (2, 1), ==, CHB_HEX_OUTSIDE);
}

static void
test_away_is_the_three_hexes_behind (void)
{
  g_assert_cmphex (chb_hex_neighbours_away (at (0, 0), at (-1, 0)), ==,
                   CHB_BIT (at (1, 0)) | CHB_BIT (at (1, -1)) | CHB_BIT (at (0, 1)));
  g_assert_cmphex (chb_hex_neighbours_away (at (2, 0), at (1, 0)), ==, CHB_BIT (CHB_HEX_OUTSIDE));
}

static void
test_a_move_stops_on_coming_adjacent (void)
{
  guint reach = chb_hex_reach (at (-2, 0), 3, at (0, 0));

  g_assert_true (reach & CHB_BIT (at (-1, 0)));
  g_assert_true (reach & CHB_BIT (at (1, -2)));
  g_assert_false (reach & CHB_BIT (at (0, 0)));
  /* Three hexes off, but only by way of a hex next to the opponent */
  g_assert_false (reach & CHB_BIT (at (1, -1)));
  g_assert_false (reach & CHB_BIT (CHB_HEX_OUTSIDE));
}

static void
test_one_who_starts_adjacent_can_leave (void)
{
  g_assert_true (chb_hex_reach (at (-1, 0), 3, at (0, 0)) & CHB_BIT (at (1, -2)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hex/the-ring-is-nineteen-hexes-in-three-circles",
                   test_the_ring_is_nineteen_hexes_in_three_circles);
  g_test_add_func ("/hex/away-is-the-three-hexes-behind", test_away_is_the_three_hexes_behind);
  g_test_add_func ("/hex/a-move-stops-on-coming-adjacent", test_a_move_stops_on_coming_adjacent);
  g_test_add_func ("/hex/one-who-starts-adjacent-can-leave", test_one_who_starts_adjacent_can_leave);
  return g_test_run ();
}
