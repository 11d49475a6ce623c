#include "events/chainmail/rules/chb-chainmail-private.h"

#define HORSE_LENGTH 2 /* inches */

guint
chb_board_bands (const ChbBoard *self)
{
  guint bands = 0;

  for (int band = 0; band < CHB_N_BANDS; band++)
    bands |= self->figures[band] > 0 ? CHB_BIT (band) : 0;
  return bands;
}

guint
chb_board_side (const ChbBoard *self, ChbSide side)
{
  return chb_board_bands (self) & (CHB_BIT (CHB_SIDE_BANDS) - 1) << (side * CHB_SIDE_BANDS);
}

guint
chb_board_enemies (const ChbBoard *self, int band)
{
  return chb_board_side (self, chb_other (chb_band_side (band)));
}

gboolean
chb_board_is_horse (const ChbBoard *self, int band)
{
  return chb_troop_is_horse ((ChbTroop) self->raised.troop[band]);
}

gboolean
chb_board_shoots_all_round (const ChbBoard *self, int band)
{
  return chb_board_is_horse (self, band) || self->formation[band] == CHB_FORMATION_SQUARE;
}

int
chb_board_allowance (const ChbBoard *self, const ChbChainmailTables *charts, int band, gboolean charges)
{
  const int *moves = charts->troops[self->raised.troop[band]].move;

  if (!chb_board_is_horse (self, band))
    return moves[charges ? CHB_BAND_CANTER : CHB_BAND_WALK];
  return moves[MIN (self->gait[band] + 1, CHB_BAND_GALLOP)];
}

int
chb_board_front_rank (const ChbBoard *self, const ChbChainmailTables *charts, int band)
{
  int most = self->formation[band] == CHB_FORMATION_COLUMN   ? charts->battle.column_rank
             : self->formation[band] == CHB_FORMATION_SQUARE ? charts->battle.square_rank
             : chb_board_is_horse (self, band)               ? charts->battle.horse_rank
                                                             : charts->battle.foot_rank;

  return MIN (most, self->figures[band]);
}

ChbFootprint
chb_board_footprint (const ChbBoard *self, const ChbChainmailTables *charts, int band)
{
  int files = chb_board_front_rank (self, charts, band);
  int ranks = self->formation[band] == CHB_FORMATION_SQUARE || files == 0
                  ? files
                  : (self->figures[band] + files - 1) / files;

  return (ChbFootprint){ { self->x[band], self->y[band] },
                         self->heading[band],
                         files * CHB_INCH,
                         ranks * (chb_board_is_horse (self, band) ? HORSE_LENGTH : 1) * CHB_INCH };
}

ChbFootprint
chb_patch_footprint (const ChbPatches *patches, int patch)
{
  int width = patches->width[patch] * CHB_INCH;

  return (ChbFootprint){ { patches->x[patch] * CHB_INCH + width / 2, patches->y[patch] * CHB_INCH },
                         0,
                         width,
                         patches->height[patch] * CHB_INCH };
}

int
chb_armies_figure_points (const ChbArmies *self, const ChbChainmailTables *charts, int band)
{
  return charts->troops[self->troop[band]].points
         + (self->missile[band] != CHB_MISSILE_NONE ? charts->battle.missile_points : 0);
}

int
chb_armies_points (const ChbArmies *self, const ChbChainmailTables *charts, ChbSide side, const int *figures)
{
  int points = 0;

  for (int band = 0; band < CHB_N_BANDS; band++)
    points +=
        chb_band_side (band) == side ? figures[band] * chb_armies_figure_points (self, charts, band) : 0;
  return points;
}

int
chb_board_badge (const ChbBoard *self, int band)
{
  return self->raised.troop[band] * CHB_N_BANDS + band;
}

int
chb_badge_band (int badge)
{
  return badge >= 0 && badge < CHB_N_TROOPS * CHB_N_BANDS ? badge % CHB_N_BANDS : CHB_NO_BAND;
}

void
chb_board_place (ChbBoard *self, int band, const ChbFootprint *footprint)
{
  self->x[band] = footprint->front.x;
  self->y[band] = footprint->front.y;
  self->heading[band] = footprint->heading;
}

void
chb_board_show (const ChbBoard *self, int band, ChbDice *dice)
{
  int packed =
      (self->foes[band] * CHB_N_BAND_GAITS + self->gait[band]) * CHB_N_FORMATIONS + self->formation[band];

  chb_dice_note (dice, chb_band_side (band), CHB_CHAINMAIL_SHOW,
                 CHB_FIGURES (chb_board_badge (self, band), self->x[band], self->y[band], self->heading[band],
                              self->figures[band], packed));
}

CHB_NAME_FIGURES (RaisedNote, badge, figures, quality, missile);
CHB_NAME_FIGURES (ShowNote, badge, x, y, heading, figures, packed);
CHB_NAME_FIGURES (PatchNote, patch, kind, x, y, width, height);

/* A transcript's numbers are unchecked. */
static void
read_band (ChbBoard *self, int band, const ChbLine *line)
{
  RaisedNote raised = CHB_FIGURES_AS (RaisedNote, line->figures);
  ShowNote shown = CHB_FIGURES_AS (ShowNote, line->figures);

  if (line->code == CHB_CHAINMAIL_RAISED)
    {
      self->raised.troop[band] = raised.badge / CHB_N_BANDS;
      self->raised.figures[band] = CLAMP (raised.figures, 0, CHB_MOST_FIGURES);
      self->raised.quality[band] = CLAMP (raised.quality, 0, CHB_N_QUALITIES - 1);
      self->raised.missile[band] = CLAMP (raised.missile, 0, CHB_N_MISSILES - 1);
    }
  else if (line->code == CHB_CHAINMAIL_SHOW)
    {
      self->x[band] = CLAMP (shown.x, -CHB_FARTHEST, CHB_FARTHEST);
      self->y[band] = CLAMP (shown.y, -CHB_FARTHEST, CHB_FARTHEST);
      self->heading[band] = CLAMP (shown.heading, 0, 359);
      self->figures[band] = CLAMP (shown.figures, 0, CHB_MOST_FIGURES);
      self->formation[band] = ABS (shown.packed) % CHB_N_FORMATIONS;
      self->gait[band] = ABS (shown.packed) / CHB_N_FORMATIONS % CHB_N_BAND_GAITS;
      self->foes[band] =
          ABS (shown.packed) / CHB_N_FORMATIONS / CHB_N_BAND_GAITS % (int) CHB_BIT (CHB_N_BANDS);
    }
}

static void
read_patch (ChbPatches *patches, PatchNote note)
{
  patches->kind[note.patch] = CLAMP (note.kind, 0, CHB_N_PATCH_KINDS - 1);
  patches->x[note.patch] = CLAMP (note.x, 0, CHB_BOARD_WIDTH);
  patches->y[note.patch] = CLAMP (note.y, 0, CHB_BOARD_HEIGHT);
  patches->width[note.patch] = CLAMP (note.width, 0, CHB_BOARD_WIDTH);
  patches->height[note.patch] = CLAMP (note.height, 0, CHB_BOARD_HEIGHT);
}

void
chb_board_read (ChbBoard *self, const GArray *lines, guint n_lines)
{
  *self = (ChbBoard){ 0 };
  for (guint i = 0; i < n_lines; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (line->code == CHB_CHAINMAIL_SHOW_PATCH && (guint) line->figures.subject < CHB_N_PATCHES)
        read_patch (&self->patches, CHB_FIGURES_AS (PatchNote, line->figures));
      else if (chb_badge_band (line->figures.subject) != CHB_NO_BAND)
        read_band (self, chb_badge_band (line->figures.subject), line);
    }
}
