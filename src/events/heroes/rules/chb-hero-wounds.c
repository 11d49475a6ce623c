/* What a survival result does to a man. */
#include "events/heroes/rules/chb-heroes-private.h"

typedef struct
{
  ChbGrade grade;
  ChbPlace place;
  ChbFlank flank;
} Wound;

/* By 2d6, at the campaign's nearest places. */
static const Wound locations[] = {
  [2] = { .place = CHB_PLACE_THIGH, .flank = CHB_FLANK_LEFT },
  [3] = { .place = CHB_PLACE_THIGH, .flank = CHB_FLANK_RIGHT },
  [4] = { .place = CHB_PLACE_GROIN },
  [5] = { .place = CHB_PLACE_ABDOMEN },
  [6] = { .place = CHB_PLACE_THORAX },
  [7] = { .place = CHB_PLACE_THORAX },
  [8] = { .place = CHB_PLACE_UPPER_ARM, .flank = CHB_FLANK_RIGHT },
  [9] = { .place = CHB_PLACE_UPPER_ARM, .flank = CHB_FLANK_LEFT },
  [10] = { .place = CHB_PLACE_SKULL },
  [11] = { .place = CHB_PLACE_NECK },
  [12] = { .place = CHB_PLACE_EYE },
};

static int
round_down (int halves)
{
  return (halves - (halves < 0 ? 1 : 0)) / 2;
}

static void
count_against (const ChbHeroTurn *turn, int man, ChbGrade grade)
{
  turn->battle->worst[man] = MAX (turn->battle->worst[man], MIN (grade, CHB_GRADE_CRITICAL));
}

static Wound
locate (const ChbHeroTurn *turn, int man, ChbGrade grade)
{
  Wound wound = locations[chb_hero_roll (turn, CHB_HEROES_LOCATION, 2, CHB_FIGURES (man, grade))];

  wound.grade = grade;
  if (wound.flank == CHB_FLANK_NONE && chb_place_has_flanks (wound.place))
    wound.flank = (ChbFlank) chb_dice_roll_unseen (turn->dice, 2);
  return wound;
}

static void
test_shock (const ChbHeroTurn *turn, int man, Wound *wound)
{
  int difficulty = wound->grade < CHB_GRADE_FATAL ? turn->tables->heroes.grades[wound->grade].shock : 0;

  if (difficulty == 0
      || chb_hero_endures (turn, CHB_HEROES_SHOCK,
                           *CHB_FIGURES (man, wound->grade, (int) wound->place, (int) wound->flank),
                           difficulty))
    return;
  wound->grade++;
  chb_hero_note (turn, CHB_HEROES_WORSENS,
                 CHB_FIGURES (man, wound->grade, (int) wound->place, (int) wound->flank));
}

/* These are the campaign's dice, and nobody is asked for them. */
static int
roll_points (const ChbHeroTurn *turn, int man, ChbGrade grade)
{
  const struct ChbGradeRow *row = &turn->tables->heroes.grades[grade];
  guint asked = turn->dice->asked;
  int roll;

  turn->dice->asked = 0;
  roll = chb_dice_roll (turn->dice, CHB_SIDE_A, CHB_HEROES_POINTS, row->die > 0 ? 1 : 0, row->die,
                        CHB_FIGURES (man, row->points));
  turn->dice->asked = asked;
  return roll + row->points;
}

/* Returns whether it kills him. One who cannot die takes a fatal wound as a critical one. */
static gboolean
take_wound (const ChbHeroTurn *turn, int man, Wound wound)
{
  gboolean can_die = turn->battle->can_die[man];
  int points;

  wound.grade = can_die ? wound.grade : MIN (wound.grade, CHB_GRADE_CRITICAL);
  points = wound.grade < CHB_GRADE_FATAL ? roll_points (turn, man, wound.grade) : 0;
  chb_hero_note (
      turn,
      wound.grade >= CHB_GRADE_SERIOUS  ? CHB_HEROES_GRAVE_WOUND
      : wound.grade > CHB_GRADE_SCRATCH ? CHB_HEROES_WOUND
                                        : CHB_HEROES_SCRATCH,
      &(ChbFigures){ .wound = { wound.place, wound.flank, (ChbSeverity) wound.grade, points, .man = man } });
  count_against (turn, man, wound.grade);
  if ((wound.grade == CHB_GRADE_SERIOUS || wound.grade == CHB_GRADE_CRITICAL)
      && chb_place_region (wound.place) == CHB_REGION_LIMB)
    chb_hero_note (turn, CHB_HEROES_USELESS,
                   CHB_FIGURES (man, (int) wound.grade, (int) wound.place, (int) wound.flank, points));
  return can_die
         && (wound.grade == CHB_GRADE_FATAL
             || (wound.grade == CHB_GRADE_CRITICAL
                 && (wound.place == CHB_PLACE_SKULL || wound.place == CHB_PLACE_NECK)));
}

static void
risk_horse (const ChbHeroTurn *turn, int man)
{
  int killed_on = turn->tables->heroes.campaign.horse_on;

  if (chb_hero_roll (turn, CHB_HEROES_HORSE, 1, CHB_FIGURES (man, killed_on)) > killed_on)
    return;
  turn->battle->horse[man] = 0;
  chb_hero_note (turn, CHB_HEROES_HORSE_KILLED, CHB_FIGURES (man));
}

void
chb_hero_suffer (const ChbHeroTurn *turn, int man, int result)
{
  int whole = CLAMP (round_down (result), CHB_WORST_SURVIVAL, CHB_BEST_SURVIVAL);
  const int *counts = turn->tables->heroes.survival[CHB_BEST_SURVIVAL - whole];
  Wound wounds[CHB_N_GRADES * CHB_MOST_OF_A_GRADE];
  gboolean is_killed = FALSE;
  int n_wounds = 0;

  for (ChbGrade grade = CHB_GRADE_FATAL; grade >= CHB_GRADE_SCRATCH; grade--)
    for (int i = 0; i < counts[grade]; i++)
      {
        wounds[n_wounds++] = locate (turn, man, grade);
        count_against (turn, man, grade);
      }
  /* The penalty for shock has the new wounds in it, but not their worsening. */
  for (int i = 0; i < n_wounds; i++)
    test_shock (turn, man, &wounds[i]);
  for (int i = 0; i < n_wounds; i++)
    is_killed |= take_wound (turn, man, wounds[i]);

  if (whole <= 0 && turn->battle->horse[man])
    risk_horse (turn, man);
  if (turn->battle->worst[man] == CHB_GRADE_CRITICAL)
    {
      turn->battle->state[man] = is_killed ? CHB_HERO_DEAD : CHB_HERO_DOWN;
      chb_hero_note (turn, is_killed ? CHB_HEROES_KILLED : CHB_HEROES_DOWN, CHB_FIGURES (man));
    }
}
