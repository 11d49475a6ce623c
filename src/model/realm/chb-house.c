#include "model/realm/chb-house.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  { CHB_FIELD (ChbHouse, name, "name", LINE, N_ ("Name")), .required = TRUE },
  { CHB_FIELD (ChbHouse, arms, "arms", KEY, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbHouse, head, "head", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbHouse, notes, "notes", TEXT, N_ ("Notes")) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbHouse, chb_house, .element = "house", .section = "houses")

int
chb_house_compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const ChbHouse *const *) a)->name, (*(const ChbHouse *const *) b)->name);
}
