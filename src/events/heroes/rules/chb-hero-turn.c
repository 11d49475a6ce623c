/* One man's turn: where he stands, how he fights, and his rolls for tactics, glory and survival. */
#include "events/heroes/rules/chb-heroes-private.h"

/* The last two figures of a roll to endure. */
#define ENDURING_VALUE 4
#define ENDURING_DIFFICULTY 5
#define ANY_RISK (CHB_BIT (CHB_RISK_NONE + 1) - 1)
#define HALVES_TO_A_DIE 6

typedef struct
{
  int man;
  ChbPosition position;
  ChbStyle style;
  gboolean is_held_back; /* protected, whatever his tactics */
  gboolean falters;
  int tactics; /* the result, which is never less than 0 */
} Stance;

/* Returns what "asked" must be set back to. */
static guint
hand_dice_to (const ChbHeroTurn *turn, int man)
{
  return turn->battle->player[man] ? chb_dice_hand_to_player (turn->dice, CHB_SIDE_A) : turn->dice->asked;
}

static int
choose (const ChbHeroTurn *turn, int code, guint options, int automatic, const ChbFigures *figures)
{
  guint asked = hand_dice_to (turn, figures->subject);
  int choice = chb_dice_choose (turn->dice, CHB_SIDE_A, code, options, automatic, figures);

  turn->dice->asked = asked;
  return choice;
}

/* Each die that he risks takes the place of three points. With CHB_RISK_SKIP among the @options, he may make
 * no roll at all, and the result is 0. */
static int
risk (const ChbHeroTurn *turn, int code, const ChbFigures *figures, int value, guint options, int usual_dice)
{
  int choice = choose (turn, code - 1, options, usual_dice - 1, figures);
  int count = choice < CHB_RISK_MOST ? choice + 1 : 0;
  int result;

  if (choice == CHB_RISK_SKIP)
    return 0;
  result = value + 2 * chb_hero_roll (turn, code, count, figures) - HALVES_TO_A_DIE * count;
  chb_hero_note (turn, CHB_HEROES_RESULT, CHB_FIGURES (figures->subject, result, value, code));
  return result;
}

/* The sum of the figures that follow the man. */
static int
value_of (ChbFigures figures)
{
  int value = 0;

  for (int i = 1; i < CHB_N_FIGURES; i++)
    value += figures.n[i];
  return value;
}

static int
risk_sum (const ChbHeroTurn *turn, int code, const ChbFigures *figures, guint options, int usual_dice)
{
  return risk (turn, code, figures, value_of (*figures), options, usual_dice);
}

static int
penalty_of (const ChbHeroTurn *turn, int man)
{
  return -chb_hero_penalty (turn->battle, man, turn->tables);
}

static gboolean
is_badly_hurt (const ChbHeroTurn *turn, int man)
{
  return turn->battle->worst[man] >= CHB_GRADE_SERIOUS;
}

static int
rage_of (const ChbHeroTurn *turn, const Stance *stance)
{
  return stance->style == CHB_STYLE_RAGING ? 2 * turn->tables->heroes.battle.rage : 0;
}

/* What his style gives to glory, or to survival. Fractions go to the nearest half point, with ties up. */
static int
style_bonus (const ChbHeroTurn *turn, const Stance *stance, gboolean for_glory)
{
  int trade = 2 * turn->tables->heroes.battle.style;

  if (stance->style == CHB_STYLE_NORMAL)
    return for_glory && stance->tactics < 4 ? 0 : (stance->tactics + 2) / 4;
  return (stance->style == CHB_STYLE_DEFENSIVE) != for_glory ? trade + (stance->tactics + 1) / 2 : -trade;
}

static ChbFigures
glory_sum (const ChbHeroTurn *turn, const Stance *stance)
{
  const ChbHeroTables *tables = &turn->tables->heroes;
  const ChbHeroes *battle = turn->battle;
  int man = stance->man;
  int situation = (turn->situation == CHB_SITUATION_CHARGE ? tables->battle.charge_glory : 0)
                  + (turn->veterans ? tables->battle.veteran_glory : 0);

  return *CHB_FIGURES (man, battle->horse[man] ? battle->glory_mounted[man] : battle->glory[man],
                       2 * tables->positions[stance->position].glory,
                       style_bonus (turn, stance, TRUE) + rage_of (turn, stance), 2 * situation,
                       penalty_of (turn, man));
}

static ChbFigures
survival_sum (const ChbHeroTurn *turn, const Stance *stance)
{
  const ChbHeroTables *tables = &turn->tables->heroes;
  const ChbHeroes *battle = turn->battle;
  int man = stance->man, per_point = tables->battle.losses_to_a_point;

  return *CHB_FIGURES (man, battle->combat[man] + battle->armour[man] - 2 * battle->setup.armour,
                       2 * tables->positions[stance->position].survival,
                       style_bonus (turn, stance, FALSE) - rage_of (turn, stance),
                       -2 * ((turn->loss + per_point / 2) / per_point), penalty_of (turn, man));
}

/* What the table needs to weigh the styles: his two values before style and tactics, and what a style trades.
 */
static ChbFigures
prospects (const ChbHeroTurn *turn, Stance stance)
{
  if (!turn->dice->asked)
    return *CHB_FIGURES (stance.man);
  stance.style = CHB_STYLE_NORMAL;
  return *CHB_FIGURES (stance.man, value_of (glory_sum (turn, &stance)),
                       value_of (survival_sum (turn, &stance)), 2 * turn->tables->heroes.battle.style,
                       2 * turn->tables->heroes.battle.rage);
}

static void
move_to (const ChbHeroTurn *turn, Stance *stance, ChbPosition position)
{
  if (position != stance->position)
    chb_hero_note (turn, CHB_HEROES_MOVES, CHB_FIGURES (stance->man, (int) position));
  stance->position = position;
  turn->battle->position[stance->man] = (int) position;
}

/* The first option leaves him where he is, and the positions follow it. */
static void
take_orders (const ChbHeroTurn *turn, Stance *stance)
{
  gboolean is_called_back = is_badly_hurt (turn, stance->man) && stance->position < CHB_POSITION_MAIN_BODY;
  guint options = (CHB_BIT (CHB_N_POSITIONS + 1) - 1) & ~CHB_BIT (stance->position + 1);
  int order = chb_dice_choose (turn->dice, CHB_SIDE_B, CHB_HEROES_ORDERS, options,
                               is_called_back ? CHB_POSITION_MAIN_BODY + 1 : 0,
                               CHB_FIGURES (stance->man, (int) stance->position));

  if (order > 0)
    move_to (turn, stance, (ChbPosition) (order - 1));
}

static Stance
take_stance (const ChbHeroTurn *turn, int man)
{
  ChbHeroes *battle = turn->battle;
  Stance stance = { man, (ChbPosition) battle->position[man], CHB_STYLE_DEFENSIVE };

  stance.falters = battle->worst[man] != CHB_UNHURT
                   && !chb_hero_endures (turn, CHB_HEROES_FIGHT_ON, *CHB_FIGURES (man),
                                         turn->tables->heroes.grades[battle->worst[man]].fight_on);
  stance.is_held_back = stance.falters || battle->is_escorting[man];
  battle->is_escorting[man] = FALSE;
  if (stance.is_held_back)
    {
      stance.position = CHB_POSITION_PROTECTED;
      chb_hero_note (turn, stance.falters ? CHB_HEROES_FALTERS : CHB_HEROES_ESCORTS, CHB_FIGURES (man));
    }
  else
    take_orders (turn, &stance);
  if (!stance.falters)
    {
      ChbFigures figures = prospects (turn, stance);

      stance.style =
          (ChbStyle) choose (turn, CHB_HEROES_STYLE, CHB_BIT (CHB_STYLE_RAGING + 1) - 1,
                             is_badly_hurt (turn, man) ? CHB_STYLE_DEFENSIVE : CHB_STYLE_NORMAL, &figures);
    }
  if (stance.style == CHB_STYLE_RAGING)
    chb_hero_note (turn, CHB_HEROES_RAGES, CHB_FIGURES (man));
  return stance;
}

static void
use_tactics (const ChbHeroTurn *turn, Stance *stance)
{
  int man = stance->man, steps;
  int result = risk_sum (
      turn, CHB_HEROES_TACTICS,
      CHB_FIGURES (man, turn->battle->tactics[man], -rage_of (turn, stance), penalty_of (turn, man)),
      ANY_RISK | CHB_BIT (CHB_RISK_SKIP), CHB_USUAL_RISK);
  guint within_reach = 0;

  stance->tactics = MAX (0, result);
  if (stance->is_held_back)
    return;
  steps = stance->tactics / (2 * turn->tables->heroes.battle.shift_from);
  for (int position = 0; position < CHB_N_POSITIONS; position++)
    within_reach |= ABS (position - (int) stance->position) <= steps ? CHB_BIT (position) : 0;
  move_to (
      turn, stance,
      (ChbPosition) choose (turn, CHB_HEROES_SHIFT, within_reach, (int) stance->position, CHB_FIGURES (man)));
}

static gboolean
seek_glory (const ChbHeroTurn *turn, const Stance *stance)
{
  const ChbHeroTables *tables = &turn->tables->heroes;
  ChbHeroes *battle = turn->battle;
  int man = stance->man;
  ChbFigures sum = glory_sum (turn, stance);
  int result = risk_sum (turn, CHB_HEROES_GLORY, &sum, ANY_RISK, CHB_RISK_MOST);
  int showing = result >= tables->battle.feat_from         ? CHB_HEROES_FEAT
                : result >= tables->battle.impressive_from ? CHB_HEROES_IMPRESSIVE
                : result > 0                               ? CHB_HEROES_QUIET
                                                           : CHB_HEROES_POOR;
  const int renown[] = { tables->campaign.poor_renown, 0, tables->campaign.impressive_renown,
                         tables->campaign.feat_renown };

  chb_hero_note (turn, showing, CHB_FIGURES (man, battle->turn + man));
  battle->renown[man] += renown[showing - CHB_HEROES_POOR];
  battle->feats[man] += showing == CHB_HEROES_FEAT ? 1 : 0;
  battle->poor_turns[man] += showing == CHB_HEROES_POOR ? 1 : 0;
  return showing == CHB_HEROES_FEAT;
}

static int
survive (const ChbHeroTurn *turn, const Stance *stance)
{
  ChbFigures sum = survival_sum (turn, stance);

  return risk_sum (turn, CHB_HEROES_SURVIVAL, &sum, ANY_RISK, CHB_USUAL_RISK);
}

int
chb_hero_roll (const ChbHeroTurn *turn, int code, int count, const ChbFigures *figures)
{
  guint asked = hand_dice_to (turn, figures->subject);
  int roll = chb_dice_roll (turn->dice, CHB_SIDE_A, code, count, 6, figures);

  turn->dice->asked = asked;
  return roll;
}

gboolean
chb_hero_endures (const ChbHeroTurn *turn, int code, ChbFigures figures, int difficulty)
{
  int value = turn->battle->combat[figures.subject] + penalty_of (turn, figures.subject);

  figures.n[ENDURING_VALUE] = value;
  figures.n[ENDURING_DIFFICULTY] = difficulty;
  return value >= 2 * difficulty
         || risk (turn, code, &figures, value, ANY_RISK, CHB_USUAL_RISK) >= 2 * difficulty;
}

gboolean
chb_hero_fight (const ChbHeroTurn *turn, int man)
{
  Stance stance = take_stance (turn, man);
  gboolean feat;

  use_tactics (turn, &stance);
  chb_hero_note (turn, CHB_HEROES_STANDS, CHB_FIGURES (man, (int) stance.position, (int) stance.style));
  feat = turn->situation != CHB_SITUATION_MISSILES && !stance.falters && seek_glory (turn, &stance);
  if (turn->loss > 0)
    chb_hero_suffer (turn, man, survive (turn, &stance));
  return feat;
}
