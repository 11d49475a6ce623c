/* Reads a blazon in English. It goes on past what it does not understand, so that the rest can be painted. */
#pragma once

#include "rules/heraldry/chb-design.h"

#define CHB_MOST_DOUBTS 8

typedef enum
{
  CHB_DOUBT_UNKNOWN,
  CHB_DOUBT_MISPLACED,
  CHB_DOUBT_NO_TINCTURE,
  CHB_DOUBT_UNFINISHED,
  CHB_DOUBT_TOO_MUCH,
} ChbDoubtKind;

typedef struct
{
  ChbDoubtKind kind;
  int start, end; /* bytes of the text */
} ChbDoubt;

/* The first of them, with unknown words before the rest. */
typedef struct
{
  int count;
  ChbDoubt at[CHB_MOST_DOUBTS];
} ChbDoubts;

/* FALSE, with a doubt or with none for an empty text, unless it begins with a field. @text is valid UTF-8. */
gboolean chb_blazon_parse (const char *text, ChbDesign *design, ChbDoubts *doubts);
/* A sentence or two that quote the words in doubt. */
char *chb_doubt_describe (const ChbDoubt *self, const char *text);
