/* Recurring payments, pastimes, awards and happenings. */
#include "campaign/chb-loose-ends.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-recap.h"
#include "campaign/months/chb-awards.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-months-text.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-wound-care.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"

static void
pass (ChbCampaign *campaign, int days)
{
  CHB_ASSERT_OK (chb_calendar_advance, campaign, days, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
}

/* After the year's incomes, with nobody in it. */
static ChbCampaign *
autumn (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);

  pass (campaign, chb_date (720, 7, 2) - campaign->today);
  return campaign;
}

static ChbKnight *
player (ChbCampaign *campaign, const char *name)
{
  ChbKnight *person = chb_test_plain (campaign, name);

  chb_test_edit (person, "player", "yes");
  return person;
}

static void
assert_news (const ChbCampaign *campaign, const ChbMark *since, const char *words)
{
  g_autofree char *news = chb_test_news (chb_recap_since (campaign, since, &chb_gm_viewer));

  CHB_ASSERT_HAS (news, words);
}

static void
a_shortfall_is_owed_and_three_end_the_payment (void)
{
  g_autoptr (ChbCampaign) campaign = autumn ();
  ChbKnight *aldo = player (campaign, "Aldo"), *wat = chb_test_plain (campaign, "Wat");
  ChbRecurringTerms terms = { CHB_RECURRING_WAGE,          chb_id (aldo), chb_id (aldo), 300 * CHB_PENNY,
                              .next = campaign->today + 1, .note = "" };
  ChbMark start = chb_mark_now (campaign);

  CHB_ASSERT_REFUSED ("two different", chb_recurring_add, campaign, &terms);
  terms.to = chb_id (wat);
  CHB_ASSERT_OK (chb_recurring_add, campaign, &terms);
  pass (campaign, 31);
  g_assert_cmpint (chb_knight_balance (aldo), ==, 0);
  g_assert_cmpint (chb_knight_balance (wat), ==, 720 * CHB_PENNY);
  g_assert_cmpint (CHB_FIRST (ChbDebt, campaign)->amount, ==, 240 * CHB_PENNY);
  pass (campaign, 60);
  g_assert_null (CHB_FIRST (ChbRecurring, campaign));
  assert_news (campaign, &start, "fallen short too often");
  chb_test_assert_sound (campaign);
}

static void
a_keep_ends_with_a_sale_and_a_wage_with_a_death (void)
{
  g_autoptr (ChbCampaign) campaign = autumn ();
  ChbKnight *aldo = player (campaign, "Aldo"), *wat = chb_test_plain (campaign, "Wat");
  ChbMark start = chb_mark_now (campaign);

  CHB_ASSERT_OK (chb_recurring_add, campaign,
                 &((ChbRecurringTerms){ CHB_RECURRING_KEEP, chb_id (aldo), CHB_ACCOUNT_WORLD, CHB_SHILLING,
                                        .next = campaign->today + 1,
                                        .horse = chb_id (chb_knight_horse (aldo)), .note = "" }));
  CHB_ASSERT_OK (chb_recurring_add, campaign,
                 &((ChbRecurringTerms){ CHB_RECURRING_WAGE, chb_id (aldo), chb_id (wat), CHB_SHILLING,
                                        .next = campaign->today + 1, .note = "" }));
  pass (campaign, 1);
  CHB_ASSERT_OK (chb_hand_over, chb_knight_horse (aldo), 1, NULL, 0);
  chb_test_edit (wat, "state", "dead");
  pass (campaign, 30);
  g_assert_null (CHB_FIRST (ChbRecurring, campaign));
  g_assert_cmpint (chb_knight_balance (aldo), ==, 336 * CHB_PENNY);
  assert_news (campaign, &start, "the horse is gone");
  assert_news (campaign, &start, "ends with a death");
}

static void
a_standing_choice_has_its_effect_and_asks_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = autumn ();
  ChbKnight *aldo = player (campaign, "Aldo"), *bren = player (campaign, "Bren");
  ChbKnight *cerys = player (campaign, "Cerys"), *dorn = player (campaign, "Dorn");
  ChbKnight *lord = chb_test_veteran (campaign, "Lord");
  ChbMark start = chb_mark_now (campaign);
  ChbMoney prizes = 0;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.happenings", "no");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "months.notice", "100");
  CHB_ASSERT_REFUSED ("no liege", chb_pastime_choose, aldo, CHB_PASTIME_SERVICE, "", FALSE);
  CHB_ASSERT_OK (chb_realm_set_liege, aldo, lord);
  CHB_ASSERT_OK (chb_pastime_choose, aldo, CHB_PASTIME_SERVICE, "", FALSE);
  CHB_ASSERT_OK (chb_pastime_choose, bren, CHB_PASTIME_PRACTICE, "lance", FALSE);
  CHB_ASSERT_OK (chb_pastime_choose, cerys, CHB_PASTIME_TRAVEL, "", FALSE);
  CHB_ASSERT_OK (chb_pastime_choose, dorn, CHB_PASTIME_REST, "", FALSE);
  chb_test_edit (dorn, "fatigue", "15");
  g_assert_null (chb_test_advance (campaign, 90));

  assert_news (campaign, &start, "for 3 months, earning 6s and 3 renown");
  g_assert_cmpint (chb_knight_balance (aldo), ==, (360 + 72) * CHB_PENNY);
  g_assert_cmpint (aldo->renown, ==, 3);
  assert_news (campaign, &start, "Bren practises Lance for 3 months");
  g_assert_cmpint (bren->skill_rolls, ==, 3);
  assert_news (campaign, &start, "Cerys travels to 3 small tourneys");
  CHB_FOREACH_OF (ChbDeed, month, cerys)
    prizes += month->value == CHB_CS ? 120 : month->value == CHB_MS ? 24 : 0;
  g_assert_cmpint (chb_knight_balance (cerys), ==, (360 - 72 + prizes) * CHB_PENNY);
  g_assert_cmpint (dorn->fatigue, ==, 0);
  g_assert_cmpint (chb_wound_for_healing (chb_test_cut (dorn, CHB_SEVERITY_SERIOUS, 12, "")).endurance, ==,
                   dorn->attribute[CHB_ENDURANCE] + 3);
}

static void
service_works_off_the_days_that_are_owed (void)
{
  g_autoptr (ChbCampaign) campaign = autumn ();
  ChbKnight *aldo = player (campaign, "Aldo"), *lord = chb_test_veteran (campaign, "Lord");
  ChbDebt *debt = NULL;

  CHB_ASSERT_OK (debt = chb_loan_make, campaign,
                 &((ChbLoan){ chb_id (lord), chb_id (aldo), CHB_POUND, 120, { .service = 60 } }));
  CHB_ASSERT_OK (chb_pastime_choose, aldo, CHB_PASTIME_SERVICE, "", FALSE);
  pass (campaign, 30);
  g_assert_cmpint (chb_obligation_read (debt).owed, ==, CHB_POUND / 2);
  g_assert_cmpint (chb_knight_balance (aldo), ==, 600 * CHB_PENNY);
}

static void
an_award_goes_to_all_or_none (void)
{
  g_autoptr (ChbCampaign) campaign = autumn ();
  ChbKnight *aldo = player (campaign, "Aldo"), *wat = chb_test_plain (campaign, "Wat");
  ChbAward award = { 2, CHB_POUND, chb_id (chb_test_plain (campaign, "Giver")), "lance", "Held the ford" };
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbMark start = chb_mark_now (campaign);
  int lance = aldo->skill[CHB_SKILL_LANCE];

  g_ptr_array_add (people, aldo);
  g_ptr_array_add (people, wat);
  CHB_ASSERT_REFUSED ("has only", chb_award, campaign, people, &award);
  g_assert_cmpint (aldo->renown, ==, 0);
  award.payer = CHB_ACCOUNT_WORLD;
  CHB_ASSERT_OK (chb_award, campaign, people, &award);
  assert_news (campaign, &start,
               "Aldo is rewarded for “Held the ford”, earning £1, 2 renown and a roll to improve Lance");
  g_assert_cmpint (wat->skill_rolls, ==, 1);
  chb_test_assert_sound (campaign);
  chb_test_roll (campaign, "100");
  g_assert_cmpint (aldo->skill[CHB_SKILL_LANCE], ==, lance + 1);
  g_assert_null (chb_owed_rolls_next (campaign));
}

static void
a_demand_is_paid_if_taken_and_lapses_if_left (void)
{
  g_autoptr (ChbCampaign) campaign = autumn ();
  ChbKnight *aldo = player (campaign, "Aldo"), *lord = chb_test_veteran (campaign, "Lord");
  ChbDeed *demand;

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "happenings.demand", "100");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "happenings.offer", "0");
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (lord), chb_id (aldo), CHB_POUND, 1, "");
  pass (campaign, 15);
  chb_history_reset (campaign, TRUE);
  demand = chb_test_advance (campaign, 1);
  g_assert_true (demand && demand->what == CHB_DEED_DEMAND);
  CHB_ASSERT_OK (chb_happening_take, demand, NULL);
  g_assert_cmpint (chb_knight_balance (aldo), ==, 360 * CHB_PENNY);
  chb_history_undo (campaign);
  pass (campaign, 10);
  g_assert_true (chb_happening_stands (chb_deed_latest (aldo, CHB_DEED_DEMAND)));
  pass (campaign, 1);
  g_assert_null (chb_deed_latest (aldo, CHB_DEED_DEMAND));
}

static void
take (ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  ChbId player = deed->subject, other = deed->from;
  ChbMoney after_a_sale = chb_account_balance (campaign, player) + deed->amount;
  g_autofree char *text = chb_describe_deed_of_the_months (&chb_gm_viewer, deed);
  g_autofree char *seen = chb_test_news (chb_loose_ends (campaign, 0, &(ChbViewer){ 0 }));
  gpointer result;

  g_test_message ("%d: %s", chb_date_year (deed->date), text);
  CHB_ASSERT_LACKS (seen, " would ");
  CHB_FOREACH (ChbDeed, earlier, campaign)
    if (deed->what == CHB_DEED_INVITATION && earlier != deed && earlier->what == deed->what
        && earlier->from == other)
      g_assert_cmpint (deed->date - earlier->date, >=, CHB_DAYS_IN_YEAR);
  result = chb_happening_take (deed, NULL, NULL);
  if (!result)
    chb_happening_drop (deed);
  else if (chb_kind (result) == CHB_KIND_TOURNAMENT)
    g_assert_cmpuint (chb_record_count_referrers (result, CHB_KIND_ENTRY), ==, 12);
  else if (chb_kind (result) == CHB_KIND_BOUT)
    g_assert_cmpuint (((const ChbBout *) result)->side[CHB_SIDE_B], ==, player);
  else if (chb_kind (result) == CHB_KIND_HORSE)
    g_assert_true (CHB_RECORD (result)->parent == other
                   && chb_account_balance (campaign, player) == after_a_sale);
}

/* Whoever has left play makes way for another. One in two has a rival. */
static void
fill_the_party (ChbCampaign *campaign)
{
  int players = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    players += person->player && person->state == CHB_STATE_ACTIVE ? 1 : 0;
  CHB_FOREACH (ChbKnight, person, campaign)
    if (!person->player && person->state == CHB_STATE_ACTIVE && person->rank == CHB_RANK_LANDED
        && person->liege && players < 4)
      {
        chb_test_edit (person, "player", "yes");
        CHB_ASSERT_OK (chb_pastime_choose, person, (ChbPastime) ++players, "lance", FALSE);
        if (players % 2 == 0 && !chb_are_rivals (person, chb_liege_of (person)))
          CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, person, chb_liege_of (person), "", FALSE);
      }
}

/* Nothing else replaces a player's horses as they are sold or grow old. */
static void
remount_the_party (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE)
      chb_outfit (person, CHB_KIT_BACHELOR);
}

/* It falls due when there is no income for the program to repay it from. */
static void
borrow_a_shilling (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE && person->liege
        && chb_lend (campaign, person->liege, chb_id (person), CHB_SHILLING, 10, "", NULL))
      return;
}

/* Four players, whose bouts the program plays. The GM takes every happening but most offers. */
static void
count_happenings (int years, const char *are_on, int *counts)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (3);
  ChbDate end = campaign->today + years * CHB_DAYS_IN_YEAR;

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, 70, 0);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.happenings", are_on);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.players-die", "no");
  while (campaign->today < end)
    {
      g_autoptr (ChbChange) change = chb_change_begin (campaign, "Day");

      if (chb_date_day (campaign->today) == 1)
        {
          fill_the_party (campaign);
          remount_the_party (campaign);
        }
      if (campaign->today == chb_date (chb_date_year (campaign->today), 9, 1))
        borrow_a_shilling (campaign);
      pass (campaign, 1);
      chb_happenings_arise (campaign);
      for (ChbDeed *deed = chb_campaign_next_open (campaign, CHB_ID (CHB_KIND_DEED, 0)), *next; deed;
           deed = next)
        {
          next = chb_campaign_next_open (campaign, chb_id (deed));
          if (chb_happening_stands (deed) && counts[deed->what]++ % 4 > 0 && deed->what == CHB_DEED_OFFER)
            chb_happening_drop (deed);
          else if (chb_happening_stands (deed))
            take (deed);
        }
      chb_change_commit (change);
    }
  chb_test_assert_sound (campaign);
}

static void
twenty_years_bring_a_few_happenings_each (void)
{
  int counts[CHB_N_DEED_KINDS] = { 0 }, all = 0;

  count_happenings (3, "no", counts);
  for (int what = CHB_DEED_INVITATION; what <= CHB_DEED_OFFER; what++)
    g_assert_cmpint (counts[what], ==, 0);
  count_happenings (20, "yes", counts);
  for (int what = CHB_DEED_INVITATION; what <= CHB_DEED_OFFER; what++)
    {
      g_test_message ("Kind %d: %d", what, counts[what]);
      g_assert_cmpint (counts[what], >=, 5);
      all += counts[what];
    }
  g_assert_cmpint (all, >=, 3L * 20);
  g_assert_cmpint (all, <=, 6L * 20);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (twenty_years_bring_a_few_happenings_each);
  CHB_ADD_TEST (a_shortfall_is_owed_and_three_end_the_payment);
  CHB_ADD_TEST (a_keep_ends_with_a_sale_and_a_wage_with_a_death);
  CHB_ADD_TEST (a_standing_choice_has_its_effect_and_asks_nothing);
  CHB_ADD_TEST (service_works_off_the_days_that_are_owed);
  CHB_ADD_TEST (an_award_goes_to_all_or_none);
  CHB_ADD_TEST (a_demand_is_paid_if_taken_and_lapses_if_left);
  return g_test_run ();
}
