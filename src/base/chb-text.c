#include "base/chb-text.h"

#define EXCERPT_LENGTH 60 /* characters */

/* A first-strong isolate between left-to-right marks. Pango and terminals take a paragraph's direction from
 * its first letter even if that is within an isolate, and some know no isolates at all. */
#define OPEN_ISOLATE "\xE2\x80\x8E\xE2\x81\xA8"
#define CLOSE_ISOLATE "\xE2\x81\xA9\xE2\x80\x8E"
#define PARAGRAPH_SEPARATOR "\xE2\x80\xA9"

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

/* Nearly every name is ASCII with single spaces, and a search folds thousands. */
static gboolean
needs_only_lower_case (const char *text)
{
  for (const char *p = text; *p; p++)
    if ((guchar) *p >= 0x80 || (g_ascii_isspace (*p) && (p == text || p[1] == ' ' || !p[1])))
      return FALSE;
  return TRUE;
}

char *
chb_text_fold (const char *text)
{
  g_autofree char *bare = NULL, *key = NULL;
  GString *out;

  if (needs_only_lower_case (text))
    return g_ascii_strdown (text, -1);
  key = chb_text_name_key (bare = chb_text_bare (text));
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

/* GLib does not have the bidirectional classes, but Unicode keeps these blocks for right-to-left scripts. */
static gboolean
can_reorder (const char *text)
{
  static const gunichar ranges[][2] = {
    { 0x0590, 0x08FF }, { 0x200F, 0x200F }, { 0x2029, 0x202E },   { 0x2066, 0x2069 },
    { 0xFB1D, 0xFDFF }, { 0xFE70, 0xFEFC }, { 0x10800, 0x10FFF }, { 0x1E800, 0x1EFFF },
  };

  if (g_str_is_ascii (text) || !g_utf8_validate (text, -1, NULL))
    return FALSE;
  for (const char *p = text; *p; p = g_utf8_next_char (p))
    for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
      if (g_utf8_get_char (p) >= ranges[i][0] && g_utf8_get_char (p) <= ranges[i][1])
        return TRUE;
  return FALSE;
}

/* The text's own isolates need not pair up, so each that lacks its other end is given one. */
static void
append_isolated (GString *out, const char *paragraph)
{
  int open = 0;

  g_string_append (out, OPEN_ISOLATE);
  for (const char *p = paragraph; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c >= 0x2066 && c <= 0x2068)
        open++;
      else if (c == 0x2069 && open > 0)
        open--;
      else if (c == 0x2069)
        g_string_append (out, OPEN_ISOLATE);
      g_string_append_unichar (out, c);
    }
  for (; open >= 0; open--)
    g_string_append (out, CLOSE_ISOLATE);
}

const char *
chb_text_intern (const char *text)
{
  static GMutex mutex;
  static GStringChunk *texts;
  const char *kept;

  if (!text)
    return NULL;
  g_mutex_lock (&mutex);
  texts = texts ? texts : g_string_chunk_new (4096);
  kept = g_string_chunk_insert_const (texts, text);
  g_mutex_unlock (&mutex);
  return kept;
}

const char *
chb_text_intern_take (char *text)
{
  g_autofree char *owned = text;

  return chb_text_intern (owned);
}

const char *
chb_text_isolate (const char *text)
{
  g_auto (GStrv) paragraphs = NULL;
  g_autoptr (GString) out = NULL;

  if (!can_reorder (text))
    return text;
  paragraphs = g_strsplit (text, PARAGRAPH_SEPARATOR, -1);
  out = g_string_new (NULL);
  for (char **each = paragraphs; *each; each++)
    append_isolated (chb_text_separate (out, PARAGRAPH_SEPARATOR), *each);
  return chb_text_intern (out->str);
}

char *
chb_text_bare (const char *text)
{
  GString *out = g_string_new (text);

  g_string_replace (out, OPEN_ISOLATE, "", 0);
  g_string_replace (out, CLOSE_ISOLATE, "", 0);
  return g_string_free (out, FALSE);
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

const char *
chb_text_choose (const char *text, gboolean second)
{
  g_autoptr (GString) chosen = NULL;

  if (!strchr (text, '|'))
    return text;
  chosen = g_string_new (NULL);
  for (const char *p = text; *p; p++)
    {
      const char *bar = *p == '{' ? strpbrk (p + 1, "{|}") : NULL;
      const char *end = bar && *bar == '|' ? strpbrk (bar + 1, "{|}") : NULL;

      if (end && *end == '}')
        {
          g_string_append_len (chosen, second ? bar + 1 : p + 1, second ? end - bar - 1 : bar - p - 1);
          p = end;
        }
      else
        g_string_append_c (chosen, *p);
    }
  return chb_text_intern (chosen->str);
}
