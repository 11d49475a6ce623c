/* A paper to hand across the table, as its words and its parties. It is worded for the players whoever asks,
 * so someone in disguise has his alias and a plain shield. The sums are written out, since both parties know
 * them. It holds no record. */
#pragma once

#include "report/chb-document.h"

typedef struct
{
  const char *part; /* "The captive" */
  char *name;       /* NULL for nobody */
  ChbBearing bearing;
} ChbHandoutParty;

typedef struct
{
  char *title, *wording, *dating; /* the GM may replace these */
  ChbHandoutParty parties[2];     /* the first sets his seal to it */
  char *legend;
  ChbInk wax;
} ChbHandout;

void chb_handout_free (ChbHandout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbHandout, chb_handout_free)

/* As a page of its own. */
void chb_handout_write (const ChbHandout *self, ChbDocument *document);
ChbDocument *chb_handout_to_document (const ChbHandout *self);
