/* A knight's own fights in the Grand Melee, by the rules alone. */
#include "events/melee/rules/chb-encounter.h"
#include "events/melee/rules/chb-melee.h"
#include "support/chb-test-common.h"

/* Two units of 40 face each other. The first two men of the North are player characters. */
enum
{
  ALDO,
  BREN,
  FOE = 40,
  N_MEN = 80
};

#define NORTH_A 0
#define SOUTH_A CHB_TEAM_UNITS

#define TURN_BEGINS                                                                                          \
  { CHB_MELEE_INITIATIVE, 1 }, { CHB_MELEE_INITIATIVE, 6 }
#define NO_HITS                                                                                              \
  { CHB_MELEE_HITS, 0 }, { CHB_MELEE_HITS, 0 }
/* Against an EML of 65. */
#define CS 5
#define MS 6
#define MF 66
#define CF 70
#define BLOWS(attack, counter)                                                                               \
  { CHB_MELEE_ATTACK, attack }, { CHB_MELEE_COUNTER, counter }

static ChbMelee *
engaged (void)
{
  ChbMelee *melee = g_new0 (ChbMelee, 1);

  melee->turn = 1;
  melee->n_men = N_MEN;
  melee->units[NORTH_A] = (ChbUnit){ 40, { 10, 10, CHB_FACING_SOUTH } };
  melee->units[SOUTH_A] = (ChbUnit){ 40, { 10, 11, CHB_FACING_NORTH } };
  for (int man = 0; man < N_MEN; man++)
    {
      melee->traits[man] = man >= FOE ? CHB_TRAIT_SOUTH : man <= BREN ? CHB_TRAIT_PLAYER : 0;
      melee->where[man] = CHB_IN_UNIT + (man >= FOE ? SOUTH_A : NORTH_A);
      melee->eml[man] = melee->initiative[man] = 65;
      melee->worth[man] = 1;
    }
  return melee;
}

/* Aldo seeks the foe, who is a player character too, so that a script has both their dice. */
static ChbMelee *
seeking (void)
{
  ChbMelee *melee = engaged ();

  melee->aim[ALDO] = CHB_MELEE_AIM_FOE;
  melee->mark[ALDO] = FOE + 1;
  melee->traits[FOE] |= CHB_TRAIT_PLAYER;
  return melee;
}

static void
play (ChbMelee *melee, const ChbCue *script)
{
  melee->wins_running = 0;
  g_array_unref (chb_test_play_step (&chb_melee_rules, &melee->contest, chb_test_tables (), script));
}

static GArray *
play_unasked (ChbMelee *melee, int seed)
{
  ChbDice dice = { .rng = chb_rng_new (seed, "turn"),
                   .transcript = g_array_new (FALSE, FALSE, sizeof (ChbLine)) };

  chb_melee_rules.step (&melee->contest, chb_test_tables (), &dice);
  return dice.transcript;
}

static void
the_odds_are_those_of_the_rules (void)
{
  ChbEncounterOdds even = chb_encounter_odds (65, 65, chb_test_tables ());
  ChbEncounterOdds better = chb_encounter_odds (85, 65, chb_test_tables ());

  g_assert_cmpfloat_with_epsilon (even.wins, 0.2604, 0.00005);
  g_assert_cmpfloat_with_epsilon (even.loses, 0.2336, 0.00005);
  g_assert_cmpfloat_with_epsilon (better.wins, 0.4091, 0.00005);
  g_assert_cmpfloat_with_epsilon (better.loses, 0.0813, 0.00005);
}

static void
glory_finds_foes_by_worth_and_ends_as_the_odds_say (void)
{
  const int runs = 6000;
  int wins = 0, losses = 0, earls = 0;

  for (int seed = 0; seed < runs; seed++)
    {
      g_autofree ChbMelee *melee = engaged ();
      g_autoptr (GArray) lines = NULL;
      const ChbLine *yields;

      melee->aim[ALDO] = CHB_MELEE_AIM_GLORY;
      melee->eml[ALDO] = 85;
      melee->traits[BREN] = 0;
      for (int earl = FOE; earl < FOE + 10; earl++)
        melee->worth[earl] = 3;
      lines = play_unasked (melee, seed);
      yields = chb_test_find_line (lines, CHB_MELEE_YIELDS, 0);
      wins += yields && yields->figures.subject != ALDO ? 1 : 0;
      losses += yields && yields->figures.subject == ALDO ? 1 : 0;
      earls += chb_test_find_line (lines, CHB_MELEE_MEETS, 0)->figures.n[1] < FOE + 10 ? 1 : 0;
    }
  g_assert_cmpfloat_with_epsilon ((double) wins / runs, 0.4091, 0.02);
  g_assert_cmpfloat_with_epsilon ((double) losses / runs, 0.0813, 0.012);
  g_assert_cmpfloat_with_epsilon ((double) earls / runs, 0.5, 0.02);
}

static void
a_lead_of_three_takes_a_prisoner_and_adds_a_casualty (void)
{
  g_autofree ChbMelee *melee = seeking ();

  /* A*2 to Aldo; B*1 scores nothing; then A*1. */
  play (melee, CHB_SCRIPT (TURN_BEGINS, { CHB_MELEE_SEARCH, MS }, BLOWS (MS, MF), BLOWS (MS, MS),
                           BLOWS (CS, MS), NO_HITS));
  g_assert_cmpint (melee->captor[FOE], ==, ALDO + 1);
  g_assert_cmpint (melee->where[FOE], ==, CHB_CAPTIVE);
  g_assert_cmpint (melee->units[SOUTH_A].men, ==, 39);
  g_assert_cmpint (melee->units[SOUTH_A].casualties, ==, 1);
}

static void
that_casualty_can_break_the_unit (void)
{
  g_autofree ChbMelee *melee = seeking ();

  melee->units[SOUTH_A].casualties = 5;
  play (melee, CHB_SCRIPT (TURN_BEGINS, { CHB_MELEE_SEARCH, MS }, BLOWS (CS, CF)));
  g_assert_cmpint (melee->units[SOUTH_A].men, ==, 0);
  g_assert_cmpint (melee->units_lost[CHB_SIDE_B], ==, 1);
}

static void
he_may_miss_or_turn_aside_and_is_winded_only_by_a_fight (void)
{
  g_autofree ChbMelee *melee = seeking ();

  play (melee, CHB_SCRIPT (TURN_BEGINS, { CHB_MELEE_SEARCH, MF }, NO_HITS));
  play (melee, CHB_SCRIPT (TURN_BEGINS, { CHB_MELEE_SEARCH, MS }, { CHB_MELEE_FIGHT, TRUE }, NO_HITS));
  play (melee, CHB_SCRIPT (TURN_BEGINS, { CHB_MELEE_SEARCH, MS }, BLOWS (MF, MF), BLOWS (MS, MF),
                           BLOWS (MF, MF), BLOWS (MF, MF), NO_HITS));
  for (int turn = 0; turn < 3; turn++)
    play (melee, CHB_SCRIPT (TURN_BEGINS, NO_HITS));
  play (melee, CHB_SCRIPT (TURN_BEGINS, { CHB_MELEE_SEARCH, MF }, NO_HITS));
}

#define ALDO_IS_TAKEN TURN_BEGINS, { CHB_MELEE_SEARCH, MS }, BLOWS (CF, CS), NO_HITS

static void
a_friend_needs_initiative_to_rescue_and_a_guard_does_not (void)
{
  for (int guards = FALSE; guards <= TRUE; guards++)
    {
      g_autofree ChbMelee *melee = seeking ();

      melee->aim[BREN] = guards ? CHB_MELEE_AIM_GUARD : CHB_MELEE_AIM_KEEP;
      melee->mark[BREN] = ALDO + 1;
      play (melee, guards ? CHB_SCRIPT (ALDO_IS_TAKEN, BLOWS (CS, CF))
                          : CHB_SCRIPT (ALDO_IS_TAKEN, { CHB_MELEE_SEARCH, MS }, BLOWS (CS, CF)));
      g_assert_cmpint (melee->where[ALDO], ==, CHB_IN_UNIT + NORTH_A);
      g_assert_cmpint (melee->captor[ALDO], ==, 0);
      g_assert_cmpint (melee->units[NORTH_A].men, ==, 40);
      g_assert_cmpint (melee->captor[FOE], ==, BREN + 1);
    }
}

static void
a_guard_has_the_first_try (void)
{
  g_autofree ChbMelee *melee = seeking ();
  const int guard = BREN + 1;

  melee->traits[guard] |= CHB_TRAIT_PLAYER;
  melee->aim[guard] = CHB_MELEE_AIM_GUARD;
  melee->mark[guard] = ALDO + 1;
  play (melee, CHB_SCRIPT (ALDO_IS_TAKEN, BLOWS (CS, CF)));
  g_assert_cmpint (melee->captor[FOE], ==, guard + 1);
}

static void
a_prisoner_is_led_off_at_the_end_of_the_next_turn (void)
{
  for (int late = 0; late <= 1; late++)
    {
      g_autofree ChbMelee *melee = seeking ();
      g_autoptr (GArray) lines = NULL;

      /* Bren waits in reserve, and is then put beside the fight. */
      melee->units[NORTH_A].men--;
      melee->units[1] = (ChbUnit){ 1, { 0, 0, CHB_FACING_SOUTH }, .in_reserve = TRUE };
      melee->where[BREN] = CHB_IN_UNIT + 1;
      play (melee, CHB_SCRIPT (ALDO_IS_TAKEN));
      if (late)
        play (melee, CHB_SCRIPT (TURN_BEGINS, NO_HITS));
      melee->units[1].stand = (ChbStand){ 10, 9, CHB_FACING_SOUTH };
      melee->wins_running = 0;
      lines = chb_test_play_step_loosely (&chb_melee_rules, &melee->contest, chb_test_tables (),
                                          CHB_SCRIPT (NO_HITS));
      g_assert_cmpint (chb_test_find_line (lines, CHB_MELEE_RESCUE, 0) == NULL, ==, late);
    }
}

static void
a_player_who_is_caught_attacks_second_and_is_free_unless_he_loses (void)
{
  int fights = 0, lost = 0;

  for (int seed = 0; seed < 200; seed++)
    {
      g_autofree ChbMelee *melee = engaged ();
      g_autoptr (GArray) lines = NULL;
      const ChbLine *yields;

      melee->traits[BREN] = 0;
      melee->units[NORTH_A].casualties = 5;
      lines = play_unasked (melee, seed);
      if (!chb_test_find_line (lines, CHB_MELEE_RESIST, 0))
        continue;
      fights++;
      yields = chb_test_find_line (lines, CHB_MELEE_YIELDS, 0);
      g_assert_cmpint (chb_test_find_line (lines, CHB_MELEE_RESIST, 0)->figures.n[3], ==, 26);
      g_assert_cmpint (chb_test_find_line (lines, CHB_MELEE_COUNTER, 0)->figures.subject, ==, ALDO);
      g_assert_cmpint (melee->where[ALDO] == CHB_CAPTIVE, ==,
                       !yields && !chb_test_find_line (lines, CHB_MELEE_PARTED, 0));
      lost += melee->where[ALDO] == CHB_CAPTIVE ? 1 : 0;
    }
  g_assert_true (lost > 0 && lost < fights / 2);
}

static void
keeping_with_the_unit_changes_no_die_of_the_battle (void)
{
  g_autofree ChbMelee *plain = engaged (), *told = engaged ();
  g_autoptr (GArray) lines = NULL;

  plain->units[SOUTH_A].casualties = told->units[SOUTH_A].casualties = 5;
  plain->traits[ALDO] = plain->traits[BREN] = 0;
  told->traits[ALDO] |= CHB_TRAIT_TOLD;
  told->aim[ALDO] = CHB_MELEE_AIM_KEEP;
  g_array_unref (play_unasked (plain, 1));
  lines = play_unasked (told, 1);
  g_assert_cmpmem (plain->units, sizeof plain->units, told->units, sizeof told->units);
  g_assert_cmpmem (plain->captor, sizeof plain->captor, told->captor, sizeof told->captor);
  g_assert_cmpint (chb_test_find_line (lines, CHB_MELEE_SEES_BREAK, 0)->figures.subject, ==, ALDO);
}

static void
assert_whole (const ChbMelee *melee)
{
  g_autofree char *text = chb_contest_to_string (&chb_melee_rules, &melee->contest);
  g_autofree ChbContest *parsed = chb_contest_parse (&chb_melee_rules, text, NULL);
  int men[CHB_N_UNITS] = { 0 };

  g_assert_cmpmem (parsed, sizeof *melee, melee, sizeof *melee);
  for (int man = 0; man < melee->n_men; man++)
    {
      g_assert_cmpint (melee->captor[man] > 0, ==, melee->where[man] == CHB_CAPTIVE);
      if (melee->captor[man] > 0)
        g_assert_true ((melee->traits[man] ^ melee->traits[melee->captor[man] - 1]) & CHB_TRAIT_SOUTH);
      if (melee->where[man] >= CHB_IN_UNIT)
        men[melee->where[man] - CHB_IN_UNIT]++;
    }
  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    {
      g_assert_cmpint (melee->units[unit].men, ==, men[unit]);
      g_assert_true (men[unit] == 0
                     || melee->units[unit].casualties
                            < chb_unit_breakpoint (&melee->units[unit], chb_test_tables ()));
    }
}

static void
any_aims_and_orders_leave_everyone_in_one_place (void)
{
  for (int seed = 2; seed < 62; seed++)
    {
      g_autofree ChbMelee *melee = g_new0 (ChbMelee, 1);
      ChbRng rng = chb_rng_new (seed, "aims");

      melee->n_men = seed;
      for (int man = 0; man < melee->n_men; man++)
        {
          melee->traits[man] = chb_rng_die (&rng, 256) - 1;
          melee->where[man] = CHB_MUSTERED;
          melee->eml[man] = melee->initiative[man] = 30 + chb_rng_die (&rng, 70);
          melee->worth[man] = chb_rng_die (&rng, 3);
          melee->aim[man] = (ChbMeleeAim) chb_rng_die (&rng, CHB_MELEE_AIM_GUARD);
          melee->mark[man] = chb_rng_die (&rng, melee->n_men);
        }
      while (melee->contest.ending == CHB_ENDING_NONE)
        {
          melee->orders[0] =
              (ChbMeleeOrder){ (ChbOrderKind) (chb_rng_die (&rng, 4) - 1), chb_rng_die (&rng, seed) - 1,
                               chb_rng_die (&rng, seed) - 1, CHB_MELEE_AIM_GLORY };
          g_array_unref (play_unasked (melee, chb_rng_die (&rng, 9999)));
          assert_whole (melee);
        }
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_odds_are_those_of_the_rules);
  CHB_ADD_TEST (glory_finds_foes_by_worth_and_ends_as_the_odds_say);
  CHB_ADD_TEST (a_lead_of_three_takes_a_prisoner_and_adds_a_casualty);
  CHB_ADD_TEST (that_casualty_can_break_the_unit);
  CHB_ADD_TEST (he_may_miss_or_turn_aside_and_is_winded_only_by_a_fight);
  CHB_ADD_TEST (a_friend_needs_initiative_to_rescue_and_a_guard_does_not);
  CHB_ADD_TEST (a_guard_has_the_first_try);
  CHB_ADD_TEST (a_prisoner_is_led_off_at_the_end_of_the_next_turn);
  CHB_ADD_TEST (a_player_who_is_caught_attacks_second_and_is_free_unless_he_loses);
  CHB_ADD_TEST (keeping_with_the_unit_changes_no_die_of_the_battle);
  CHB_ADD_TEST (any_aims_and_orders_leave_everyone_in_one_place);
  return g_test_run ();
}
