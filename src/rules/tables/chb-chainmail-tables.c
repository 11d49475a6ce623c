#include "rules/tables/chb-chainmail-tables.h"

#include <glib/gi18n-lib.h>

/* Translators: these six are short for light, heavy and armoured foot, and light, medium and heavy horse */
#define AGAINST_EACH_TROOP(least, most)                                                                      \
  CHB_ELEMENT (CHB_TROOP_LF, "lf", N_ ("LF"), least, most),                                                  \
      CHB_ELEMENT (CHB_TROOP_HF, "hf", N_ ("HF"), least, most),                                              \
      CHB_ELEMENT (CHB_TROOP_AF, "af", N_ ("AF"), least, most),                                              \
      CHB_ELEMENT (CHB_TROOP_LH, "lh", N_ ("LH"), least, most),                                              \
      CHB_ELEMENT (CHB_TROOP_MH, "mh", N_ ("MH"), least, most),                                              \
      CHB_ELEMENT (CHB_TROOP_HH, "hh", N_ ("HH"), least, most)
#define AT_EACH_BOWSHOT(least, most)                                                                         \
  CHB_ELEMENT (CHB_BOWSHOT_SHORT, "short", N_ ("Short"), least, most),                                       \
      CHB_ELEMENT (CHB_BOWSHOT_MEDIUM, "medium", N_ ("Medium"), least, most),                                \
      CHB_ELEMENT (CHB_BOWSHOT_LONG, "long", N_ ("Long"), least, most)

const ChbTerm chb_troops[] = {
  { "lf", N_ ("Light Foot") },
  { "hf", N_ ("Heavy Foot") },
  { "af", N_ ("Armoured Foot") },
  { "lh", N_ ("Light Horse") },
  { "mh", N_ ("Medium Horse") },
  { "hh", N_ ("Heavy Horse") },
  { NULL, NULL },
};

const ChbTerm chb_missiles[] = {
  { "none", N_ ("No missiles") },
  { "short-bow", N_ ("Short bows") },
  { "light-crossbow", N_ ("Light crossbows") },
  { "horse-crossbow", N_ ("Horse crossbows") },
  { "heavy-crossbow", N_ ("Heavy crossbows") },
  { NULL, NULL },
};

const ChbTerm chb_qualities[] = {
  { "mob", N_ ("Mob") },         { "militia", N_ ("Militia") }, { "regular", N_ ("Regular") },
  { "veteran", N_ ("Veteran") }, { "elite", N_ ("Elite") },     { NULL, NULL },
};

const ChbTerm chb_armour_classes[] = {
  { "1", N_ ("1: no armour") },
  { "2", N_ ("2: leather or padding") },
  { "3", N_ ("3: shield") },
  { "4", N_ ("4: leather and shield") },
  { "5", N_ ("5: mail") },
  { "6", N_ ("6: mail and shield") },
  { "7", N_ ("7: part plate") },
  { "8", N_ ("8: part plate and shield") },
  { "9", N_ ("9: horse") },
  { "10", N_ ("10: barded horse") },
  { NULL, NULL },
};

const ChbField chb_chainmail_columns[] = {
  CHB_NUMBER (struct ChbChainmailFigures, turns, "turns", N_ ("Turns before the battle ends"), 1, 60),
  CHB_NUMBER (struct ChbChainmailFigures, beaten_at, "beaten-at",
              N_ ("Percentage of its points at which a side is beaten"), 0, 99),
  CHB_NUMBER (struct ChbChainmailFigures, charge_from, "charge-from",
              N_ ("Turn from which an automatic side charges at any odds"), 1, 99),
  CHB_NUMBER (struct ChbChainmailFigures, missile_points, "missile-points",
              N_ ("Points that missiles add to a figure"), 0, 30),
  CHB_NUMBER (struct ChbChainmailFigures, foot_rank, "foot-rank", N_ ("Foot in the front rank of a line"), 6,
              24),
  CHB_NUMBER (struct ChbChainmailFigures, horse_rank, "horse-rank", N_ ("Horse in the front rank of a line"),
              6, 24),
  CHB_NUMBER (struct ChbChainmailFigures, column_rank, "column-rank",
              N_ ("Figures in the front rank of a column"), 3, 6),
  CHB_NUMBER (struct ChbChainmailFigures, square_rank, "square-rank", N_ ("Figures in each face of a square"),
              2, 12),
  CHB_NUMBER (struct ChbChainmailFigures, side_step, "side-step", N_ ("Inches in a side-step"), 1, 12),
  CHB_NUMBER (struct ChbChainmailFigures, gallop_wheel, "gallop-wheel",
              N_ ("Most degrees that galloping horse wheel"), 0, 90),
  CHB_NUMBER (struct ChbChainmailFigures, indirect_beyond, "indirect-beyond",
              N_ ("Inches beyond which indirect fire begins"), 0, 48),
  CHB_NUMBER (struct ChbChainmailFigures, indirect_medium, "indirect-medium",
              N_ ("Medium range of indirect fire"), 0, 48),
  CHB_NUMBER (struct ChbChainmailFigures, indirect_long, "indirect-long", N_ ("Long range of indirect fire"),
              0, 48),
  { CHB_FIELD (struct ChbChainmailFigures, post_melee, "post-melee", BOOL,
               N_ ("Morale after each round of melee")) },
  { 0 },
};

const ChbField chb_troop_columns[] = {
  CHB_NUMBER (struct ChbTroopRow, move[CHB_BAND_WALK], "move", N_ ("Move"), 1, 48),
  CHB_NUMBER (struct ChbTroopRow, move[CHB_BAND_CANTER], "charge", N_ ("Charge"), 1, 48),
  CHB_NUMBER (struct ChbTroopRow, move[CHB_BAND_GALLOP], "gallop", N_ ("Gallop"), 0, 48),
  CHB_NUMBER (struct ChbTroopRow, points, "points", N_ ("Points"), 1, 30),
  CHB_NUMBER (struct ChbTroopRow, armour, "armour", N_ ("Armour"), 1, CHB_N_ARMOUR_CLASSES),
  CHB_NUMBER (struct ChbTroopRow, mount, "mount", N_ ("Mount"), 0, CHB_N_ARMOUR_CLASSES),
  CHB_NUMBER (struct ChbTroopRow, rating, "rating", N_ ("Rating"), 0, 30),
  { 0 },
};

const ChbField chb_troop_dice_columns[] = {
  AGAINST_EACH_TROOP (1, 96),
  { 0 },
};
const ChbField chb_troop_kill_columns[] = {
  AGAINST_EACH_TROOP (2, 6),
  { 0 },
};
const ChbField chb_bowshot_columns[] = {
  AT_EACH_BOWSHOT (1, 48),
  { 0 },
};
const ChbField chb_missile_score_columns[] = {
  AT_EACH_BOWSHOT (0, 12),
  { 0 },
};

const ChbField chb_quality_columns[] = {
  CHB_NUMBER (struct ChbQualityRow, one_in, "one-in", N_ ("Tests at one in"), 1, 12),
  CHB_NUMBER (struct ChbQualityRow, score, "score", N_ ("Score to stay"), 0, 12),
  CHB_NUMBER (struct ChbQualityRow, initiative, "initiative", N_ ("Knights’ Initiative"), 0, 200),
  { 0 },
};

const ChbField chb_chainmail_knight_columns[] = {
  CHB_NUMBER (struct ChbChainmailKnightFigures, riding_from, "riding-from",
              N_ ("Riding needed to be Heavy Horse"), 0, 200),
  CHB_NUMBER (struct ChbChainmailKnightFigures, double_from, "double-from",
              N_ ("Broadsword at which a knight strikes as two men"), 0, 200),
  CHB_NUMBER (struct ChbChainmailKnightFigures, flight_on_foot, "flight-on-foot",
              N_ ("Chance that a routed knight escapes on foot"), 0, 100),
  CHB_NUMBER (struct ChbChainmailKnightFigures, victory, "victory",
              N_ ("Renown for being on the winning side"), 0, 100),
  CHB_NUMBER (struct ChbChainmailKnightFigures, breaking, "breaking",
              N_ ("Renown when his unit breaks another"), 0, 100),
  CHB_NUMBER (struct ChbChainmailKnightFigures, routed, "routed", N_ ("Renown for being routed"), -100, 0),
  CHB_NUMBER (struct ChbChainmailKnightFigures, captured, "captured", N_ ("Renown for being captured"), -100,
              0),
  { 0 },
};
