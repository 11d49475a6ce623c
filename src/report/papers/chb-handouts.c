#include "report/papers/chb-handouts.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/months/chb-happenings.h"
#include "model/realm/chb-fief.h"
#include "model/records/chb-entrant.h"
#include "play/challenge/chb-duel.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-payments.h"
#include "play/realm/chb-realm.h"
#include "report/papers/chb-money-papers.h"
#include "report/papers/chb-tourney-papers.h"

#define BIT_IF(condition, kind) ((condition) ? CHB_BIT (kind) : 0)

const ChbTerm chb_handout_kinds[] = {
  { "bond", N_ ("Bond") },
  { "receipt", N_ ("Receipt") },
  { "demand", N_ ("Letter of Demand") },
  { "challenge", N_ ("A Challenge") },
  { "invitation", N_ ("An Invitation") },
  { "certificate", N_ ("Champion’s Certificate") },
  { NULL, NULL },
};

static guint
handouts_of_obligation (gconstpointer record)
{
  ChbObligation owing = chb_obligation_read (record);
  gboolean was_traded = chb_kind (record) == CHB_KIND_RANSOM && ((const ChbRansom *) record)->traded;

  return BIT_IF (owing.owed > 0, CHB_HANDOUT_BOND) | BIT_IF (owing.owed > 0, CHB_HANDOUT_DEMAND)
         | BIT_IF (was_traded || owing.paid + owing.pardoned + owing.credit->served > 0, CHB_HANDOUT_RECEIPT);
}

static guint
handouts_of_event (const ChbEvent *event)
{
  if (chb_belongs_to_battle (event))
    return 0;
  return BIT_IF (chb_belongs_to_challenge (event), CHB_HANDOUT_CHALLENGE)
         | BIT_IF (!chb_event_is_duel (event) && chb_event_champion (event), CHB_HANDOUT_CERTIFICATE);
}

static guint
handouts_of_deed (const ChbDeed *deed)
{
  if (!chb_deed_is_happening (deed) || !chb_happening_stands (deed))
    return 0;
  return BIT_IF (deed->what == CHB_DEED_INVITATION, CHB_HANDOUT_INVITATION)
         | BIT_IF (deed->what == CHB_DEED_DEMAND, CHB_HANDOUT_DEMAND)
         | BIT_IF (deed->what == CHB_DEED_CHALLENGE, CHB_HANDOUT_CHALLENGE);
}

static char *
give_reason (const ChbDeed *invitation)
{
  ChbViewer viewer = chb_viewer_at (&(ChbViewer){ 0 }, invitation);

  if (invitation->figure == CHB_FEAST_SUCCESSION)
    return g_strdup (_ ("I have come into my inheritance, and mean to mark it."));
  if (invitation->figure == CHB_FEAST_CHILD && invitation->to)
    return g_strdup_printf (
        _ ("%s has new spurs, and should have good company to try them in."),
        chb_viewer_styled_name_of (&viewer, chb_campaign_of (invitation), invitation->to));
  if (invitation->figure == CHB_FEAST_TITLE)
    return g_strdup (_ ("Fortune has been kind to me in the lists, and I would share the joy of it."));
  return g_strdup (_ ("The months between tournaments are long, and the horses grow fat."));
}

static ChbHandout *
word_happening (const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  const ChbFief *fief = CHB_FIND (ChbFief, campaign, deed->fief);
  g_autofree char *reason = NULL;
  ChbChallengeTerms terms;

  if (deed->what == CHB_DEED_DEMAND)
    return chb_word_demand_for_sum (deed, deed->from, deed->subject,
                                    chb_overdue_between (CHB_FIND (ChbKnight, campaign, deed->subject),
                                                         CHB_FIND (ChbKnight, campaign, deed->from)));
  if (deed->what == CHB_DEED_CHALLENGE)
    {
      terms = chb_challenge_proposed (deed);
      return chb_word_proposed_challenge (deed, deed->from, deed->subject, &terms);
    }
  return chb_word_proposed_invitation (deed, deed->from, deed->subject,
                                       fief ? chb_text_isolate (chb_fief_seat (fief)) : "",
                                       chb_invitation_day (deed), reason = give_reason (deed));
}

guint
chb_handouts_of (gconstpointer record)
{
  const ChbTournament *tournament = record;
  const ChbTransfer *transfer = record;

  if (!record || !chb_campaign_of (record))
    return 0;
  switch (chb_kind (record))
    {
    case CHB_KIND_DEBT:
    case CHB_KIND_RANSOM:
      return handouts_of_obligation (record);
    case CHB_KIND_TRANSFER:
      return BIT_IF (transfer->reason != CHB_REASON_OPENING && !chb_transfer_is_reversed (transfer),
                     CHB_HANDOUT_RECEIPT);
    case CHB_KIND_DEED:
      return handouts_of_deed (record);
    case CHB_KIND_EVENT:
      return handouts_of_event (record);
    case CHB_KIND_TOURNAMENT:
      return BIT_IF (!tournament->is_apart && !tournament->closed, CHB_HANDOUT_INVITATION);
    default:
      return 0;
    }
}

ChbHandout *
chb_word_handout (ChbHandoutKind kind, gconstpointer record, const ChbKnight *guest)
{
  if (!(chb_handouts_of (record) & CHB_BIT (kind)))
    return NULL;
  if (chb_kind (record) == CHB_KIND_DEED)
    return word_happening (record);
  switch (kind)
    {
    case CHB_HANDOUT_BOND:
      return chb_word_bond (record);
    case CHB_HANDOUT_RECEIPT:
      return chb_is_obligation (record) ? chb_word_receipt (record) : chb_word_receipt_for_payment (record);
    case CHB_HANDOUT_DEMAND:
      return chb_word_demand (record);
    case CHB_HANDOUT_CHALLENGE:
      return chb_word_challenge (record);
    case CHB_HANDOUT_INVITATION:
      return chb_word_invitation (record, guest);
    default:
      return chb_word_certificate (record);
    }
}
