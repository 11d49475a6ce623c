#include "play/text/chb-ransom-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-possession.h"
#include "play/bouts/chb-event-kind.h"

static void
add_sum (GString *text, const char *format, ChbMoney amount)
{
  g_autofree char *sum = chb_money_describe (amount);

  if (amount <= 0)
    return;
  chb_text_separate (text, ", ");
  g_string_append_printf (text, format, sum);
}

const char *
chb_describe_ransom_cause (const ChbRansom *ransom)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (ransom), ransom->cause);

  return bout ? chb_event_title (chb_parent (bout)) : _ ("Capture");
}

char *
chb_describe_goods (gconstpointer thing, int quantity)
{
  if (quantity > 1)
    return g_strdup_printf (_ ("%d × %s"), quantity, chb_possession_title (thing));
  if (*((const ChbPossession *) thing)->name)
    return g_strdup_printf (_ ("%s (%s)"), chb_possession_title (thing),
                            _ (chb_possession_gear (thing)->row.name));
  return g_strdup (chb_possession_title (thing));
}

char *
chb_describe_ransom_payments (const ChbViewer *viewer, const ChbRansom *ransom)
{
  return chb_link_ransom_payments (viewer, ransom, NULL);
}

char *
chb_link_ransom_payments (const ChbViewer *viewer, const ChbRansom *ransom,
                          char *(*link) (ChbId id, const char *text))
{
  GString *text = g_string_new (NULL);
  ChbViewer then = chb_viewer_at (viewer, ransom);
  /* The name of a horse or a sword would give away its old owner, or its new. */
  gboolean knows_both = chb_viewer_knows (&then, chb_ransom_captive (ransom))
                        && chb_viewer_knows (&then, chb_ransom_captor (ransom));
  ChbMoney coin = 0, change = 0;

  CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
    if (chb_viewer_reaches (viewer, forfeit))
      {
        gconstpointer thing = chb_campaign_find (chb_campaign_of (ransom), forfeit->thing);
        g_autofree char *goods = knows_both || !*((const ChbPossession *) thing)->name
                                     ? chb_describe_goods (thing, forfeit->quantity)
                                     : g_strdup (_ (chb_possession_gear (thing)->row.name));
        g_autofree char *value = chb_money_describe (forfeit->value);
        gboolean is_horse = chb_kind (thing) == CHB_KIND_HORSE && knows_both;
        g_autofree char *linked = link ? link (is_horse ? forfeit->thing : 0, goods) : NULL;

        chb_text_separate (text, ", ");
        g_string_append_printf (text, _ ("%s at %s"), linked ? linked : goods, value);
      }
  CHB_FOREACH_OF (ChbTransfer, transfer, ransom)
    if (chb_viewer_reaches (viewer, transfer))
      *(transfer->to == ransom->captor ? &coin : &change) += transfer->amount;
  add_sum (text, _ ("%s in coin"), coin);
  add_sum (text, _ ("less %s in change"), change);
  add_sum (text, _ ("%s in service"), ransom->credit.served);
  add_sum (text, _ ("%s pardoned"), ransom->pardoned);
  return g_string_free (text, FALSE);
}
