#include "events/log/rules/chb-log.h"

#include <glib/gi18n-lib.h>

#define THROWER CHB_SIDE_A

/* Returns the distance in feet. */
static int
hurl (const ChbFighter *thrower, const ChbTables *tables, ChbDice *dice)
{
  ChbFigures sum = chb_log_eml_sum (thrower, tables);
  int eml = chb_log_eml (thrower, tables);
  ChbLevel level = chb_dice_test (dice, THROWER, CHB_LOG_HURL, eml, &sum);
  int feet = (MAX (0, eml) * tables->log.percent[level] + 50) / 100;
  gboolean adds;
  int scatter;

  if (level == CHB_CF)
    {
      chb_dice_note (dice, THROWER, CHB_LOG_FUMBLED, NULL);
      return 0;
    }
  adds = chb_dice_roll (dice, THROWER, CHB_LOG_SIGN, 1, 6, NULL) % 2 == 0;
  scatter = chb_dice_roll (dice, THROWER, CHB_LOG_SCATTER, 1, 4, CHB_FIGURES (feet)) - 1;
  return adds ? feet + scatter : MAX (0, feet - scatter);
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbLog *log = (ChbLog *) contest;

  if (log->throws < CHB_N_THROWS)
    {
      int feet;

      log->throws++;
      chb_dice_note (dice, THROWER, CHB_LOG_RUN_UP, CHB_FIGURES (log->throws));
      feet = hurl (&contest->side[THROWER], tables, dice);
      log->total += feet;
      contest->score = MAX (contest->score, feet);
      chb_dice_note (dice, THROWER, CHB_LOG_THROW, CHB_FIGURES (feet, contest->score));
    }
  if (log->throws == CHB_N_THROWS)
    chb_contest_finish (contest, THROWER, CHB_ENDING_SCORED);
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbLog, throws, "throws", 0, CHB_N_THROWS),
  CHB_SLOT (ChbLog, total, "total", 0, 99999),
  { 0 },
};

static const ChbPhrase phrases[] = {
  CHB_OWN (CHB_LOG_RUN_UP) = { "run-up", N_ ("Throw {0}"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_LOG_HURL) = { "hurl", N_ ("The throw"),
                             N_ ("Throwing {0}[ − penalty with the log {1}][, special {2:signed}]"),
                             .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_LOG_FUMBLED) = { "fumbled", N_ ("{who} fumbles the log.") },
  CHB_OWN (CHB_LOG_SIGN) = { "sign", N_ ("Longer or shorter"), N_ ("even adds, odd subtracts") },
  CHB_OWN (CHB_LOG_SCATTER) = { "scatter", N_ ("By how much"), N_ ("1 less than the die, from {0} ft") },
  CHB_OWN (CHB_LOG_THROW) = { "throw", N_ ("The throw counts {0} ft, and the best so far is {1} ft.") },
  { 0 },
};

const ChbRules chb_log_rules = { sizeof (ChbLog), slots, phrases, step, .solo = TRUE };

CHB_NAME_FIGURES (EmlSum, skill, penalty, special);

int
chb_log_eml (const ChbFighter *thrower, const ChbTables *tables)
{
  EmlSum sum = CHB_FIGURES_AS (EmlSum, chb_log_eml_sum (thrower, tables));

  return sum.skill - sum.penalty + sum.special;
}

ChbFigures
chb_log_eml_sum (const ChbFighter *thrower, const ChbTables *tables)
{
  ChbFighter laden = *thrower;

  laden.load += tables->log.weight;
  return (ChbFigures){ { laden.skill[CHB_SKILL_THROWING], chb_fighter_penalty (&laden), laden.special } };
}
