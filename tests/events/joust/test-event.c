/* The Joust in a campaign: who rides, and on whose money. */
#include "model/records/chb-debt.h"
#include "support/chb-test-play.h"

static void
leave_with (ChbKnight *knight, int lances, ChbMoney purse)
{
  CHB_ASSERT_OK (chb_hand_over, chb_knight_lance (knight), chb_knight_lance (knight)->quantity - lances, NULL,
                 0);
  CHB_ASSERT_OK (chb_pay_by_hand, chb_campaign_of (knight), chb_id (knight), CHB_ACCOUNT_WORLD,
                 chb_knight_balance (knight) - purse, "");
}

static void
his_liege_or_else_the_host_lends_what_his_purse_lacks (void)
{
  for (int has_liege = FALSE; has_liege <= TRUE; has_liege++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
      ChbBout *final = chb_test_bout (campaign, 1, 0);
      ChbKnight *knight = chb_bout_person (final, CHB_SIDE_A), *baron = chb_test_veteran (campaign, "Baron");
      g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
      const ChbDebt *debt;

      CHB_SET (knight, liege, has_liege ? chb_id (baron) : 0);
      chb_change_commit (change);
      leave_with (knight, 1, 20 * CHB_PENNY);
      CHB_ASSERT_OK (chb_play_bout, final);
      g_assert_true (chb_bout_was_fought (final));
      debt = CHB_FIRST (ChbDebt, campaign);
      g_assert_cmpint (debt->amount, ==, (2 * 60 - 20) * CHB_PENNY);
      g_assert_cmpint (debt->debtor, ==, chb_id (knight));
      g_assert_cmpint (debt->creditor, ==, has_liege ? chb_id (baron) : CHB_ACCOUNT_EXCHEQUER);
      chb_test_assert_sound (campaign);
    }
}

static gboolean
rides (int knights, ChbSeverity severity)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, knights);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);

  chb_test_wound (chb_bout_person (bout, CHB_SIDE_A), severity, 20);
  chb_test_wound (chb_bout_person (bout, CHB_SIDE_A), CHB_SEVERITY_SERIOUS, 20);
  CHB_ASSERT_OK (chb_play_bout, bout);
  return chb_bout_was_fought (bout);
}

static void
only_a_grievous_wound_keeps_him_from_a_final (void)
{
  g_assert_true (rides (2, CHB_SEVERITY_SERIOUS));
  g_assert_false (rides (2, CHB_SEVERITY_GRIEVOUS));
  g_assert_false (rides (4, CHB_SEVERITY_SERIOUS));
}

/* Where 14 of impact on the left eye leaves its wound. */
static ChbPlace
wounded_place (ChbAspect aspect, int helm)
{
  ChbContest contest = { .side[CHB_SIDE_A].attribute[CHB_ENDURANCE] = 18 };
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (ChbLine));
  ChbScene scene = { &contest, chb_test_tables (),
                     &(ChbDice){ chb_rng_new (1, "eye"), .transcript = lines } };

  contest.side[CHB_SIDE_A].armour[CHB_ASPECT_BLUNT][CHB_PLACE_EYE] = helm;
  chb_suffer_blow (&scene, CHB_SIDE_A, (ChbSpot){ CHB_PLACE_EYE, CHB_FLANK_LEFT }, aspect, 14, 0);
  return chb_test_find_line (lines, CHB_CODE_WOUND, 0)->figures.wound.place;
}

static void
a_blunt_blow_on_a_helmed_eye_strikes_the_face (void)
{
  g_assert_cmpint (wounded_place (CHB_ASPECT_BLUNT, 6), ==, CHB_PLACE_FACE);
  g_assert_cmpint (wounded_place (CHB_ASPECT_BLUNT, 0), ==, CHB_PLACE_EYE);
  g_assert_cmpint (wounded_place (CHB_ASPECT_POINT, 6), ==, CHB_PLACE_EYE);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (his_liege_or_else_the_host_lends_what_his_purse_lacks);
  CHB_ADD_TEST (only_a_grievous_wound_keeps_him_from_a_final);
  CHB_ADD_TEST (a_blunt_blow_on_a_helmed_eye_strikes_the_face);
  return g_test_run ();
}
