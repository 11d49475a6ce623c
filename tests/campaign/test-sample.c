/* The sample has something for every page. */
#include "campaign/chb-chronicle.h"
#include "campaign/chb-sample.h"
#include "model/months/chb-recurring.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-wager.h"
#include "model/records/chb-weapon.h"
#include "play/bouts/chb-battle-system.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-wound-care.h"
#include "play/tournament/chb-battle.h"
#include "support/chb-test-play.h"
#include "support/chb-test-rules.h"

static ChbCampaign *
make_sample (void)
{
  g_autoptr (GError) error = NULL;
  ChbCampaign *campaign = chb_sample_new (chb_test_tables (), &error);

  g_assert_no_error (error);
  return campaign;
}

static ChbEvent *
this_years_joust (const ChbCampaign *campaign)
{
  return chb_event_find (chb_tournament_for_year (campaign, CHB_USUAL_YEAR), "joust");
}

static void
four_players_are_in_play_and_one_is_up (void)
{
  g_autoptr (ChbCampaign) campaign = make_sample ();
  const ChbEvent *joust = this_years_joust (campaign);
  const ChbBout *next = chb_bouts_first_open (joust);
  int players = 0, riding = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE)
      {
        const ChbEntrant *entrant = chb_entrant_find (joust, person);

        players++;
        riding += entrant && entrant->place == 0 ? 1 : 0;
      }
  g_assert_cmpint (players, ==, 4);
  g_assert_cmpint (riding, >=, 2);
  g_assert_nonnull (next);
  g_assert_cmpint (next->round, ==, 2);
  g_assert_cmpuint (chb_player_sides (next), !=, 0);
  g_assert_null (chb_history_undo_name (campaign));
  chb_test_assert_sound (campaign);
}

static void
it_has_a_past (void)
{
  g_autoptr (ChbCampaign) campaign = make_sample ();
  g_autoptr (GPtrArray) champions = chb_roll_of_champions (campaign);
  g_autoptr (GPtrArray) battles = chb_battles_list (campaign);
  int ransoms = 0, healing = 0;

  g_assert_cmpuint (champions->len, ==, 8);
  g_assert_cmpuint (battles->len, ==, 1);
  g_assert_true (chb_bout_was_fought (chb_event_team_bout (battles->pdata[0])));
  CHB_FOREACH (ChbRansom, ransom, campaign)
    ransoms += chb_ransom_state (ransom) == CHB_RANSOM_OPEN ? 1 : 0;
  CHB_FOREACH (ChbInjury, injury, campaign)
    healing += chb_wound_state (injury) == CHB_WOUND_HEALING ? 1 : 0;
  g_assert_cmpint (ransoms, >=, 2);
  g_assert_cmpint (healing, >=, 2);
  g_assert_nonnull (CHB_FIRST (ChbDebt, campaign));
  g_assert_nonnull (CHB_FIRST (ChbWager, campaign));
}

static void
the_party_has_a_pledge_a_wage_a_pastime_and_a_wound (void)
{
  g_autoptr (ChbCampaign) campaign = make_sample ();
  int pledges = 0, pastimes = 0, mending = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player)
      {
        CHB_FOREACH_OF (ChbWeapon, weapon, person)
          if (chb_pledged_for (weapon))
            {
              g_assert_cmpint (chb_possession_role (weapon), ==, CHB_ROLE_BLUNTED_SWORD);
              g_assert_cmpint (chb_credit_of (chb_pledged_for (weapon))->terms.instalments, >, 1);
              pledges++;
            }
        CHB_FOREACH_OF (ChbInjury, injury, person)
          mending +=
              chb_wound_state (injury) == CHB_WOUND_HEALING && injury->points_left < injury->points ? 1 : 0;
        pastimes += chb_knight_pastime (person) != CHB_PASTIME_NONE ? 1 : 0;
      }
  g_assert_cmpint (pledges, ==, 1);
  g_assert_cmpint (pastimes, ==, 1);
  g_assert_cmpint (mending, >=, 1);
  g_assert_nonnull (CHB_FIRST (ChbRecurring, campaign));
}

static void
it_plays_on_to_the_close (void)
{
  g_autoptr (ChbCampaign) campaign = make_sample ();

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_nonnull (chb_event_champion (this_years_joust (campaign)));
  g_assert_nonnull (chb_history_undo_name (campaign));
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/sample/four-players-are-in-play-and-one-is-up",
                   four_players_are_in_play_and_one_is_up);
  g_test_add_func ("/play/sample/it-has-a-past", it_has_a_past);
  g_test_add_func ("/play/sample/the-party-has-a-pledge-a-wage-a-pastime-and-a-wound",
                   the_party_has_a_pledge_a_wage_a_pastime_and_a_wound);
  g_test_add_func ("/play/sample/it-plays-on-to-the-close", it_plays_on_to_the_close);
  return g_test_run ();
}
