#include "campaign/search/chb-query.h"

#include "base/chb-text.h"

/* A match has four bits for each word, one for each ChbFound. */
#define BITS 4
#define EACH_WORD G_GUINT64_CONSTANT (0x1111111111111111)
#define UP_TO(found) ((2U << (found)) - 1)

/* A shorter word is one letter away from too many others, and from the beginnings of too many. */
#define FEWEST_TO_FORGIVE 3
#define FEWEST_TO_FORGIVE_UNFINISHED 5

#define QUOTED_BEFORE 3  /* words */
#define QUOTED_LENGTH 90 /* characters */
#define SPACES " \t\n"

typedef struct
{
  char *text;
  gsize size;
  glong letters;
  gboolean is_forgiven;
} Word;

struct _ChbQuery
{
  Word words[CHB_QUERY_WORDS];
  guint count;
  ChbMatch wanted; /* the lowest bit of each word */
};

static inline gboolean
is_letter (const char *p)
{
  return (guchar) *p < 0x80 ? g_ascii_isalnum (*p) : g_unichar_isalnum (g_utf8_get_char (p));
}

static gboolean
goes_on_as (const Word *word, const char *rest, const char *text)
{
  while (*rest && *rest == *text)
    rest++, text++;
  return !*rest && (word->letters >= FEWEST_TO_FORGIVE_UNFINISHED || !is_letter (text));
}

static gboolean
nearly_begins (const Word *word, const char *text)
{
  const char *typed = word->text, *after_typed, *after_text;

  while (*typed && *typed == *text)
    typed++, text++;
  /* Back to the beginning of the letter that differs. */
  while (((guchar) *typed & 0xC0) == 0x80)
    typed--, text--;
  if (!*typed)
    return TRUE;
  after_typed = g_utf8_next_char (typed);
  if (goes_on_as (word, after_typed, text))
    return TRUE;
  if (!*text || *text == '\n')
    return FALSE;
  after_text = g_utf8_next_char (text);
  return goes_on_as (word, after_typed, after_text) || goes_on_as (word, typed, after_text)
         || (*after_typed && g_utf8_get_char (after_typed) == g_utf8_get_char (text)
             && g_utf8_get_char (typed) == g_utf8_get_char (after_text)
             && goes_on_as (word, g_utf8_next_char (after_typed), g_utf8_next_char (after_text)));
}

static guint
match_word (const Word *word, const char *text)
{
  gboolean is_in_word = FALSE;
  guint bits = 0;

  /* A single letter is the beginning of something longer, even where it is a word. */
  for (const char *p = strstr (text, word->text); p && bits != UP_TO (CHB_FOUND_WHOLE);
       p = strstr (p + 1, word->text))
    bits |= p > text && is_letter (g_utf8_prev_char (p))    ? UP_TO (CHB_FOUND_INSIDE)
            : word->size == 1 || is_letter (p + word->size) ? UP_TO (CHB_FOUND_AT_START)
                                                            : UP_TO (CHB_FOUND_WHOLE);
  if (bits != 0 || !word->is_forgiven)
    return bits;
  for (const char *p = text; *p; p = g_utf8_next_char (p))
    {
      gboolean was_in_word = is_in_word;

      is_in_word = is_letter (p);
      if (is_in_word && !was_in_word && nearly_begins (word, p))
        return UP_TO (CHB_FOUND_NEARLY);
    }
  return 0;
}

/* Without the punctuation around it, unless that is all there is. */
static void
add_word (ChbQuery *self, const char *typed)
{
  const char *first = typed, *end = typed + strlen (typed);
  Word *word = &self->words[self->count];

  while (*first && !is_letter (first))
    first = g_utf8_next_char (first);
  while (end > first && !is_letter (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  word->text = *first ? g_strndup (first, (gsize) (end - first)) : g_strdup (typed);
  word->size = strlen (word->text);
  word->letters = g_utf8_strlen (word->text, -1);
  word->is_forgiven = word->letters >= FEWEST_TO_FORGIVE && !strpbrk (word->text, "0123456789");
  self->wanted |= (ChbMatch) 1 << BITS * self->count++;
}

ChbQuery *
chb_query_new (const char *text)
{
  g_autofree char *tidy = chb_text_tidy (text);
  g_autofree char *folded = chb_text_fold (tidy);
  g_auto (GStrv) words = g_strsplit (folded, " ", CHB_QUERY_WORDS + 1);
  ChbQuery *self = g_new0 (ChbQuery, 1);

  for (int i = 0; i < CHB_QUERY_WORDS && words[i]; i++)
    if (*words[i])
      add_word (self, words[i]);
  return self;
}

void
chb_query_free (ChbQuery *self)
{
  for (guint i = 0; i < self->count; i++)
    g_free (self->words[i].text);
  g_free (self);
}

guint
chb_query_count_words (const ChbQuery *self)
{
  return self->count;
}

gboolean
chb_query_is_one_letter (const ChbQuery *self)
{
  return self->count == 1 && self->words[0].size == 1 && g_ascii_isalpha (*self->words[0].text);
}

gboolean
chb_query_equal (const ChbQuery *self, const ChbQuery *other)
{
  for (guint i = 0; i < MAX (self->count, other->count); i++)
    if (g_strcmp0 (self->words[i].text, other->words[i].text) != 0)
      return FALSE;
  return TRUE;
}

ChbMatch
chb_query_match (const ChbQuery *self, const char *text)
{
  g_autofree char *folded = *text ? chb_text_fold (text) : NULL;

  return folded ? chb_query_match_folded (self, folded) : 0;
}

ChbMatch
chb_query_match_folded (const ChbQuery *self, const char *folded)
{
  ChbMatch match = 0;

  for (guint i = 0; i < self->count; i++)
    match |= (ChbMatch) match_word (&self->words[i], folded) << BITS * i;
  return match;
}

gboolean
chb_query_is_met (const ChbQuery *self, ChbMatch match, ChbFound least)
{
  return (match >> least & self->wanted) == self->wanted;
}

ChbMatch
chb_match_at_least (ChbMatch match, ChbFound least)
{
  return match & (match >> least & EACH_WORD) * UP_TO (CHB_FOUND_WHOLE);
}

char *
chb_query_quote (const ChbQuery *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, SPACES, -1);
  g_autoptr (GString) line = g_string_new (NULL);
  ChbFound wanted = CHB_FOUND_NEARLY;
  int first = 0;

  for (int i = 0; words[i] && wanted <= CHB_FOUND_AT_START; i++)
    for (ChbMatch match = chb_query_match (self, words[i]);
         wanted <= CHB_FOUND_AT_START && chb_match_at_least (match, wanted) != 0; wanted++)
      first = i > 2 * QUOTED_BEFORE ? i - QUOTED_BEFORE : 0;
  for (int i = first; words[i] && g_utf8_strlen (line->str, -1) <= QUOTED_LENGTH; i++)
    if (*words[i])
      g_string_append (chb_text_separate (line, " "), words[i]);
  if (g_utf8_strlen (line->str, -1) > QUOTED_LENGTH)
    g_string_append (
        g_string_truncate (line, (gsize) (g_utf8_offset_to_pointer (line->str, QUOTED_LENGTH) - line->str)),
        "…");
  return g_strconcat (first > 0 ? "…" : "", chb_text_isolate (line->str), NULL);
}
