#include "campaign/months/chb-demands.h"

#include "base/chb-rng.h"
#include "model/store/chb-change.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-defaults.h"

/* Nothing while it is to be worked off, or is still to fall due. */
static ChbMoney
overdue_on (gconstpointer record, const ChbKnight *debtor, const ChbKnight *creditor)
{
  if (chb_obligation_debtor (record) != debtor || chb_obligation_creditor (record) != creditor
      || chb_credit_of (record)->terms.service > 0)
    return 0;
  return chb_obligation_overdue (record);
}

/* It has one chance when it is so many days overdue, and another each year after that. */
static gboolean
brings_a_demand (gconstpointer record)
{
  const ChbCampaign *campaign = chb_campaign_of (record);
  const struct ChbHappeningFigures *rules = &chb_campaign_tables (campaign)->happenings;
  ChbRng own = chb_rng_branch (chb_rng_branch_named (chb_rng_new (campaign->seed, "happenings"), "demand"),
                               chb_id (record));
  ChbRng rng = chb_rng_branch (own, campaign->today);

  return (campaign->today - chb_obligation_read (record).next_due) % CHB_DAYS_IN_YEAR == rules->overdue
         && chb_rng_die (&rng, 100) <= rules->demand;
}

static gboolean
is_demanding (const ChbKnight *creditor, const ChbKnight *debtor)
{
  CHB_FOREACH_OPEN (ChbDeed, deed, chb_campaign_of (debtor))
    if (deed->what == CHB_DEED_DEMAND && deed->subject == chb_id (debtor) && deed->from == chb_id (creditor))
      return TRUE;
  return FALSE;
}

ChbMoney
chb_overdue_between (const ChbKnight *debtor, const ChbKnight *creditor)
{
  g_autoptr (GPtrArray) open = chb_open_obligations_of (debtor);
  ChbMoney sum = 0;

  for (guint i = 0; i < open->len; i++)
    sum += overdue_on (open->pdata[i], debtor, creditor);
  return MIN (sum, CHB_MONEY_MAX);
}

void
chb_demands_arise (ChbCampaign *campaign)
{
  CHB_FOREACH_OBLIGATION (record, campaign)
  {
    const ChbKnight *debtor = chb_obligation_debtor (record), *creditor = chb_obligation_creditor (record);

    if (debtor && debtor->player && creditor && !creditor->player && debtor->state != CHB_STATE_DEAD
        && creditor->state != CHB_STATE_DEAD && brings_a_demand (record)
        && overdue_on (record, debtor, creditor) > 0 && !is_demanding (creditor, debtor))
      {
        ChbDeed *deed = chb_deed_propose (CHB_DEED_DEMAND, debtor, creditor);

        CHB_SET (deed, amount, chb_overdue_between (debtor, creditor));
      }
  }
}

ChbDeed *
chb_demand_take (const ChbDeed *demand, GError **error)
{
  const ChbKnight *debtor = CHB_FIND (ChbKnight, chb_campaign_of (demand), demand->subject);
  const ChbKnight *creditor = CHB_FIND (ChbKnight, chb_campaign_of (demand), demand->from);
  g_autoptr (GPtrArray) open = chb_open_obligations_of (debtor);
  ChbMoney asked = chb_overdue_between (debtor, creditor), held = chb_knight_balance (debtor);
  ChbDeed *taken = chb_deed_fulfil (demand);

  CHB_SET (taken, amount, asked);
  CHB_SET (taken, figure,
           held >= asked ? CHB_DEMAND_MET
           : held > 0    ? CHB_DEMAND_MET_IN_PART
                         : CHB_DEMAND_UNMET);
  for (guint i = 0; i < open->len; i++)
    {
      ChbMoney sum = MIN (overdue_on (open->pdata[i], debtor, creditor), chb_knight_balance (debtor));

      if (sum > 0 && !chb_obligation_pay (open->pdata[i], chb_id (debtor), sum, error))
        return NULL;
    }
  return taken;
}
