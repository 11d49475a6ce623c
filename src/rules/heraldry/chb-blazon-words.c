#include "rules/heraldry/chb-blazon-words.h"

#include "base/chb-text.h"
#include "rules/heraldry/chb-charges.h"

#define MOST_WORDS_IN_TERM 6
#define SHORTEST_STEM 3
#define SHORTEST_SLIP 4
#define LONG_WORD 6 /* may have two slips */

typedef struct
{
  ChbWordKind kind;
  int value;
  const char *stands_for;
} Entry;

/* Of Entry, by a term's words with a space between. */
typedef struct
{
  GHashTable *exact, *by_stem;
  GPtrArray *words; /* all that terms are made of, the commonest spellings first */
} Dictionary;

static gboolean
is_apostrophe (gunichar c)
{
  return c == '\'' || c == 0x2019;
}

static gboolean
is_letter_at (const char *p)
{
  return g_unichar_isalnum (g_utf8_get_char (p)) || g_unichar_ismark (g_utf8_get_char (p));
}

static void
spell (ChbWord *word, const char *text)
{
  g_autofree char *typed = g_strndup (text + word->start, (gsize) (word->end - word->start));
  g_autofree char *folded = g_str_is_ascii (typed) ? g_ascii_strdown (typed, -1) : chb_text_fold (typed);

  g_strlcpy (word->spelling, folded, sizeof word->spelling);
}

/* Single words, as yet unknown. The "’s" of "lion’s" is part of the word but not of its spelling. */
static GArray *
cut (const char *text)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (ChbWord));
  gboolean has_paused = FALSE;

  for (const char *p = text; *p;)
    {
      ChbWord word = { CHB_WORD_UNKNOWN, .start = (int) (p - text), .after_pause = has_paused };

      if (!is_letter_at (p) && *p != '&')
        {
          has_paused = has_paused || strchr (",;:()[]", *p);
          p = g_utf8_next_char (p);
          continue;
        }
      if (*p == '&')
        p++;
      else
        while (is_letter_at (p))
          p = g_utf8_next_char (p);
      word.end = (int) (p - text);
      spell (&word, text);
      if (is_apostrophe (g_utf8_get_char (p)) && g_ascii_tolower (*g_utf8_next_char (p)) == 's'
          && !is_letter_at (g_utf8_next_char (p) + 1))
        p = g_utf8_next_char (p) + 1;
      word.end = (int) (p - text);
      if (*word.spelling == '&')
        g_strlcpy (word.spelling, "and", sizeof word.spelling);
      g_array_append_val (words, word);
      has_paused = FALSE;
    }
  return words;
}

/* What "crosses" shares with "cross", "molet" with "mollets", and "paly" with "palee" but not with "pale". */
static void
append_stem (GString *out, const char *word)
{
  static const char *const endings[] = { "ee", "ey", "ie", "ees", "eys", "ies" };
  static const char *const plurals[][2] = { { "wolves", "wolf" },   { "oxen", "ox" },
                                            { "geese", "goose" },   { "leaves", "leaf" },
                                            { "sheaves", "sheaf" }, { "wheatsheaves", "wheatsheaf" } };
  gsize start = out->len, length, ending = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (plurals); i++)
    if (g_str_equal (word, plurals[i][0]))
      word = plurals[i][1];
  length = strlen (word);
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (word, endings[i]))
      ending = strlen (endings[i]);
  for (gsize i = 0; i < length - ending; i++)
    if (i == 0 || word[i] != word[i - 1] || strchr ("aeiou0123456789", word[i]))
      g_string_append_c (out, word[i] == 'y' ? 'i' : word[i]);
  if (ending > 0)
    g_string_append_c (out, 'i');
  while (out->len - start > SHORTEST_STEM && strchr ("es", out->str[out->len - 1]))
    g_string_truncate (out, out->len - 1);
}

static void
extend_keys (GString *exact, GString *stem, const ChbWord *word)
{
  g_string_append (chb_text_separate (exact, " "), word->spelling);
  append_stem (chb_text_separate (stem, " "), word->spelling);
}

static void
enter (Dictionary *self, const char *spelling, Entry entry)
{
  g_autoptr (GArray) words = cut (spelling);
  g_autoptr (GString) exact = g_string_new (NULL), stem = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    {
      extend_keys (exact, stem, &g_array_index (words, ChbWord, i));
      g_ptr_array_add (self->words, g_strdup (g_array_index (words, ChbWord, i).spelling));
    }
  if (!g_hash_table_insert (self->exact, g_strdup (exact->str), g_memdup2 (&entry, sizeof entry)))
    g_critical ("“%s” has two meanings in a blazon", spelling);
  if (!g_hash_table_contains (self->by_stem, stem->str))
    g_hash_table_insert (self->by_stem, g_strdup (stem->str), g_memdup2 (&entry, sizeof entry));
}

static void
enter_all (Dictionary *self, const char *spellings, Entry entry)
{
  g_auto (GStrv) each = g_strsplit (spellings, ", ", -1);

  for (int i = 0; each[i]; i++)
    enter (self, each[i], entry);
}

static gpointer
compile (gpointer unused)
{
  static Dictionary self;

  self = (Dictionary){ g_hash_table_new (g_str_hash, g_str_equal), g_hash_table_new (g_str_hash, g_str_equal),
                       g_ptr_array_new () };
  for (const ChbMeaning *each = chb_blazon_meanings; each->spellings; each++)
    enter_all (&self, each->spellings, (Entry){ each->kind, each->value });
  for (int charge = 1; charge <= chb_charges_count (); charge++)
    for (GStrv name = chb_charge_get (charge)->names; *name; name++)
      enter (&self, *name, (Entry){ CHB_WORD_CHARGE, charge });
  for (const ChbShorthand *each = chb_blazon_shorthands; each->spellings; each++)
    enter_all (&self, each->spellings, (Entry){ .stands_for = each->stands_for });
  return &self;
}

static const Dictionary *
dictionary (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, compile, NULL);
}

/* The longest term that @words begin with, or NULL. */
static const Entry *
match (const ChbWord *words, guint available, guint *taken)
{
  g_autoptr (GString) exact = g_string_new (NULL), stem = g_string_new (NULL);
  const Entry *longest = NULL;

  *taken = 1;
  for (guint i = 0; i < MIN (available, MOST_WORDS_IN_TERM) && (i == 0 || !words[i].after_pause); i++)
    {
      const Entry *entry;

      extend_keys (exact, stem, &words[i]);
      entry = g_hash_table_lookup (dictionary ()->exact, exact->str);
      entry = entry ? entry : g_hash_table_lookup (dictionary ()->by_stem, stem->str);
      if (entry)
        {
          longest = entry;
          *taken = i + 1;
        }
    }
  return longest;
}

/* @shorthand is the term that @text was written out from, if any. */
static void
append_terms (GArray *terms, const char *text, const ChbWord *shorthand)
{
  g_autoptr (GArray) words = cut (text);
  guint taken;

  for (guint i = 0; i < words->len; i += taken)
    {
      ChbWord term = g_array_index (words, ChbWord, i);
      const Entry *entry = match (&g_array_index (words, ChbWord, i), words->len - i, &taken);
      guint64 number;

      term.end = g_array_index (words, ChbWord, i + taken - 1).end;
      if (shorthand)
        {
          term.start = shorthand->start;
          term.end = shorthand->end;
          term.after_pause = i == 0 && shorthand->after_pause;
          term.is_implied = i > 0;
        }
      if (entry && !entry->stands_for)
        {
          term.kind = entry->kind;
          term.value = entry->value;
        }
      else if (g_ascii_string_to_unsigned (term.spelling, 10, 1, CHB_MOST_ALIKE, &number, NULL))
        {
          term.kind = CHB_WORD_NUMBER;
          term.value = (int) number;
        }
      if (entry && entry->stands_for && !shorthand)
        append_terms (terms, entry->stands_for, &term);
      else if (term.kind != CHB_WORD_FILLER)
        g_array_append_val (terms, term);
      else if (term.after_pause && i + taken < words->len)
        g_array_index (words, ChbWord, i + taken).after_pause = TRUE;
    }
}

GArray *
chb_blazon_split (const char *text)
{
  GArray *terms = g_array_new (TRUE, TRUE, sizeof (ChbWord));

  append_terms (terms, text, NULL);
  return terms;
}

ChbWord
chb_blazon_look_up (const char *term)
{
  g_autoptr (GArray) terms = chb_blazon_split (term);

  return terms->len == 1 ? g_array_index (terms, ChbWord, 0) : (ChbWord){ CHB_WORD_UNKNOWN };
}

/* Letters added, dropped, changed or swapped. Both words are shorter than CHB_LONGEST_TERM. */
static int
count_slips (const char *a, const char *b)
{
  int slips[CHB_LONGEST_TERM][CHB_LONGEST_TERM];
  int length_a = (int) strlen (a), length_b = (int) strlen (b);

  for (int i = 0; i <= length_a; i++)
    for (int j = 0; j <= length_b; j++)
      {
        slips[i][j] = i == 0 || j == 0 ? i + j
                                       : MIN (MIN (slips[i - 1][j], slips[i][j - 1]) + 1,
                                              slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          slips[i][j] = MIN (slips[i][j], slips[i - 2][j - 2] + 1);
      }
  return slips[length_a][length_b];
}

const char *
chb_blazon_suggest (const char *spelling)
{
  const GPtrArray *words = dictionary ()->words;
  gsize length = strlen (spelling);
  int fewest = length > LONG_WORD ? 3 : 2;
  const char *nearest = NULL;

  for (guint i = 0; i < words->len && length >= SHORTEST_SLIP && length < CHB_LONGEST_TERM; i++)
    {
      const char *word = words->pdata[i];
      int slips = *word == *spelling ? count_slips (spelling, word) : fewest;

      if (slips < fewest)
        {
          fewest = slips;
          nearest = word;
        }
    }
  return fewest > 0 ? nearest : NULL;
}
