/* Raising the armies, placing the knights in them, and drawing them up. */
#include "events/chainmail/rules/chb-chainmail-private.h"

#define DEPLOYED_WITHIN (6 * CHB_INCH)
#define WIDEST_GAP (2 * CHB_INCH)

void
chb_chainmail_stock (ChbArmies *armies, ChbPatches *patches)
{
  static const int army[][4] = {
    { CHB_TROOP_HH, CHB_MISSILE_NONE, CHB_QUALITY_ELITE, 8 },
    { CHB_TROOP_AF, CHB_MISSILE_NONE, CHB_QUALITY_VETERAN, 12 },
    { CHB_TROOP_LF, CHB_MISSILE_SHORT_BOW, CHB_QUALITY_MILITIA, 12 },
    { CHB_TROOP_HF, CHB_MISSILE_NONE, CHB_QUALITY_REGULAR, 18 },
    { CHB_TROOP_MH, CHB_MISSILE_NONE, CHB_QUALITY_VETERAN, 8 },
  };

  /* The terrain is the same from either edge. */
  *patches = (ChbPatches){ { CHB_PATCH_WOODS, CHB_PATCH_WOODS, CHB_PATCH_GENTLE_HILL, CHB_PATCH_GENTLE_HILL },
                           .x = { 0, 66, 16, 42 },
                           .y = { 24, 10, 9, 31 },
                           .width = { 6, 6, 14, 14 },
                           .height = { 14, 14, 8, 8 } };
  for (int band = 0; band < CHB_N_BANDS; band++)
    {
      static const int unraised[4] = { CHB_TROOP_HF, CHB_MISSILE_NONE, CHB_QUALITY_REGULAR, 0 };
      const int *row =
          (gsize) band % CHB_SIDE_BANDS < G_N_ELEMENTS (army) ? army[band % CHB_SIDE_BANDS] : unraised;

      armies->troop[band] = row[0];
      armies->missile[band] = row[1];
      armies->quality[band] = row[2];
      armies->figures[band] = row[3];
    }
}

static ChbTroop
troop_of (const ChbRecruit *recruit, const ChbChainmailTables *charts)
{
  gboolean is_armoured = recruit->has_full_mail || recruit->torso == CHB_TORSO_PLATE;

  if (recruit->post == CHB_POST_ON_FOOT || recruit->fighter->horse.tag == 0)
    return is_armoured ? CHB_TROOP_AF : recruit->torso == CHB_TORSO_MAIL ? CHB_TROOP_HF : CHB_TROOP_LF;
  if (is_armoured && recruit->has_war_horse
      && chb_fighter_battle_skill (recruit->fighter, CHB_SKILL_RIDING) >= charts->knights.riding_from)
    return CHB_TROOP_HH;
  return recruit->torso >= CHB_TORSO_MAIL ? CHB_TROOP_MH : CHB_TROOP_LH;
}

/* A band of his own type is best, then a new one, then the nearest type. Among equals, it is the one with
 * the fewest knights. */
static int
find_band (const ChbChainmail *self, const ChbRecruit *recruit, ChbTroop troop)
{
  const ChbArmies *raised = &self->board.raised;
  int best = CHB_NO_BAND, least = G_MAXINT;

  for (int number = 0; number < CHB_SIDE_BANDS; number++)
    {
      int band = (int) recruit->side * CHB_SIDE_BANDS + number,
          knights = chb_knights_count (&self->men, band);
      int unlikeness = raised->figures[band] == 0 ? 1 : 2 * ABS (raised->troop[band] - (int) troop);
      int cost =
          recruit->post == CHB_POST_ON_FOOT + 1 + number ? -1 : unlikeness * CHB_MOST_FIGURES + knights;

      if (knights < CHB_MOST_FIGURES && cost < least
          && (recruit->fighter->horse.tag != 0 || raised->figures[band] == 0
              || !chb_board_is_horse (&self->board, band)))
        {
          best = band;
          least = cost;
        }
    }
  return best;
}

static ChbQuality
quality_for (const ChbChainmail *self, const ChbChainmailTables *charts, int band)
{
  int knights = chb_knights_count (&self->men, band), total = 0, quality = CHB_QUALITY_ELITE;

  for (int nth = 0; nth < knights; nth++)
    total += self->men.initiative[chb_knights_find (&self->men, band, nth)];
  while (quality > CHB_QUALITY_MOB && total < knights * charts->qualities[quality].initiative)
    quality--;
  return (ChbQuality) quality;
}

static int
skill_of (const ChbFighter *fighter, ChbSkill skill)
{
  int eml = chb_fighter_battle_skill (fighter, skill);

  return CLAMP (eml, 0, 999);
}

void
chb_chainmail_enlist (ChbChainmail *self, const ChbRecruit *recruit, const ChbTables *tables)
{
  static const int classes[][2] = {
    { 1, 3 }, { 2, 4 }, { 5, 6 }, { 7, 8 }
  }; /* by torso, then with a shield */
  const ChbFighter *fighter = recruit->fighter;
  ChbArmies *raised = &self->board.raised;
  ChbChainmailMen *men = &self->men;
  int man = men->count, band;

  g_return_if_fail (man < CHB_CHAINMAIL_MEN);

  men->count++;
  band = fighter ? find_band (self, recruit, troop_of (recruit, &tables->chainmail)) : CHB_NO_BAND;
  if (band == CHB_NO_BAND)
    return;
  if (raised->figures[band] == 0)
    {
      raised->troop[band] = (int) troop_of (recruit, &tables->chainmail);
      raised->missile[band] = CHB_MISSILE_NONE;
      self->start[band] = CHB_START_LINE;
    }
  men->state[man] = CHB_MAN_IN_THE_RANKS;
  men->band[man] = band;
  men->broadsword[man] = skill_of (fighter, CHB_SKILL_BROADSWORD);
  men->riding[man] = skill_of (fighter, CHB_SKILL_RIDING);
  men->initiative[man] = skill_of (fighter, CHB_SKILL_INITIATIVE);
  men->endurance[man] = fighter->attribute[CHB_ENDURANCE];
  men->armour[man] = classes[recruit->torso][fighter->shield.quality > 0];
  men->is_player[man] = recruit->is_player;
  men->can_die[man] = fighter->can_die;
  men->horse[man] = fighter->horse.tag;
  raised->figures[band] = MAX (raised->figures[band], chb_knights_count (men, band));
  raised->quality[band] = (int) quality_for (self, &tables->chainmail, band);
}

static int
frontage_of (const ChbTurnState *self, guint bands)
{
  int frontage = 0;

  CHB_FOREACH_BAND (band, bands)
    frontage += chb_band_footprint (self, band).width;
  return frontage;
}

/* Side by side in the middle of its edge. If they are too wide for it, the last ones form column. */
static void
draw_up (const ChbTurnState *self, ChbSide side)
{
  const int table = CHB_BOARD_WIDTH * CHB_INCH;
  guint bands = chb_board_side (self->board, side);
  int count = __builtin_popcount (bands), gap, along;

  for (int band = CHB_N_BANDS - 1; band >= 0 && frontage_of (self, bands) > table; band--)
    if (bands & CHB_BIT (band))
      self->board->formation[band] = CHB_FORMATION_COLUMN;
  gap = MIN (WIDEST_GAP, (table - frontage_of (self, bands)) / MAX (1, count));
  along = (table - frontage_of (self, bands) - (count - 1) * gap) / 2;
  CHB_FOREACH_BAND (band, bands)
    {
      int width = chb_band_footprint (self, band).width;

      self->board->x[band] = side == CHB_SIDE_A ? table - along - width / 2 : along + width / 2;
      self->board->y[band] =
          side == CHB_SIDE_A ? DEPLOYED_WITHIN : CHB_BOARD_HEIGHT * CHB_INCH - DEPLOYED_WITHIN;
      self->board->heading[band] = side == CHB_SIDE_A ? 180 : 0;
      along += width + gap;
    }
}

/* At the forward edge of the nearest wood that has room; failing that, it stays in the line. */
static void
lay_ambush (const ChbTurnState *self, int band)
{
  ChbBoard *board = self->board;
  ChbFootprint in_line = chb_band_footprint (self, band);
  ChbPoint best = in_line.front;
  int nearest = G_MAXINT;

  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      ChbFootprint wood = chb_patch_footprint (&board->patches, patch), hidden = in_line;

      hidden.front =
          chb_footprint_at (&wood, 0, in_line.heading == 0 ? -CHB_INCH / 2 : CHB_INCH / 2 - wood.depth);
      board->x[band] = hidden.front.x;
      board->y[band] = hidden.front.y;
      if (board->patches.kind[patch] == CHB_PATCH_WOODS && ABS (hidden.front.y - in_line.front.y) < nearest
          && chb_movement_has_room (self, band, &hidden))
        {
          best = hidden.front;
          nearest = ABS (hidden.front.y - in_line.front.y);
        }
    }
  board->x[band] = best.x;
  board->y[band] = best.y;
  if (nearest == G_MAXINT)
    self->battle->start[band] = CHB_START_LINE;
}

static void
tell_of_side (const ChbTurnState *self, ChbSide side)
{
  const ChbArmies *raised = &self->board->raised;

  chb_dice_note (self->dice, side, CHB_CHAINMAIL_ARMY,
                 CHB_FIGURES (chb_armies_points (raised, self->charts, side, raised->figures)));
  CHB_FOREACH_BAND (band, chb_board_side (self->board, side))
    {
      chb_dice_note (self->dice, side, CHB_CHAINMAIL_RAISED,
                     CHB_FIGURES (chb_band_badge (self, band), raised->figures[band], raised->quality[band],
                                  raised->missile[band]));
      chb_board_show (self->board, band, self->dice);
      if (self->battle->start[band] == CHB_START_AMBUSH)
        chb_band_tell (self, band, CHB_CHAINMAIL_AMBUSH, 0, 0);
      for (int nth = 0, man; (man = chb_knights_find (&self->battle->men, band, nth)) != CHB_NO_MAN; nth++)
        chb_dice_note (self->dice, side, CHB_CHAINMAIL_JOINS, CHB_FIGURES (man, chb_band_badge (self, band)));
    }
}

void
chb_muster_deploy (ChbTurnState *self)
{
  const ChbPatches *patches = &self->board->patches;

  chb_dice_note (self->dice, CHB_SIDE_A, CHB_CHAINMAIL_DEPLOYMENT, NULL);
  for (int i = 0; i < CHB_N_PATCHES; i++)
    if (patches->kind[i] != CHB_PATCH_NONE)
      chb_dice_note (self->dice, CHB_SIDE_A, CHB_CHAINMAIL_SHOW_PATCH,
                     CHB_FIGURES (i, patches->kind[i], patches->x[i], patches->y[i], patches->width[i],
                                  patches->height[i]));
  for (int band = 0; band < CHB_N_BANDS; band++)
    {
      self->board->figures[band] = self->board->raised.figures[band];
      self->board->formation[band] =
          self->battle->start[band] == CHB_START_COLUMN ? CHB_FORMATION_COLUMN : CHB_FORMATION_LINE;
    }
  CHB_FOREACH_SIDE (side)
    draw_up (self, side);
  CHB_FOREACH_BAND (band, chb_board_bands (self->board))
    if (self->battle->start[band] == CHB_START_AMBUSH)
      lay_ambush (self, band);
  CHB_FOREACH_SIDE (side)
    tell_of_side (self, side);
}
