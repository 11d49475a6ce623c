#include "rules/tables/chb-hero-tables.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_positions[] = {
  { "heroic", N_ ("Heroic") },
  { "vanguard", N_ ("Vanguard") },
  { "main-body", N_ ("Main body") },
  { "protected", N_ ("Protected") },
  { NULL, NULL },
};

const ChbTerm chb_survival_results[] = {
  { "15", "15" }, { "14", "14" }, { "13", "13" }, { "12", "12" }, { "11", "11" },
  { "10", "10" }, { "9", "9" },   { "8", "8" },   { "7", "7" },   { "6", "6" },
  { "5", "5" },   { "4", "4" },   { "3", "3" },   { "2", "2" },   { "1", "1" },
  { "0", "0" },   { "-1", "−1" }, { "-2", "−2" }, { "-3", "−3" }, { "-4", "−4" },
  { "-5", "−5" }, { "-6", "−6" }, { "-7", "−7" }, { "-8", "−8" }, { NULL, NULL },
};

const ChbTerm chb_lesser_grades[] = {
  { "scratch", N_ ("Scratch") }, { "light", N_ ("Light") },       { "medium", N_ ("Medium") },
  { "serious", N_ ("Serious") }, { "critical", N_ ("Critical") }, { NULL, NULL },
};

const ChbTerm chb_tiredness[] = {
  { "fresh", N_ ("Fresh") },         { "normal", N_ ("Normal") },   { "slightly", N_ ("Slightly tired") },
  { "quite", N_ ("Quite tired") },   { "tired", N_ ("Tired") },     { "very", N_ ("Very tired") },
  { "exhausted", N_ ("Exhausted") }, { "reeling", N_ ("Reeling") }, { NULL, NULL },
};

const ChbField chb_hero_battle_columns[] = {
  CHB_NUMBER (struct ChbHeroBattleFigures, turns, "turns", N_ ("Turns in a battle"), 1, 24),
  CHB_NUMBER (struct ChbHeroBattleFigures, breakpoint, "breakpoint",
              N_ ("Losses that break a side, in percent"), 1, 100),
  CHB_NUMBER (struct ChbHeroBattleFigures, veterans, "veterans", N_ ("Chance in 6 of meeting veterans"), 0,
              6),
  CHB_NUMBER (struct ChbHeroBattleFigures, armour, "armour", N_ ("Armour points of the unit’s men"), 0, 20),
  CHB_NUMBER (struct ChbHeroBattleFigures, charge_losses, "charge-losses",
              N_ ("Losses that a charge adds, in percent"), 0, 50),
  CHB_NUMBER (struct ChbHeroBattleFigures, charge_glory, "charge-glory", N_ ("Glory in a charge"), -20, 20),
  CHB_NUMBER (struct ChbHeroBattleFigures, veteran_glory, "veteran-glory", N_ ("Glory against veterans"), -20,
              20),
  CHB_NUMBER (struct ChbHeroBattleFigures, feat_from, "feat", N_ ("Glory for a major feat, in half points"),
              1, 99),
  CHB_NUMBER (struct ChbHeroBattleFigures, impressive_from, "impressive",
              N_ ("Glory that impresses, in half points"), 1, 99),
  CHB_NUMBER (struct ChbHeroBattleFigures, style, "style", N_ ("What an all-out or defensive style trades"),
              0, 20),
  CHB_NUMBER (struct ChbHeroBattleFigures, rage, "rage", N_ ("What rage trades"), 0, 20),
  CHB_NUMBER (struct ChbHeroBattleFigures, shift_from, "shift", N_ ("Tactics for each step of position"), 1,
              99),
  CHB_NUMBER (struct ChbHeroBattleFigures, losses_to_a_point, "losses",
              N_ ("Percent lost for each −1 to survival"), 1, 100),
  { 0 },
};

const ChbField chb_position_columns[] = {
  CHB_NUMBER (struct ChbPositionRow, glory, "glory", N_ ("Glory"), -20, 20),
  CHB_NUMBER (struct ChbPositionRow, survival, "survival", N_ ("Survival"), -20, 20),
  { 0 },
};

const ChbField chb_survival_columns[] = {
  CHB_ELEMENT (CHB_GRADE_FATAL, "fatal", N_ ("Fatal"), 0, CHB_MOST_OF_A_GRADE),
  CHB_ELEMENT (CHB_GRADE_CRITICAL, "critical", N_ ("Critical"), 0, CHB_MOST_OF_A_GRADE),
  CHB_ELEMENT (CHB_GRADE_SERIOUS, "serious", N_ ("Serious"), 0, CHB_MOST_OF_A_GRADE),
  CHB_ELEMENT (CHB_GRADE_MEDIUM, "medium", N_ ("Medium"), 0, CHB_MOST_OF_A_GRADE),
  CHB_ELEMENT (CHB_GRADE_LIGHT, "light", N_ ("Light"), 0, CHB_MOST_OF_A_GRADE),
  CHB_ELEMENT (CHB_GRADE_SCRATCH, "scratch", N_ ("Scratch"), 0, CHB_MOST_OF_A_GRADE),
  { 0 },
};

const ChbField chb_grade_columns[] = {
  CHB_NUMBER (struct ChbGradeRow, penalty, "penalty", N_ ("Penalty"), 0, 20),
  CHB_NUMBER (struct ChbGradeRow, shock, "shock", N_ ("Shock"), 0, 30),
  CHB_NUMBER (struct ChbGradeRow, fight_on, "fight-on", N_ ("Fighting on"), -30, 30),
  CHB_NUMBER (struct ChbGradeRow, die, "die", N_ ("IP die"), 0, 20),
  CHB_NUMBER (struct ChbGradeRow, points, "points", N_ ("IP added"), 0, 50),
  { 0 },
};

const ChbField chb_tiredness_columns[] = {
  CHB_ELEMENT (0, "penalty", N_ ("Half points"), 0, 40),
  { 0 },
};

const ChbField chb_hero_campaign_columns[] = {
  CHB_NUMBER (struct ChbHeroCampaignFigures, melee_divisor, "melee",
              N_ ("Broadsword for each point of Melee"), 1, 200),
  CHB_NUMBER (struct ChbHeroCampaignFigures, combat_divisor, "combat",
              N_ ("Initiative for each point of Combat"), 1, 200),
  CHB_NUMBER (struct ChbHeroCampaignFigures, tactics_divisor, "tactics",
              N_ ("Initiative for each point of Tactics"), 1, 200),
  CHB_NUMBER (struct ChbHeroCampaignFigures, armour_divisor, "armour",
              N_ ("Edge protection for each armour point"), 1, 20),
  CHB_NUMBER (struct ChbHeroCampaignFigures, medium_from, "old-medium",
              N_ ("Old IP that count as a medium wound"), 1, 999),
  CHB_NUMBER (struct ChbHeroCampaignFigures, serious_from, "old-serious",
              N_ ("Old IP that count as a serious wound"), 1, 999),
  CHB_NUMBER (struct ChbHeroCampaignFigures, horse_on, "horse", N_ ("Highest d6 that kills the horse"), 0, 6),
  CHB_NUMBER (struct ChbHeroCampaignFigures, slain_on, "slain",
              N_ ("Highest d6 that slays one left on the field"), 0, 6),
  CHB_NUMBER (struct ChbHeroCampaignFigures, prisoner_from, "prisoner",
              N_ ("Lowest d6 that takes a prisoner"), 1, 7),
  CHB_NUMBER (struct ChbHeroCampaignFigures, feat_renown, "feat-renown", N_ ("Renown for a major feat"), -99,
              99),
  CHB_NUMBER (struct ChbHeroCampaignFigures, impressive_renown, "impressive-renown",
              N_ ("Renown for an impressive turn"), -99, 99),
  CHB_NUMBER (struct ChbHeroCampaignFigures, poor_renown, "poor-renown", N_ ("Renown for a poor turn"), -99,
              99),
  CHB_NUMBER (struct ChbHeroCampaignFigures, rescue_renown, "rescue-renown", N_ ("Renown for a rescue"), -99,
              99),
  CHB_NUMBER (struct ChbHeroCampaignFigures, captive_renown, "captive-renown", N_ ("Renown for being taken"),
              -99, 99),
  { 0 },
};
