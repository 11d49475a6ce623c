#include "rules/heraldry/chb-coat.h"

static ChbCoat
parsed (const char *code)
{
  ChbCoat coat = { 0 };

  g_assert_true (chb_coat_parse (code, &coat));
  return coat;
}

static void
test_blazons (void)
{
  static const char *const cases[][2] = {
    { "gules//", "Gules" },
    { "or//lion:gules:1", "Or, a lion rampant gules" },
    { "argent//key:sable:2", "Argent, two keys in fess sable" },
    { "azure/chevron:or/mullet:or", "Azure, a chevron between three mullets Or" },
    { "vert/cross:or/fleur:argent", "Vert, a cross Or between four fleurs-de-lis argent" },
    { "gules/fess:argent/rose:sable:on", "Gules, on a fess argent three roses sable" },
    { "sable/chief:or/eagle:argent", "Sable, an eagle displayed argent and a chief Or" },
    { "or/bordure:azure/tower:azure", "Or, a tower within a bordure azure" },
    { "chequy:or:azure/bend:gules/", "Chequy Or and azure, a bend gules" },
    { "pale:or:vert//crescent:counterchanged:3", "Per pale Or and vert, three crescents counterchanged" },
    { "or/fess:gules//annulet:azure", "Or, a fess gules, an annulet azure for difference" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbCoat coat = parsed (cases[i][0]);
      g_autofree char *blazon = chb_coat_blazon (&coat);

      g_assert_cmpstr (blazon, ==, cases[i][1]);
    }
}

static void
test_bad_codes (void)
{
  static const char *const codes[] = {
    "",
    "//",
    "gules",
    "gules///",
    "gules///label",
    "gules///label:or/",
    "pink//",
    "none:or//",
    "pale:or//",
    "pale:or:or//",
    "counterchanged//",
    "or/fess/",
    "or/fess:or/",
    "or/fess:counterchanged/",
    "or//lion:gules",
    "or//lion:gules:0",
    "or//lion:gules:4",
    "or//lion:gules:on",
    "or/fess:gules/lion:vert:3",
    "or/fess:gules/lion:gules:on",
    "or//dragon:gules:1",
    "pale:or:vert/fess:gules/lion:counterchanged:on",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      ChbCoat coat = { .count = 7 };

      g_assert_false (chb_coat_parse (codes[i], &coat));
      g_assert_cmpint (coat.count, ==, 7);
    }
}

static void
test_rule_of_tincture (void)
{
  static const struct
  {
    const char *code;
    gboolean keeps;
  } cases[] = {
    { "or/fess:gules/", TRUE },
    { "argent/cross:or/", FALSE },
    { "azure//lion:gules:1", FALSE },
    { "azure/fess:or/lion:gules:on", TRUE },
    { "azure/fess:or/lion:gules", FALSE },
    { "azure/fess:or/lion:argent:on", FALSE },
    { "pale:or:azure//lion:gules:1", TRUE },
    { "pale:vert:azure//lion:gules:1", FALSE },
    { "pale:vert:azure//lion:or:1", TRUE },
    { "pale:vert:azure//lion:counterchanged:1", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ChbCoat coat = parsed (cases[i].code);

      g_assert_cmpint (chb_coat_keeps_the_rule (&coat), ==, cases[i].keeps);
    }
}

static void
test_rolled_coats (void)
{
  ChbRng rng = chb_rng_new (1, "test");
  guint divisions = 0, ordinaries = 0, charges = 0;

  for (int i = 0; i < 5000; i++)
    {
      ChbCoat coat = chb_coat_roll (&rng);
      g_autofree char *code = chb_coat_to_string (&coat);
      ChbCoat again = parsed (code);
      g_autofree char *blazon = chb_coat_blazon (&coat), *blazon_again = chb_coat_blazon (&again);

      g_assert_true (chb_coat_keeps_the_rule (&coat));
      g_assert_cmpstr (blazon, ==, blazon_again);
      divisions |= CHB_BIT (coat.division);
      ordinaries |= CHB_BIT (coat.ordinary);
      charges |= CHB_BIT (coat.charge);
    }
  g_assert_cmphex (divisions, ==, CHB_BIT (CHB_N_DIVISIONS) - 1);
  g_assert_cmphex (ordinaries, ==, CHB_BIT (CHB_N_ORDINARIES) - 1);
  g_assert_cmphex (charges, ==, CHB_BIT (CHB_N_CHARGE_KINDS) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coat/is-blazoned-as-heralds-do", test_blazons);
  g_test_add_func ("/coat/a-bad-code-is-refused", test_bad_codes);
  g_test_add_func ("/coat/rule-of-tincture", test_rule_of_tincture);
  g_test_add_func ("/coat/rolled-ones-are-lawful-and-use-every-part", test_rolled_coats);
  return g_test_run ();
}
