/* A knock-out draw or a part of one, as plain text and shields. Its slots
 * count from its own top. */
#pragma once

#include "play/chb-bracket.h"
#include "play/chb-viewer.h"
#include "play/people/chb-heraldry.h"

typedef struct
{
  ChbId bout;
  char *names[CHB_N_SIDES];   /* NULL while unknown */
  char *origins[CHB_N_SIDES]; /* may be set, to stand for a name that is unknown */
  ChbBearing bearings[CHB_N_SIDES];
  gboolean players[CHB_N_SIDES], slain[CHB_N_SIDES];
  int winner; /* a ChbSide, or -1 */
  ChbEnding ending;
  gboolean under_way;
} ChbTreeNode;

typedef struct
{
  int first_round, last_round;
  int rounds; /* of the whole draw */
  ChbTreeNode *nodes;
  char *onward; /* may be set, to say where the last winner goes */
} ChbTree;

/* The bouts from @first_round on that lead to @last. */
ChbTree *chb_tree_new (const ChbBout *last, int first_round, const ChbViewer *viewer);
void chb_tree_free (ChbTree *self);

int chb_tree_slots (const ChbTree *self, int round);
ChbTreeNode *chb_tree_node (const ChbTree *self, int round, int slot);
/* What stands at the end of a side's row, such as "unhorsed"; may be NULL. */
const char *chb_tree_node_tag (const ChbTreeNode *node, ChbSide side);

int chb_tree_columns (const ChbTree *self);
/* 0 if no bout is there. */
ChbId chb_tree_bout_at (const ChbTree *self, int round, int slot);
