/* The morale test for losses, and the optional one after each round of melee. */
#include "events/chainmail/rules/chb-chainmail-private.h"

/* All who are locked with @band, or with one who is. */
static guint
find_melee (const ChbBoard *board, int band)
{
  guint melee = CHB_BIT (band), known = 0;

  while (melee != known)
    {
      known = melee;
      CHB_FOREACH_BAND (each, known)
        melee |= (guint) board->foes[each];
    }
  return melee;
}

static void
recoil (ChbTurnState *self, int band, ChbRecoil how)
{
  static const int half_moves[] = {
    [CHB_RECOIL_HALF_MOVE] = 1, [CHB_RECOIL_MOVE] = 2, [CHB_RECOIL_RETREAT] = 2, [CHB_RECOIL_ROUT] = 3
  };
  const int *moves = self->charts->troops[self->board->raised.troop[band]].move;
  ChbFootprint now = chb_band_footprint (self, band), back = chb_footprint_faced (&now, CHB_FACE_REAR);
  int move = moves[chb_board_is_horse (self->board, band) ? CHB_BAND_CANTER : CHB_BAND_WALK];
  int inches = MIN (half_moves[how] * move / 2, chb_movement_clear_inches (self, band, &back));

  /* With nowhere to go, it fights on. */
  if (inches == 0)
    return;
  back = how >= CHB_RECOIL_RETREAT ? chb_footprint_moved (&back, 0, inches * CHB_INCH)
                                   : chb_footprint_moved (&now, 0, -inches * CHB_INCH);
  chb_band_tell (self, band, CHB_CHAINMAIL_RECOILS, inches, 0);
  chb_band_unlock (self, band);
  chb_band_put (self, band, &back);
  chb_band_check_edge (self, band);
}

static void
judge_melee (ChbTurnState *self, guint melee, const int *before)
{
  ChbMeleeTally tallies[CHB_N_SIDES] = { { 0 } };
  int totals[CHB_N_SIDES];
  ChbSide lower;
  ChbRecoil how;

  CHB_FOREACH_BAND (band, melee)
    {
      ChbMeleeTally *tally = &tallies[chb_band_side (band)];

      tally->survivors += self->board->figures[band];
      tally->losses += before[band] - self->board->figures[band];
      tally->rating +=
          self->board->figures[band] * self->charts->troops[self->board->raised.troop[band]].rating;
    }
  CHB_FOREACH_SIDE (side)
    {
      int fewer = tallies[chb_other (side)].losses - tallies[side].losses;

      totals[side] = chb_chart_post_melee (
          tallies[side], tallies[chb_other (side)],
          fewer > 0 ? chb_dice_roll (self->dice, side, CHB_CHAINMAIL_AFTER_MELEE, 1, 6, CHB_FIGURES (fewer))
                    : 0);
    }
  lower = totals[CHB_SIDE_A] < totals[CHB_SIDE_B] ? CHB_SIDE_A : CHB_SIDE_B;
  how = chb_chart_recoil (totals[CHB_SIDE_A] - totals[CHB_SIDE_B]);
  chb_dice_note (self->dice, lower, CHB_CHAINMAIL_TOTALS,
                 CHB_FIGURES (totals[lower], totals[chb_other (lower)], (int) how));
  CHB_FOREACH_BAND (band, how != CHB_RECOIL_NONE ? melee & chb_board_side (self->board, lower) : 0)
    if (how == CHB_RECOIL_SURRENDER)
      chb_band_remove (self, band, CHB_CHAINMAIL_SURRENDERS);
    else
      recoil (self, band, how);
}

void
chb_morale_after_melee (ChbTurnState *self, const int *before)
{
  guint judged = 0;

  for (int band = 0; band < CHB_N_BANDS; band++)
    if (self->board->foes[band] != 0 && !(judged & CHB_BIT (band)))
      {
        guint melee = find_melee (self->board, band);

        judged |= melee;
        judge_melee (self, melee, before);
      }
}

static gboolean
holds (ChbTurnState *self, int band)
{
  const ChbArmies *raised = &self->board->raised;
  int lost = raised->figures[band] - self->board->figures[band];
  int score = self->charts->qualities[raised->quality[band]].score;
  ChbMorale morale =
      chb_chart_morale (self->charts, (ChbQuality) raised->quality[band], raised->figures[band], lost);

  if (morale != CHB_MORALE_TESTED || ((guint) self->battle->tested & CHB_BIT (band)))
    return morale != CHB_MORALE_BROKEN;
  self->battle->tested |= (int) CHB_BIT (band);
  if (chb_dice_roll (self->dice, chb_band_side (band), CHB_CHAINMAIL_MORALE, 2, 6,
                     CHB_FIGURES (chb_band_badge (self, band), score, lost, raised->figures[band]))
      < score)
    return FALSE;
  chb_band_tell (self, band, CHB_CHAINMAIL_STANDS_FIRM, lost, raised->figures[band]);
  return TRUE;
}

/* All test before any is removed. Two that break together have not broken each other, but their knights still
 * flee from a melee. */
void
chb_morale_phase (ChbTurnState *self)
{
  guint broken = 0;

  CHB_FOREACH_BAND (band, chb_board_bands (self->board))
    broken |= holds (self, band) ? 0 : CHB_BIT (band);
  CHB_FOREACH_BAND (band, broken)
    if ((guint) self->board->foes[band] & broken)
      {
        chb_knights_flee (self, band, FALSE);
        self->board->foes[band] &= ~(int) broken;
      }
  CHB_FOREACH_BAND (band, broken)
    chb_band_remove (self, band, CHB_CHAINMAIL_ROUTS);
}
