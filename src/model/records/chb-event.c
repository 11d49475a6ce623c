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

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_TOURNAMENT),
  { CHB_FIELD (ChbEvent, kind, "kind", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbEvent, stage, "stage", ENUM, NULL), .terms = chb_stages, .required = TRUE },
  { CHB_FIELD (ChbEvent, draws, "draws", INT, NULL), .min = 0, .max = 999999 },
  { CHB_FIELD (ChbEvent, automatic, "automatic", BOOL, N_ ("Roll for player characters")) },
  { CHB_FIELD (ChbEvent, armoured, "armoured", BOOL, N_ ("Armour is worn in events on foot")) },
  { CHB_FIELD (ChbEvent, wind, "wind", ENUM, N_ ("Wind, for archers")), .terms = winds },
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
