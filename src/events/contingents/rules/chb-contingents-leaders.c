/* The knights of the roster: which stands they lead, what they bring to them, and what becomes of them. */
#include "events/contingents/rules/chb-contingents-private.h"
#include "rules/combat/chb-blows.h"

#define SKILL_FOR_A_POINT 5
#define MORTAL_DICE 3

static ChbSide
side_of (const ChbHalfBound *self, int leader)
{
  return chb_contingent_side (self->ground->contingent[leader]);
}

static void
tell (const ChbHalfBound *self, int leader, int code, int figure)
{
  chb_dice_note (self->dice, side_of (self, leader), code, CHB_FIGURES (leader, figure));
}

static int
riding_of (const ChbLeaderFigures *figures)
{
  return figures->riding - figures->penalty;
}

static ChbStandKind
best_kind (const ChbLeaderFigures *figures, guint traits, const ChbTables *tables)
{
  if ((traits & CHB_LEADER_HORSED) && riding_of (figures) >= tables->leaders.riding_from)
    return CHB_STAND_MK;
  return traits & (CHB_LEADER_MAIL | CHB_LEADER_PLATE) ? CHB_STAND_FK : CHB_STAND_MA;
}

int
chb_contingents_enlist (ChbContingents *self, ChbSide side, int number, const ChbFighter *knight,
                        guint traits, const ChbTables *tables)
{
  ChbGround *ground = &self->ground;
  int leader = ground->n_leaders;

  g_return_val_if_fail (leader < CHB_MAX_LEADERS && number >= 0 && number <= CHB_SIDE_CONTINGENTS,
                        CHB_NO_LEADER);

  ground->n_leaders++;
  ground->contingent[leader] = (int) side * CHB_SIDE_CONTINGENTS + MAX (0, number - 1);
  if (!knight)
    return leader;
  ground->state[leader] = CHB_LEADER_WAITING;
  ground->traits[leader] =
      (int) (traits | (number > 0 ? CHB_LEADER_PLACED : 0) | (knight->can_die ? CHB_LEADER_MORTAL : 0));
  self->figures[leader] =
      (ChbLeaderFigures){ knight->skill[CHB_SKILL_BROADSWORD], knight->skill[CHB_SKILL_RIDING],
                          knight->skill[CHB_SKILL_INITIATIVE], knight->attribute[CHB_ENDURANCE],
                          chb_fighter_penalty (knight) };
  ground->kind[leader] = (int) best_kind (&self->figures[leader], traits, tables);
  self->horse[leader] = knight->horse.tag;
  memcpy (self->figures[leader].blunt, knight->armour[CHB_ASPECT_BLUNT], sizeof self->figures[leader].blunt);
  return leader;
}

int
chb_leader_skill (const ChbLeaderFigures *figures, ChbStandKind kind)
{
  int broadsword = figures->broadsword - figures->penalty;

  return kind == CHB_STAND_MK ? chb_mean_of_skills (riding_of (figures), broadsword) : broadsword;
}

int
chb_leader_bonus (const ChbLeaderFigures *figures, ChbStandKind kind, const ChbTables *tables)
{
  int bonus = (chb_leader_skill (figures, kind) - tables->leaders.par) / SKILL_FOR_A_POINT;

  return CLAMP (bonus, -tables->leaders.most_bonus, tables->leaders.most_bonus);
}

int
chb_leader_daring (const ChbLeaderFigures *figures)
{
  return CLAMP (figures->initiative - figures->penalty, 50, 90);
}

/* His own contingent if the GM has chosen one; otherwise the one with room that has the fewest leaders. */
static int
find_contingent (const ChbHalfBound *self, int leader, ChbStandKind kind)
{
  const ChbGround *ground = self->ground;
  int best = -1, fewest = G_MAXINT;

  CHB_FOREACH_CONTINGENT (contingent, side_of (self, leader))
    {
      int leaders = 0;

      CHB_FOREACH_STAND_KIND (each)
        leaders += chb_ground_count_leaders (ground, contingent, each);
      if (chb_ground_count_leaders (ground, contingent, kind) < CHB_STANDS_OF_A_KIND && leaders < fewest
          && (ground->traits[leader] & CHB_LEADER_PLACED ? contingent == ground->contingent[leader]
                                                         : chb_ground_count_stands (ground, contingent) > 0))
        {
          best = contingent;
          fewest = leaders;
        }
    }
  return best;
}

/* If every stand of his kind has a leader, he takes the next kind down. */
static void
place (const ChbHalfBound *self, int leader)
{
  ChbGround *ground = self->ground;

  for (ChbStandKind kind = (ChbStandKind) ground->kind[leader]; kind <= CHB_STAND_MA; kind++)
    {
      int contingent = find_contingent (self, leader, kind);

      if (contingent < 0)
        continue;
      if (chb_ground_count_leaders (ground, contingent, kind) == ground->stands[contingent][kind])
        ground->stands[contingent][kind]++;
      ground->contingent[leader] = contingent;
      ground->kind[leader] = (int) kind;
      chb_half_bound_set_leader (self, leader, CHB_LEADER_LEADING);
      chb_dice_note (self->dice, side_of (self, leader), CHB_CONTINGENTS_LEADS,
                     CHB_FIGURES (leader, (int) kind, contingent,
                                  chb_leader_skill (&self->battle->figures[leader], kind),
                                  chb_leader_bonus (&self->battle->figures[leader], kind, self->tables)));
      return;
    }
  tell (self, leader, CHB_CONTINGENTS_NO_STAND, 0);
  chb_half_bound_set_leader (self, leader, CHB_LEADER_ABSENT);
}

void
chb_leaders_place (const ChbHalfBound *self)
{
  for (int placed = CHB_LEADER_PLACED; placed >= 0; placed -= CHB_LEADER_PLACED)
    for (int leader = 0; leader < self->ground->n_leaders; leader++)
      if (self->ground->state[leader] == CHB_LEADER_WAITING
          && (self->ground->traits[leader] & CHB_LEADER_PLACED) == placed)
        place (self, leader);
}

static int
roll (const ChbHalfBound *self, int leader, ChbContingentRoll dice, int first, int second)
{
  return chb_half_bound_roll (self, side_of (self, leader), leader, dice,
                              CHB_FIGURES (leader, first, second));
}

/* Armour takes points only from a blunt wound, which is the kind that a challenge gives. */
static void
wound (const ChbHalfBound *self, int leader, ChbSeverity severity, ChbAspect aspect)
{
  ChbLeaderFigures *figures = &self->battle->figures[leader];
  ChbSpot spot = chb_spot_at (
      self->tables, self->dice,
      roll (self, leader,
            (ChbContingentRoll){ CHB_CONTINGENTS_LOCATION, 1, 100, CHB_NO_TARGET, CHB_ASKS_IF_EVERY_ROLL }, 0,
            0));
  int added = self->tables->harm.points[severity];
  int armour = aspect == CHB_ASPECT_BLUNT ? figures->blunt[spot.place] : 0;
  int points =
      roll (self, leader,
            (ChbContingentRoll){ CHB_CONTINGENTS_POINTS, 1, 10, CHB_NO_TARGET, CHB_ASKS_IF_EVERY_ROLL },
            added, armour)
      + added - armour;

  figures->penalty += MAX (0, points);
  chb_dice_note (
      self->dice, side_of (self, leader), points > 0 ? CHB_CONTINGENTS_WOUND : CHB_CONTINGENTS_TURNED,
      &(ChbFigures){ .wound = { spot.place, spot.flank, severity, MAX (0, points), aspect, leader } });
}

void
chb_leader_take_hit (const ChbHalfBound *self, int leader)
{
  wound (self, leader, CHB_SEVERITY_MINOR, CHB_ASPECT_BLUNT);
}

static gboolean
dies (const ChbHalfBound *self, int leader)
{
  int endurance = self->battle->figures[leader].endurance;

  return (self->ground->traits[leader] & CHB_LEADER_MORTAL)
         && roll (
                self, leader,
                (ChbContingentRoll){ CHB_CONTINGENTS_MORTAL, MORTAL_DICE, 6, endurance, CHB_ASKS_COMMANDER },
                endurance, 0)
                > endurance;
}

static gboolean
rides_clear (const ChbHalfBound *self, int leader)
{
  int riding = riding_of (&self->battle->figures[leader]);

  if (roll (self, leader,
            (ChbContingentRoll){ CHB_CONTINGENTS_ESCAPE, 1, 100, riding / 2, CHB_ASKS_COMMANDER }, riding, 0)
      > riding / 2)
    return FALSE;
  tell (self, leader, CHB_CONTINGENTS_ESCAPES, 0);
  return TRUE;
}

static void
take_prisoner (const ChbHalfBound *self, int leader)
{
  int captor = self->victor[self->ground->contingent[leader]] - 1;

  if (captor != CHB_NO_LEADER && self->ground->state[captor] == CHB_LEADER_DEAD)
    captor = CHB_NO_LEADER;
  self->battle->captor[leader] = captor + 1;
  tell (self, leader, captor == CHB_NO_LEADER ? CHB_CONTINGENTS_TAKEN : CHB_CONTINGENTS_TAKEN_BY,
        MAX (0, captor));
  chb_half_bound_set_leader (self, leader, CHB_LEADER_CAPTIVE);
  chb_leader_gain_renown (self, leader, self->tables->leaders.captured);
  chb_leader_gain_renown (self, captor, self->tables->leaders.prisoner);
}

void
chb_leader_meet_fate (const ChbHalfBound *self, int leader)
{
  int plate = self->ground->traits[leader] & CHB_LEADER_PLATE ? 1 : 0;
  gboolean is_mounted = self->ground->kind[leader] == CHB_STAND_MK;
  ChbSeverity severity;
  int natural;

  tell (self, leader, CHB_CONTINGENTS_STAND_FALLS, 0);
  natural =
      roll (self, leader,
            (ChbContingentRoll){ CHB_CONTINGENTS_FATE, 1, 6, CHB_NO_TARGET, CHB_ASKS_COMMANDER }, plate, 0);
  severity = chb_fate_severity (natural + plate);
  wound (self, leader, severity, CHB_ASPECT_EDGE);
  if (is_mounted && natural <= 2)
    {
      is_mounted = FALSE;
      tell (self, leader, CHB_CONTINGENTS_HORSE_KILLED, 0);
    }
  if (severity == CHB_SEVERITY_GRIEVOUS && dies (self, leader))
    {
      tell (self, leader, CHB_CONTINGENTS_KILLED, 0);
      chb_half_bound_set_leader (self, leader, CHB_LEADER_DEAD);
    }
  else if ((self->beaten & CHB_BIT (self->ground->contingent[leader]))
           && !(is_mounted && rides_clear (self, leader)))
    take_prisoner (self, leader);
}

void
chb_leader_gain_renown (const ChbHalfBound *self, int leader, int renown)
{
  if (leader != CHB_NO_LEADER && renown != 0)
    tell (self, leader, CHB_CONTINGENTS_RENOWN, renown);
}

void
chb_leaders_share_victory (const ChbHalfBound *self, ChbSide winner)
{
  for (int leader = 0; leader < self->ground->n_leaders; leader++)
    {
      if (side_of (self, leader) != winner || self->ground->state[leader] == CHB_LEADER_ABSENT)
        continue;
      if (self->ground->state[leader] == CHB_LEADER_CAPTIVE)
        {
          self->battle->captor[leader] = 0;
          tell (self, leader, CHB_CONTINGENTS_FREED, 0);
          chb_half_bound_set_leader (self, leader, CHB_LEADER_FALLEN);
        }
      chb_leader_gain_renown (self, leader, self->tables->leaders.victory);
    }
}
