#include <glib/gi18n-lib.h>

#include "events/heroes/rules/chb-heroes.h"

#define HIS_OWN .costless = TRUE, .manned = TRUE
#define TACTICS_SUM                                                                                          \
  N_ ("value {1:total}: Tactics and IQ {1:halves}[, rage {2:bonus}][, wounds and tiredness {3:bonus}]")
#define GLORY_SUM                                                                                            \
  N_ ("value {1:total}: Melee, CO and weapon {1:halves}[, position {2:bonus}][, style {3:bonus}][, situation {4:bonus}][, wounds and tiredness {5:bonus}]")
#define SURVIVAL_SUM                                                                                         \
  N_ ("value {1:total}: Combat, ST and armour {1:halves}[, position {2:bonus}][, style {3:bonus}][, losses {4:bonus}][, wounds and tiredness {5:bonus}]")
#define ENDURING_SUM N_ ("value {4:halves}, which must reach {5}")

static const ChbTerm situations[] = {
  { "missiles", N_ ("Missiles only") },
  { "melee", N_ ("Melee") },
  { "charge", N_ ("A charge") },
  { NULL, NULL },
};

static const ChbTerm enemies[] = {
  { "ordinary", N_ ("Ordinary troops") },
  { "veterans", N_ ("Veterans") },
  { NULL, NULL },
};

static const ChbTerm orders[] = {
  { "none", N_ ("No change") },      { "heroic", N_ ("Heroic") },       { "vanguard", N_ ("Vanguard") },
  { "main-body", N_ ("Main body") }, { "protected", N_ ("Protected") }, { NULL, NULL },
};

static const ChbTerm styles[] = {
  { "normal", N_ ("Normal") },
  { "all-out", N_ ("All-out") },
  { "defensive", N_ ("Defensive") },
  { "raging", N_ ("In a rage") },
  { NULL, NULL },
};

static const ChbTerm risks[] = {
  { "1", "1d6−3" },        { "2", "2d6−6" },           { "3", "3d6−9" }, { "4", "4d6−12" },
  { "0", N_ ("No dice") }, { "skip", N_ ("Skip it") }, { NULL, NULL },
};

/* These two go inside a sentence. */
static const ChbTerm grades[] = {
  { "scratch", N_ ("a scratch") },
  { "light", N_ ("a light wound") },
  { "medium", N_ ("a medium wound") },
  { "serious", N_ ("a serious wound") },
  { "critical", N_ ("a critical wound") },
  { "fatal", N_ ("a fatal wound") },
  { NULL, NULL },
};

static const ChbTerm whereabouts[] = {
  { "heroic", N_ ("ahead of the line") },
  { "vanguard", N_ ("in the vanguard") },
  { "main-body", N_ ("in the main body") },
  { "protected", N_ ("behind the line") },
  { NULL, NULL },
};

/* Translators: these follow “… fights well,” */
static const char *const praises[] = { N_ ("and the men around take heart"), N_ ("giving no ground"),
                                       N_ ("in the thick of the press"), N_ ("under the captain’s eye"),
                                       N_ ("and drives back all comers") };

/* Translators: these follow “… does a major feat,” */
static const char *const feats[] = {
  N_ ("cutting down an enemy captain"),      N_ ("tearing a banner from its bearer"),
  N_ ("holding a gap in the line alone"),    N_ ("breaking clean through the enemy’s ranks"),
  N_ ("rallying men who had turned to run"), N_ ("winning back the unit’s standard"),
  N_ ("beating off three foes at once")
};

CHB_NAME_FIGURES (Prospects, man, glory, survival, trade, rage);

static const char *
gloss_style (int style, ChbFigures *figures)
{
  Prospects own = CHB_FIGURES_AS (Prospects, *figures);
  int to_glory = style == CHB_STYLE_NORMAL      ? 0
                 : style == CHB_STYLE_DEFENSIVE ? -own.trade
                 : style == CHB_STYLE_RAGING    ? own.trade + own.rage
                                                : own.trade;

  *figures = *CHB_FIGURES (own.glory + to_glory, own.survival - to_glory);
  if (style == CHB_STYLE_NORMAL)
    return N_ ("Glory {0:halves}, survival {1:halves}\n¼ of tactics to each");
  if (style == CHB_STYLE_DEFENSIVE)
    return N_ ("Glory {0:halves}, survival {1:halves}\n½ of tactics to survival");
  return N_ ("Glory {0:halves}, survival {1:halves}\n½ of tactics to glory");
}

static const int wound_order[CHB_N_FIGURES] = { 5, 2, 0, 1, 3, 4 };

const ChbPhrase chb_heroes_phrases[] = {
  CHB_OWN (CHB_HEROES_MUSTER) = { "muster", N_ ("The armies draw up"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_HEROES_POSTED) = { "posted", N_ ("{0:man} takes a place {1:position}."), .slight = TRUE },
  CHB_OWN (CHB_HEROES_MOVES) = { "moves", N_ ("{0:man} moves to a place {1:position}.") },
  CHB_OWN (CHB_HEROES_TURN) = { "turn", N_ ("Turn {0}"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_HEROES_SITUATION) = { "situation", N_ ("This turn’s fighting"),
                                     N_ ("On 1d6, 1 is missiles, 2 to 4 melee, and 5 or 6 a charge"),
                                     situations },
  CHB_OWN (CHB_HEROES_VETERANS) = { "foe", N_ ("Whom they meet"), .options = enemies, .routine = TRUE },
  CHB_OWN (CHB_HEROES_MISSILES) = { "missiles", N_ ("The lines stand apart, and arrows fall.") },
  CHB_OWN (CHB_HEROES_MELEE) = { "melee", N_ ("The fighting is hand to hand[{0:veterans}].") },
  CHB_OWN (CHB_HEROES_CHARGE) = { "charge", N_ ("The horns sound for a charge[{0:veterans}].") },
  CHB_OWN (CHB_HEROES_OWN_LOSS) = { "own-loss", N_ ("Percent of the heroes’ unit lost"),
                                    N_ ("2d6 − 2, and more in a charge") },
  CHB_OWN (CHB_HEROES_ENEMY_LOSS) = { "enemy-loss", N_ ("Percent of the enemy lost"),
                                      N_ ("2d6 − 2, 1 for each major feat, and more in a charge") },
  CHB_OWN (CHB_HEROES_LOSSES) = { "losses", N_ ("Losses so far: {who} {1}%, {other} {3}%.") },
  CHB_OWN (CHB_HEROES_ORDERS) = { "orders", N_ ("Orders for {0:man}, who is {1:position}"), .options = orders,
                                  .routine = TRUE, .costless = TRUE },
  CHB_OWN (CHB_HEROES_FIGHT_ON_RISK) = { "on-risk", N_ ("Dice to risk on fighting on"), ENDURING_SUM, risks,
                                         HIS_OWN, .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_HEROES_FIGHT_ON) = { "on", N_ ("Fighting on"), ENDURING_SUM, HIS_OWN,
                                    .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_HEROES_FALTERS) = { "falters", N_ ("{0:man} falters, and keeps behind the line.") },
  CHB_OWN (CHB_HEROES_ESCORTS) = { "escorts", N_ ("{0:man} carries a comrade to the rear.") },
  CHB_OWN (CHB_HEROES_STYLE) = { "style", N_ ("Style of fighting"),
                                 N_ ("[Rage takes {4:halves} from tactics]"), styles, .routine = TRUE,
                                 .gloss = gloss_style, HIS_OWN, .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_HEROES_RAGES) = { "rages", N_ ("{0:man} flies into a rage.") },
  CHB_OWN (CHB_HEROES_TACTICS_RISK) = { "tactics-risk", N_ ("Dice to risk on tactics"), TACTICS_SUM, risks,
                                        HIS_OWN, .prompt = CHB_PROMPT_DETAIL },
  CHB_OWN (CHB_HEROES_TACTICS) = { "tactics", N_ ("Tactics"), TACTICS_SUM, HIS_OWN,
                                   .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_HEROES_SHIFT) = { "shift", N_ ("Position"), N_ ("Good tactics allow a move"), chb_positions,
                                 HIS_OWN, .prompt = CHB_PROMPT_AFRESH },
  CHB_OWN (CHB_HEROES_STANDS) = { "stands", N_ ("{0:man} fights {1:position}."), .tone = CHB_TONE_UNTOLD },
  CHB_OWN (CHB_HEROES_RESULT) = { "gives", N_ ("The result is {1:halves}."), .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_HEROES_GLORY_RISK) = { "glory-risk", N_ ("Dice to risk on glory"), GLORY_SUM, risks, HIS_OWN,
                                      .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_HEROES_GLORY) = { "glory", N_ ("Glory"), GLORY_SUM, HIS_OWN, .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_HEROES_POOR) = { "poor", N_ ("{0:man} makes a poor showing.") },
  CHB_OWN (CHB_HEROES_QUIET) = { "quiet", N_ ("{0:man} holds the line, and no more."), .slight = TRUE },
  CHB_OWN (CHB_HEROES_IMPRESSIVE) = { "impresses", N_ ("{0:man} fights well, {1:praise}.") },
  CHB_OWN (CHB_HEROES_FEAT) = { "feat", N_ ("{0:man} does a major feat, {1:feat}."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_SURVIVAL_RISK) = { "survival-risk", N_ ("Dice to risk on survival"), SURVIVAL_SUM,
                                         risks, HIS_OWN, .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_HEROES_SURVIVAL) = { "survival", N_ ("Survival"), SURVIVAL_SUM, HIS_OWN,
                                    .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_HEROES_LOCATION) = { "lands-on", N_ ("Location of {1:grade}"), HIS_OWN },
  CHB_OWN (CHB_HEROES_SHOCK_RISK) = { "shock-risk",
                                      N_ ("Dice to risk on the shock of {1:grade} to the {2:place}"),
                                      ENDURING_SUM, risks, HIS_OWN, .prompt = CHB_PROMPT_DECLARED },
  CHB_OWN (CHB_HEROES_SHOCK) = { "hero-shock", N_ ("Shock of {1:grade} to the {2:place}"), ENDURING_SUM,
                                 HIS_OWN, .prompt = CHB_PROMPT_WITH_FORM },
  CHB_OWN (CHB_HEROES_WORSENS) = { "worsens", N_ ("Shock makes it {1:grade}."), .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_HEROES_POINTS) = { "hero-ip", N_ ("Injury Points"), N_ ("[{1} are added]"), HIS_OWN },
  CHB_OWN (CHB_HEROES_SCRATCH) = { "scratch", N_ ("{5:man} takes {2:grade} to the {0:place}[: {3} IP]."),
                                   .stored_order = wound_order, .tone = CHB_TONE_ARITHMETIC },
  CHB_OWN (CHB_HEROES_WOUND) = { "hurt", N_ ("{5:man} takes {2:grade} to the {0:place}[: {3} IP]."),
                                 .stored_order = wound_order, .slight = TRUE },
  CHB_OWN (CHB_HEROES_GRAVE_WOUND) = { "maimed", N_ ("{5:man} takes {2:grade} to the {0:place}[: {3} IP]."),
                                       .stored_order = wound_order, .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_USELESS) = { "useless", N_ ("The limb will be useless for a week.") },
  CHB_OWN (CHB_HEROES_HORSE) = { "horse", N_ ("The horse’s fate"), N_ ("killed on {1} or less"), HIS_OWN },
  CHB_OWN (CHB_HEROES_HORSE_KILLED) = { "unhorsed", N_ ("The horse of {0:man} is killed."),
                                        .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_DOWN) = { "down", N_ ("{0:man} is down."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_KILLED) = { "slain", N_ ("{0:man} is slain."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_RESCUES) = { "rescues", N_ ("{0:man} cuts a way through, and rescues {1:man}."),
                                   .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_PRISONER) = { "prisoner", N_ ("A prisoner from the feat"), N_ ("taken on {1} or more"),
                                    HIS_OWN, .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_HEROES_TAKES_PRISONER) = { "takes", N_ ("{0:man} takes a knight prisoner."),
                                          .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_DUSK) = { "dusk", N_ ("The end of the day"), .tone = CHB_TONE_HEADING },
  CHB_OWN (CHB_HEROES_BREAKS) = { "breaks", N_ ("{who} broke and fled.") },
  CHB_OWN (CHB_HEROES_WON) = { "won", N_ ("{who} held the field."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_DRAWN) = { "drawn", N_ ("Both sides drew off, with equal losses."),
                                 .tone = CHB_TONE_GRAVE },
  CHB_OWN (CHB_HEROES_RECOVERED) = { "recovered", N_ ("{0:man} is found alive among the fallen.") },
  CHB_OWN (CHB_HEROES_FATE) = { "fate", N_ ("Left on a lost field"),
                                N_ ("slain on {1} or less, and otherwise taken"), HIS_OWN,
                                .prompt = CHB_PROMPT_VITAL },
  CHB_OWN (CHB_HEROES_CAPTURED) = { "captured", N_ ("{0:man} is taken prisoner."), .tone = CHB_TONE_GRAVE },
  CHB_OWN (
      CHB_HEROES_EXPERIENCE) = { "experience", N_ ("{0:man} earns {1:total} in experience."),
                                 N_ ("the result {1:halves}[, feats {2:bonus}][, no poor turn {3:bonus}]"),
                                 .slight = TRUE },
  { 0 },
};

char *
chb_heroes_describe_figure (const char *form, int figure)
{
  if (g_str_has_prefix (form, ":grade"))
    return g_strdup (chb_terms_label (grades, figure));
  if (g_str_has_prefix (form, ":position"))
    return g_strdup (chb_terms_label (whereabouts, figure));
  if (g_str_has_prefix (form, ":praise"))
    return g_strdup (_ (praises[(guint) figure % G_N_ELEMENTS (praises)]));
  if (g_str_has_prefix (form, ":feat"))
    return g_strdup (_ (feats[(guint) figure % G_N_ELEMENTS (feats)]));
  return g_str_has_prefix (form, ":veterans") ? g_strdup (_ (", against veterans")) : NULL;
}
