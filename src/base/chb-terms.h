/* The words for an enum: an array in the enum's order, ended by a NULL key. The key goes into files and
 * never changes; the label is shown, translated. */
#pragma once

#include <glib.h>

#define CHB_BIT(n) (1U << (n))

typedef struct
{
  const char *key;
  const char *label;
} ChbTerm;

int chb_terms_count (const ChbTerm *terms);
/* -1 for an unknown key. */
int chb_terms_find (const ChbTerm *terms, const char *key);
/* "?" for a value out of range, since transcripts carry unchecked numbers. */
const char *chb_terms_label (const ChbTerm *terms, int value);
/* The label inside a sentence. Only its first letter is lowered, since some languages give nouns a capital.
 */
char *chb_terms_label_within (const ChbTerm *terms, int value);
/* Those whose bits are set, or with G_MAXUINT all, however many. */
char *chb_terms_join_labels (const ChbTerm *terms, guint bits, const char *separator);
char *chb_terms_join_keys (const ChbTerm *terms, guint bits, const char *separator);
