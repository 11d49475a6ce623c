/* Every figure that a GM may want to change, as one plain struct. data/tables.xml fills it, and
 * chb-table-specs.c describes it. */
#pragma once

#include "base/chb-money.h"
#include "rules/chb-body.h"
#include "rules/chb-game.h"
#include "rules/tables/chb-chainmail-tables.h"
#include "rules/tables/chb-chase-tables.h"
#include "rules/tables/chb-hero-tables.h"
#include "rules/tables/chb-result.h"

#define CHB_GREATEST_CLAIM 999 /* to be Grand Champion, in 1000 */

#define CHB_MAX_TABLES 88
#define CHB_MAX_ROWS 24 /* of stock */
#define CHB_MAX_COLUMNS 24
#define CHB_N_ACCLAIM_ROWS 13
#define CHB_N_AGES 5 /* under 40, three decades, and 70 or over */
/* With the campaign's own rows, and the empty one that ends them. */
#define CHB_SHELF_ROOM 201
#define CHB_MATERIAL_ROOM 61
#define CHB_KIT_ROOM 35
#define CHB_MOST_IN_KIT 99

/* Where a figure comes from. */
typedef enum
{
  CHB_ORIGIN_NONE,
  CHB_ORIGIN_STATED,
  CHB_ORIGIN_INFERRED,
  CHB_ORIGIN_LATER_EDITION,
  CHB_ORIGIN_HOUSE
} ChbOrigin;

/* What the rules ask of a piece of gear, beyond its figures. */
typedef enum
{
  CHB_ROLE_NONE,
  CHB_ROLE_GREAT_HELM,
  CHB_ROLE_SURCOAT,
  CHB_ROLE_LANCE,
  CHB_ROLE_BLUNTED_SWORD,
  CHB_ROLE_MACE,
  CHB_ROLE_SWORD,
  CHB_ROLE_SHIELD,
  CHB_ROLE_SPEAR,
  CHB_ROLE_BOW,
  CHB_ROLE_WAR_HORSE,
  CHB_ROLE_RIDING_HORSE,
  CHB_ROLE_BAGGAGE_HORSE,
  CHB_ROLE_WAR_SADDLE,
  CHB_ROLE_RIDING_SADDLE,
  CHB_ROLE_CAPARISON,
  CHB_ROLE_PRIZE,
  CHB_ROLE_HAND_WEAPON, /* for a fight on foot, as a mace or a sword is */
} ChbRole;

typedef enum
{
  CHB_SHELF_HORSES,
  CHB_SHELF_ARMOUR,
  CHB_SHELF_WEAPONS,
  CHB_SHELF_ITEMS,
  CHB_N_SHELVES
} ChbShelf;

typedef enum
{
  CHB_DEFENCE_BLOCK,
  CHB_DEFENCE_COUNTERSTRIKE,
  CHB_DEFENCE_DODGE,
  CHB_N_DEFENCES
} ChbDefence;

/* The kinds of stand in a battle of contingents, the costliest first. */
typedef enum
{
  CHB_STAND_MK, /* mounted knights */
  CHB_STAND_FK, /* foot knights */
  CHB_STAND_MA, /* men-at-arms */
  CHB_STAND_TA, /* trained archers */
  CHB_STAND_UF, /* untrained foot */
  CHB_N_STAND_KINDS
} ChbStandKind;

#define CHB_FOREACH_STAND_KIND(kind) for (ChbStandKind kind = CHB_STAND_MK; kind < CHB_N_STAND_KINDS; kind++)

/* Opens each row of a table whose rows the data names. An empty key ends the table. */
typedef struct
{
  char key[32];
  const char *name; /* interned; a GM's own has been through chb_text_isolate() */
} ChbRowName;

typedef struct
{
  ChbRowName row;
  ChbRole role;
  int weight; /* tenths of a pound */
  ChbMoney price;
  int in_kit[CHB_KIT_ROOM];
  guint covers;         /* armour and shields: a bit for each ChbPlace */
  ChbMaterial material; /* armour */
  int quality, attack_class, defence_class, blunt, edge, point; /* weapons */
  const char *skill;                      /* weapons: the key of the one that it is used with; interned */
  ChbBowWeight bow_weight;                /* bows */
  int load, initiative, endurance, dodge; /* horses */
} ChbGear;

typedef struct
{
  ChbRowName row;
  int month; /* from 0 */
  int day;
  ChbMoney prize;
  ChbMoney fee; /* from a commoner */
  int renown;
} ChbProgrammeRow;

typedef struct
{
  struct ChbSwitches
  {
    gboolean called_shots, splinters, pass_on_right, players_die, others_die, favours_help, happenings;
  } switches;
  struct ChbRankRow
  {
    ChbMoney fee, purse, income, ransom;
    int share; /* of generated knights, in percent */
  } ranks[CHB_N_RANKS];
  ChbProgrammeRow days[CHB_MAX_ROWS];
  ChbProgrammeRow events[CHB_MAX_ROWS];
  struct ChbExchequer
  {
    int larani_share, peoni_share; /* percent */
    ChbMoney grounds, officials, provisions;
  } exchequer;
  struct ChbRansomFigures
  {
    ChbMoney wealthy_extra, most;
    int days, silver_from;
    int excess; /* goods settle a ransom if they are dearer than it by at most one part in so many */
  } ransoms;
  struct ChbDebtFigures
  {
    int default_days, grace_years, denounced_renown;
    int liege_incomes, usury, haggling; /* the last two are percentages */
  } debts;
  struct ChbMeleeFigures
  {
    int turns, unit_size, most_units, manus, breakpoint;
    int fighting_value[2], move[2]; /* of medium and of heavy horse */
    int flank_multiple, rest, regroup_from, reserve_until, capture_on;
    int most_breaks, hurt_from, placed;
    int exchanges, winning_lead, winded; /* of an encounter */
    int captor_renown, captive_renown, rescue_renown;
  } melee;
  struct ChbContingentFigures
  {
    int points[CHB_N_STAND_KINDS];
    int three_stands, two_stands; /* the highest muster roll that gives them */
    int daring, near_shot, far_shot, for_losing, lose_from, beaten_at, bounds;
  } contingents;
  struct ChbLeaderRules
  {
    int riding_from, par, most_bonus;
    int beat_knights, beat_others, lost_to_knights, lost_to_others, unanswered; /* renown, as are the rest */
    int prisoner, captured, victory;
  } leaders;
  struct ChbAcclaimRow
  {
    int chance[CHB_N_LEVELS]; /* in 1000 */
  } acclaim[CHB_N_ACCLAIM_ROWS];
  struct ChbJoustFigures
  {
    int lances_needed, lance_quality_limit, lances_to_break, passes, foot_rounds;
    int near_side_chance, near_side_cost, far_side_cost, splinter_from, war_saddle, head_aim_from, renown;
  } joust;
  struct ChbDuelFigures
  {
    int courses, longest, lance_point, lance_quality, helm;
    int renown, upset_renown, refusal_cost, pas_renown, rival_chance, champion_bonus;
  } duels;
  struct ChbHarm
  {
    int points[CHB_N_SEVERITIES]; /* added to 1d10 */
    int unfit_points, lame_points, hide, caparison, great_helm;
  } harm;
  struct ChbTreatmentRow
  {
    int modifier;
    int untreated, rate[CHB_N_LEVELS]; /* healing rates; 0 closes it the next day */
  } treatment[CHB_N_SEVERITIES];

  struct ChbHealingFigures
  {
    int peoni_skill, interval, points, recovered_at, harm_multiple;
  } healing;

  struct ChbYearFigures
  {
    int income_day, income_month; /* the month from 0 */
    int retiring;                 /* only for reading the house rules of format 1 */
    int kept_incomes, improvement_bonus, favour_chance, favour_bonus;
    int attribute_improvement, practice_days;
  } years;

  struct ChbRealmFigures
  {
    int lords_from;                    /* knights in the field */
    int following[CHB_RANK_BARON + 1]; /* the ratio of the King's, an earl's and a baron's knights */
    int foreigners, of_known_house;    /* percent */
    int women;                         /* one in so many, as are the next three; 0 for none */
    int archers, log_hurlers, wrestlers;
    int oldest, prime, youth_penalty;
  } realm;
  struct ChbAgeRow
  {
    int retires, dies, weakens; /* in 100, each year */
  } ages[CHB_N_AGES];
  struct ChbAdvancementFigures
  {
    int places, manor_heirs;
    ChbMoney wage;
  } advancement;
  struct ChbHorseFigures
  {
    int ridden, pasture, oldest; /* ages */
    int death, old_death;        /* chances in 100, each year */
    int worth_of_initiative, prime, worth_of_age;
    int fair;
  } stable;
  struct ChbMonthFigures
  {
    ChbMoney wage, fare;
    int notice;   /* chances in 100 that a month of service brings renown */
    int rest;     /* added to Endurance, for healing */
    int modifier; /* of the test at a small tourney */
    int missed;   /* payments in a row that may fall short */
  } months;
  struct ChbTravelRow
  {
    ChbMoney prize;
    int renown;
  } travel[CHB_N_LEVELS];
  struct ChbHappeningFigures
  {
    int invitation, offer, demand; /* chances in 100 */
    int waits, notice, overdue;    /* days */
    int guests, scale, premium;
  } happenings;

  ChbChainmailTables chainmail;
  ChbHeroTables heroes;

  ChbChaseTables chase;

  struct ChbSeatRow
  {
    int stumble_dice; /* 0: unhorsed outright */
    int fall_modifier;
  } seat[CHB_N_LEVELS];
  ChbResult attacks[CHB_N_DEFENCES][CHB_N_LEVELS]
                   [CHB_N_LEVELS]; /* the attacker's level, then the defender's */
  int aim_costs[CHB_N_ZONES];
  int locations[CHB_N_PLACES][CHB_N_ZONES]; /* the last number of the place's range; 0 if it has none */
  struct ChbWoundRow
  {
    int from[CHB_N_SEVERITIES];
    int mortal_from; /* 0: never */
    int shock_dice[CHB_N_SEVERITIES];
  } wounds[CHB_N_REGIONS];
  struct ChbMaterialRow
  {
    ChbRowName row;
    ChbMaterial grade; /* the stock material that it counts as where a battle asks for mail or plate */
    int protection[CHB_N_ASPECTS];
  } materials[CHB_MATERIAL_ROOM];
  ChbGear gear[CHB_N_SHELVES][CHB_SHELF_ROOM];
  ChbRowName kits[CHB_KIT_ROOM];
  struct ChbSkillRow
  {
    ChbAttribute base[3];
    int knight, commoner, specialist; /* multiples of the base */
  } skills[CHB_N_SKILLS];

  struct ChbArcheryFigures
  {
    int wind_cost, bow_check_from, call_from;
  } archery;
  struct ChbRangeRow
  {
    int yards;
    int modifier[CHB_N_BOW_WEIGHTS];
    int eyesight; /* the multiple that Spotting rolls against */
  } ranges[CHB_N_RANGES];
  struct ChbTargetRow
  {
    int last; /* of its location rolls; the outer ring has all that are left */
    int points;
  } target[CHB_N_TARGET_RINGS];
  int spotting[CHB_N_LEVELS]; /* multiples of the ESI, added to the location roll */
  struct ChbRunFigures
  {
    int ring_penalty, bag_dice, fumble_dice, rider_fall_dice, footman_fall_dice;
    int stumble_from, fumble_from, rounds;
  } runs;
  struct ChbLogFigures
  {
    int weight;                /* tenths of a pound */
    int percent[CHB_N_LEVELS]; /* of the EML, in feet */
  } log;
  struct ChbWrestlingFigures
  {
    int rounds, falls, move, run_up, step_in_bonus, minor_wound_die, yield_points;
    int block_dice, barge_dice, sweep_dice, throw_dice, squeeze_divisor;
  } wrestling;
  struct ChbStrikeRow
  {
    int attack_class, defence_class, impact;
    int aim_costs[CHB_N_ZONES];
  } strikes[CHB_N_STRIKES];
  int grapple_costs[CHB_N_ZONES][CHB_N_HANDS];
  ChbResult strike_v_grapple[CHB_N_LEVELS][CHB_N_LEVELS];
  ChbResult grapple_v_dodge[CHB_N_LEVELS][CHB_N_LEVELS];
  ChbResult grapple_v_grapple[CHB_N_LEVELS][CHB_N_LEVELS];
  ChbResult grapple_v_counterstrike[CHB_N_LEVELS][CHB_N_LEVELS];
  ChbResult ignore[CHB_N_LEVELS];

  guint8 origins[CHB_MAX_TABLES][CHB_MAX_ROWS][CHB_MAX_COLUMNS]; /* ChbOrigin */
} ChbTables;

extern const ChbTerm chb_origins[];
extern const ChbTerm chb_roles[];
extern const ChbTerm chb_shelves[];

/* These return NULL when there is no such row. @shelf may be NULL. */
const ChbGear *chb_tables_find_gear (const ChbTables *tables, const char *key, ChbShelf *shelf);
const ChbGear *chb_tables_first_with_role (const ChbTables *tables, ChbRole role);
const ChbProgrammeRow *chb_programme_rows_find (const ChbProgrammeRow *rows, const char *key);

/* Translated. */
const char *chb_material_name (const ChbTables *tables, ChbMaterial material);
/* A mace, a sword or any other weapon that will do for a fight on foot. */
gboolean chb_role_is_sidearm (ChbRole role);

ChbPlace chb_tables_locate (const ChbTables *tables, ChbZone zone, int roll);
/* The rolls that give @place in @zone. FALSE if none does. */
gboolean chb_tables_place_range (const ChbTables *tables, ChbZone zone, ChbPlace place, int *first,
                                 int *last);

/* The checks that concern more than one cell. */
gboolean chb_tables_check (const ChbTables *tables, GError **error);
