#include "model/records/chb-event.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_stages[] = {
  { "open", N_ ("Open for entries") },
  { "drawn", N_ ("Under way") },
  { "finished", N_ ("Finished") },
  { NULL, NULL },
};

static const ChbTerm winds[] = {
  { "day", N_ ("The day’s") }, { "0", N_ ("None") },    { "1", N_ ("Force 1") }, { "2", N_ ("Force 2") },
  { "3", N_ ("Force 3") },     { "4", N_ ("Force 4") }, { NULL, NULL },
};

const ChbTerm chb_stake_kinds[] = {
  { "none", N_ ("Honour alone") },
  { "coin", N_ ("Coin") },
  { "harness", N_ ("Horse and armour") },
  { "ransom", N_ ("A ransom by the scale") },
  { "matter", N_ ("A matter to be decided") },
  { NULL, NULL },
};

static const ChbTerm prize_kinds[] = {
  { "usual", NULL }, { "coin", NULL }, { "gear", NULL }, { NULL, NULL }
};

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_TOURNAMENT),
  { CHB_FIELD (ChbEvent, kind, "kind", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbEvent, stage, "stage", ENUM, NULL), .terms = chb_stages, .required = TRUE },
  { CHB_FIELD (ChbEvent, draws, "draws", INT, NULL), .min = 0, .max = 999999 },
  { CHB_FIELD (ChbEvent, automatic, "automatic", BOOL, N_ ("Roll for player characters")) },
  { CHB_FIELD (ChbEvent, armoured, "armoured", BOOL, N_ ("Armour is worn in events on foot")) },
  { CHB_FIELD (ChbEvent, wind, "wind", ENUM, N_ ("Wind, for archers")), .terms = winds },
  { CHB_FIELD (ChbEvent, all_play_all, "all-play-all", BOOL, NULL) },
  { CHB_FIELD (ChbEvent, prize.kind, "prize", ENUM, NULL), .terms = prize_kinds },
  { CHB_FIELD (ChbEvent, prize.worth, "prize-worth", MONEY, NULL) },
  { CHB_FIELD (ChbEvent, prize.gear, "prize-gear", KEY, NULL) },
  { CHB_FIELD (ChbEvent, prize.name, "prize-name", LINE, NULL) },
  { CHB_FIELD (ChbEvent, terms.form, "form", ENUM, NULL), .terms = chb_duel_forms },
  { CHB_FIELD (ChbEvent, terms.arms, "arms", ENUM, NULL), .terms = chb_duel_arms },
  { CHB_FIELD (ChbEvent, terms.until, "until", ENUM, NULL), .terms = chb_duel_ends },
  { CHB_FIELD (ChbEvent, terms.courses, "courses", INT, NULL), .max = CHB_MOST_COURSES },
  { CHB_FIELD (ChbEvent, stake.kind, "stake", ENUM, NULL), .terms = chb_stake_kinds },
  { CHB_FIELD (ChbEvent, stake.coin, "stake-coin", MONEY, NULL) },
  { CHB_FIELD (ChbEvent, stake.matter, "matter", LINE, NULL) },
  { CHB_FIELD (ChbEvent, days, "days", INT, NULL), .min = 1, .max = CHB_LONGEST_PAS, .initial = 1 },
  { CHB_FIELD (ChbEvent, side_names[CHB_SIDE_A], "a-name", LINE, NULL) },
  { CHB_FIELD (ChbEvent, side_names[CHB_SIDE_B], "b-name", LINE, NULL) },
  { CHB_FIELD (ChbEvent, commanders[CHB_SIDE_A], "a-commander", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbEvent, commanders[CHB_SIDE_B], "b-commander", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbEvent, setup, "setup", CODES, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbEvent, chb_event, .element = "event")
