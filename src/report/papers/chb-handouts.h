/* Which papers a record can have, and their wording. */
#pragma once

#include "report/papers/chb-handout.h"

typedef enum
{
  CHB_HANDOUT_BOND,
  CHB_HANDOUT_RECEIPT,
  CHB_HANDOUT_DEMAND,
  CHB_HANDOUT_CHALLENGE,
  CHB_HANDOUT_INVITATION,
  CHB_HANDOUT_CERTIFICATE,
  CHB_N_HANDOUT_KINDS
} ChbHandoutKind;

extern const ChbTerm chb_handout_kinds[];

/* A bit for each ChbHandoutKind. @record may be of any kind, or NULL. */
guint chb_handouts_of (gconstpointer record);
/* NULL unless it has that one. Only an invitation to a tournament heeds @guest, who may be NULL. */
ChbHandout *chb_word_handout (ChbHandoutKind kind, gconstpointer record, const ChbKnight *guest);
