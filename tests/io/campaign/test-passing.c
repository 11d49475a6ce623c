/* However the days are stepped, they leave the same file. */
#include "campaign/chb-owed-rolls.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "model/records/chb-deed.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-wound-care.h"
#include "support/chb-test-io.h"

#define DAYS 60

/* On 20 Navek, so that sixty days cross 30 Morgat. A hundred untended cuts make an infection all but certain,
 * and the old a death in bed.
 */
static ChbCampaign *
winter (void)
{
  ChbId borrower;
  ChbCampaign *campaign = chb_test_campaign (1);
  ChbRecord *halt;

  CHB_ASSERT_OK (chb_generate_people, campaign, 50, 0);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, chb_date (720, 11, 20) - campaign->today, CHB_TABLE_ABSENT,
                 &halt);
  CHB_FOREACH (ChbKnight, knight, campaign)
    for (int i = 0; i < 2 && knight->state == CHB_STATE_ACTIVE; i++)
      CHB_ASSERT_OK (chb_wound_treat, chb_test_cut (knight, CHB_SEVERITY_GRIEVOUS, 25, ""), 0, FALSE, "");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "ages.old.dies", "100");
  CHB_FOREACH (ChbKnight, knight, campaign)
    if (chb_id (knight) % 3 != 0 && knight != CHB_FIRST (ChbKnight, campaign))
      chb_test_set_age (knight, 80);
  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "player", "yes");
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (chb_test_plain (campaign, "Borrower")),
                 CHB_POUND, 45, "");
  /* He has spent it, so it is still owed on the last day. */
  borrower = CHB_FIRST (ChbDebt, campaign)->debtor;
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, borrower, CHB_ACCOUNT_WORLD,
                 chb_account_balance (campaign, borrower), "");
  CHB_FOREACH (ChbKnight, knight, campaign)
    if (chb_id (knight) % 5 == 1)
      chb_pastime_choose (knight, (ChbPastime) (chb_id (knight) % 4 + 1), "lance", FALSE, NULL);
  CHB_ASSERT_OK (chb_recurring_add, campaign,
                 &((ChbRecurringTerms){ CHB_RECURRING_WAGE, CHB_ACCOUNT_WORLD, CHB_ID (CHB_KIND_KNIGHT, 1),
                                        CHB_SHILLING, .next = campaign->today + 7, .note = "" }));
  /* They come only with the table present, and the file is to be the same without it. */
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.happenings", "no");
  return campaign;
}

static void
assert_eventful (const ChbCampaign *campaign)
{
  int healed = 0, infections = 0, in_bed = 0;

  g_assert_cmpint (campaign->today, ==, chb_date (721, 1, 20));
  CHB_FOREACH (ChbInjury, injury, campaign)
    healed += injury->closed > campaign->today - DAYS ? 1 : 0;
  CHB_FOREACH (ChbDeed, deed, campaign)
    infections += deed->what == CHB_DEED_INFECTION && deed->date > campaign->today - DAYS ? 1 : 0;
  CHB_FOREACH (ChbDeed, deed, campaign)
    in_bed += chb_deed_is_death_in_bed (deed) && deed->date > campaign->today - DAYS ? 1 : 0;
  g_assert_cmpint (in_bed, >, 0);
  g_assert_cmpint (healed, >, 0);
  g_assert_cmpint (infections, >, 0);
  g_assert_cmpint (CHB_FIRST (ChbDebt, campaign)->due, ==, chb_date (721, 1, 5));
}

/* With the table present, it takes the program's roll whenever it is asked, and counts the stops for the
 * debt. */
static char *
pass (int stride, ChbAttendance attendance, gboolean reopens)
{
  g_autoptr (ChbCampaign) campaign = winter ();
  ChbDate end = campaign->today + DAYS;
  int debts_due = 0;

  while (campaign->today < end || chb_owed_rolls_next (campaign))
    {
      ChbMark before = chb_mark_now (campaign);
      g_autofree char *xml = NULL;
      ChbRecord *halt;

      while (chb_owed_rolls_next (campaign))
        chb_test_roll (campaign, "");
      CHB_ASSERT_OK (chb_calendar_advance, campaign, MIN (stride, end - campaign->today), attendance, &halt);
      before.deeds = chb_mark_now (campaign).deeds;
      debts_due += chb_kind (chb_calendar_alarm (campaign, &before)) == CHB_KIND_DEBT ? 1 : 0;
      if (!reopens)
        continue;
      xml = chb_test_xml (campaign);
      g_object_unref (campaign);
      CHB_ASSERT_OK (campaign = chb_test_load_xml, xml);
    }
  g_assert_cmpint (debts_due, ==, 1);
  assert_eventful (campaign);
  return chb_test_xml (campaign);
}

static void
sixty_days_at_once_are_sixty_single_days (void)
{
  for (ChbAttendance attendance = CHB_TABLE_PRESENT; attendance <= CHB_TABLE_ABSENT; attendance++)
    {
      g_autofree char *at_once = pass (DAYS, attendance, FALSE);

      CHB_ASSERT_GIVES (pass (1, attendance, FALSE), at_once);
      CHB_ASSERT_GIVES (pass (1, attendance, TRUE), at_once);
      CHB_ASSERT_GIVES (pass (7, attendance, TRUE), at_once);
    }
}

/* The GM takes each happening that time stops for. */
static char *
pass_with_happenings (int seed, int stride, int *taken)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
  ChbKnight *player;
  ChbRecord *halt;
  ChbDate end;

  CHB_ASSERT_OK (chb_calendar_advance, campaign, DAYS, CHB_TABLE_ABSENT, &halt);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "happenings.demand", "100");
  player = chb_test_plain (campaign, "Aldo");
  chb_test_edit (player, "player", "yes");
  CHB_ASSERT_OK (chb_pastime_choose, player, CHB_PASTIME_TRAVEL, "", FALSE);
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (chb_test_veteran (campaign, "Lender")), chb_id (player),
                 CHB_POUND, seed, "");
  for (end = campaign->today + DAYS; campaign->today < end;)
    {
      CHB_ASSERT_OK (chb_calendar_advance, campaign, MIN (stride, end - campaign->today), CHB_TABLE_PRESENT,
                     &halt);
      if (chb_kind (halt) == CHB_KIND_DEED && chb_happening_take ((ChbDeed *) halt, NULL, NULL))
        (*taken)++;
    }
  chb_test_assert_sound (campaign);
  return chb_test_xml (campaign);
}

static void
happenings_come_on_the_same_days_at_any_stride (void)
{
  for (int seed = 1; seed <= 10; seed++)
    {
      int taken = 0;
      g_autofree char *at_once = pass_with_happenings (seed, DAYS, &taken);

      g_assert_cmpint (taken, >, 0);
      CHB_ASSERT_GIVES (pass_with_happenings (seed, 1, &taken), at_once);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (sixty_days_at_once_are_sixty_single_days);
  CHB_ADD_TEST (happenings_come_on_the_same_days_at_any_stride);
  return g_test_run ();
}
