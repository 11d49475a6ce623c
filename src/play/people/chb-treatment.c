#include "play/people/chb-treatment.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-wound-care.h"

const ChbTerm chb_treatment_rolls[] = {
  { "untreated", N_ ("For what awaits treatment") },
  { "all", N_ ("For every wound") },
  { "none", N_ ("Not now") },
  { NULL, NULL },
};

static gboolean
is_rolled_for (const ChbInjury *injury, const ChbTreatment *treatment)
{
  return treatment->rolls == CHB_TREAT_ALL || (treatment->rolls == CHB_TREAT_UNTREATED && !injury->treated);
}

static GPtrArray *
split_dice (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text ? text : "", " ,;", -1);
  GPtrArray *dice = g_ptr_array_new_with_free_func (g_free);

  for (char **word = words; *word; word++)
    if (**word)
      g_ptr_array_add (dice, g_strdup (*word));
  return dice;
}

static gboolean
check_dice (const GPtrArray *dice, const GPtrArray *wounds, const ChbTreatment *treatment, GError **error)
{
  guint needed = 0;

  for (guint i = 0; i < wounds->len; i++)
    needed += treatment->physician && is_rolled_for (wounds->pdata[i], treatment) ? 1 : 0;
  if (dice->len == 0 || dice->len == needed)
    return TRUE;
  if (needed == 0)
    return chb_refuse (error, _ ("There is no treatment roll to make"));
  return chb_refuse (error,
                     ngettext ("Give %u roll, or none for the dice to decide",
                               "Give %u rolls, or none for the dice to decide", needed),
                     needed);
}

static gboolean
charge (gconstpointer patient, ChbId physician, ChbMoney fee, GError **error)
{
  const ChbKnight *payer = chb_patient_master (patient);

  if (fee == 0)
    return TRUE;
  if (!physician)
    return chb_refuse (error, _ ("There is no physician to take a fee"));
  if (!payer || payer->state == CHB_STATE_DEAD)
    return chb_refuse (error, _ ("There is nobody to pay the fee"));
  if (physician == chb_id (payer))
    return chb_refuse (error, _ ("%s would both pay the fee and take it"), chb_shown_name (payer));
  if (fee < 0 || fee > CHB_MONEY_MAX)
    return chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
  chb_pay_or_owe (chb_campaign_of (patient),
                  &(ChbPayment){ CHB_REASON_PHYSICIAN, chb_id (payer),
                                 physician == CHB_PHYSICIAN_PEONI ? CHB_ACCOUNT_PEONI : physician, fee });
  return TRUE;
}

GPtrArray *
chb_wounds_to_treat (gconstpointer subject)
{
  gboolean is_one = chb_kind (subject) == CHB_KIND_INJURY;
  gconstpointer patient = is_one ? chb_parent (subject) : subject;
  GPtrArray *wounds = g_ptr_array_new ();

  CHB_FOREACH_WOUND (injury, patient)
    if ((!is_one || injury == subject) && chb_wound_state (injury) < CHB_WOUND_CLOSED)
      g_ptr_array_add (wounds, injury);
  return wounds;
}

gboolean
chb_treat (gpointer subject, const ChbTreatment *treatment, GError **error)
{
  g_autoptr (GPtrArray) wounds = chb_wounds_to_treat (subject);
  g_autoptr (GPtrArray) dice = split_dice (treatment->dice);
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (subject), _ ("Treatment"));
  guint used = 0;

  if (wounds->len == 0)
    return chb_refuse (error, _ ("There is no open wound to treat"));
  if (!check_dice (dice, wounds, treatment, error))
    return FALSE;
  for (guint i = 0; i < wounds->len; i++)
    {
      gboolean rolls = is_rolled_for (wounds->pdata[i], treatment);

      if (!chb_wound_treat (wounds->pdata[i], treatment->physician, rolls,
                            rolls && used < dice->len ? dice->pdata[used++] : "", error))
        return FALSE;
    }
  return charge (chb_parent (wounds->pdata[0]), treatment->physician, treatment->fee * wounds->len, error)
         && chb_change_commit (change);
}
