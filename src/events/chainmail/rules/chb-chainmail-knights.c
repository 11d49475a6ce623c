/* What becomes of the knights of the roster, each of whom is one figure. */
#include "events/chainmail/rules/chb-chainmail-private.h"
#include "rules/combat/chb-blows.h"

#define PLATE_FROM 7 /* the armour class */

static ChbSide
side_of (const ChbTurnState *self, int man)
{
  return chb_band_side (self->battle->men.band[man]);
}

static void
tell (const ChbTurnState *self, int man, int code, int figure)
{
  chb_dice_note (self->dice, side_of (self, man), code, CHB_FIGURES (man, figure));
}

static void
gain_renown (const ChbTurnState *self, int man, int renown)
{
  if (renown != 0)
    tell (self, man, CHB_CHAINMAIL_RENOWN, renown);
}

static int
roll (const ChbTurnState *self, int man, int code, int count, int sides, int target, int figure)
{
  guint asked = self->dice->asked;
  int value;

  if (self->battle->men.is_player[man] && (asked & CHB_ASK_PLAYERS))
    chb_dice_hand_to_player (self->dice, side_of (self, man));
  value = chb_dice_roll_against (self->dice, side_of (self, man), code, count, sides, target,
                                 CHB_FIGURES (man, figure));
  self->dice->asked = asked;
  return value;
}

static void
wound (const ChbTurnState *self, int man, ChbSeverity severity, ChbAspect aspect)
{
  ChbSpot spot = chb_spot_at (self->tables, self->dice, chb_dice_roll_unseen (self->dice, 100));
  int added = self->tables->harm.points[severity];
  int points = roll (self, man, CHB_CHAINMAIL_POINTS, 1, 10, CHB_NO_TARGET, added) + added;

  chb_dice_note (self->dice, side_of (self, man), CHB_CHAINMAIL_WOUND,
                 &(ChbFigures){ .wound = { spot.place, spot.flank, severity, points, aspect, man } });
}

static void
meet_fate (const ChbTurnState *self, int man, ChbAspect aspect)
{
  ChbChainmailMen *men = &self->battle->men;
  int plate = men->armour[man] >= PLATE_FROM ? 1 : 0;
  int fate = roll (self, man, CHB_CHAINMAIL_FATE, 1, 6, CHB_NO_TARGET, plate) + plate;

  wound (self, man, chb_fate_severity (fate), aspect);
  if (fate == 1 && men->can_die[man]
      && roll (self, man, CHB_CHAINMAIL_MORTAL, 3, 6, men->endurance[man], men->endurance[man])
             > men->endurance[man])
    {
      men->state[man] = CHB_MAN_SLAIN;
      tell (self, man, CHB_CHAINMAIL_KILLED, 0);
    }
}

/* The best living swordsman in the bands that he fell to. */
static int
find_captor (const ChbChainmailMen *men, int captive)
{
  int best = CHB_NO_MAN;

  for (int man = 0; man < men->count; man++)
    if (((guint) men->foes[captive] & CHB_BIT (men->band[man])) && men->state[man] != CHB_MAN_ABSENT
        && men->state[man] != CHB_MAN_SLAIN
        && (best == CHB_NO_MAN || men->broadsword[man] > men->broadsword[best]))
      best = man;
  return best;
}

static gboolean
gets_away (const ChbTurnState *self, int man)
{
  const ChbChainmailMen *men = &self->battle->men;
  int chance = chb_board_is_horse (self->board, men->band[man]) ? men->riding[man]
                                                                : self->charts->knights.flight_on_foot;

  if (roll (self, man, CHB_CHAINMAIL_FLIGHT, 1, 100, chance, 0) > chance)
    return FALSE;
  tell (self, man, CHB_CHAINMAIL_ESCAPES, 0);
  return TRUE;
}

static void
take_prisoner (const ChbTurnState *self, int man)
{
  ChbChainmailMen *men = &self->battle->men;
  int captor = find_captor (men, man);

  men->state[man] = CHB_MAN_CAPTIVE;
  men->captor[man] = captor + 1;
  tell (self, man, captor == CHB_NO_MAN ? CHB_CHAINMAIL_TAKEN : CHB_CHAINMAIL_TAKEN_BY, MAX (0, captor));
  gain_renown (self, man, self->charts->knights.captured);
}

int
chb_knights_count (const ChbChainmailMen *men, int band)
{
  int count = 0;

  for (int man = 0; man < men->count; man++)
    count += men->band[man] == band && men->state[man] == CHB_MAN_IN_THE_RANKS ? 1 : 0;
  return count;
}

int
chb_knights_find (const ChbChainmailMen *men, int band, int nth)
{
  for (int man = 0; man < men->count; man++)
    if (men->band[man] == band && men->state[man] == CHB_MAN_IN_THE_RANKS && nth-- == 0)
      return man;
  return CHB_NO_MAN;
}

guint
chb_knights_take_command (const ChbTurnState *self, int band, int players[CHB_CHAINMAIL_MEN])
{
  const ChbChainmailMen *men = &self->battle->men;
  int count = 0;

  for (int man = 0; self->dice->asked && man < men->count; man++)
    if (men->is_player[man] && men->band[man] == band && men->state[man] == CHB_MAN_IN_THE_RANKS)
      players[count++] = man;
  return chb_dice_hand_to_men (self->dice, chb_band_side (band), players, count);
}

int
chb_knights_count_champions (const ChbTurnState *self, int band)
{
  const ChbChainmailMen *men = &self->battle->men;
  int count = 0;

  for (int nth = 0, man; (man = chb_knights_find (men, band, nth)) != CHB_NO_MAN; nth++)
    count += men->broadsword[man] >= self->charts->knights.double_from ? 1 : 0;
  return count;
}

void
chb_knights_take_loss (const ChbTurnState *self, int band, int man, ChbAspect aspect, gboolean is_mount)
{
  ChbChainmailMen *men = &self->battle->men;
  gboolean has_comrade = self->board->figures[band] > chb_knights_count (men, band);

  self->board->figures[band]--;
  if (man == CHB_NO_MAN)
    return;
  if (has_comrade
      && roll (self, man, CHB_CHAINMAIL_COMRADE, 1, 100, men->broadsword[man] / 2, men->broadsword[man])
             <= men->broadsword[man] / 2)
    {
      tell (self, man, CHB_CHAINMAIL_SPARED, 0);
      return;
    }
  men->state[man] = CHB_MAN_FELLED;
  men->foes[man] = self->board->foes[band];
  tell (self, man, is_mount ? CHB_CHAINMAIL_HORSE_KILLED : CHB_CHAINMAIL_FELLED, 0);
  if (is_mount)
    wound (self, man, CHB_SEVERITY_MINOR, CHB_ASPECT_BLUNT);
  else
    meet_fate (self, man, aspect);
}

/* One who surrenders has no more chance to get away than one who is felled. */
void
chb_knights_flee (const ChbTurnState *self, int band, gboolean surrenders)
{
  ChbChainmailMen *men = &self->battle->men;

  for (int man; (man = chb_knights_find (men, band, 0)) != CHB_NO_MAN;)
    {
      men->state[man] = surrenders ? CHB_MAN_FELLED : CHB_MAN_FLED;
      men->foes[man] = self->board->foes[band];
      gain_renown (self, man, self->charts->knights.routed);
    }
}

void
chb_knights_gain_renown (const ChbTurnState *self, guint bands, int renown)
{
  CHB_FOREACH_BAND (band, bands)
    for (int nth = 0, man; (man = chb_knights_find (&self->battle->men, band, nth)) != CHB_NO_MAN; nth++)
      gain_renown (self, man, renown);
}

void
chb_knights_end_the_day (const ChbTurnState *self, ChbSide winner)
{
  const ChbChainmailMen *men = &self->battle->men;

  for (int man = 0; man < men->count; man++)
    if (side_of (self, man) == winner && men->state[man] != CHB_MAN_ABSENT)
      gain_renown (self, man, self->charts->knights.victory);
    else if (men->foes[man] != 0
             && (men->state[man] == CHB_MAN_FELLED
                 || (men->state[man] == CHB_MAN_FLED && !gets_away (self, man))))
      take_prisoner (self, man);
}
