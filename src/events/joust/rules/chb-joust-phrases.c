#include <glib/gi18n-lib.h>

#include "events/joust/rules/chb-joust.h"

#define LANCE_SUM N_ ("the mean of Riding {0} and Lance {1} is {2}[, special {3:signed}][, aim −{4}]")
#define FOOT_SUM N_ ("{0:skill} {1}[ − penalty {2}][ + class {3}][, special {4:signed}][, aim −{5}]")

static const ChbTerm leans[] = {
  { "none", N_ ("As it falls") },
  { "left", N_ ("The left") },
  { "right", N_ ("The right") },
  { NULL, NULL },
};

static const ChbTerm sidearms[] = {
  { "mace", N_ ("Mace") },
  { "sword", N_ ("Broadsword") },
  { "other", "{0:weapon}" },
  { NULL, NULL },
};

static const ChbTerm guards[] = {
  { "shield", N_ ("Block with the shield") },
  { "weapon", N_ ("Block with the weapon") },
  { "counterstrike", N_ ("Counterstrike") },
  { "dodge", N_ ("Dodge") },
  { NULL, NULL },
};

const ChbPhrase chb_joust_phrases[] = {
  CHB_OWN (CHB_JOUST_PASS) = { "pass", N_ ("Pass {0}: {who} attacks"), .tone = CHB_TONE_HEADING },
  CHB_OWN (
      CHB_JOUST_INITIATIVE) = { "init", N_ ("{who} has total Initiative {0}."),
                                N_ ("Initiative {1}[ − penalty {2}] + horse {3}[ − its penalty {4}] + Riding and Lance SI {5}"),
                                .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_JOUST_LEAN) = { "lean", N_ ("Side to strike"), .options = leans, .routine = TRUE,
                               .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (
      CHB_JOUST_CALL) = { "call", N_ ("Points spent on a called shot"),
                          N_ ("each point takes 1 from the EML, and moves the location roll 1 toward the place called"),
                          .routine = TRUE, .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_JOUST_CALLED_PLACE) = { "called", N_ ("Place to call"), .options = chb_places,
                                       .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_JOUST_ATTACK) = { "attack", N_ ("Attack"), LANCE_SUM, .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_JOUST_COUNTER) = { "counter", N_ ("Counterstrike"), LANCE_SUM, .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_JOUST_KNEES) = { "knees", N_ ("Both lances miss, and the riders’ knees collide.") },
  CHB_OWN (CHB_JOUST_KNEE_IMPACT) = { "knee", N_ ("Impact on the knee"), N_ ("1 is added") },
  CHB_OWN (CHB_JOUST_CRASH) = { "crash", N_ ("The horses crash into each other."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_JOUST_CRASH_IMPACT) = { "crash-impact", N_ ("Impact on the horse"), N_ ("6 are added") },
  CHB_OWN (CHB_JOUST_LANCE_CHECK) = { "lance", N_ ("The lance’s damage check") },
  CHB_OWN (CHB_JOUST_LANCE_BROKEN) = { "shatters", N_ ("The lance of {who} shatters.") },
  CHB_OWN (CHB_JOUST_LANCE_DROPPED) = { "drops", N_ ("{who} drops the lance.") },
  CHB_OWN (CHB_JOUST_IMPACT) = { "impact", N_ ("Impact"), N_ ("one die is the charge; the lance adds {0}") },
  CHB_OWN (CHB_JOUST_STRIKE) = { "strike", N_ ("{who} strikes {other} on the {0:place} with impact {2}.") },
  CHB_OWN (
      CHB_JOUST_STRIKE_SHIELD) = { "on-shield",
                                   N_ ("{who} strikes the shield of {other}, over the {0:place}, with impact {2}.") },
  CHB_OWN (CHB_JOUST_SHIELD_WORN) = { "dented", N_ ("The shield of {who} is battered down to WQ {0}.") },
  CHB_OWN (CHB_JOUST_SHIELD_CHECK) = { "shield", N_ ("The shield’s damage check") },
  CHB_OWN (CHB_JOUST_SHIELD_BROKEN) = { "shield-breaks", N_ ("The shield of {who} breaks."),
                                        .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_JOUST_SPLINTER_IMPACT) = { "splinter-impact", N_ ("Impact of the splinter") },
  CHB_OWN (CHB_JOUST_SPLINTER) = { "splinter",
                                   N_ ("A splinter flies at the {0:place} of {who} with impact {2}.") },
  CHB_OWN (CHB_JOUST_STAGGER) = { "stagger", N_ ("Strength lost to the blow"),
                                  N_ ("from effective Strength {0}") },
  CHB_OWN (CHB_JOUST_KNOCKBACK) = { "knockback", N_ ("{who} is knocked back in the saddle."),
                                    N_ ("impact {0} exceeds effective Strength {1}") },
  CHB_OWN (CHB_JOUST_SEAT) = { "seat", N_ ("Riding, to stay in the saddle"),
                               N_ ("Riding {0}[ − half the penalty {1}][, special {2:signed}]"),
                               .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_JOUST_SEATED) = { "seated", N_ ("{who} stays in the saddle.") },
  CHB_OWN (CHB_JOUST_UNHORSED) = { "unhorsed", N_ ("{who} is unhorsed."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_JOUST_DISMOUNT) = { "dismount", N_ ("The matter will be settled on foot.") },
  CHB_OWN (CHB_FOOT_ROUND) = { "round", N_ ("On foot, round {0}: {who} attacks first"),
                               .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_FOOT_WEAPON) = { "weapon", N_ ("Weapon"), .options = sidearms, .costless = TRUE,
                                .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_FOOT_GUARD) = { "guard", N_ ("Defence"), .options = guards, .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_FOOT_ATTACK) = { "swing", N_ ("Attack"), FOOT_SUM, .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_FOOT_DEFENCE) = { "defend", N_ ("Defence"), FOOT_SUM, .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_FOOT_IMPACT) = { "blow", N_ ("Impact"), N_ ("the weapon adds {0}") },
  CHB_OWN (CHB_FOOT_STRIKE) = { "hits", N_ ("{who} hits {other} on the {0:place} with impact {2}.") },
  CHB_OWN (CHB_FOOT_OPENING) = { "opening", N_ ("{who} sees an opening.") },
  CHB_OWN (CHB_FOOT_FUMBLED) = { "fumbled", N_ ("{who} fumbles the weapon.") },
  CHB_OWN (CHB_FOOT_RECOVERS) = { "recovers", N_ ("{who} loses an attack in recovering the weapon.") },
  CHB_OWN (CHB_FOOT_DOWN) = { "down", N_ ("{who} goes down."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_FOOT_MARSHALS) = { "marshals", N_ ("The marshals stop the fight and give it to {who}.") },
  CHB_OWN (CHB_FOOT_DRAWS) = { "draws", N_ ("{who} takes up a weapon: {0:weapon}.") },
  CHB_OWN (CHB_JOUST_REMOUNTS) = { "remounts", N_ ("{who} is helped back into the saddle.") },
  CHB_OWN (CHB_JOUST_TALLY) = { "tally",
                                N_ ("The broken lances are counted: {0} for {who}, {1} for {other}.") },
  CHB_OWN (CHB_FOOT_RISES) = { "rises", N_ ("{who} loses an attack in getting up.") },
  CHB_OWN (CHB_FOOT_TALLY) = { "blows",
                               N_ ("The strokes that told are counted: {0} for {who}, {1} for {other}.") },
  { 0 },
};
