#include "rules/contest/chb-chance.h"
#include "support/chb-test-common.h"

static void
assert_price (int hits, const char *expected)
{
  CHB_ASSERT_GIVES (chb_price_describe (chb_price_of ((ChbChance){ hits, 10000 })), expected);
}

static void
a_price_is_the_fair_odds_less_a_tenth_rounded_down (void)
{
  assert_price (5000, "4 to 5");  /* 0.9 */
  assert_price (4700, "evens");   /* 1.015 */
  assert_price (2307, "3 to 1");  /* 3.001 */
  assert_price (2308, "5 to 2");  /* 2.999 */
  assert_price (1000, "8 to 1");  /* 8.1 */
  assert_price (9000, "1 to 10"); /* just 0.1 */
  assert_price (1, "500 to 1");
  assert_price (0, "—");
  assert_price (9900, "—"); /* 0.009 */
}

static void
the_bookmaker_gains_at_every_price (void)
{
  for (gint64 hits = 1; hits < 9890; hits++)
    {
      ChbPrice price = chb_price_of ((ChbChance){ hits, 10000 });

      g_assert_cmpint (price.wins, >, 0);
      g_assert_cmpint (hits * price.wins, <, (10000 - hits) * price.staked);
    }
}

static void
the_margin_is_that_of_the_binomial (void)
{
  g_assert_cmpfloat_with_epsilon (chb_chance_margin ((ChbChance){ 5000, 10000 }), 0.0098, 1e-9);
  CHB_ASSERT_GIVES (chb_chance_describe ((ChbChance){ 1000, 10000 }), "10.0% ± 0.6");
  CHB_ASSERT_GIVES (chb_chance_describe ((ChbChance){ 9999, 10000 }), "99.9% ± 0.1");
  CHB_ASSERT_GIVES (chb_chance_describe ((ChbChance){ 3, 10000 }), "under 0.1%");
  CHB_ASSERT_GIVES (chb_chance_describe ((ChbChance){ 0, 10000 }), "0%");
}

static void
odds_are_read_as_people_write_them (void)
{
  static const char *const good[][2] = { { "3 to 1", "3 to 1" }, { "7/2", "7 to 2" }, { "4-5", "4 to 5" },
                                         { "5 : 4", "5 to 4" },  { "10", "10 to 1" }, { "Evens", "evens" } };
  static const char *const bad[] = { "",   "0",   "3 to 0", "3 to",      "3 1",
                                     "-3", "2.5", "10000",  "3 to 1 on", "many" };
  ChbPrice price;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      CHB_ASSERT_OK (chb_price_parse, good[i][0], &price);
      CHB_ASSERT_GIVES (chb_price_describe (price), good[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID ("is not odds", chb_price_parse, bad[i], &price);
  g_assert_cmpint (chb_price_winnings ((ChbPrice){ 4, 7 }, 10), ==, 5);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_price_is_the_fair_odds_less_a_tenth_rounded_down);
  CHB_ADD_TEST (the_bookmaker_gains_at_every_price);
  CHB_ADD_TEST (the_margin_is_that_of_the_binomial);
  CHB_ADD_TEST (odds_are_read_as_people_write_them);
  return g_test_run ();
}
