#include <glib/gi18n-lib.h>

#include "events/wrestling/rules/chb-wrestling.h"

#define ROLL_SUM N_ ("{0:skill} {1}[ − penalty {2}][ + bonus {3}][, special {4:signed}][, aim −{5}]")

static const ChbTerm moves[] = {
  { "stay", N_ ("Stay") },
  { "move", N_ ("Move") },
  { NULL, NULL },
};

static const ChbTerm attacks[] = {
  { "punch", N_ ("Punch") },
  { "elbow", N_ ("Elbow") },
  { "barge", N_ ("Barge") },
  { "kick", N_ ("Kick") },
  { "knee", N_ ("Knee") },
  { "sweep", N_ ("Sweep") },
  { "head-butt", N_ ("Head-butt") },
  { "bite", N_ ("Bite") },
  { "grapple", N_ ("Grapple") },
  { "none", N_ ("Hold back") },
  { NULL, NULL },
};

static const ChbTerm steps[] = {
  { "stay", N_ ("Strike from here") },
  { "step-in", N_ ("Step in") },
  { NULL, NULL },
};

static const ChbTerm grips[] = {
  { "body", N_ ("Body") }, { "head", N_ ("Head") },       { "neck", N_ ("Neck") }, { "arm", N_ ("Arm") },
  { "hand", N_ ("Hand") }, { "leg", N_ ("Leg or foot") }, { NULL, NULL },
};

static const ChbTerm hands[] = {
  { "two", N_ ("Two hands") },
  { "one", N_ ("One hand") },
  { NULL, NULL },
};

static const ChbTerm parries[] = {
  { "block", N_ ("Block") },
  { "counterstrike", N_ ("Counterstrike") },
  { "dodge", N_ ("Dodge") },
  { "grapple", N_ ("Grapple") },
  { NULL, NULL },
};

static const ChbTerm pushes[] = {
  { "step-out", N_ ("Step out") },
  { "push", N_ ("Push") },
  { NULL, NULL },
};

static const ChbTerm exploits[] = {
  { "strike", N_ ("Strike") },
  { "squeeze", N_ ("Squeeze") },
  { "throw", N_ ("Throw") },
  { NULL, NULL },
};

static const ChbTerm yields[] = {
  { "stay", N_ ("Wrestle on") },
  { "yield", N_ ("Yield") },
  { NULL, NULL },
};

const ChbPhrase chb_wrestling_phrases[] = {
  CHB_OWN (CHB_WRESTLING_ROUND) = { "round", N_ ("Round {0}: {who} attacks first"),
                                    .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_WRESTLING_POSITIONS) = { "at", N_ ("{who} is in hex {0}, and {other} in hex {1}."),
                                        .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_WRESTLING_ORDER) = { "order", N_ ("Order of moving"), .options = chb_move_order,
                                    .routine = TRUE, .prompt = CHB_PROMPT_NEVER },
  CHB_OWN (CHB_WRESTLING_MOVE) = { "move", N_ ("Movement"), .options = moves, .routine = TRUE,
                                   .prompt = CHB_PROMPT_AFRESH },
  CHB_OWN (CHB_WRESTLING_MOVE_TO) = { "move-to", N_ ("Hex to move to"), .options = chb_hexes,
                                      .prompt = CHB_PROMPT_IF_CHOSEN },
  CHB_OWN (CHB_WRESTLING_WITHDRAW_TO) = { "withdraw-to", N_ ("Hex to step back to"), .options = chb_hexes,
                                          .prompt = CHB_PROMPT_NEVER },
  CHB_OWN (CHB_WRESTLING_PUSHED_TO) = { "pushed-to", N_ ("Hex to be pushed to"), .options = chb_hexes,
                                        .prompt = CHB_PROMPT_NEVER },
  CHB_OWN (CHB_WRESTLING_THROW_TO) = { "throw-to", N_ ("Hex to throw to"), .options = chb_hexes,
                                       .prompt = CHB_PROMPT_NEVER },
  CHB_OWN (CHB_WRESTLING_ATTACK) = { "attack", N_ ("Attack"), .options = attacks,
                                     .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_WRESTLING_STRIKE_WITH) = { "with", N_ ("Strike"), .options = chb_strikes,
                                          .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_WRESTLING_STEP_IN) = { "step-in", N_ ("Distance"), .options = steps, .routine = TRUE,
                                      .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_WRESTLING_GRIP) = { "grip", N_ ("Part to grapple"), .options = grips, .routine = TRUE,
                                   .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_WRESTLING_HANDS) = { "hands", N_ ("Hands"), .options = hands, .routine = TRUE,
                                    .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_WRESTLING_PARRY) = { "defence", N_ ("Defence"), .options = parries,
                                    .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_WRESTLING_ATTACK_ROLL) = { "attack-roll", N_ ("Attack roll"), ROLL_SUM,
                                          .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_WRESTLING_DEFENCE_ROLL) = { "defence-roll", N_ ("Defence roll"), ROLL_SUM,
                                           .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_WRESTLING_IGNORED) = { "ignored", N_ ("With no defence, {0:level} gives {1:result}."),
                                      .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_WRESTLING_NOTHING) = { "no-hold", N_ ("{who} gets no hold.") },
  CHB_OWN (CHB_WRESTLING_IMPACT) = { "impact", N_ ("Impact"), N_ ("[adding {0}]") },
  CHB_OWN (CHB_WRESTLING_STRIKES) = { "strike",
                                      N_ ("{who} strikes {other} on the {0:place} with impact {2}.") },
  CHB_OWN (CHB_WRESTLING_BITES) = { "bite", N_ ("{who} bites {other} in the {0:place} with impact {2}.") },
  CHB_OWN (CHB_WRESTLING_SWEEPS) = { "sweep", N_ ("{who} sweeps the legs of {other}.") },
  CHB_OWN (CHB_WRESTLING_BLOCKS) = { "blocked",
                                     N_ ("{other} blocks with the {0:place}, which takes impact {2}.") },
  CHB_OWN (CHB_WRESTLING_PUSH) = { "push", N_ ("After the hit"), .options = pushes,
                                   .prompt = CHB_PROMPT_NEVER },
  CHB_OWN (CHB_WRESTLING_PUSHES) = { "pushes", N_ ("{who} forces {other} back.") },
  CHB_OWN (CHB_WRESTLING_STRENGTH) = { "strength", N_ ("Contest of Strength"),
                                       N_ ("adding effective Strength {0}"), .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_WRESTLING_RESIST) = { "resist", N_ ("Strength, to resist"),
                                     N_ ("adding effective Strength {0}, to reach {1}"),
                                     .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_WRESTLING_STANDS_FIRM) = { "firm", N_ ("{who} stands firm.") },
  CHB_OWN (CHB_WRESTLING_ADVANTAGE) = { "advantage", N_ ("{who} has a Tactical Advantage.") },
  CHB_OWN (CHB_WRESTLING_HOLDS) = { "holds", N_ ("{who} holds {other} by the {0:place}.") },
  CHB_OWN (CHB_WRESTLING_BREAKS_HOLD) = { "breaks", N_ ("{who} breaks the hold of {other}.") },
  CHB_OWN (CHB_WRESTLING_KEEPS_HOLD) = { "keeps", N_ ("{who} keeps the hold.") },
  CHB_OWN (CHB_WRESTLING_EXPLOIT) = { "exploit", N_ ("Exploiting the hold"), .options = exploits,
                                      .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_WRESTLING_SQUEEZES) = { "squeeze",
                                       N_ ("{who} squeezes the {0:place} of {other} with impact {2}.") },
  CHB_OWN (
      CHB_WRESTLING_THROWS) = { "thrown",
                                N_ ("Thrown by {who}, {other} lands on the {0:place} with impact {2}.") },
  CHB_OWN (CHB_WRESTLING_FALLS) = { "down", N_ ("{who} goes down: fall {0}."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_WRESTLING_RISES) = { "rises", N_ ("{who} stands up.") },
  CHB_OWN (CHB_WRESTLING_WAITS) = { "waits", N_ ("{who} waits for {other} to stand.") },
  CHB_OWN (CHB_WRESTLING_OUT) = { "out", N_ ("{who} is out of the ring."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_WRESTLING_YIELD) = { "go-on", N_ ("Going on"), .options = yields, .routine = TRUE,
                                    .prompt = CHB_PROMPT_IF_HURT },
  CHB_OWN (CHB_WRESTLING_YIELDED) = { "yields", N_ ("{who} yields."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_WRESTLING_DECISION) = { "decision", N_ ("The marshals stop the bout and give it to {who}."),
                                       N_ ("falls {0} to {1}, IP taken {2} to {3}") },
  { 0 },
};
