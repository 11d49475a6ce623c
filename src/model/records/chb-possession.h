/* What horses, armour, weapons and items have in common: each of their structs begins with this. The parent
 * is whoever has the thing: its owner, unless it has a lender. One without a parent has been sold to the
 * outside world. The functions take any of them. */
#pragma once

#include "model/store/chb-campaign.h"

typedef struct
{
  ChbRecord record;

  const char *kind; /* a key of the gear catalogue */
  const char *name; /* its own, if it has one */
  ChbId lender;
} ChbPossession;

#define CHB_POSSESSION_FIELDS                                                                                \
  CHB_PARENT_FIELD (CHB_KIND_KNIGHT),                                                                        \
      { CHB_FIELD (ChbPossession, kind, "kind", KEY, NULL), .required = TRUE },                              \
      { CHB_FIELD (ChbPossession, lender, "lender", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),        \
        .is_unlinked = TRUE },                                                                               \
  {                                                                                                          \
    CHB_FIELD (ChbPossession, name, "name", LINE, N_ ("Name"))                                               \
  }

/* For a ChbRecordInfo: a thing that is lent is open. */
void chb_possession_index (ChbRecord *record, int sign);

ChbKind chb_shelf_kind (ChbShelf shelf);
gboolean chb_is_possession (gconstpointer record);

const ChbGear *chb_possession_gear (gconstpointer possession);
ChbRole chb_possession_role (gconstpointer possession);
/* Its own name, or else the catalogue's. */
const char *chb_possession_title (gconstpointer possession);
/* None of a dead horse, or of a bundle that is all broken. */
int chb_possession_count (gconstpointer possession);
/* Of one. A horse's follows its Initiative and its age. */
ChbMoney chb_possession_price (gconstpointer possession);

/* Worn or carried, rather than stowed in the baggage. A horse always is. */
gboolean chb_possession_is_worn (gconstpointer possession);
/* There is at least one, and it is not stowed. */
gboolean chb_possession_is_at_hand (gconstpointer possession);
/* Within an open change. */
void chb_possession_set_worn (gpointer possession, gboolean worn);
/* Its lender, or else whoever has it; NULL for the outside world. */
gpointer chb_possession_owner (gconstpointer possession);

/* Everything of which @owner has at least one, with what he has borrowed. */
GPtrArray *chb_possessions_of (gconstpointer owner);
GPtrArray *chb_possessions_lent_by (gconstpointer lender);
/* These two pass over what is stowed, but for armour: to own a helm or a surcoat is enough. */
int chb_possessions_count_role (gconstpointer owner, ChbRole role);
/* NULL if he has none. */
gpointer chb_possessions_find_role (gconstpointer owner, ChbRole role);
