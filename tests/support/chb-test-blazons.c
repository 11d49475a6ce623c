#include "support/chb-test-blazons.h"

#include "rules/heraldry/chb-blazon-vocabulary.h"

GStrv
chb_test_blazons (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (CHB_SOURCE_DIR "/tests/rules/heraldry/blazons.txt", &text, NULL, NULL));
  return g_strsplit (g_strstrip (strchr (text, '\n')), "\n", -1);
}

static const char *
pick (ChbRng *rng, GStrv texts)
{
  return texts[chb_rng_die (rng, (int) g_strv_length (texts)) - 1];
}

static void
append_any_term (ChbRng *rng, GString *out)
{
  g_auto (GStrv) spellings = NULL;
  int count = 0;

  while (chb_blazon_meanings[count].spellings)
    count++;
  spellings = g_strsplit (chb_blazon_meanings[chb_rng_die (rng, count) - 1].spellings, ", ", -1);
  g_string_append_printf (out, "%s ", pick (rng, spellings));
}

char *
chb_test_garble_blazon (ChbRng *rng, GStrv blazons)
{
  g_auto (GStrv) words = g_strsplit (pick (rng, blazons), " ", -1);
  g_auto (GStrv) others = g_strsplit (pick (rng, blazons), " ", -1);
  GString *out = g_string_new (NULL);

  for (int i = 0; words[i]; i++)
    {
      int slip = chb_rng_die (rng, 40);

      if (slip > 3)
        g_string_append_printf (out, "%s ", words[i]);
      if (slip == 4)
        g_string_append_c (out, (char) chb_rng_die (rng, 255));
      else if (slip == 5)
        g_string_append_unichar (out, (gunichar) chb_rng_die (rng, 0x2100));
      else if (slip == 6)
        g_string_append_printf (out, "%d ", chb_rng_die (rng, 32));
      else if (slip > 2 && slip < 12)
        append_any_term (rng, out);
      for (int j = 1; slip > 37 && others[j]; j++)
        g_string_append_printf (out, "%s ", others[j]);
    }
  return g_string_free (out, FALSE);
}
