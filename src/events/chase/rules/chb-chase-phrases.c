#include <glib/gi18n-lib.h>

#include "events/chase/rules/chb-chase.h"

static const ChbTerm orders[] = {
  { "automatic", N_ ("Automatic") }, { "to", N_ ("To a square…") },    { "straight-on", N_ ("Straight on") },
  { "end", N_ ("End the move") },    { "gait", N_ ("Change gait…") },  { "emergency", N_ ("Emergency…") },
  { "turn", N_ ("Turn about") },     { "open", N_ ("Open the gate") }, { "shut", N_ ("Shut the gate") },
  { "remount", N_ ("Remount") },     { "shoot", N_ ("Shoot") },        { NULL, NULL },
};

static const ChbTerm changes[] = {
  { "stop", N_ ("Stop: {1} MP") },     { "walk", N_ ("Walk: {2} MP") },
  { "trot", N_ ("Trot: {3} MP") },     { "canter", N_ ("Canter: {4} MP") },
  { "gallop", N_ ("Gallop: {5} MP") }, { "stop-and-turn", N_ ("Stop and turn: {1} + 1 MP") },
  { "none", N_ ("No change") },        { NULL, NULL },
};

static const ChbTerm splits[] = {
  { "1", N_ ("One attacks") },  { "2", N_ ("Two attack") },
  { "3", N_ ("Three attack") }, { "4", N_ ("Four attack") },
  { "5", N_ ("Five attack") },  { "6", N_ ("Six attack") },
  { "0", N_ ("All defend") },   { NULL, NULL },
};

static const ChbTerm riders[] = {
  { "1", "{1:man}" }, { "2", "{2:man}" }, { "3", "{3:man}" },
  { "4", "{4:man}" }, { "5", "{5:man}" }, { NULL, NULL },
};

static const ChbTerm paces[] = {
  { "halt", N_ ("at the halt") },
  { "walk", N_ ("at a walk") },
  { "trot", N_ ("at a trot") },
  { "canter", N_ ("at a canter") },
  { "gallop", N_ ("at a gallop") },
  { "foot", N_ ("on foot") },
  { NULL, NULL },
};

/* Alone at the start of a sentence, alone within one, and with a number. */
static const char *const folk_names[CHB_N_FOLK][3] = {
  [CHB_FOLK_LADY] = { N_ ("The Lady"), N_ ("the Lady") },
  [CHB_FOLK_MAID] = { N_ ("The Maid"), N_ ("the Maid"), N_ ("Maid %d") },
  [CHB_FOLK_LORD] = { N_ ("The Lord"), N_ ("the Lord") },
  [CHB_FOLK_MAN_AT_ARMS] = { NULL, NULL, N_ ("Man-at-arms %d") },
  [CHB_FOLK_SCOUT] = { NULL, NULL, N_ ("Scout %d") },
  [CHB_FOLK_PRIEST] = { N_ ("The Priest"), N_ ("the Priest"), N_ ("Priest %d") },
  [CHB_FOLK_OUTLAW] = { NULL, NULL, N_ ("Outlaw %d") },
  [CHB_FOLK_OUTLAW_CHIEF] = { N_ ("The Outlaw Chief"), N_ ("the Outlaw Chief") },
};

static char *
name_folk (int badge, gboolean is_within)
{
  int folk = CHB_BADGE_FOLK (badge), number = badge % 100;
  const char *name = folk < CHB_N_FOLK ? folk_names[folk][number > 0 ? 2 : is_within] : NULL;

  return !name ? g_strdup ("?") : number > 0 ? g_strdup_printf (_ (name), number) : g_strdup (_ (name));
}

char *
chb_chase_describe_figure (const char *form, int figure)
{
  if (g_str_has_prefix (form, ":card"))
    return chb_card_describe (figure);
  if (g_str_has_prefix (form, ":pace"))
    return g_strdup (chb_terms_label (paces, figure));
  if (g_str_has_prefix (form, ":square"))
    return chb_square_notation.write (figure);
  if (g_str_has_prefix (form, ":man") && !CHB_BADGE_IS_KNIGHT (figure))
    return name_folk (figure, g_str_has_prefix (form, ":man-within"));
  return NULL;
}

char *
chb_rider_describe (const ChbRider *self)
{
  static const ChbTerm parts[] = { { "quarry", N_ ("hunted") },     { "companion", N_ ("an escort") },
                                   { "helper", N_ ("a helper") },   { "lord", N_ ("leads the pursuit") },
                                   { "pursuer", N_ ("a pursuer") }, { NULL, NULL } };
  static const ChbTerm states[] = { { "absent", N_ ("absent") },
                                    { "up", "" },
                                    { "away", N_ ("got away") },
                                    { "down", N_ ("collapsed") },
                                    { "captive", N_ ("taken prisoner") },
                                    { "dead", N_ ("slain") },
                                    { NULL, NULL } };

  if (self->state != CHB_RIDER_UP)
    return g_strdup (chb_terms_label (states, (int) self->state));
  return g_strjoin (" · ", chb_terms_label (parts, (int) self->part),
                    chb_terms_label (paces, chb_rider_pace (self)), NULL);
}

#define OWN(code) CHB_OWN (CHB_CHASE_##code)
#define MANNED .manned = TRUE
#define CHOICE(terms) .options = (terms), .costless = TRUE, MANNED
#define GRAVE .tone = CHB_TONE_GRAVE
#define SLIGHT .slight = TRUE
#define UNTOLD "{0}", .tone = CHB_TONE_UNTOLD
#define LIGHT_WOUNDS N_ ("[less {3} for light wounds]")

const ChbPhrase chb_chase_phrases[] = {
  OWN (START) = { "start", N_ ("The start"), .tone = CHB_TONE_HEADING },
  OWN (NEXT_CARD) = { "card", N_ ("Card {0}"), .tone = CHB_TONE_HEADING },
  OWN (SHOW_LANDMARK) = { "l", UNTOLD },
  OWN (SHOW_RIDER) = { "r", UNTOLD },
  OWN (SHOW_POSE) = { "p", UNTOLD },
  OWN (SHOW_WHEEL) = { "w", UNTOLD },
  OWN (FLEES) = { "flees", N_ ("{0:man} sets out from {1:square} for the east edge[, with {2} more].") },
  OWN (FOLLOWS) = { "follows", N_ ("{0:man} takes up the pursuit from {1:square}[, with {2} more].") },

  OWN (DRAW) = { "draw", N_ ("The next card"), N_ ("Black moves the quarry’s side, and red the pursuers"),
                 .notation = &chb_card_notation, MANNED },
  OWN (DRAWN) = { "drawn", N_ ("{0:card}: {1} MP."), SLIGHT },
  OWN (IGNORED) = { "ignored", N_ ("{0:card}: it goes back, for the quarry’s head start."), SLIGHT },
  OWN (JOKER) = { "joker", N_ ("{0:card}: it goes back, and the whole pack is shuffled."), SLIGHT },
  OWN (HOW_MANY) = { "how-many", N_ ("How many come") },
  OWN (PURSUER_KIND) = { "pursuer", N_ ("What kind of pursuer"),
                         N_ ("1–3 a man-at-arms on foot, 4 a scout, 5–6 a mounted man-at-arms") },
  OWN (HELPER_KIND) = { "helper", N_ ("What kind of helpers"),
                        N_ ("1 men-at-arms, 2–5 outlaws, 6 their chief") },
  OWN (WHERE_FROM) = { "whence", N_ ("Where they appear"), N_ ("1–4 at an edge, 5–6 in a wood") },
  OWN (WHICH_WOOD) = { "wood", N_ ("Which wood"), N_ ("in the order of the set-up") },
  OWN (WHICH_EDGE) = { "edge", N_ ("Which edge"), N_ ("1 north, 2 east, 3 south, 4 west") },
  OWN (WHERE_ALONG) = { "along", N_ ("Where along the edge") },
  OWN (RIDES_IN) = { "rides-in", N_ ("{0:man} rides in at {1:square} to join the pursuit.") },
  OWN (WALKS_IN) = { "walks-in", N_ ("{0:man} appears on foot at {1:square} ({who}).") },
  OWN (BOWMAN_IN) = { "bowman-in", N_ ("{0:man} appears with a bow at {1:square} ({who}).") },
  OWN (NO_ROOM) = { "no-room", N_ ("Nobody else comes."), SLIGHT },
  OWN (WHICH_GROUP) = { "which", N_ ("Which group moves"), N_ ("1 is {0:man-within}, 2 is {1:man-within}") },
  OWN (GROUP) = { "g", N_ ("Group {1}: {0:man-within}[ and {2} more]."), .tone = CHB_TONE_ARITHMETIC },

  OWN (MOVE) = { "mp", N_ ("{0:man} has {1} MP {4:pace}[: {2} + {3}]."), .tone = CHB_TONE_ARITHMETIC },
  OWN (ORDERS) = { "orders", N_ ("Move of {0:man-within}: {1:halves} MP {2:pace}"),
                   N_ ("Press a square on the map.[ Leaving the fight costs {4:halves} MP.]"),
                   CHOICE (orders), .routine = TRUE },
  OWN (WHITHER) = { "to", N_ ("Where {0:man-within} goes"), N_ ("{1:halves} MP {2:pace}"),
                    .notation = &chb_square_notation, MANNED },
  OWN (NEW_GAIT) = { "new-gait", N_ ("New gait of {0:man-within}"), N_ ("Slowing risks a fall"),
                     CHOICE (changes) },
  OWN (EMERGENCY) = { "emergency", N_ ("Emergency change of {0:man-within}"),
                      N_ ("Each risks a fall, and a stop needs room"), CHOICE (changes) },
  OWN (CHANGES) = { "changes", N_ ("{0:man} pays {2} MP to go on {1:pace}[, and gains {3}]."), SLIGHT },
  OWN (WRENCHES) = { "wrenches",
                     N_ ("{0:man} forces the horse to go on {1:pace}, for {2} MP[, and gains {3}].") },
  OWN (PULLS_UP) = { "pulls-up", N_ ("{0:man} hauls on the reins, for {2} MP.") },
  OWN (RISK) = { "risk", N_ ("Risk throw of {0:man-within}"), N_ ("needs {2} or more[, being at {1:signed}]"),
                 MANNED, .prompt = CHB_PROMPT_MATTERS },
  OWN (TURNS_ABOUT) = { "turns", N_ ("{0:man} turns about."), SLIGHT },
  OWN (JUMP) = { "jump", N_ ("Jump of {0:man-within}"), N_ ("needs {1} or more {2:pace}"), MANNED,
                 .prompt = CHB_PROMPT_MATTERS },
  OWN (CLEARS_HEDGE) = { "hedge", N_ ("{0:man} clears the hedge.") },
  OWN (CLEARS_WALL) = { "wall", N_ ("{0:man} clears the wall.") },
  OWN (CLEARS_GATE) = { "gate", N_ ("{0:man} clears the gate.") },
  OWN (WOODS) = { "woods", N_ ("Ride of {0:man-within} through the trees"), N_ ("needs {1} or more {2:pace}"),
                  MANNED, .prompt = CHB_PROMPT_MATTERS },
  OWN (WHO_FALLS) = { "who-falls", N_ ("Who falls"), N_ ("1–3 the rider, 4–6 the horse too"), MANNED },
  OWN (OPENS) = { "opens", N_ ("{0:man} opens the gate.") },
  OWN (SHUTS) = { "shuts", N_ ("{0:man} shuts the gate.") },
  OWN (AT_THE_EDGE) = { "at-edge", N_ ("{0:man} reins in at the edge of the table."), SLIGHT },
  OWN (THROWN) = { "thrown", N_ ("{0:man} is thrown from the saddle."), GRAVE },
  OWN (REFUSED) = { "refused", N_ ("{0:man} falls at the jump."), GRAVE },
  OWN (SWEPT_OFF) = { "swept", N_ ("{0:man} is swept off by a branch."), GRAVE },
  OWN (HORSE_FALLS) = { "horse-falls", N_ ("{0:man} comes down among the trees, horse and all."), GRAVE },
  OWN (CRASHES) = { "crashes", N_ ("{0:man} has no room to stop, and falls."), GRAVE },
  OWN (SHOT_DOWN) = { "shot-down", N_ ("{0:man} goes down with the horse."), GRAVE },
  OWN (REMOUNTS) = { "remounts", N_ ("{0:man} remounts.") },
  OWN (BREAKS_OFF) = { "breaks-off", N_ ("{0:man} breaks away from the fight.") },
  OWN (MOVED) = { "m", N_ ("{0:man} goes {1:halves}″ {2:pace}, to {3:square}."), SLIGHT },
  OWN (GETS_AWAY) = { "away", N_ ("{0:man} crosses the east edge, and is safe."), GRAVE },
  OWN (DECLARE) = { "declare", N_ ("Gait of {0:man-within} for the next card"), CHOICE (chb_gaits) },

  OWN (SPLIT) = { "split", N_ ("Whether {0:man-within} sends a man off"), N_ ("on {1} or more"), MANNED },
  OWN (SENDS) = { "sends", N_ ("{0:man} sends {1:man-within} off to search.") },
  OWN (STEER) = { "steer", N_ ("Course of {0:man-within}"), N_ ("1 left, 2–5 straight on, 6 right"), MANNED },
  OWN (SPOT) = { "spot", N_ ("Lookout of {0:man-within}"), N_ ("spots on {1} or more"), MANNED },
  OWN (SPOTS) = { "spots", N_ ("{0:man} spots {1:man-within}, {2:halves}″ away.") },
  OWN (LOSES_SIGHT) = { "loses-sight", N_ ("{0:man} loses sight of the quarry.") },
  OWN (SHOUT) = { "shout", N_ ("Shout of {0:man-within}"), N_ ("the inches that it carries"), MANNED },
  OWN (HEARS) = { "hears", N_ ("{0:man} hears {1:man-within} shout."), SLIGHT },
  OWN (UNHEARD) = { "unheard", N_ ("{0:man} shouts, but nobody hears."), SLIGHT },

  OWN (FOE) = { "foe", N_ ("Whom {0:man-within} fights"), CHOICE (riders) },
  OWN (FIGHTS) = { "fights", N_ ("{0:man} trades blows with {1:man-within}.") },
  OWN (DIVIDE) = { "divide", N_ ("Fight dice of {0:man-within}"), N_ ("Those that do not attack defend"),
                   CHOICE (splits) },
  OWN (ATTACK_DICE) = { "attack-dice", N_ ("How many dice of {0:man-within} attack"),
                        N_ ("each of {1} at even odds; the rest defend"), MANNED },
  OWN (ATTACK) = { "attack", N_ ("Attack die {1} of {0:man-within}"), LIGHT_WOUNDS, MANNED,
                   .prompt = CHB_PROMPT_MATTERS },
  OWN (DEFEND) = { "defend", N_ ("Defence die {1} of {0:man-within}"), LIGHT_WOUNDS, MANNED,
                   .prompt = CHB_PROMPT_MATTERS },
  OWN (HITS) = { "hits", N_ ("Hits: {2} on {0:man-within}, {3} on {1:man-within}."), SLIGHT },
  OWN (PARRIED) = { "parried", N_ ("No blow lands.") },
  OWN (MARK) = { "mark", N_ ("Whom {0:man-within} shoots at"), CHOICE (riders) },
  OWN (BOW) = { "bow", N_ ("Shot of {0:man-within} at {1:man-within}"), N_ ("hits on {2} or more"), MANNED,
                .prompt = CHB_PROMPT_MATTERS },
  OWN (MISSES) = { "misses", N_ ("{0:man} shoots at {1:man-within}, and the arrow falls short.") },
  OWN (MAN_OR_HORSE) = { "man-or-horse", N_ ("What the arrow strikes"), N_ ("1–3 the rider, 4–6 the horse"),
                         MANNED },
  OWN (SHOOTS) = { "shoots", N_ ("{0:man} shoots {1:man-within} at {2}″.") },
  OWN (SHOOTS_HORSE) = { "shoots-horse", N_ ("{0:man} shoots the horse of {1:man-within} at {2}″.") },
  OWN (HORSE) = { "horse", N_ ("Harm to the horse of {0:man-within}"), N_ ("1–2 lost, 3–4 lamed, 5–6 sound"),
                  MANNED },
  OWN (HORSE_LOST) = { "horse-lost", N_ ("The horse of {0:man-within} is killed."), GRAVE },
  OWN (HORSE_LAMED) = { "lamed", N_ ("The horse of {0:man-within} is lamed, and can only trot."), GRAVE },
  OWN (HORSE_SOUND) = { "sound", N_ ("The horse is still sound.") },
  OWN (HARM) = { "harm", N_ ("Wound of {0:man-within}"),
                 N_ ("[{1:signed} for armour; ]1–2 killed, 3–4 serious, 5 or more light"), MANNED,
                 .prompt = CHB_PROMPT_MATTERS },
  OWN (FALL_HARM) = { "fall-harm", N_ ("Fall of {0:man-within}"),
                      N_ ("[{1:signed} for the gait; ]1–2 killed, 3–4 serious, 5–6 light, 7 or more unhurt"),
                      MANNED, .prompt = CHB_PROMPT_MATTERS },
  OWN (UNHURT) = { "no-harm", N_ ("{0:man} is unhurt.") },
  OWN (LIGHT) = { "light", N_ ("{0:man} is lightly wounded.") },
  OWN (SERIOUS) = { "serious", N_ ("{0:man} is seriously wounded."), GRAVE },
  OWN (POINTS) = { "points", N_ ("Injury Points"), N_ ("[{1} are added]"), MANNED },
  OWN (WOUND) = { "hurt", N_ ("{5:man} is wounded in the {0:place}: {2:severity}, {3} IP."), GRAVE,
                  .stored_order = (const int[]){ 5, 0, 1, 2, 3, 4 } },
  OWN (MORTAL) = { "survive", N_ ("Surviving a mortal wound"), N_ ("dies on more than Endurance {1}"), MANNED,
                   .prompt = CHB_PROMPT_VITAL },
  OWN (COLLAPSES) = { "collapses", N_ ("{0:man} collapses."), GRAVE },
  OWN (KILLED) = { "slain", N_ ("{0:man} is killed."), GRAVE },

  OWN (SEIZES) = { "seizes", N_ ("{0:man} seizes {1:man-within}, who is on foot."), GRAVE },
  OWN (OUTLASTS) = { "outlasts", N_ ("Night falls, and {0:man-within} is still free."), GRAVE },
  OWN (TAKEN) = { "taken", N_ ("{0:man} is taken prisoner."), GRAVE },
  { NULL },
};
