#include "rules/contest/chb-dice.h"

static gboolean
is_unattended (const ChbDice *self)
{
  return self->stopped || (!self->transcript && !self->asked && !self->n_answers);
}

static gboolean
take_answer (ChbDice *self, ChbLine *line)
{
  ChbLine label;

  if (self->n_answers == 0)
    return FALSE;
  label = *self->answers;
  if (self->keeps_rolls && line->count > 0)
    label.target = line->target;
  if (!chb_line_asks_the_same (&label, line) || !chb_line_allows (line, self->answers->value, NULL))
    {
      self->n_dropped += self->n_answers;
      self->n_answers = 0;
      return FALSE;
    }
  /* What nobody was asked is decided afresh, since an earlier answer may have been changed. */
  if (self->answers->source != CHB_SOURCE_AUTOMATIC)
    line->value = self->answers->value;
  line->source = self->answers->source;
  self->answers++;
  self->n_answers--;
  return TRUE;
}

/* The line arrives with its value already drawn, so an answer from the table still uses up the draw. */
static int
ask (ChbDice *self, ChbLine line, const ChbFigures *figures)
{
  gboolean stops = (self->asked & CHB_BIT (line.who)) != 0;

  if (figures)
    line.figures = *figures;
  if (stops && self->sieve.stops)
    stops = self->sieve.stops (self, &line, self->sieve.data);
  if (!take_answer (self, &line) && stops)
    {
      self->stopped = TRUE;
      self->question = line;
      if (self->keep.copy)
        memcpy (self->keep.copy, self->keep.state, self->keep.size);
    }
  else if (self->transcript)
    g_array_append_val (self->transcript, line);
  return line.value;
}

static inline int
roll_dice (ChbDice *self, ChbLineKind kind, ChbSide who, int code, int count, int sides, int target,
           const ChbFigures *figures)
{
  int value = chb_rng_dice (&self->rng, count, sides);

  if (count <= 0 || is_unattended (self))
    return value;
  return ask (self,
              (ChbLine){ .kind = kind,
                         .code = code,
                         .who = who,
                         .count = count,
                         .sides = sides,
                         .target = target,
                         .value = value },
              figures);
}

int
chb_dice_roll (ChbDice *self, ChbSide who, int code, int count, int sides, const ChbFigures *figures)
{
  return roll_dice (self, CHB_LINE_ROLL, who, code, count, sides, CHB_NO_TARGET, figures);
}

gboolean
chb_dice_exceed (ChbDice *self, ChbSide who, int code, int count, int target, const ChbFigures *figures)
{
  return roll_dice (self, CHB_LINE_ROLL, who, code, count, 6, target, figures) > target;
}

int
chb_dice_roll_against (ChbDice *self, ChbSide who, int code, int count, int sides, int target,
                       const ChbFigures *figures)
{
  return roll_dice (self, CHB_LINE_ROLL, who, code, count, sides, target, figures);
}

ChbLevel
chb_dice_test (ChbDice *self, ChbSide who, int code, int eml, const ChbFigures *figures)
{
  return chb_test_level (chb_dice_test_roll (self, who, code, eml, figures), eml);
}

int
chb_dice_test_roll (ChbDice *self, ChbSide who, int code, int eml, const ChbFigures *figures)
{
  return roll_dice (self, CHB_LINE_TEST, who, code, 1, 100, eml, figures);
}

int
chb_dice_choose (ChbDice *self, ChbSide who, int code, guint options, int automatic, const ChbFigures *costs)
{
  if (is_unattended (self) || options == CHB_BIT (automatic))
    return automatic;
  return ask (
      self,
      (ChbLine){
          .kind = CHB_LINE_CHOICE, .code = code, .who = who, .target = (int) options, .value = automatic },
      costs);
}

void
chb_dice_note (ChbDice *self, ChbSide who, int code, const ChbFigures *figures)
{
  if (self->transcript && !self->stopped)
    {
      ChbLine line = { .kind = CHB_LINE_NOTE, .code = code, .who = who };

      if (figures)
        line.figures = *figures;
      g_array_append_val (self->transcript, line);
    }
}

int
chb_dice_count_hits (ChbDice *self, ChbSide who, int code, int count, int least, const ChbFigures *figures)
{
  int hits = 0;

  for (int i = 0; i < count; i++)
    hits += chb_rng_die (&self->rng, 6) >= least ? 1 : 0;
  return chb_dice_ask_number (self, who, code, count, hits, figures);
}

int
chb_dice_ask_number (ChbDice *self, ChbSide who, int code, int most, int automatic, const ChbFigures *figures)
{
  if (most <= 0 || is_unattended (self))
    return automatic;
  return ask (
      self,
      (ChbLine){ .kind = CHB_LINE_NUMBER, .code = code, .who = who, .target = most, .value = automatic },
      figures);
}

guint
chb_dice_hand_to_player (ChbDice *self, ChbSide team)
{
  guint asked = self->asked;

  self->asked = asked & CHB_ASK_PLAYERS ? CHB_BIT (team) : 0;
  return asked;
}

guint
chb_dice_hand_to_men (ChbDice *self, ChbSide team, const int *men, int n_men)
{
  if (n_men == 0 || !self->sieve.stops || !(self->asked & CHB_ASK_PLAYERS) || (self->asked & CHB_BIT (team)))
    return self->asked;
  self->men = men;
  self->n_men = n_men;
  return chb_dice_hand_to_player (self, team);
}

void
chb_dice_hand_back (ChbDice *self, guint asked)
{
  self->asked = asked;
  self->men = NULL;
  self->n_men = 0;
}

int
chb_dice_roll_unseen (ChbDice *self, int sides)
{
  return chb_rng_die (&self->rng, sides);
}

ChbSide
chb_dice_roll_off (ChbDice *self, int code, int sides)
{
  int rolls[CHB_N_SIDES] = { 0, 0 };

  while (rolls[CHB_SIDE_A] == rolls[CHB_SIDE_B])
    CHB_FOREACH_SIDE (side)
      rolls[side] = chb_dice_roll (self, side, code, 1, sides, NULL);
  return rolls[CHB_SIDE_A] > rolls[CHB_SIDE_B] ? CHB_SIDE_A : CHB_SIDE_B;
}
