#include "campaign/months/chb-awards.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-skill-rolls.h"

static gboolean
check_award (const ChbCampaign *campaign, const GPtrArray *people, const ChbAward *award, GError **error)
{
  if (people->len == 0)
    return chb_refuse (error, _ ("Choose at least one person"));
  if (award->renown == 0 && award->coin <= 0 && !*award->skill)
    return chb_refuse (error, _ ("Give some renown, some coin or an improvement roll"));
  if (*award->skill && !chb_skill_find (campaign, award->skill, NULL))
    return chb_refuse (error, _ ("There is no skill “%s”"), award->skill);
  return g_utf8_strlen (award->reason, -1) <= CHB_LINE_LIMIT
         || chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
}

static gboolean
give (ChbKnight *person, const ChbAward *award, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (person);
  ChbDeed *deed;

  if (person->state == CHB_STATE_DEAD)
    return chb_refuse (error, _ ("%s is dead"), chb_shown_name (person));
  if (award->coin > 0 && award->payer == chb_id (person))
    return chb_refuse (error, _ ("%s cannot both give the coin and receive it"), chb_shown_name (person));
  if (!chb_pay (campaign,
                &(ChbPayment){ CHB_REASON_AWARD, award->payer, chb_id (person), award->coin,
                               .note = award->reason },
                error))
    return FALSE;
  CHB_SET (person, renown, person->renown + award->renown);
  deed = chb_deed_add (campaign, CHB_DEED_AWARD, person, NULL);
  CHB_SET (deed, renown, award->renown);
  CHB_SET (deed, amount, award->coin);
  CHB_SET_TEXT (deed, skill, award->skill);
  CHB_SET_TEXT (deed, reason, award->reason);
  if (!*award->skill)
    return TRUE;
  if (!chb_knight_rolls_his_own (person))
    return chb_skill_improve (person, award->skill, "", &(ChbLine){ 0 }, error);
  deed = chb_deed_add (campaign, CHB_DEED_IMPROVEMENT, person, NULL);
  CHB_SET_TEXT (deed, skill, award->skill);
  CHB_SET (deed, waits, TRUE);
  return TRUE;
}

gboolean
chb_award (ChbCampaign *campaign, const GPtrArray *people, const ChbAward *award, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Award"));

  if (!check_award (campaign, people, award, error))
    return FALSE;
  for (guint i = 0; i < people->len; i++)
    if (!give (people->pdata[i], award, error))
      return FALSE;
  return chb_change_commit (change);
}

ChbDeed *
chb_award_next_roll (const ChbCampaign *campaign)
{
  CHB_FOREACH_OPEN (ChbDeed, deed, campaign)
    if (deed->what == CHB_DEED_IMPROVEMENT
        && CHB_FIND (ChbKnight, campaign, deed->subject)->state != CHB_STATE_DEAD)
      return deed;
  return NULL;
}

gboolean
chb_award_roll (ChbDeed *owed, const char *answer, ChbLine *result, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (owed), _ ("Improvement Roll"));

  if (!chb_skill_improve (CHB_FIND (ChbKnight, chb_campaign_of (owed), owed->subject), owed->skill, answer,
                          result, error))
    return FALSE;
  chb_remove (owed);
  return chb_change_commit (change);
}
