#include "play/chb-titles.h"
#include "play/realm/chb-founding.h"
#include "play/text/chb-remarks.h"
#include "play/text/chb-tie-text.h"
#include "play/tournament/chb-event-runner.h"
#include "support/chb-test-report.h"

#define YEARS 4

static const ChbViewer players = { CHB_AUDIENCE_PLAYERS };

static char *
remarks (const ChbBout *bout, ChbRemarksTime when)
{
  g_auto (GStrv) all = chb_bout_remarks (&players, bout, when);

  return g_strjoinv (" ", all);
}

static ChbEvent *
joust_of (const ChbCampaign *campaign, int year)
{
  return chb_event_find (chb_tournament_for_year (campaign, year), "joust");
}

static ChbCampaign *
play_years (int years)
{
  ChbCampaign *campaign = chb_test_campaign (5);

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, 16, 0);
  for (int year = 0; year < years; year++)
    CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  return campaign;
}

static void
kin_and_youth_are_announced_but_not_in_disguise (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  ChbKnight *a = chb_knight_lookup (campaign, "Rider 1", NULL),
            *b = chb_knight_lookup (campaign, "Rider 2", NULL);
  ChbKnight *father = chb_test_veteran (campaign, "Odo");
  g_autofree char *brothers = NULL, *sisters = NULL;

  CHB_ASSERT_GIVES (remarks (bout, CHB_REMARKS_BEFORE), "");
  CHB_ASSERT_OK (chb_realm_set_parent, a, father);
  CHB_ASSERT_OK (chb_realm_set_parent, b, father);
  CHB_ASSERT_HAS (brothers = remarks (bout, CHB_REMARKS_BEFORE), "brother against brother");
  chb_test_edit (a, "sex", "female");
  chb_test_edit (b, "sex", "female");
  chb_test_edit (a, "born", "699-01-01");
  CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, a, b, "a disputed mill", FALSE);
  CHB_ASSERT_HAS (sisters = remarks (bout, CHB_REMARKS_BEFORE), "sister against sister");
  CHB_ASSERT_HAS (sisters, "These two are rivals: a disputed mill.");
  CHB_ASSERT_HAS (sisters, "At 21, Dame Rider 1 has come to her first tournament.");
  chb_test_edit (a, "alias", "The Grey Knight");
  CHB_ASSERT_GIVES (remarks (bout, CHB_REMARKS_BEFORE), "");
}

/* Of the last earlier bout between the two; 0 if there was none. */
static ChbId
last_winner (const ChbBout *bout)
{
  ChbId winner = 0;

  CHB_FOREACH (ChbBout, each, chb_campaign_of (bout))
    if (each->date < bout->date && each->winner && chb_bout_was_fought (each)
        && MIN (each->side[0], each->side[1]) == MIN (bout->side[0], bout->side[1])
        && MAX (each->side[0], each->side[1]) == MAX (bout->side[0], bout->side[1]))
      winner = each->winner;
  return winner;
}

static void
titles_and_defeats_are_remembered (void)
{
  g_autoptr (ChbCampaign) campaign = play_years (YEARS);
  int defences = 0, revenges = 0;

  for (int year = 721; year < 720 + YEARS; year++)
    CHB_FOREACH_OF (ChbBout, bout, joust_of (campaign, year))
      if (chb_bout_was_fought (bout) && bout->winner)
        {
          const ChbKnight *holder = chb_event_champion (joust_of (campaign, year - 1));
          g_autofree char *before = remarks (bout, CHB_REMARKS_BEFORE),
                          *after = remarks (bout, CHB_REMARKS_AFTER);
          gboolean defends = holder == chb_bout_winner (bout) || holder == chb_bout_loser (bout);
          gboolean avenges = last_winner (bout) == chb_id (chb_bout_loser (bout));

          g_assert_cmpint (strstr (before, "defends the title") != NULL, ==, defends);
          g_assert_cmpint (strstr (after, "With that") != NULL, ==, holder == chb_bout_loser (bout));
          g_assert_cmpint (strstr (after, "defeat of") || (avenges && strstr (after, "avenged the death")),
                           ==, avenges);
          defences += defends;
          revenges += avenges;
        }
  g_assert_cmpint (defences, >, 0);
  g_assert_cmpint (revenges, >, 0);
}

static void
the_child_of_a_champion_is_known (void)
{
  g_autoptr (ChbCampaign) campaign = play_years (2);
  ChbKnight *father = chb_event_champion (joust_of (campaign, 720));
  const ChbBout *bout = CHB_FIRST_OF (ChbBout, joust_of (campaign, 721));
  ChbKnight *child =
      chb_bout_person (bout, bout->side[CHB_SIDE_A] == chb_id (father) ? CHB_SIDE_B : CHB_SIDE_A);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Descent");
  g_autofree char *expected =
      g_strdup_printf ("of %s, the champion of 720.", chb_viewer_styled_name (&players, father));
  g_autofree char *before = NULL;

  CHB_SET (child, child_of, chb_id (father));
  CHB_ASSERT_HAS (before = remarks (bout, CHB_REMARKS_BEFORE), expected);
}

static void
a_closed_year_is_told_as_it_stood (void)
{
  g_autoptr (ChbCampaign) campaign = play_years (2);
  const ChbBout *final = chb_bouts_last (joust_of (campaign, 721));
  ChbKnight *winner = chb_bout_winner (final), *loser = chb_bout_loser (final);
  ChbReportRequest request = { NULL, CHB_AUDIENCE_PLAYERS, winner };
  g_autofree char *results = NULL, *sheet = NULL;
  ChbTie *tie = NULL;

  CHB_ASSERT_OK (tie = chb_tie_make, CHB_TIE_RIVALS, winner, loser, "a disputed mill", FALSE);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  request.tournament = chb_tournament_for_year (campaign, 722);
  results = chb_test_rows ("results", request);
  sheet = chb_test_rows ("sheet", request);
  CHB_ASSERT_HAS (sheet, "|Rival|");

  chb_tie_end (tie);
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      CHB_ASSERT_OK (chb_realm_set_parent, person, NULL);
      CHB_ASSERT_OK (chb_realm_set_house, person, chb_house_of (loser));
      chb_test_edit (person, "born", "701-01-01");
      if (person != winner)
        CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, winner, person, "since", FALSE);
    }
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_GIVES (chb_test_rows ("results", request), results);
  CHB_ASSERT_GIVES (chb_test_rows ("sheet", request), sheet);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (kin_and_youth_are_announced_but_not_in_disguise);
  CHB_ADD_TEST (titles_and_defeats_are_remembered);
  CHB_ADD_TEST (the_child_of_a_champion_is_known);
  CHB_ADD_TEST (a_closed_year_is_told_as_it_stood);
  return g_test_run ();
}
