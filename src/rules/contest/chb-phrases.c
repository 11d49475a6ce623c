#include "rules/contest/chb-phrases.h"

#include <glib/gi18n-lib.h>

#include "rules/chb-game.h"

const ChbTerm chb_move_order[] = {
  { "first", N_ ("Move first") },
  { "second", N_ ("Move second") },
  { NULL, NULL },
};

static const ChbTerm yield_options[] = {
  { "stay", N_ ("Fight on") },
  { "yield", N_ ("Lift the helm") },
  { NULL, NULL },
};

static const ChbTerm mercies[] = {
  { "kill", N_ ("Give the death blow") },
  { "spare", N_ ("Show mercy") },
  { NULL, NULL },
};

static const ChbPhrase shared[CHB_CODE_OWN] = {
  [CHB_CODE_AIM] = { "aim", N_ ("Aim"), .options = chb_zones, .prompt = CHB_PROMPT_DECLARED },
  [CHB_CODE_LOCATION] = { "where", N_ ("Location"), N_ ("[moved up to {0} by the called shot]") },
  [CHB_CODE_FLANK] = { "flank", N_ ("Left or right"), N_ ("left on {0} or less") },
  [CHB_CODE_RESULT] = { "result", N_ ("A {0:level} against a {1:level} gives {2:result}."),
                        .tone = CHB_TONE_ARITHMETIC },
  [CHB_CODE_MISS] = { "miss", N_ ("{who} lands no blow.") },
  [CHB_CODE_ARMOUR] = { "armour", N_ ("Impact {0}[ − shield {1}][ − armour {2}] leaves {3}."),
                        .tone = CHB_TONE_ARITHMETIC },
  [CHB_CODE_NO_WOUND] = { "unhurt", N_ ("{who} takes no wound from it.") },
  [CHB_CODE_POINTS] = { "ip", N_ ("Injury Points"), N_ ("[{0} are added]") },
  [CHB_CODE_WOUND] = { "wound", N_ ("{who} is wounded in the {0:place}: {2:severity}, {3} IP."),
                       .tone = CHB_TONE_GRAVE },
  [CHB_CODE_MORTAL] = { "mortal", N_ ("Surviving a mortal wound"), N_ ("Endurance {0}"),
                        .prompt = CHB_PROMPT_VITAL },
  [CHB_CODE_SHOCK] = { "shock", N_ ("Shock"), N_ ("Endurance {0}[ − Endurance Index {1}]") },
  [CHB_CODE_SENSELESS] = { "senseless", N_ ("{who} is knocked senseless."), .tone = CHB_TONE_GRAVE },
  [CHB_CODE_KILLED] = { "killed", N_ ("{who} is killed."), .tone = CHB_TONE_GRAVE },
  [CHB_CODE_HORSE_POINTS] = { "horse-ip", N_ ("The horse’s Injury Points"), N_ ("[{0} are added]") },
  [CHB_CODE_HORSE_WOUND] = { "horse-wound",
                             N_ ("The horse of {who} is wounded in the {0:horse-place}: {2:severity}, {3} IP."),
                             .tone = CHB_TONE_GRAVE },
  [CHB_CODE_HORSE_MORTAL] = { "horse-mortal", N_ ("The horse surviving a mortal wound"),
                              N_ ("Endurance {0}") },
  [CHB_CODE_HORSE_KILLED] = { "horse-killed", N_ ("The horse of {who} is killed."), .tone = CHB_TONE_GRAVE },
  [CHB_CODE_FUMBLE] = { "fumble", N_ ("Fumble"), N_ ("Dexterity {0}[ − Endurance Index {1}]") },
  [CHB_CODE_STUMBLE] = { "stumble", N_ ("Stumble"),
                         N_ ("Agility {0}[ − Endurance Index {1}][ + war saddle {2}]"),
                         .prompt = CHB_PROMPT_MATTERS },
  [CHB_CODE_YIELD] = { "yield", N_ ("Going on"), .options = yield_options, .routine = TRUE,
                       .prompt = CHB_PROMPT_IF_HURT },
  [CHB_CODE_YIELDED] = { "yielded", N_ ("{who} lifts the helm and withdraws."), .tone = CHB_TONE_GRAVE },
  [CHB_CODE_FALL_RIDING] = { "fall", N_ ("Riding, to break the fall"),
                             N_ ("Riding {0}[ − half the penalty {1}][, special {2:signed}]") },
  [CHB_CODE_FALL_PLACES] = { "landings", N_ ("Places hurt in the fall") },
  [CHB_CODE_FALL_IMPACT] = { "fall-impact", N_ ("Impact of the fall"),
                             N_ ("armour {0}[, divided by {1}][, Riding {2:signed}]") },
  [CHB_CODE_LANDS] = { "lands", N_ ("{who} lands on the {0:place} with impact {2}.") },
  [CHB_CODE_LOT] = { "lot", N_ ("The marshals’ lot"), N_ ("wins on a 1") },
  [CHB_CODE_UNREADY] = { "unready", N_ ("{who} cannot take the field. {0:refusals}.") },
  [CHB_CODE_WITHDREW] = { "withdrew", N_ ("{who} has withdrawn from the event.") },
  [CHB_CODE_DISQUALIFIED] = { "disqualified", N_ ("{who} is disqualified.") },
  [CHB_CODE_AWARDED] = { "awarded", N_ ("The marshals give the bout to {who}."), .tone = CHB_TONE_GRAVE },
  [CHB_CODE_GLANCES] = { "glances", N_ ("The helm turns it from the eye onto the face.") },
  [CHB_CODE_FIRST_BLOOD] = { "first-blood", N_ ("{who} has drawn first blood.") },
  [CHB_CODE_MERCY] = { "mercy", N_ ("{other} lies at your mercy"), .options = mercies },
  [CHB_CODE_SPARED] = { "life-spared", N_ ("{who} spares the life of {other}.") },
  [CHB_CODE_DEATH_BLOW] = { "death-blow", N_ ("{who} stands over {other}, and shows no mercy.") },
  [CHB_CODE_PARTED] = { "duel-parted", N_ ("Both are spent, and their friends part them.") },
};

const ChbPhrase *
chb_phrase_for_code (const ChbPhrase *own, int code)
{
  return code < CHB_CODE_OWN ? &shared[code] : &own[code - CHB_CODE_OWN];
}

int
chb_phrase_find_code (const ChbPhrase *own, const char *key)
{
  const char *known;

  for (int code = 0; (known = chb_phrase_for_code (own, code)->key); code++)
    if (known[0] == key[0] && strcmp (known, key) == 0)
      return code;
  return -1;
}
