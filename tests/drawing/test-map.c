/* The viewport of a map, and what lies under the pointer. */
#include "drawing/chb-map.h"

#define assert_at(point, x_, y_)                                                                             \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_assert_cmpfloat_with_epsilon ((point).x, x_, 1e-6);                                                    \
    g_assert_cmpfloat_with_epsilon ((point).y, y_, 1e-6);                                                    \
  }                                                                                                          \
  G_STMT_END

static void
list_marks (const ChbPictureInput *subject, GArray *marks)
{
  static const ChbMapMark all[] = {
    { { 10, 10 }, 3, 0, -1 }, { { 12, 10 }, 0, -1, 4 }, { { 40, 20 }, 3, 1, 2 }, { { 50, 30 }, 0, -1, 3 }
  };

  g_array_append_vals (marks, all, G_N_ELEMENTS (all));
}

/* Ten pixels to the inch, inside a margin of four. */
static const ChbMapKind kind = { 72, 48, list_marks };
static const ChbPictureInput whole = { .palette.row_height = 20, .width = 728, .height = 528, .key_rows = 2 };

static void
test_the_whole_table_fits_above_the_key (void)
{
  ChbMap map = chb_map_lay_out (&kind, &whole);

  assert_at (chb_map_to_pixels (&map, (ChbMapPoint){ 0, 0 }), 4, 4);
  assert_at (chb_map_to_inches (&map, (ChbMapPoint){ 724, 484 }), 72, 48);
  assert_at (map.key, 4, 488);
  assert_at (chb_map_pan (&map, (ChbMapPoint){ 100, 100 }).centre, 36, 24);
}

static void
test_zooming_keeps_a_point_and_panning_stops_at_the_edge (void)
{
  ChbPictureInput subject = whole;
  ChbMap map = chb_map_lay_out (&kind, &subject);
  ChbMapView map_view = chb_map_zoom (&map, 2, (ChbMapPoint){ 204, 104 });

  subject.view = &map_view;
  map = chb_map_lay_out (&kind, &subject);
  assert_at (chb_map_to_pixels (&map, (ChbMapPoint){ 20, 10 }), 204, 104);
  assert_at (chb_map_to_pixels (&map, (ChbMapPoint){ 21, 10 }), 224, 104);
  assert_at (chb_map_pan (&map, (ChbMapPoint){ -20, 9999 }).centre, 29, 12);
  assert_at (chb_map_reveal (&map, (ChbMapPoint){ 20, 10 }).centre, 28, 17);
  assert_at (chb_map_reveal (&map, (ChbMapPoint){ 70, 30 }).centre, 54, 30);
  g_assert_cmpfloat (chb_map_zoom (&map, 100, (ChbMapPoint){ 0, 0 }).zoom, ==, CHB_MAP_MOST_ZOOM);
  g_assert_cmpfloat (chb_map_zoom (&map, 0, (ChbMapPoint){ 0, 0 }).zoom, ==, 1);
}

static void
test_only_offered_moves_can_be_pressed (void)
{
  const ChbLine question = { CHB_LINE_CHOICE, .target = CHB_BIT (2) | CHB_BIT (4) };
  ChbPictureInput subject = whole;
  ChbMap map = chb_map_lay_out (&kind, &subject);

  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 120, 104 }).piece, ==, 0);
  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 404, 204 }).option, ==, -1);
  subject.question = &question;
  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 120, 104 }).option, ==, 4);
  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 90, 104 }).piece, ==, 0);
  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 404, 204 }).option, ==, 2);
  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 504, 304 }).option, ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/the-whole-table-fits-above-the-key", test_the_whole_table_fits_above_the_key);
  g_test_add_func ("/map/zooming-keeps-a-point-and-panning-stops-at-the-edge",
                   test_zooming_keeps_a_point_and_panning_stops_at_the_edge);
  g_test_add_func ("/map/only-offered-moves-can-be-pressed", test_only_offered_moves_can_be_pressed);
  return g_test_run ();
}
