#include "rules/tables/chb-chase-tables.h"

#include <glib/gi18n-lib.h>

#define PLAY(...) CHB_NUMBER (struct ChbChasePlay, __VA_ARGS__)
#define RIDING(...) CHB_NUMBER (struct ChbChaseRiding, __VA_ARGS__)
#define CAMPAIGN(...) CHB_NUMBER (struct ChbChaseCampaign, __VA_ARGS__)

const ChbTerm chb_gaits[] = {
  { "halt", N_ ("Halt") },     { "walk", N_ ("Walk") },     { "trot", N_ ("Trot") },
  { "canter", N_ ("Canter") }, { "gallop", N_ ("Gallop") }, { NULL, NULL },
};

const ChbTerm chb_folk[] = {
  { "lady", N_ ("Lady") },
  { "maid", N_ ("Maid") },
  { "lord", N_ ("Lord") },
  { "man-at-arms", N_ ("Man-at-arms") },
  { "scout", N_ ("Scout") },
  { "priest", N_ ("Priest") },
  { "outlaw", N_ ("Outlaw") },
  { "outlaw-chief", N_ ("Outlaw chief") },
  { NULL, NULL },
};

const ChbField chb_folk_columns[] = {
  CHB_NUMBER (ChbProwess, dice, "dice", N_ ("Fight dice"), 0, CHB_MOST_FIGHT_DICE),
  CHB_NUMBER (ChbProwess, ride, "ride", N_ ("Ride bonus"), 0, 5),
  CHB_NUMBER (ChbProwess, bow, "bow", N_ ("Bow dice"), 0, 12),
  { CHB_FIELD (ChbProwess, is_poor, "poor", BOOL, N_ ("Poor rider")) },
  { CHB_FIELD (ChbProwess, is_armoured, "armoured", BOOL, N_ ("Armoured")) },
  { 0 },
};

const ChbField chb_gait_columns[] = {
  CHB_NUMBER (struct ChbGaitRow, bonus, "bonus", N_ ("Added MP"), 0, 8),
  CHB_NUMBER (struct ChbGaitRow, room, "room", N_ ("Room to stop"), 0, 12),
  CHB_NUMBER (struct ChbGaitRow, run, "run", N_ ("Run between wheels"), 0, CHB_LONGEST_RUN),
  CHB_NUMBER (struct ChbGaitRow, woods, "woods", N_ ("Penalty in woods"), 0, 6),
  CHB_NUMBER (struct ChbGaitRow, fall, "fall", N_ ("Added after a fall"), 0, 6),
  { 0 },
};

const ChbField chb_chase_play_columns[] = {
  PLAY (head_start, "head-start", N_ ("Red cards ignored as a head start"), 0, 20),
  PLAY (cards, "cards", N_ ("Cards that the quarry must outlast"), 1, 300),
  PLAY (gap, "gap", N_ ("Inches between the sides in a new chase"), 3, 17),
  PLAY (group_within, "group", N_ ("Inches within which friends are a group"), 1, 12),
  PLAY (most_a_side, "most-a-side", N_ ("Figures to which jokers can bring a side"), 0, CHB_SIDE_RIDERS),
  PLAY (split_on, "split-on", N_ ("Least roll on which the lord sends a man off"), 1, 7),
  PLAY (sight, "sight", N_ ("Inches of sight"), 1, 66),
  PLAY (wood_sight, "wood-sight", N_ ("Inches of sight in woods"), 2, 66),
  PLAY (spot_on, "spot-on", N_ ("Least roll that spots the quarry"), 1, 7),
  PLAY (sure_sight, "sure-sight", N_ ("Inches within which no roll is needed"), 0, 66),
  PLAY (shout_dice, "shout-dice", N_ ("Dice of inches that a shout carries"), 1, 12),
  PLAY (din, "din", N_ ("Inches that a fight carries"), 0, 66),
  PLAY (bow_dice, "bow-dice", N_ ("Dice of a common bow"), 1, 12),
  { 0 },
};

const ChbField chb_chase_riding_columns[] = {
  RIDING (hedge_on, "hedge-on", N_ ("Least throw that clears a hedge"), 1, 12),
  RIDING (wall_on, "wall-on", N_ ("Least throw that clears a wall or a gate"), 1, 12),
  RIDING (gallop_jump, "gallop-jump", N_ ("Taken from a jump at the gallop"), 0, 6),
  RIDING (least_odds, "least-odds", N_ ("Chance in 6 that an automatic rider needs to jump"), 1, 7),
  RIDING (wood_stretch, "wood-stretch", N_ ("Inches of wood for each throw"), 2, 24),
  RIDING (gate, "gate", N_ ("MP to open or shut a gate"), 1, 10),
  RIDING (remount, "remount", N_ ("MP to remount"), 0, 13),
  RIDING (climb, "climb", N_ ("MP to cross a hedge or a wall on foot"), 3, 13),
  RIDING (leave, "leave", N_ ("MP to leave a fight"), 0, 12),
  { 0 },
};

const ChbField chb_chase_campaign_columns[] = {
  CAMPAIGN (dice_from[0], "two-dice", N_ ("Weapon skill for two fight dice"), 0, 200),
  CAMPAIGN (dice_from[1], "three-dice", N_ ("Weapon skill for three"), 0, 200),
  CAMPAIGN (dice_from[2], "four-dice", N_ ("Weapon skill for four"), 0, 200),
  CAMPAIGN (ride_from[0], "ride-one", N_ ("Riding for a bonus of 1"), 0, 200),
  CAMPAIGN (ride_from[1], "ride-two", N_ ("Riding for a bonus of 2"), 0, 200),
  CAMPAIGN (poor_under, "poor-under", N_ ("Riding under which he is a poor rider"), 0, 200),
  CAMPAIGN (master_bow_from, "master-bow", N_ ("Bow skill to shoot like the outlaw chief"), 0, 200),
  CAMPAIGN (lame_days, "lame-days", N_ ("Days for which a horse is lamed"), 0, 360),
  CAMPAIGN (victor, "victor", N_ ("Renown for the escape or the catch"), 0, 100),
  CAMPAIGN (winning_side, "winning-side", N_ ("Renown for the others on the winning side"), 0, 100),
  CAMPAIGN (foe_felled, "foe-felled", N_ ("Renown for a foe felled"), 0, 100),
  CAMPAIGN (fall, "fall", N_ ("Renown for a fall"), -100, 0),
  CAMPAIGN (captured, "captured", N_ ("Renown for being captured"), -100, 0),
  { 0 },
};
