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
count_against (const ChbFray *fray, int man, ChbGrade grade)
{
  fray->battle->worst[man] = MAX (fray->battle->worst[man], MIN (grade, CHB_GRADE_CRITICAL));
}

static Wound
locate (const ChbFray *fray, int man, ChbGrade grade)
{
  Wound wound = locations[chb_hero_roll (fray, CHB_HEROES_LOCATION, 2, CHB_FIGURES (man, grade))];

  wound.grade = grade;
  if (wound.flank == CHB_FLANK_NONE && chb_place_has_flanks (wound.place))
    wound.flank = (ChbFlank) chb_dice_roll_unseen (fray->dice, 2);
  return wound;
}

static void
test_shock (const ChbFray *fray, int man, Wound *wound)
{
  int difficulty = wound->grade < CHB_GRADE_FATAL ? fray->tables->heroes.grades[wound->grade].shock : 0;

  if (difficulty == 0
      || chb_hero_endures (fray, CHB_HEROES_SHOCK,
                           *CHB_FIGURES (man, wound->grade, (int) wound->place, (int) wound->flank),
                           difficulty))
    return;
  wound->grade++;
  chb_hero_note (fray, CHB_HEROES_WORSENS,
                 CHB_FIGURES (man, wound->grade, (int) wound->place, (int) wound->flank));
}

/* These are the campaign's dice, and nobody is asked for them. */
static int
roll_points (const ChbFray *fray, int man, ChbGrade grade)
{
  const struct ChbGradeRow *row = &fray->tables->heroes.grades[grade];
  guint asked = fray->dice->asked;
  int roll;

  fray->dice->asked = 0;
  roll = chb_dice_roll (fray->dice, CHB_SIDE_A, CHB_HEROES_POINTS, row->die > 0 ? 1 : 0, row->die,
                        CHB_FIGURES (man, row->points));
  fray->dice->asked = asked;
  return roll + row->points;
}

/* Returns whether it kills him. One who cannot die takes a fatal wound as a critical one. */
static gboolean
bear (const ChbFray *fray, int man, Wound wound)
{
  gboolean can_die = fray->battle->can_die[man];
  int points;

  wound.grade = can_die ? wound.grade : MIN (wound.grade, CHB_GRADE_CRITICAL);
  points = wound.grade < CHB_GRADE_FATAL ? roll_points (fray, man, wound.grade) : 0;
  chb_hero_note (
      fray,
      wound.grade >= CHB_GRADE_SERIOUS  ? CHB_HEROES_GRAVE_WOUND
      : wound.grade > CHB_GRADE_SCRATCH ? CHB_HEROES_WOUND
                                        : CHB_HEROES_SCRATCH,
      &(ChbFigures){ .wound = { wound.place, wound.flank, (ChbSeverity) wound.grade, points, .man = man } });
  count_against (fray, man, wound.grade);
  if ((wound.grade == CHB_GRADE_SERIOUS || wound.grade == CHB_GRADE_CRITICAL)
      && chb_place_region (wound.place) == CHB_REGION_LIMB)
    chb_hero_note (fray, CHB_HEROES_USELESS,
                   CHB_FIGURES (man, (int) wound.grade, (int) wound.place, (int) wound.flank, points));
  return can_die
         && (wound.grade == CHB_GRADE_FATAL
             || (wound.grade == CHB_GRADE_CRITICAL
                 && (wound.place == CHB_PLACE_SKULL || wound.place == CHB_PLACE_NECK)));
}

static void
risk_horse (const ChbFray *fray, int man)
{
  int killed_on = fray->tables->heroes.campaign.horse_on;

  if (chb_hero_roll (fray, CHB_HEROES_HORSE, 1, CHB_FIGURES (man, killed_on)) > killed_on)
    return;
  fray->battle->horse[man] = 0;
  chb_hero_note (fray, CHB_HEROES_HORSE_KILLED, CHB_FIGURES (man));
}

void
chb_hero_suffer (const ChbFray *fray, int man, int result)
{
  int whole = CLAMP (round_down (result), CHB_WORST_SURVIVAL, CHB_BEST_SURVIVAL);
  const int *counts = fray->tables->heroes.survival[CHB_BEST_SURVIVAL - whole];
  Wound wounds[CHB_N_GRADES * CHB_MOST_OF_A_GRADE];
  gboolean is_killed = FALSE;
  int n_wounds = 0;

  for (ChbGrade grade = CHB_GRADE_FATAL; grade >= CHB_GRADE_SCRATCH; grade--)
    for (int i = 0; i < counts[grade]; i++)
      {
        wounds[n_wounds++] = locate (fray, man, grade);
        count_against (fray, man, grade);
      }
  /* The penalty for shock has the new wounds in it, but not their worsening. */
  for (int i = 0; i < n_wounds; i++)
    test_shock (fray, man, &wounds[i]);
  for (int i = 0; i < n_wounds; i++)
    is_killed |= bear (fray, man, wounds[i]);

  if (whole <= 0 && fray->battle->horse[man])
    risk_horse (fray, man);
  if (fray->battle->worst[man] == CHB_GRADE_CRITICAL)
    {
      fray->battle->state[man] = is_killed ? CHB_HERO_DEAD : CHB_HERO_DOWN;
      chb_hero_note (fray, is_killed ? CHB_HEROES_KILLED : CHB_HEROES_DOWN, CHB_FIGURES (man));
    }
}
