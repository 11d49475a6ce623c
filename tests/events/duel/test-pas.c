/* A pas d'armes. */
#include "campaign/chb-agenda.h"
#include "campaign/chb-calendar.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-pas.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-correction.h"
#include "play/tournament/chb-event-runner.h"
#include "support/chb-test-common.h"
#include "support/chb-test-play.h"

#define PRIZE (20 * CHB_PENNY)

enum
{
  HOLDER,
  SECOND_HOLDER,
  COMER,
  SECOND_COMER,
  N_PEOPLE
};

static ChbEvent *
proclaim (ChbCampaign *campaign, ChbKnight *people[N_PEOPLE], int days)
{
  static const char *const names[N_PEOPLE] = { "Aldo", "Bren", "Cadoc", "Dunn" };
  ChbPasPlan plan = { "The Ford", { .date = campaign->today }, days, PRIZE, .players_come = TRUE };
  ChbEvent *pas = NULL;

  for (int i = 0; i < N_PEOPLE; i++)
    people[i] = chb_test_plain (campaign, names[i]);
  plan.holder = people[HOLDER];
  CHB_ASSERT_REFUSED ("Nobody comes", chb_pas_plan, campaign, &plan);
  chb_test_edit (people[COMER], "player", "yes");
  CHB_ASSERT_OK (pas = chb_pas_plan, campaign, &plan);
  CHB_ASSERT_OK (chb_pas_add, pas, people[SECOND_HOLDER], CHB_PAS_HOLDERS);
  CHB_ASSERT_OK (chb_pas_add, pas, people[SECOND_COMER], CHB_PAS_COMERS);
  CHB_ASSERT_REFUSED ("already entered", chb_pas_add, pas, people[HOLDER], CHB_PAS_COMERS);
  return pas;
}

static ChbBout *
meet (const ChbEvent *pas, const ChbKnight *comer, const ChbKnight *holder, ChbKnight *winner)
{
  ChbBout *bout = chb_bouts_first_open (pas);

  g_assert_true (chb_bout_person (bout, CHB_SIDE_A) == comer && chb_bout_person (bout, CHB_SIDE_B) == holder);
  CHB_ASSERT_OK (chb_enter_outcome, bout, winner, CHB_ENDING_UNHORSED);
  return bout;
}

static void
comers_meet_the_holder_in_turn_and_most_wins_take_the_prize (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *people[N_PEOPLE];
  ChbEvent *pas = proclaim (campaign, people, 2);
  ChbMoney purse = chb_knight_balance (people[HOLDER]);
  g_autoptr (GArray) agenda = chb_agenda (campaign, campaign->today + 1, campaign->today + 5, &chb_gm_viewer);
  ChbBout *first;

  g_assert_cmpuint (agenda->len, ==, 1);
  chb_test_wound (people[HOLDER], CHB_SEVERITY_GRIEVOUS, 25);
  meet (pas, people[COMER], people[HOLDER], people[HOLDER]);
  meet (pas, people[SECOND_COMER], people[SECOND_HOLDER], people[SECOND_COMER]);
  CHB_ASSERT_REFUSED ("day has not come", chb_play_bout, chb_bouts_first_open (pas));
  g_assert_true (chb_test_advance (campaign, 5) == chb_bouts_first_open (pas));
  first = meet (pas, people[COMER], people[SECOND_HOLDER], people[COMER]);
  meet (pas, people[SECOND_COMER], people[SECOND_HOLDER], people[SECOND_COMER]);
  CHB_ASSERT_GIVES (chb_challenge_describe_result (&chb_gm_viewer, pas),
                    "The holders win 1 of 4 meetings. The prize goes to Sir Dunn.");
  g_assert_cmpint (chb_knight_balance (people[SECOND_COMER]), ==, purse + PRIZE);
  g_assert_cmpint (people[SECOND_COMER]->renown, ==, 2 + 3);

  CHB_ASSERT_OK (chb_correct, first, CHB_CORRECTION_AWARD);
  g_assert_null (chb_event_champion (pas));
  g_assert_cmpint (chb_knight_balance (people[HOLDER]), ==, purse);
  meet (pas, people[SECOND_COMER], people[SECOND_HOLDER], people[SECOND_HOLDER]);
  g_assert_cmpint (people[SECOND_COMER]->renown, ==, 1 + 3);
  chb_test_assert_sound (campaign);
}

static void
it_ends_when_no_holder_is_fit (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *people[N_PEOPLE];
  ChbEvent *pas = proclaim (campaign, people, 3);

  CHB_ASSERT_OK (chb_pas_remove, chb_entrant_find (pas, people[HOLDER]));
  CHB_ASSERT_REFUSED ("needs a holder", chb_pas_remove, chb_entrant_find (pas, people[SECOND_HOLDER]));
  chb_test_wound (people[SECOND_HOLDER], CHB_SEVERITY_GRIEVOUS, 25);
  meet (pas, people[COMER], people[SECOND_HOLDER], people[SECOND_HOLDER]);
  CHB_ASSERT_GIVES (
      chb_challenge_describe_result (&chb_gm_viewer, pas),
      "The holders win 1 of 1 meeting. It ends early, as no holder can go on. No comer earns the prize.");
  chb_test_assert_sound (campaign);
}

static void
whole_ones_play_themselves_on_any_terms (void)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      ChbPasPlan plan = { "",
                          { { (ChbDuelForm) (seed % CHB_N_FORMS), (ChbDuelArms) (seed / 10),
                              (ChbDuelEnd) (seed % CHB_N_UNTILS) },
                            { (ChbStakeKind) (seed % 4), 400 },
                            campaign->today + 1 },
                          3,
                          PRIZE,
                          chb_test_veteran (campaign, "Aldo"),
                          5 };
      g_autoptr (GPtrArray) comers = NULL;
      g_autofree char *result = NULL;
      const ChbKnight *best;
      ChbEvent *pas = NULL;
      ChbRecord *halt;

      CHB_ASSERT_OK (chb_generate_people, campaign, 8, 0);
      CHB_ASSERT_OK (pas = chb_pas_plan, campaign, &plan);
      CHB_ASSERT_OK (chb_pas_add, pas, chb_test_veteran (campaign, "Bren"), CHB_PAS_HOLDERS);
      CHB_ASSERT_OK (chb_calendar_advance, campaign, 4, CHB_TABLE_ABSENT, &halt);
      g_assert_cmpint (pas->stage, ==, CHB_STAGE_FINISHED);
      g_assert_cmpint (chb_pas_first_day (pas), ==, plan.terms.date);
      g_test_message ("%s", result = chb_challenge_describe_result (&chb_gm_viewer, pas));
      best = chb_event_champion (pas);
      comers = chb_pas_list (pas, CHB_PAS_COMERS);
      for (guint i = 0; best && i < comers->len; i++)
        {
          ChbPasTally his = chb_pas_tally (chb_entrant_find (pas, best)),
                      other = chb_pas_tally (comers->pdata[i]);

          g_assert_true (chb_entrant_person (comers->pdata[i])->state == CHB_STATE_DEAD
                         || his.wins > other.wins || (his.wins == other.wins && his.lances >= other.lances));
        }
      chb_test_assert_sound (campaign);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (comers_meet_the_holder_in_turn_and_most_wins_take_the_prize);
  CHB_ADD_TEST (it_ends_when_no_holder_is_fit);
  CHB_ADD_TEST (whole_ones_play_themselves_on_any_terms);
  return g_test_run ();
}
