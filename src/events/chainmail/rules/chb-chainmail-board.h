/* What can be seen on the table of a Chainmail battle: the terrain, and the units, which are called bands
 * here because the Grand Melee has units of its own. Side A begins on the north edge. */
#pragma once

#include "events/chainmail/rules/chb-chainmail-charts.h"
#include "events/chainmail/rules/chb-footprint.h"
#include "rules/chb-game.h"

#define CHB_BOARD_WIDTH 72 /* inches */
#define CHB_BOARD_HEIGHT 48
#define CHB_N_PATCHES 4
#define CHB_MOST_FIGURES 36

/* A side's bands are together, from its left to its right. */
#define CHB_SIDE_BANDS 8
#define CHB_N_BANDS (CHB_N_SIDES * CHB_SIDE_BANDS)
#define CHB_NO_BAND (-1)

/* Over a set that has a bit for each band. */
#define CHB_FOREACH_BAND(each, set)                                                                          \
  for (int each##_left = (int) (set), each;                                                                  \
       each##_left != 0 && (each = __builtin_ctz ((guint) each##_left), TRUE);                               \
       each##_left &= each##_left - 1)

typedef enum
{
  CHB_PATCH_NONE,
  CHB_PATCH_GENTLE_HILL,
  CHB_PATCH_STEEP_HILL,
  CHB_PATCH_WOODS,
  CHB_PATCH_ROUGH,
  CHB_PATCH_MARSH,
  CHB_PATCH_FORD,
  CHB_N_PATCH_KINDS
} ChbPatchKind;

typedef enum
{
  CHB_FORMATION_LINE,
  CHB_FORMATION_COLUMN,
  CHB_FORMATION_SQUARE,
  CHB_N_FORMATIONS
} ChbFormation;

/* Rectangles, in inches from the north-west corner. */
typedef struct
{
  int kind[CHB_N_PATCHES]; /* ChbPatchKind */
  int x[CHB_N_PATCHES], y[CHB_N_PATCHES], width[CHB_N_PATCHES], height[CHB_N_PATCHES];
} ChbPatches;

/* The bands at the start of the battle. One without figures does not exist. */
typedef struct
{
  int troop[CHB_N_BANDS], missile[CHB_N_BANDS], quality[CHB_N_BANDS];
  int figures[CHB_N_BANDS];
} ChbArmies;

typedef struct
{
  ChbPatches patches;
  ChbArmies raised;
  int figures[CHB_N_BANDS];                                 /* none once it has left the table */
  int x[CHB_N_BANDS], y[CHB_N_BANDS], heading[CHB_N_BANDS]; /* as in a ChbFootprint */
  int formation[CHB_N_BANDS];
  int gait[CHB_N_BANDS]; /* in its last move */
  int foes[CHB_N_BANDS]; /* the set that it is locked with */
} ChbBoard;

extern const ChbTerm chb_patch_kinds[], chb_formations[], chb_band_gaits[];

static inline ChbSide
chb_band_side (int band)
{
  return band < CHB_SIDE_BANDS ? CHB_SIDE_A : CHB_SIDE_B;
}

static inline gboolean
chb_board_holds (ChbPoint point)
{
  return (guint) point.x <= CHB_BOARD_WIDTH * CHB_INCH && (guint) point.y <= CHB_BOARD_HEIGHT * CHB_INCH;
}

/* The set of those on the table: of one side, or of both. */
guint chb_board_side (const ChbBoard *self, ChbSide side);
guint chb_board_bands (const ChbBoard *self);
guint chb_board_enemies (const ChbBoard *self, int band);
gboolean chb_board_is_horse (const ChbBoard *self, int band);
/* Whether it shoots on every side, rather than within 45 degrees of its front. */
gboolean chb_board_shoots_all_round (const ChbBoard *self, int band);
/* The inches of its next move or charge. For horse, either is one gait faster than the last. */
int chb_board_allowance (const ChbBoard *self, const ChbChainmailTables *charts, int band, gboolean charges);
int chb_board_front_rank (const ChbBoard *self, const ChbChainmailTables *charts, int band);
ChbFootprint chb_board_footprint (const ChbBoard *self, const ChbChainmailTables *charts, int band);
ChbFootprint chb_patch_footprint (const ChbPatches *patches, int patch);

int chb_armies_figure_points (const ChbArmies *self, const ChbChainmailTables *charts, int band);
/* @figures has a count for each band. */
int chb_armies_points (const ChbArmies *self, const ChbChainmailTables *charts, ChbSide side,
                       const int *figures);

/* A badge is a band's number in a transcript. It includes the troop type, so that the band can be named. */
int chb_board_badge (const ChbBoard *self, int band);
/* CHB_NO_BAND for a number that is no badge. */
int chb_badge_band (int badge);
/* The table as it was after the first @n_lines of a transcript. */
void chb_board_read (ChbBoard *self, const GArray *lines, guint n_lines);
