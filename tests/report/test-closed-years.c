/* A closed year prints as it stood, for ever. */

#include "campaign/chb-calendar.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-battle.h"
#include "support/chb-test-acts.h"
#include "support/chb-test-play.h"
#include "support/chb-test-report.h"

/* The year's battles and duels go on after its close, and blank forms are for today's rules. */
static gboolean
is_of_the_tournament (const ChbReport *report)
{
  return (report->options & CHB_REPORT_TAKES_TOURNAMENT) && !g_str_equal (report->key, "field")
         && !g_str_equal (report->key, "duels") && !g_str_equal (report->key, "bout-sheets");
}

static char *
print_the_first_year (const ChbCampaign *campaign)
{
  GString *all = g_string_new (NULL);

  for (const ChbReport *report = chb_reports; report->key; report++)
    for (int gm = 0; gm <= 1 && is_of_the_tournament (report); gm++)
      {
        g_autofree char *rows = chb_test_rows (
            report->key, chb_test_request (campaign, gm ? CHB_AUDIENCE_GM : CHB_AUDIENCE_PLAYERS, NULL));

        g_string_append (all, rows);
      }
  return g_string_free (all, FALSE);
}

/* With two player characters, of whom the first owes a loan and two ransoms. */
static ChbCampaign *
play_a_year (gint64 seed)
{
  ChbCampaign *campaign = chb_test_campaign (seed);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *bren = chb_test_veteran (campaign, "Bren");

  CHB_ASSERT_OK (chb_generate_people, campaign, 10, 2);
  chb_test_edit (aldo, "player", "yes");
  chb_test_edit (bren, "player", "yes");
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (bren), chb_id (aldo), CHB_POUND, 90, "For lances");
  for (int i = 0; i < 2; i++)
    CHB_ASSERT_OK (chb_ransom_enter, aldo, bren, 100 * CHB_POUND, campaign->today + 90, "");
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  return campaign;
}

static void
homes_skills_pardons_and_terms_stay_as_they_were (void)
{
  g_autoptr (ChbCampaign) campaign = play_a_year (1);
  g_autofree char *before = print_the_first_year (campaign);
  ChbRansom *pardoned = CHB_FIRST (ChbRansom, campaign),
            *changed = chb_campaign_next (campaign, chb_id (pardoned));

  /* On the very day of the close. */
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      chb_test_edit (person, "home", "Elsewhere");
      chb_test_edit (person, "lance", "150");
      chb_test_edit (person, "notes", CHB_AWKWARD_TEXT);
    }
  CHB_ASSERT_OK (chb_ransom_pardon, pardoned, CHB_POUND);
  CHB_ASSERT_OK (chb_ransom_renegotiate, changed, 200 * CHB_POUND, changed->due + 30, "New terms");
  chb_test_edit (CHB_FIRST (ChbDebt, campaign), "note", "For drink");
  chb_test_assert_same_lines (print_the_first_year (campaign), before);

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_FOREACH (ChbKnight, person, campaign)
    chb_test_edit (person, "home", "Further off");
  chb_test_assert_same_lines (print_the_first_year (campaign), before);
}

static void
no_later_act_reaches_back (void)
{
  for (int seed = 1; seed <= (g_test_thorough () ? 100 : 4); seed++)
    {
      g_autoptr (ChbCampaign) campaign = play_a_year (seed);
      g_autofree char *before = print_the_first_year (campaign);
      ChbRng rng = chb_rng_new (seed, "later");
      g_autoptr (ChbCampaign) twin = play_a_year (seed);

      for (int i = 0; i < 150; i++)
        chb_test_act (campaign, &rng);
      CHB_FOREACH (ChbKnight, person, twin)
        {
          g_autoptr (ChbChange) change = chb_change_begin (campaign, "Rename");
          ChbKnight *renamed = CHB_FIND (ChbKnight, campaign, chb_id (person));

          CHB_SET_TEXT (renamed, name, person->name);
          chb_change_commit (change);
        }
      chb_test_assert_same_lines (print_the_first_year (campaign), before);
    }
}

static void
a_corrected_name_does (void)
{
  g_autoptr (ChbCampaign) campaign = play_a_year (1);
  g_autofree char *after = NULL;

  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "name", "Alder");
  after = print_the_first_year (campaign);
  CHB_ASSERT_HAS (after, "Alder");
  CHB_ASSERT_LACKS (after, "Aldo");
}

static void
a_battle_later_on_the_day_of_the_close_is_no_part_of_the_year (void)
{
  g_autoptr (ChbCampaign) campaign = play_a_year (1);
  g_autofree char *before = print_the_first_year (campaign);
  ChbEvent *battle;
  ChbBout *waiting;

  CHB_ASSERT_OK (battle = chb_battle_plan, campaign, chb_battle_kind_find ("heroes"), "Ford",
                 campaign->today);
  CHB_ASSERT_OK (chb_battle_place_players, battle);
  CHB_ASSERT_OK (chb_run_event, battle, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &waiting);
  chb_test_assert_same_lines (print_the_first_year (campaign), before);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (homes_skills_pardons_and_terms_stay_as_they_were);
  CHB_ADD_TEST (no_later_act_reaches_back);
  CHB_ADD_TEST (a_corrected_name_does);
  CHB_ADD_TEST (a_battle_later_on_the_day_of_the_close_is_no_part_of_the_year);
  return g_test_run ();
}
