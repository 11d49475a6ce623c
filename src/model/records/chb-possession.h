/* What horses, armour, weapons and items have in common: each of their structs begins with this. The parent
 * is the owner, and a thing without one has been sold to the outside world. The functions take any of them.
 */
#pragma once

#include "model/store/chb-campaign.h"

typedef struct
{
  ChbRecord record;

  const char *kind; /* a key of the gear catalogue */
  const char *name; /* its own, if it has one */
} ChbPossession;

#define CHB_POSSESSION_FIELDS                                                                                \
  CHB_PARENT_FIELD (CHB_KIND_KNIGHT),                                                                        \
      { CHB_FIELD (ChbPossession, kind, "kind", KEY, NULL), .required = TRUE },                              \
  {                                                                                                          \
    CHB_FIELD (ChbPossession, name, "name", LINE, N_ ("Name"))                                               \
  }

ChbKind chb_shelf_kind (ChbShelf shelf);
gboolean chb_is_possession (gconstpointer record);

const ChbGear *chb_possession_gear (gconstpointer possession);
ChbRole chb_possession_role (gconstpointer possession);
/* Its own name, or else the catalogue's. */
const char *chb_possession_title (gconstpointer possession);
/* None of a dead horse, or of a bundle that is all broken. */
int chb_possession_count (gconstpointer possession);
/* Of one. */
ChbMoney chb_possession_price (gconstpointer possession);

/* Everything of which @owner has at least one. */
GPtrArray *chb_possessions_of (gconstpointer owner);
int chb_possessions_count_role (gconstpointer owner, ChbRole role);
/* NULL if he has none. */
gpointer chb_possessions_find_role (gconstpointer owner, ChbRole role);
