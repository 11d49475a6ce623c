/* What someone is looking for, and how well a text answers it. Case, accents and the order of the words do
 * not count, and each word may have one letter changed, missing, extra or swapped with the next. */
#pragma once

#include <glib.h>

/* Any further words are ignored. */
#define CHB_QUERY_WORDS 16

typedef struct _ChbQuery ChbQuery;

/* How well each word of a query was found. 0 is none of them, and "|" gives the match of two texts together.
 */
typedef guint64 ChbMatch;

/* Each includes those before it. */
typedef enum
{
  CHB_FOUND_NEARLY, /* but for one letter */
  CHB_FOUND_INSIDE,
  CHB_FOUND_AT_START, /* of a word */
  CHB_FOUND_WHOLE,
} ChbFound;

ChbQuery *chb_query_new (const char *text);
void chb_query_free (ChbQuery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbQuery, chb_query_free)

guint chb_query_count_words (const ChbQuery *self);
/* Of the Latin alphabet. */
gboolean chb_query_is_one_letter (const ChbQuery *self);
gboolean chb_query_equal (const ChbQuery *self, const ChbQuery *other);

ChbMatch chb_query_match (const ChbQuery *self, const char *text);
/* Of a text as chb_text_fold() leaves it. */
ChbMatch chb_query_match_folded (const ChbQuery *self, const char *folded);
/* Whether every word was found at least so well. */
gboolean chb_query_is_met (const ChbQuery *self, ChbMatch match, ChbFound least);
/* Without the words that were found less well. */
ChbMatch chb_match_at_least (ChbMatch match, ChbFound least);

/* One line of @text, from just before the first word that it matches best. */
char *chb_query_quote (const ChbQuery *self, const char *text);
