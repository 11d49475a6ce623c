/* Wounds that the GM enters, a physician's visit, lasting harm, and the chart of a recovery. */
#include "campaign/chb-chronicle.h"
#include "campaign/chb-recovery-course.h"
#include "play/challenge/chb-duel.h"
#include "play/people/chb-lasting-harm.h"
#include "play/people/chb-treatment.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wound-text.h"
#include "support/chb-test-play.h"

static ChbCampaign *
quiet_campaign (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  return campaign;
}

static ChbInjury *
enter (gpointer patient, ChbAspect aspect, ChbSeverity severity, int points, int days_ago)
{
  ChbNewWound wound = { chb_campaign_of (patient)->today - days_ago,
                        aspect,
                        CHB_PLACE_HAND,
                        CHB_FLANK_LEFT,
                        severity,
                        points,
                        "A fire",
                        CHB_PHYSICIAN_PEONI };
  ChbInjury *injury;

  CHB_ASSERT_OK (injury = chb_wound_enter, patient, &wound);
  return injury;
}

static void
an_earlier_wound_counts_its_fifth_days_from_its_date (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Crowd");
  const ChbInjury *injury = enter (knight, CHB_ASPECT_BLUNT, CHB_SEVERITY_GRIEVOUS, 60, 12);
  g_autoptr (GArray) rolls = NULL;

  g_assert_null (chb_test_advance (campaign, 4));
  rolls = chb_wound_rolls (injury, NULL);
  g_assert_cmpuint (rolls->len, ==, 2);
  g_assert_cmpint (g_array_index (rolls, ChbLine, 1).figures.n[CHB_HEALING_AGE], ==, 15);
  CHB_ASSERT_REFUSED ("after today", chb_wound_enter, knight,
                      &((ChbNewWound){ campaign->today + 1, .points = 5 }));
  chb_test_set_age (knight, 20);
  CHB_ASSERT_REFUSED ("born", chb_wound_enter, knight, &((ChbNewWound){ chb_date (690, 1, 1), .points = 5 }));
  chb_test_assert_sound (campaign);
}

/* The same dice fall as if it had been entered on its day, unless they killed him then. */
static void
an_earlier_wound_can_catch_up (void)
{
  for (int days = 1; days <= 120; days += 7)
    {
      g_autoptr (ChbCampaign) timely = quiet_campaign ();
      g_autoptr (ChbCampaign) late = quiet_campaign ();
      ChbKnight *one = chb_test_plain (timely, "Crowd"), *other = chb_test_plain (late, "Crowd");
      ChbNewWound wound = { timely->today,
                            days % 2 ? CHB_ASPECT_EDGE : CHB_ASPECT_BLUNT,
                            CHB_PLACE_HAND,
                            CHB_FLANK_LEFT,
                            CHB_SEVERITY_SERIOUS,
                            30,
                            "",
                            CHB_PHYSICIAN_PEONI,
                            TRUE };
      const ChbInjury *expected, *found;

      CHB_ASSERT_OK (chb_test_house_rule, timely, "switches.others-die", "no");
      CHB_ASSERT_OK (expected = chb_wound_enter, one, &wound);
      CHB_ASSERT_OK (chb_calendar_advance, timely, days, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
      CHB_ASSERT_OK (chb_calendar_advance, late, days, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
      CHB_ASSERT_OK (found = chb_wound_enter, other, &wound);
      g_assert_cmpstr (found->rolls, ==, expected->rolls);
      g_assert_cmpint (found->points_left, ==, expected->points_left);
      g_assert_cmpint (found->closed, ==, expected->closed);
      chb_test_assert_sound (late);
    }
}

static void
a_burn_can_be_infected_and_an_illness_cannot (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Aldo");
  const ChbInjury *burn = enter (knight, CHB_ASPECT_BURN, CHB_SEVERITY_SERIOUS, 20, 0);
  const ChbInjury *illness = enter (knight, CHB_ASPECT_ILLNESS, CHB_SEVERITY_SERIOUS, 21, 0);

  chb_test_edit (knight, "player", "yes");
  CHB_ASSERT_GIVES (chb_describe_injury (burn), "Serious burn to the left hand");
  CHB_ASSERT_GIVES (chb_describe_injury (illness), "Serious illness");
  g_assert_cmpint (illness->flank, ==, CHB_FLANK_NONE);
  g_assert_cmpint (chb_attribute_harmed_at (illness->place), ==, CHB_ENDURANCE);
  g_assert_cmpint (chb_injury_level (burn), ==, 4);
  g_assert_cmpint (chb_injury_level (illness), ==, 5);
  g_assert_nonnull (chb_test_advance (campaign, 5));
  chb_test_roll (campaign, "cf");
  chb_test_roll (campaign, "cf");
  g_assert_cmpint (chb_wound_state (burn), ==, CHB_WOUND_INFECTED);
  g_assert_cmpint (chb_wound_state (illness), ==, CHB_WOUND_HEALING);
  g_assert_cmpint (illness->points_left, ==, 21);
}

static void
one_visit_treats_every_wound_for_a_fee_and_is_undone_at_once (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Aldo"), *leech = chb_test_plain (campaign, "Leech");
  const ChbInjury *old = chb_test_cut (knight, CHB_SEVERITY_SERIOUS, 10, "cf");
  const ChbInjury *serious = enter (knight, CHB_ASPECT_EDGE, CHB_SEVERITY_SERIOUS, 12, 0);
  const ChbInjury *grievous = enter (knight, CHB_ASPECT_BURN, CHB_SEVERITY_GRIEVOUS, 22, 0);
  ChbMoney purse = chb_knight_balance (knight);
  ChbTreatment visit = { chb_id (leech), CHB_TREAT_UNTREATED, "61, 61", 48 };

  /* 61 is a success against 50 + 20, and a failure against 50 + 10. */
  chb_test_edit (leech, "physician", "50");
  CHB_ASSERT_OK (chb_treat, knight, &visit);
  g_assert_cmpint (old->rate, ==, 3);
  g_assert_cmpint (serious->rate, ==, 5);
  g_assert_cmpint (grievous->rate, ==, 3);
  g_assert_cmpuint (old->physician, ==, chb_id (leech));
  g_assert_cmpint (chb_knight_balance (knight), ==, purse - 144);
  g_assert_cmpint (chb_knight_balance (leech), ==, purse + 144);
  chb_test_assert_sound (campaign);

  chb_history_undo (campaign);
  g_assert_false (serious->treated || grievous->treated);
  g_assert_cmpint (chb_knight_balance (knight), ==, purse);

  visit = (ChbTreatment){ CHB_PHYSICIAN_PEONI, CHB_TREAT_ALL, "cs cs cs", purse };
  CHB_ASSERT_OK (chb_treat, knight, &visit);
  g_assert_cmpint (old->rate, ==, 6);
  g_assert_cmpint (chb_knight_balance (knight), ==, 0);
  g_assert_cmpint (CHB_FIRST_OF (ChbDebt, knight)->amount, ==, 2 * purse);
  chb_test_assert_sound (campaign);
}

static void
a_visit_that_makes_no_sense_changes_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Aldo");
  const ChbInjury *first;

  CHB_ASSERT_REFUSED ("no open wound", chb_treat, knight, &((ChbTreatment){ CHB_PHYSICIAN_PEONI }));
  first = enter (knight, CHB_ASPECT_EDGE, CHB_SEVERITY_SERIOUS, 12, 0);
  enter (knight, CHB_ASPECT_EDGE, CHB_SEVERITY_MINOR, 3, 0);
  CHB_ASSERT_REFUSED ("Give 2 rolls", chb_treat, knight,
                      &((ChbTreatment){ CHB_PHYSICIAN_PEONI, .dice = "40" }));
  g_assert_false (chb_treat (knight, &(ChbTreatment){ CHB_PHYSICIAN_PEONI, .dice = "40 400" }, NULL));
  CHB_ASSERT_REFUSED ("no physician", chb_treat, knight, &((ChbTreatment){ .fee = 4 }));
  CHB_ASSERT_REFUSED ("both pay", chb_treat, knight, &((ChbTreatment){ chb_id (knight), .fee = 4 }));
  g_assert_false (first->treated);
  g_assert_cmpuint (first->physician, ==, CHB_PHYSICIAN_PEONI);
}

static void
lasting_harm_takes_a_point_until_it_is_removed (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Aldo");
  int agility = knight->attribute[CHB_AGILITY];
  ChbDeed *harm;

  chb_test_stop_ageing (campaign);
  CHB_ASSERT_REFUSED ("only Endurance", chb_harm_enter, CHB_FIRST_OF (ChbHorse, knight), CHB_AGILITY, NULL);
  CHB_ASSERT_OK (harm = chb_harm_enter, knight, CHB_AGILITY, NULL);
  g_assert_cmpint (knight->attribute[CHB_AGILITY], ==, agility - 1);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);

  CHB_ASSERT_OK (chb_harm_remove, harm);
  g_assert_cmpint (knight->attribute[CHB_AGILITY], ==, agility);
  g_assert_false (chb_harm_stands (harm, NULL));
  g_assert_true (chb_harm_stands (harm, chb_tournament_last_closed (campaign)));
  CHB_ASSERT_REFUSED ("no such", chb_harm_remove, harm);
  {
    g_autofree char *story = chb_test_news (chb_chronicle (knight, &chb_gm_viewer));

    CHB_ASSERT_HAS (story, "suffers lasting harm, and Agility falls by 1");
    CHB_ASSERT_HAS (story, "is rid of a lasting harm, and Agility rises by 1");
  }
  chb_test_assert_sound (campaign);

  chb_test_edit (knight, "agility", "1");
  CHB_ASSERT_REFUSED ("no further", chb_harm_enter, knight, CHB_AGILITY, NULL);
}

static void
erasing_a_wound_whose_harm_was_mended_gives_no_second_point (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Aldo");
  ChbInjury *wound = enter (knight, CHB_ASPECT_BLUNT, CHB_SEVERITY_SERIOUS, 30, 0);
  int dexterity = knight->attribute[CHB_DEXTERITY];
  g_autoptr (ChbChange) change = NULL;
  ChbDeed *harm;

  CHB_ASSERT_OK (harm = chb_harm_enter, knight, CHB_DEXTERITY, wound);
  chb_test_advance (campaign, 1);
  CHB_ASSERT_OK (chb_harm_remove, harm);
  change = chb_change_begin (campaign, "Erase");
  chb_erase_injury (wound);
  chb_change_commit (change);
  g_assert_cmpint (knight->attribute[CHB_DEXTERITY], ==, dexterity);
  chb_test_assert_sound (campaign);
}

static void
the_course_follows_the_rolls_and_ends_beside_the_next_engagement (void)
{
  g_autoptr (ChbCampaign) campaign = quiet_campaign ();
  ChbKnight *knight = chb_test_plain (campaign, "Aldo"), *rival = chb_test_plain (campaign, "Rival");
  ChbDate hurt = campaign->today;
  g_autofree ChbRecoveryCourse *course = NULL;
  g_autofree char *outlook = NULL;

  g_assert_null (chb_recovery_course_new (knight));
  g_assert_cmpint (chb_date_year (chb_next_engagement (knight).date), ==, 721);
  CHB_ASSERT_OK (chb_duel_issue, rival, knight, &((ChbChallengeTerms){ .date = hurt + 9 }));
  chb_test_edit (knight, "player", "yes");
  chb_test_cut (knight, CHB_SEVERITY_GRIEVOUS, 40, "ms");
  chb_test_advance (campaign, 5);
  chb_test_roll (campaign, "cs");
  chb_test_advance (campaign, 2);

  course = chb_recovery_course_new (knight);
  g_assert_cmpint (course->first, ==, hurt - 1);
  for (ChbDate day = course->first; day < hurt + 10; day++)
    g_assert_cmpint (course->points[day - course->first], ==, day < hurt ? 0 : day < hurt + 5 ? 40 : 30);
  g_assert_cmpint (course->level, ==, 6);
  /* A grievous wound keeps him unfit until it closes. */
  g_assert_cmpint (course->points[course->fit - 1 - course->first], >, 0);
  g_assert_cmpint (course->points[course->fit - course->first], ==, 0);
  g_assert_cmpint (course->engagement.date, ==, hurt + 9);
  CHB_ASSERT_HAS (outlook = chb_recovery_course_describe (course), "days too late");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (an_earlier_wound_counts_its_fifth_days_from_its_date);
  CHB_ADD_TEST (an_earlier_wound_can_catch_up);
  CHB_ADD_TEST (a_burn_can_be_infected_and_an_illness_cannot);
  CHB_ADD_TEST (one_visit_treats_every_wound_for_a_fee_and_is_undone_at_once);
  CHB_ADD_TEST (a_visit_that_makes_no_sense_changes_nothing);
  CHB_ADD_TEST (lasting_harm_takes_a_point_until_it_is_removed);
  CHB_ADD_TEST (erasing_a_wound_whose_harm_was_mended_gives_no_second_point);
  CHB_ADD_TEST (the_course_follows_the_rolls_and_ends_beside_the_next_engagement);
  return g_test_run ();
}
