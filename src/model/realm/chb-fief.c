#include "model/realm/chb-fief.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  { CHB_FIELD (ChbFief, name, "name", LINE, N_ ("Name")), .required = TRUE },
  { CHB_FIELD (ChbFief, seat, "seat", LINE, N_ ("Seat")) },
  { CHB_FIELD (ChbFief, arms, "arms", KEY, NULL) },
  { CHB_FIELD (ChbFief, rank, "rank", ENUM, NULL), .terms = chb_ranks, .initial = CHB_RANK_LANDED,
    .required = TRUE },
  { CHB_FIELD (ChbFief, keeper, "keeper", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbFief, chb_fief, .element = "fief", .section = "fiefs")
