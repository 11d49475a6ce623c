#include "campaign/chb-ledger-as-of.h"

#include "model/records/chb-deed.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-transfer.h"
#include "play/text/chb-wound-text.h"
#include "play/tournament/chb-programme.h"

/* What was paid to @payee on account of @cause after the close, less what he gave back. */
static ChbMoney
paid_since (gconstpointer cause, ChbId payee, const ChbTournament *closed)
{
  ChbMoney paid = 0;

  CHB_FOREACH_OF (ChbTransfer, transfer, cause)
    if (!chb_existed_at (transfer, closed))
      paid += transfer->to == payee ? transfer->amount : -transfer->amount;
  CHB_FOREACH_OF (ChbForfeit, forfeit, cause)
    paid += chb_existed_at (forfeit, closed) ? 0 : forfeit->value;
  return paid;
}

ChbRansom *
chb_ransom_as_of (const ChbRansom *ransom, const ChbTournament *closed)
{
  ChbRansom *then = chb_record_as_of (ransom, closed);

  then->paid -= paid_since (ransom, ransom->captor, closed);
  return then;
}

ChbDebt *
chb_debt_as_of (const ChbDebt *debt, const ChbTournament *closed)
{
  ChbDebt *then = chb_record_as_of (debt, closed);

  then->paid -= paid_since (debt, debt->creditor, closed);
  return then;
}

gpointer
chb_obligation_as_of (gconstpointer record, const ChbTournament *closed)
{
  return chb_kind (record) == CHB_KIND_RANSOM ? (gpointer) chb_ransom_as_of (record, closed)
                                              : chb_debt_as_of (record, closed);
}

ChbInjury *
chb_wound_as_of (const ChbInjury *injury, const ChbTournament *closed)
{
  ChbInjury *then = chb_record_as_of (injury, closed);
  ChbDate day = closed ? chb_tournament_closing_day (closed) : 0;
  g_autoptr (GArray) rolls = NULL;

  if (!closed || (injury->points_left == 0 && injury->closed < day))
    return then;
  rolls = chb_wound_rolls (injury, NULL);
  then->points_left = then->points;
  then->treated = FALSE;
  then->infection = then->closed = 0;
  for (guint i = 0; rolls && i < rolls->len; i++)
    {
      const ChbLine *roll = &g_array_index (rolls, ChbLine, i);
      ChbDate rolled =
          (ChbDate) CLAMP ((gint64) injury->date + roll->figures.n[CHB_HEALING_AGE], 0, CHB_LAST_DATE);
      gboolean is_treatment = roll->code == CHB_HEALING_TREATMENT;

      /* Healing comes at dawn, and treatment in the evening, after the close. */
      if (roll->code == CHB_HEALING_BY_HAND ? roll->figures.n[CHB_HEALING_CLOSINGS] >= closed->closing
                                            : rolled > day || (rolled == day && is_treatment))
        continue;
      then->treated |= roll->code != CHB_HEALING_BY_HAND;
      then->points_left = roll->figures.n[CHB_HEALING_POINTS];
      then->infection = !is_treatment && roll->figures.n[CHB_HEALING_RATE] != 0;
      then->closed = then->points_left > 0 ? 0 : then->closed ? then->closed : rolled;
      /* The best treatment closes it the next day, with no roll. */
      if (is_treatment && roll->figures.n[CHB_HEALING_RATE] == 0)
        {
          then->points_left = 0;
          then->closed = rolled + 1;
        }
    }
  return then;
}

ChbWoundState
chb_wound_state_as_of (const ChbInjury *then, const ChbTournament *closed)
{
  return chb_wound_state_if (then, chb_was_dead (chb_parent (then), closed));
}

ChbMoney
chb_debts_as_of (const ChbKnight *person, const ChbTournament *closed)
{
  ChbMoney owed = 0;

  CHB_FOREACH_OF (ChbDebt, debt, person)
    if (debt->debtor == chb_id (person) && chb_existed_at (debt, closed))
      {
        g_autofree ChbDebt *then = chb_debt_as_of (debt, closed);

        owed += chb_debt_outstanding (then);
      }
  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if (ransom->captive == chb_id (person) && chb_existed_at (ransom, closed))
      {
        g_autofree ChbRansom *then = chb_ransom_as_of (ransom, closed);

        owed += chb_ransom_outstanding (then);
      }
  return owed;
}

gboolean
chb_was_dead (gconstpointer patient, const ChbTournament *closed)
{
  gboolean is_dead = chb_patient_is_dead (patient);

  if (closed)
    CHB_FOREACH_NEWEST_OF (ChbDeed, deed, patient)
      if (deed->subject == chb_id (patient)
          && (deed->what == CHB_DEED_DEATH || deed->what == CHB_DEED_RETURN
              || deed->what == CHB_DEED_RETIREMENT))
        {
          if (chb_existed_at (deed, closed))
            return deed->what == CHB_DEED_DEATH;
          is_dead = FALSE;
        }
  return is_dead;
}
