/* Incomes, refitting, retirement, improvement, and ten years on end. */
#include "campaign/chb-house-rules.h"
#include "campaign/chb-ledger-as-of.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-year.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-knight.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-improvement.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-statement.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"

/* After an empty tournament, so that those who are added now come to the turn of the year as they are. */
static ChbCampaign *
off_season (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_stop_ageing (campaign);
  return campaign;
}

static void
send_invitations (ChbCampaign *campaign)
{
  CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (campaign), CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  chb_test_assert_sound (campaign);
}

static void
strip (ChbKnight *knight, ChbRole role)
{
  gpointer thing;

  while ((thing = chb_possessions_find_role (knight, role)))
    CHB_ASSERT_OK (chb_hand_over, thing, chb_possession_count (thing), NULL, 0);
}

static void
incomes_come_on_the_first_of_azura_and_pay_the_crowds_debts (void)
{
  const int incomes[CHB_N_RANKS] = { 48000, 9600, 4800, 1200, 360, 24, 120, 36 };
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *people[CHB_N_RANKS], *debtor = chb_test_plain (campaign, "Debtor"),
                                  *player = chb_test_plain (campaign, "Player"),
                                  *gone = chb_test_plain (campaign, "Gone");

  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    CHB_ASSERT_OK (people[rank] = chb_add_person, campaign, "", rank, FALSE);
  chb_test_edit (player, "player", "yes");
  chb_set_state (gone, CHB_STATE_RETIRED);
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (debtor), 100 * CHB_PENNY, 999, "");
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (player), 100 * CHB_PENNY, 999, "");
  g_assert_null (chb_test_advance (campaign, chb_date (720, 6, 30) - campaign->today));
  g_assert_cmpint (chb_knight_balance (debtor), ==, 460 * CHB_PENNY);
  g_assert_null (chb_test_advance (campaign, 1));
  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    g_assert_cmpint (chb_knight_balance (people[rank]), ==, 2 * CHB_PENNY * incomes[rank]);
  g_assert_cmpint (chb_knight_balance (debtor), ==, 720 * CHB_PENNY);
  g_assert_cmpint (chb_debts_as_of (debtor, NULL), ==, 0);
  g_assert_cmpint (chb_debts_as_of (player, NULL), ==, 100 * CHB_PENNY);
  g_assert_cmpint (chb_knight_balance (gone), ==, 360 * CHB_PENNY);
}

static void
one_who_comes_into_a_fief_is_fitted_out_from_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *landed = chb_test_plain (campaign, "Landed"), *lord = chb_test_plain (campaign, "Lord"),
            *other = chb_test_plain (campaign, "Other");
  g_autoptr (ChbChange) change = NULL;

  chb_test_stop_ageing (campaign);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  change = chb_change_begin (campaign, "Rise");
  CHB_FOREACH (ChbKnight, person, campaign)
    chb_equip (person, CHB_KIT_POOR);
  CHB_ASSERT_OK (chb_realm_set_fief, landed, chb_realm_add_fief (campaign, "Manor", CHB_RANK_LANDED, NULL));
  CHB_ASSERT_OK (chb_realm_set_fief, lord, chb_realm_add_fief (campaign, "Barony", CHB_RANK_BARON, NULL));
  chb_change_commit (change);
  send_invitations (campaign);
  g_assert_cmpint (landed->kit, ==, CHB_KIT_BACHELOR);
  g_assert_nonnull (chb_possessions_find_role (landed, CHB_ROLE_WAR_HORSE));
  g_assert_cmpint (lord->kit, ==, CHB_KIT_WEALTHY);
  g_assert_cmpint (other->kit, ==, CHB_KIT_POOR);
}

static void
a_woman_of_a_given_age_can_be_added (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  const char *const names[] = { "Aldith Marel", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      ChbKnight *person;

      CHB_ASSERT_OK (person = chb_add_person_of, campaign, names[i], CHB_RANK_LANDLESS, CHB_SEX_FEMALE, 24,
                     TRUE);
      g_assert_cmpint (person->sex, ==, CHB_SEX_FEMALE);
      g_assert_cmpint (chb_knight_age (person, campaign->today), ==, 24);
    }
}

static void
the_rest_of_a_ransom_is_paid_from_the_income (void)
{
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *captive = chb_test_plain (campaign, "Captive"), *captor = chb_test_plain (campaign, "Captor");

  chb_equip (captive, CHB_KIT_NONE);
  CHB_ASSERT_OK (chb_ransom_enter, captive, captor, 1000 * CHB_PENNY, campaign->today, "");
  g_assert_null (chb_test_advance (campaign, 60));
  g_assert_cmpint (chb_debts_as_of (captive, NULL), ==, (1000 - 720) * CHB_PENNY);
}

static void
a_knight_sells_spare_horses_refits_and_keeps_two_incomes (void)
{
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *captor = chb_test_plain (campaign, "Captor"), *unhorsed = chb_test_plain (campaign, "Unhorsed");
  const ChbHorse *own = CHB_FIRST_OF (ChbHorse, captor);
  const ChbGear *lance = chb_possession_gear (chb_possessions_find_role (unhorsed, CHB_ROLE_LANCE));

  /* What his 920d leave after a horse and his fee. */
  gint64 lances = (920 - 600 - 24) * CHB_PENNY / lance->price;

  CHB_ASSERT_OK (chb_hand_over, CHB_FIRST_OF (ChbHorse, unhorsed), 1, captor, 0);
  strip (unhorsed, CHB_ROLE_LANCE);
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, CHB_ACCOUNT_WORLD, chb_id (unhorsed), 200 * CHB_PENNY, "");
  send_invitations (campaign);

  g_assert_true (CHB_FIRST_OF (ChbHorse, captor) == own);
  g_assert_cmpint (chb_possessions_count_role (captor, CHB_ROLE_WAR_HORSE), ==, 1);
  g_assert_cmpint (chb_knight_balance (captor), ==, 720 * CHB_PENNY);
  g_assert_cmpint (chb_possessions_count_role (unhorsed, CHB_ROLE_WAR_HORSE), ==, 1);
  g_assert_cmpint (chb_possessions_count_role (unhorsed, CHB_ROLE_LANCE), ==, lances);
  g_assert_cmpint (chb_knight_balance (unhorsed), ==, (920 - 600) * CHB_PENNY - lances * lance->price);
  g_assert_cmpint (chb_count_knights_in_play (campaign), ==, 2);
  g_assert_cmpint (unhorsed->state, ==, CHB_STATE_ACTIVE);
}

static void
one_who_cannot_refit_retires_but_never_a_player (void)
{
  g_autoptr (ChbCampaign) campaign = off_season ();
  ChbKnight *ruined = chb_test_plain (campaign, "Ruined"), *player = chb_test_plain (campaign, "Player");

  chb_test_edit (player, "player", "yes");
  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      strip (knight, CHB_ROLE_WAR_HORSE);
      CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (knight), CHB_ACCOUNT_WORLD, 360 * CHB_PENNY, "");
    }
  send_invitations (campaign);
  g_assert_cmpint (ruined->state, ==, CHB_STATE_RETIRED);
  g_assert_cmpint (player->state, ==, CHB_STATE_ACTIVE);
  g_assert_cmpint (chb_knight_balance (player), ==, 360 * CHB_PENNY);
  g_assert_cmpint (chb_count_knights_in_play (campaign), ==, 2);
}

static void
a_player_rolls_his_own_improvement_at_the_close (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  ChbKnight *knight = CHB_FIRST (ChbKnight, campaign);
  ChbTournament *tournament = CHB_FIRST (ChbTournament, campaign);
  ChbOccasion *close = chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL);

  CHB_ASSERT_OK (chb_calendar_reach, close, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  chb_test_edit (knight, "player", "yes");
  CHB_ASSERT_OK (chb_calendar_hold, close, CHB_TABLE_PRESENT, &(ChbRecord *){ NULL });
  g_assert_true (chb_test_advance (campaign, 1) == chb_entrant_find (chb_test_event (campaign), knight));
  /* Lance 75 is exceeded by 63 + 13. */
  chb_test_roll (campaign, "62");
  g_assert_cmpint (knight->skill[CHB_SKILL_LANCE], ==, 75);
  chb_history_undo (campaign);
  chb_test_roll (campaign, "63");
  g_assert_cmpint (knight->skill[CHB_SKILL_LANCE], ==, 76);
}

static void
a_statement_runs_to_the_balance (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  g_autoptr (GArray) own = chb_statement (campaign, chb_id (CHB_FIRST (ChbKnight, campaign)));
  g_autoptr (GArray) exchequer = chb_statement (campaign, CHB_ACCOUNT_EXCHEQUER);

  g_assert_cmpuint (own->len, ==, 2);
  g_assert_cmpint (g_array_index (own, ChbStatementLine, 1).amount, ==, -24 * CHB_PENNY);
  g_assert_cmpint (g_array_index (own, ChbStatementLine, 1).other, ==, CHB_ACCOUNT_EXCHEQUER);
  g_assert_cmpint (g_array_index (own, ChbStatementLine, 1).balance, ==, 336 * CHB_PENNY);
  g_assert_cmpuint (exchequer->len, ==, 2);
  g_assert_cmpint (g_array_index (exchequer, ChbStatementLine, 1).balance, ==, 48 * CHB_PENNY);
}

static void
ten_years_leave_the_books_sound_and_the_joust_full (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  int incomes = 0, first, tenth;
  ChbDate paid = 0;

  chb_history_reset (campaign, FALSE);
  CHB_ASSERT_OK (chb_generate_people, campaign, 300, 60);
  for (int year = 0; year < 10; year++)
    CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (campaign->today, ==, chb_date (729, 5, 17));
  chb_test_assert_sound (campaign);
  CHB_FOREACH (ChbKnight, person, campaign)
    g_assert_cmpint (chb_knight_balance (person), >=, 0);

  /* No day was skipped: every income was paid, and no wound of the living outlasted its year. */
  CHB_FOREACH (ChbTransfer, transfer, campaign)
    if (transfer->reason == CHB_REASON_INCOME && transfer->date != paid)
      {
        paid = transfer->date;
        g_assert_cmpint (paid, ==, chb_date (720 + incomes, 7, 1));
        incomes++;
      }
  g_assert_cmpint (incomes, ==, 9);
  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    g_assert_true (chb_date_year (injury->date) == 729 || chb_patient_is_dead (chb_parent (injury)));

  first = chb_entrants_count (chb_test_event (campaign));
  tenth = chb_entrants_count (chb_event_find (chb_tournament_for_year (campaign, 729), "joust"));
  g_test_message ("The first Joust has %d entrants, and the tenth %d", first, tenth);
  g_assert_cmpint (first, >, 200);
  g_assert_cmpfloat (tenth, >=, 0.8 * first);
}

static void
moving_the_income_day_does_not_pay_the_year_twice (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);
  int incomes = 0;

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_REFUSED ("closed", chb_set_standing, chb_test_event (campaign), CHB_FIRST (ChbKnight, campaign),
                      CHB_STANDING_DISQUALIFIED);
  chb_test_advance (campaign, 45);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "years.income-day", "15");
  chb_test_advance (campaign, 30);
  CHB_FOREACH_OF (ChbTransfer, transfer, CHB_FIRST (ChbKnight, campaign))
    incomes += transfer->reason == CHB_REASON_INCOME ? 1 : 0;
  g_assert_cmpint (incomes, ==, 1);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (incomes_come_on_the_first_of_azura_and_pay_the_crowds_debts);
  CHB_ADD_TEST (one_who_comes_into_a_fief_is_fitted_out_from_it);
  CHB_ADD_TEST (a_woman_of_a_given_age_can_be_added);
  CHB_ADD_TEST (the_rest_of_a_ransom_is_paid_from_the_income);
  CHB_ADD_TEST (a_knight_sells_spare_horses_refits_and_keeps_two_incomes);
  CHB_ADD_TEST (one_who_cannot_refit_retires_but_never_a_player);
  CHB_ADD_TEST (a_player_rolls_his_own_improvement_at_the_close);
  CHB_ADD_TEST (a_statement_runs_to_the_balance);
  CHB_ADD_TEST (ten_years_leave_the_books_sound_and_the_joust_full);
  CHB_ADD_TEST (moving_the_income_day_does_not_pay_the_year_twice);
  return g_test_run ();
}
