/* The Chainmail charts, cell by cell in the notation of the rules, and the figures that follow from them. */
#include "events/chainmail/rules/chb-chainmail-charts.h"
#include "support/chb-test-common.h"

#define CHARTS (&chb_test_tables ()->chainmail)

static void
every_cell_of_the_melee_chart (void)
{
  static const char *const chart[CHB_N_TROOPS][CHB_N_TROOPS] = {
    { "1 6", "1/2 6", "1/3 6", "1/2 6", "1/3 6", "1/4 6" },
    { "1 5", "1 6", "1/2 6", "1/2 6", "1/3 6", "1/4 6" },
    { "1 4", "1 5", "1 6", "1 6", "1/2 6", "1/3 6" },
    { "2 5", "2 6", "1 6", "1 6", "1/2 6", "1/3 6" },
    { "2 4", "2 5", "2 6", "1 5", "1 6", "1/2 6" },
    { "4 5", "3 5", "2 5", "2 5", "1 5", "1 6" },
  };

  for (ChbTroop row = 0; row < CHB_N_TROOPS; row++)
    for (ChbTroop column = 0; column < CHB_N_TROOPS; column++)
      for (int men = 1; men <= 12; men++)
        {
          const char *cell = chart[row][column];
          int dice = (cell[0] - '0') * men / (cell[1] == '/' ? cell[2] - '0' : 1);
          ChbMeleeDice attack = chb_chart_melee (CHARTS, row, men, column, FALSE);

          g_assert_cmpint (attack.dice, ==, MAX (1, dice));
          g_assert_cmpint (attack.kills_on, ==, cell[strlen (cell) - 1] - '0');
        }
}

static void
a_flank_attack_reads_the_next_row_or_kills_on_one_less (void)
{
  static const int cases[][3] = { { CHB_TROOP_LF, 6, 6 },  { CHB_TROOP_HF, 6, 5 },  { CHB_TROOP_AF, 6, 4 },
                                  { CHB_TROOP_LH, 12, 5 }, { CHB_TROOP_MH, 18, 5 }, { CHB_TROOP_HH, 18, 4 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbMeleeDice attack = chb_chart_melee (CHARTS, (ChbTroop) cases[i][0], 6, CHB_TROOP_HF, TRUE);

      g_assert_cmpint (attack.dice, ==, cases[i][1]);
      g_assert_cmpint (attack.kills_on, ==, cases[i][2]);
    }
}

static void
every_cell_of_the_missile_chart_at_every_inch (void)
{
  static const int steps[] = { 5, 6, 5, 8 };
  static const char *const chart[CHB_N_ARMOUR_CLASSES][4] = {
    { "6-7-8", "5-6-7", "5-6-7", "4-5-6" },       { "6-7-8", "5-6-7", "5-6-8", "4-6-7" },
    { "6-7-8", "5-6-7", "5-6-8", "4-6-7" },       { "7-8-9", "6-7-8", "6-8-9", "5-6-8" },
    { "8-9-10", "7-8-10", "7-9-10", "6-8-9" },    { "9-10-11", "8-9-11", "8-10-11", "7-9-10" },
    { "10-12-x", "9-11-x", "9-12-x", "8-10-11" }, { "12-x-x", "11-x-x", "11-x-x", "10-11-12" },
    { "10-12-x", "9-10-x", "9-11-x", "7-9-12" },  { "12-x-x", "10-12-x", "10-12-x", "9-11-x" },
  };

  for (int row = 0; row < CHB_N_ARMOUR_CLASSES; row++)
    for (int weapon = 0; weapon < 4; weapon++)
      for (int inches = 1; inches <= 30; inches++)
        {
          g_auto (GStrv) scores = g_strsplit (chart[row][weapon], "-", 3);
          int band = (inches - 1) / steps[weapon];

          g_assert_cmpint (chb_chart_missile (CHARTS, (ChbMissile) (weapon + 1), inches, row + 1, FALSE), ==,
                           band > 2 || *scores[band] == 'x' ? CHB_NO_SCORE
                                                            : g_ascii_strtoll (scores[band], NULL, 10));
        }
}

static void
indirect_fire_counts_a_class_higher_from_beyond_three_inches (void)
{
  static const int medium[] = { 7, 7, 8, 9, 10, 12, 0, 0, 0, 0 }, far[] = { 8, 8, 9, 10, 11, 0, 0, 0, 0, 0 };

  for (int armour = 1; armour <= CHB_N_ARMOUR_CLASSES; armour++)
    for (int inches = 0; inches <= 11; inches++)
      g_assert_cmpint (chb_chart_missile (CHARTS, CHB_MISSILE_SHORT_BOW, inches, armour, TRUE), ==,
                       inches <= 3 || inches > 10 ? 0
                       : inches <= 6              ? medium[armour - 1]
                                                  : far[armour - 1]);
  g_assert_cmpint (chb_chart_missile (CHARTS, CHB_MISSILE_LIGHT_CROSSBOW, 6, 1, TRUE), ==, CHB_NO_SCORE);
}

static void
every_cell_of_the_troops (void)
{
  static const struct ChbTroopRow rows[CHB_N_TROOPS] = {
    { { 9, 12 }, 1, 2, 0, 4 },      { { 9, 12 }, 2, 6, 0, 5 },     { { 6, 8 }, 3, 8, 0, 7 },
    { { 10, 20, 30 }, 3, 4, 9, 6 }, { { 8, 16, 24 }, 4, 6, 9, 8 }, { { 6, 12, 18 }, 5, 8, 10, 9 },
  };

  g_assert_cmpmem (CHARTS->troops, sizeof CHARTS->troops, rows, sizeof rows);
}

static void
a_unit_tests_at_its_threshold_and_goes_at_twice_that (void)
{
  static const int of_thirteen[] = { 4, 4, 5, 5, 7 }, scores[] = { CHB_NO_SCORE, 8, 7, 6, 4 };

  for (ChbQuality quality = 0; quality < CHB_N_QUALITIES; quality++)
    {
      int at = of_thirteen[quality];

      g_assert_cmpint (CHARTS->qualities[quality].score, ==, scores[quality]);
      for (int lost = 0; lost < 13; lost++)
        g_assert_cmpint (chb_chart_morale (CHARTS, quality, 13, lost), ==,
                         lost < at                                      ? CHB_MORALE_NO_TEST
                         : lost >= 2 * at || quality == CHB_QUALITY_MOB ? CHB_MORALE_BROKEN
                                                                        : CHB_MORALE_TESTED);
    }
}

static void
morale_after_a_melee (void)
{
  static const int gaps[][2] = { { 0, 19 }, { 20, 39 }, { 40, 59 }, { 60, 79 }, { 80, 99 }, { 100, 999 } };
  const ChbMeleeTally horse = { 7, 1, 63 }, foot = { 14, 4, 70 }, host = { 21, 4, 105 };

  g_assert_cmpint (chb_chart_post_melee (horse, foot, 5), ==, 63 + 63 + 15 + 15);
  g_assert_cmpint (chb_chart_post_melee (foot, horse, 5), ==, 70 + 70 + 7 + 7);
  g_assert_cmpint (chb_chart_post_melee (horse, host, 5), ==, 63 + 3 * 5);
  for (int recoil = 0; recoil <= CHB_RECOIL_SURRENDER; recoil++)
    for (int end = 0; end < 2; end++)
      g_assert_cmpint (chb_chart_recoil (gaps[recoil][end]), ==, recoil);
  g_assert_false (CHARTS->battle.post_melee);
}

/* Of all the ways that the handful can fall, those that kill @least or more. */
static gint64
count_ways (ChbMeleeDice attack, int least, gint64 *all)
{
  gint64 ways[13] = { 1 }, found = 0;

  g_assert_cmpint (attack.dice, <=, 12);
  *all = 1;
  for (int die = 0; die < attack.dice; die++, *all *= 6)
    for (int kills = attack.dice; kills >= 0; kills--)
      ways[kills] =
          ways[kills] * (attack.kills_on - 1) + (kills > 0 ? ways[kills - 1] * (7 - attack.kills_on) : 0);
  for (int kills = least; kills <= attack.dice; kills++)
    found += ways[kills];
  return found;
}

static void
the_exact_figures_come_out (void)
{
  static const gint64 holds[][2] = { { 0, 1 }, { 5, 12 }, { 7, 12 }, { 13, 18 }, { 11, 12 } };
  ChbMeleeDice horse = chb_chart_melee (CHARTS, CHB_TROOP_HH, 4, CHB_TROOP_HF, FALSE);
  ChbMeleeDice foot = chb_chart_melee (CHARTS, CHB_TROOP_HF, 12, CHB_TROOP_HH, FALSE);
  gint64 ways, all;

  for (int quality = 0; quality < CHB_N_QUALITIES; quality++)
    g_assert_cmpint (chb_chart_chances (CHARTS->qualities[quality].score) * holds[quality][1], ==,
                     36 * holds[quality][0]);
  g_assert_true (horse.dice * (7 - horse.kills_on) == 4 * 6);
  ways = count_ways (horse, 4, &all);
  g_assert_cmpint (ways * 177147, ==, 107515 * all);
  g_assert_true (foot.dice * (7 - foot.kills_on) == 6 / 2);
  ways = count_ways (foot, 1, &all);
  g_assert_cmpint (ways * 216, ==, 91 * all);
  g_assert_cmpint (chb_chart_chances (chb_chart_missile (CHARTS, CHB_MISSILE_SHORT_BOW, 5, 6, FALSE)), ==,
                   36 * 5 / 18);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_cell_of_the_melee_chart);
  CHB_ADD_TEST (a_flank_attack_reads_the_next_row_or_kills_on_one_less);
  CHB_ADD_TEST (every_cell_of_the_missile_chart_at_every_inch);
  CHB_ADD_TEST (indirect_fire_counts_a_class_higher_from_beyond_three_inches);
  CHB_ADD_TEST (every_cell_of_the_troops);
  CHB_ADD_TEST (a_unit_tests_at_its_threshold_and_goes_at_twice_that);
  CHB_ADD_TEST (morale_after_a_melee);
  CHB_ADD_TEST (the_exact_figures_come_out);
  return g_test_run ();
}
