#include "report/papers/chb-handouts.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-entrant.h"
#include "play/challenge/chb-duel.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-payments.h"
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
