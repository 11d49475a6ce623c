#include <glib/gi18n-lib.h>

#include "events/melee/rules/chb-melee.h"

const ChbTerm chb_melee_moves[] = {
  { "stand", N_ ("Stand") },
  { "ahead-1", N_ ("Ahead 1") },
  { "ahead-2", N_ ("Ahead 2") },
  { "ahead-3", N_ ("Ahead 3") },
  { "ahead-4", N_ ("Ahead 4") },
  { "ahead-5", N_ ("Ahead 5") },
  { "left-0", N_ ("Wheel left") },
  { "left-1", N_ ("Wheel left, then 1") },
  { "left-2", N_ ("Wheel left, then 2") },
  { "left-3", N_ ("Wheel left, then 3") },
  { "left-4", N_ ("Wheel left, then 4") },
  { "right-0", N_ ("Wheel right") },
  { "right-1", N_ ("Wheel right, then 1") },
  { "right-2", N_ ("Wheel right, then 2") },
  { "right-3", N_ ("Wheel right, then 3") },
  { "right-4", N_ ("Wheel right, then 4") },
  { "turn-left", N_ ("Turn left") },
  { "turn-right", N_ ("Turn right") },
  { NULL, NULL },
};

const ChbTerm chb_days[] = {
  { "undecided", NULL },
  { "north", N_ ("The North wins the day") },
  { "south", N_ ("The South wins the day") },
  { "drawn", N_ ("The day is drawn") },
  { NULL, NULL },
};

static const ChbTerm odd_die[] = {
  { "later", N_ ("Keep it for another enemy") },
  { "now", N_ ("Use it here") },
  { NULL, NULL },
};

static const ChbTerm riding_again[] = {
  { "stay", N_ ("Stay in the Lists") },
  { "ride", N_ ("Rest until turn {1}, and ride again") },
  { NULL, NULL },
};

static const ChbTerm aims[] = {
  { "unsaid", N_ ("Not chosen yet") }, { "keep", N_ ("Keep with the unit") }, { "glory", N_ ("Seek glory") },
  { "foe", N_ ("Seek {1:man}") },      { "guard", N_ ("Guard {1:man}") },     { NULL, NULL },
};

static const ChbTerm fighting[] = {
  { "fight", N_ ("Fight") },
  { "aside", N_ ("Turn aside") },
  { NULL, NULL },
};

static const ChbTerm resisting[] = {
  { "fight", N_ ("Fight") },
  { "yield", N_ ("Yield") },
  { NULL, NULL },
};

static const ChbTerm rescuing[] = {
  { "fight", N_ ("Ride to the rescue") },
  { "aside", N_ ("Turn aside") },
  { NULL, NULL },
};

#define HIS_OWN .personal = TRUE, .manned = TRUE
#define SCORE_SO_FAR N_ ("mounted Broadsword; exchange {4} of {5}, at {2} to {3}")

const ChbPhrase chb_melee_phrases[] = {
  CHB_OWN (CHB_MELEE_MUSTER) = { "muster", N_ ("The teams form up"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_MELEE_TURN) = { "turn", N_ ("Turn {0} of {1}"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_MELEE_UNIT) = { "u", "{0:unit}", .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_MELEE_PLACE) = { "m", "{0:man}", .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_MELEE_FORMS) = { "forms", N_ ("{0:unit}[ ({4:lord})] forms, {1} strong."),
                                N_ ("Melee Dice {2}, Breakpoint {3}") },
  CHB_OWN (CHB_MELEE_INITIATIVE) = { "init", N_ ("Initiative"), N_ ("[less {0} for having had it]") },
  CHB_OWN (CHB_MELEE_LEADS) = { "leads", N_ ("{who} has the initiative.") },
  CHB_OWN (CHB_MELEE_ORDER) = { "order", N_ ("Order of moving"), .options = chb_move_order, .routine = TRUE },
  CHB_OWN (CHB_MELEE_WHICH) = { "which", N_ ("Unit to move"), .options = chb_unit_letters,
                                .tone = CHB_TONE_UNTOLD, .routine = TRUE },
  CHB_OWN (CHB_MELEE_MOVE) = { "move", N_ ("Move of {0:unit}"), .options = chb_melee_moves,
                               .costless = TRUE },
  CHB_OWN (CHB_MELEE_BREAKTHROUGH) = { "through", N_ ("Breakthrough of {0:unit}"), .options = chb_melee_moves,
                                       .costless = TRUE },
  CHB_OWN (CHB_MELEE_DIRECTION) = { "direction", N_ ("Melee Direction"), N_ ("from the west on 1 to 3") },
  CHB_OWN (CHB_MELEE_AREA) = { "area", N_ ("{0:unit}[ ({2:lord})] fights {1:unit}[ ({3:lord})].") },
  CHB_OWN (CHB_MELEE_FLANK) = { "flanks", N_ ("{0:unit} has the flank of {1:unit}.") },
  CHB_OWN (CHB_MELEE_ODD_DIE) = { "odd", N_ ("The odd die of {0:unit}, against {1:unit}"), .options = odd_die,
                                  .costless = TRUE },
  CHB_OWN (CHB_MELEE_HITS) = { "hits", N_ ("{0:unit} rolls {3}d6: how many show {2} or more") },
  CHB_OWN (CHB_MELEE_CASUALTIES) = { "casualties",
                                     N_ ("{0:unit} is at {1} of the {2} Casualties that break it.") },
  CHB_OWN (CHB_MELEE_BROKEN) = { "broken", N_ ("{0:unit}[ ({1:lord})] is Broken."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_MELEE_ESCAPE) = { "escape", N_ ("{0:man} tries to get away"), N_ ("captured on {1} or less"),
                                 .personal = TRUE },
  CHB_OWN (CHB_MELEE_TAKEN) = { "taken", N_ ("{0:man} is taken by {1:man}.") },
  CHB_OWN (CHB_MELEE_SENT_OFF) = { "sent-off", N_ ("{0:man} leaves the field at the marshals’ word.") },
  CHB_OWN (CHB_MELEE_FREED) = { "freed", N_ ("The marshals free {0:man}.") },
  CHB_OWN (CHB_MELEE_WON) = { "won", N_ ("The horns blow. {who} wins the day."),
                              N_ ("prisoners worth {0} against {1}; units broken, {2} against {3}"),
                              .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_MELEE_DRAWN) = { "drawn", N_ ("The horns blow. The day is drawn."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_MELEE_RIDES_AGAIN) = { "again", N_ ("{0:man} is battered, and back in the Lists"),
                                      N_ ("Each Broken unit is 1d6 more blows at dusk."), riding_again,
                                      .costless = TRUE, HIS_OWN },

  CHB_OWN (CHB_MELEE_RIDES_WITH) = { "with", N_ ("{0:man} rides with {1:unit}[ ({3:lord})].") },
  CHB_OWN (CHB_MELEE_CHARGES) = { "charges",
                                  N_ ("{0:man} charges with {1:unit} into {2:unit}[ ({3:lord})].") },
  CHB_OWN (
      CHB_MELEE_IS_CHARGED) = { "charged",
                                N_ ("{0:man} is with {1:unit} when {2:unit}[ ({3:lord})] falls on it.") },
  CHB_OWN (CHB_MELEE_SEES_BREAK) = { "routs", N_ ("{0:man} helps to break {2:unit}[ ({3:lord})].") },
  CHB_OWN (CHB_MELEE_GETS_AWAY) = { "away", N_ ("{0:man} gets away to the Lists as {1:unit} breaks.") },
  CHB_OWN (CHB_MELEE_SEES_IT_OUT) = { "free", N_ ("{0:man} ends the day free.") },

  CHB_OWN (
      CHB_MELEE_AIM) = { "purpose", N_ ("Aim in the Melee"),
                         N_ ("A seeker fights for prisoners, and may be taken. To name a foe or a friend, press the knight on the team’s card."),
                         aims, .costless = TRUE, HIS_OWN },
  CHB_OWN (CHB_MELEE_SEARCH) = { "search", N_ ("Initiative, to reach {1:man}"), HIS_OWN },
  CHB_OWN (CHB_MELEE_MISSES) = { "misses", N_ ("{0:man} cannot get through to {1:man}.") },
  CHB_OWN (CHB_MELEE_MEETS) = { "meets", N_ ("{0:man} comes upon {1:man} in the press.") },
  CHB_OWN (CHB_MELEE_CORNERED) = { "cornered", N_ ("{0:man} is cornered by {1:man}.") },
  CHB_OWN (CHB_MELEE_SEES_TAKEN) = { "sees", N_ ("{0:man} sees {2:man} in the hands of {1:man}.") },
  CHB_OWN (
      CHB_MELEE_FIGHT) = { "fight", N_ ("Facing {1:man}, whose ransom is {1:ransom}"),
                           N_ ("{2} in 100 to take {him|her}, and {3} to be taken. Otherwise the press parts them."),
                           fighting, .costless = TRUE, HIS_OWN },
  CHB_OWN (
      CHB_MELEE_RESIST) = { "resist", N_ ("Cornered by {1:man}, whose ransom is {1:ransom}"),
                            N_ ("{2} in 100 to take {him|her}, and {3} to be taken. Otherwise a way opens to the Lists."),
                            resisting, .costless = TRUE, HIS_OWN },
  CHB_OWN (
      CHB_MELEE_RESCUE) = { "rescue", N_ ("{1:man}, whose ransom is {1:ransom}, is leading {4:man} away"),
                            N_ ("If they meet: {2} in 100 to free the prisoner and take the captor, and {3} to be taken."),
                            rescuing, .costless = TRUE, HIS_OWN },
  CHB_OWN (CHB_MELEE_TURNS_ASIDE) = { "aside", N_ ("{0:man} turns aside from {1:man}.") },
  CHB_OWN (CHB_MELEE_ATTACK) = { "attack", N_ ("Attack on {1:man}"), SCORE_SO_FAR, HIS_OWN },
  CHB_OWN (CHB_MELEE_COUNTER) = { "counter", N_ ("Counterstrike at {1:man}"), SCORE_SO_FAR, HIS_OWN },
  CHB_OWN (CHB_MELEE_SCORES) = { "scores", N_ ("{0:man} lands a blow on {1:man}: {2} to {3}.") },
  CHB_OWN (CHB_MELEE_NO_SCORE) = { "even", N_ ("{0:man} swings at {1:man}, and neither gains.") },
  CHB_OWN (CHB_MELEE_PARTED) = { "parted", N_ ("The press parts {0:man} and {1:man}.") },
  CHB_OWN (CHB_MELEE_YIELDS) = { "yields", N_ ("{0:man} yields to {1:man}, and is taken."),
                                 .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_MELEE_RESCUES) = { "rescues", N_ ("{0:man} cuts {1:man} free."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_MELEE_CANNOT_MEET) = { "unmet",
                                      N_ ("{0:man} and {1:man} do not meet: one has left the field.") },
  { 0 },
};

char *
chb_unit_name (int unit)
{
  const char *letter = (guint) unit < CHB_N_UNITS ? chb_unit_letters[unit % CHB_TEAM_UNITS].label : "?";

  return g_strdup_printf (chb_unit_team (unit) == CHB_SIDE_A ? _ ("North %s") : _ ("South %s"), letter);
}
