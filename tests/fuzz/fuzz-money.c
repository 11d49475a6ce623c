/* An amount is refused with a reason, or is in range and reads back from both of its printed forms. */
#include "base/chb-money.h"
#include "chb-fuzz.h"

static void
assert_reads_as (char *printed, ChbMoney expected)
{
  ChbMoney amount = -1;

  g_assert_true (chb_money_parse (printed, &amount, NULL));
  g_assert_cmpint (amount, ==, expected);
  g_free (printed);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  for (const char *mark = ",."; *mark; mark++)
    {
      g_autoptr (GError) error = NULL;
      ChbMoney amount = -1;

      if (!chb_money_parse_grouped (text, *mark, &amount, &error))
        {
          g_assert_nonnull (error);
          continue;
        }
      g_assert_cmpint (amount, >=, 0);
      g_assert_cmpint (amount, <=, CHB_MONEY_MAX);
      assert_reads_as (chb_money_describe (amount), amount);
      assert_reads_as (chb_money_to_pence (amount), amount);
    }
  return 0;
}
