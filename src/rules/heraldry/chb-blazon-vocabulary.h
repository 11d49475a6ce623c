/* What the words of a blazon mean. The charges' names are in chb-charges.h. */
#pragma once

#include "rules/heraldry/chb-design.h"

typedef enum
{
  CHB_WORD_END,
  CHB_WORD_UNKNOWN,
  CHB_WORD_FILLER,

  /* These have a value. */
  CHB_WORD_NUMBER, /* 0 for "as many" */
  CHB_WORD_ORDINAL,
  CHB_WORD_TINCTURE,
  CHB_WORD_EARLIER_TINCTURE, /* counted from 1; 0 is the last */
  CHB_WORD_DIVISION,
  CHB_WORD_EDGE,
  CHB_WORD_ORDINARY,
  CHB_WORD_CHARGE,
  CHB_WORD_MANNER,
  CHB_WORD_ARRANGEMENT,
  CHB_WORD_POSITION,
  CHB_WORD_MARSHALLING,

  CHB_WORD_PROPER,
  CHB_WORD_ACCENT, /* a small part, which may have a tincture of its own */
  CHB_WORD_NICETY, /* says what is painted anyway, or is too fine to show */
  CHB_WORD_PARTY,
  CHB_WORD_PIECES,
  CHB_WORD_AND,
  CHB_WORD_OF,
  CHB_WORD_FOR,
  CHB_WORD_ON,
  CHB_WORD_EACH,
  CHB_WORD_CHARGED,
  CHB_WORD_BETWEEN,
  CHB_WORD_WITHIN,
  CHB_WORD_OVERALL,
} ChbWordKind;

/* Spellings are parted by ", ". Plurals, doubled letters and endings such as -y, -ee and -é need none of
 * their own. Both tables end with NULL spellings. */
typedef struct
{
  const char *spellings;
  ChbWordKind kind;
  int value;
} ChbMeaning;

typedef struct
{
  const char *spellings;
  const char *stands_for;
} ChbShorthand;

extern const ChbMeaning chb_blazon_meanings[];
extern const ChbShorthand chb_blazon_shorthands[];
