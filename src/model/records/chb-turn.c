#include "model/records/chb-turn.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_BOUT),
  { CHB_FIELD (ChbTurn, state, "state", CODES, NULL), .required = TRUE },
  { CHB_FIELD (ChbTurn, lines, "lines", CODES, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbTurn, chb_turn, .element = "turn")
