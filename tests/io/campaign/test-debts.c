/* Terms, lenders and default, with the campaign's file as the witness of what has changed. */
#include "campaign/chb-chronicle.h"
#include "campaign/chb-ledger-as-of.h"
#include "campaign/lives/chb-lenders.h"
#include "campaign/lives/chb-matters.h"
#include "model/realm/chb-tie.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-haggling.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-realm.h"
#include "play/realm/chb-succession.h"
#include "play/text/chb-debt-text.h"
#include "support/chb-test-acts.h"
#include "support/chb-test-io.h"

#define PENCE(n) ((ChbMoney) ((n) *4))

typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *lender, *debtor, *friend;
  gpointer horse; /* the debtor's, worth 360d */
} Scene;

static void
clear_scene (Scene *scene)
{
  chb_test_assert_sound (scene->campaign);
  g_object_unref (scene->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, clear_scene)

static void
pass (ChbCampaign *campaign, int days)
{
  CHB_ASSERT_OK (chb_calendar_advance, campaign, days, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
}

/* Just after the incomes, when nothing else is to happen for months. */
static Scene
set_scene (gboolean debtor_is_player)
{
  ChbCampaign *campaign = chb_test_campaign (1);
  Scene scene = { campaign };

  pass (campaign, chb_date (CHB_USUAL_YEAR, 7, 2) - campaign->today);
  scene.lender = chb_test_veteran (campaign, "Odo");
  scene.debtor = chb_test_plain (campaign, "Bren");
  scene.friend = chb_test_plain (campaign, "Cerys");
  chb_equip (scene.debtor, CHB_KIT_POOR);
  chb_test_stop_ageing (campaign);
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "switches.happenings", "no");
  chb_test_edit (scene.debtor, "player", debtor_is_player ? "yes" : "no");
  scene.horse = chb_possessions_find_role (scene.debtor, CHB_ROLE_RIDING_HORSE);
  g_assert_cmpint (chb_possession_price (scene.horse), ==, PENCE (360));
  return scene;
}

static ChbDebt *
lend (const Scene *scene, ChbMoney amount, int days, ChbDebtTerms terms, GError **error)
{
  return chb_loan_make (scene->campaign,
                        &(ChbLoan){ chb_id (scene->lender), chb_id (scene->debtor), amount, days, terms },
                        error);
}

static ChbDebt *
lent (const Scene *scene, ChbMoney amount, int days, ChbDebtTerms terms)
{
  ChbDebt *debt = NULL;

  CHB_ASSERT_OK (debt = lend, scene, amount, days, terms);
  return debt;
}

static void
spend_all (const ChbKnight *person)
{
  CHB_ASSERT_OK (chb_pay_by_hand, chb_campaign_of (person), chb_id (person), CHB_ACCOUNT_WORLD,
                 chb_knight_balance (person), "");
}

static guint
refusals (const ChbKnight *person)
{
  return chb_refusals_for_tournament (chb_tournament_coming (chb_campaign_of (person)), person)
         & CHB_BIT (CHB_REFUSAL_DENOUNCED);
}

static void
the_worked_case_comes_out_to_the_farthing (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbDebt *debt =
      lent (&scene, PENCE (480), 90, (ChbDebtTerms){ 2 * CHB_PERCENT, .pledge = chb_id (scene.horse) });
  g_autoptr (GArray) schedule = chb_obligation_schedule (debt);

  g_assert_cmpint (g_array_index (schedule, ChbInstalment, 0).sum, ==, PENCE (508.75));
  pass (scene.campaign, 29);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (480));
  pass (scene.campaign, 61);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (508.75));
  pass (scene.campaign, 29);
  g_assert_true (chb_parent (scene.horse) == scene.debtor);
  g_assert_false (refusals (scene.debtor));
  pass (scene.campaign, 1);
  g_assert_cmpint (debt->amount + debt->credit.accrued, ==, PENCE (518.25));
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (158.25));
  g_assert_true (chb_parent (scene.horse) == scene.lender);
  g_assert_cmpint (scene.debtor->renown, ==, -3);
  g_assert_true (refusals (scene.debtor));
  g_assert_true (chb_are_rivals (scene.lender, scene.debtor));
  CHB_ASSERT_OK (chb_pay_by_hand, scene.campaign, CHB_ACCOUNT_WORLD, chb_id (scene.debtor), PENCE (158.25),
                 "");
  CHB_ASSERT_OK (chb_repay, debt, PENCE (158.25));
  g_assert_false (refusals (scene.debtor));
}

static ChbDeed *
offer (const Scene *scene, ChbDeedKind what)
{
  ChbDeed *deed = chb_deed_latest (scene->debtor, what);

  g_assert_true (deed && chb_matter_is_for_the_gm (deed));
  return deed;
}

static void
the_gm_is_offered_each_step (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbDebt *debt = lent (&scene, PENCE (1000), 1,
                        (ChbDebtTerms){ .pledge = chb_id (scene.horse), .surety = chb_id (scene.friend) });
  ChbDate start = scene.campaign->today;
  const ChbDebt *to_friend;

  g_assert_true (chb_test_advance (scene.campaign, 99) == debt);
  g_assert_true (chb_test_advance (scene.campaign, 99) == offer (&scene, CHB_DEED_FORECLOSURE));
  CHB_ASSERT_OK (chb_matter_answer, offer (&scene, CHB_DEED_FORECLOSURE), FALSE);
  chb_test_advance (scene.campaign, 99);
  g_assert_cmpint (scene.campaign->today, ==, start + 61);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (1000));

  CHB_ASSERT_OK (chb_matter_answer, offer (&scene, CHB_DEED_FORECLOSURE), TRUE);
  CHB_ASSERT_OK (chb_matter_answer, offer (&scene, CHB_DEED_SURETY), TRUE);
  to_friend = CHB_FIRST_OF (ChbDebt, scene.friend);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (1000 - 360 - 360));
  g_assert_cmpuint (to_friend->debtor, ==, chb_id (scene.debtor));
  g_assert_cmpint (to_friend->amount, ==, PENCE (360));
  g_assert_false (refusals (scene.debtor));
  CHB_ASSERT_OK (chb_matter_answer, offer (&scene, CHB_DEED_DENUNCIATION), TRUE);
  g_assert_true (refusals (scene.debtor));
  CHB_ASSERT_OK (chb_obligation_relent, debt, scene.campaign->today + 10);
  g_assert_false (refusals (scene.debtor));
}

/* By day 60, two instalments of the three have been missed. */
static void
with_nobody_to_ask_a_player_pays_or_serves_rather_than_default (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  const ChbDebt *in_parts = lent (&scene, PENCE (300), 90, (ChbDebtTerms){ 0, 3, 30 });
  const ChbDebt *in_days = lent (&scene, PENCE (100), 30, (ChbDebtTerms){ .service = 20 });
  g_autofree char *told = NULL;

  pass (scene.campaign, 59);
  g_assert_cmpint (in_parts->paid, ==, 0);
  pass (scene.campaign, 1);
  g_assert_cmpint (in_parts->paid, ==, PENCE (200));
  g_assert_cmpint (chb_debt_outstanding (in_days), ==, 0);
  g_assert_false (refusals (scene.debtor));
  told = chb_test_news (chb_chronicle (scene.debtor, &chb_gm_viewer));
  CHB_ASSERT_HAS (told, "the 16s 8d that is overdue");
}

static void
missed_instalments_are_paid_from_an_income (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  const ChbDebt *debt = lent (&scene, PENCE (200), 600, (ChbDebtTerms){ 0, 2, 280 });

  chb_test_edit (scene.debtor, "barred", "yes");
  pass (scene.campaign, 319);
  spend_all (scene.debtor);
  pass (scene.campaign, 39);
  g_assert_true (refusals (scene.debtor));
  pass (scene.campaign, 1);
  g_assert_cmpint (debt->paid, ==, PENCE (200));
  g_assert_false (refusals (scene.debtor));
}

static void
withdraw (gpointer record)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), "Correction");

  chb_obligation_unwind (record);
  chb_remove (record);
  chb_change_commit (change);
}

static void
a_rivalry_goes_with_the_last_denunciation_that_is_withdrawn (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbRansom *ransom = NULL;
  ChbDebt *debt = NULL;

  spend_all (scene.debtor);
  CHB_ASSERT_OK (ransom = chb_ransom_enter, scene.debtor, scene.lender, CHB_POUND, scene.campaign->today, "");
  {
    g_autoptr (ChbChange) change = chb_change_begin (scene.campaign, "Debt");

    debt = chb_debt_add (scene.campaign, chb_id (scene.debtor), chb_id (scene.lender), CHB_POUND, 5);
    chb_change_commit (change);
  }
  pass (scene.campaign, 35);
  g_assert_cmpint (scene.debtor->renown, ==, -6);
  withdraw (ransom);
  g_assert_true (chb_are_rivals (scene.lender, scene.debtor));
  withdraw (debt);
  g_assert_false (chb_are_rivals (scene.lender, scene.debtor));
  g_assert_cmpint (scene.debtor->renown, ==, 0);
}

static void
a_dear_pledge_leaves_change (void)
{
  g_auto (Scene) scene = set_scene (FALSE);
  const ChbDebt *debt = lent (&scene, PENCE (100), 1, (ChbDebtTerms){ .pledge = chb_id (scene.horse) });

  spend_all (scene.debtor);
  pass (scene.campaign, 31);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, 0);
  g_assert_cmpint (chb_knight_balance (scene.debtor), ==, PENCE (260));
}

static void
a_pledge_stays_with_its_owner_until_it_is_free (void)
{
  g_auto (Scene) scene = set_scene (FALSE);
  ChbDebt *debt = lent (&scene, PENCE (10), 90, (ChbDebtTerms){ .pledge = chb_id (scene.horse) });

  CHB_ASSERT_REFUSED ("pledged", chb_hand_over, scene.horse, 1, NULL, 1);
  CHB_ASSERT_REFUSED ("pledged", chb_lend_gear, scene.horse, 1, scene.friend);
  CHB_ASSERT_OK (chb_ransom_enter, scene.debtor, scene.friend, 100 * CHB_POUND, debt->due, "");
  chb_ransoms_settle_automatically (scene.campaign, CHB_TABLE_ABSENT);
  chb_outfit (scene.debtor, CHB_KIT_NONE);
  g_assert_true (chb_parent (scene.horse) == scene.debtor);
  CHB_ASSERT_OK (chb_obligation_forgive, debt, PENCE (10));
  CHB_ASSERT_OK (chb_hand_over, scene.horse, 1, NULL, 1);
}

/* 3 on 300d, 2 on 200d and 1 on 100d. */
static void
instalments_are_paid_on_their_days (void)
{
  g_auto (Scene) scene = set_scene (FALSE);
  const ChbDebt *debt = lent (&scene, PENCE (300), 90, (ChbDebtTerms){ CHB_PERCENT, 3, 30 });
  g_autoptr (GArray) schedule = chb_obligation_schedule (debt);
  static const int pence[] = { 100, 100, 106 };

  g_assert_cmpuint (schedule->len, ==, 3);
  for (guint i = 0; i < schedule->len; i++)
    {
      const ChbInstalment *each = &g_array_index (schedule, ChbInstalment, i);
      ChbMoney before = debt->paid;

      g_assert_cmpint (each->date, ==, debt->date + 30 * (i + 1));
      g_assert_cmpint (each->sum, ==, PENCE (pence[i]));
      pass (scene.campaign, each->date - scene.campaign->today);
      g_assert_cmpint (debt->paid, ==, before);
      pass (scene.campaign, 1);
      g_assert_cmpint (debt->paid - before, ==, each->sum);
    }
  g_assert_cmpint (chb_debt_outstanding (debt), ==, 0);
}

static void
service_works_a_debt_off (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbDebt *debt = lent (&scene, PENCE (100), 60, (ChbDebtTerms){ .service = 40 });

  CHB_ASSERT_REFUSED ("40 days", chb_obligation_serve, debt, 41);
  CHB_ASSERT_OK (chb_obligation_serve, debt, 10);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (75));
  CHB_ASSERT_OK (chb_obligation_serve, debt, 30);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, 0);
  g_assert_cmpint (debt->paid, ==, 0);
}

static void
automatic_knights_give_two_years (void)
{
  g_auto (Scene) scene = set_scene (FALSE);

  chb_test_edit (scene.debtor, "starred", "yes");
  chb_test_edit (scene.debtor, "barred", "yes");
  CHB_ASSERT_OK (chb_ransom_enter, scene.debtor, scene.lender, 1000 * CHB_POUND, scene.campaign->today, "");
  pass (scene.campaign, 2 * CHB_DAYS_IN_YEAR - 1);
  g_assert_false (refusals (scene.debtor));
  pass (scene.campaign, 1);
  g_assert_true (refusals (scene.debtor));
}

static void
terms_that_make_no_sense_are_refused (void)
{
  g_auto (Scene) scene = set_scene (FALSE);
  ChbDebt *debt = lent (&scene, 2, 30, (ChbDebtTerms){ .pledge = chb_id (scene.horse) });
  g_autofree char *before = chb_test_xml (scene.campaign);
  const struct
  {
    const char *words;
    ChbDebtTerms terms;
  } cases[] = {
    { "0 to 100", { -1 } },
    { "already be past", { 0, 3, 30 } },
    { "less than a farthing", { 0, 9, 1 } },
    { "days apart", { 0, 2, 0 } },
    { "too few days", { .service = 31 } },
    { "place of coin", { 1, .service = 1 } },
    { "already pledged", { .pledge = chb_id (scene.horse) } },
    { "does not own", { .pledge = chb_id (CHB_FIRST_OF (ChbHorse, scene.friend)) } },
    { "lance", { .pledge = chb_id (chb_knight_lance (scene.debtor)) } },
    { "Only a horse", { .pledge = chb_id (scene.friend) } },
    { "someone other", { .surety = chb_id (scene.debtor) } },
    { "someone other", { .surety = chb_id (scene.lender) } },
  };
  int interest;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    CHB_ASSERT_REFUSED (cases[i].words, lend, &scene, 8, 30, cases[i].terms);
  CHB_ASSERT_REFUSED ("in the past", chb_obligation_agree, debt, debt->date - 1, &(ChbDebtTerms){ 0 }, "");
  CHB_ASSERT_REFUSED ("still owed", chb_obligation_forgive, debt, 3);
  CHB_ASSERT_REFUSED ("Nobody is denounced", chb_obligation_relent, debt, debt->due);
  chb_test_assert_same_lines (chb_test_xml (scene.campaign), before);
  for (const char *const *text = CHB_ARGV ("-1", "101", "1.234", "1e1", "two", "%"); *text; text++)
    CHB_ASSERT_REFUSED ("percentage", chb_interest_parse, *text, &interest);
  CHB_ASSERT_OK (chb_interest_parse, "0,29%", &interest);
  g_assert_cmpint (interest, ==, 29);
}

static void
a_liege_and_the_usurer_have_their_own_terms (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbLoan loan = { 0, chb_id (scene.debtor), PENCE (300), 30 };
  const ChbDebt *debt = NULL;

  CHB_ASSERT_REFUSED ("no liege", chb_borrow_from_liege, scene.campaign, &loan);
  CHB_ASSERT_OK (chb_realm_set_liege, scene.debtor, scene.lender);
  CHB_ASSERT_OK (chb_borrow_from_liege, scene.campaign, &loan);
  CHB_ASSERT_REFUSED ("at most 5s", chb_borrow_from_liege, scene.campaign, &loan);
  loan.terms.interest = chb_usurer_interest (scene.campaign);
  CHB_ASSERT_REFUSED ("without interest", chb_borrow_from_liege, scene.campaign, &loan);
  CHB_ASSERT_REFUSED ("pledge", chb_borrow_from_usurer, scene.campaign, &loan);
  g_assert_null (chb_usurer (scene.campaign));
  loan.terms.pledge = chb_id (scene.horse);
  CHB_ASSERT_OK (debt = chb_borrow_from_usurer, scene.campaign, &loan);
  g_assert_cmpuint (debt->creditor, ==, chb_id (chb_usurer (scene.campaign)));
  pass (scene.campaign, 30);
  g_assert_cmpint (chb_debt_outstanding (debt), ==, PENCE (306));

  loan = (ChbLoan){ debt->creditor, chb_id (scene.friend), PENCE (10), 30 };
  CHB_ASSERT_REFUSED ("pledge", chb_borrow, scene.campaign, &loan);
  loan.creditor = chb_id (scene.debtor);
  CHB_ASSERT_OK (chb_borrow, scene.campaign, &loan);
}

static void
goods_are_bought_on_credit (void)
{
  g_auto (Scene) scene = set_scene (TRUE);

  CHB_ASSERT_OK (chb_sell_on_credit, scene.horse, 1, scene.friend, PENCE (999), 30);
  CHB_ASSERT_OK (chb_buy_on_credit, scene.friend, chb_test_gear ("broadsword"), 1, PENCE (1), 30);
  g_assert_true (chb_parent (scene.horse) == scene.friend);
  g_assert_cmpint (chb_knight_balance (scene.friend), ==, PENCE (360));
  g_assert_cmpint (chb_debts_as_of (scene.friend, NULL), ==, PENCE (1000));
}

static void
each_level_of_haggling_moves_a_tenth (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbHaggler captive = { "will", "5" }, captor = { "will", "99" };
  ChbRansom *ransom = NULL;

  CHB_ASSERT_OK (ransom = chb_ransom_enter, scene.debtor, scene.lender, PENCE (480), scene.campaign->today,
                 "");
  CHB_ASSERT_OK (chb_haggle, ransom, &captive, &captor);
  g_assert_cmpint (ransom->amount, ==, PENCE (384));
  CHB_ASSERT_REFUSED ("already", chb_haggle, ransom, &captive, &captor);
}

static void
terms_pass_to_an_heir_and_come_back (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  const ChbDebt *debt =
      lent (&scene, PENCE (480), 90, (ChbDebtTerms){ 2 * CHB_PERCENT, .pledge = chb_id (scene.horse) });

  pass (scene.campaign, 45);
  chb_test_edit (scene.debtor, "state", "dead");
  CHB_ASSERT_OK (chb_estate_settle, scene.debtor, scene.friend);
  pass (scene.campaign, 45);
  g_assert_cmpint (chb_debts_as_of (scene.friend, NULL), ==, PENCE (508.75));
  g_assert_true (chb_pledged_for (scene.horse) == CHB_FIRST_OF (ChbDebt, scene.friend));
  chb_test_edit (scene.debtor, "state", "active");
  g_assert_true (chb_pledged_for (scene.horse) == debt);
}

static void
a_closed_year_keeps_its_terms (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  ChbDebt *debt =
      lent (&scene, PENCE (2000), 360, (ChbDebtTerms){ 2 * CHB_PERCENT, .pledge = chb_id (scene.horse) });
  const ChbTournament *tournament = chb_tournament_coming (scene.campaign);
  g_autofree char *terms = chb_describe_terms (&chb_gm_viewer, debt);
  g_autofree ChbDebt *then = NULL;
  ChbMoney owed;

  spend_all (scene.debtor);
  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  owed = chb_debt_outstanding (debt);
  pass (scene.campaign, 90);
  g_assert_true (refusals (scene.debtor));
  CHB_ASSERT_OK (chb_obligation_forgive, debt, 1);
  CHB_ASSERT_OK (chb_obligation_agree, debt, scene.campaign->today + 99, &(ChbDebtTerms){ 0, 2, 9 }, "");
  g_assert_false (refusals (scene.debtor));
  then = chb_debt_as_of (debt, tournament);
  g_assert_cmpint (chb_debt_outstanding (then), ==, owed);
  CHB_ASSERT_GIVES (chb_describe_terms (&chb_gm_viewer, then), terms);
}

static void
a_disguise_hides_a_default (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  g_autofree char *told = NULL, *seen = NULL;

  chb_test_edit (scene.debtor, "alias", "The Grey Knight");
  lent (&scene, PENCE (480), 0, (ChbDebtTerms){ 0 });
  spend_all (scene.debtor);
  pass (scene.campaign, 30);
  told = chb_test_news (chb_chronicle (scene.lender, &chb_gm_viewer));
  seen = chb_test_news (chb_chronicle (scene.lender, &(ChbViewer){ 0 }));
  CHB_ASSERT_HAS (told, "is denounced by");
  CHB_ASSERT_LACKS (seen, "denounced");
}

static void
an_old_campaign_does_not_default_at_once (void)
{
  g_auto (Scene) scene = set_scene (TRUE);
  g_autoptr (ChbCampaign) old = NULL;
  g_autofree char *xml = NULL, *of_format_1 = NULL;

  CHB_ASSERT_OK (chb_ransom_enter, scene.debtor, scene.lender, CHB_POUND, scene.campaign->today, "");
  spend_all (scene.debtor);
  pass (scene.campaign, 29);
  xml = chb_test_xml (scene.campaign);
  of_format_1 = chb_test_replace (xml, " version=\"2\"", " version=\"1\"");
  CHB_ASSERT_OK (old = chb_test_load_xml, of_format_1);
  pass (old, 29);
  g_assert_false (CHB_FIRST (ChbRansom, old)->credit.denounced);
  pass (old, 1);
  g_assert_true (CHB_FIRST (ChbRansom, old)->credit.denounced);
}

static ChbCampaign *
make_indebted (int seed, int acts)
{
  ChbCampaign *campaign = chb_test_campaign (seed);
  ChbRng rng = chb_rng_new (seed, "debts");

  CHB_ASSERT_OK (chb_generate_people, campaign, 8, 0);
  for (int i = 0; i <= seed % 4; i++)
    chb_test_edit (CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, i + 1)), "player", "yes");
  for (int i = 0; i < acts; i++)
    chb_test_deal_at_random (campaign, &rng);
  return campaign;
}

static void
sixty_days_at_once_are_sixty_single_days (void)
{
  int defaults = 0;

  for (int seed = 0; seed < 4; seed++)
    {
      g_autoptr (ChbCampaign) at_once = make_indebted (seed, 60);
      g_autoptr (ChbCampaign) singly = make_indebted (seed, 60);
      ChbDate start = at_once->today;
      g_autofree char *expected = NULL;

      pass (at_once, 60);
      for (int day = 0; day < 60; day++)
        pass (singly, 1);
      expected = chb_test_xml (at_once);
      chb_test_assert_same_lines (chb_test_xml (singly), expected);
      CHB_FOREACH (ChbDeed, deed, at_once)
        defaults += chb_deed_is_of_a_default (deed) && deed->date > start ? 1 : 0;
    }
  g_assert_cmpint (defaults, >, 0);
}

static void
meddle (ChbCampaign *campaign, ChbRng *rng)
{
  ChbKnight *person = CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, chb_rng_die (rng, 8)));
  int roll = chb_rng_die (rng, 20);

  if (roll == 1)
    chb_test_edit (person, "state", person->state == CHB_STATE_DEAD ? "active" : "dead");
  else if (roll <= 3)
    chb_calendar_advance (campaign, chb_rng_die (rng, 40), roll == 2 ? CHB_TABLE_PRESENT : CHB_TABLE_ABSENT,
                          &(ChbRecord *){ NULL }, NULL);
  else if (roll == 4 && chb_history_undo_name (campaign))
    chb_history_undo (campaign);
  else if (roll == 5 && chb_history_redo_name (campaign))
    chb_history_redo (campaign);
  else
    chb_test_deal_at_random (campaign, rng);
}

static void
the_books_balance_after_any_acts_and_their_undoing (void)
{
  gboolean seen[CHB_N_DEED_KINDS] = { 0 };

  for (int seed = 0; seed < (g_test_thorough () ? 80 : 12); seed++)
    {
      g_autoptr (ChbCampaign) campaign = make_indebted (seed, 0);
      g_autoptr (ChbCampaign) reopened = NULL;
      g_autofree char *first = chb_test_xml (campaign), *last = NULL;
      ChbRng rng = chb_rng_new (seed, "meddling");

      chb_history_reset (campaign, TRUE);
      for (int i = 0; i < 150; i++)
        {
          meddle (campaign, &rng);
          chb_test_assert_sound (campaign);
        }
      CHB_FOREACH (ChbDeed, deed, campaign)
        seen[deed->what] = TRUE;
      last = chb_test_xml (campaign);
      CHB_ASSERT_OK (reopened = chb_test_load_xml, last);
      chb_test_assert_same_lines (chb_test_xml (reopened), last);
      while (chb_history_undo_name (campaign))
        {
          chb_history_undo (campaign);
          chb_test_assert_sound (campaign);
        }
      chb_test_assert_same_lines (chb_test_xml (campaign), first);
    }
  for (ChbDeedKind what = CHB_DEED_NEW_TERMS; what <= CHB_DEED_RELENTING; what++)
    if (!seen[what])
      g_test_fail_printf ("No act led to a deed of kind %d", what);
}

static void
few_are_denounced_in_thirty_years (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  int most = 0;

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, g_test_thorough () ? 300 : 100, 0);
  chb_history_reset (campaign, FALSE);
  for (int month = 0; month < 30 * 12; month++)
    {
      int denounced = 0;

      pass (campaign, CHB_DAYS_IN_MONTH);
      CHB_FOREACH (ChbKnight, person, campaign)
        denounced += chb_denounced_for (person) ? 1 : 0;
      g_assert_cmpint (denounced * 20L, <, chb_count_knights_in_play (campaign));
      most = MAX (most, denounced);
    }
  g_test_message ("At most %d were denounced at once", most);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_worked_case_comes_out_to_the_farthing);
  CHB_ADD_TEST (the_gm_is_offered_each_step);
  CHB_ADD_TEST (with_nobody_to_ask_a_player_pays_or_serves_rather_than_default);
  CHB_ADD_TEST (missed_instalments_are_paid_from_an_income);
  CHB_ADD_TEST (a_rivalry_goes_with_the_last_denunciation_that_is_withdrawn);
  CHB_ADD_TEST (a_dear_pledge_leaves_change);
  CHB_ADD_TEST (a_pledge_stays_with_its_owner_until_it_is_free);
  CHB_ADD_TEST (instalments_are_paid_on_their_days);
  CHB_ADD_TEST (service_works_a_debt_off);
  CHB_ADD_TEST (automatic_knights_give_two_years);
  CHB_ADD_TEST (terms_that_make_no_sense_are_refused);
  CHB_ADD_TEST (a_liege_and_the_usurer_have_their_own_terms);
  CHB_ADD_TEST (goods_are_bought_on_credit);
  CHB_ADD_TEST (each_level_of_haggling_moves_a_tenth);
  CHB_ADD_TEST (terms_pass_to_an_heir_and_come_back);
  CHB_ADD_TEST (a_closed_year_keeps_its_terms);
  CHB_ADD_TEST (a_disguise_hides_a_default);
  CHB_ADD_TEST (an_old_campaign_does_not_default_at_once);
  CHB_ADD_TEST (sixty_days_at_once_are_sixty_single_days);
  CHB_ADD_TEST (the_books_balance_after_any_acts_and_their_undoing);
  CHB_ADD_TEST (few_are_denounced_in_thirty_years);
  return g_test_run ();
}
