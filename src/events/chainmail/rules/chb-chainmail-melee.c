/* One round of every melee on the table. All strike before any losses are taken. */
#include "events/chainmail/rules/chb-chainmail-private.h"

static guint
find_flankers (const ChbTurnState *self, int band)
{
  guint flankers = 0;

  CHB_FOREACH_BAND (foe, self->board->foes[band])
    flankers |= self->flanks[foe] & CHB_BIT (band) ? CHB_BIT (foe) : 0;
  return flankers;
}

static void
catch_unformed (ChbTurnState *self, int band)
{
  if ((self->unformed & CHB_BIT (band)) && find_flankers (self, band) != (guint) self->board->foes[band]
      && !chb_band_outrolls_enemy (self, band, CHB_CHAINMAIL_CAUGHT))
    CHB_FOREACH_BAND (foe, self->board->foes[band])
      self->flanks[foe] |= CHB_BIT (band);
  CHB_FOREACH_BAND (foe, find_flankers (self, band))
    chb_band_tell (self, foe, CHB_CHAINMAIL_FLANKS, chb_band_badge (self, band), 0);
}

/* Its men against one foe. They are shared evenly, and the first foes get any who are over. */
static int
count_men (const ChbTurnState *self, int band, int foe)
{
  guint foes = (guint) self->board->foes[band];
  int n_foes = __builtin_popcount (foes), earlier = __builtin_popcount (foes & (CHB_BIT (foe) - 1));
  int men = chb_board_front_rank (self->board, self->charts, band);

  if (self->board->formation[band] == CHB_FORMATION_SQUARE)
    men = MIN (self->board->figures[band], men * MIN (n_foes, 4));
  if (find_flankers (self, band) != 0)
    men = chb_chart_flanked_men (men);
  men += MIN (men, chb_knights_count_champions (self, band));
  return men / n_foes + (earlier < men % n_foes ? 1 : 0);
}

static int
strike (const ChbTurnState *self, int band, int foe)
{
  const int *troops = self->board->raised.troop;
  int men = count_men (self, band, foe);
  ChbMeleeDice attack = chb_chart_melee (self->charts, (ChbTroop) troops[band], men, (ChbTroop) troops[foe],
                                         (self->flanks[band] & CHB_BIT (foe)) != 0);

  return chb_dice_count_hits (self->dice, chb_band_side (band), CHB_CHAINMAIL_BLOWS, attack.dice,
                              attack.kills_on,
                              CHB_FIGURES (chb_band_badge (self, band), chb_band_badge (self, foe),
                                           attack.dice, attack.kills_on, men));
}

static void
exchange_blows (const ChbTurnState *self, int band, int foe, int *losses)
{
  int dealt = strike (self, band, foe), taken = strike (self, foe, band);

  dealt = MIN (dealt, self->board->figures[foe] - losses[foe]);
  taken = MIN (taken, self->board->figures[band] - losses[band]);
  losses[foe] += dealt;
  losses[band] += taken;
  chb_dice_note (self->dice, chb_band_side (band), CHB_CHAINMAIL_MELEE,
                 CHB_FIGURES (chb_band_badge (self, band), chb_band_badge (self, foe), taken, dealt));
}

static void
take_losses (const ChbTurnState *self, int band, int losses)
{
  for (int i = 0; i < losses; i++)
    chb_knights_take_loss (
        self, band,
        chb_knights_find (&self->battle->men, band,
                          chb_dice_roll_unseen (self->dice, self->board->figures[band]) - 1),
        CHB_ASPECT_EDGE, FALSE);
  if (losses > 0)
    chb_board_show (self->board, band, self->dice);
}

/* It turns on a lone foe if there is room. Either way, it has no flank in later rounds. */
static void
face_about (const ChbTurnState *self, int band)
{
  guint flankers = find_flankers (self, band);
  ChbFootprint faced = chb_band_footprint (self, band), foe;

  if (flankers != (guint) self->board->foes[band] || __builtin_popcount (flankers) != 1)
    return;
  foe = chb_band_footprint (self, __builtin_ctz (flankers));
  faced.front = foe.front;
  faced.heading = (foe.heading + 180) % 360;
  if (chb_movement_has_room (self, band, &faced))
    chb_band_put (self, band, &faced);
}

void
chb_fighting_phase (ChbTurnState *self)
{
  int before[CHB_N_BANDS], losses[CHB_N_BANDS] = { 0 };
  guint fighting = 0;

  memcpy (before, self->board->figures, sizeof before);
  CHB_FOREACH_BAND (band, chb_board_bands (self->board))
    fighting |= self->board->foes[band] != 0 ? CHB_BIT (band) : 0;
  CHB_FOREACH_BAND (band, fighting)
    catch_unformed (self, band);
  CHB_FOREACH_BAND (band, fighting & chb_board_side (self->board, CHB_SIDE_A))
    CHB_FOREACH_BAND (foe, self->board->foes[band])
      exchange_blows (self, band, foe, losses);
  CHB_FOREACH_BAND (band, fighting)
    take_losses (self, band, losses[band]);
  CHB_FOREACH_BAND (band, fighting & ~chb_board_bands (self->board))
    chb_band_remove (self, band, CHB_CHAINMAIL_DESTROYED);
  CHB_FOREACH_BAND (band, fighting & chb_board_bands (self->board))
    face_about (self, band);
  if (self->charts->battle.post_melee)
    chb_morale_after_melee (self, before);
}
