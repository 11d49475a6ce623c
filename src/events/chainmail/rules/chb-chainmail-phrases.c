#include <glib/gi18n-lib.h>

#include "events/chainmail/rules/chb-chainmail.h"

const ChbTerm chb_patch_kinds[] = {
  { "none", N_ ("Open ground") },
  { "gentle-hill", N_ ("Gentle hill") },
  { "steep-hill", N_ ("Steep hill") },
  { "woods", N_ ("Woods") },
  { "rough", N_ ("Rough ground") },
  { "marsh", N_ ("Marsh") },
  { "ford", N_ ("Ford") },
  { NULL, NULL },
};

const ChbTerm chb_band_targets[] = {
  { "a", N_ ("Unit A") },    { "b", N_ ("Unit B") }, { "c", N_ ("Unit C") }, { "d", N_ ("Unit D") },
  { "e", N_ ("Unit E") },    { "f", N_ ("Unit F") }, { "g", N_ ("Unit G") }, { "h", N_ ("Unit H") },
  { "j", N_ ("Unit J") },    { "k", N_ ("Unit K") }, { "l", N_ ("Unit L") }, { "m", N_ ("Unit M") },
  { "n", N_ ("Unit N") },    { "p", N_ ("Unit P") }, { "q", N_ ("Unit Q") }, { "r", N_ ("Unit R") },
  { "none", N_ ("Nobody") }, { NULL, NULL },
};

const ChbTerm chb_formations[] = {
  { "line", N_ ("in line") },
  { "column", N_ ("in column") },
  { "square", N_ ("in square") },
  { NULL, NULL },
};

const ChbTerm chb_band_gaits[] = {
  { "walk", N_ ("at a walk") },
  { "canter", N_ ("at a canter") },
  { "gallop", N_ ("at a gallop") },
  { NULL, NULL },
};

static const ChbTerm orders[] = {
  { "stand", N_ ("Stand") },
  { "advance", N_ ("Advance up to {1}″") },
  { "left", N_ ("Wheel left up to {2}°") },
  { "right", N_ ("Wheel right up to {3}°") },
  { "manoeuvre", N_ ("Manoeuvre…") },
  { NULL, NULL },
};

static const ChbTerm drills[] = {
  { "none", N_ ("Stand") },
  { "face-left", N_ ("Face left") },
  { "face-right", N_ ("Face right") },
  { "face-rear", N_ ("Face the rear") },
  { "step-left", N_ ("Side-step left") },
  { "step-right", N_ ("Side-step right") },
  { "line", N_ ("Form line") },
  { "column", N_ ("Form column") },
  { "square", N_ ("Form square") },
  { NULL, NULL },
};

#define PHRASE(code) CHB_OWN (CHB_CHAINMAIL_##code)
#define CHOICE(terms) .options = (terms), .costless = TRUE
#define SHOT_SUM N_ ("{2} × 2d6, killing on {3} or more: range {4}″, armour class {5}")

const ChbPhrase chb_chainmail_phrases[] = {
  PHRASE (DEPLOYMENT) = { "deployment", N_ ("The armies draw up"), .tone = CHB_TONE_HEADING },
  PHRASE (TURN) = { "turn", N_ ("Turn {0}"), .tone = CHB_TONE_HEADING },
  PHRASE (SHOW) = { "u", "{0:band}", .tone = CHB_TONE_UNTOLD },
  PHRASE (SHOW_PATCH) = { "patch", "{0}", .tone = CHB_TONE_UNTOLD },
  PHRASE (RAISED) = { "raised", N_ ("{0:band}: {1}, {2:quality}[, with {3:bows}].") },
  PHRASE (ARMY) = { "army", N_ ("{who} brings {0} points to the field.") },
  PHRASE (AMBUSH) = { "ambush", N_ ("{0:band} lie in ambush in the woods.") },
  PHRASE (JOINS) = { "joins", N_ ("{0:man} is with {1:band}.") },
  PHRASE (INITIATIVE) = { "initiative", N_ ("Initiative"), N_ ("the higher roll chooses who moves first") },
  PHRASE (WHO_FIRST) = { "who-first", N_ ("The initiative is won"), CHOICE (chb_move_order) },
  PHRASE (GOES_FIRST) = { "first", N_ ("{who} moves first."), .slight = TRUE },

  PHRASE (CHARGE) = { "charge", N_ ("Whom {0:band} charge"), N_ ("they reach {1}″"),
                      CHOICE (chb_band_targets) },
  PHRASE (CHARGES) = { "charges", N_ ("{0:band} charge {1:band} from {2}″.") },
  PHRASE (CHARGE_FAILS) = { "charge-fails", N_ ("The charge of {0:band} on {1:band} comes to nothing.") },
  PHRASE (ORDER) = { "order", N_ ("Order for {0:band}"), CHOICE (orders) },
  PHRASE (DEGREES) = { "degrees", N_ ("Degrees that {0:band} wheel"),
                       N_ ("up to {2}°; a wheel uses up twice the outer corner’s distance"),
                       .measured = TRUE },
  PHRASE (INCHES) = { "inches", N_ ("Inches that {0:band} advance"),
                      N_ ("up to {2}″[; after a gallop, less than {1}″ counts as that]"), .measured = TRUE },
  PHRASE (DRILL) = { "drill", N_ ("Manoeuvre of {0:band}"),
                     N_ ("facing the rear and forming square take two turns"), CHOICE (drills) },
  PHRASE (WHEELS_LEFT) = { "left", N_ ("{0:band} wheel {1}° to the left."), .slight = TRUE },
  PHRASE (WHEELS_RIGHT) = { "right", N_ ("{0:band} wheel {1}° to the right."), .slight = TRUE },
  PHRASE (ADVANCES) = { "advances", N_ ("{0:band} advance {1}″."), .slight = TRUE },
  PHRASE (RIDES) = { "rides", N_ ("{0:band} ride {1}″ {2:gait}."), .slight = TRUE },
  PHRASE (BEGINS_DRILL) = { "begins", N_ ("{0:band} begin to {1:drill}."), .slight = TRUE },
  PHRASE (DRILLS) = { "drills", N_ ("{0:band} {1:drill}."), .slight = TRUE },
  PHRASE (NO_ROOM) = { "no-room", N_ ("{0:band} have no room to {1:drill}."), .slight = TRUE },
  PHRASE (LEAVES) = { "leaves", N_ ("{0:band} leave the field."), .tone = CHB_TONE_GRAVE },

  PHRASE (AIM) = { "target", N_ ("Whom {0:band} shoot at"), CHOICE (chb_band_targets) },
  PHRASE (SPLIT_MOVE) = { "split-move", N_ ("Whom {0:band} shoot at in mid-move"),
                          CHOICE (chb_band_targets) },
  PHRASE (PASS_THROUGH) = { "pass-through", N_ ("Whom {0:band} shoot at in passing"),
                            N_ ("it spends a shot, and they cannot move this turn"),
                            CHOICE (chb_band_targets) },
  PHRASE (SPANNING) = { "spanning", N_ ("Whether {0:band} span their crossbows in time"),
                        N_ ("they must beat the enemy’s die") },
  PHRASE (UNSPANNED) = { "unspanned", N_ ("{0:band} have marched too far to span their crossbows.") },
  PHRASE (SHOTS) = { "shots", N_ ("Kills by {0:band} on {1:band}"), SHOT_SUM },
  PHRASE (SHOTS_AT_MOUNTS) = { "shots-at-mounts", N_ ("Kills by {0:band} on the mounts of {1:band}"),
                               SHOT_SUM },
  PHRASE (SHOT_AT_KNIGHT) = { "shot-at-knight", N_ ("A shot from {0:band} at {1:man}"), SHOT_SUM },
  PHRASE (VOLLEY) = { "volley", N_ ("{0:band} shoot at {1:band} from {3}″, and bring down {2}.") },
  PHRASE (INDIRECT_VOLLEY) = { "indirect",
                               N_ ("{0:band} shoot overhead at {1:band} from {3}″, and bring down {2}.") },

  PHRASE (CAUGHT) = { "caught", N_ ("{0:band} are caught in a manoeuvre"),
                      N_ ("they are flanked unless they beat the enemy’s die") },
  PHRASE (FLANKS) = { "flanks", N_ ("{0:band} take {1:band} in the flank.") },
  PHRASE (BLOWS) = { "blows", N_ ("Kills by {0:band} on {1:band}"),
                     N_ ("{2}d6 for a rank of {4}: count those that show {3} or more") },
  PHRASE (MELEE) = { "melee", N_ ("In the melee {0:band} lose {2}, and {1:band} lose {3}.") },
  PHRASE (DESTROYED) = { "destroyed", N_ ("{0:band} are cut down to the last man."), .tone = CHB_TONE_GRAVE },
  PHRASE (AFTER_MELEE) = { "after-melee", N_ ("Morale after the melee"),
                           N_ ("times {0}, the difference in losses") },
  PHRASE (TOTALS) = { "totals", N_ ("Morale after the melee is {0} for {who}, against {1}. {2:recoil}") },
  PHRASE (RECOILS) = { "recoils", N_ ("{0:band} give {1}″ of ground.") },
  PHRASE (SURRENDERS) = { "surrenders", N_ ("{0:band} surrender."), .tone = CHB_TONE_GRAVE },
  PHRASE (MORALE) = { "morale", N_ ("Morale of {0:band}"), N_ ("{2} of {3} lost; they stay on {1} or more") },
  PHRASE (STANDS_FIRM) = { "firm", N_ ("{0:band} stand firm, with {1} of {2} lost.") },
  PHRASE (ROUTS) = { "routs", N_ ("{0:band} break and flee, with {1} of {2} lost."), .tone = CHB_TONE_GRAVE },

  PHRASE (COMRADE) = { "comrade", N_ ("Whether the loss falls on a comrade"), N_ ("half of Broadsword {1}"),
                       .manned = TRUE, .prompt = CHB_PROMPT_MATTERS },
  PHRASE (SPARED) = { "spared", N_ ("{0:man} wards off the danger, and the man beside {him|her} falls.") },
  PHRASE (FELLED) = { "felled", N_ ("{0:man} is struck down."), .tone = CHB_TONE_GRAVE },
  PHRASE (HORSE_KILLED) = { "horse-shot", N_ ("{0:man} has his horse shot from under him."),
                            .tone = CHB_TONE_GRAVE },
  PHRASE (FATE) = { "fate", N_ ("How bad the wound is"),
                    N_ ("1 is grievous, 2 or 3 serious, and more is minor[; {1:signed} for plate]"),
                    .manned = TRUE, .prompt = CHB_PROMPT_MATTERS },
  PHRASE (POINTS) = { "points", N_ ("Injury Points"), N_ ("[{1:signed} for its severity]"), .manned = TRUE },
  PHRASE (WOUND) = { "hurt", N_ ("{5:man} takes a {2:severity} wound to the {0:place}: {3} IP.") },
  PHRASE (MORTAL) = { "deadly", N_ ("Whether {he|she} lives"), N_ ("Endurance {1}"), .manned = TRUE,
                      .prompt = CHB_PROMPT_VITAL },
  PHRASE (KILLED) = { "slain", N_ ("{0:man} is slain."), .tone = CHB_TONE_GRAVE },
  PHRASE (FLIGHT) = { "flight", N_ ("Getting away from the rout"), N_ ("Riding, if {he|she} is mounted"),
                      .manned = TRUE, .prompt = CHB_PROMPT_MATTERS },
  PHRASE (ESCAPES) = { "escapes", N_ ("{0:man} gets away.") },
  PHRASE (TAKEN) = { "taken", N_ ("{0:man} is taken prisoner."), .tone = CHB_TONE_GRAVE },
  PHRASE (TAKEN_BY) = { "taken-by", N_ ("{0:man} is taken by {1:man}."), .tone = CHB_TONE_GRAVE },
  PHRASE (RENOWN) = { "renown", N_ ("{0:man}: renown {1:signed}."), .slight = TRUE },

  PHRASE (WON) = { "won", N_ ("{who} holds the field, with {0} of its {1} points against {2} of {3}."),
                   .tone = CHB_TONE_GRAVE },
  PHRASE (NEITHER) = { "neither", N_ ("The sides draw off, with {0} of {1} points and {2} of {3}."),
                       .tone = CHB_TONE_GRAVE },
  { NULL },
};

char *
chb_chainmail_describe_figure (const char *form, int figure)
{
  static const struct
  {
    const char *form;
    const ChbTerm *terms;
  } words[] = { { ":quality", chb_qualities },
                { ":bows", chb_missiles },
                { ":gait", chb_band_gaits },
                { ":drill", drills } };
  int band = chb_badge_band (figure);

  if (g_str_has_prefix (form, ":band") && band != CHB_NO_BAND)
    /* Translators: a troop type and a unit's letter, as in "Heavy Horse A" */
    return g_strdup_printf (C_ ("unit", "%s %s"), chb_terms_label (chb_troops, figure / CHB_N_BANDS),
                            chb_unit_letters[band].label);
  if (g_str_has_prefix (form, ":recoil"))
    return g_strdup (chb_terms_label (chb_recoils, figure));
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_has_prefix (form, words[i].form))
      return chb_terms_label_within (words[i].terms, figure);
  return NULL;
}
