#include "campaign/chb-ledger-as-of.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-deed.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-transfer.h"
#include "play/text/chb-wound-text.h"

/* What was paid to @payee on account of @cause after @day, less what he gave back. */
static ChbMoney
paid_after (gconstpointer cause, ChbId payee, ChbDate day)
{
  ChbMoney paid = 0;

  CHB_FOREACH_OF (ChbTransfer, transfer, cause)
    if (transfer->date > day)
      paid += transfer->to == payee ? transfer->amount : -transfer->amount;
  return paid;
}

static gboolean
was_dead (gconstpointer patient, ChbDate day)
{
  ChbDate died = 0;

  CHB_FOREACH_OF (ChbDeed, deed, patient)
    if (deed->what == CHB_DEED_DEATH && deed->subject == chb_id (patient))
      died = deed->date;
  return chb_patient_is_dead (patient) && died <= day;
}

ChbRansomAsOf
chb_ransom_as_of (const ChbRansom *ransom, ChbDate day)
{
  ChbMoney later = paid_after (ransom, ransom->captor, day);

  CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
    later += forfeit->date > day ? forfeit->value : 0;
  return (ChbRansomAsOf){ later > 0 ? CHB_RANSOM_OPEN : chb_ransom_state (ransom), ransom->paid - later,
                          chb_ransom_outstanding (ransom) + later };
}

ChbMoney
chb_debt_outstanding_as_of (const ChbDebt *debt, ChbDate day)
{
  return debt->date > day ? 0 : chb_debt_outstanding (debt) + paid_after (debt, debt->creditor, day);
}

ChbWoundAsOf
chb_wound_as_of (const ChbInjury *injury, ChbDate day)
{
  g_autoptr (GArray) rolls = NULL;
  ChbWoundAsOf then = { CHB_WOUND_UNTREATED, injury->points };

  if (day >= chb_campaign_of (injury)->today || (injury->points_left == 0 && injury->closed <= day))
    return (ChbWoundAsOf){ chb_wound_state (injury), injury->points_left };
  rolls = chb_wound_rolls (injury, NULL);
  for (guint i = 0; rolls && i < rolls->len; i++)
    {
      const ChbLine *roll = &g_array_index (rolls, ChbLine, i);
      gboolean is_infected = roll->code != CHB_HEALING_TREATMENT && roll->figures.n[CHB_HEALING_RATE] != 0;

      if (roll->figures.n[CHB_HEALING_AGE] <= day - injury->date)
        then = (ChbWoundAsOf){ is_infected ? CHB_WOUND_INFECTED : CHB_WOUND_HEALING,
                               roll->figures.n[CHB_HEALING_POINTS] };
    }
  if (was_dead (chb_parent (injury), day))
    then.state = CHB_WOUND_DIED;
  return then;
}

ChbMoney
chb_debts_as_of (const ChbKnight *person, ChbDate day)
{
  ChbMoney owed = 0;

  CHB_FOREACH_OF (ChbDebt, debt, person)
    owed += debt->debtor == chb_id (person) ? chb_debt_outstanding_as_of (debt, day) : 0;
  CHB_FOREACH_OF (ChbRansom, ransom, person)
    owed += ransom->captive == chb_id (person) && ransom->date <= day
                ? chb_ransom_as_of (ransom, day).outstanding
                : 0;
  return owed;
}
