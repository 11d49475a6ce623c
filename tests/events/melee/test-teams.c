/* Followings in the Grand Melee, and what the GM and the players do with their knights there. */
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/chb-melee-story.h"
#include "events/melee/chb-melee-teams.h"
#include "play/bouts/chb-live-bout.h"
#include "play/chb-rivals.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-realm.h"
#include "play/text/chb-transcript-text.h"
#include "support/chb-test-play.h"

static ChbEvent *
melee_of (const ChbCampaign *campaign)
{
  return chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
}

static ChbCampaign *
generated (gint64 seed, int knights)
{
  ChbCampaign *campaign = chb_test_campaign (seed);

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, knights, 0);
  return campaign;
}

static ChbEvent *
deal (ChbCampaign *campaign)
{
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (melee_of (campaign)));
  CHB_ASSERT_OK (chb_draw, melee_of (campaign), CHB_DRAW_RANDOM);
  return melee_of (campaign);
}

/* The @nth landless knight of a team, from 0. */
static ChbEntrant *
landless (const ChbEvent *event, ChbTeam team, int nth)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->team == team && chb_entrant_person (entrant)->rank == CHB_RANK_LANDLESS && nth-- == 0)
      return entrant;
  g_assert_not_reached ();
}

static int
lead_of (const ChbEvent *event)
{
  int lead = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    lead += entrant->team == CHB_TEAM_NORTH ? 1 : -1;
  return lead;
}

static char *
tell_the_day (const ChbViewer *viewer, const ChbEvent *event)
{
  const ChbBout *day_bout = chb_event_team_bout (event);
  g_autoptr (GArray) lines = chb_bout_lines (day_bout);
  ChbTranscriptText wording = chb_transcript_text_for_bout (viewer, day_bout);
  GString *story = g_string_new (NULL);

  for (const ChbLine *line = (ChbLine *) lines->data; line < (ChbLine *) lines->data + lines->len; line++)
    if (line->kind == CHB_LINE_NOTE
        && chb_phrase_for_code (chb_melee_phrases, line->code)->tone != CHB_TONE_UNTOLD)
      {
        g_autofree char *sentence = chb_line_describe (&wording, line);

        g_string_append_printf (story, "%s\n", sentence);
      }
  return g_string_free (story, FALSE);
}

static void
whole_followings_make_even_teams_and_ride_together (void)
{
  for (int seed = 1; seed <= 5; seed++)
    {
      g_autoptr (ChbCampaign) campaign = generated (seed, 300);
      ChbEvent *event = deal (campaign);
      g_autofree int *letters = chb_melee_plan_units (event);

      g_assert_cmpint (ABS (lead_of (event)), <=, 1);
      CHB_FOREACH_OF (ChbEntrant, lord, event)
        if (chb_melee_following (lord) == chb_entrant_person (lord))
          {
            int men = 0, man = 0;
            guint units = 0;

            CHB_FOREACH_OF (ChbEntrant, entrant, event)
              {
                if (chb_melee_following (entrant) == chb_entrant_person (lord))
                  {
                    g_assert_cmpint (entrant->team, ==, lord->team);
                    units |= CHB_BIT (letters[man]);
                    men++;
                  }
                man++;
              }
            g_assert_cmpint (__builtin_popcount (units), <=, (men + 34) / 35);
          }
    }
}

static void
one_following_that_is_the_whole_field_is_divided (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *baron = chb_test_veteran (campaign, "Baron");

  for (int i = 0; i < 11; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rider %d", i);

      CHB_ASSERT_OK (chb_realm_set_liege, chb_test_plain (campaign, name), baron);
    }
  g_assert_cmpint (lead_of (deal (campaign)), ==, 0);
}

static void
a_unit_is_named_for_its_earl_unless_he_is_in_disguise (void)
{
  for (int is_disguised = FALSE; is_disguised <= TRUE; is_disguised++)
    {
      g_autoptr (ChbCampaign) campaign = generated (1, 300);
      ChbKnight *earl = chb_knight_lookup (campaign, "Troda Dariune", NULL);
      g_autofree char *story = NULL;
      ChbEvent *event;

      if (is_disguised)
        chb_test_edit (earl, "alias", "The Grey Knight");
      event = deal (campaign);
      g_assert_true (chb_melee_following (chb_entrant_find (event, earl)) == (is_disguised ? NULL : earl));
      CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (event));
      story = tell_the_day (&(ChbViewer){ 0 }, event);
      g_assert_cmpint (strstr (story, "Troda Dariune’s men) forms") == NULL, ==, is_disguised);
      g_assert_null (strstr (story, "Knight’s men"));
      g_assert_null (strstr (story, "a lord’s men"));
    }
}

static void
the_gm_moves_a_following_and_picks_its_unit_and_commander (void)
{
  g_autoptr (ChbCampaign) campaign = generated (1, 100);
  ChbEvent *event = deal (campaign);
  ChbEntrant *knight = chb_entrant_find (event, chb_knight_lookup (campaign, "Uthris Pierstel", NULL));
  g_autoptr (GPtrArray) following = chb_melee_list_following (knight);
  ChbTeam team = knight->team == CHB_TEAM_NORTH ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH;
  int lead = lead_of (event);
  g_autoptr (GArray) lines = NULL;
  const ChbLine *forms;

  g_assert_cmpuint (following->len, >, 3);
  CHB_ASSERT_OK (chb_melee_move, following, team);
  g_assert_cmpint (ABS (lead_of (event) - lead), ==, 2L * following->len);
  CHB_ASSERT_OK (chb_melee_post, following, 7);
  CHB_ASSERT_OK (chb_melee_appoint, knight);
  CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (event));
  g_assert_true (chb_melee_commander (event, team) == chb_entrant_person (knight));
  lines = chb_bout_lines (chb_event_team_bout (event));
  for (int i = 0; (forms = chb_test_find_line (lines, CHB_MELEE_FORMS, i))->figures.subject
                  != (int) chb_entrant_side (knight) * CHB_TEAM_UNITS + 6;
       i++)
    continue;
  g_assert_cmpint (forms->figures.n[1], ==, (int) following->len);
  CHB_ASSERT_REFUSED ("has begun", chb_melee_post, following, 1);
}

static void
a_great_helm_costs_five (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  g_autofree ChbMelee *melee = (ChbMelee *) chb_bout_set_up (chb_event_team_bout (deal (campaign)));

  g_assert_cmpint (melee->eml[0], ==, chb_event_eml (melee_of (campaign), knight) - 5);
}

static void
rivals_seek_each_other (void)
{
  int meetings = 0;

  for (int seed = 1; seed <= 10; seed++)
    {
      g_autoptr (ChbCampaign) campaign = generated (seed, 20);
      ChbEvent *event = deal (campaign);
      ChbEntrant *one = landless (event, CHB_TEAM_NORTH, 0), *other = landless (event, CHB_TEAM_SOUTH, 0);
      g_autoptr (GArray) lines = NULL;
      const ChbLine *meets;

      CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, chb_entrant_person (one), chb_entrant_person (other), "",
                     FALSE);
      CHB_ASSERT_OK (chb_play_bout, chb_event_team_bout (event));
      lines = chb_bout_lines (chb_event_team_bout (event));
      meets = chb_test_find_line (lines, CHB_MELEE_MEETS, 0);
      g_assert_null (chb_test_find_line (lines, CHB_MELEE_MEETS, 1));
      g_assert_true (!meets
                     || meets->figures.n[0] + meets->figures.n[1]
                            == chb_entrant_index (one) + chb_entrant_index (other));
      meetings += meets ? 1 : 0;
    }
  g_assert_cmpint (meetings, >=, 3);
}

static ChbEntrant *
make_player (ChbEntrant *entrant)
{
  chb_test_edit (chb_entrant_person (entrant), "player", "yes");
  return entrant;
}

static void
four_players_who_seek_glory_have_about_sixty_prompts (void)
{
  const int days = 10;
  int prompts = 0;

  for (int seed = 1; seed <= days; seed++)
    {
      g_autoptr (ChbCampaign) campaign = generated (seed, 300);
      ChbEvent *event = deal (campaign);
      g_autoptr (ChbLiveBout) live = NULL;

      for (int i = 0; i < 4; i++)
        make_player (landless (event, i < 3 ? CHB_TEAM_NORTH : CHB_TEAM_SOUTH, 9 * i));
      live = chb_live_bout_begin (chb_event_team_bout (event), CHB_ASK_PLAYERS | CHB_ASK_BY_SETTING);
      for (; live->waiting; prompts++)
        {
          g_assert_true (chb_entrant_person (chb_entrant_at (event, live->question.figures.subject))->player);
          CHB_ASSERT_OK (chb_live_bout_answer, live,
                         live->question.code == CHB_MELEE_AIM ? CHB_MELEE_AIM_GLORY : live->question.value,
                         CHB_SOURCE_TYPED);
        }
    }
  g_test_message ("%d prompts in %d days", prompts, days);
  g_assert_cmpint (prompts, >=, 45L * days);
  g_assert_cmpint (prompts, <=, 75L * days);
}

static void
an_aim_given_on_the_card_answers_the_question (void)
{
  g_autoptr (ChbCampaign) campaign = generated (1, 40);
  ChbEvent *event = deal (campaign);
  ChbBout *day_bout = chb_event_team_bout (event);
  ChbEntrant *first = make_player (landless (event, CHB_TEAM_NORTH, 0));
  ChbEntrant *second = make_player (landless (event, CHB_TEAM_NORTH, 1));
  const ChbKnight *foe = chb_entrant_person (landless (event, CHB_TEAM_SOUTH, 0)), *mark;
  g_autoptr (ChbLiveBout) live = NULL;

  CHB_ASSERT_OK (chb_begin_bout, day_bout, CHB_ASK_PLAYERS);
  CHB_ASSERT_REFUSED ("not on the same team", chb_melee_set_aim, first, CHB_MELEE_AIM_GUARD, foe);
  CHB_ASSERT_REFUSED ("Choose another", chb_melee_set_aim, first, CHB_MELEE_AIM_FOE, NULL);
  CHB_ASSERT_OK (chb_melee_set_aim, first, CHB_MELEE_AIM_FOE, foe);
  g_assert_cmpint (chb_test_question (day_bout).figures.subject, ==, chb_entrant_index (second));
  CHB_ASSERT_OK (chb_table_answer, day_bout, "2");
  CHB_ASSERT_OK (live = chb_live_bout_resume, day_bout);
  g_assert_cmpint (chb_melee_read_aim (second, (const ChbMelee *) chb_live_bout_state (live), &mark), ==,
                   CHB_MELEE_AIM_GLORY);
  g_assert_cmpint (chb_melee_read_aim (first, (const ChbMelee *) chb_live_bout_state (live), &mark), ==,
                   CHB_MELEE_AIM_FOE);
  g_assert_true (mark == foe);
}

static void
answer_all (ChbBout *day_bout, const char *const *results)
{
  for (; *results; results++)
    CHB_ASSERT_OK (chb_table_answer, day_bout, *results);
}

static void
an_arranged_capture_and_its_rescue_reach_the_ledgers (void)
{
  g_autoptr (ChbCampaign) campaign = generated (1, 40);
  g_autoptr (ChbLiveBout) live = NULL;
  g_autoptr (GArray) lines = NULL;
  g_autofree char *news = NULL;
  g_autofree char *story = NULL;
  ChbEvent *event = deal (campaign);
  ChbBout *day_bout = chb_event_team_bout (event);
  ChbEntrant *ward = make_player (landless (event, CHB_TEAM_NORTH, 0));
  ChbEntrant *guard = make_player (landless (event, CHB_TEAM_NORTH, 1));
  ChbEntrant *foe = make_player (landless (event, CHB_TEAM_SOUTH, 0));

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "melee.turns", "2");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "melee.medium-move", "1");
  CHB_ASSERT_OK (chb_melee_set_aim, ward, CHB_MELEE_AIM_KEEP, NULL);
  CHB_ASSERT_OK (chb_melee_set_aim, foe, CHB_MELEE_AIM_KEEP, NULL);
  CHB_ASSERT_OK (chb_melee_set_aim, guard, CHB_MELEE_AIM_GUARD, chb_entrant_person (ward));
  CHB_ASSERT_REFUSED ("not on the other team", chb_melee_arrange, ward, chb_entrant_person (guard));
  CHB_ASSERT_OK (chb_melee_arrange, foe, chb_entrant_person (ward));
  answer_all (day_bout, (const char *[]){ "1", "cs", "cf", "1", "cs", "cf", NULL });
  live = chb_live_bout_resume (day_bout, NULL);
  lines = chb_live_bout_lines (live);
  news = chb_melee_tell_last_encounter (&chb_gm_viewer, day_bout, lines);
  g_assert_true (g_pattern_match_simple ("* cuts * free. * yields to *, and is taken.", news));
  CHB_ASSERT_OK (chb_table_set_asked, day_bout, 0);
  CHB_ASSERT_OK (chb_table_accept, day_bout);
  g_assert_cmpint (ward->captor, ==, 0);
  g_assert_cmpint (foe->captor, ==, guard->person);
  g_assert_cmpint (chb_entrant_person (guard)->renown, ==, 2 + 2);
  g_assert_cmpint (CHB_FIRST (ChbRansom, campaign)->captive, ==, foe->person);
  story = tell_the_day (&chb_gm_viewer, event);
  g_assert_nonnull (strstr (story, " rides with North "));
  chb_test_assert_sound (campaign);
}

static void
the_gm_names_any_captor_during_the_day_and_after_it (void)
{
  g_autoptr (ChbCampaign) campaign = generated (1, 40);
  ChbEvent *event = deal (campaign);
  ChbBout *day_bout = chb_event_team_bout (event), *waiting;
  ChbEntrant *captive = landless (event, CHB_TEAM_NORTH, 0), *late = landless (event, CHB_TEAM_NORTH, 1);
  ChbKnight *first = chb_entrant_person (landless (event, CHB_TEAM_SOUTH, 0));
  ChbKnight *second = chb_entrant_person (landless (event, CHB_TEAM_SOUTH, 1));
  ChbRansom *ransom;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "melee.capture", "0");
  CHB_ASSERT_OK (chb_begin_bout, day_bout, 0);
  CHB_ASSERT_OK (chb_melee_name_captor, captive, first);
  CHB_ASSERT_REFUSED ("is a prisoner", chb_melee_arrange, captive, second);
  CHB_ASSERT_OK (chb_run_event, event, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &waiting);
  g_assert_true (chb_event_champion (event) == first);
  ransom = CHB_FIRST (ChbRansom, campaign);

  CHB_ASSERT_OK (chb_melee_name_captor, captive, second);
  CHB_ASSERT_OK (chb_melee_name_captor, late, second);
  g_assert_cmpint (ransom->captor, ==, chb_id (second));
  g_assert_cmpint (second->renown, ==, 2L * 2);
  g_assert_cmpint (first->renown, ==, 10);
  g_assert_cmpint (chb_entrant_find (event, second)->place, ==, 2);
  g_assert_cmpint (late->place, ==, 0);
  CHB_ASSERT_REFUSED ("Grand Champion", chb_melee_name_captor, chb_entrant_find (event, first),
                      chb_entrant_person (late));
  chb_test_assert_sound (campaign);

  CHB_ASSERT_OK (chb_correct, day_bout, CHB_CORRECTION_REPLAY);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    g_assert_true (!entrant->captor && entrant->place == 0 && chb_entrant_person (entrant)->renown == 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (whole_followings_make_even_teams_and_ride_together);
  CHB_ADD_TEST (one_following_that_is_the_whole_field_is_divided);
  CHB_ADD_TEST (a_unit_is_named_for_its_earl_unless_he_is_in_disguise);
  CHB_ADD_TEST (the_gm_moves_a_following_and_picks_its_unit_and_commander);
  CHB_ADD_TEST (a_great_helm_costs_five);
  CHB_ADD_TEST (rivals_seek_each_other);
  CHB_ADD_TEST (four_players_who_seek_glory_have_about_sixty_prompts);
  CHB_ADD_TEST (an_aim_given_on_the_card_answers_the_question);
  CHB_ADD_TEST (an_arranged_capture_and_its_rescue_reach_the_ledgers);
  CHB_ADD_TEST (the_gm_names_any_captor_during_the_day_and_after_it);
  return g_test_run ();
}
