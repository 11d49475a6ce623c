/* What the players' screen shows, and when. The clock is the test's own. */
#include "campaign/chb-calendar.h"
#include "campaign/chb-owed-rolls.h"
#include "events/joust/rules/chb-joust.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/rules/chb-melee.h"
#include "events/wrestling/rules/chb-wrestling.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-declaration.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/bouts/chb-table-play.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-correction.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-registration.h"
#include "report/screen/chb-slide-painter.h"
#include "report/screen/chb-slide-show.h"
#include "support/chb-test-acts.h"
#include "support/chb-test-common.h"
#include "support/chb-test-play.h"
#include "support/chb-test-secrets.h"

#define AN_HOUR 3600

typedef struct
{
  ChbCampaign *campaign;
  ChbSlideShow *show;
  double now;
} Table;

static void
clear_table (Table *table)
{
  chb_slide_show_free (table->show);
  g_object_unref (table->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, clear_table)

/* Takes the campaign. */
static Table
sit_down (ChbCampaign *campaign)
{
  return (Table){ campaign, chb_slide_show_new (campaign, 0) };
}

static const ChbSlide *
wait_as (Table *table, double seconds, ChbGmState state)
{
  chb_slide_show_advance (table->show, table->now, state);
  chb_slide_show_advance (table->show, table->now += seconds, state);
  if (chb_slide_show_get_work (table->show))
    {
      chb_simulation_run (chb_slide_show_get_work (table->show), 1, NULL);
      chb_slide_show_advance (table->show, table->now, state);
    }
  return chb_slide_show_get_slide (table->show);
}

static const ChbSlide *
after (Table *table, double seconds)
{
  return wait_as (table, seconds, CHB_GM_IS_FREE);
}

static gboolean
says (const ChbSlide *slide, const char *words)
{
  g_autofree char *text = chb_slide_describe (slide);

  return strstr (text, words) != NULL;
}

static gboolean
pictures (const ChbSlide *slide, int code)
{
  for (guint i = 0; slide->picture && i < slide->subject.lines->len; i++)
    if (g_array_index (slide->subject.lines, ChbLine, i).code == code)
      return TRUE;
  return FALSE;
}

static char *
checksum_of_pixels (const ChbSlide *slide)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 320, 180);
  cairo_t *cr = cairo_create (image);
  char *sum;

  chb_slide_paint (slide, cr, 320, 180);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  sum = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                     (gsize) cairo_image_surface_get_stride (image) * 180);
  cairo_surface_destroy (image);
  return sum;
}

static void
rule (ChbBout *bout, int code, const char *text)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);
  g_autoptr (GArray) lines = chb_live_bout_lines (live);
  guint index = lines->len - 1, n_dropped;

  while (g_array_index (lines, ChbLine, index).code != code)
    index--;
  CHB_ASSERT_OK (chb_table_overrule, bout, index, text, &n_dropped);
}

static gboolean
is_waiting (ChbBout *bout)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

  return live->waiting;
}

/* Takes the program's answers, with the screen looking on. */
static void
answer_until (Table *table, ChbBout *bout, int code)
{
  while (is_waiting (bout) && chb_test_question (bout).code != code)
    {
      CHB_ASSERT_OK (chb_table_answer, bout, "");
      after (table, 0);
    }
}

/* The final of a field of two, in which the first is a player character and every roll is asked for. */
static ChbBout *
begin_final (Table *table)
{
  ChbBout *bout = chb_test_bout (table->campaign, 1, 0);

  chb_test_edit (chb_bout_person (bout, CHB_SIDE_A), "player", "yes");
  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
  after (table, CHB_USUAL_WAIT);
  return bout;
}

static void
test_it_follows_a_tournament_by_itself (void)
{
  g_auto (Table) early = sit_down (chb_test_campaign (1));
  g_auto (Table) table = sit_down (chb_test_entered (1, 20));
  ChbEvent *joust = chb_test_event (table.campaign);

  g_assert_cmpint (after (&early, 0)->kind, ==, CHB_SLIDE_BANNER);
  g_assert_true (says (after (&early, 0), "days to go"));
  g_assert_true (says (after (&table, 0), "The Joust\nToday"));

  CHB_ASSERT_OK (chb_draw, joust, CHB_DRAW_RANDOM);
  g_assert_cmpint (after (&table, CHB_USUAL_WAIT)->kind, ==, CHB_SLIDE_PAIRS);
  g_assert_true (says (after (&table, CHB_SLIDE_SECONDS), "The Odds"));
  g_assert_cmpuint (after (&table, 0)->items->len, >, 0);
  g_assert_cmpint (after (&table, CHB_SLIDE_SECONDS)->kind, ==, CHB_SLIDE_PAIRS);

  for (int round = 0; round < 2; round++)
    CHB_ASSERT_OK (chb_run_event, joust, CHB_TABLE_ABSENT, CHB_RUN_ROUND, &(ChbBout *){ NULL });
  after (&table, 0);
  chb_slide_show_release (table.show);
  for (int i = 0; i < 3 && after (&table, 0)->kind != CHB_SLIDE_TREE; i++)
    after (&table, CHB_SLIDE_SECONDS);
  g_assert_cmpuint (after (&table, 0)->items->len, ==, 8 + 4 + 2);
}

static void
test_it_says_whose_roll_it_is_and_against_what (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
  ChbBout *bout = begin_final (&table);

  for (int code = CHB_JOUST_ATTACK; code <= CHB_JOUST_COUNTER; code++)
    {
      const ChbSlide *slide;
      g_autofree char *dice = NULL;
      ChbLine question;

      answer_until (&table, bout, code);
      question = chb_test_question (bout);
      slide = after (&table, CHB_USUAL_WAIT);
      /* The other knight's target would tell his skill. */
      dice = question.who == CHB_SIDE_A ? g_strdup_printf ("d100 against %d", question.target)
                                        : g_strdup ("d100");
      g_assert_cmpstr (slide->who, ==, chb_bout_person (bout, question.who)->name);
      g_assert_cmpstr (slide->dice, ==, dice);
    }
}

static void
test_a_typed_roll_that_settles_nothing_does_not_wait (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
  ChbBout *bout = begin_final (&table);

  answer_until (&table, bout, CHB_JOUST_ATTACK);
  CHB_ASSERT_OK (chb_table_answer, bout, "51");
  g_assert_cmpstr (after (&table, 0)->question, ==, "Counterstrike");
}

static void
test_a_declaration_does_not_wait (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
  ChbBout *bout = chb_test_bout (table.campaign, 1, 0);

  CHB_FOREACH_SIDE (side)
    chb_test_edit (chb_bout_person (bout, side), "player", "yes");
  CHB_ASSERT_OK (chb_begin_bout, bout, chb_player_sides (bout) | CHB_ASK_BY_SETTING);
  g_assert_cmpstr (after (&table, CHB_USUAL_WAIT)->who, ==, "Both knights");
  CHB_ASSERT_OK (chb_table_declare, bout, NULL, "");
  g_assert_cmpstr (after (&table, 0)->question, ==, "Attack");
}

static void
test_a_form_shows_its_roll_as_the_gm_fills_it_in (void)
{
  g_auto (Table) table = sit_down (chb_test_entered (1, 2));
  ChbEvent *wrestling = chb_event_find (chb_tournament_coming (table.campaign), "wrestling");
  g_autoptr (ChbDeclaration) form = NULL;
  g_autofree char *before = NULL;
  ChbBout *bout;
  ChbLine wish;

  CHB_FOREACH (ChbKnight, person, table.campaign)
    CHB_ASSERT_OK (chb_enter, wrestling, person);
  CHB_ASSERT_OK (chb_draw, wrestling, CHB_DRAW_RANDOM);
  bout = chb_bouts_first_open (wrestling);
  chb_test_edit (chb_bout_person (bout, CHB_SIDE_A), "player", "yes");
  CHB_ASSERT_OK (chb_begin_bout, bout, chb_player_sides (bout) | CHB_ASK_BY_SETTING);
  chb_test_answer_until (bout, CHB_WRESTLING_PARRY);
  CHB_ASSERT_OK (form = chb_declaration_draft, bout, NULL, "");
  g_assert_true (form->has_roll);
  g_assert_cmpuint (form->choices->len, >, 0);
  CHB_ASSERT_GIVES (chb_line_describe_dice (&form->roll), after (&table, CHB_USUAL_WAIT)->dice);
  before = g_strdup (after (&table, 0)->question);

  wish = g_array_index (form->choices, ChbLine, 0);
  wish.value = g_bit_nth_lsf ((guint) wish.target & ~CHB_BIT (wish.value), -1);
  wish.source = CHB_SOURCE_TYPED;
  chb_slide_show_set_wishes (table.show, chb_id (bout), &wish, 1);
  g_assert_cmpstr (after (&table, 0)->question, !=, before);
}

/* Both fail badly, so that the horses crash. */
static ChbBout *
begin_with_a_crash (Table *table)
{
  ChbBout *bout = begin_final (table);

  answer_until (table, bout, CHB_JOUST_ATTACK);
  CHB_ASSERT_OK (chb_table_answer, bout, "cf");
  after (table, 0);
  CHB_ASSERT_OK (chb_table_answer, bout, "cf");
  return bout;
}

static void
test_what_the_dice_did_waits_a_moment (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));

  begin_with_a_crash (&table);
  g_assert_false (pictures (after (&table, CHB_USUAL_WAIT - 1), CHB_JOUST_CRASH));
  g_assert_cmpstr (after (&table, 0)->question, ==, "Attack");
  g_assert_true (pictures (after (&table, 1), CHB_JOUST_CRASH));
  g_assert_nonnull (after (&table, 0)->who);
  g_assert_cmpstr (after (&table, 0)->question, !=, "Attack");
}

static void
test_going_on_lets_it_stand (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
  ChbBout *bout = begin_with_a_crash (&table);

  chb_slide_show_set_wait (table.show, CHB_ENDLESS_WAIT);
  g_assert_false (pictures (after (&table, AN_HOUR), CHB_JOUST_CRASH));
  CHB_ASSERT_OK (chb_table_answer, bout, "");
  g_assert_true (pictures (after (&table, 0), CHB_JOUST_CRASH));
}

static void
test_what_is_overruled_is_never_seen (void)
{
  for (int way = 0; way < 3; way++)
    {
      g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
      ChbBout *bout = begin_with_a_crash (&table);

      after (&table, 1);
      /* He may think for as long as he likes in a dialog. */
      g_assert_false (pictures (wait_as (&table, AN_HOUR, CHB_GM_DELIBERATES), CHB_JOUST_CRASH));
      if (way == 0)
        rule (bout, CHB_JOUST_COUNTER, "ms");
      else if (way == 1)
        CHB_ASSERT_OK (chb_table_take_back, bout);
      else
        chb_history_undo (table.campaign);
      for (int second = 0; second < 2 * CHB_USUAL_WAIT; second++)
        g_assert_false (pictures (after (&table, 1), CHB_JOUST_CRASH));
      g_assert_cmpint (chb_slide_show_get_hold (table.show), ==, CHB_HOLD_NONE);
    }
}

static void
test_a_result_waits_to_be_accepted (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
  ChbBout *bout = begin_final (&table);
  g_autofree char *before = NULL, *verdict = NULL;

  answer_until (&table, bout, CHB_END_OF_SCRIPT);
  before = checksum_of_pixels (after (&table, 0));
  CHB_ASSERT_GIVES (checksum_of_pixels (after (&table, AN_HOUR)), before);
  g_assert_null (after (&table, 0)->verdict);
  g_assert_cmpint (chb_slide_show_get_hold (table.show), ==, CHB_HOLD_FOR_THE_GM);

  CHB_ASSERT_OK (chb_table_accept, bout);
  verdict = chb_describe_bout (&chb_table_viewer, bout);
  g_assert_cmpstr (after (&table, 0)->verdict, ==, verdict);
  g_assert_cmpstr (after (&table, 5)->verdict, ==, verdict);
  g_assert_cmpint (after (&table, 5)->kind, ==, CHB_SLIDE_CHAMPION);
  g_assert_true (says (after (&table, 0), chb_bout_winner (bout)->name));
}

static void
test_a_champion_who_is_undone_is_never_seen (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));

  chb_test_run (table.campaign);
  g_assert_cmpint (after (&table, 1)->kind, ==, CHB_SLIDE_TREE);
  chb_history_undo (table.campaign);
  for (int second = 0; second < 30; second++)
    g_assert_cmpint (after (&table, 1)->kind, !=, CHB_SLIDE_CHAMPION);
  chb_history_redo (table.campaign);
  g_assert_nonnull (after (&table, CHB_USUAL_WAIT)->verdict);
  g_assert_cmpint (after (&table, 10)->kind, ==, CHB_SLIDE_CHAMPION);
}

static void
test_a_death_waits_until_play_goes_on (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 4));
  ChbKnight *spared = chb_test_plain (table.campaign, "Spared"),
            *dead = chb_test_plain (table.campaign, "Doomed");

  chb_test_edit (spared, "state", "dead");
  g_assert_cmpint (after (&table, AN_HOUR)->kind, !=, CHB_SLIDE_DEATHS);
  chb_history_undo (table.campaign);
  g_assert_cmpint (after (&table, AN_HOUR)->kind, !=, CHB_SLIDE_DEATHS);

  chb_test_edit (dead, "state", "dead");
  after (&table, 0);
  /* Neither of these is a step in play. */
  chb_test_edit (dead, "secret", "Poisoned");
  chb_campaign_set_screen_audience (table.campaign, CHB_AUDIENCE_PLAYERS);
  g_assert_cmpint (after (&table, AN_HOUR)->kind, !=, CHB_SLIDE_DEATHS);
  CHB_ASSERT_OK (chb_play_bout, chb_test_bout (table.campaign, 1, 0));
  g_assert_cmpint (after (&table, 0)->kind, ==, CHB_SLIDE_DEATHS);
  g_assert_true (says (after (&table, 0), "Doomed"));
  g_assert_false (says (after (&table, 0), "Spared"));
}

/* As the runner leaves a bout that would kill someone starred. */
static void
test_a_bout_held_up_for_the_gm_is_not_followed (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 4));
  const ChbSlide *before = after (&table, 0);

  CHB_ASSERT_OK (chb_begin_bout, chb_test_bout (table.campaign, 1, 0), 0);
  g_assert_true (after (&table, AN_HOUR) == before);
}

static void
test_a_pin_stays_and_a_blank_hides (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 2));
  ChbKnight *person = CHB_FIRST (ChbKnight, table.campaign);

  chb_slide_show_pin (table.show, (ChbView){ CHB_VIEW_PERSON, chb_id (person) });
  begin_final (&table);
  chb_test_edit (person, "home", "Kiban");
  g_assert_false (says (after (&table, 0), "Kiban"));
  g_assert_true (says (after (&table, AN_HOUR), "Kiban"));
  g_assert_cmpint (after (&table, 0)->kind, ==, CHB_SLIDE_PERSON);

  chb_slide_show_set_blank (table.show, TRUE);
  chb_slide_show_pin (table.show, (ChbView){ CHB_VIEW_PLAY });
  CHB_ASSERT_GIVES (chb_slide_describe (after (&table, 0)), "");
  chb_slide_show_set_blank (table.show, FALSE);
  g_assert_cmpint (after (&table, 0)->kind, ==, CHB_SLIDE_BOUT);

  chb_slide_show_pin (table.show,
                      (ChbView){ CHB_VIEW_PERSON, chb_id (chb_test_plain (table.campaign, "Brief")) });
  g_assert_true (says (after (&table, 0), "Brief"));
  chb_history_undo (table.campaign);
  g_assert_cmpint (after (&table, AN_HOUR)->kind, ==, CHB_SLIDE_BOUT);
}

static void
test_pages_turn_round (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 32));
  g_autoptr (GString) all = g_string_new (NULL);

  chb_slide_show_pin (table.show, (ChbView){ CHB_VIEW_STANDINGS });
  for (int page = 0; page < 3; page++)
    {
      g_autofree char *text = chb_slide_describe (after (&table, 0));

      g_string_append_printf (all, "%s\n", text);
      chb_slide_show_turn (table.show, 1);
    }
  g_assert_cmpint (after (&table, 0)->page, ==, 0);
  CHB_FOREACH (ChbKnight, person, table.campaign)
    {
      g_autofree char *line = g_strdup_printf ("\n%s\n", person->name);

      CHB_ASSERT_HAS (all->str, line);
    }
}

static void
test_an_owed_roll_is_asked_for (void)
{
  g_auto (Table) table = sit_down (chb_test_campaign (1));
  ChbKnight *patient = chb_test_plain (table.campaign, "Aldo");

  chb_test_edit (patient, "player", "yes");
  chb_test_cut (patient, CHB_SEVERITY_SERIOUS, 12, "ms");
  chb_test_advance (table.campaign, CHB_DAYS_IN_TENDAY);
  g_assert_nonnull (chb_owed_rolls_next (table.campaign));
  g_assert_cmpstr (wait_as (&table, CHB_USUAL_WAIT, CHB_GM_PASSES_TIME)->who, ==, "Aldo");
  g_assert_true (says (chb_slide_show_get_slide (table.show), "d100 against"));
  g_assert_null (after (&table, 0)->who);
}

static void
append_view (GString *out, const ChbCampaign *campaign, ChbView view)
{
  g_autoptr (ChbSlide) slide = chb_view_compose (&view, campaign, G_MAXUINT, NULL, NULL);
  g_autofree char *words = slide ? chb_slide_describe (slide) : NULL;
  g_autofree char *pixels = slide ? checksum_of_pixels (slide) : NULL;

  if (slide)
    g_string_append_printf (out, "%s\n%s\n", words, pixels);
}

static char *
show_everything (const ChbKnight *masked)
{
  const ChbCampaign *campaign = chb_campaign_of (masked);
  GString *out = g_string_new (NULL);

  append_view (out, campaign, (ChbView){ CHB_VIEW_BANNER });
  append_view (out, campaign, (ChbView){ CHB_VIEW_PROGRAMME });
  append_view (out, campaign, (ChbView){ CHB_VIEW_PERSON, chb_id (masked) });
  append_view (out, campaign, (ChbView){ CHB_VIEW_REPORT, .report = chb_report_find ("entries") });
  CHB_FOREACH_OF (ChbEntrant, entrant, masked)
    if (chb_parent (chb_parent (entrant)) == chb_tournament_coming (campaign))
      {
        append_view (out, campaign, (ChbView){ CHB_VIEW_STANDINGS, entrant->record.parent });
        append_view (out, campaign, (ChbView){ CHB_VIEW_CHAMPION, entrant->record.parent });
      }
  CHB_FOREACH_OF (ChbBout, bout, masked)
    append_view (out, campaign, (ChbView){ CHB_VIEW_BOUT, chb_id (bout) });
  return g_string_free (out, FALSE);
}

/* A player's baron wins the Joust in disguise, and is in the middle of shooting. */
static ChbKnight *
ride_in_disguise (ChbCampaign *campaign)
{
  ChbKnight *masked = chb_test_veteran (campaign, "Zq");
  ChbEvent *joust = chb_test_event (campaign), *archery = chb_event_find (chb_parent (joust), "archery");

  chb_test_edit (masked, "alias", "Greycloak");
  CHB_ASSERT_OK (chb_enter, joust, masked);
  CHB_ASSERT_OK (chb_enter, archery, masked);
  CHB_ASSERT_OK (chb_enter, archery, CHB_FIRST (ChbKnight, campaign));
  CHB_ASSERT_OK (chb_enter, chb_event_find (chb_parent (joust), "melee"), masked);
  CHB_ASSERT_OK (chb_draw, joust, CHB_DRAW_RANDOM);
  CHB_ASSERT_OK (chb_play_bout, chb_bouts_first_of (joust, masked));
  if (chb_bout_winner (chb_bouts_first_of (joust, masked)) != masked)
    CHB_ASSERT_OK (chb_correct, chb_bouts_first_of (joust, masked), CHB_CORRECTION_AWARD);
  for (ChbBout *bout; (bout = chb_bouts_first_open (joust));)
    CHB_ASSERT_OK (
        chb_enter_outcome, bout,
        chb_bout_person (bout, bout->side[CHB_SIDE_B] == chb_id (masked) ? CHB_SIDE_B : CHB_SIDE_A),
        CHB_ENDING_UNHORSED);
  chb_test_edit (masked, "player", "yes");
  CHB_ASSERT_OK (chb_draw, archery, CHB_DRAW_RANDOM);
  CHB_ASSERT_OK (chb_begin_bout, chb_bouts_first_of (archery, masked), CHB_BOTH_SIDES);
  return masked;
}

static void
test_secrets_leave_it_identical (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 7);
  ChbKnight *masked = ride_in_disguise (campaign);
  g_autofree char *before = show_everything (masked);
  ChbRng rng = chb_rng_new (1, "screen");

  CHB_ASSERT_HAS (before, "Greycloak");
  CHB_ASSERT_LACKS (before, "Zq");
  for (int which = 0; which < CHB_TEST_N_SECRETS; which++)
    {
      chb_test_change_secret (masked, which, &rng);
      /* The GM's window has its own viewer, which must make no difference. */
      chb_campaign_set_screen_audience (campaign, which % 3 == 2 ? CHB_AUDIENCE_PLAYERS : CHB_AUDIENCE_GM);
      chb_test_assert_same_lines (show_everything (masked), before);
    }
}

static void
test_it_keeps_up_with_a_gm_who_acts_at_random (void)
{
  for (gint64 seed = 1; seed <= 3; seed++)
    {
      g_auto (Table) table = sit_down (chb_test_drawn (seed, 9));
      ChbRng rng = chb_rng_new (seed, "screen");

      for (int i = 0; i < 120; i++)
        {
          const ChbSlide *slide;

          if (i % 7 == 6 && chb_history_undo_name (table.campaign))
            chb_history_undo (table.campaign);
          else
            chb_test_act (table.campaign, &rng);
          slide = after (&table, chb_rng_die (&rng, 8) - 1);
          g_assert_cmpint (slide->kind, !=, CHB_SLIDE_BLANK);
          if (i % 4 == 0)
            g_free (checksum_of_pixels (slide));
        }
    }
}

static void
an_encounter_shows_the_foe_as_the_players_know_him (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *aldo = chb_test_plain (campaign, "Aldo"), *baron = chb_test_veteran (campaign, "Bren");
  ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
  g_autoptr (ChbSlide) slide = NULL;

  chb_test_edit (aldo, "player", "yes");
  chb_test_edit (baron, "alias", "The Grey Knight");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (melee));
  CHB_ASSERT_OK (chb_draw, melee, CHB_DRAW_RANDOM);
  CHB_ASSERT_OK (chb_melee_set_aim, chb_entrant_find (melee, aldo), CHB_MELEE_AIM_KEEP, NULL);
  CHB_ASSERT_OK (chb_melee_arrange, chb_entrant_find (melee, aldo), baron);
  slide = chb_bout_slide (chb_event_team_bout (melee), G_MAXUINT, NULL);
  g_assert_cmpstr (slide->question, ==, "Facing The Grey Knight, whose ransom is £2");
  g_assert_cmpstr (slide->subject.pair[1].name, ==, "The Grey Knight");
  g_assert_cmpint (slide->subject.pair[1].bearing.kind, ==, CHB_BEARING_BLANK);
}

static void
the_end_of_an_encounter_is_told_though_the_day_runs_on (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 40);
  ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
  g_autoptr (ChbSlide) slide = NULL, result = NULL;
  ChbBout *bout;
  ChbEntrant *player, *foe = NULL;

  CHB_ASSERT_OK (chb_draw, melee, CHB_DRAW_RANDOM);
  player = CHB_FIRST_OF (ChbEntrant, melee);
  CHB_FOREACH_OF (ChbEntrant, entrant, melee)
    foe = entrant->team != player->team ? entrant : foe;
  chb_test_edit (chb_entrant_person (player), "player", "yes");
  CHB_ASSERT_OK (chb_melee_set_aim, player, CHB_MELEE_AIM_KEEP, NULL);
  CHB_ASSERT_OK (chb_melee_arrange, player, chb_entrant_person (foe));
  bout = chb_event_team_bout (melee);
  chb_test_edit (chb_entrant_person (player), "alias", "The Grey Knight");
  CHB_ASSERT_OK (chb_table_answer, bout, "1");
  while (is_waiting (bout)
         && (chb_test_question (bout).code == CHB_MELEE_ATTACK
             || chb_test_question (bout).code == CHB_MELEE_COUNTER))
    CHB_ASSERT_OK (chb_table_answer, bout, "cf");
  slide = chb_bout_slide (bout, G_MAXUINT, NULL);
  g_assert_cmpint (slide->step, >, 1);
  g_assert_nonnull (strstr (slide->headline, "The Grey Knight"));

  CHB_ASSERT_OK (chb_table_set_asked, bout, 0);
  CHB_ASSERT_OK (chb_table_accept, bout);
  result = chb_bout_slide (bout, G_MAXUINT, NULL);
  g_assert_true (says (result, slide->headline));
}

static void
dusk_counts_the_wounds_and_keeps_the_claim_secret (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 40);
  ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");
  int most = 0;

  CHB_ASSERT_OK (chb_draw, melee, CHB_DRAW_RANDOM);
  while (melee->stage != CHB_STAGE_FINISHED)
    CHB_ASSERT_OK (chb_run_event, melee, CHB_TABLE_ABSENT, CHB_RUN_ROUND, &(ChbBout *){ NULL });
  CHB_FOREACH_OF (ChbBout, bout, melee)
    if (!chb_bout_is_between_teams (bout))
      {
        g_autoptr (ChbSlide) slide = chb_bout_slide (bout, G_MAXUINT, NULL);
        g_autofree char *words = NULL;
        int wounds = 0;

        CHB_FOREACH_OF (ChbInjury, injury, chb_bout_person (bout, CHB_SIDE_A))
          wounds++;
        most = MAX (most, wounds);
        words = wounds > 0 ? g_strdup_printf (" took %d wound", wounds) : g_strdup (" took no wound");
        g_assert_nonnull (strstr (slide->verdict, words));
        g_assert_false (says (slide, "claim"));
      }
  g_assert_cmpint (most, >, 1);
}

static void
test_it_skips_to_the_latest_of_several_quick_results (void)
{
  g_auto (Table) table = sit_down (chb_test_drawn (1, 8));
  g_autofree char *verdict = NULL;

  for (int slot = 0; slot < 3; slot++)
    {
      ChbBout *bout = chb_test_bout (table.campaign, 1, slot);

      CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES);
      answer_until (&table, bout, CHB_END_OF_SCRIPT);
      CHB_ASSERT_OK (chb_table_accept, bout);
      after (&table, 0);
    }
  verdict = chb_describe_bout (&chb_table_viewer, chb_test_bout (table.campaign, 1, 2));
  g_assert_cmpstr (after (&table, 5)->verdict, ==, verdict);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (test_it_follows_a_tournament_by_itself);
  CHB_ADD_TEST (test_it_says_whose_roll_it_is_and_against_what);
  CHB_ADD_TEST (test_a_typed_roll_that_settles_nothing_does_not_wait);
  CHB_ADD_TEST (test_a_declaration_does_not_wait);
  CHB_ADD_TEST (test_a_form_shows_its_roll_as_the_gm_fills_it_in);
  CHB_ADD_TEST (test_what_the_dice_did_waits_a_moment);
  CHB_ADD_TEST (test_going_on_lets_it_stand);
  CHB_ADD_TEST (test_what_is_overruled_is_never_seen);
  CHB_ADD_TEST (test_a_result_waits_to_be_accepted);
  CHB_ADD_TEST (test_a_champion_who_is_undone_is_never_seen);
  CHB_ADD_TEST (test_a_death_waits_until_play_goes_on);
  CHB_ADD_TEST (test_a_bout_held_up_for_the_gm_is_not_followed);
  CHB_ADD_TEST (test_a_pin_stays_and_a_blank_hides);
  CHB_ADD_TEST (test_pages_turn_round);
  CHB_ADD_TEST (test_an_owed_roll_is_asked_for);
  CHB_ADD_TEST (test_secrets_leave_it_identical);
  CHB_ADD_TEST (test_it_keeps_up_with_a_gm_who_acts_at_random);
  CHB_ADD_TEST (an_encounter_shows_the_foe_as_the_players_know_him);
  CHB_ADD_TEST (the_end_of_an_encounter_is_told_though_the_day_runs_on);
  CHB_ADD_TEST (dusk_counts_the_wounds_and_keeps_the_claim_secret);
  CHB_ADD_TEST (test_it_skips_to_the_latest_of_several_quick_results);
  return g_test_run ();
}
