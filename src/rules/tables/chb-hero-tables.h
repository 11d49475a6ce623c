/* The rule tables of heroes in a battle, which are part of ChbTables. */
#pragma once

#include "rules/tables/chb-field.h"

#define CHB_N_TIREDNESS 8
#define CHB_BEST_SURVIVAL 15
#define CHB_WORST_SURVIVAL (-8)
#define CHB_MOST_OF_A_GRADE 4

/* From the front to the rear. */
typedef enum
{
  CHB_POSITION_HEROIC,
  CHB_POSITION_VANGUARD,
  CHB_POSITION_MAIN_BODY,
  CHB_POSITION_PROTECTED,
  CHB_N_POSITIONS
} ChbPosition;

typedef enum
{
  CHB_UNHURT = -1,
  CHB_GRADE_SCRATCH,
  CHB_GRADE_LIGHT,
  CHB_GRADE_MEDIUM,
  CHB_GRADE_SERIOUS,
  CHB_GRADE_CRITICAL,
  CHB_GRADE_FATAL,
  CHB_N_GRADES
} ChbGrade;

typedef struct
{
  struct ChbHeroBattleFigures
  {
    int turns, breakpoint, veterans, armour; /* the stock set-up */
    int charge_losses, charge_glory, veteran_glory;
    int feat_from, impressive_from; /* half points */
    int style, rage, shift_from, losses_to_a_point;
  } battle;
  struct ChbPositionRow
  {
    int glory, survival;
  } positions[CHB_N_POSITIONS];
  int survival[CHB_BEST_SURVIVAL - CHB_WORST_SURVIVAL + 1][CHB_N_GRADES]; /* the best result first */
  struct ChbGradeRow
  {
    int penalty, shock, fight_on;
    int die, points; /* its Injury Points */
  } grades[CHB_GRADE_FATAL];
  int tiredness[CHB_N_TIREDNESS]; /* half points */
  struct ChbHeroCampaignFigures
  {
    int melee_divisor, combat_divisor, tactics_divisor, armour_divisor;
    int medium_from, serious_from; /* of old Injury Points */
    int horse_on, slain_on, prisoner_from;
    int feat_renown, impressive_renown, poor_renown, rescue_renown, captive_renown;
  } campaign;
} ChbHeroTables;

/* The rows and columns, for chb-table-specs.c. */
extern const ChbTerm chb_positions[], chb_survival_results[], chb_lesser_grades[], chb_tiredness[];
extern const ChbField chb_hero_battle_columns[], chb_position_columns[], chb_survival_columns[],
    chb_grade_columns[], chb_tiredness_columns[], chb_hero_campaign_columns[];
