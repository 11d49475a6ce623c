#include "campaign/lives/chb-matters.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "campaign/lives/chb-advancement.h"
#include "campaign/months/chb-happenings.h"
#include "model/store/chb-change.h"
#include "play/money/chb-defaults.h"
#include "play/realm/chb-succession.h"

static ChbKnight *
person_of (const ChbDeed *deed)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);
}

static gboolean
is_proposal (const ChbDeed *deed)
{
  return deed->waits
         && (deed->what == CHB_DEED_KNIGHTING || deed->what == CHB_DEED_HOUSEHOLD
             || deed->what == CHB_DEED_GRANT);
}

static void
settle (ChbDeed *deed, ChbAttendance attendance)
{
  ChbKnight *person = person_of (deed);

  if (attendance == CHB_TABLE_PRESENT && chb_matter_is_for_the_gm (deed))
    return;
  if (chb_deed_is_happening (deed))
    {
      if (!chb_happening_stands (deed))
        chb_remove (deed);
    }
  else if (deed->what == CHB_DEED_DEATH)
    {
      if (person->state == CHB_STATE_DEAD)
        chb_estate_settle (person, NULL, NULL);
      CHB_SET (deed, waits, FALSE);
    }
  else if (chb_deed_is_of_a_default (deed))
    chb_default_stands (deed) ? chb_default_settle_unasked (deed) : chb_remove (deed);
  else if (is_proposal (deed) && chb_proposal_stands (deed))
    chb_proposal_accept (deed);
  else if (is_proposal (deed) || person->state == CHB_STATE_DEAD)
    chb_remove (deed);
}

void
chb_matters_settle (ChbCampaign *campaign, ChbAttendance attendance)
{
  ChbId last = CHB_ID (CHB_KIND_DEED, 0);
  ChbDeed *deed;

  while ((deed = chb_campaign_next_open (campaign, last)))
    {
      last = chb_id (deed);
      settle (deed, attendance);
    }
}

void
chb_matters_seek_estates (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_DEAD && chb_estate_remains (person))
      {
        ChbDeed *death = chb_deed_latest (person, CHB_DEED_DEATH);

        if (death)
          CHB_SET (death, waits, TRUE);
        else
          chb_estate_settle (person, NULL, NULL);
      }
}

gboolean
chb_matter_is_for_the_gm (const ChbDeed *deed)
{
  if (chb_deed_is_happening (deed))
    return chb_happening_stands (deed);
  if (deed->waits && deed->what == CHB_DEED_DEATH)
    return person_of (deed)->state == CHB_STATE_DEAD && chb_estate_is_for_the_gm (person_of (deed));
  if (deed->waits && chb_deed_is_of_a_default (deed))
    return chb_default_stands (deed);
  return is_proposal (deed) && chb_proposal_stands (deed);
}

gboolean
chb_matter_answer (ChbDeed *proposal, gboolean is_accepted, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (proposal), _ ("Decision"));

  if (chb_deed_is_of_a_default (proposal) && chb_matter_is_for_the_gm (proposal))
    {
      (is_accepted ? chb_default_accept : chb_default_decline) (proposal);
      return chb_change_commit (change);
    }
  if (!is_proposal (proposal) || !chb_proposal_stands (proposal))
    return chb_refuse (error, _ ("That no longer waits for an answer"));
  (is_accepted ? chb_proposal_accept : chb_proposal_decline) (proposal);
  return chb_change_commit (change);
}
