/* Helpers that every phase of a turn uses on a band. */
#include "events/chainmail/rules/chb-chainmail-private.h"

ChbFootprint
chb_band_footprint (const ChbTurnState *self, int band)
{
  return chb_board_footprint (self->board, self->charts, band);
}

int
chb_band_badge (const ChbTurnState *self, int band)
{
  return chb_board_badge (self->board, band);
}

void
chb_band_tell (const ChbTurnState *self, int band, int code, int first, int second)
{
  chb_dice_note (self->dice, chb_band_side (band), code,
                 CHB_FIGURES (chb_band_badge (self, band), first, second));
}

void
chb_band_put (const ChbTurnState *self, int band, const ChbFootprint *footprint)
{
  chb_board_place (self->board, band, footprint);
  chb_board_show (self->board, band, self->dice);
}

void
chb_band_check_edge (const ChbTurnState *self, int band)
{
  if (self->board->figures[band] > 0 && !chb_board_holds (chb_band_footprint (self, band).front))
    chb_band_remove (self, band, CHB_CHAINMAIL_LEAVES);
}

void
chb_band_unlock (const ChbTurnState *self, int band)
{
  CHB_FOREACH_BAND (foe, self->board->foes[band])
    {
      self->board->foes[foe] &= ~(int) CHB_BIT (band);
      chb_board_show (self->board, foe, self->dice);
    }
  self->board->foes[band] = 0;
}

void
chb_band_remove (const ChbTurnState *self, int band, int code)
{
  ChbBoard *board = self->board;

  chb_band_tell (self, band, code, board->raised.figures[band] - board->figures[band],
                 board->raised.figures[band]);
  chb_knights_flee (self, band, code == CHB_CHAINMAIL_SURRENDERS);
  if (code == CHB_CHAINMAIL_ROUTS || code == CHB_CHAINMAIL_SURRENDERS || code == CHB_CHAINMAIL_DESTROYED)
    chb_knights_gain_renown (self, (guint) board->foes[band], self->charts->knights.breaking);
  chb_band_unlock (self, band);
  board->figures[band] = 0;
  self->battle->drill[band] = CHB_DRILL_NONE;
  chb_board_show (board, band, self->dice);
}

int
chb_band_choose (const ChbTurnState *self, int band, int code, guint options, int automatic,
                 const ChbFigures *figures)
{
  int players[CHB_CHAINMAIL_MEN];
  guint asked = chb_knights_take_command (self, band, players);
  int value = chb_dice_choose (self->dice, chb_band_side (band), code, options, automatic, figures);

  chb_dice_hand_back (self->dice, asked);
  return value;
}

int
chb_band_measure (const ChbTurnState *self, int band, int code, int most, int automatic,
                  const ChbFigures *figures)
{
  int players[CHB_CHAINMAIL_MEN];
  guint asked = chb_knights_take_command (self, band, players);
  int value = chb_dice_ask_number (self->dice, chb_band_side (band), code, most, automatic, figures);

  chb_dice_hand_back (self->dice, asked);
  return value;
}

int
chb_band_ask_target (const ChbTurnState *self, int band, int code, guint targets, int automatic, int figure)
{
  int choice = chb_band_choose (self, band, code, targets | CHB_BIT (CHB_NO_TARGET_BAND),
                                automatic == CHB_NO_BAND ? CHB_NO_TARGET_BAND : automatic,
                                CHB_FIGURES (chb_band_badge (self, band), figure));

  return choice == CHB_NO_TARGET_BAND ? CHB_NO_BAND : choice;
}

gboolean
chb_band_outrolls_enemy (const ChbTurnState *self, int band, int code)
{
  const ChbFigures figures = { { chb_band_badge (self, band) } };
  int own = chb_dice_roll (self->dice, chb_band_side (band), code, 1, 6, &figures);

  return own > chb_dice_roll (self->dice, chb_other (chb_band_side (band)), code, 1, 6, &figures);
}

gboolean
chb_band_is_screened (const ChbTurnState *self, int band, int target, ChbPoint from, ChbPoint to)
{
  CHB_FOREACH_BAND (each, chb_board_bands (self->board) & ~(CHB_BIT (band) | CHB_BIT (target)))
    {
      ChbFootprint other = chb_band_footprint (self, each);

      if (chb_footprint_is_crossed (&other, from, to))
        return TRUE;
    }
  return FALSE;
}
