#include "model/chb-event.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_stages[] = {
  { "open", N_ ("Open for entries") },
  { "drawn", N_ ("Under way") },
  { "finished", N_ ("Finished") },
  { NULL, NULL },
};

static const ChbField fields[] = {
  CHB_PARENT_FIELD ("t"),
  { CHB_FIELD (ChbEvent, kind, "kind", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbEvent, stage, "stage", ENUM, NULL), .terms = chb_stages, .required = TRUE },
  { CHB_FIELD (ChbEvent, draws, "draws", INT, NULL), .min = 0, .max = 999999 },
  { CHB_FIELD (ChbEvent, automatic, "automatic", BOOL, N_ ("Roll for player characters")) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbEvent, chb_event, .element = "event")
