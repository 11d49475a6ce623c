/* Prose from transcripts. A herald tells what the crowd saw, and never a roll, a figure or a ruling. He words
 * the same thing differently each time, but tells an event alike whenever it is printed. */
#pragma once

#include "model/records/chb-bout.h"
#include "report/chb-document.h"
#include "rules/contest/chb-line.h"

typedef struct
{
  ChbDocument *document;
  const ChbEvent *event;
  GString *text;        /* the paragraph so far */
  guint turn;           /* picks among the wordings */
  GHashTable *remarked; /* the remarks that he has made, which it owns */
} ChbHerald;

#define CHB_WORDINGS(...) ((const char *const[]){ __VA_ARGS__, NULL })

void chb_herald_say (ChbHerald *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* One of @wordings, which are untranslated, end with NULL, and are filled as a ChbPhrase is. */
void chb_herald_vary (ChbHerald *self, const char *const *wordings, const ChbKnight *who,
                      const ChbKnight *other, const ChbFigures *figures);
/* Those of chb-remarks.h that he has not made yet. It frees them. */
void chb_herald_remark (ChbHerald *self, GStrv remarks);
void chb_herald_end_paragraph (ChbHerald *self);
/* In words, if it is small. */
const char *chb_herald_number (const ChbHerald *self, int number);

/* How a bout between two went, once they have been named. */
void chb_herald_tell_duel (ChbHerald *self, const ChbBout *bout);
/* Passes, and rounds on foot or on the mat. */
int chb_herald_count_steps (const ChbBout *bout);
