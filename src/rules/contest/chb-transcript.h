/* Transcripts as a campaign stores them. Each line is "CODE [SIDE] [QUESTION=ANSWER] FIGURES...;", and
 * data/README.md gives the forms. */
#pragma once

#include "rules/contest/chb-line.h"
#include "rules/contest/chb-phrases.h"

#define CHB_LARGEST_FIGURE 9999999

GArray *chb_transcript_new (void);
void chb_transcript_append_text (const ChbPhrase *phrases, const GArray *lines, GString *out);
/* Writes it again in one piece, so that no question is spelt out twice in a row. A damaged one stays as it
 * is. */
char *chb_transcript_shorten (const ChbPhrase *phrases, const char *text);
/* A copy for a finished bout, without the routine choices. */
GArray *chb_transcript_abridge (const ChbPhrase *phrases, const GArray *lines);
GArray *chb_transcript_parse (const ChbPhrase *phrases, const char *text, GError **error);
/* Just the lines with one @code that can be read, which is much quicker than reading them all. */
GArray *chb_transcript_pick (const ChbPhrase *phrases, const char *text, int code);
/* The lines with that @code, without reading them. */
int chb_transcript_count (const ChbPhrase *phrases, const char *text, int code);
