/* Cuts a blazon into its terms, whatever their case, accents, punctuation and spelling. */
#pragma once

#include "rules/heraldry/chb-blazon-vocabulary.h"

#define CHB_LONGEST_TERM 48

/* A term, which may be several words of the text, as "in chief" is. */
typedef struct
{
  ChbWordKind kind;
  int value;
  int start, end;       /* bytes of the text */
  gboolean after_pause; /* a comma or the like */
  gboolean is_implied;  /* by a shorthand, as Or is by "bezant" */
  char spelling[CHB_LONGEST_TERM];
} ChbWord;

/* Of ChbWord, ended by one of kind CHB_WORD_END. @text is valid UTF-8. */
GArray *chb_blazon_split (const char *text);
/* The meaning of a text that is a single term; otherwise of kind CHB_WORD_UNKNOWN. */
ChbWord chb_blazon_look_up (const char *term);
/* The known word that @spelling is a slip for, or NULL. */
const char *chb_blazon_suggest (const char *spelling);
