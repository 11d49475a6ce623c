#include "model/records/chb-entrant.h"
#include "model/store/chb-purse.h"
#include "support/chb-test-play.h"

static ChbKnight *
rider (const ChbCampaign *campaign, int slot, ChbSide side)
{
  return chb_bout_person (chb_test_bout (campaign, 1, slot), side);
}

static void
play_a_field (int knights)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (knights, knights);
  int champions = 0, byes = 0, bouts = 0;

  g_assert_null (chb_test_run (campaign));
  CHB_FOREACH (ChbBout, bout, campaign)
    {
      g_assert_true (chb_bout_has_ended (bout));
      if (bout->ending == CHB_ENDING_BYE)
        g_assert_true (bout->round == 1 && bout->winner != 0);
      byes += bout->ending == CHB_ENDING_BYE;
      bouts++;
    }
  CHB_FOREACH_OF (ChbEntrant, entrant, chb_test_event (campaign))
    {
      g_assert_cmpint (entrant->place, >, 0);
      champions += entrant->place == 1;
    }
  g_assert_cmpint (champions, ==, 1);
  g_assert_cmpint (bouts - byes, ==, knights - 1);
  g_assert_cmpint (chb_possession_price (chb_possessions_find_role (
                       chb_event_champion (chb_test_event (campaign)), CHB_ROLE_PRIZE)),
                   ==, 600 * CHB_PENNY);
  chb_test_assert_sound (campaign);
}

static void
any_field_gives_one_champion (void)
{
  const int large[] = { 127, 128, 129, 255, 257, 300, 512, 513, 777, 1000 };

  for (int knights = 2; knights <= (g_test_thorough () ? 1000 : 66); knights++)
    play_a_field (knights);
  for (gsize i = 0; i < G_N_ELEMENTS (large); i++)
    play_a_field (large[i]);
}

static void
seeding_gives_the_byes_to_the_renowned_and_keeps_them_apart (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 6);
  ChbKnight *first = chb_knight_lookup (campaign, "Rider 5", NULL),
            *second = chb_knight_lookup (campaign, "Rider 2", NULL);

  chb_test_edit (first, "renown", "9");
  chb_test_edit (second, "renown", "8");
  CHB_ASSERT_OK (chb_draw, chb_test_event (campaign), CHB_DRAW_SEEDED);

  g_assert_cmpint (chb_bouts_first_of (chb_test_event (campaign), first)->ending, ==, CHB_ENDING_BYE);
  g_assert_cmpint (chb_bouts_first_of (chb_test_event (campaign), second)->ending, ==, CHB_ENDING_BYE);
  g_assert_true (chb_bouts_latest_of (chb_test_event (campaign), first)
                 != chb_bouts_latest_of (chb_test_event (campaign), second));
}

static void
only_those_who_have_not_fought_can_swap (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 7);
  ChbKnight *with_bye = rider (campaign, 0, CHB_SIDE_A), *other = rider (campaign, 2, CHB_SIDE_B);

  CHB_ASSERT_OK (chb_draw_swap, chb_test_event (campaign), with_bye, other);
  g_assert_true (rider (campaign, 2, CHB_SIDE_B) == with_bye);
  g_assert_cmpint (chb_test_bout (campaign, 2, 0)->side[CHB_SIDE_A], ==, chb_id (other));
  CHB_ASSERT_OK (chb_play_bout, chb_test_bout (campaign, 1, 2));
  CHB_ASSERT_REFUSED (with_bye->name, chb_draw_swap, chb_test_event (campaign), with_bye, other);
  CHB_ASSERT_REFUSED ("draw", chb_draw, chb_test_event (campaign), CHB_DRAW_RANDOM);
}

static void
a_latecomer_fills_a_bye_while_there_is_one (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 3);
  ChbKnight *late = chb_test_plain (campaign, "Late"), *later = chb_test_plain (campaign, "Later");

  CHB_ASSERT_OK (chb_enter, chb_test_event (campaign), late);
  g_assert_true (rider (campaign, 0, CHB_SIDE_B) == late);
  g_assert_cmpint (chb_test_bout (campaign, 2, 0)->side[CHB_SIDE_A], ==, 0);
  CHB_ASSERT_REFUSED ("bye", chb_enter, chb_test_event (campaign), later);
  g_assert_cmpint (chb_knight_balance (late), ==, 336 * CHB_PENNY);
  g_assert_cmpint (chb_knight_balance (later), ==, 360 * CHB_PENNY);
}

static void
withdrawal_and_disqualification_give_a_walkover (void)
{
  for (ChbStanding standing = CHB_STANDING_WITHDRAWN; standing <= CHB_STANDING_DISQUALIFIED; standing++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
      ChbBout *bout = chb_test_bout (campaign, 1, 0);

      if (standing == CHB_STANDING_DISQUALIFIED)
        CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
      CHB_ASSERT_OK (chb_set_standing, chb_test_event (campaign), rider (campaign, 0, CHB_SIDE_A), standing);
      g_assert_cmpint (bout->ending, ==, CHB_ENDING_WALKOVER);
      g_assert_cmpint (bout->winner, ==, bout->side[CHB_SIDE_B]);
      chb_test_assert_sound (campaign);
    }
}

static void
when_both_are_out_the_next_opponent_walks_over (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);

  CHB_FOREACH_SIDE (side)
    chb_test_wound (rider (campaign, 0, side), CHB_SEVERITY_GRIEVOUS, 21);
  CHB_ASSERT_OK (chb_enter_outcome, chb_test_bout (campaign, 1, 1), rider (campaign, 1, CHB_SIDE_B),
                 CHB_ENDING_UNHORSED);
  chb_test_run (campaign);
  g_assert_cmpint (chb_test_bout (campaign, 1, 0)->winner, ==, 0);
  g_assert_cmpint (chb_test_bout (campaign, 2, 0)->ending, ==, CHB_ENDING_WALKOVER);
  g_assert_true (chb_event_champion (chb_test_event (campaign)) == rider (campaign, 1, CHB_SIDE_B));
  g_assert_cmpint (rider (campaign, 1, CHB_SIDE_B)->renown, ==, 1 + 10);
}

static void
an_automatic_knight_buys_what_he_lacks_or_borrows_for_it (void)
{
  for (int shortfall = 0; shortfall <= 1; shortfall++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);
      ChbKnight *knight = rider (campaign, 0, CHB_SIDE_A);

      CHB_ASSERT_OK (chb_hand_over, chb_knight_lance (knight), 11, NULL, 0);
      CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (knight), CHB_ACCOUNT_WORLD,
                     (336 - 120) * CHB_PENNY + shortfall, "");
      CHB_ASSERT_OK (chb_play_bout, chb_test_bout (campaign, 1, 0));
      g_assert_true (chb_bout_was_fought (chb_test_bout (campaign, 1, 0)));
      g_assert_cmpint (chb_knight_balance (knight), ==, 0);
      g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_DEBT), ==, shortfall);
    }
}

static void
wounds_lances_and_shields_carry_forward (void)
{
  for (int seed = 0; seed < 60; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_drawn (seed, 2);
      ChbBout *bout = chb_test_bout (campaign, 1, 0);
      g_autoptr (ChbLiveBout) live = chb_live_bout_begin (bout, 0);
      const ChbJoust *end = (const ChbJoust *) chb_live_bout_state (live);

      CHB_ASSERT_OK (chb_play_bout, bout);
      CHB_FOREACH_SIDE (side)
        {
          const ChbKnight *knight = chb_bout_person (bout, side);
          const ChbWeapon *shield = chb_knight_shield (knight);

          g_assert_cmpint (chb_open_wounds (knight).points, ==, end->contest.side[side].injury_points);
          g_assert_cmpint (chb_possessions_count_role (knight, CHB_ROLE_LANCE), ==,
                           12 - end->lances_broken[side]);
          g_assert_cmpint (shield ? shield->quality : 0, ==, end->contest.side[side].shield.quality);
        }
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (any_field_gives_one_champion);
  CHB_ADD_TEST (seeding_gives_the_byes_to_the_renowned_and_keeps_them_apart);
  CHB_ADD_TEST (only_those_who_have_not_fought_can_swap);
  CHB_ADD_TEST (a_latecomer_fills_a_bye_while_there_is_one);
  CHB_ADD_TEST (withdrawal_and_disqualification_give_a_walkover);
  CHB_ADD_TEST (when_both_are_out_the_next_opponent_walks_over);
  CHB_ADD_TEST (an_automatic_knight_buys_what_he_lacks_or_borrows_for_it);
  CHB_ADD_TEST (wounds_lances_and_shields_carry_forward);
  return g_test_run ();
}
