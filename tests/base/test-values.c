#include "base/chb-date.h"
#include "base/chb-file-names.h"
#include "base/chb-money.h"
#include "base/chb-text.h"
#include "support/chb-test-common.h"

static ChbMoney
farthings_in (const char *text)
{
  ChbMoney amount = -1;

  CHB_ASSERT_OK (chb_money_parse, text, &amount);
  return amount;
}

static void
money_prints_in_pounds_shillings_and_pence (void)
{
  CHB_ASSERT_GIVES (chb_money_describe (11751 * CHB_PENNY), "£48 19s 3d");
  CHB_ASSERT_GIVES (chb_money_describe (49), "1s ¼d");
  CHB_ASSERT_GIVES (chb_money_describe (0), "0d");
  CHB_ASSERT_GIVES (chb_money_to_pence (49), "12.25");
  CHB_ASSERT_GIVES (chb_money_to_pence (-1), "-0.25");
}

static void
money_is_read_as_people_write_it (void)
{
  g_assert_cmpint (farthings_in ("600"), ==, 2400);
  g_assert_cmpint (farthings_in ("600d"), ==, 2400);
  g_assert_cmpint (farthings_in ("£2 10s"), ==, 2400);
  g_assert_cmpint (farthings_in ("2,400d"), ==, 9600);
  g_assert_cmpint (farthings_in ("12.25"), ==, 49);
  g_assert_cmpint (farthings_in ("12,25"), ==, 49);
}

static void
printed_money_reads_back (void)
{
  for (ChbMoney amount = 0; amount <= CHB_MONEY_MAX; amount += 1 + amount / 500)
    {
      g_autofree char *words = chb_money_describe (amount);
      g_autofree char *pence = chb_money_to_pence (amount);

      g_assert_cmpint (farthings_in (words), ==, amount);
      g_assert_cmpint (farthings_in (pence), ==, amount);
    }
}

static void
bad_money_is_refused (void)
{
  const char *const bad[] = { "",    "-5",         "ten",
                              "1.1", "3d 2s",      "£",
                              "5x",  "£100000001", "99999999999999999999999" };
  ChbMoney amount;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID (bad[i], chb_money_parse, bad[i], &amount);
}

static void
the_year_has_twelve_months_of_thirty_days (void)
{
  ChbDate date = 0;

  CHB_ASSERT_GIVES (chb_date_to_string (chb_date (720, 12, 30) + 1), "721-01-01");
  CHB_ASSERT_GIVES (chb_date_describe (chb_date (720, 4, 23) + 20), "13 Larane 720");
  CHB_ASSERT_OK (chb_date_parse, "720-02-30", &date);
  g_assert_cmpint (date, ==, chb_date (720, 2, 30));
}

static void
a_birth_can_be_before_the_first_year (void)
{
  ChbDate date = 0;

  CHB_ASSERT_GIVES (chb_date_to_string (chb_birth_date (chb_date (1, 4, 23), 25 * 360)), "-24-04-23");
  CHB_ASSERT_GIVES (chb_date_describe (chb_birth_date (chb_date (1, 1, 1), 360)), "30 Morgat -1");
  CHB_ASSERT_OK (chb_birth_date_read, "23 Nolus -24", &date);
  g_assert_cmpint (date, ==, chb_date (1, 4, 23) - 25 * 360);
  CHB_ASSERT_OK (chb_birth_date_read, "23 Nolus, 24", &date);
  g_assert_cmpint (date, ==, chb_date (24, 4, 23));
  CHB_ASSERT_OK (chb_birth_date_parse, "0-01-02", &date);
  g_assert_cmpint (date, ==, 1);
  CHB_ASSERT_INVALID ("0-01-01", chb_birth_date_parse, "0-01-01", &date);
  CHB_ASSERT_INVALID ("-1001-01-01", chb_birth_date_parse, "-1001-01-01", &date);
  CHB_ASSERT_INVALID ("-24-04-23", chb_date_parse, "-24-04-23", &date);
  CHB_ASSERT_INVALID ("0-01-02", chb_date_parse, "0-01-02", &date);
}

static void
bad_dates_are_refused (void)
{
  const char *const bad[] = { "",          "720",        "720-13-01",        "720-01-31",
                              "720-00-01", "720-01-01x", "99999999999-01-01" };
  ChbDate date;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    CHB_ASSERT_INVALID (bad[i], chb_date_parse, bad[i], &date);
}

static void
cleaning_keeps_only_what_a_file_can_hold (void)
{
  CHB_ASSERT_GIVES (chb_text_clean (CHB_AWKWARD_TEXT, FALSE), CHB_AWKWARD_TEXT);
  CHB_ASSERT_GIVES (chb_text_clean ("1\t2\r\n3\r4\001\033\xEF\xBF\xBF", TRUE), "1\t2\n3\n4");
  CHB_ASSERT_GIVES (chb_text_clean ("1\t2\r\n3", FALSE), "1 2 3");
  CHB_ASSERT_GIVES (chb_text_clean ("\xFF", FALSE), "\uFFFD");
}

static void
search_ignores_accents_but_names_do_not (void)
{
  g_autofree char *key = chb_text_name_key ("Sir Hârn");
  g_autofree char *plain = chb_text_name_key ("Sir Harn");

  CHB_ASSERT_GIVES (chb_text_fold ("Hârn"), "harn");
  CHB_ASSERT_GIVES (chb_text_name_key (" sir  HA\u0302RN "), key);
  g_assert_cmpstr (key, !=, plain);
}

static void
a_file_name_has_no_direction_controls_and_keeps_its_place_in_a_message (void)
{
  CHB_ASSERT_GIVES (chb_file_name_for (chb_text_isolate ("\u05D3\u05D5\u05D3/\xE2\x80\xAE"
                                                         "fdp.")),
                    "\u05D3\u05D5\u05D3-fdp.");
  CHB_ASSERT_GIVES (chb_path_describe_last ("/games/\u05D3.pdf"), chb_text_isolate ("\u05D3.pdf"));
  CHB_ASSERT_GIVES (chb_path_describe ("/games/Hârn.pdf"), "/games/Hârn.pdf");
}

static void
only_a_whole_pair_of_words_is_chosen_from (void)
{
  g_assert_cmpstr (chb_text_choose ("{He|She} bows{| low}", FALSE), ==, "He bows");
  g_assert_cmpstr (chb_text_choose ("{He|She} bows{| low}", TRUE), ==, "She bows low");
  g_assert_cmpstr (chb_text_choose ("{0} {a|b|c} {{he|she}} | {a|", TRUE), ==, "{0} {a|b|c} {she} | {a|");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (money_prints_in_pounds_shillings_and_pence);
  CHB_ADD_TEST (money_is_read_as_people_write_it);
  CHB_ADD_TEST (printed_money_reads_back);
  CHB_ADD_TEST (bad_money_is_refused);
  CHB_ADD_TEST (the_year_has_twelve_months_of_thirty_days);
  CHB_ADD_TEST (a_birth_can_be_before_the_first_year);
  CHB_ADD_TEST (bad_dates_are_refused);
  CHB_ADD_TEST (cleaning_keeps_only_what_a_file_can_hold);
  CHB_ADD_TEST (search_ignores_accents_but_names_do_not);
  CHB_ADD_TEST (a_file_name_has_no_direction_controls_and_keeps_its_place_in_a_message);
  CHB_ADD_TEST (only_a_whole_pair_of_words_is_chosen_from);
  return g_test_run ();
}
