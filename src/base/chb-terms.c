#include "base/chb-terms.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"

static char *
join (const ChbTerm *terms, guint bits, const char *separator, gboolean labels)
{
  GString *out = g_string_new (NULL);

  for (int i = 0; terms[i].key; i++)
    if (bits == G_MAXUINT || (i < 32 && (bits & CHB_BIT (i))))
      g_string_append (chb_text_separate (out, separator), labels ? _ (terms[i].label) : terms[i].key);
  return g_string_free (out, FALSE);
}

int
chb_terms_count (const ChbTerm *terms)
{
  int count = 0;

  while (terms[count].key)
    count++;
  return count;
}

int
chb_terms_find (const ChbTerm *terms, const char *key)
{
  for (int i = 0; terms[i].key; i++)
    if (strcmp (terms[i].key, key) == 0)
      return i;
  return -1;
}

const char *
chb_terms_label (const ChbTerm *terms, int value)
{
  return value >= 0 && value < chb_terms_count (terms) && terms[value].label ? _ (terms[value].label) : "?";
}

char *
chb_terms_label_within (const ChbTerm *terms, int value)
{
  const char *label = chb_terms_label (terms, value);
  const char *rest = *label ? g_utf8_next_char (label) : label;
  g_autofree char *first = g_utf8_strdown (label, rest - label);

  return g_strconcat (first, rest, NULL);
}

char *
chb_terms_join_labels (const ChbTerm *terms, guint bits, const char *separator)
{
  return join (terms, bits, separator, TRUE);
}

char *
chb_terms_join_keys (const ChbTerm *terms, guint bits, const char *separator)
{
  return join (terms, bits, separator, FALSE);
}
