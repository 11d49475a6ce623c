/* Keeps the best of a search's hits, and puts them in order. Nothing that the viewer may not know has a say.
 */
#pragma once

#include "campaign/search/chb-hit.h"

typedef struct
{
  const ChbViewer *viewer;
  const ChbQuery *query;
  guint most; /* 0 for all */

  /*< private >*/
  guint count;
  GArray *hits[CHB_N_HIT_KINDS];
} ChbRanking;

/* How a thing was found. */
typedef struct
{
  ChbMatch own;        /* in what it is called */
  ChbMatch context;    /* in what it belongs to, or is about */
  const char *name;    /* optional: the query is exact if it is just this */
  gboolean is_players; /* a player character, or what is his */
  gboolean is_past;    /* dead, sold or settled */
} ChbFinding;

/* The finding must have every word of the query. */
void chb_ranking_add (ChbRanking *self, ChbHit hit, const ChbFinding *finding);
/* Of ChbHit, the best first, not yet described. No one kind crowds the others out. It clears the ranking. */
GArray *chb_ranking_finish (ChbRanking *self, guint *count);
