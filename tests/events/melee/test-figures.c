/* What whole tournaments of 300 knights must come to. */
#include "events/melee/chb-melee-event.h"
#include "model/records/chb-effect.h"
#include "play/realm/chb-founding.h"
#include "support/chb-test-play.h"

#define TOURNAMENTS 20
#define KNIGHTS 300

static struct
{
  int riders, taken, breaks, unfit;
  int dead, walkovers, champions_with_prisoners;
} tally;

static int
worth_taken (const ChbEvent *event, const ChbEntrant *captor)
{
  int worth = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    worth += entrant->captor == captor->person ? chb_captive_worth (chb_entrant_person (entrant)) : 0;
  return worth;
}

static void
count_the_melee (const ChbEvent *melee)
{
  g_autoptr (GPtrArray) placed = chb_entrants_by_place (melee);
  const ChbEntrant *champion = placed->pdata[0];
  int day = chb_event_team_bout (melee)->score, best = worth_taken (melee, champion);

  g_assert_cmpuint (placed->len, ==, 10);
  g_assert_cmpint (day, !=, champion->team == CHB_TEAM_NORTH ? CHB_DAY_SOUTH : CHB_DAY_NORTH);
  tally.champions_with_prisoners += best > 0 ? 1 : 0;
  CHB_FOREACH_OF (ChbEntrant, entrant, melee)
    if (entrant->standing == CHB_STANDING_ENTERED)
      {
        int worth = entrant->captor ? 0 : worth_taken (melee, entrant);

        tally.riders++;
        tally.taken += entrant->captor ? 1 : 0;
        tally.breaks += entrant->breaks;
        g_assert_true (entrant->team != champion->team || worth <= best);
        g_assert_true (entrant->place > 0 || worth <= worth_taken (melee, placed->pdata[9]));
      }
}

static void
play_one (gint64 seed)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
  const ChbTournament *tournament = CHB_FIRST (ChbTournament, campaign);

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, KNIGHTS, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  count_the_melee (chb_event_find (tournament, "melee"));
  tally.walkovers += chb_bout_was_fought (chb_event_main_bout (chb_event_find (tournament, "joust"))) ? 0 : 1;
  CHB_FOREACH_OF (ChbBout, bout, chb_event_find (tournament, "joust"))
    CHB_FOREACH_SIDE (side)
      tally.dead += chb_effects_killed (bout, chb_bout_person (bout, side)) ? 1 : 0;
  CHB_FOREACH (ChbKnight, person, campaign)
    tally.unfit += person->state == CHB_STATE_ACTIVE && chb_knight_is_unfit (person) ? 1 : 0;
  CHB_FOREACH (ChbTransfer, transfer, campaign)
    g_assert_cmpint (transfer->reason, !=, CHB_REASON_RANSOM_CHANGE);
}

static void
twenty_tournaments_come_out_as_the_rules_say (void)
{
  for (int seed = 1; seed <= TOURNAMENTS; seed++)
    play_one (seed);
  g_test_message ("%d rode, %d were taken, %d breaks, %d unfit, %d dead, %d finals were walkovers",
                  tally.riders, tally.taken, tally.breaks, tally.unfit, tally.dead, tally.walkovers);
  g_assert_cmpint (100L * tally.taken, >=, 12L * tally.riders);
  g_assert_cmpint (100L * tally.taken, <=, 25L * tally.riders);
  g_assert_cmpint (10L * tally.breaks, <=, 14L * tally.riders);
  g_assert_cmpint (100L * tally.unfit, <=, 38L * TOURNAMENTS * KNIGHTS);
  g_assert_cmpint (10L * tally.dead, >=, TOURNAMENTS);
  g_assert_cmpint (tally.dead, <=, TOURNAMENTS);
  g_assert_cmpint (tally.walkovers, <=, 1);
  g_assert_cmpint (tally.champions_with_prisoners, ==, TOURNAMENTS);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (twenty_tournaments_come_out_as_the_rules_say);
  return g_test_run ();
}
