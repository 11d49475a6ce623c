#include "model/tourney/chb-pairing.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_EVENT),
  { CHB_FIELD (ChbPairing, side[CHB_SIDE_A], "a", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { CHB_FIELD (ChbPairing, side[CHB_SIDE_B], "b", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbPairing, chb_pairing, .element = "pairing")
