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

const ChbPhrase chb_melee_phrases[] = {
  CHB_OWN (CHB_MELEE_MUSTER) = { "muster", N_ ("The teams form up"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_MELEE_TURN) = { "turn", N_ ("Turn {0} of {1}"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_MELEE_UNIT) = { "u", "{0:unit}", .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_MELEE_PLACE) = { "m", "{0:man}", .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_MELEE_FORMS) = { "forms", N_ ("{0:unit} forms, {1} strong."),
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
  CHB_OWN (CHB_MELEE_AREA) = { "area", N_ ("{0:unit} fights {1:unit}.") },
  CHB_OWN (CHB_MELEE_FLANK) = { "flanks", N_ ("{0:unit} has the flank of {1:unit}.") },
  CHB_OWN (CHB_MELEE_ODD_DIE) = { "odd", N_ ("The odd die of {0:unit}, against {1:unit}"), .options = odd_die,
                                  .costless = TRUE },
  CHB_OWN (CHB_MELEE_HITS) = { "hits", N_ ("{0:unit} rolls {3}d6: how many show {2} or more") },
  CHB_OWN (CHB_MELEE_CASUALTIES) = { "casualties",
                                     N_ ("{0:unit} is at {1} of the {2} Casualties that break it.") },
  CHB_OWN (CHB_MELEE_BROKEN) = { "broken", N_ ("{0:unit} is Broken."), .tone = CHB_TONE_GRAVE },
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
                                      .costless = TRUE, .personal = TRUE, .manned = TRUE },
  { 0 },
};

char *
chb_unit_name (int unit)
{
  const char *letter = (guint) unit < CHB_N_UNITS ? chb_unit_letters[unit % CHB_TEAM_UNITS].label : "?";

  return g_strdup_printf (chb_unit_team (unit) == CHB_SIDE_A ? _ ("North %s") : _ ("South %s"), letter);
}
