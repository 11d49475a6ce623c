#include "rules/tables/chb-table-specs.h"

#include <glib/gi18n-lib.h>

#include "base/chb-date.h"

/* A column of a row that is a bare array. */
#define ELEMENT(index, name_, type_, label_, most)                                                           \
  {                                                                                                          \
    .name = (name_), .label = (label_), .type = CHB_FIELD_##type_, .offset = (index) * sizeof (int),         \
    .max = (most)                                                                                            \
  }

#define GEAR_COLUMNS                                                                                         \
  { CHB_FIELD (ChbGear, role, "role", ENUM, NULL), .terms = chb_roles },                                     \
      { CHB_FIELD (ChbGear, price, "price", MONEY, N_ ("Price")) },                                          \
      CHB_NUMBER (ChbGear, in_kit[CHB_KIT_POOR], "poor", N_ ("Poor"), 0, CHB_MOST_IN_KIT),                   \
      CHB_NUMBER (ChbGear, in_kit[CHB_KIT_BACHELOR], "bachelor", N_ ("Bachelor"), 0, CHB_MOST_IN_KIT),       \
      CHB_NUMBER (ChbGear, in_kit[CHB_KIT_WEALTHY], "wealthy", N_ ("Wealthy"), 0, CHB_MOST_IN_KIT)
#define WEIGHT_COLUMN                                                                                        \
  {                                                                                                          \
    CHB_FIELD (ChbGear, weight, "weight", WEIGHT, N_ ("Pounds")), .max = 2000                                \
  }
#define COVERS_COLUMN                                                                                        \
  {                                                                                                          \
    CHB_FIELD (ChbGear, covers, "covers", FLAGS, N_ ("Covers")), .terms = chb_places                         \
  }
#define DATE_COLUMNS                                                                                         \
  CHB_NUMBER (ChbProgrammeRow, day, "day", N_ ("Day"), 1, CHB_DAYS_IN_MONTH),                                \
  {                                                                                                          \
    CHB_FIELD (ChbProgrammeRow, month, "month", ENUM, N_ ("Month")), .terms = chb_months                     \
  }

static const ChbField switch_columns[] = {
  { CHB_FIELD (struct ChbSwitches, called_shots, "called-shots", BOOL, N_ ("Called shots")) },
  { CHB_FIELD (struct ChbSwitches, splinters, "splinters", BOOL, N_ ("Splinters from a shattered lance")) },
  { CHB_FIELD (struct ChbSwitches, pass_on_right, "pass-on-right", BOOL, N_ ("Jousters pass on the right")) },
  { CHB_FIELD (struct ChbSwitches, players_die, "players-die", BOOL,
               N_ ("Mortal wounds kill player characters")) },
  { CHB_FIELD (struct ChbSwitches, others_die, "others-die", BOOL, N_ ("Mortal wounds kill everyone else")) },
  { CHB_FIELD (struct ChbSwitches, favours_help, "favours-help", BOOL,
               N_ ("A lady’s favour helps in the Joust")) },
  { CHB_FIELD (struct ChbSwitches, happenings, "happenings", BOOL,
               N_ ("Invitations, demands, challenges and offers arise")) },
  { 0 },
};

static const ChbField rank_columns[] = {
  { CHB_FIELD (struct ChbRankRow, fee, "fee", MONEY, N_ ("Entry fee")) },
  { CHB_FIELD (struct ChbRankRow, purse, "purse", MONEY, N_ ("Starting purse")) },
  { CHB_FIELD (struct ChbRankRow, income, "income", MONEY, N_ ("Income")) },
  { CHB_FIELD (struct ChbRankRow, ransom, "ransom", MONEY, N_ ("Ransom")) },
  CHB_NUMBER (struct ChbRankRow, share, "share", N_ ("In 100 knights"), 0, 100),
  { 0 },
};

static const ChbField day_columns[] = {
  DATE_COLUMNS,
  { 0 },
};

static const ChbField event_columns[] = {
  DATE_COLUMNS,
  { CHB_FIELD (ChbProgrammeRow, prize, "prize", MONEY, N_ ("Prize")) },
  { CHB_FIELD (ChbProgrammeRow, fee, "fee", MONEY, N_ ("Commoner’s fee")) },
  CHB_NUMBER (ChbProgrammeRow, renown, "renown", N_ ("Renown"), 0, 100),
  { 0 },
};

static const ChbField exchequer_columns[] = {
  CHB_NUMBER (struct ChbExchequer, larani_share, "larani", N_ ("Larani’s share of the revenue, in percent"),
              0, 100),
  CHB_NUMBER (struct ChbExchequer, peoni_share, "peoni", N_ ("Peoni’s share of the revenue, in percent"), 0,
              100),
  { CHB_FIELD (struct ChbExchequer, grounds, "grounds", MONEY, N_ ("The grounds")) },
  { CHB_FIELD (struct ChbExchequer, officials, "officials", MONEY, N_ ("Heralds and marshals")) },
  { CHB_FIELD (struct ChbExchequer, provisions, "provisions", MONEY, N_ ("Provisions for each knight")) },
  { 0 },
};

static const ChbField ransom_columns[] = {
  { CHB_FIELD (struct ChbRansomFigures, wealthy_extra, "wealthy", MONEY,
               N_ ("Added for a wealthy captive")) },
  { CHB_FIELD (struct ChbRansomFigures, most, "most", MONEY, N_ ("The most that the scale asks")) },
  CHB_NUMBER (struct ChbRansomFigures, days, "days", N_ ("Days until a ransom is due"), 0, 9999),
  CHB_NUMBER (struct ChbRansomFigures, silver_from, "silver-from",
              N_ ("Lowest d6 on which an automatic debtor pays in silver"), 1, 7),
  CHB_NUMBER (struct ChbRansomFigures, excess, "excess",
              N_ ("Goods may be dearer than what is owed by one part in"), 1, 99),
  { 0 },
};

static const ChbField debt_columns[] = {
  CHB_NUMBER (struct ChbDebtFigures, default_days, "default-days", N_ ("Days from falling due to default"), 1,
              999),
  CHB_NUMBER (struct ChbDebtFigures, grace_years, "grace-years",
              N_ ("Years of grace between automatic knights"), 0, 99),
  CHB_NUMBER (struct ChbDebtFigures, denounced_renown, "denounced-renown",
              N_ ("Renown lost by being denounced"), 0, 99),
  CHB_NUMBER (struct ChbDebtFigures, liege_incomes, "liege-incomes",
              N_ ("Years of the borrower’s income that a liege lends"), 0, 99),
  CHB_NUMBER (struct ChbDebtFigures, usury, "usury", N_ ("The usurer’s interest, percent a month"), 0, 100),
  CHB_NUMBER (struct ChbDebtFigures, haggling, "haggling",
              N_ ("Percent that a level of haggling moves a ransom"), 0, 30),
  { 0 },
};

static const ChbField melee_columns[] = {
  CHB_NUMBER (struct ChbMeleeFigures, turns, "turns", N_ ("Turns in the day"), 1, 99),
  CHB_NUMBER (struct ChbMeleeFigures, unit_size, "unit-size", N_ ("Men in a unit, about"), 5, 999),
  CHB_NUMBER (struct ChbMeleeFigures, most_units, "most-units", N_ ("Most units in a team at the start"), 2,
              CHB_MOST_MELEE_UNITS),
  CHB_NUMBER (struct ChbMeleeFigures, manus, "manus", N_ ("Men in a manus"), 1, 99),
  CHB_NUMBER (struct ChbMeleeFigures, breakpoint, "breakpoint",
              N_ ("Breakpoint, in percent of Troop Strength"), 1, 999),
  CHB_NUMBER (struct ChbMeleeFigures, fighting_value[0], "medium-value",
              N_ ("Fighting Value of Medium Horse"), 1, 6),
  CHB_NUMBER (struct ChbMeleeFigures, fighting_value[1], "heavy-value", N_ ("Fighting Value of Heavy Horse"),
              1, 6),
  CHB_NUMBER (struct ChbMeleeFigures, move[0], "medium-move", N_ ("Hexes that Medium Horse moves"), 1, 5),
  CHB_NUMBER (struct ChbMeleeFigures, move[1], "heavy-move", N_ ("Hexes that Heavy Horse moves"), 1, 5),
  CHB_NUMBER (struct ChbMeleeFigures, flank_multiple, "flank", N_ ("Multiple of a flanker’s dice"), 1, 9),
  CHB_NUMBER (struct ChbMeleeFigures, rest, "rest", N_ ("Turns that the men of a Broken unit rest"), 0, 99),
  CHB_NUMBER (struct ChbMeleeFigures, regroup_from, "regroup", N_ ("Rested men who form a new unit"), 1, 999),
  CHB_NUMBER (struct ChbMeleeFigures, most_breaks, "most-breaks",
              N_ ("Broken units after which a man stays in the Lists"), 1, 99),
  CHB_NUMBER (struct ChbMeleeFigures, hurt_from, "hurt-from",
              N_ ("IP at the start with which he stays there after one"), 1, 999),
  CHB_NUMBER (struct ChbMeleeFigures, reserve_until, "reserve",
              N_ ("Turn at which an automatic reserve moves"), 1, 99),
  CHB_NUMBER (struct ChbMeleeFigures, capture_on, "capture", N_ ("Highest d6 on which a man is captured"), 0,
              6),
  CHB_NUMBER (struct ChbMeleeFigures, exchanges, "exchanges", N_ ("Most exchanges in an encounter"), 1, 20),
  CHB_NUMBER (struct ChbMeleeFigures, winning_lead, "lead", N_ ("Lead that wins an encounter"), 1,
              CHB_LONGEST_LEAD),
  CHB_NUMBER (struct ChbMeleeFigures, winded, "winded", N_ ("Turns that a knight is winded after one"), 0,
              99),
  CHB_NUMBER (struct ChbMeleeFigures, placed, "placed", N_ ("Knights who are placed"), 1, 999),
  CHB_NUMBER (struct ChbMeleeFigures, captor_renown, "captor-renown", N_ ("Renown for a prisoner taken"), 0,
              100),
  CHB_NUMBER (struct ChbMeleeFigures, rescue_renown, "rescue-renown", N_ ("Renown for a rescue"), 0, 100),
  CHB_NUMBER (struct ChbMeleeFigures, captive_renown, "captive-renown", N_ ("Renown for being captured"),
              -100, 0),
  { 0 },
};

static const ChbField contingent_columns[] = {
  CHB_NUMBER (struct ChbContingentFigures, points[CHB_STAND_MK], "mk", N_ ("Points of mounted knights"), 1,
              30),
  CHB_NUMBER (struct ChbContingentFigures, points[CHB_STAND_FK], "fk", N_ ("Points of foot knights"), 1, 30),
  CHB_NUMBER (struct ChbContingentFigures, points[CHB_STAND_MA], "ma", N_ ("Points of men-at-arms"), 1, 30),
  CHB_NUMBER (struct ChbContingentFigures, points[CHB_STAND_TA], "ta", N_ ("Points of trained archers"), 1,
              30),
  CHB_NUMBER (struct ChbContingentFigures, points[CHB_STAND_UF], "uf", N_ ("Points of untrained foot"), 1,
              30),
  CHB_NUMBER (struct ChbContingentFigures, three_stands, "three-stands",
              N_ ("Highest muster roll that gives three stands"), 0, 100),
  CHB_NUMBER (struct ChbContingentFigures, two_stands, "two-stands",
              N_ ("Highest muster roll that gives two stands"), 0, 100),
  CHB_NUMBER (struct ChbContingentFigures, daring, "daring", N_ ("Chance that knights ride out, or answer"),
              0, 100),
  CHB_NUMBER (struct ChbContingentFigures, near_shot, "near-shot", N_ ("Archers’ chance at one or two cells"),
              0, 100),
  CHB_NUMBER (struct ChbContingentFigures, far_shot, "far-shot", N_ ("Archers’ chance at three cells"), 0,
              100),
  CHB_NUMBER (struct ChbContingentFigures, for_losing, "losing", N_ ("CP for losing a melee"), 0, 30),
  CHB_NUMBER (struct ChbContingentFigures, lose_from, "lose-from", N_ ("CP at which stands are lost"), 1, 99),
  CHB_NUMBER (struct ChbContingentFigures, beaten_at, "beaten-at",
              N_ ("Percentage of its points at which a side is beaten"), 0, 99),
  CHB_NUMBER (struct ChbContingentFigures, bounds, "bounds", N_ ("Bounds before the battle ends"), 1, 30),
  { 0 },
};

static const ChbField leader_columns[] = {
  CHB_NUMBER (struct ChbLeaderRules, riding_from, "riding-from", N_ ("Riding needed to lead mounted knights"),
              0, 200),
  CHB_NUMBER (struct ChbLeaderRules, par, "par", N_ ("Skill that adds nothing to the chance of a hit"), 0,
              200),
  CHB_NUMBER (struct ChbLeaderRules, most_bonus, "most-bonus", N_ ("Most that skill adds or takes away"), 0,
              80),
  CHB_NUMBER (struct ChbLeaderRules, beat_knights, "beat-knights",
              N_ ("Renown for a challenge won against mounted knights"), 0, 100),
  CHB_NUMBER (struct ChbLeaderRules, beat_others, "beat-others",
              N_ ("Renown for a challenge won against others"), 0, 100),
  CHB_NUMBER (struct ChbLeaderRules, lost_to_knights, "lost-to-knights",
              N_ ("Renown for a challenge lost to mounted knights"), -100, 0),
  CHB_NUMBER (struct ChbLeaderRules, lost_to_others, "lost-to-others",
              N_ ("Renown for a challenge lost to others"), -100, 0),
  CHB_NUMBER (struct ChbLeaderRules, unanswered, "unanswered", N_ ("Renown for failing to answer"), -100, 0),
  CHB_NUMBER (struct ChbLeaderRules, prisoner, "prisoner", N_ ("Renown for a prisoner taken"), 0, 100),
  CHB_NUMBER (struct ChbLeaderRules, captured, "captured", N_ ("Renown for being captured"), -100, 0),
  CHB_NUMBER (struct ChbLeaderRules, victory, "victory", N_ ("Renown for being on the winning side"), 0, 100),
  { 0 },
};

static const ChbField acclaim_columns[] = {
  ELEMENT (CHB_CS, "cs", INT, N_ ("CS"), CHB_GREATEST_CLAIM),
  ELEMENT (CHB_MS, "ms", INT, N_ ("MS"), CHB_GREATEST_CLAIM),
  ELEMENT (CHB_MF, "mf", INT, N_ ("MF"), CHB_GREATEST_CLAIM),
  ELEMENT (CHB_CF, "cf", INT, N_ ("CF"), CHB_GREATEST_CLAIM),
  { 0 },
};

static const ChbTerm skill_indices[CHB_N_ACCLAIM_ROWS + 1] = {
  { "0", "0" }, { "1", "1" }, { "2", "2" }, { "3", "3" },   { "4", "4" },   { "5", "5" },  { "6", "6" },
  { "7", "7" }, { "8", "8" }, { "9", "9" }, { "10", "10" }, { "11", "11" }, { "12", "12" }
};

static const ChbField joust_columns[] = {
  CHB_NUMBER (struct ChbJoustFigures, lances_needed, "lances-needed", N_ ("Lances needed for a bout"), 1, 20),
  CHB_NUMBER (struct ChbJoustFigures, lance_quality_limit, "lance-quality",
              N_ ("Highest WQ of a hollow lance"), 1, 30),
  CHB_NUMBER (struct ChbJoustFigures, lances_to_break, "lances-to-break",
              N_ ("Broken lances that end the riding"), 1, 20),
  CHB_NUMBER (struct ChbJoustFigures, passes, "passes", N_ ("Passes before it goes on foot"), 1, 50),
  CHB_NUMBER (struct ChbJoustFigures, foot_rounds, "foot-rounds",
              N_ ("Rounds on foot before the marshals decide"), 1, 50),
  CHB_NUMBER (struct ChbJoustFigures, near_side_chance, "near-side", N_ ("Chance of striking the near side"),
              1, 99),
  CHB_NUMBER (struct ChbJoustFigures, near_side_cost, "near-side-cost",
              N_ ("Cost of making the near side certain"), 0, 100),
  CHB_NUMBER (struct ChbJoustFigures, far_side_cost, "far-side-cost", N_ ("Cost of favouring the far side"),
              0, 100),
  CHB_NUMBER (struct ChbJoustFigures, splinter_from, "splinter-from",
              N_ ("Lowest lance check that throws a splinter"), 3, 18),
  CHB_NUMBER (struct ChbJoustFigures, war_saddle, "war-saddle", N_ ("Agility that a war saddle adds"), 0, 20),
  CHB_NUMBER (struct ChbJoustFigures, head_aim_from, "head-aim-from",
              N_ ("EML at which an automatic knight aims high"), 0, 300),
  CHB_NUMBER (struct ChbJoustFigures, renown, "renown", N_ ("Renown for a bout won"), 0, 100),
  { 0 },
};

static const ChbField duel_columns[] = {
  CHB_NUMBER (struct ChbDuelFigures, courses, "courses", N_ ("Courses, unless the terms say otherwise"), 1,
              50),
  CHB_NUMBER (struct ChbDuelFigures, longest, "longest",
              N_ ("Courses or rounds before a duel with no set number is drawn"), 1, 500),
  CHB_NUMBER (struct ChbDuelFigures, lance_point, "lance-point", N_ ("Point of a war lance"), 0, 30),
  CHB_NUMBER (struct ChbDuelFigures, lance_quality, "lance-quality", N_ ("WQ of a war lance"), 1, 30),
  CHB_NUMBER (struct ChbDuelFigures, helm, "helm", N_ ("What a great helm costs on foot"), 0, 50),
  CHB_NUMBER (struct ChbDuelFigures, renown, "renown", N_ ("Renown for a duel won"), 0, 100),
  CHB_NUMBER (struct ChbDuelFigures, upset_renown, "upset-renown", N_ ("Renown if the loser had more"), 0,
              100),
  CHB_NUMBER (struct ChbDuelFigures, refusal_cost, "refusal", N_ ("Renown lost by refusing a challenge"), 0,
              100),
  CHB_NUMBER (struct ChbDuelFigures, pas_renown, "pas-renown", N_ ("Renown for the prize of a pas d’armes"),
              0, 100),
  CHB_NUMBER (struct ChbDuelFigures, rival_chance, "rival-chance",
              N_ ("Chance each year that a rival challenges a player character"), 0, 100),
  CHB_NUMBER (struct ChbDuelFigures, champion_bonus, "champion-bonus",
              N_ ("Added to the skills of a champion made on the spot"), 0, 100),
  { 0 },
};

static const ChbField harm_columns[] = {
  CHB_NUMBER (struct ChbHarm, points[CHB_SEVERITY_MINOR], "minor", N_ ("Added to 1d10 IP for a minor wound"),
              0, 100),
  CHB_NUMBER (struct ChbHarm, points[CHB_SEVERITY_SERIOUS], "serious",
              N_ ("Added to 1d10 IP for a serious wound"), 0, 100),
  CHB_NUMBER (struct ChbHarm, points[CHB_SEVERITY_GRIEVOUS], "grievous",
              N_ ("Added to 1d10 IP for a grievous wound"), 0, 100),
  CHB_NUMBER (struct ChbHarm, unfit_points, "unfit", N_ ("IP that make a contestant unfit"), 1, 999),
  CHB_NUMBER (struct ChbHarm, lame_points, "lame", N_ ("IP that make a horse unfit to ride"), 1, 999),
  CHB_NUMBER (struct ChbHarm, hide, "hide", N_ ("Protection of a horse’s hide"), 0, 30),
  CHB_NUMBER (struct ChbHarm, great_helm, "great-helm", N_ ("EML that a great helm costs outside the Joust"),
              0, 99),
  CHB_NUMBER (struct ChbHarm, caparison, "caparison", N_ ("Protection of a caparison"), 0, 30),
  { 0 },
};

static const ChbField treatment_columns[] = {
  CHB_NUMBER (struct ChbTreatmentRow, modifier, "modifier", N_ ("Modifier"), -100, 100),
  CHB_NUMBER (struct ChbTreatmentRow, untreated, "untreated", N_ ("Untreated"), 0, 9),
  CHB_NUMBER (struct ChbTreatmentRow, rate[CHB_CF], "cf", N_ ("CF"), 0, 9),
  CHB_NUMBER (struct ChbTreatmentRow, rate[CHB_MF], "mf", N_ ("MF"), 0, 9),
  CHB_NUMBER (struct ChbTreatmentRow, rate[CHB_MS], "ms", N_ ("MS"), 0, 9),
  CHB_NUMBER (struct ChbTreatmentRow, rate[CHB_CS], "cs", N_ ("CS"), 0, 9),
  { 0 },
};

static const ChbField healing_columns[] = {
  CHB_NUMBER (struct ChbHealingFigures, peoni_skill, "peoni", N_ ("Physician skill of the church of Peoni"),
              0, 200),
  CHB_NUMBER (struct ChbHealingFigures, interval, "interval", N_ ("Days between healing rolls"), 1, 30),
  CHB_NUMBER (struct ChbHealingFigures, points, "points",
              N_ ("IP that a marginal success heals; a critical one heals twice as many"), 1, 100),
  CHB_NUMBER (struct ChbHealingFigures, recovered_at, "recovered-at",
              N_ ("Rate at which an infection is over"), 2, 9),
  CHB_NUMBER (struct ChbHealingFigures, harm_multiple, "lasting-harm",
              N_ ("Multiple of Endurance that escapes lasting harm"), 0, 100),
  { 0 },
};

static const ChbField stable_columns[] = {
  CHB_NUMBER (struct ChbHorseFigures, ridden, "ridden", N_ ("Age from which a horse is ridden"), 0, 10),
  CHB_NUMBER (struct ChbHorseFigures, pasture, "pasture", N_ ("Age at which it goes out to pasture"), 11, 99),
  CHB_NUMBER (struct ChbHorseFigures, oldest, "oldest", N_ ("Age by which it dies"), 11, 99),
  CHB_NUMBER (struct ChbHorseFigures, death, "death", N_ ("Horses in 100 that die each year"), 0, 100),
  CHB_NUMBER (struct ChbHorseFigures, old_death, "old-death", N_ ("The same, of those at pasture"), 0, 100),
  CHB_NUMBER (struct ChbHorseFigures, worth_of_initiative, "initiative-worth",
              N_ ("Hundredths of its price for each point of Initiative"), 0, 20),
  CHB_NUMBER (struct ChbHorseFigures, prime, "prime", N_ ("Age past which it loses worth"), 0, 99),
  CHB_NUMBER (struct ChbHorseFigures, worth_of_age, "age-worth",
              N_ ("Hundredths of its worth that it then loses each year"), 0, 100),
  CHB_NUMBER (struct ChbHorseFigures, fair, "fair", N_ ("Horses at the fair"), 0, 99),
  { 0 },
};

static const ChbField year_columns[] = {
  CHB_NUMBER (struct ChbYearFigures, income_day, "income-day", N_ ("Day on which incomes are paid"), 1,
              CHB_DAYS_IN_MONTH),
  { CHB_FIELD (struct ChbYearFigures, income_month, "income-month", ENUM,
               N_ ("Month in which incomes are paid")),
    .terms = chb_months },
  CHB_NUMBER (struct ChbYearFigures, kept_incomes, "kept",
              N_ ("Years’ incomes that an automatic knight keeps from his household"), 1, 999),
  CHB_NUMBER (struct ChbYearFigures, retiring, "retiring", N_ ("Knights in 100 who retire each year"), 0,
              100),
  CHB_NUMBER (struct ChbYearFigures, improvement_bonus, "improvement", N_ ("Added to an improvement roll"), 0,
              100),
  CHB_NUMBER (struct ChbYearFigures, attribute_improvement, "attribute-improvement",
              N_ ("Added to an attribute, for its improvement roll to exceed"), 0, 100),
  CHB_NUMBER (struct ChbYearFigures, practice_days, "practice",
              N_ ("Days of practice for an improvement roll"), 1, 999),
  CHB_NUMBER (struct ChbYearFigures, favour_chance, "favour", N_ ("Chance of a lady’s favour, before renown"),
              0, 100),
  CHB_NUMBER (struct ChbYearFigures, favour_bonus, "favour-bonus",
              N_ ("What a favour adds in the Joust, if it is switched on"), 0, 50),
  { 0 },
};

static const ChbField realm_columns[] = {
  CHB_NUMBER (struct ChbRealmFigures, lords_from, "lords-from", N_ ("Smallest field that has the lords"), 15,
              100000),
  CHB_NUMBER (struct ChbRealmFigures, following[CHB_RANK_KING], "king",
              N_ ("The King’s share of the knights"), 0, 100),
  CHB_NUMBER (struct ChbRealmFigures, following[CHB_RANK_EARL], "earl", N_ ("Each earl’s share"), 0, 100),
  CHB_NUMBER (struct ChbRealmFigures, following[CHB_RANK_BARON], "baron", N_ ("Each baron’s share"), 0, 100),
  CHB_NUMBER (struct ChbRealmFigures, foreigners, "foreigners", N_ ("Foreigners in 100 knights"), 0, 50),
  CHB_NUMBER (struct ChbRealmFigures, of_known_house, "known-house",
              N_ ("Newcomers in 100 who are of a known house"), 0, 100),
  CHB_NUMBER (struct ChbRealmFigures, women, "women", N_ ("One knight in so many is a woman"), 0, 1000),
  CHB_NUMBER (struct ChbRealmFigures, archers, "archers", N_ ("One knight in so many enters Archery"), 0,
              1000),
  CHB_NUMBER (struct ChbRealmFigures, log_hurlers, "log-hurlers", N_ ("One knight in so many hurls the log"),
              0, 1000),
  CHB_NUMBER (struct ChbRealmFigures, wrestlers, "wrestlers", N_ ("One landless knight in so many wrestles"),
              0, 1000),
  CHB_NUMBER (struct ChbRealmFigures, oldest, "oldest", N_ ("Age of the oldest generated knight"), 22, 70),
  CHB_NUMBER (struct ChbRealmFigures, prime, "prime", N_ ("Age at which skills are full"), 22, 70),
  CHB_NUMBER (struct ChbRealmFigures, youth_penalty, "youth", N_ ("How much lower skills are at 21"), 0, 30),
  { 0 },
};

static const ChbTerm age_terms[CHB_N_AGES + 1] = {
  { "young", N_ ("Under 40") },   { "forties", N_ ("40 to 49") }, { "fifties", N_ ("50 to 59") },
  { "sixties", N_ ("60 to 69") }, { "old", N_ ("70 and over") },  { NULL, NULL },
};

static const ChbField age_columns[] = {
  CHB_NUMBER (struct ChbAgeRow, retires, "retires", N_ ("Gives up the lists"), 0, 100),
  CHB_NUMBER (struct ChbAgeRow, dies, "dies", N_ ("Dies in bed"), 0, 100),
  CHB_NUMBER (struct ChbAgeRow, weakens, "weakens", N_ ("Loses a point"), 0, 100),
  { 0 },
};

static const ChbField advancement_columns[] = {
  CHB_NUMBER (struct ChbAdvancementFigures, places, "places", N_ ("Places that the King offers at the close"),
              0, 20),
  { CHB_FIELD (struct ChbAdvancementFigures, wage, "wage", MONEY,
               N_ ("Income of a knight of his household")) },
  CHB_NUMBER (struct ChbAdvancementFigures, manor_heirs, "manor-heirs",
              N_ ("Manors in 100 without a known heir for which one is found"), 0, 100),
  { 0 },
};

static const ChbField month_columns[] = {
  { CHB_FIELD (struct ChbMonthFigures, wage, "wage", MONEY, N_ ("Wage for a month of service")) },
  CHB_NUMBER (struct ChbMonthFigures, notice, "notice", N_ ("Months of service in 100 that bring 1 renown"),
              0, 100),
  CHB_NUMBER (struct ChbMonthFigures, rest, "rest", N_ ("Added to Endurance for healing, while resting"), 0,
              10),
  { CHB_FIELD (struct ChbMonthFigures, fare, "fare", MONEY, N_ ("Cost of a month of travel")) },
  CHB_NUMBER (struct ChbMonthFigures, modifier, "modifier", N_ ("Added to the test at a small tourney"), -100,
              100),
  CHB_NUMBER (struct ChbMonthFigures, missed, "missed",
              N_ ("Shortfalls in a row that end a recurring payment"), 1, 99),
  { 0 },
};

static const ChbField travel_columns[] = {
  { CHB_FIELD (struct ChbTravelRow, prize, "prize", MONEY, N_ ("Prize")) },
  CHB_NUMBER (struct ChbTravelRow, renown, "renown", N_ ("Renown"), -20, 20),
  { 0 },
};

static const ChbField happening_columns[] = {
  CHB_NUMBER (struct ChbHappeningFigures, waits, "waits", N_ ("Days that a happening waits for an answer"), 0,
              90),
  CHB_NUMBER (struct ChbHappeningFigures, invitation, "invitation", N_ ("Months in 100 with an invitation"),
              0, 100),
  CHB_NUMBER (struct ChbHappeningFigures, notice, "notice", N_ ("Days from an invitation to its tourney"), 1,
              90),
  CHB_NUMBER (struct ChbHappeningFigures, guests, "guests", N_ ("Knights at a lord’s tourney"), 2, 200),
  CHB_NUMBER (struct ChbHappeningFigures, scale, "scale", N_ ("Its fees and prizes, in 100 of the King’s"), 1,
              100),
  CHB_NUMBER (struct ChbHappeningFigures, offer, "offer", N_ ("Months in 100 with an offer for a horse"), 0,
              100),
  CHB_NUMBER (struct ChbHappeningFigures, premium, "premium",
              N_ ("The most that is offered over its worth, in 100"), 0, 200),
  CHB_NUMBER (struct ChbHappeningFigures, demand, "demand", N_ ("Overdue debts in 100 that bring a demand"),
              0, 100),
  CHB_NUMBER (struct ChbHappeningFigures, overdue, "overdue",
              N_ ("Days after it is due that the demand comes"), 1, 90),
  { 0 },
};

static const ChbField seat_columns[] = {
  CHB_NUMBER (struct ChbSeatRow, stumble_dice, "stumble-dice", N_ ("Stumble dice"), 0, 9),
  CHB_NUMBER (struct ChbSeatRow, fall_modifier, "fall", N_ ("Added to a fall"), -30, 30),
  { 0 },
};

static const ChbField attack_columns[] = {
  ELEMENT (CHB_CF, "cf", RESULT, N_ ("CF"), 0),
  ELEMENT (CHB_MF, "mf", RESULT, N_ ("MF"), 0),
  ELEMENT (CHB_MS, "ms", RESULT, N_ ("MS"), 0),
  ELEMENT (CHB_CS, "cs", RESULT, N_ ("CS"), 0),
  { 0 },
};

static const ChbField aim_columns[] = {
  ELEMENT (0, "cost", INT, N_ ("Cost"), 100),
  { 0 },
};

static const ChbField location_columns[] = {
  ELEMENT (CHB_ZONE_HEAD, "head", INT, N_ ("Head"), 100),
  ELEMENT (CHB_ZONE_ARMS, "arms", INT, N_ ("Arms"), 100),
  ELEMENT (CHB_ZONE_BODY, "body", INT, N_ ("Body"), 100),
  ELEMENT (CHB_ZONE_LEGS, "legs", INT, N_ ("Legs"), 100),
  { 0 },
};

static const ChbField wound_columns[] = {
  CHB_NUMBER (struct ChbWoundRow, from[CHB_SEVERITY_MINOR], "minor", N_ ("Minor"), 1, 99),
  CHB_NUMBER (struct ChbWoundRow, from[CHB_SEVERITY_SERIOUS], "serious", N_ ("Serious"), 1, 99),
  CHB_NUMBER (struct ChbWoundRow, from[CHB_SEVERITY_GRIEVOUS], "grievous", N_ ("Grievous"), 1, 99),
  CHB_NUMBER (struct ChbWoundRow, mortal_from, "mortal", N_ ("Mortal"), 0, 99),
  CHB_NUMBER (struct ChbWoundRow, shock_dice[CHB_SEVERITY_MINOR], "minor-shock", N_ ("Minor shock"), 0, 9),
  CHB_NUMBER (struct ChbWoundRow, shock_dice[CHB_SEVERITY_SERIOUS], "serious-shock", N_ ("Serious shock"), 0,
              9),
  CHB_NUMBER (struct ChbWoundRow, shock_dice[CHB_SEVERITY_GRIEVOUS], "grievous-shock", N_ ("Grievous shock"),
              0, 9),
  { 0 },
};

static const ChbField material_columns[] = {
  { CHB_FIELD (struct ChbMaterialRow, grade, "grade", ENUM, NULL), .terms = chb_materials },
  CHB_NUMBER (struct ChbMaterialRow, protection[CHB_ASPECT_BLUNT], "blunt", N_ ("Blunt"), 0, 30),
  CHB_NUMBER (struct ChbMaterialRow, protection[CHB_ASPECT_EDGE], "edge", N_ ("Edge"), 0, 30),
  CHB_NUMBER (struct ChbMaterialRow, protection[CHB_ASPECT_POINT], "point", N_ ("Point"), 0, 30),
  { 0 },
};

/* What a kit holds is kept with the gear. */
static const ChbField kit_columns[] = {
  { 0 },
};

static const ChbField horse_columns[] = {
  { CHB_FIELD (ChbGear, load, "load", INT, N_ ("Load")), .min = 1, .max = 2000, .initial = 220 },
  CHB_NUMBER (ChbGear, initiative, "initiative", N_ ("Initiative"), 0, 200),
  { CHB_FIELD (ChbGear, endurance, "endurance", INT, N_ ("Endurance")), .min = 1, .max = 50, .initial = 16 },
  CHB_NUMBER (ChbGear, dodge, "dodge", N_ ("Dodge"), 0, 200),
  GEAR_COLUMNS,
  { 0 },
};

static const ChbField armour_columns[] = {
  { CHB_FIELD (ChbGear, material, "material", ENUM, N_ ("Material")), .terms = chb_materials },
  WEIGHT_COLUMN,
  GEAR_COLUMNS,
  COVERS_COLUMN,
  { 0 },
};

static const ChbField weapon_columns[] = {
  { CHB_FIELD (ChbGear, quality, "quality", INT, N_ ("WQ")), .min = 1, .max = 30, .initial = 10 },
  CHB_NUMBER (ChbGear, attack_class, "attack", N_ ("Attack"), 0, 9),
  CHB_NUMBER (ChbGear, defence_class, "defence", N_ ("Defence"), 0, 9),
  CHB_NUMBER (ChbGear, blunt, "blunt", N_ ("Blunt"), 0, 30),
  CHB_NUMBER (ChbGear, edge, "edge", N_ ("Edge"), 0, 30),
  CHB_NUMBER (ChbGear, point, "point", N_ ("Point"), 0, 30),
  { CHB_FIELD (ChbGear, skill, "skill", KEY, N_ ("Skill")) },
  { CHB_FIELD (ChbGear, bow_weight, "bow", ENUM, N_ ("Bow")), .terms = chb_bow_weights },
  WEIGHT_COLUMN,
  GEAR_COLUMNS,
  COVERS_COLUMN,
  { 0 },
};

static const ChbField item_columns[] = {
  WEIGHT_COLUMN,
  GEAR_COLUMNS,
  { 0 },
};

static const ChbField skill_columns[] = {
  { CHB_FIELD (struct ChbSkillRow, base[0], "first", ENUM, N_ ("First")), .terms = chb_attributes },
  { CHB_FIELD (struct ChbSkillRow, base[1], "second", ENUM, N_ ("Second")), .terms = chb_attributes },
  { CHB_FIELD (struct ChbSkillRow, base[2], "third", ENUM, N_ ("Third")), .terms = chb_attributes },
  CHB_NUMBER (struct ChbSkillRow, knight, "knight", N_ ("Knight"), 0, 10),
  CHB_NUMBER (struct ChbSkillRow, commoner, "commoner", N_ ("Commoner"), 0, 10),
  CHB_NUMBER (struct ChbSkillRow, specialist, "specialist", N_ ("Specialist"), 0, 10),
  { 0 },
};

static const ChbField archery_columns[] = {
  CHB_NUMBER (struct ChbArcheryFigures, wind_cost, "wind", N_ ("Cost of each step of windforce"), 0, 100),
  CHB_NUMBER (struct ChbArcheryFigures, bow_check_from, "bow-check-from",
              N_ ("Lowest shot roll that strains the bow"), 1, 101),
  CHB_NUMBER (struct ChbArcheryFigures, call_from, "call-from",
              N_ ("Spotting chance at which an automatic archer calls the shot"), 5, 100),
  { 0 },
};

static const ChbField range_columns[] = {
  CHB_NUMBER (struct ChbRangeRow, yards, "yards", N_ ("Yards"), 1, 999),
  CHB_NUMBER (struct ChbRangeRow, modifier[CHB_BOW_LIGHT], "light", N_ ("Light"), -100, 100),
  CHB_NUMBER (struct ChbRangeRow, modifier[CHB_BOW_MEDIUM], "medium", N_ ("Medium"), -100, 100),
  CHB_NUMBER (struct ChbRangeRow, modifier[CHB_BOW_HEAVY], "heavy", N_ ("Heavy"), -100, 100),
  CHB_NUMBER (struct ChbRangeRow, eyesight, "eyesight", N_ ("Eyesight multiple"), 0, 20),
  { 0 },
};

static const ChbField target_columns[] = {
  CHB_NUMBER (struct ChbTargetRow, last, "last", N_ ("Last roll"), 0, 100),
  CHB_NUMBER (struct ChbTargetRow, points, "points", N_ ("Points"), 0, 100),
  { 0 },
};

static const ChbField spotting_columns[] = {
  { .name = "esi", .label = N_ ("Times the ESI"), .type = CHB_FIELD_INT, .min = -10, .max = 10 },
  { 0 },
};

static const ChbField run_columns[] = {
  CHB_NUMBER (struct ChbRunFigures, ring_penalty, "ring-penalty", N_ ("Penalty for riding at the Ring"), 0,
              200),
  CHB_NUMBER (struct ChbRunFigures, bag_dice, "bag-dice", N_ ("Impact dice of the sand bag"), 0, 9),
  CHB_NUMBER (struct ChbRunFigures, fumble_dice, "fumble-dice", N_ ("Fumble dice on striking the shield"), 0,
              9),
  CHB_NUMBER (struct ChbRunFigures, rider_fall_dice, "rider-fall", N_ ("Impact dice of a rider’s fall"), 0,
              9),
  CHB_NUMBER (struct ChbRunFigures, footman_fall_dice, "footman-fall", N_ ("Impact dice of a fall on foot"),
              0, 9),
  CHB_NUMBER (struct ChbRunFigures, stumble_from, "stumble-from",
              N_ ("Lowest mishap roll that forces a stumble roll"), 1, 101),
  CHB_NUMBER (struct ChbRunFigures, fumble_from, "fumble-from",
              N_ ("Lowest mishap roll that forces a rider’s fumble roll instead"), 1, 101),
  CHB_NUMBER (struct ChbRunFigures, rounds, "rounds", N_ ("Rounds before the best EML wins"), 1, 100),
  { 0 },
};

static const ChbField log_columns[] = {
  { CHB_FIELD (struct ChbLogFigures, weight, "weight", WEIGHT, N_ ("Pounds that the log weighs")),
    .max = 2000 },
  CHB_NUMBER (struct ChbLogFigures, percent[CHB_CS], "cs", N_ ("Critical success"), 0, 100),
  CHB_NUMBER (struct ChbLogFigures, percent[CHB_MS], "ms", N_ ("Marginal success"), 0, 100),
  CHB_NUMBER (struct ChbLogFigures, percent[CHB_MF], "mf", N_ ("Marginal failure"), 0, 100),
  { 0 },
};

static const ChbField wrestling_columns[] = {
  CHB_NUMBER (struct ChbWrestlingFigures, rounds, "rounds", N_ ("Rounds before the marshals decide"), 1, 50),
  CHB_NUMBER (struct ChbWrestlingFigures, falls, "falls", N_ ("Falls that lose a bout"), 1, 20),
  CHB_NUMBER (struct ChbWrestlingFigures, move, "move", N_ ("Hexes moved in a round"), 1, 9),
  CHB_NUMBER (struct ChbWrestlingFigures, run_up, "run-up", N_ ("Hexes apart that allow a barge"), 1, 5),
  CHB_NUMBER (struct ChbWrestlingFigures, step_in_bonus, "step-in",
              N_ ("Bonus for grappling a striker who steps in"), 0, 100),
  CHB_NUMBER (struct ChbWrestlingFigures, minor_wound_die, "minor-wound",
              N_ ("Sides of the die for a minor wound’s IP"), 2, 20),
  CHB_NUMBER (struct ChbWrestlingFigures, yield_points, "yield",
              N_ ("IP at which an automatic wrestler yields"), 1, 999),
  CHB_NUMBER (struct ChbWrestlingFigures, block_dice, "block-dice", N_ ("Impact dice on a blocking arm"), 0,
              9),
  CHB_NUMBER (struct ChbWrestlingFigures, barge_dice, "barge-dice", N_ ("Stumble dice after a barge"), 0, 9),
  CHB_NUMBER (struct ChbWrestlingFigures, sweep_dice, "sweep-dice",
              N_ ("Stumble dice that a sweep adds to the strike’s"), 0, 9),
  CHB_NUMBER (struct ChbWrestlingFigures, throw_dice, "throw-dice", N_ ("Impact dice of a throw"), 0, 9),
  CHB_NUMBER (struct ChbWrestlingFigures, squeeze_divisor, "squeeze",
              N_ ("Strength for each point that a squeeze adds"), 1, 99),
  { 0 },
};

static const ChbField strike_columns[] = {
  CHB_NUMBER (struct ChbStrikeRow, attack_class, "attack", N_ ("Attack"), 0, 9),
  CHB_NUMBER (struct ChbStrikeRow, defence_class, "defence", N_ ("Defence"), 0, 9),
  CHB_NUMBER (struct ChbStrikeRow, impact, "impact", N_ ("Impact"), 0, 30),
  CHB_NUMBER (struct ChbStrikeRow, aim_costs[CHB_ZONE_HEAD], "head", N_ ("Head"), 0, 100),
  CHB_NUMBER (struct ChbStrikeRow, aim_costs[CHB_ZONE_ARMS], "arms", N_ ("Arms"), 0, 100),
  CHB_NUMBER (struct ChbStrikeRow, aim_costs[CHB_ZONE_BODY], "body", N_ ("Body"), 0, 100),
  CHB_NUMBER (struct ChbStrikeRow, aim_costs[CHB_ZONE_LEGS], "legs", N_ ("Legs"), 0, 100),
  { 0 },
};

static const ChbField grapple_columns[] = {
  ELEMENT (CHB_HANDS_ONE, "one-hand", INT, N_ ("One hand"), 100),
  ELEMENT (CHB_HANDS_TWO, "two-hands", INT, N_ ("Two hands"), 100),
  { 0 },
};

static const ChbField ignore_columns[] = {
  ELEMENT (0, "result", RESULT, N_ ("Result"), 0),
  { 0 },
};

#define STRIDE(member)                                                                                       \
  .offset = offsetof (ChbTables, member), .stride = sizeof ((ChbTables *) NULL)->member[0]
#define SINGLE(member) .offset = offsetof (ChbTables, member), .rows = CHB_ROWS_SINGLE
#define BY_TERMS(member, terms) STRIDE (member), .rows = CHB_ROWS_FROM_TERMS, .row_terms = (terms)
#define BY_DATA(member)                                                                                      \
  STRIDE (member), .rows = CHB_ROWS_FROM_DATA, .room = G_N_ELEMENTS (((ChbTables *) NULL)->member)
#define ROLE(name) CHB_BIT (CHB_ROLE_##name)

#define ATTACK_HINT                                                                                          \
  N_ ("Rows are the attacker’s result and columns the defender’s. A, D and B are attacker, defender and both; *, F and S are a strike, a fumble and a stumble with that many dice; TA gives the defender an attack at once.")
#define HOLD_HINT                                                                                            \
  N_ ("Read as the other attack tables. Ah, Dh and Bh give a hold to the attacker, the defender or both.")
#define GEAR_HINT N_ ("Poor, Bachelor and Wealthy say how many each kit holds.")
#define SCORE_HINT N_ ("The 2d6 score that kills, by armour class and range. 0 is impossible.")

const ChbTableSpec chb_table_specs[] = {
  { "switches", N_ ("Switches"), N_ ("Where mortal wounds do not kill, they knock out."), switch_columns,
    SINGLE (switches) },
  { "ranks", N_ ("Fees and Purses"),
    N_ ("Generated knights who get no higher rank are landless. A realm has just the earls and barons of its fiefs."),
    rank_columns, BY_TERMS (ranks, chb_ranks) },
  { "events", N_ ("Events and Prizes"), N_ ("A new date moves whatever is still to come."), event_columns,
    BY_DATA (events) },
  { "days", N_ ("Programme"), N_ ("A new date moves whatever is still to come."), day_columns,
    BY_DATA (days) },
  { "exchequer", N_ ("The Exchequer"), N_ ("Paid when a tournament closes."), exchequer_columns,
    SINGLE (exchequer) },
  { "joust", N_ ("The Joust"), N_ ("The near side is the left, unless the jousters pass on the right."),
    joust_columns, SINGLE (joust) },
  { "duels", N_ ("Duels"), N_ ("A meeting in a pas d’armes earns the renown of a bout in the Joust."),
    duel_columns, SINGLE (duels) },
  { "seat", N_ ("Knockback and Falls"),
    N_ ("By the result of the Riding roll. With no stumble dice the rider is unhorsed outright."),
    seat_columns, BY_TERMS (seat, chb_levels) },
  { "counterstrike", N_ ("Counterstrike"), ATTACK_HINT, attack_columns,
    BY_TERMS (attacks[CHB_DEFENCE_COUNTERSTRIKE], chb_levels) },
  { "block", N_ ("Block"), ATTACK_HINT, attack_columns, BY_TERMS (attacks[CHB_DEFENCE_BLOCK], chb_levels) },
  { "dodge", N_ ("Dodge"), ATTACK_HINT, attack_columns, BY_TERMS (attacks[CHB_DEFENCE_DODGE], chb_levels) },
  { "aim", N_ ("Aiming"), N_ ("What each zone takes from the attacker’s EML."), aim_columns,
    BY_TERMS (aim_costs, chb_zones) },
  { "locations", N_ ("Strike Locations"),
    N_ ("The last d100 roll that strikes each place; 0 where a zone never strikes it. The foot takes all that are left."),
    location_columns, BY_TERMS (locations, chb_places) },
  { "wounds", N_ ("Wounds"),
    N_ ("The effective impact at which each severity begins (a Mortal of 0: never), then the dice of its shock roll."),
    wound_columns, BY_TERMS (wounds, chb_regions) },
  { "harm", N_ ("Injury Points"),
    N_ ("An open grievous wound makes a person or a horse unfit whatever the points."), harm_columns,
    SINGLE (harm) },
  { "materials", N_ ("Materials"), N_ ("What one layer protects. Layers add."), material_columns,
    BY_DATA (materials), .new_row = N_ ("New Material") },
  { "armour", N_ ("Armour"), GEAR_HINT, armour_columns, BY_DATA (gear[CHB_SHELF_ARMOUR]),
    ROLE (NONE) | ROLE (GREAT_HELM) | ROLE (SURCOAT), N_ ("New Armour") },
  { "weapons", N_ ("Weapons"),
    N_ ("A weapon strikes with its best aspect. WQ and Blunt are those of a new one; one that somebody already owns keeps its own."),
    weapon_columns, BY_DATA (gear[CHB_SHELF_WEAPONS]),
    ROLE (HAND_WEAPON) | ROLE (LANCE) | ROLE (BLUNTED_SWORD) | ROLE (SHIELD) | ROLE (SPEAR) | ROLE (BOW),
    N_ ("New Weapon") },
  { "horses", N_ ("Horses"), N_ ("The figures of a new horse; one that somebody already owns keeps its own."),
    horse_columns, BY_DATA (gear[CHB_SHELF_HORSES]),
    ROLE (WAR_HORSE) | ROLE (RIDING_HORSE) | ROLE (BAGGAGE_HORSE), N_ ("New Kind of Horse") },
  { "items", N_ ("Saddles and Valuables"), GEAR_HINT, item_columns, BY_DATA (gear[CHB_SHELF_ITEMS]),
    ROLE (WAR_SADDLE) | ROLE (RIDING_SADDLE) | ROLE (CAPARISON) | ROLE (PRIZE),
    N_ ("New Saddle or Valuable") },
  { "kits", N_ ("Kits"),
    N_ ("What Equip As gives a person. The stock kits are changed in the tables of their gear."), kit_columns,
    BY_DATA (kits), .new_row = N_ ("New Kit") },
  { "skills", N_ ("Generated Skills"),
    N_ ("The mean of three attributes, times the multiple, plus 2d10−2. A commoner is a specialist in one or two skills."),
    skill_columns, BY_TERMS (skills, chb_skills) },
  { "archery", N_ ("Archery"), N_ ("A strained bow makes a 3d6 damage check, or its string snaps."),
    archery_columns, SINGLE (archery) },
  { "ranges", N_ ("Archery Ranges"),
    N_ ("What each weight of bow adds to the EML, and the multiple of Eyesight for a called shot. The yards are what the bout sheet and the account call the range."),
    range_columns, BY_TERMS (ranges, chb_ranges) },
  { "target", N_ ("The Archery Target"),
    N_ ("The last d100 roll that strikes each ring. The outer ring takes all that are left."), target_columns,
    BY_TERMS (target, chb_target_rings) },
  { "spotting", N_ ("Called Arrows"), N_ ("What the result of the Spotting roll adds to the location roll."),
    spotting_columns, BY_TERMS (spotting, chb_levels) },
  { "runs", N_ ("The Quintain and the Ring"), N_ ("A critical failure brings a mishap roll of d100."),
    run_columns, SINGLE (runs) },
  { "log", N_ ("Log-hurling"), N_ ("A throw goes this percentage of the EML, in feet."), log_columns,
    SINGLE (log) },
  { "wrestling", N_ ("Wrestling"), N_ ("The ring is 19 hexes, five across."), wrestling_columns,
    SINGLE (wrestling) },
  { "strikes", N_ ("Wrestling Strikes"),
    N_ ("Classes, impact, and what each zone takes from the EML. A Block has the punch’s defence class."),
    strike_columns, BY_TERMS (strikes, chb_strikes) },
  { "grapples", N_ ("Grapples"), N_ ("What each target takes from the grappler’s EML."), grapple_columns,
    BY_TERMS (grapple_costs, chb_zones) },
  { "strike-v-grapple", N_ ("Strike against Grapple"), HOLD_HINT, attack_columns,
    BY_TERMS (strike_v_grapple, chb_levels) },
  { "grapple-v-dodge", N_ ("Grapple against Dodge"), HOLD_HINT, attack_columns,
    BY_TERMS (grapple_v_dodge, chb_levels) },
  { "grapple-v-grapple", N_ ("Grapple against Grapple"), HOLD_HINT, attack_columns,
    BY_TERMS (grapple_v_grapple, chb_levels) },
  { "grapple-v-counterstrike", N_ ("Grapple against Counterstrike"), HOLD_HINT, attack_columns,
    BY_TERMS (grapple_v_counterstrike, chb_levels) },
  { "ignore", N_ ("Ignore"), N_ ("A strike at a wrestler who is held, by the striker’s result."),
    ignore_columns, BY_TERMS (ignore, chb_levels) },
  { "melee", N_ ("The Grand Melee"),
    N_ ("Troop Strength is a unit’s mani, and it has a Melee Die for every two."), melee_columns,
    SINGLE (melee) },
  { "acclaim", N_ ("The Grand Champion"),
    N_ ("A knight’s chance in 1000, by his Skill Index and the result of his roll."), acclaim_columns,
    BY_TERMS (acclaim, skill_indices) },
  { "chase", N_ ("The Chase"), N_ ("A roll is one d6. A least roll of 7 is never made."),
    chb_chase_play_columns, SINGLE (chase.play) },
  { "chase-riding", N_ ("The Chase: Riding"), N_ ("MP are movement points, one to the inch."),
    chb_chase_riding_columns, SINGLE (chase.riding) },
  { "chase-gaits", N_ ("The Chase: Gaits"), N_ ("Room and run are in inches. A wheel is 45 degrees."),
    chb_gait_columns, BY_TERMS (chase.gaits, chb_gaits) },
  { "chase-figures", N_ ("The Chase: Figures"), N_ ("The ride bonus counts for jumps and emergencies only."),
    chb_folk_columns, BY_TERMS (chase.folk, chb_folk) },
  { "chase-campaign", N_ ("The Chase: In the Campaign"),
    N_ ("A skill is the Mastery Level less the Physical Penalty."), chb_chase_campaign_columns,
    SINGLE (chase.campaign) },
  { "contingents", N_ ("The Battle of Contingents"),
    N_ ("Each point of difference moves the chance of a hit 5 from 50. CP are Casualty Points."),
    contingent_columns, SINGLE (contingents) },
  { "contingent-leaders", N_ ("Knights in a Contingent"),
    N_ ("A knight’s skill moves his stand’s chance of a hit by 1 for every 5."), leader_columns,
    SINGLE (leaders) },
  { "chainmail", N_ ("The Chainmail Battle"),
    N_ ("The table is 72 inches by 48, and a figure is an inch wide."), chb_chainmail_columns,
    SINGLE (chainmail.battle) },
  { "chainmail-troops", N_ ("Chainmail: Troops"),
    N_ ("For horse, Move is the most inches of a walk and Charge of a canter. Armour and Mount are classes against missiles, and Rating is for morale after a melee."),
    chb_troop_columns, BY_TERMS (chainmail.troops, chb_troops) },
  { "chainmail-dice", N_ ("Chainmail: Melee Dice"),
    N_ ("The dice that twelve men of the row throw against the column: 12 is one each, and 4 is one for every three."),
    chb_troop_dice_columns, BY_TERMS (chainmail.dice, chb_troops) },
  { "chainmail-kills", N_ ("Chainmail: Melee Kills"),
    N_ ("The lowest d6 on which the row kills a figure of the column."), chb_troop_kill_columns,
    BY_TERMS (chainmail.kills_on, chb_troops) },
  { "chainmail-ranges", N_ ("Chainmail: Ranges"), N_ ("The last inch of each range."), chb_bowshot_columns,
    .offset = offsetof (ChbTables, chainmail.ranges[CHB_MISSILE_SHORT_BOW]),
    .stride = sizeof (int[CHB_N_BOWSHOTS]), .rows = CHB_ROWS_FROM_TERMS,
    .row_terms = chb_missiles + CHB_MISSILE_SHORT_BOW },
  { "chainmail-short-bow", N_ ("Chainmail: Short Bow"), SCORE_HINT, chb_missile_score_columns,
    BY_TERMS (chainmail.scores[CHB_MISSILE_SHORT_BOW], chb_armour_classes) },
  { "chainmail-light-crossbow", N_ ("Chainmail: Light Crossbow"), SCORE_HINT, chb_missile_score_columns,
    BY_TERMS (chainmail.scores[CHB_MISSILE_LIGHT_CROSSBOW], chb_armour_classes) },
  { "chainmail-horse-crossbow", N_ ("Chainmail: Horse Crossbow"), SCORE_HINT, chb_missile_score_columns,
    BY_TERMS (chainmail.scores[CHB_MISSILE_HORSE_CROSSBOW], chb_armour_classes) },
  { "chainmail-heavy-crossbow", N_ ("Chainmail: Heavy Crossbow"), SCORE_HINT, chb_missile_score_columns,
    BY_TERMS (chainmail.scores[CHB_MISSILE_HEAVY_CROSSBOW], chb_armour_classes) },
  { "chainmail-morale", N_ ("Chainmail: Morale"),
    N_ ("A score of 0 routs without a roll. A unit with knights has the best quality that their mean Initiative reaches."),
    chb_quality_columns, BY_TERMS (chainmail.qualities, chb_qualities) },
  { "chainmail-knights", N_ ("Chainmail: Knights"),
    N_ ("A skill here is its Mastery Level less the Physical Penalty."), chb_chainmail_knight_columns,
    SINGLE (chainmail.knights) },
  { "heroes", N_ ("Heroes in a Battle"),
    N_ ("The first four figures are those of a new battle, whose own set-up can change them."),
    chb_hero_battle_columns, SINGLE (heroes.battle) },
  { "hero-positions", N_ ("Heroes: Positions"), N_ ("What each place in the line adds to the value."),
    chb_position_columns, BY_TERMS (heroes.positions, chb_positions) },
  { "hero-survival", N_ ("Heroes: Survival"),
    N_ ("How many wounds of each grade a result gives. A result beyond either end counts as that end."),
    chb_survival_columns, BY_TERMS (heroes.survival, chb_survival_results) },
  { "hero-wounds", N_ ("Heroes: Wounds"),
    N_ ("Only the worst wound’s penalty counts. Shock and fighting on are difficulties, and a shock of 0 is not tested."),
    chb_grade_columns, BY_TERMS (heroes.grades, chb_lesser_grades) },
  { "hero-tiredness", N_ ("Heroes: Tiredness"),
    N_ ("Everyone goes down one row each turn, from the first contact."), chb_tiredness_columns,
    BY_TERMS (heroes.tiredness, chb_tiredness) },
  { "hero-campaign", N_ ("Heroes: In the Campaign"),
    N_ ("How a knight’s sheet gives his values, and what he brings home."), chb_hero_campaign_columns,
    SINGLE (heroes.campaign) },
  { "ransoms", N_ ("Ransoms"), N_ ("Each rank’s ransom is under Fees and Purses."), ransom_columns,
    SINGLE (ransoms) },
  { "debts", N_ ("Debts"), N_ ("These hold for ransoms, loans and credit alike."), debt_columns,
    SINGLE (debts) },
  { "treatment", N_ ("Treatment"),
    N_ ("The healing rate that the Physician roll gives. A rate of 0 closes the wound the next day."),
    treatment_columns, BY_TERMS (treatment, chb_severities) },
  { "healing", N_ ("Healing"),
    N_ ("A wound rolls against its rate times Endurance, plus half the physician’s skill."), healing_columns,
    SINGLE (healing) },
  { "years", N_ ("The Years"), N_ ("Each rank’s income is under Fees and Purses."), year_columns,
    SINGLE (years) },
  { "realm", N_ ("The Realm"), N_ ("For people who are generated from now on. One in 0 is nobody."),
    realm_columns, SINGLE (realm) },
  { "ages", N_ ("Age"),
    N_ ("Chances in 100, each year. The point is one of Strength, Endurance, Dexterity or Agility. A player character never retires or dies in bed."),
    age_columns, BY_TERMS (ages, age_terms) },
  { "advancement", N_ ("Heirs and Advancement"),
    N_ ("A manor that has no heir goes back to the liege, who grants it at the close."), advancement_columns,
    SINGLE (advancement) },
  { "months", N_ ("The Months Between"), N_ ("The days of practice for a roll are under The Years."),
    month_columns, SINGLE (months) },
  { "travel", N_ ("Small Tourneys"), N_ ("What a month of travel brings, by the result of its one test."),
    travel_columns, BY_TERMS (travel, chb_levels) },
  { "happenings", N_ ("Happenings"),
    N_ ("A rival’s challenge has its chance with the duels. One of the Switches turns them all off."),
    happening_columns, SINGLE (happenings) },
  { "stable", N_ ("A Horse’s Life"), N_ ("Every horse is a year older on the first of Nuzyael."),
    stable_columns, SINGLE (stable) },
  { 0 },
};

G_STATIC_ASSERT (G_N_ELEMENTS (chb_table_specs) <= CHB_MAX_TABLES);
