#include "base/chb-text.h"

#define EXCERPT_LENGTH 60 /* characters */

static gboolean
is_plain_ascii (const char *text, gboolean multiline)
{
  for (const char *p = text; *p; p++)
    if (!g_ascii_isprint (*p) && !(multiline && *p == '\n'))
      return FALSE;
  return TRUE;
}

char *
chb_text_clean (const char *text, gboolean multiline)
{
  g_autofree char *valid = NULL;
  GString *out;

  if (is_plain_ascii (text, multiline))
    return g_strdup (text);

  valid = g_utf8_make_valid (text, -1);
  out = g_string_sized_new (strlen (valid));
  for (const char *p = valid; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '\r' && p[1] == '\n')
        continue;
      /* Word processors paste a soft line break as a vertical tab. */
      if (c == '\r' || c == '\n' || c == '\v' || c == '\f')
        g_string_append_c (out, multiline ? '\n' : ' ');
      else if (c == '\t')
        g_string_append_c (out, multiline ? '\t' : ' ');
      else if (!g_unichar_iscntrl (c) && c != 0xFFFE && c != 0xFFFF)
        g_string_append_unichar (out, c);
    }
  return g_string_free (out, FALSE);
}

char *
chb_text_tidy (const char *text)
{
  g_autofree char *clean = chb_text_clean (text, FALSE);
  GString *out;

  if (g_str_is_ascii (clean))
    return g_strstrip (g_steal_pointer (&clean));

  out = g_string_new (NULL);
  for (const char *p = clean; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* Web pages leave the two spaces that have no width. */
      if (c != 0x200B && c != 0xFEFF)
        g_string_append_unichar (out, g_unichar_isspace (c) ? ' ' : c);
    }
  g_free (clean);
  clean = g_string_free (out, FALSE);
  return g_utf8_normalize (g_strstrip (clean), -1, G_NORMALIZE_NFC);
}

char *
chb_text_excerpt (const char *text)
{
  g_autofree char *start = g_strndup (text, 4 * (gsize) (EXCERPT_LENGTH + 1));
  g_autofree char *tidy = chb_text_tidy (start);

  if (g_utf8_strlen (tidy, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&tidy);
  *g_utf8_offset_to_pointer (tidy, EXCERPT_LENGTH) = '\0';
  return g_strconcat (tidy, "…", NULL);
}

char *
chb_text_fold (const char *text)
{
  g_autofree char *key = chb_text_name_key (text);
  GString *out;

  if (g_str_is_ascii (key))
    return g_steal_pointer (&key);
  out = g_string_new (NULL);
  for (const char *p = key; *p; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      g_string_append_unichar (out, g_utf8_get_char (p));
  return g_string_free (out, FALSE);
}

char *
chb_text_name_key (const char *name)
{
  g_autofree char *valid = g_str_is_ascii (name) ? NULL : g_utf8_make_valid (name, -1);
  g_autofree char *lower = valid ? g_utf8_casefold (valid, -1) : NULL;
  g_autofree char *normal =
      valid ? g_utf8_normalize (lower, -1, G_NORMALIZE_ALL) : g_ascii_strdown (name, -1);
  GString *out = g_string_new (NULL);

  for (const char *p = g_strstrip (normal); *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c != ' ' || p[1] != ' ')
        g_string_append_unichar (out, c == 0x2019 ? '\'' : c);
    }
  return g_string_free (out, FALSE);
}

char *
chb_text_sort_key (const char *text)
{
  g_autofree char *folded = chb_text_fold (text);

  return g_utf8_collate_key (folded, -1);
}

void
chb_text_append_number (GString *out, gint64 number)
{
  char digits[24];
  char *first = digits + sizeof digits;
  gint64 rest = ABS (number);

  do
    *--first = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (number < 0)
    *--first = '-';
  g_string_append_len (out, first, digits + sizeof digits - first);
}

GString *
chb_text_separate (GString *list, const char *separator)
{
  return list->len > 0 ? g_string_append (list, separator) : list;
}

char *
chb_text_join (const char *first, const char *second)
{
  return g_strconcat (first, *first && *second ? " · " : "", second, NULL);
}
