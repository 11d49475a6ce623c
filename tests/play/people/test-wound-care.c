/* Wounds as the days pass, and what time stops for. */
#include "campaign/chb-agenda.h"
#include "campaign/chb-amendment.h"
#include "campaign/chb-owed-rolls.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-campaign.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-prognosis.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-wound-text.h"
#include "support/chb-test-play.h"

/* On 17 Larane, with the tournament over and nothing on the calendar for months. */
static ChbCampaign *
quiet_campaign (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  return campaign;
}

static ChbKnight *
add_player (ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = chb_test_plain (campaign, name);

  chb_test_edit (person, "player", "yes");
  return person;
}

static void
a_wound_is_treated_that_evening_and_rolls_every_fifth_day (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Crowd");
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, knight);

  chb_test_wound (knight, CHB_SEVERITY_GRIEVOUS, 200);
  chb_test_wound (horse, CHB_SEVERITY_GRIEVOUS, 200);
  g_assert_cmpint (chb_wound_state (CHB_FIRST (ChbInjury, campaign)), ==, CHB_WOUND_UNTREATED);
  g_assert_null (chb_test_advance (campaign, 22));
  CHB_FOREACH (ChbInjury, injury, campaign)
    {
      g_autoptr (GArray) rolls = chb_wound_rolls (injury, NULL);

      g_assert_cmpuint (rolls->len, ==, 5);
      for (guint i = 0; i < rolls->len; i++)
        {
          const ChbLine *roll = &g_array_index (rolls, ChbLine, i);

          g_assert_cmpint (roll->figures.n[CHB_HEALING_AGE], ==, 5 * (gint64) i);
          g_assert_cmpint (roll->target, ==,
                           i == 0 ? 70 + 10 : injury->rate * (chb_parent (injury) == horse ? 16 : 13) + 35);
        }
    }
}

static void
a_well_treated_minor_wound_closes_the_next_day (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  const ChbInjury *injury = chb_test_cut (add_player (campaign, "Aldo"), CHB_SEVERITY_MINOR, 9, "cs");

  g_assert_cmpint (chb_wound_expected_closing (injury), ==, campaign->today + 1);
  g_assert_null (chb_test_advance (campaign, 1));
  g_assert_cmpint (injury->points_left, ==, 0);
  g_assert_cmpint (injury->closed, ==, campaign->today);
}

static void
time_waits_for_a_players_own_rolls (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbInjury *injury = chb_test_cut (aldo, CHB_SEVERITY_GRIEVOUS, 15, "ms");

  g_assert_true (chb_test_advance (campaign, 60) == injury);
  g_assert_true (chb_test_advance (campaign, 60) == injury);
  g_assert_cmpint (campaign->today, ==, injury->date + 5);
  CHB_ASSERT_REFUSED ("cannot roll 101", chb_owed_roll_answer, injury, "101");
  chb_test_roll (campaign, "37");
  g_assert_cmpint (injury->points_left, ==, 10);
  g_assert_null (chb_owed_rolls_next (campaign));

  chb_test_advance (campaign, 60);
  chb_test_roll (campaign, "35");
  g_assert_cmpint (injury->closed, ==, injury->date + 10);
  chb_test_roll (campaign, "66");
  g_assert_cmpint (aldo->attribute[CHB_AGILITY], ==, 12);
  g_assert_null (chb_test_advance (campaign, 60));
  chb_test_assert_sound (campaign);
}

static void
an_infection_rolls_daily_and_its_death_can_be_undone (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *aldo = add_player (campaign, "Aldo");
  ChbInjury *injury = chb_test_cut (aldo, CHB_SEVERITY_SERIOUS, 12, "mf");
  const char *const rolls[] = { "00", "cf", "cf" };

  for (int i = 0; i < 3; i++)
    {
      g_assert_true (chb_test_advance (campaign, 60) == injury);
      g_assert_cmpint (campaign->today, ==, injury->date + 5 + i);
      chb_test_roll (campaign, rolls[i]);
      g_assert_cmpint (chb_wound_expected_closing (injury), ==, 0);
    }
  g_assert_cmpint (aldo->state, ==, CHB_STATE_DEAD);
  g_assert_cmpint (chb_wound_state (injury), ==, CHB_WOUND_DIED);
  CHB_ASSERT_REFUSED ("is dead", chb_wound_close, injury);
  chb_history_undo (campaign);
  g_assert_cmpint (aldo->state, ==, CHB_STATE_ACTIVE);
  g_assert_true (chb_owed_rolls_next (campaign) == injury);
}

/* At rate 1 on Endurance 1 and untended, only a 5 or less saves him from the next roll. */
static ChbInjury *
doom (ChbKnight *knight)
{
  ChbInjury *injury = chb_test_cut (knight, CHB_SEVERITY_GRIEVOUS, 25, "cf");

  chb_test_edit (knight, "endurance", "1");
  chb_test_edit (injury, "infection", "1");
  CHB_ASSERT_OK (chb_wound_treat, injury, 0, FALSE, "");
  return injury;
}

static void
time_stops_after_a_death_and_before_a_starred_one (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Crowd"), *heir = chb_test_plain (campaign, "Heir");
  const ChbDeed *deed;
  ChbInjury *injury;

  doom (knight);
  deed = chb_test_advance (campaign, 30);
  g_assert_cmpint (chb_kind (deed), ==, CHB_KIND_DEED);
  g_assert_cmpint (deed->what, ==, CHB_DEED_DEATH);
  g_assert_cmpint (deed->date, ==, campaign->today);
  g_assert_cmpint (knight->state, ==, CHB_STATE_DEAD);

  chb_test_edit (heir, "starred", "yes");
  injury = doom (heir);
  g_assert_true (chb_test_advance (campaign, 30) == injury);
  chb_test_roll (campaign, "ms");
  g_assert_cmpint (heir->state, ==, CHB_STATE_ACTIVE);
}

static void
a_player_who_is_the_physician_rolls_the_treatment (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *leech = add_player (campaign, "Leech"), *knight = chb_test_plain (campaign, "Crowd");
  ChbInjury *injury;

  chb_test_wound (knight, CHB_SEVERITY_SERIOUS, 12);
  injury = CHB_FIRST (ChbInjury, campaign);
  CHB_ASSERT_OK (chb_wound_treat, injury, chb_id (leech), FALSE, "");
  g_assert_cmpint (chb_open_wounds (leech).points, ==, 0);
  g_assert_true (chb_test_advance (campaign, 1) == injury);
  /* Physician 10, and 20 for a serious wound. */
  chb_test_roll (campaign, "31");
  g_assert_cmpint (injury->rate, ==, 4);
  g_assert_null (chb_test_advance (campaign, 10));
}

static void
time_stops_for_a_debt_a_players_ransom_and_a_reminder (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *bren = add_player (campaign, "Bren"), *one = chb_test_plain (campaign, "One"),
            *two = chb_test_plain (campaign, "Two");
  ChbDate start = campaign->today;
  gpointer note = chb_add_note (campaign, "The fair", start + 9, TRUE, NULL), ransom = NULL;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.happenings", "no");
  chb_add_note (campaign, "Rain", start + 2, FALSE, NULL);
  CHB_ASSERT_OK (chb_ransom_enter, one, two, 100, start + 3, "");
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (one), chb_id (bren), 100, 4, "");
  CHB_ASSERT_OK (ransom = chb_ransom_enter, bren, two, 100, start + 7, "");
  g_assert_cmpint (chb_calendar_next_thing (campaign), ==, start + 4);
  g_assert_true (chb_test_advance (campaign, 30) == CHB_FIRST (ChbDebt, campaign));
  g_assert_cmpint (campaign->today, ==, start + 4);
  g_assert_true (chb_test_advance (campaign, 30) == ransom);
  g_assert_true (chb_test_advance (campaign, 30) == note);
  g_assert_cmpint (campaign->today, ==, start + 9);
  g_assert_cmpint (chb_calendar_next_thing (campaign), ==, chb_date (720, 7, 1));
  g_assert_null (chb_test_advance (campaign, 24));
  g_assert_true (chb_test_advance (campaign, 30) == chb_deed_latest (bren, CHB_DEED_DENUNCIATION));
  g_assert_cmpint (campaign->today, ==, start + 34);
}

static void
the_forecast_tells_who_will_be_fit_when (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *bruised = chb_test_plain (campaign, "Bruised"), *maimed = chb_test_plain (campaign, "Maimed");
  /* Against 95, a roll heals 5.7 IP on average: 21 IP take five successes less the criticals, and 4.5 rolls.
   */
  const ChbInjury *grievous = chb_test_cut (maimed, CHB_SEVERITY_GRIEVOUS, 21, "cs");
  g_autoptr (GArray) prognoses = NULL;

  chb_test_cut (bruised, CHB_SEVERITY_MINOR, 3, "ms");
  g_assert_cmpint (chb_patient_expected_fit (bruised), ==, campaign->today);
  g_assert_cmpint (chb_wound_expected_closing (grievous) - campaign->today, >=, 20);
  g_assert_cmpint (chb_wound_expected_closing (grievous) - campaign->today, <=, 25);
  g_assert_cmpint (chb_patient_expected_fit (maimed), ==, chb_wound_expected_closing (grievous));

  chb_test_cut (bruised, CHB_SEVERITY_SERIOUS, chb_tables_of (bruised)->harm.unfit_points - 3, "ms");
  prognoses = chb_prognoses (campaign);
  g_assert_cmpuint (prognoses->len, ==, 2);
  g_assert_true (g_array_index (prognoses, ChbPrognosis, 0).patient == bruised);
  g_assert_cmpint (g_array_index (prognoses, ChbPrognosis, 0).fit, ==, campaign->today + 5);
}

static void
a_wound_closed_by_hand_leaves_no_harm (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbInjury *injury = chb_test_cut (add_player (campaign, "Aldo"), CHB_SEVERITY_GRIEVOUS, 25, "");

  CHB_ASSERT_OK (chb_wound_close, injury);
  g_assert_cmpint (injury->closed, ==, campaign->today);
  g_assert_null (chb_owed_rolls_next (campaign));
  CHB_ASSERT_REFUSED ("has closed", chb_wound_treat, injury, 0, TRUE, "");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_wound_is_treated_that_evening_and_rolls_every_fifth_day);
  CHB_ADD_TEST (a_well_treated_minor_wound_closes_the_next_day);
  CHB_ADD_TEST (time_waits_for_a_players_own_rolls);
  CHB_ADD_TEST (an_infection_rolls_daily_and_its_death_can_be_undone);
  CHB_ADD_TEST (time_stops_after_a_death_and_before_a_starred_one);
  CHB_ADD_TEST (a_player_who_is_the_physician_rolls_the_treatment);
  CHB_ADD_TEST (time_stops_for_a_debt_a_players_ransom_and_a_reminder);
  CHB_ADD_TEST (the_forecast_tells_who_will_be_fit_when);
  CHB_ADD_TEST (a_wound_closed_by_hand_leaves_no_harm);
  return g_test_run ();
}
