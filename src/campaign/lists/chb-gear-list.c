/* Everybody's armour, weapons, saddles and valuables. Horses have a list of their own. */
#include "campaign/lists/chb-lists.h"
#include "model/records/chb-possession.h"

static GPtrArray *
gather (const ChbCampaign *campaign)
{
  GPtrArray *items = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    {
      g_autoptr (GPtrArray) things = chb_possessions_of (person);

      for (guint i = 0; i < things->len; i++)
        if (chb_kind (things->pdata[i]) != CHB_KIND_HORSE)
          g_ptr_array_add (items, things->pdata[i]);
    }
  return items;
}

CHB_NUMBER_CELL (owner, const ChbPossession *thing, chb_id (chb_possession_owner (thing)))
CHB_NUMBER_CELL (borrower, const ChbPossession *thing, thing->lender ? thing->record.parent : 0)
CHB_TEXT_CELL (kind, const ChbPossession *thing, g_strdup (thing->kind))
CHB_TEXT_CELL (name, const ChbPossession *thing, g_strdup (chb_possession_title (thing)))
CHB_NUMBER_CELL (worn, const ChbPossession *thing, chb_possession_is_worn (thing))
CHB_NUMBER_CELL (quantity, const ChbPossession *thing, chb_possession_count (thing))

static const ChbListColumn columns[] = {
  { .key = "owner", owner, CHB_FIELD_ID },
  { .key = "borrower", borrower, CHB_FIELD_ID },
  { .key = "kind", .text = kind },
  { .key = "name", .text = name },
  { .key = "worn", worn, CHB_FIELD_BOOL },
  { .key = "quantity", quantity },
  { 0 },
};

const ChbList chb_gear_list = { .columns = columns, .gather = gather };
