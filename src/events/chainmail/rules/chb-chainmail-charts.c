#include "events/chainmail/rules/chb-chainmail-charts.h"

#include <glib/gi18n-lib.h>

#define PART_PLATE 7
#define HORSE 9
#define SMALL_MELEE 20
#define GAP_TO_A_RECOIL 20

const ChbTerm chb_recoils[] = {
  { "none", N_ ("The melee goes on.") },
  { "half", N_ ("The lower side backs half a move.") },
  { "move", N_ ("The lower side backs a move.") },
  { "retreat", N_ ("The lower side retreats a move.") },
  { "rout", N_ ("The lower side routs a move and a half.") },
  { "surrender", N_ ("The lower side surrenders.") },
  { NULL, NULL },
};

ChbMeleeDice
chb_chart_melee (const ChbChainmailTables *charts, ChbTroop striker, int men, ChbTroop target,
                 gboolean on_the_flank)
{
  gboolean is_heaviest = striker == CHB_TROOP_AF || striker == CHB_TROOP_HH;
  int row = (int) striker + (on_the_flank && !is_heaviest ? 1 : 0);
  int dice = men * charts->dice[row][target] / CHB_MEN_TO_THE_CHART;

  return (ChbMeleeDice){ men > 0 ? MAX (1, dice) : 0,
                         charts->kills_on[row][target] - (on_the_flank && is_heaviest ? 1 : 0) };
}

int
chb_chart_flanked_men (int men)
{
  return men > 1 ? men / 2 : men;
}

static int
indirect_score (const ChbChainmailTables *charts, ChbMissile missile, int inches, int armour)
{
  if (missile != CHB_MISSILE_SHORT_BOW || inches <= charts->battle.indirect_beyond
      || inches > charts->battle.indirect_long || (armour >= PART_PLATE && armour != HORSE))
    return CHB_NO_SCORE;
  /* The classes count from 1, so this is the row of the next. */
  return charts->scores[missile][armour]
                       [inches <= charts->battle.indirect_medium ? CHB_BOWSHOT_MEDIUM : CHB_BOWSHOT_LONG];
}

int
chb_chart_missile (const ChbChainmailTables *charts, ChbMissile missile, int inches, int armour,
                   gboolean is_indirect)
{
  if (missile == CHB_MISSILE_NONE || armour < 1 || armour > CHB_N_ARMOUR_CLASSES)
    return CHB_NO_SCORE;
  if (is_indirect)
    return indirect_score (charts, missile, inches, armour);
  for (int bowshot = 0; bowshot < CHB_N_BOWSHOTS; bowshot++)
    if (inches <= charts->ranges[missile][bowshot])
      return charts->scores[missile][armour - 1][bowshot];
  return CHB_NO_SCORE;
}

int
chb_chart_chances (int score)
{
  int chances = 0;

  for (int total = MAX (2, score); score != CHB_NO_SCORE && total <= 12; total++)
    chances += 6 - ABS (total - 7);
  return chances;
}

int
chb_chart_threshold (const ChbChainmailTables *charts, ChbQuality quality, int figures)
{
  return (figures + charts->qualities[quality].one_in - 1) / charts->qualities[quality].one_in;
}

ChbMorale
chb_chart_morale (const ChbChainmailTables *charts, ChbQuality quality, int figures, int lost)
{
  int threshold = chb_chart_threshold (charts, quality, figures);

  if (lost < threshold)
    return CHB_MORALE_NO_TEST;
  return lost >= MIN (figures, 2 * threshold) || charts->qualities[quality].score == CHB_NO_SCORE
             ? CHB_MORALE_BROKEN
             : CHB_MORALE_TESTED;
}

int
chb_chart_post_melee (ChbMeleeTally own, ChbMeleeTally enemy, int die)
{
  int total =
      own.rating + MAX (0, enemy.losses - own.losses) * die + MAX (0, own.survivors - enemy.survivors);

  return own.survivors <= SMALL_MELEE && enemy.survivors <= SMALL_MELEE ? 2 * total : total;
}

ChbRecoil
chb_chart_recoil (int gap)
{
  return (ChbRecoil) MIN (ABS (gap) / GAP_TO_A_RECOIL, CHB_RECOIL_SURRENDER);
}
