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
} ChbStoryLine;

ChbStoryLine *chb_story_line_new (ChbDate date, const ChbEvent *event, const ChbKnight *person,
                                  const ChbViewer *viewer);
void chb_story_line_free (ChbStoryLine *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbStoryLine, chb_story_line_free)

/* A @wording is translated, follows his name, and may say "{his|her}". Its %s is @object, which may be NULL.
 * A wording that is used again gathers its objects: "unhorses A and B". */
void chb_story_line_say (ChbStoryLine *self, const char *wording, const char *object);
/* The same, worded as @several once it has gathered more than one. That must outlast the line. */
void chb_story_line_say_each (ChbStoryLine *self, const char *wording, const char *several,
                              const char *object);
/* The same, with a first %s for the sum of the amounts, and a count of each object. */
void chb_story_line_say_sum (ChbStoryLine *self, const char *wording, ChbMoney amount, const char *object,
                             int count);

gboolean chb_story_line_is_empty (const ChbStoryLine *self);
/* Without the last full stop, like any line of news. */
char *chb_story_line_to_text (const ChbStoryLine *self);
