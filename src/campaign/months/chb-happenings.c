#include "campaign/months/chb-happenings.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "campaign/months/chb-horse-offers.h"
#include "model/realm/chb-tie.h"
#include "model/store/chb-change.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-rival-challenge.h"
#include "play/tournament/chb-programme.h"

static ChbKnight *
person (const ChbDeed *deed, ChbId id)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (deed), id);
}

gboolean
chb_happenings_are_in_season (const ChbCampaign *campaign)
{
  if (!chb_campaign_tables (campaign)->switches.happenings)
    return FALSE;
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (!tournament->closed && !tournament->is_apart)
      CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
        if (!occasion->dropped && occasion->date <= campaign->today)
          return FALSE;
  return TRUE;
}

/* Each month has one day, and one chance. @rng goes on to give the particulars. */
static gboolean
comes_today (const ChbCampaign *campaign, const char *name, int chance, ChbRng *rng)
{
  *rng = chb_rng_branch (chb_rng_branch_named (chb_rng_new (campaign->seed, "happenings"), name),
                         campaign->today / CHB_DAYS_IN_MONTH);
  return chb_rng_die (rng, CHB_DAYS_IN_MONTH) == chb_date_day (campaign->today)
         && chb_rng_die (rng, 100) <= chance && chb_happenings_are_in_season (campaign);
}

static void
raise_challenges (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      const ChbKnight *player = chb_rival_would_challenge (knight);

      if (player)
        chb_deed_propose (CHB_DEED_CHALLENGE, player, knight);
    }
}

static gpointer
take_challenge (const ChbDeed *deed, const ChbChallengeTerms *terms, GError **error)
{
  ChbChallengeTerms proposed = chb_challenge_proposed (deed);
  ChbBout *bout = chb_duel_issue (person (deed, deed->from), person (deed, deed->subject),
                                  terms ? terms : &proposed, error);

  if (bout)
    chb_deed_fulfil (deed);
  return bout;
}

gboolean
chb_deed_is_happening (const ChbDeed *deed)
{
  return deed->what >= CHB_DEED_INVITATION && deed->what <= CHB_DEED_OFFER;
}

gboolean
chb_happening_stands (const ChbDeed *deed)
{
  const ChbKnight *player = person (deed, deed->subject), *other = person (deed, deed->from);

  if (!deed->waits || !chb_deed_is_happening (deed) || !chb_tables_of (deed)->switches.happenings
      || chb_campaign_of (deed)->today > chb_happening_last_day (deed) || player->state == CHB_STATE_DEAD
      || other->state == CHB_STATE_DEAD)
    return FALSE;
  switch (deed->what)
    {
    case CHB_DEED_INVITATION:
      return chb_campaign_of (deed)->today <= chb_invitation_day (deed);
    case CHB_DEED_DEMAND:
      return chb_overdue_between (player, other) > 0;
    case CHB_DEED_CHALLENGE:
      return chb_are_rivals (player, other);
    default:
      return chb_horse_offer_stands (deed);
    }
}

ChbDate
chb_happening_last_day (const ChbDeed *deed)
{
  return MIN (deed->date + chb_tables_of (deed)->happenings.waits, CHB_LAST_DATE);
}

ChbDate
chb_invitation_day (const ChbDeed *invitation)
{
  return MIN (invitation->date + invitation->value, CHB_LAST_DATE);
}

ChbMoney
chb_demand_payable (const ChbDeed *demand)
{
  const ChbKnight *debtor = person (demand, demand->subject);

  return MIN (chb_overdue_between (debtor, person (demand, demand->from)), chb_knight_balance (debtor));
}

ChbChallengeTerms
chb_challenge_proposed (const ChbDeed *challenge)
{
  return chb_rival_terms (person (challenge, challenge->from), person (challenge, challenge->subject));
}

void
chb_happenings_arise (ChbCampaign *campaign)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  ChbRng rng;

  if (!tables->switches.happenings)
    return;
  if (comes_today (campaign, "invitation", tables->happenings.invitation, &rng))
    chb_invitation_arise (campaign, &rng);
  if (comes_today (campaign, "offer", tables->happenings.offer, &rng))
    chb_horse_offer_arise (campaign, &rng);
  chb_demands_arise (campaign);
  raise_challenges (campaign);
}

gpointer
chb_happening_take (ChbDeed *deed, const ChbChallengeTerms *terms, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (deed), _ ("Decision"));
  gpointer result = NULL;

  if (!chb_happening_stands (deed))
    chb_refuse (error, _ ("That no longer waits for an answer"));
  else if (deed->what == CHB_DEED_INVITATION)
    result = chb_invitation_take (deed, chb_invitation_day (deed), error);
  else if (deed->what == CHB_DEED_DEMAND)
    result = chb_demand_take (deed, error);
  else if (deed->what == CHB_DEED_CHALLENGE)
    result = take_challenge (deed, terms, error);
  else
    result = chb_horse_offer_take (deed, error);
  if (!result)
    return NULL;
  chb_remove (deed);
  chb_change_commit (change);
  return result;
}

void
chb_happening_drop (ChbDeed *deed)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (deed), _ ("Decision"));

  chb_remove (deed);
  chb_change_commit (change);
}
