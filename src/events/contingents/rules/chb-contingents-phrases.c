#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "events/contingents/rules/chb-contingents-private.h"

static const ChbTerm stand_kinds[] = {
  { "mk", N_ ("Mounted knights") }, { "fk", N_ ("Foot knights") },   { "ma", N_ ("Men-at-arms") },
  { "ta", N_ ("Trained archers") }, { "uf", N_ ("Untrained foot") }, { NULL, NULL },
};

const ChbTerm chb_stand_initials[] = {
  /* Translators: these five are short for mounted knights, foot knights, men-at-arms, trained archers and
   * untrained foot */
  { "mk", N_ ("MK") }, { "fk", N_ ("FK") }, { "ma", N_ ("MA") },
  { "ta", N_ ("TA") }, { "uf", N_ ("UF") }, { NULL, NULL },
};

const ChbTerm chb_contingent_letters[CHB_N_CONTINGENTS + 1] = { { "a", "A" }, { "b", "B" }, { "c", "C" },
                                                                { "d", "D" }, { "e", "E" }, { "f", "F" },
                                                                { "g", "G" }, { "h", "H" } };

const ChbTerm chb_contingent_options[] = {
  { "a", N_ ("Contingent A") },          { "b", N_ ("Contingent B") },      { "c", N_ ("Contingent C") },
  { "d", N_ ("Contingent D") },          { "e", N_ ("Contingent E") },      { "f", N_ ("Contingent F") },
  { "g", N_ ("Contingent G") },          { "h", N_ ("Contingent H") },      { "none", N_ ("No challenge") },
  { "close", N_ ("All these advance") }, { "hold", N_ ("All these hold") }, { NULL, NULL },
};

static const ChbTerm marches[] = {
  { "stay", N_ ("Stay") }, { "forward", N_ ("Forward") }, { "back", N_ ("Back") },
  { "up", N_ ("Up") },     { "down", N_ ("Down") },       { NULL, NULL },
};

static const ChbTerm stand_leaders[] = {
  { "first", "{0:man}" }, { "second", "{1:man}" },
  { "third", "{2:man}" }, { "unled", N_ ("A stand without a leader") },
  { NULL, NULL },
};

#define CHOICE(terms) .options = (terms), .costless = TRUE
#define HIT_SUM N_ ("{3} points against {4}[, skill {5:signed}]; two hits on {2} or less")
#define PRODUCT_SUM N_ ("times {3}: stands {1}[ + hits {2}]")
#define DARING_SUM N_ ("Initiative, held between 50 and 90")

const ChbPhrase chb_contingents_phrases[] = {
  CHB_OWN (CHB_CONTINGENTS_MUSTER) = { "muster", N_ ("The muster"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_CONTINGENTS_HALF_BOUND) = { "bound", N_ ("Bound {0}: {who}"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_CONTINGENTS_SHOW) = { "c", "{0:letter}", .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_CONTINGENTS_SHOW_LEADER) = { "m", "{0:man}", .tone = CHB_TONE_UNTOLD },
  CHB_OWN (
      CHB_CONTINGENTS_KEY) = { "key",
                               N_ ("The stands are of mounted knights (MK), foot knights (FK), men-at-arms (MA), trained archers (TA) and untrained foot (UF). They are lost to Casualty Points (CP).") },
  CHB_OWN (CHB_CONTINGENTS_LEVY) = { "levy", N_ ("Muster of {1:stand} for contingent {0:letter}"),
                                     N_ ("three stands on {2} or less, two on {3} or less, else one") },
  CHB_OWN (CHB_CONTINGENTS_LEVIES) = { "levies", N_ ("Muster rolls of {5:letter}: {0}, {1}, {2}, {3}, {4}."),
                                       .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_CONTINGENTS_FORMS) = { "forms", N_ ("Contingent {0:letter} musters {1:stands}: {2} points.") },
  CHB_OWN (CHB_CONTINGENTS_LEADS) = { "leads", N_ ("{0:man} leads {1:stand} in contingent {2:letter}."),
                                      N_ ("skill {3}[, {4:signed} to hit]") },
  CHB_OWN (CHB_CONTINGENTS_NO_STAND) = { "no-stand",
                                         N_ ("{0:man} finds no stand to lead, and stays behind.") },
  CHB_OWN (CHB_CONTINGENTS_FIRST_MOVE) = { "first", N_ ("First move"), N_ ("the higher roll has it") },
  CHB_OWN (CHB_CONTINGENTS_MOVES_FIRST) = { "moves-first", N_ ("{who} will move first.") },

  CHB_OWN (CHB_CONTINGENTS_CHALLENGER) = { "from", N_ ("Who sends a challenge"),
                                           CHOICE (chb_contingent_options) },
  CHB_OWN (CHB_CONTINGENTS_CHAMPION) = { "champion", N_ ("Who rides out"), CHOICE (stand_leaders) },
  CHB_OWN (CHB_CONTINGENTS_CHALLENGED) = { "against", N_ ("Whom contingent {0:letter} challenges"),
                                           CHOICE (chb_contingent_options) },
  CHB_OWN (CHB_CONTINGENTS_RIDE) = { "ride", N_ ("Riding out of contingent {0:letter}") },
  CHB_OWN (CHB_CONTINGENTS_OWN_RIDE) = { "own-ride", N_ ("Riding out"), DARING_SUM, .manned = TRUE,
                                         .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_CONTINGENTS_HANGS_BACK) = { "hangs-back",
                                           N_ ("The knights of contingent {0:letter} will not ride out.") },
  CHB_OWN (CHB_CONTINGENTS_OWN_HANGS_BACK) = { "own-hangs-back", N_ ("{0:man} will not ride out.") },
  CHB_OWN (
      CHB_CONTINGENTS_RIDES_OUT) = { "rides-out",
                                     N_ ("Knights of contingent {0:letter} ride out and challenge contingent {1:letter}.") },
  CHB_OWN (
      CHB_CONTINGENTS_OWN_RIDES_OUT) = { "own-rides-out",
                                         N_ ("{0:man} rides out of contingent {2:letter} and challenges contingent {1:letter}.") },
  CHB_OWN (CHB_CONTINGENTS_ANSWER) = { "answer", N_ ("Answering for contingent {0:letter}") },
  CHB_OWN (CHB_CONTINGENTS_OWN_ANSWER) = { "own-answer", N_ ("Answering the challenge"), DARING_SUM,
                                           .manned = TRUE, .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_CONTINGENTS_UNANSWERED) = { "unanswered",
                                           N_ ("The knights of contingent {0:letter} fail to answer.") },
  CHB_OWN (CHB_CONTINGENTS_OWN_UNANSWERED) = { "own-unanswered", N_ ("{0:man} fails to answer.") },
  CHB_OWN (CHB_CONTINGENTS_DRAW_STAND) = { "draw", N_ ("Which stand meets the charge"),
                                           N_ ("counting through {0:stands}") },
  CHB_OWN (CHB_CONTINGENTS_MEETS) = { "meets", N_ ("A stand of {1:stand} meets the charge.") },
  CHB_OWN (CHB_CONTINGENTS_OWN_MEETS) = { "own-meets", N_ ("{0:man} meets the charge with {1:stand}.") },

  CHB_OWN (CHB_CONTINGENTS_ORDERS) = { "orders", N_ ("Move one contingent, or all that are left"),
                                       CHOICE (chb_contingent_options) },
  CHB_OWN (CHB_CONTINGENTS_MARCH) = { "march", N_ ("Move of contingent {0:letter}"), CHOICE (marches) },
  CHB_OWN (CHB_CONTINGENTS_MOVED) = { "moved", N_ ("On the march: {0:letters}.") },
  CHB_OWN (CHB_CONTINGENTS_CONTACT) = { "contact", N_ ("Into contact: {0:letters}.") },
  CHB_OWN (CHB_CONTINGENTS_AIM) = { "target", N_ ("Target for the archers of contingent {0:letter}"),
                                    CHOICE (chb_contingent_options) },
  CHB_OWN (CHB_CONTINGENTS_ARROWS) = { "arrows", N_ ("Archers of contingent {0:letter}, at {1:letter}"),
                                       N_ ("two hits on {2} or less") },
  CHB_OWN (CHB_CONTINGENTS_VOLLEY) = { "volley",
                                       N_ ("Arrows from contingent {0:letter} cost {1:letter} {2} CP.") },
  CHB_OWN (CHB_CONTINGENTS_MISSES) = { "misses", N_ ("Arrows from contingent {0:letter} miss {1:letter}.") },

  CHB_OWN (CHB_CONTINGENTS_ATTACK) = { "attack", N_ ("Whom contingent {0:letter} attacks"),
                                       CHOICE (chb_contingent_options) },
  CHB_OWN (CHB_CONTINGENTS_ATTACKS) = { "attacks",
                                        N_ ("Contingent {0:letter} attacks contingent {1:letter}.") },
  CHB_OWN (CHB_CONTINGENTS_HIT) = { "hit", N_ ("Hit roll for {1:stand} of contingent {0:letter}"), HIT_SUM },
  CHB_OWN (CHB_CONTINGENTS_OWN_HIT) = { "own-hit", N_ ("Hit roll"), HIT_SUM, .manned = TRUE,
                                        .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (
      CHB_CONTINGENTS_GROUP) = { "group",
                                 N_ ("A group of {1} points in {0:letter} rolls {3}[, {4}][, {5}] against {2}."),
                                 .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_CONTINGENTS_PRODUCT) = { "product", N_ ("Deciding die of contingent {0:letter}"),
                                        PRODUCT_SUM },
  CHB_OWN (CHB_CONTINGENTS_OWN_PRODUCT) = { "own-product", N_ ("Deciding die"), PRODUCT_SUM, .manned = TRUE,
                                            .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (
      CHB_CONTINGENTS_BEATS) = { "beats",
                                 N_ ("Contingent {0:letter} wins, {2} against {3}. It takes {4} CP, and {1:letter} takes {5}.") },
  CHB_OWN (
      CHB_CONTINGENTS_EVEN) = { "even",
                                N_ ("Neither wins, at {2} each. Contingent {0:letter} takes {4} CP, and {1:letter} takes {5}.") },
  CHB_OWN (CHB_CONTINGENTS_PREVAILS) = { "prevails", N_ ("{0:man} has the better of it.") },
  CHB_OWN (CHB_CONTINGENTS_WORSTED) = { "worsted", N_ ("{0:man} is worsted.") },
  CHB_OWN (CHB_CONTINGENTS_FALLS_BACK) = { "falls-back", N_ ("Contingent {0:letter} falls back.") },

  CHB_OWN (CHB_CONTINGENTS_OWES) = { "owes", N_ ("Contingent {0:letter} has {1} CP to pay."),
                                     .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_CONTINGENTS_REMOVE) = { "remove", N_ ("Which stand contingent {5:letter} loses"),
                                       .options = stand_kinds },
  CHB_OWN (CHB_CONTINGENTS_WHOSE) = { "whose", N_ ("Whose {5:stand} contingent {4:letter} loses"),
                                      CHOICE (stand_leaders) },
  CHB_OWN (CHB_CONTINGENTS_LOSES) = { "loses", N_ ("Contingent {0:letter} has lost {1:stands}.") },
  CHB_OWN (CHB_CONTINGENTS_GONE) = { "gone", N_ ("Nothing is left of contingent {0:letter}."),
                                     .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_CONTINGENTS_STAND_FALLS) = { "stand-falls", N_ ("The stand of {0:man} goes down.") },
  CHB_OWN (CHB_CONTINGENTS_FATE) = { "fate", N_ ("Fate"),
                                     N_ ("1 is grievous, 2 or 3 serious, more is minor[; plate adds {1}]"),
                                     .manned = TRUE, .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_CONTINGENTS_LOCATION) = { "place", N_ ("Location"), .manned = TRUE },
  CHB_OWN (CHB_CONTINGENTS_POINTS) = { "points", N_ ("Injury Points"),
                                       N_ ("[{1} are added][armour takes off {2}]"), .manned = TRUE },
  CHB_OWN (CHB_CONTINGENTS_TURNED) = { "turned",
                                       N_ ("The armour of {5:man} turns a blow to the {0:place}.") },
  CHB_OWN (CHB_CONTINGENTS_WOUND) = { "hurt",
                                      N_ ("{5:man} is wounded in the {0:place}: {2:severity}, {3} IP."),
                                      .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_CONTINGENTS_MORTAL) = { "survive", N_ ("Surviving a grievous wound"), N_ ("Endurance {1}"),
                                       .manned = TRUE, .prompt = CHB_PROMPT_VITAL },
  CHB_OWN (CHB_CONTINGENTS_KILLED) = { "slain", N_ ("{0:man} is killed."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_CONTINGENTS_HORSE_KILLED) = { "horse-slain", N_ ("The horse of {0:man} is killed."),
                                             .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_CONTINGENTS_ESCAPE) = { "escape", N_ ("Riding clear"), N_ ("half of Riding {1}"),
                                       .manned = TRUE, .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_CONTINGENTS_ESCAPES) = { "escapes", N_ ("{0:man} rides clear.") },
  CHB_OWN (CHB_CONTINGENTS_TAKEN) = { "taken", N_ ("{0:man} is taken, and led before the enemy’s commander."),
                                      .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_CONTINGENTS_TAKEN_BY) = { "taken-by", N_ ("{0:man} is taken by {1:man}."),
                                         .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_CONTINGENTS_FREED) = { "freed", N_ ("The victory sets {0:man} free.") },
  CHB_OWN (CHB_CONTINGENTS_RENOWN) = { "renown", N_ ("{0:man}: renown {1:signed}."),
                                       .tone = CHB_TONE_ARITHMETIC },

  CHB_OWN (
      CHB_CONTINGENTS_WON) = { "won",
                               N_ ("{who} held the field, with {0} points left of {1}, against {2} of {3}."),
                               .tone = CHB_TONE_GRAVE },
  CHB_OWN (
      CHB_CONTINGENTS_NEITHER) = { "drawn",
                                   N_ ("The battle is drawn, with {0} points left of {1}, against {2} of {3}."),
                                   .tone = CHB_TONE_GRAVE },
  { 0 },
};

/* "2 MK, 1 TA" */
static char *
describe_stands (int packed)
{
  GString *out = g_string_new (NULL);
  int stands[CHB_N_STAND_KINDS];

  chb_stands_unpack (packed, stands);
  CHB_FOREACH_STAND_KIND (kind)
    if (stands[kind] > 0)
      g_string_append_printf (chb_text_separate (out, ", "), "%d\u00a0%s", stands[kind],
                              chb_terms_label (chb_stand_initials, (int) kind));
  return g_string_free (out, FALSE);
}

char *
chb_contingents_describe_figure (const char *form, int figure)
{
  if (g_str_has_prefix (form, ":letters"))
    return chb_terms_join_labels (chb_contingent_letters, (guint) figure, ", ");
  if (g_str_has_prefix (form, ":letter"))
    return g_strdup (chb_terms_label (chb_contingent_letters, figure));
  if (g_str_has_prefix (form, ":stands"))
    return describe_stands (figure);
  if (g_str_has_prefix (form, ":stand"))
    return chb_terms_label_within (stand_kinds, figure);
  return NULL;
}
