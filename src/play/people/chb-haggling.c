#include "play/people/chb-haggling.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-debts.h"
#include "play/people/chb-skill-rolls.h"

static gboolean
test (ChbKnight *person, ChbHaggler *side, GError **error)
{
  static const ChbTestTerms terms = { CHB_BURDEN_NONE, 0, CHB_USUAL_ATTRIBUTE_MULTIPLE };

  if (person->state == CHB_STATE_DEAD)
    return chb_refuse (error, _ ("%s is dead"), chb_shown_name (person));
  if (!chb_skill_find (chb_campaign_of (person), side->skill, NULL))
    return chb_refuse (error, _ ("There is no skill called “%s”"), chb_text_isolate (side->skill));
  return chb_skill_test (person, side->skill, &terms, side->answer, &side->result, error);
}

static int
level_of (const ChbHaggler *side)
{
  return (int) chb_test_level (side->result.value, side->result.target);
}

gboolean
chb_can_haggle (const ChbRansom *ransom)
{
  return chb_ransom_state (ransom) == CHB_RANSOM_OPEN && !ransom->haggled;
}

gboolean
chb_haggle (ChbRansom *ransom, ChbHaggler *captive, ChbHaggler *captor, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (ransom), _ ("Haggle"));
  ChbMoney shift;

  if (!chb_can_haggle (ransom))
    return chb_refuse (error, ransom->haggled ? _ ("They have already haggled over this ransom")
                                              : _ ("Nothing more is owed"));
  if (!test (chb_ransom_captive (ransom), captive, error)
      || !test (chb_ransom_captor (ransom), captor, error))
    return FALSE;
  shift = ransom->amount * chb_tables_of (ransom)->debts.haggling * (level_of (captor) - level_of (captive))
          / 100;
  CHB_SET (ransom, amount,
           MIN (ransom->amount + MAX (shift, -chb_ransom_outstanding (ransom)),
                CHB_MONEY_MAX - ransom->credit.accrued));
  CHB_SET (ransom, haggled, TRUE);
  chb_obligation_add_deed (ransom, CHB_DEED_HAGGLING, ransom->amount);
  return chb_change_commit (change);
}
