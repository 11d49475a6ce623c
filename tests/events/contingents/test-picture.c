/* What a press on the ground of a battle of contingents chooses. */
#include "drawing/chb-picture.h"
#include "events/contingents/chb-contingents-event.h"
#include "events/contingents/rules/chb-contingents.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"

/* Cells 50 wide and 60 high, after a margin of 8. */
static int
press (const ChbLine *question, int column, int row)
{
  g_autoptr (GArray) lines =
      chb_transcript_parse (chb_contingents_phrases, "c a 1 1 4 0 1; c b 6 2 6 0 1; c b 7 3 6 0 1;", NULL);
  ChbPictureInput subject = {
    .lines = lines, .question = question, .palette.row_height = 20, .width = 516, .height = 370
  };

  return chb_contingents_picture.pick (&subject, 8 + 50 * row + 25, 60 * column + 30);
}

static void
only_an_offered_contingent_is_chosen (void)
{
  ChbLine aim = { CHB_LINE_CHOICE, CHB_CONTINGENTS_AIM, .target = CHB_BIT (6), .figures = { { 1 } } };
  ChbLine loss = { CHB_LINE_CHOICE, CHB_CONTINGENTS_REMOVE, .target = CHB_BIT (CHB_STAND_FK) };

  g_assert_cmpint (press (&aim, 2, 6), ==, 6);
  g_assert_cmpint (press (&aim, 3, 6), ==, -1);
  g_assert_cmpint (press (&aim, 2, 5), ==, -1);
  g_assert_cmpint (press (&loss, 1, 4), ==, -1);
  g_assert_cmpint (press (NULL, 2, 6), ==, -1);
}

static void
forward_is_towards_the_enemy (void)
{
  ChbLine red = { CHB_LINE_CHOICE, CHB_CONTINGENTS_MARCH, .target = CHB_BIT (CHB_MARCH_DOWN) - 1,
                  .figures = { { 1 } } };
  ChbLine blue = red;

  blue.figures.n[0] = 6;
  g_assert_cmpint (press (&red, 1, 4), ==, CHB_MARCH_STAY);
  g_assert_cmpint (press (&red, 1, 5), ==, CHB_MARCH_FORWARD);
  g_assert_cmpint (press (&red, 0, 4), ==, CHB_MARCH_UP);
  g_assert_cmpint (press (&red, 2, 4), ==, -1);
  g_assert_cmpint (press (&blue, 2, 5), ==, CHB_MARCH_FORWARD);
  g_assert_cmpint (press (&blue, 2, 7), ==, CHB_MARCH_BACK);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (only_an_offered_contingent_is_chosen);
  CHB_ADD_TEST (forward_is_towards_the_enemy);
  return g_test_run ();
}
