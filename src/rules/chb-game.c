#include "rules/chb-game.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_ranks[] = {
  { "king", N_ ("King") },
  { "earl", N_ ("Earl") },
  { "baron", N_ ("Baron") },
  { "landed", N_ ("Landed knight") },
  { "landless", N_ ("Landless knight") },
  { "squire", N_ ("Squire") },
  { "gentle", N_ ("Gentlefolk") },
  { "commoner", N_ ("Commoner") },
  { NULL, NULL },
};

const ChbTerm chb_sexes[] = {
  { "male", N_ ("Male") },
  { "female", N_ ("Female") },
  { NULL, NULL },
};

const ChbTerm chb_kits[] = {
  { "none", N_ ("None") },       { "poor", N_ ("Poor") }, { "bachelor", N_ ("Bachelor") },
  { "wealthy", N_ ("Wealthy") }, { NULL, NULL },
};

const ChbTerm chb_attributes[] = {
  { "strength", N_ ("Strength") },   { "endurance", N_ ("Endurance") },
  { "dexterity", N_ ("Dexterity") }, { "agility", N_ ("Agility") },
  { "eyesight", N_ ("Eyesight") },   { "intelligence", N_ ("Intelligence") },
  { "will", N_ ("Will") },           { NULL, NULL },
};

const ChbTerm chb_skills[] = {
  { "initiative", N_ ("Initiative") },
  { "riding", N_ ("Riding") },
  { "lance", N_ ("Lance") },
  { "broadsword", N_ ("Broadsword") },
  { "mace", N_ ("Mace") },
  { "shield", N_ ("Shield") },
  { "dodge", N_ ("Dodge") },
  { "unarmed", N_ ("Unarmed") },
  { "longbow", N_ ("Longbow") },
  { "spear", N_ ("Spear") },
  { "throwing", N_ ("Throwing") },
  { "physician", N_ ("Physician") },
  { NULL, NULL },
};

const ChbTerm chb_levels[] = {
  { "cf", N_ ("Critical failure") },
  { "mf", N_ ("Marginal failure") },
  { "ms", N_ ("Marginal success") },
  { "cs", N_ ("Critical success") },
  { NULL, NULL },
};

const ChbTerm chb_aspects[] = {
  { "blunt", N_ ("Blunt") },
  { "edge", N_ ("Edge") },
  { "point", N_ ("Point") },
  { NULL, NULL },
};

const ChbTerm chb_severities[] = {
  { "minor", N_ ("Minor") },
  { "serious", N_ ("Serious") },
  { "grievous", N_ ("Grievous") },
  { NULL, NULL },
};

const ChbTerm chb_zones[] = {
  { "head", N_ ("Head") }, { "arms", N_ ("Arms") }, { "body", N_ ("Body") },
  { "legs", N_ ("Legs") }, { NULL, NULL },
};

const ChbTerm chb_materials[] = {
  { "cloth", N_ ("Cloth") },   { "quilt", N_ ("Quilt") }, { "leather", N_ ("Leather") },
  { "kurbul", N_ ("Kurbul") }, { "ring", N_ ("Ring") },   { "mail", N_ ("Mail") },
  { "scale", N_ ("Scale") },   { "plate", N_ ("Plate") }, { NULL, NULL },
};

const ChbTerm chb_bow_weights[] = {
  { "light", N_ ("Light") },
  { "medium", N_ ("Medium") },
  { "heavy", N_ ("Heavy") },
  { NULL, NULL },
};

const ChbTerm chb_ranges[] = {
  { "long", N_ ("Long") },
  { "middle", N_ ("Middle") },
  { "short", N_ ("Short") },
  { NULL, NULL },
};

const ChbTerm chb_target_rings[] = {
  { "bullseye", N_ ("Bullseye") },
  { "inner", N_ ("Inner ring") },
  { "outer", N_ ("Outer ring") },
  { NULL, NULL },
};

const ChbTerm chb_strikes[] = {
  { "punch", N_ ("Punch") },         { "elbow", N_ ("Elbow") }, { "barge", N_ ("Barge") },
  { "kick", N_ ("Kick") },           { "knee", N_ ("Knee") },   { "sweep", N_ ("Sweep") },
  { "head-butt", N_ ("Head-butt") }, { "bite", N_ ("Bite") },   { NULL, NULL },
};

/* There is no I and no O, which would read as numbers on a map. */
const ChbTerm chb_unit_letters[] = { { "a", "A" },  { "b", "B" }, { "c", "C" }, { "d", "D" }, { "e", "E" },
                                     { "f", "F" },  { "g", "G" }, { "h", "H" }, { "j", "J" }, { "k", "K" },
                                     { "l", "L" },  { "m", "M" }, { "n", "N" }, { "p", "P" }, { "q", "Q" },
                                     { "r", "R" },  { "s", "S" }, { "t", "T" }, { "u", "U" }, { "v", "V" },
                                     { NULL, NULL } };

const ChbTerm chb_endings[] = {
  { "none", N_ ("Not decided") },
  { "bye", N_ ("Bye") },
  { "walkover", N_ ("Walkover") },
  { "unhorsed", N_ ("Unhorsed") },
  { "withdrawn", N_ ("Withdrawn") },
  { "on_foot", N_ ("On foot") },
  { "awarded", N_ ("Awarded by the marshals") },
  { "scored", N_ ("Scored") },
  { "falls", N_ ("Two falls") },
  { "out_of_ring", N_ ("Out of the ring") },
  { "knocked_out", N_ ("Knocked out") },
  { "yielded", N_ ("Yielded") },
  { "decision", N_ ("Decision") },
  { "lances", N_ ("More lances broken") },
  { "thrown", N_ ("First fall") },
  { "blood", N_ ("First blood") },
  { "drawn", N_ ("A draw") },
  { "refused", N_ ("Challenge refused") },
  { NULL, NULL },
};

const ChbTerm chb_melee_aims[] = {
  { "unsaid", N_ ("Not chosen yet") }, { "keep", N_ ("Keep with the unit") }, { "glory", N_ ("Seek glory") },
  { "foe", N_ ("Seek a named foe") },  { "guard", N_ ("Guard a friend") },    { NULL, NULL },
};
