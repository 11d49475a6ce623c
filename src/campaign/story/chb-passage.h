/* What one player character did on one day or in one event, gathered as clauses and joined into sentences. */
#pragma once

#include "model/records/chb-event.h"
#include "model/records/chb-night.h"
#include "play/chb-viewer.h"

typedef struct
{
  ChbDate date;
  const ChbEvent *event;   /* NULL for the rest of the day */
  const ChbKnight *person; /* NULL if it is a whole sentence: @text, or else its one clause */
  ChbViewer viewer;        /* who knows him by his name */
  ChbMark moment;          /* the latest serial numbers of what it tells */
  ChbId about;
  char *text;

  /*< private >*/
  GPtrArray *clauses;
} ChbPassage;

ChbPassage *chb_passage_new (ChbDate date, const ChbEvent *event, const ChbKnight *person,
                             const ChbViewer *viewer);
void chb_passage_free (ChbPassage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbPassage, chb_passage_free)

/* A @wording is translated, follows his name, and may say "{his|her}". Its %s is @object, which may be NULL.
 * A wording that is used again gathers its objects: "unhorses A and B". */
void chb_passage_say (ChbPassage *self, const char *wording, const char *object);
/* The same, worded as @several once it has gathered more than one. That must outlast the passage. */
void chb_passage_say_each (ChbPassage *self, const char *wording, const char *several, const char *object);
/* The same, with a first %s for the sum of the amounts, and a count of each object. */
void chb_passage_say_sum (ChbPassage *self, const char *wording, ChbMoney amount, const char *object,
                          int count);

gboolean chb_passage_is_empty (const ChbPassage *self);
/* Without the last full stop, like any line of news. */
char *chb_passage_to_text (const ChbPassage *self);
