/* One line for the herald to read aloud about a step of any bout. It is made from notes alone, and so gives
 * away no roll and no skill. */
#pragma once

#include "play/bouts/chb-event-kind.h"

/* The herald's words for one kind of note. The first that fits a note is taken, and the weightiest notes of a
 * step make its line. A list ends with a weight of 0. */
struct _ChbCry
{
  int code;
  int weight;       /* from 1 to 9: 8 decides a bout, and 9 is a death */
  const char *text; /* as a ChbPhrase's; NULL for the note's own sentence */
  int with;         /* optional: it fits only if the same man has a note of this code in the step */
};

/* For the lines from @first to before @end, as chb_transcript_find_step() gives them. It is "" until
 * something has happened in them. */
char *chb_herald_line (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines, guint first,
                       guint end);
/* For a step that is counted from 0 or, if @step is negative, for the last in which anything has happened. */
char *chb_herald_line_for_step (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines, int step);
/* What he says before the step that begins at line @first, of a bout for one or two. It is "" if there are no
 * lines and the bout is not under way. */
char *chb_herald_call (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines, guint first);
