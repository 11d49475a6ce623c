/* Turns transcripts and results into words, in the user's language, at the moment they are shown. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-injury.h"
#include "play/chb-viewer.h"
#include "rules/contest/chb-contest.h"
#include "rules/contest/chb-line.h"
#include "rules/contest/chb-phrases.h"

typedef struct
{
  const ChbPhrase *phrases;
  const char *names[CHB_N_SIDES];
  const ChbEvent *event; /* optional, with the viewer: for the men of a battle */
  const ChbViewer *viewer;
  const ChbKnight *people[CHB_N_SIDES]; /* optional, with the viewer: for their pronouns */
} ChbTranscriptText;

ChbTranscriptText chb_transcript_text_for_bout (const ChbViewer *viewer, const ChbBout *bout);

/* Translates and fills one of a ChbPhrase's texts. A NULL @format gives "". */
char *chb_fill_phrase (const char *format, const ChbFigures *figures, const char *who, const char *other);

/* Whose question it is: a side's, or one man's in a battle. */
const char *chb_line_describe_who (const ChbTranscriptText *wording, const ChbLine *line);
/* A note's sentence, or what a question is for. */
char *chb_line_describe (const ChbTranscriptText *wording, const ChbLine *line);
char *chb_line_describe_sum (const ChbTranscriptText *wording, const ChbLine *line);
/* Other words for it, in the form of a ChbPhrase's. */
char *chb_line_fill (const ChbTranscriptText *wording, const ChbLine *line, const char *format);
/* "d100 against 65", "2d6"; "" for a choice. */
char *chb_line_describe_dice (const ChbLine *line);
/* The same without the target. */
char *chb_line_describe_bare_dice (const ChbLine *line);
/* "37, marginal success", "14", "Head" */
char *chb_line_describe_answer (const ChbTranscriptText *wording, const ChbLine *line);
/* "Head (−10)" */
char *chb_line_describe_option (const ChbTranscriptText *wording, const ChbLine *question, int option);

/* What an option would give; "" if its phrase does not say. */
char *chb_line_describe_gloss (const ChbTranscriptText *wording, const ChbLine *question, int option);
char *chb_describe_penalty (const ChbFighter *fighter);
/* "£2", "a brooch worth £10", "Ember (War-horse), worth £2 10s" */
char *chb_describe_prize (const ChbEvent *event, ChbMoney worth);
/* "The Joust 720" */
char *chb_event_full_title (const ChbEvent *event);

/* "The Joust 720, Round 2" */
char *chb_bout_title (const ChbBout *bout);
/* "A unhorses B" or "A: 28 ft", for a result that has not been accepted. */
char *chb_describe_result (const ChbViewer *viewer, const ChbBout *bout, const ChbContest *result);
/* The same from the bout itself, or "A against B" while it is open. */
char *chb_describe_bout (const ChbViewer *viewer, const ChbBout *bout);

/* "Serious wound to the left shoulder" */
char *chb_describe_injury (const ChbInjury *injury);
/* The bout that gave it, or else the GM's words. */
char *chb_describe_injury_cause (const ChbViewer *viewer, const ChbInjury *injury);

/* The lines from one heading to the next; a negative @step is the last. Returns how many steps there are. */
int chb_transcript_find_step (const ChbPhrase *phrases, const GArray *lines, int step, guint *first,
                              guint *end);

char *chb_bout_describe_score (const ChbBout *bout, int score);

/* "−1½". With @is_signed, "+1½" too. */
char *chb_describe_halves (int halves, gboolean is_signed);
