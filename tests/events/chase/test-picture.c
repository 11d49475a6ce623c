/* What a press on the table of a chase does. */
#include <math.h>

#include "base/chb-text.h"
#include "events/chase/chb-chase-event.h"
#include "events/chase/chb-chase-tokens.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-chase.h"

/* The Lady trots east at 1018, and the Lord stands at 1216. */
#define TABLE "l a 0 2 1401 1436; r a 0 100 0 1; p a 0 1018 2 12 2 2; r b 1 300 3 1; p b 1 1216 2 12 0 2;"

static char *
press (const ChbLine *question, int column, int row)
{
  g_autoptr (GArray) lines = chb_transcript_parse (chb_chase_phrases, TABLE, NULL);
  const ChbPictureInput subject = { lines, question, .tables = chb_test_tables () };
  g_auto (GStrv) answers =
      chb_chase_picture.map->press_ground (&subject, (ChbMapPoint){ column - 0.5, row - 0.5 });

  return answers ? g_strjoinv (" ", answers) : NULL;
}

static void
a_square_within_reach_is_an_order_to_go_there (void)
{
  const ChbLine orders = { CHB_LINE_CHOICE, CODE (ORDERS), .target = 7,
                           .figures = { { 100, CHB_INCHES (6) } } };
  ChbLine whither = orders;

  CHB_ASSERT_GIVES (press (&orders, 13, 18), "2 1318");
  CHB_ASSERT_GIVES (press (&orders, 15, 18), NULL);
  CHB_ASSERT_GIVES (press (&orders, 12, 16), NULL);
  CHB_ASSERT_GIVES (press (NULL, 13, 18), NULL);
  whither.kind = CHB_LINE_NUMBER;
  whither.code = CODE (WHITHER);
  CHB_ASSERT_GIVES (press (&whither, 30, 5), "3005");
  CHB_ASSERT_GIVES (press (&whither, 30, 37), NULL);
}

static void
a_foe_is_chosen_by_pressing_him (void)
{
  g_autoptr (GArray) lines = chb_transcript_parse (chb_chase_phrases, TABLE, NULL);
  const ChbLine aim = { CHB_LINE_CHOICE, CODE (MARK), .target = 3, .figures = { { 100, 501, 300 } } };
  const ChbPictureInput subject = { lines, &aim, .width = 488, .height = 368 };
  ChbMap map = chb_map_lay_out (chb_chase_picture.map, &subject);

  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 4 + 115, 4 + 155 }).option, ==, 1);
  g_assert_cmpint (chb_map_find_mark (&map, (ChbMapPoint){ 4 + 95, 4 + 175 }).option, ==, -1);
  CHB_ASSERT_GIVES (map.kind->describe (&subject, 0), "The Lady · 1018 · hunted · at a trot");
}

static void
numbers_out_of_range_are_brought_onto_the_table (void)
{
  g_autoptr (GArray) lines = chb_transcript_parse (
      chb_chase_phrases,
      "l a 0 9 1 2; l a 1 1 -5 9999; l a 99 1; r a 3 -7 9 1; p a 3 99999 -1 99 9 9; r b 40 1;", NULL);
  const ChbPictureInput subject = { lines, .tables = chb_test_tables () };

  CHB_ASSERT_GIVES (chb_chase_picture.map->describe (&subject, 3), "? · 4836 · a pursuer · at a gallop");
}

static void
tokens_in_a_crowd_stand_apart_and_each_can_be_pressed (void)
{
  g_autoptr (GString) text = g_string_new ("r a 0 100 0 1; p a 0 3018 2 12 2 2;");
  g_autoptr (GArray) lines = NULL, marks = NULL;
  /* Ten pixels to the inch, and tokens that are 13.2 across. */
  ChbPictureInput subject = { .palette.row_height = 20, .width = 488, .height = 368 };
  ChbMap map;

  /* Twelve men-at-arms in the six squares of the corner. */
  for (int i = 1; i <= 12; i++)
    g_string_append_printf (text, " r b %d %d 4 1; p b %d %d 2 12 0 2;", i, 400 + i, i,
                            CHB_SQUARE (1 + i % 3, 1 + i % 2));
  subject.lines = lines = chb_transcript_parse (chb_chase_phrases, text->str, NULL);
  map = chb_map_lay_out (chb_chase_picture.map, &subject);
  marks = chb_map_list_marks (&map);
  g_assert_cmpuint (marks->len, ==, 13);
  g_assert_cmpfloat (g_array_index (marks, ChbMapMark, 0).at.x, ==, 29.5);
  g_assert_cmpfloat (g_array_index (marks, ChbMapMark, 0).at.y, ==, 17.5);
  for (guint i = 1; i < marks->len; i++)
    {
      ChbMapPoint at = g_array_index (marks, ChbMapMark, i).at;

      g_assert_cmpfloat (MIN (at.x, at.y), >=, 0.66);
      g_assert_cmpfloat (MAX (at.x, at.y), <, 7);
      g_assert_cmpint (chb_map_find_mark (&map, chb_map_to_pixels (&map, at)).piece, ==, i);
      for (guint j = 0; j < i; j++)
        {
          ChbMapPoint other = g_array_index (marks, ChbMapMark, j).at;

          g_assert_cmpfloat (MAX (fabs (at.x - other.x), fabs (at.y - other.y)), >=, 1.32);
        }
    }
}

static void
a_token_has_letters_of_the_name_and_no_other_has_the_same (void)
{
  const char *const names[] = { "Dame Cerys",   "Sir Cedric", "Baron Charn", "The Knight of the Heron",
                                "Wat Fletcher", "Sir A",      "Dame A",      "Earl" };
  g_autoptr (GPtrArray) men = g_ptr_array_new (), labels = NULL;
  ChbChaseGround ground = { .n_riders = 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_ptr_array_add (men, (gpointer) names[i]);
      ground.riders[ground.n_riders++].badge = (int) i;
    }
  /* The outlaw chief, and the first man-at-arms. */
  ground.riders[ground.n_riders++].badge = 800;
  ground.riders[ground.n_riders++].badge = 401;
  labels = chb_chase_label_tokens (&ground, men);
  g_ptr_array_add (labels, NULL);
  CHB_ASSERT_GIVES (g_strjoinv (" ", (char **) labels->pdata), "Ce Cd Ca He Wa A2 A3 Ea Ch A1");
}

static void
a_token_has_none_of_the_marks_that_isolate_a_name (void)
{
  g_autoptr (GPtrArray) men = g_ptr_array_new (), labels = NULL;
  ChbChaseGround ground = { .n_riders = 1 };

  g_ptr_array_add (men, (gpointer) chb_text_isolate ("Sir \u05D3\u05D5\u05D3"));
  labels = chb_chase_label_tokens (&ground, men);
  g_assert_cmpstr (labels->pdata[0], ==, "\u05D3\u05D5");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_square_within_reach_is_an_order_to_go_there);
  CHB_ADD_TEST (a_foe_is_chosen_by_pressing_him);
  CHB_ADD_TEST (numbers_out_of_range_are_brought_onto_the_table);
  CHB_ADD_TEST (tokens_in_a_crowd_stand_apart_and_each_can_be_pressed);
  CHB_ADD_TEST (a_token_has_letters_of_the_name_and_no_other_has_the_same);
  CHB_ADD_TEST (a_token_has_none_of_the_marks_that_isolate_a_name);
  return g_test_run ();
}
