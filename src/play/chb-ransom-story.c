#include "play/chb-ransom-story.h"

#include <glib/gi18n-lib.h>

#include "model/chb-forfeit.h"
#include "model/chb-possession.h"
#include "model/chb-transfer.h"
#include "play/chb-event-kind.h"

/* Takes the part. */
static void
add_part (GString *text, char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", part);
  g_free (part);
}

const char *
chb_story_ransom_cause (const ChbRansom *ransom)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (ransom), ransom->cause);

  return bout ? chb_event_title (chb_parent (bout)) : _ ("Capture");
}

char *
chb_story_goods (gconstpointer thing, int quantity)
{
  if (quantity > 1)
    return g_strdup_printf (_ ("%d × %s"), quantity, chb_possession_title (thing));
  if (*((const ChbPossession *) thing)->name)
    return g_strdup_printf (_ ("%s (%s)"), chb_possession_title (thing),
                            _ (chb_possession_gear (thing)->row.name));
  return g_strdup (chb_possession_title (thing));
}

char *
chb_story_ransom_payments (const ChbRansom *ransom)
{
  GString *text = g_string_new (NULL);
  ChbMoney coin = 0, change = 0;
  g_autofree char *in_coin = NULL, *in_change = NULL, *pardoned = NULL;

  CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
    {
      g_autofree char *goods =
          chb_story_goods (chb_campaign_find (chb_campaign_of (ransom), forfeit->thing), forfeit->quantity);
      g_autofree char *value = chb_money_describe (forfeit->value);

      add_part (text, g_strdup_printf (_ ("%s at %s"), goods, value));
    }
  CHB_FOREACH_OF (ChbTransfer, transfer, ransom)
    *(transfer->to == ransom->captor ? &coin : &change) += transfer->amount;
  if (coin > 0)
    add_part (text, g_strdup_printf (_ ("%s in coin"), in_coin = chb_money_describe (coin)));
  if (change > 0)
    add_part (text, g_strdup_printf (_ ("less %s in change"), in_change = chb_money_describe (change)));
  if (ransom->pardoned > 0)
    add_part (text, g_strdup_printf (_ ("%s pardoned"), pardoned = chb_money_describe (ransom->pardoned)));
  return g_string_free (text, FALSE);
}
