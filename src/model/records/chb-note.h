/* An entry of the journal: the GM's own words, on a day of the calendar. Read and write one through
 * campaign/journal/chb-journal.h. */
#pragma once

#include "model/records/chb-night.h"

typedef enum
{
  CHB_REPEAT_NEVER,
  CHB_REPEAT_DAILY,
  CHB_REPEAT_EACH_TENDAY,
  CHB_REPEAT_MONTHLY,
  CHB_REPEAT_YEARLY
} ChbRepeat;

extern const ChbTerm chb_repeats[];

CHB_DECLARE_RECORD (ChbNote, chb_note, NOTE)

struct _ChbNote
{
  ChbRecord record;

  ChbDate date;
  const char *words; /* Markdown, with mentions as chb-mention.h writes them */
  gboolean is_public;
  gboolean reminds;  /* time stops on its day */
  ChbRepeat repeats; /* of a reminder */
  ChbId bout;        /* what it is about, if anything */
  ChbId sums_up;     /* the ChbNight whose few lines it is */

  ChbMark mark; /* when it was written; all zeros if that is not known */
  int night;    /* how many game nights had ended by then */

  const char *plain_line; /* format 1's text, which opening a file moves to @words */
};

/* The first day after @after on which it stands in the calendar, or 0. */
ChbDate chb_note_next_day (const ChbNote *self, ChbDate after);
