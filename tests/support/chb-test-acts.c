#include "support/chb-test-acts.h"
#include "model/papers/chb-wording.h"
#include "model/store/chb-change.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/tournament/chb-pairings.h"
#include "play/tourney/chb-guests.h"
#include "play/tourney/chb-tourney-design.h"

#include "campaign/chb-agenda.h"
#include "campaign/chb-amendment.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-house-rules.h"
#include "campaign/chb-loose-ends.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-recap.h"
#include "campaign/lives/chb-lenders.h"
#include "campaign/lives/chb-matters.h"
#include "campaign/months/chb-awards.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/chb-melee-teams.h"
#include "model/records/chb-debt.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-purse.h"
#include "play/bouts/chb-battle-system.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-wagers.h"
#include "play/odds/chb-betting.h"
#include "play/people/chb-haggling.h"
#include "play/people/chb-lasting-harm.h"
#include "play/people/chb-skill-edits.h"
#include "play/people/chb-skill-rolls.h"
#include "play/people/chb-treatment.h"
#include "play/people/chb-wound-care.h"
#include "play/tournament/chb-battle.h"

typedef struct
{
  ChbCampaign *campaign;
  ChbRng *rng;
  ChbEvent *event;
  ChbKnight *person, *other;
  int n; /* from 0 to 999, for the act to use as it likes */
} Act;

static gpointer
any (const Act *act, ChbKind kind)
{
  int count = (int) chb_campaign_count (act->campaign, kind);
  g_autoptr (GObject) record = g_list_model_get_item (chb_campaign_list (act->campaign, kind),
                                                      (guint) chb_rng_die (act->rng, count) - 1);

  return record;
}

static void
edit (const Act *act)
{
  static const char *const edits[][2] = { { "name", CHB_AWKWARD_TEXT },
                                          { "name", " " },
                                          { "alias", "The\tStranger" },
                                          { "notes", " a\n\tb\\n\001 " },
                                          { "notes", "" },
                                          { "player", "yes" },
                                          { "player", "no" },
                                          { "starred", "yes" },
                                          { "rank", "earl" },
                                          { "rank", "commoner" },
                                          { "endurance", "3" },
                                          { "strength", "31" },
                                          { "outlaw", "yes" },
                                          { "state", "retired" },
                                          { "state", "active" } };
  const char *const *chosen = edits[act->n % G_N_ELEMENTS (edits)];

  chb_edit (act->person, chb_fields_find (chb_record_info (act->person)->fields, chosen[0]), chosen[1], NULL);
}

static void
change_a_rule (const Act *act)
{
  static const char *const rules[][2] = { { "joust.passes", "1" },       { "joust.passes", "10" },
                                          { "aim.body.cost", "7" },      { "ranks.landless.fee", "500d" },
                                          { "ranks.earl.share", "100" }, { "switches.splinters", "no" } };

  if (act->n % 7 == 6)
    chb_reset_house_rules (act->campaign, NULL, NULL);
  else
    chb_test_house_rule (act->campaign, rules[act->n % 7][0], rules[act->n % 7][1], NULL);
}

static void
trade (const Act *act)
{
  static const char *const wares[] = { "jousting-lance", "war-horse", "kite-shield", "great-helm",
                                       "broadsword" };
  static const ChbKind kinds[] = { CHB_KIND_HORSE, CHB_KIND_WEAPON, CHB_KIND_ARMOUR, CHB_KIND_ITEM };
  gpointer thing = any (act, kinds[act->n % 4]);
  ChbDebt *debt = any (act, CHB_KIND_DEBT);

  switch (chb_rng_die (act->rng, 7))
    {
    case 1:
      chb_buy (act->person, chb_test_gear (wares[act->n % 5]), 1 + act->n % 2, act->n, NULL, NULL);
      break;
    case 2:
      chb_equip (act->person, (ChbKit) (act->n % CHB_N_KITS));
      break;
    case 3:
      chb_pay_by_hand (act->campaign, chb_id (act->person), chb_id (act->other), act->n, "Dice", NULL);
      break;
    case 4:
      chb_lend (act->campaign, CHB_ACCOUNT_WORLD, chb_id (act->person), act->n, 30, "Loan", NULL);
      break;
    case 5:
      if (debt)
        chb_repay (debt, act->n, NULL);
      break;
    default:
      if (thing && act->n % 4 == 1)
        chb_lend_gear (thing, 1, act->other, NULL);
      else if (thing && act->n % 8 == 2)
        chb_stow (thing, chb_possession_is_worn (thing));
      else if (thing && !chb_call_back (thing, NULL))
        chb_hand_over (thing, 1, act->n % 3 ? act->other : NULL, act->n, NULL);
    }
}

static void
bargain (const Act *act)
{
  ChbRansom *ransom = any (act, CHB_KIND_RANSOM);
  ChbGoods horse = { ransom ? CHB_FIRST_OF (ChbHorse, chb_ransom_captive (ransom)) : NULL, 1, act->n };

  switch (ransom ? chb_rng_die (act->rng, 5) : 1)
    {
    case 1:
      chb_ransom_enter (act->person, act->other, (ChbMoney) act->n * CHB_PENNY, act->campaign->today + 60,
                        "Ambush", NULL);
      break;
    case 2:
      chb_ransom_renegotiate (ransom, (ChbMoney) act->n * CHB_PENNY, ransom->due + 1, "", NULL);
      break;
    case 3:
      chb_ransom_pardon (ransom, act->n, NULL);
      break;
    case 4:
      chb_ransom_settle (ransom, &(ChbSettlement){ act->n, &horse, horse.thing ? 1 : 0, 0 }, NULL);
      break;
    default:
      chb_ransoms_settle_automatically (act->campaign, CHB_TABLE_PRESENT);
    }
}

static ChbDebtTerms
any_terms (const Act *act, const ChbKnight *debtor)
{
  ChbRng *rng = act->rng;
  ChbDebtTerms terms = { .interval = 5 };

  if (chb_rng_die (rng, 5) == 1)
    terms.service = chb_rng_die (rng, 9);
  else
    {
      terms.interest = chb_rng_die (rng, 2) == 1 ? chb_rng_die (rng, 500) : 0;
      terms.instalments = chb_rng_die (rng, 3);
    }
  if (debtor && chb_rng_die (rng, 2) == 1)
    terms.pledge = chb_id (
        chb_record_nth_referrer (debtor, act->n % 2 ? CHB_KIND_HORSE : CHB_KIND_ARMOUR, (guint) act->n % 3));
  if (chb_rng_die (rng, 2) == 1)
    terms.surety = chb_id (any (act, CHB_KIND_KNIGHT));
  return terms;
}

static void
open_debt (const Act *act)
{
  ChbLoan loan = { chb_id (act->other), chb_id (act->person),         (ChbMoney) act->n * 9,
                   act->n % 40,         any_terms (act, act->person), "Loan" };
  int roll = chb_rng_die (act->rng, 5);
  /* Borrowing and spending it are one act here, as the tests of undo expect. */
  g_autoptr (ChbChange) change = chb_change_begin (act->campaign, "Debt");

  if (roll == 1)
    chb_ransom_enter (act->person, act->other, loan.amount * 9, act->campaign->today + loan.days, "", NULL);
  else if (roll == 2)
    chb_buy_on_credit (act->person, chb_test_gear ("broadsword"), 1, loan.amount * 9, loan.days, NULL);
  else if ((roll == 3 ? chb_borrow_from_usurer : chb_loan_make) (act->campaign, &loan, NULL)
           && act->n % 3 > 0)
    chb_pay_by_hand (act->campaign, loan.debtor, CHB_ACCOUNT_WORLD, chb_knight_balance (act->person), "",
                     NULL);
  chb_change_commit (change);
}

static void
deal (const Act *act)
{
  gpointer record = any (act, act->n % 3 ? CHB_KIND_DEBT : CHB_KIND_RANSOM);
  ChbDeed *offer = chb_campaign_next_open (act->campaign, CHB_ID (CHB_KIND_DEED, 0));
  ChbDate day = act->campaign->today + act->n % 50;
  ChbDebtTerms terms;

  switch (record ? chb_rng_die (act->rng, 8) : 8)
    {
    case 1:
      terms = any_terms (act, chb_obligation_debtor (record));
      chb_obligation_agree (record, day, &terms, "Agreed", NULL);
      break;
    case 2:
      chb_obligation_forgive (record, act->n, NULL);
      break;
    case 3:
      if (!chb_obligation_serve (record, 1, NULL) && chb_denounced_for (act->person))
        chb_obligation_relent (chb_denounced_for (act->person), day, NULL);
      break;
    case 4:
      if (chb_kind (record) == CHB_KIND_RANSOM)
        chb_haggle (record, &(ChbHaggler){ "will", "" }, &(ChbHaggler){ "riding", "" }, NULL);
      else
        chb_repay (record, act->n, NULL);
      break;
    case 5:
      if (offer && chb_deed_is_of_a_default (offer))
        chb_matter_answer (offer, act->n % 4 > 0, NULL);
      break;
    default:
      open_debt (act);
    }
}

static void
marshal (const Act *act)
{
  ChbEntrant *entrant = chb_entrant_find (chb_event_find (chb_parent (act->event), "melee"), act->person);

  switch (entrant ? chb_rng_die (act->rng, 4) : 0)
    {
    case 1:
      chb_melee_change_team (entrant, NULL);
      break;
    case 2:
      chb_melee_record_fate (entrant, act->other, act->n % 3, NULL);
      break;
    case 3:
      chb_melee_free_prisoner (entrant, NULL);
      break;
    case 4:
      chb_melee_name_champion (entrant, NULL);
      break;
    default:
      break;
    }
}

static void
manage_the_field (const Act *act)
{
  switch (chb_rng_die (act->rng, 9))
    {
    case 1:
      chb_add_person (act->campaign, "", (ChbRank) (act->n % CHB_N_RANKS), FALSE, NULL);
      break;
    case 2:
      chb_register_everyone (chb_parent (act->event), NULL);
      break;
    case 3:
      chb_enter (act->event, act->person, NULL);
      break;
    case 4:
      chb_strike_off (act->event, act->person, NULL);
      break;
    case 5:
      chb_waive (chb_parent (act->event), act->person, act->n % 2 ? 0x1FFFF & ~CHB_NEVER_WAIVED : 0, NULL);
      break;
    case 6:
      chb_draw (act->event, (ChbDrawMethod) (act->n % 2), NULL);
      break;
    case 7:
      chb_draw_swap (act->event, act->person, act->other, NULL);
      break;
    case 8:
      chb_set_standing (act->event, act->person, (ChbStanding) (act->n % 3), NULL);
      break;
    default:
      chb_test_wound (act->person, CHB_SEVERITY_MINOR, 1 + act->n % 10);
    }
}

static void
sit_at (const Act *act, ChbBout *bout)
{
  static const char *const answers[] = { "", "", "1", "2", "ms", "cf", "00", "17" };
  guint dropped;

  switch (chb_rng_die (act->rng, 10))
    {
    case 1:
      chb_table_take_back (bout, NULL);
      break;
    case 2:
      chb_table_overrule (bout, (guint) act->n % 21, answers[act->n % 8], &dropped, NULL);
      break;
    case 3:
      chb_table_set_asked (bout, (guint) act->n % 4, NULL);
      break;
    case 4:
      chb_table_adjust (bout, (ChbSide) (act->n % 2), &(ChbAdjustment){ act->n % 21 - 10, act->n % 5 },
                        &dropped, NULL);
      break;
    case 5:
      chb_play_bout (bout, NULL);
      break;
    default:
      if (!chb_table_accept (bout, NULL))
        chb_table_answer (bout, answers[act->n % 8], NULL);
    }
}

static void
play (const Act *act)
{
  ChbBout *bout = chb_bouts_first_open (act->event), *waiting;

  if (chb_owed_rolls_next (act->campaign))
    chb_test_roll (act->campaign, "");
  else if (!bout)
    chb_calendar_hold (chb_calendar_next (act->campaign), CHB_TABLE_PRESENT, &(ChbRecord *){ NULL }, NULL);
  else if (chb_bout_is_under_way (bout))
    sit_at (act, bout);
  else if (act->n % 5 == 0)
    chb_run_event (act->event, CHB_TABLE_PRESENT, CHB_RUN_ROUND, &waiting, NULL);
  else if (act->n % 5 == 1 && !chb_event_is_paired (act->event))
    chb_enter_score (bout, act->n % 3, NULL);
  else if (act->n % 5 == 1)
    chb_enter_outcome (bout, act->n % 3 ? chb_bout_person (bout, (ChbSide) (act->n % 2)) : NULL,
                       CHB_ENDING_UNHORSED, NULL);
  else
    chb_begin_bout (bout, (guint) act->n % 4, NULL);
}

static void
correct (const Act *act)
{
  ChbBout *bout = any (act, CHB_KIND_BOUT);

  if (bout)
    chb_correct (bout, (ChbCorrection) (act->n % 2), NULL);
}

static void
harm_or_mend (const Act *act, const ChbInjury *injury)
{
  CHB_FOREACH (ChbDeed, deed, act->campaign)
    if (act->n % 20 == 2 && chb_harm_stands (deed, NULL))
      {
        chb_harm_remove (deed, NULL);
        return;
      }
  chb_harm_enter (chb_parent (injury), (ChbAttribute) (act->n % CHB_N_ATTRIBUTES), act->n % 3 ? injury : NULL,
                  NULL);
}

static void
tend (const Act *act)
{
  ChbInjury *injury = any (act, CHB_KIND_INJURY);
  const ChbBout *bout = injury ? chb_campaign_find (act->campaign, injury->cause) : NULL;

  if (act->n % 10 == 5)
    chb_wound_enter (act->person,
                     &(ChbNewWound){ MAX (1, act->campaign->today - act->n % 13),
                                     (ChbAspect) (act->n / 10 % (CHB_ASPECT_ILLNESS + 1)),
                                     (ChbPlace) (act->n % CHB_N_PLACES), CHB_FLANK_LEFT,
                                     (ChbSeverity) (act->n % CHB_N_SEVERITIES), 1 + act->n % 29,
                                     CHB_AWKWARD_TEXT, CHB_PHYSICIAN_PEONI },
                     NULL);
  else if (!injury || act->n % 5 == 0)
    chb_test_wound (act->person, (ChbSeverity) (act->n % CHB_N_SEVERITIES), 1 + act->n % 30);
  else if (act->n % 15 == 1)
    chb_treat (chb_parent (injury), &(ChbTreatment){ chb_id (act->other), CHB_TREAT_ALL, .fee = act->n },
               NULL);
  else if (act->n % 10 == 2)
    harm_or_mend (act, injury);
  else if (act->n % 5 == 1)
    chb_wound_treat (injury, chb_id (act->other), act->n % 2, "", NULL);
  else if (act->n % 5 == 2)
    chb_wound_close (injury, NULL);
  else if (bout)
    chb_amend (bout,
               &(ChbAmendment){ "Amiss", &(ChbWoundAmendment){ injury, act->n % 9 }, 1, chb_id (act->person),
                                chb_id (act->other), act->n },
               NULL);
}

static void
keep_the_calendar (const Act *act)
{
  ChbOccasion *occasion = any (act, CHB_KIND_OCCASION);
  ChbDate date = act->campaign->today + act->n % 11;

  switch (act->n % 8)
    {
    case 0:
      chb_occasion_move (occasion, date, act->n % 3 > 0, NULL);
      break;
    case 1:
      if (!chb_occasion_restore (occasion, NULL))
        chb_occasion_drop (occasion, NULL);
      break;
    case 2:
      chb_tourney_plan (
          act->campaign,
          &(ChbTourneyPlan){ CHB_AWKWARD_TEXT, date, (guint) act->n / 8, act->n % 7, act->n % 150 }, NULL);
      break;
    case 3:
      chb_journal_write (act->campaign,
                         &(ChbNoteDraft){ " @[Odo](p1)\n\n\t- " CHB_AWKWARD_TEXT, date, act->n % 2, TRUE,
                                          (ChbRepeat) (act->n % (CHB_REPEAT_YEARLY + 1)) },
                         NULL);
      break;
    case 4:
      chb_journal_sum_up (act->campaign, NULL, CHB_AWKWARD_TEXT, act->n % 2 ? CHB_AWKWARD_TEXT : "", TRUE,
                          NULL);
      break;
    case 5:
      if (((const ChbTournament *) chb_parent (occasion))->lesser)
        chb_tournament_call_off (chb_parent (occasion), NULL);
      break;
    default:
      chb_calendar_advance (act->campaign, act->n % 7, CHB_TABLE_PRESENT, &(ChbRecord *){ NULL }, NULL);
    }
  /* Whatever has happened can be told. */
  g_array_unref (chb_recap_of_night (act->campaign, 0, &chb_gm_viewer));
  g_array_unref (chb_chronicle (act->person, &chb_gm_viewer));
  g_array_unref (chb_loose_ends (act->campaign, date, &chb_gm_viewer));
}

static void
fight_a_battle (const Act *act)
{
  g_autoptr (GPtrArray) battles = chb_battles_list (act->campaign);
  Act in_battle = *act;
  int kinds = 1;

  while (chb_battle_kinds[kinds])
    kinds++;
  in_battle.event = battles->len > 0 ? battles->pdata[battles->len - 1] : NULL;
  if (!in_battle.event || in_battle.event->stage == CHB_STAGE_FINISHED)
    chb_battle_plan (act->campaign, chb_battle_kinds[act->n % kinds], CHB_AWKWARD_TEXT,
                     act->campaign->today + act->n % 5 / 4, NULL);
  else if (chb_entrants_count (in_battle.event) < 2 && chb_battle_can_change (in_battle.event, NULL))
    chb_battle_place (in_battle.event, act->person, (ChbSide) (act->n % 3 / 2), act->n % 4, NULL);
  else if (act->n % 2 == 0)
    chb_play_bout (chb_event_team_bout (in_battle.event), NULL);
  else
    play (&in_battle);
}

static void
bet (const Act *act)
{
  const ChbBout *bout = act->n % 2 ? chb_bouts_first_open (act->event) : NULL;
  ChbWager *wager = act->n % 7 == 0 ? any (act, CHB_KIND_WAGER) : NULL;

  if (wager)
    chb_wager_call_off (wager, NULL);
  else
    chb_wager_place (&(ChbWagerTerms){ act->event,
                                       bout,
                                       bout ? chb_bout_person (bout, CHB_SIDE_A) : act->other,
                                       act->person,
                                       act->n % 3 ? NULL : act->other,
                                       act->n % 50,
                                       { 1 + act->n % 9, 1 + act->n % 4 } },
                     NULL);
}

static void
take_up_a_challenge (const Act *act)
{
  g_autoptr (GPtrArray) apart = chb_apart_list (act->campaign);
  ChbChallengeTerms terms = { { (ChbDuelForm) (act->n % 4), (ChbDuelArms) (act->n / 4 % 2),
                                (ChbDuelEnd) (act->n % 5), act->n % 3 },
                              { (ChbStakeKind) (act->n / 7 % 5), act->n * 9L, CHB_AWKWARD_TEXT },
                              act->campaign->today + act->n % 9 / 8 };
  Act inside = *act;
  ChbBout *last;

  inside.event = apart->len > 0 ? apart->pdata[apart->len - 1] : NULL;
  if (!inside.event || !chb_belongs_to_challenge (inside.event)
      || (inside.event->stage == CHB_STAGE_FINISHED && act->n % 3 > 0))
    {
      if (act->n % 11 < 7)
        chb_duel_issue (act->person, act->other, &terms, NULL);
      else
        chb_pas_plan (act->campaign,
                      &(ChbPasPlan){ CHB_AWKWARD_TEXT, terms, 2, act->n % 20, act->person, 2, TRUE }, NULL);
      return;
    }
  last = chb_bouts_last (inside.event);
  switch (chb_rng_die (act->rng, 8))
    {
    case 1:
      if (!chb_event_is_duel (inside.event))
        chb_pas_add (inside.event, act->person, act->n % 2 ? CHB_PAS_HOLDERS : CHB_PAS_COMERS, NULL);
      else
        chb_duel_refuse (last, NULL);
      break;
    case 2:
      chb_challenge_change_terms (inside.event, &terms, NULL);
      break;
    case 3:
      bet (&inside);
      break;
    case 4:
      chb_correct (CHB_FIRST_OF (ChbBout, inside.event), (ChbCorrection) (act->n % 2), NULL);
      break;
    case 5:
      play (&inside);
      break;
    default:
      chb_play_bout (last, NULL);
    }
}

static void
design_a_tourney (const Act *act)
{
  ChbEvent *event = any (act, CHB_KIND_EVENT);
  ChbTournament *tourney = chb_parent (event);
  g_autoptr (ChbChange) change = chb_change_begin (act->campaign, "Design");

  chb_event_set_all_play_all (event, act->n % 2, NULL);
  if (act->n % 3 == 0)
    chb_event_set_prize (
        event, &(ChbPrize){ CHB_PRIZE_GEAR, act->n, act->n % 2 ? "" : "war-horse", CHB_AWKWARD_TEXT }, NULL);
  else if (act->n % 3 == 1)
    chb_pairing_fix (event, act->person, act->other, NULL);
  else if (chb_tourney_design (
               tourney, &(ChbTourneyDesign){ "Cup", CHB_AWKWARD_TEXT, "", TRUE, 50, TRUE, { 0, 8, 4 } },
               NULL))
    chb_guests_invite (tourney, &(ChbGuestRule){ .by_renown = TRUE }, 4, act->n % 2, NULL);
  chb_change_commit (change);
}

static void
train (const Act *act)
{
  static const char *const names[] = { "Heraldry", "Axe", "Voice", CHB_AWKWARD_TEXT };
  g_autoptr (GArray) skills = chb_skills_all (act->campaign);
  const ChbSkillInfo *skill =
      &g_array_index (skills, ChbSkillInfo, chb_rng_die (act->rng, (int) skills->len) - 1);
  ChbSkillInfo design = {
    NULL,           names[act->n / 8 % 4], act->n % 3 == 0,
    act->n % 5 < 2, act->n % 7 == 0,       { "will", "will", skill->is_attribute ? skill->key : "eyesight" },
    act->n % 11
  };
  ChbAbility *own = any (act, CHB_KIND_ABILITY);
  ChbLine result;

  switch (act->n % 8)
    {
    case 0:
      chb_skill_set_level (act->person, own ? own->key : skill->key, act->n % 3 * 20);
      break;
    case 1:
      chb_skill_improve (act->person, skill->key, "", &result, NULL);
      break;
    case 2:
      chb_practice_begin (act->person, skill->key, NULL);
      break;
    case 3:
      if (own)
        chb_skill_remove (own, NULL);
      break;
    default:
      chb_skill_add (act->campaign, act->person, &design, act->n % 40, NULL);
    }
}

static void
spend_the_months (const Act *act)
{
  ChbCampaign *campaign = act->campaign;
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbRecurring *payment = any (act, CHB_KIND_RECURRING);
  ChbDeed *matter = chb_campaign_next_open (campaign, CHB_ID (CHB_KIND_DEED, 0));
  ChbRecurringTerms terms = { (ChbRecurringKind) (act->n / 8 % 4),
                              chb_id (act->person),
                              chb_id (act->other),
                              act->n * 3L,
                              (ChbPeriod) (act->n % 3),
                              campaign->today + act->n % 5,
                              act->n % 7,
                              chb_id (CHB_FIRST_OF (ChbHorse, act->person)),
                              CHB_AWKWARD_TEXT };

  g_ptr_array_add (people, act->person);
  g_ptr_array_add (people, act->other);
  if (matter && chb_happening_stands (matter))
    chb_happening_take (matter, NULL, NULL);
  else if (act->n % 8 < 2)
    chb_pastime_choose (act->person, (ChbPastime) (act->n % CHB_N_PASTIMES), "lance", act->n % 3 == 0, NULL);
  else if (act->n % 8 < 4)
    chb_award (
        campaign, people,
        &(ChbAward){ act->n % 5 - 2, act->n, CHB_ACCOUNT_WORLD, act->n % 3 ? "" : "lance", CHB_AWKWARD_TEXT },
        NULL);
  else if (!payment || act->n % 8 < 6)
    chb_recurring_add (campaign, &terms, NULL);
  else if (act->n % 8 == 6)
    chb_recurring_change (payment, &terms, NULL);
  else
    chb_recurring_end (payment);
}

static void
reword (const Act *act)
{
  static const ChbKind kinds[] = { CHB_KIND_DEBT,   CHB_KIND_DEED,       CHB_KIND_EVENT,
                                   CHB_KIND_RANSOM, CHB_KIND_TOURNAMENT, CHB_KIND_TRANSFER };
  gconstpointer record = any (act, kinds[act->n % 6]);
  const char *text = act->n % 5 ? CHB_AWKWARD_TEXT : "";

  if (record)
    chb_wording_set (record, "bond", &(ChbWords){ text, text, text, act->n % 7 == 0, "" }, NULL);
}

void
chb_test_act (ChbCampaign *campaign, ChbRng *rng)
{
  static void (*const acts[]) (const Act *) = { edit,
                                                change_a_rule,
                                                trade,
                                                trade,
                                                bargain,
                                                deal,
                                                marshal,
                                                manage_the_field,
                                                manage_the_field,
                                                play,
                                                play,
                                                play,
                                                play,
                                                play,
                                                correct,
                                                correct,
                                                tend,
                                                keep_the_calendar,
                                                fight_a_battle,
                                                take_up_a_challenge,
                                                take_up_a_challenge,
                                                design_a_tourney,
                                                bet,
                                                spend_the_months,
                                                reword,
                                                train };
  Act act = { campaign, rng, CHB_FIRST_OF (ChbEvent, chb_tournament_coming (campaign)) };

  /* Mostly the event that is next, so that play gets somewhere. */
  if (chb_rng_die (rng, 4) == 1)
    act.event =
        chb_record_nth_referrer (chb_parent (act.event), CHB_KIND_EVENT, (guint) chb_rng_die (rng, 8) - 1);
  else if (chb_calendar_next (campaign)->event && !chb_is_held_apart (chb_calendar_next (campaign)))
    act.event = chb_occasion_event (chb_calendar_next (campaign));
  act.person = any (&act, CHB_KIND_KNIGHT);
  act.other = any (&act, CHB_KIND_KNIGHT);
  act.n = chb_rng_die (rng, 1000) - 1;
  acts[chb_rng_die (rng, G_N_ELEMENTS (acts)) - 1](&act);
}

void
chb_test_deal_at_random (ChbCampaign *campaign, ChbRng *rng)
{
  Act act = { .campaign = campaign, .rng = rng, .n = chb_rng_die (rng, 500) };

  act.person = any (&act, CHB_KIND_KNIGHT);
  act.other = any (&act, CHB_KIND_KNIGHT);
  deal (&act);
}
