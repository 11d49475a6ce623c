#include "drawing/chb-tree.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-effect.h"

int
chb_tree_slots (const ChbTree *self, int round)
{
  return 1 << (self->last_round - round);
}

ChbTreeNode *
chb_tree_node (const ChbTree *self, int round, int slot)
{
  return &self->nodes[chb_tree_slots (self, round) + slot];
}

const char *
chb_tree_node_tag (const ChbTreeNode *node, ChbSide side)
{
  static const char *const defeats[CHB_N_ENDINGS] = {
    [CHB_ENDING_WALKOVER] = NC_ ("bracket", "absent"),
    [CHB_ENDING_UNHORSED] = NC_ ("bracket", "unhorsed"),
    [CHB_ENDING_WITHDRAWN] = NC_ ("bracket", "withdrew"),
    [CHB_ENDING_ON_FOOT] = NC_ ("bracket", "on foot"),
    [CHB_ENDING_AWARDED] = NC_ ("bracket", "by award"),
    [CHB_ENDING_FALLS] = NC_ ("bracket", "two falls"),
    [CHB_ENDING_OUT_OF_RING] = NC_ ("bracket", "put out"),
    [CHB_ENDING_KNOCKED_OUT] = NC_ ("bracket", "knocked out"),
    [CHB_ENDING_YIELDED] = NC_ ("bracket", "yielded"),
    [CHB_ENDING_DECISION] = NC_ ("bracket", "decision"),
  };

  if (node->ending == CHB_ENDING_BYE && !node->names[side])
    return C_ ("bracket", "bye");
  if (node->slain[side])
    return C_ ("bracket", "slain");
  if (node->under_way && side == CHB_SIDE_A)
    return C_ ("bracket", "under way");
  if (node->winner == (int) side || !node->names[side] || !defeats[node->ending])
    return NULL;
  return g_dpgettext2 (GETTEXT_PACKAGE, "bracket", defeats[node->ending]);
}

ChbTree *
chb_tree_new (const ChbBout *last, int first_round, const ChbViewer *viewer)
{
  ChbBracket bracket = chb_bracket_of (chb_parent (last));
  ChbViewer then = chb_viewer_at (viewer, last);
  ChbTree *self = g_new0 (ChbTree, 1);

  self->rounds = bracket.rounds;
  self->last_round = last->round;
  self->first_round = CLAMP (first_round, 1, last->round);
  self->nodes = g_new0 (ChbTreeNode, 2 * (gsize) chb_tree_slots (self, self->first_round));
  for (int round = self->first_round; round <= self->last_round; round++)
    for (int slot = 0; slot < chb_tree_slots (self, round); slot++)
      {
        const ChbBout *bout =
            chb_bracket_at (&bracket, round, last->slot * chb_tree_slots (self, round) + slot);
        ChbTreeNode *node = chb_tree_node (self, round, slot);

        *node = (ChbTreeNode){ .bout = chb_id (bout),
                               .winner = -1,
                               .ending = bout->ending,
                               .under_way = chb_bout_is_under_way (bout) };
        CHB_FOREACH_SIDE (side)
          if (bout->side[side])
            {
              node->names[side] = chb_viewer_full_name (&then, chb_bout_person (bout, side));
              node->bearings[side] = chb_viewer_bearing (&then, chb_bout_person (bout, side));
              node->slain[side] = chb_effects_killed (bout, chb_bout_person (bout, side));
              node->players[side] = chb_bout_person (bout, side)->player
                                    && chb_viewer_knows (&then, chb_bout_person (bout, side));
              node->winner = bout->winner == bout->side[side] ? (int) side : node->winner;
            }
      }
  return self;
}

void
chb_tree_free (ChbTree *self)
{
  for (int i = 0; i < 2 * chb_tree_slots (self, self->first_round); i++)
    CHB_FOREACH_SIDE (side)
      {
        g_free (self->nodes[i].names[side]);
        g_free (self->nodes[i].origins[side]);
      }
  g_free (self->onward);
  g_free (self->nodes);
  g_free (self);
}

int
chb_tree_columns (const ChbTree *self)
{
  return self->last_round - self->first_round + 1;
}

ChbId
chb_tree_bout_at (const ChbTree *self, int round, int slot)
{
  return round >= self->first_round && round <= self->last_round && slot >= 0
                 && slot < chb_tree_slots (self, round)
             ? chb_tree_node (self, round, slot)->bout
             : 0;
}
